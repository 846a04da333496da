//! `gripline` alone: a road test, and what to try next.

use std::fmt;
use std::path::Path;

use anyhow::Result;
use gripline::Shelf;
use serde::Serialize;

use super::changes::Changes;
use super::test::{Report, USUAL_SURFACE};
use crate::lookup;
use crate::output::Format;

pub fn welcome(format: Format) -> Result<()> {
    let car = Path::new(lookup::USUAL_CAR);
    let report = Report::measure(&lookup::car(car)?, car, &Changes::default(), USUAL_SURFACE)?;
    format.print(&Welcome(report))
}

#[derive(Serialize)]
struct Welcome(Report);

impl fmt::Display for Welcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.0)?;
        writeln!(f, "Try next (from the source tree, `gripline` is `cargo run --release --`):")?;
        writeln!(f, "  gripline car list")?;
        writeln!(f, "  gripline car show rally")?;
        writeln!(
            f,
            "  gripline car test hatchback --set engine=turbo4 --surface gravel --plot car.svg"
        )?;
        writeln!(f, "  gripline tyre sport --plot tyre.svg")?;
        writeln!(f, "  gripline --help")?;
        writeln!(f, "\nBuilt-in cars: {}.", lookup::names(Shelf::Cars))
    }
}
