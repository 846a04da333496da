//! `gripline football`.

mod entries;
mod report;

use std::path::PathBuf;

use anyhow::{Result, bail};
use gripline::contract::{event_kind, football_output, record_kind};
use gripline::{Match, MatchEvent, PitchSpec, Shelf};
use serde::{Deserialize, Serialize};

use crate::game::{self, field, keepsakes};
use crate::output::{Format, stopwatch};
use entries::Entries;
use report::Report;

/// By their codes.
pub const TEAMS: [&str; 2] = ["blue", "orange"];

#[derive(clap::Args)]
#[command(after_help = field::listed("Pitches", Shelf::Pitches))]
pub struct Arguments {
    #[command(flatten)]
    entries: Entries,
    /// Run a match's JSON file as it is written, in place of the options above
    #[arg(long, value_name = "FILE", conflicts_with_all = Entries::OPTIONS)]
    setup: Option<PathBuf>,
    /// Varies the kickoffs and the bots: a whole number [default: 0, or the file's]
    #[arg(long)]
    seed: Option<u64>,
    /// Write the whole game, for `gripline replay` and for a game to play back
    #[arg(long, value_name = "OUT.json")]
    record: Option<PathBuf>,
}

/// A match that is ready to play, and what is known of it beforehand.
struct Fixture {
    game: Match,
    pitch: PitchSpec,
    seed: String,
    /// By seat.
    skills: Vec<f32>,
    /// What was done to every car, in words.
    changes: Option<String>,
}

/// A part of [`Match::describe`].
#[derive(Deserialize)]
struct Description {
    seed: String,
}

impl Fixture {
    fn new(mut game: Match) -> Result<Self> {
        let Description { seed } = serde_json::from_str(&game.describe())?;
        let Some(pitch) = game.pitch().filter(|_| game.score().is_some()).cloned() else {
            bail!("this match is not football; give it a pitch as its venue, and football's rules");
        };
        Ok(Self { skills: game::skills(&mut game)?, game, pitch, seed, changes: None })
    }
}

#[derive(Serialize)]
struct Goal {
    time_s: f64,
    team: usize,
    /// These three are seats.
    scorer: Option<usize>,
    assist: Option<usize>,
    own_goal: Option<usize>,
    speed_mps: f32,
    /// With this one counted.
    score: [u32; 2],
}

impl Goal {
    /// The one that has just been scored.
    fn new(game: &mut Match, event: &MatchEvent) -> Result<Self> {
        let record = game.records(record_kind::FOOTBALL)?;
        let seat = |slot: usize| (record[slot] >= 0.0).then_some(record[slot] as usize);
        Ok(Self {
            time_s: game.results().time_s,
            team: event.number as usize,
            scorer: seat(football_output::SCORER),
            assist: seat(football_output::ASSIST),
            own_goal: seat(football_output::OWN_GOAL),
            speed_mps: event.value,
            score: game.score().unwrap_or_default(),
        })
    }
}

pub fn run(arguments: &Arguments, format: Format) -> Result<()> {
    let mut fixture = match &arguments.setup {
        Some(path) => game::load(path, arguments.seed, Fixture::new)?,
        None => arguments.entries.fixture(arguments.seed.unwrap_or_default())?,
    };
    game::check_outputs(&[&arguments.record])?;
    keepsakes::begin(&mut fixture.game, &arguments.record, &None)?;
    let goals = play(&mut fixture.game)?;
    arguments.record.iter().try_for_each(|path| keepsakes::write_recording(&fixture.game, path))?;
    format.print(&Report::new(&mut fixture, goals)?)
}

/// The rules always end it, with a draw if they must.
fn play(game: &mut Match) -> Result<Vec<Goal>> {
    let mut goals = Vec::new();
    let watch = |game: &mut Match, _| {
        for event in Vec::from_iter(game.events().filter(|it| it.kind == event_kind::GOAL)) {
            goals.push(Goal::new(game, &event)?);
        }
        Ok(())
    };
    let how_far = |game: &Match, _| {
        let [blue, orange] = game.score().unwrap_or_default();
        format!("Playing: {blue}-{orange} at {}", stopwatch(game.results().time_s.floor()))
    };
    game::play_out(game, watch, None, how_far)?;
    Ok(goals)
}
