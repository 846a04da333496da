//! `gripline car`, and the road test that runs when there is no command.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Subcommand;
use gripline::{RoadTest, Shelf};
use serde::Serialize;

use crate::lookup;
use crate::output::Format;

const DRY_TARMAC: u8 = 0;

#[derive(Subcommand)]
pub enum Command {
    /// Measure acceleration, braking, top speed and cornering
    Test {
        /// A built-in car's name, or a car's JSON file
        car: PathBuf,
        /// Fit these to every wheel: a built-in tyre's name, or a .tir file
        #[arg(long, alias = "tires")]
        tyres: Option<PathBuf>,
    },
}

pub fn run(command: &Command, format: Format) -> Result<()> {
    let Command::Test { car, tyres } = command;
    format.print(&Report::measure(car, tyres.as_deref())?)
}

pub fn welcome(format: Format) -> Result<()> {
    format.print(&Welcome(Report::measure(Path::new(lookup::USUAL_CAR), None)?))
}

#[derive(Serialize)]
struct Report {
    car: String,
    #[serde(skip)]
    description: String,
    /// `None` if the car is on its own.
    tyres: Option<String>,
    #[serde(flatten)]
    figures: RoadTest,
}

impl Report {
    fn measure(car: &Path, tyres: Option<&Path>) -> Result<Self> {
        let mut spec = lookup::car(car)?;
        if let Some(tyres) = tyres {
            spec = lookup::with_tyres(&spec, tyres)?;
        }
        Ok(Self {
            figures: RoadTest::run(&spec, DRY_TARMAC).with_context(|| car.display().to_string())?,
            car: if spec.name.is_empty() { lookup::title(car) } else { spec.name },
            description: spec.description,
            tyres: tyres.map(lookup::title),
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { car, description, tyres, figures } = self;
        match tyres {
            Some(tyres) => writeln!(f, "Road test: {car}, on {tyres} tyres")?,
            None => writeln!(f, "Road test: {car}")?,
        }
        if !description.is_empty() {
            writeln!(f, "{description}")?;
        }
        writeln!(f)?;
        for (label, figure, decimals, unit) in [
            ("0 to 100 km/h", figures.zero_to_100_s, 1, "s"),
            ("60 km/h to 0", figures.brake_60_to_0_m, 1, "m"),
            ("Top speed", Some(figures.top_speed_kmh), 0, "km/h"),
            ("Skid pad", Some(figures.skidpad_g), 2, "g"),
        ] {
            match figure {
                Some(figure) => writeln!(f, "  {label:<15}{figure:>6.decimals$} {unit}")?,
                None => writeln!(f, "  {label:<15}{:>6}", "never")?,
            }
        }
        Ok(())
    }
}

/// A report, and what to try next.
#[derive(Serialize)]
struct Welcome(Report);

impl fmt::Display for Welcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (cars, tyres) = (lookup::names(Shelf::Cars), lookup::names(Shelf::Tyres));
        writeln!(f, "{}", self.0)?;
        writeln!(f, "Try next (from the source tree, `gripline` is `cargo run --release --`):")?;
        writeln!(f, "  gripline car test hatchback --tyres sport")?;
        writeln!(f, "  gripline tyre sport --plot tyre.svg")?;
        writeln!(f, "  gripline --help")?;
        writeln!(f, "\nBuilt-in cars: {cars}. Tyres: {tyres}.")
    }
}
