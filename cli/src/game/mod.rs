//! What the commands that run a match share.

pub mod crew;
pub mod field;
pub mod finish;
pub mod keepsakes;
mod progress;
pub mod telemetry;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gripline::contract::{driver_output, pose_output, record_kind};
use gripline::math::Vec2;
use gripline::{Match, Phase, Standing};
use serde_json::json;

use crate::files;
use progress::Progress;

/// The driver of a seat that has no bot.
pub const PERSON: &str = "person";
/// Plots look at the cars this often.
pub const PERIOD_TICKS: u64 = Match::TICK_HZ as u64 / 10;
/// Trails stop after this long, which keeps the file small enough to open.
pub const TRAIL_MINUTES: u64 = 20;
pub const TRAIL_TICKS: u64 = TRAIL_MINUTES * 60 * Match::TICK_HZ as u64;

/// Sets a match up from its file. An error of `adopt` names that file too.
pub fn load<T>(
    path: &Path,
    seed: Option<u64>,
    adopt: impl FnOnce(Match) -> Result<T>,
) -> Result<T> {
    let mut game = Match::load(path)?;
    let start = || {
        if let Some(seed) = seed {
            game.command(&json!({ "command": "rematch", "seed": seed.to_string() }).to_string())?;
        }
        adopt(game)
    };
    start().with_context(|| path.display().to_string())
}

/// Refuses, before a match is run, any of the wanted outputs that could not be written after it.
pub fn check_outputs(outputs: &[&Option<PathBuf>]) -> Result<()> {
    files::check_files(outputs.iter().filter_map(|it| it.as_deref()))
}

/// Ticks until the match is over, or to `last_tick`. `watch` sees every tick with its events. Each is also told how many ticks have passed.
pub fn play_out(
    game: &mut Match,
    mut watch: impl FnMut(&mut Match, u64) -> Result<()>,
    last_tick: Option<u64>,
    how_far: impl Fn(&Match, u64) -> String,
) -> Result<()> {
    let mut progress = Progress::new();
    for ticks in 0.. {
        watch(game, ticks)?;
        game.events().for_each(drop);
        if game.phase() == Phase::Over || Some(ticks) == last_tick {
            break;
        }
        game.tick(&[])?;
        progress.tick(game, || how_far(game, ticks));
    }
    Ok(())
}

pub fn count_down(game: &mut Match) -> Result<()> {
    while game.phase() == Phase::Countdown {
        game.tick(&[])?;
    }
    Ok(())
}

/// By seat.
pub fn standings(game: &Match) -> impl Iterator<Item = Standing> {
    (0..game.seat_count()).map(|seat| game.standing(seat))
}

/// By seat.
pub fn skills(game: &mut Match) -> Result<Vec<f32>> {
    let drivers = game.records(record_kind::DRIVERS)?;
    Ok(drivers.chunks(driver_output::STRIDE).map(|it| it[driver_output::SKILL]).collect())
}

/// Where a pose is on the match's map.
pub fn point(pose: &[f32]) -> Vec2 {
    Vec2::new(pose[pose_output::POSITION_X].into(), (-pose[pose_output::POSITION_Z]).into())
}
