//! `gripline derby`.

mod entries;
mod plot;
mod report;

use std::path::PathBuf;

use anyhow::{Result, bail};
use entries::Entries;
use gripline::{ArenaSpec, Match, Shelf};
use plot::Plot;
use report::Report;
use serde::Deserialize;

use crate::course::Course;
use crate::files;
use crate::game::{self, field, keepsakes};
use crate::output::{Format, stopwatch};

#[derive(clap::Args)]
#[command(after_help = field::listed("Arenas", Shelf::Arenas))]
pub struct Arguments {
    #[command(flatten)]
    entries: Entries,
    /// Run a match's JSON file as it is written, in place of the options above
    #[arg(long, value_name = "FILE", conflicts_with_all = Entries::OPTIONS)]
    setup: Option<PathBuf>,
    /// Varies the bots, and the usual field: a whole number [default: 0, or the file's]
    #[arg(long)]
    seed: Option<u64>,
    /// Draw the arena with the cars' trails, hits and wrecks, their engines' health, and their scores
    #[arg(long, value_name = "OUT.svg", aliases = ["map", "svg"])]
    plot: Option<PathBuf>,
    /// Write the whole derby, for `gripline replay` and for a game to play back
    #[arg(long, value_name = "OUT.json")]
    record: Option<PathBuf>,
}

/// A match that is ready to fight, and what is known of it beforehand.
struct Derby {
    game: Match,
    /// One of these two.
    arena: Option<ArenaSpec>,
    course: Option<Course>,
    seed: String,
    /// By seat.
    skills: Vec<f32>,
    /// What was done to every car, in words.
    changes: Option<String>,
}

/// A part of [`Match::describe`].
#[derive(Deserialize)]
struct Description {
    mode: String,
    seed: String,
    course: Option<Course>,
}

impl Derby {
    fn new(mut game: Match) -> Result<Self> {
        let Description { mode, seed, course } = serde_json::from_str(&game.describe())?;
        let arena = game.arena().cloned();
        if mode != "derby" {
            bail!("this match is no derby; give it an arena as its venue, or the rules of a derby");
        }
        Ok(Self { course, skills: game::skills(&mut game)?, game, arena, seed, changes: None })
    }
}

pub fn run(arguments: &Arguments, format: Format) -> Result<()> {
    let mut derby = match &arguments.setup {
        Some(path) => game::load(path, arguments.seed, Derby::new)?,
        None => arguments.entries.derby(arguments.seed.unwrap_or_default())?,
    };
    game::check_outputs(&[&arguments.plot, &arguments.record])?;
    keepsakes::begin(&mut derby.game, &arguments.record, &None)?;

    let mut plot = arguments.plot.as_ref().map(|_| Plot::new(&mut derby.game)).transpose()?;
    fight(&mut derby.game, plot.as_mut())?;
    let report = Report::new(&derby);
    if let Some((path, plot)) = arguments.plot.as_ref().zip(plot) {
        files::replace_file(path, plot.draw(derby.arena.as_ref(), &report).as_bytes())?;
    }
    arguments.record.iter().try_for_each(|path| keepsakes::write_recording(&derby.game, path))?;
    format.print(&report)
}

/// Runs a derby until it is over.
fn fight(game: &mut Match, mut plot: Option<&mut Plot>) -> Result<()> {
    game::count_down(game)?;
    game::play_out(
        game,
        |game, ticks| plot.iter_mut().try_for_each(|plot| plot.watch(game, ticks)),
        None,
        |game, ticks| {
            let time = stopwatch((ticks / u64::from(Match::TICK_HZ)) as f64);
            format!("Fighting: {} of {} running at {time}", game.cars_running(), game.seat_count())
        },
    )
}
