//! `gripline` alone: a short race, its picture, and what to try next.

use std::fmt;
use std::path::Path;

use anyhow::Result;
use clap::Parser;
use serde::Serialize;

use super::entries::Entries;
use super::plot::Plot;
use super::report::Report;
use crate::files;
use crate::output::Format;

/// The slowest start at the front, so that there is passing to see.
const RACE: &str = "race --laps 2 --cars 6 --car van,hatchback,drift,muscle,rally,coupe \
    --personality tourist,commuter,drifter,aggressive,racer,racer";
const PICTURE: &str = "gripline-race.svg";
const SUGGESTIONS: [&str; 6] = [
    "race --track figure_eight --car kart --laps 2 --plot karts.svg",
    "derby --plot derby.svg",
    "track parkland --car coupe --plot map.svg",
    "car list",
    "car test hatchback --set engine=turbo4 --surface gravel --plot car.svg",
    "--help",
];

#[derive(Parser)]
struct Options {
    #[command(flatten)]
    entries: Entries,
}

pub fn welcome(format: Format) -> Result<()> {
    let mut race = Options::try_parse_from(RACE.split_whitespace())?.entries.race(0)?;
    let mut plot = Plot::new(&race);
    let report = super::drive(&mut race, |game, ticks| plot.watch(game, ticks))?;
    let path = std::path::absolute(PICTURE).unwrap_or_else(|_| PICTURE.into());
    let written = files::replace_file(Path::new(PICTURE), plot.draw(&race, &report).as_bytes());
    format.print(&Welcome {
        report,
        picture: written.is_ok().then(|| path.display().to_string()),
        picture_error: written.err().map(|error| format!("{error:#}")),
    })
}

#[derive(Serialize)]
struct Welcome {
    #[serde(flatten)]
    report: Report,
    picture: Option<String>,
    picture_error: Option<String>,
}

impl fmt::Display for Welcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.report)?;
        self.picture.iter().try_for_each(|path| writeln!(f, "Picture: {path}"))?;
        self.picture_error.iter().try_for_each(|error| writeln!(f, "No picture: {error}"))?;
        writeln!(f, "\nTry next (from the source tree, `gripline` is `cargo run --release --`):")?;
        SUGGESTIONS.iter().try_for_each(|command| writeln!(f, "  gripline {command}"))
    }
}
