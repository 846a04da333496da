//! `gripline attack`.

mod list;
mod plot;
mod run;

use std::path::PathBuf;

use anyhow::Result;
use gripline::Shelf;
use list::List;
use plot::Trail;
use run::Run;

use crate::files;
use crate::game::crew::Crew;
use crate::game::{self, field, keepsakes, telemetry};
use crate::output::Format;

#[derive(clap::Args)]
#[command(after_help = field::listed("Courses", Shelf::Courses))]
pub struct Arguments {
    /// A name from below, or a course's JSON, .gltf or .glb file
    #[arg(long, default_value = "stunt", alias = "track")]
    course: PathBuf,
    #[command(flatten)]
    course_changes: crate::course::Changes,
    /// How many laps of a closed course [default: 1]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=9999))]
    laps: Option<u32>,
    /// A whole number that varies the bot
    #[arg(long, default_value = "0")]
    seed: u64,
    /// List the built-in courses, and drive none
    #[arg(long, conflicts_with_all = ["course", "plot", "ghost", "record", telemetry::Options::GROUP])]
    list: bool,
    #[command(flatten)]
    crew: Crew,
    /// Draw the course from above and from the side, with its gates and the line that was driven
    #[arg(long, value_name = "OUT.svg", aliases = ["map", "svg"])]
    plot: Option<PathBuf>,
    /// Write the run, for `gripline verify`, for a server's board and for a game to draw
    #[arg(long, value_name = "OUT.json")]
    ghost: Option<PathBuf>,
    /// Write the whole match, for `gripline replay` and for a game to play back
    #[arg(long, value_name = "OUT.json")]
    record: Option<PathBuf>,
    #[command(flatten)]
    telemetry: telemetry::Options,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<()> {
    let Arguments {
        course,
        course_changes,
        laps,
        seed,
        list,
        crew,
        plot,
        ghost,
        record,
        telemetry,
    } = arguments;
    if *list {
        return format.print(&List::new()?);
    }
    let venue = course_changes.venue(course)?;
    let mut game = crew.enter(&venue, *laps, course, *seed)?;
    game::check_outputs(&[plot, ghost, &keepsakes::venue_of(ghost), record, &telemetry.csv])?;
    keepsakes::begin(&mut game, record, ghost)?;

    let mut trail = Trail::default();
    let mut feed = telemetry.start(&game)?;
    let run = Run::drive(&mut game, crew, course, |game, ticks| {
        feed.watch(game)?;
        plot.iter().try_for_each(|_| trail.watch(game, ticks))
    })?;
    ghost.iter().try_for_each(|path| keepsakes::write_ghost(&game, path))?;
    feed.finish()?;
    if let Some(path) = plot {
        files::replace_file(path, trail.figure(&mut game, &run)?.to_string().as_bytes())?;
    }
    record.iter().try_for_each(|path| keepsakes::write_recording(&game, path))?;
    format.print(&run)
}
