//! `gripline race`, and the race that runs when there is no command.

mod entries;
mod ideal;
mod plot;
mod report;
mod setup;
mod trace;
mod welcome;

use std::path::PathBuf;

use anyhow::Result;
use gripline::contract::{record_kind, state_output};
use gripline::{Match, Shelf};

use crate::files;
use crate::game::finish;
use crate::game::{self, field, keepsakes, telemetry};
use crate::output::Format;
use entries::Entries;
use ideal::Ideals;
use plot::Plot;
use report::Report;
use setup::Race;
use trace::Trace;
pub use welcome::welcome;

#[derive(clap::Args)]
#[command(after_help = field::listed("Personalities", Shelf::Personalities))]
pub struct Arguments {
    #[command(flatten)]
    entries: Entries,
    /// Run a match's JSON file as it is written, in place of the options above
    #[arg(long, value_name = "FILE", conflicts_with_all = Entries::OPTIONS)]
    setup: Option<PathBuf>,
    /// Varies the bots: a whole number [default: 0, or the file's]
    #[arg(long)]
    seed: Option<u64>,
    /// Draw the map with the cars' trails, their positions, and their speeds
    #[arg(long, value_name = "OUT.svg", aliases = ["map", "svg"])]
    plot: Option<PathBuf>,
    /// Write each car's place, motion and controls through the race
    #[arg(long, value_name = "OUT.csv")]
    trace: Option<PathBuf>,
    /// How many rows a second the trace has for each car: a number that divides 120
    #[arg(long, value_name = "HZ", default_value = "10", value_parser = trace::rate, requires = "trace")]
    trace_rate: u32,
    /// Write the run of a lone car, for `gripline verify` and for a game to draw
    #[arg(long, value_name = "OUT.json")]
    ghost: Option<PathBuf>,
    /// Write the whole race, for `gripline replay` and for a game to play back
    #[arg(long, value_name = "OUT.json")]
    record: Option<PathBuf>,
    #[command(flatten)]
    telemetry: telemetry::Options,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<()> {
    let mut race = match &arguments.setup {
        Some(path) => game::load(path, arguments.seed, Race::new)?,
        None => arguments.entries.race(arguments.seed.unwrap_or_default())?,
    };
    let outputs = [
        &arguments.plot,
        &arguments.trace,
        &arguments.ghost,
        &keepsakes::venue_of(&arguments.ghost),
        &arguments.record,
        &arguments.telemetry.csv,
    ];
    game::check_outputs(&outputs)?;

    keepsakes::begin(&mut race.game, &arguments.record, &arguments.ghost)?;
    let mut plot = arguments.plot.as_ref().map(|_| Plot::new(&race));
    let mut trace =
        arguments.trace.as_ref().map(|_| Trace::new(&race, arguments.trace_rate)).transpose()?;
    let mut feed = arguments.telemetry.start(&race.game)?;
    let report = drive(&mut race, |game, ticks| {
        feed.watch(game)?;
        plot.iter_mut().try_for_each(|plot| plot.watch(game, ticks))?;
        trace.iter_mut().try_for_each(|trace| trace.watch(game, ticks))
    })?;

    arguments.ghost.iter().try_for_each(|path| keepsakes::write_ghost(&race.game, path))?;
    feed.finish()?;
    if let Some((path, plot)) = arguments.plot.as_ref().zip(plot) {
        files::replace_file(path, plot.draw(&race, &report).as_bytes())?;
    }
    if let Some((path, trace)) = arguments.trace.as_ref().zip(trace) {
        files::replace_file(path, trace.finish()?)?;
    }
    arguments.record.iter().try_for_each(|path| keepsakes::write_recording(&race.game, path))?;
    format.print(&report)
}

/// Runs a race to its end. `watch` sees every tick from the start, with how many have passed.
fn drive(race: &mut Race, watch: impl FnMut(&mut Match, u64) -> Result<()>) -> Result<Report> {
    let length_m = race.length_m();
    finish::run(&mut race.game, length_m, watch)?;
    let is_out_of_time = race.game.records(record_kind::STATE)?[state_output::TIME_LEFT_S] == 0.0;
    Ok(Report::new(race, is_out_of_time, Ideals::new(race)))
}
