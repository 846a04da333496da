//! `gripline car test`.

use std::fmt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gripline::{CarSpec, Handling, RoadTest};
use serde::Serialize;
use serde_json::{Map, Value};

use super::changes::Changes;
use super::{handling, plot};
use crate::files;
use crate::lookup;
use crate::output::Format;

pub const USUAL_SURFACE: &str = "tarmac";

/// What is lighter than this is a toy.
const LEAST_KG: f32 = 20.0;

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in car's name, or a car's JSON file
    car: PathBuf,
    /// The ground: a surface's name or id
    #[arg(long, default_value = USUAL_SURFACE)]
    surface: String,
    #[command(flatten)]
    changes: Changes,
    /// Draw speed against time, the grip diagram, the engine's curves and the handling manoeuvres
    #[arg(long, value_name = "OUT.svg")]
    plot: Option<PathBuf>,
}

pub fn run(Arguments { car, surface, changes, plot }: &Arguments, format: Format) -> Result<()> {
    let spec = changes.apply(car)?;
    let report = Report::measure(&spec, car, changes, surface)?;
    // The manoeuvres are a car's, at 80 km/h.
    let is_car = spec.motorcycle.is_none()
        && spec.drivetrain.skid_steering.is_none()
        && spec.body.mass_kg >= LEAST_KG;
    let handling = is_car
        .then(|| Handling::run(&spec, report.surface_id))
        .transpose()
        .with_context(|| car.display().to_string())?;
    if let Some(path) = plot {
        let mut figure = plot::figure(&spec, &report).with_context(|| car.display().to_string())?;
        figure.charts.extend(handling.iter().flat_map(handling::charts));
        files::replace_file(path, figure.to_string().as_bytes())?;
    }
    format.print(&FullReport { report, handling })
}

#[derive(Serialize)]
struct FullReport {
    #[serde(flatten)]
    report: Report,
    handling: Option<Handling>,
}

impl fmt::Display for FullReport {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.report)?;
        self.handling
            .iter()
            .flat_map(handling::rows)
            .try_for_each(|(label, value)| writeln!(f, "  {label:<15}{value}"))
    }
}

#[derive(Serialize)]
pub struct Report {
    #[serde(skip)]
    pub title: String,
    #[serde(skip)]
    description: String,
    car: String,
    /// `None` if the car is on its own.
    tyres: Option<String>,
    set: Map<String, Value>,
    surface: String,
    #[serde(skip)]
    pub surface_id: u8,
    #[serde(flatten)]
    figures: RoadTest,
}

impl Report {
    /// `spec` is the car that the argument `car` names, with the `changes` made.
    pub fn measure(spec: &CarSpec, car: &Path, changes: &Changes, surface: &str) -> Result<Self> {
        let surface_id = spec.surface_id(surface).context("--surface")?;
        let surface = lookup::surface_name(spec, surface_id);
        let name = lookup::car_name(spec, car);
        let alone = if spec.trailer.is_some() { " without its trailer" } else { "" };
        Ok(Self {
            figures: RoadTest::run(spec, surface_id).with_context(|| car.display().to_string())?,
            title: format!("Road test: {}{alone}, on {surface}", changes.title(&name)),
            // A description tells of the car as it was.
            description: if changes.is_empty() { spec.description.clone() } else { String::new() },
            car: name,
            tyres: changes.tyres.as_deref().map(lookup::title),
            set: changes.settings(),
            surface,
            surface_id,
        })
    }

    /// Each figure's label, and its value with its unit.
    pub fn rows(&self) -> [(&'static str, String); 4] {
        let figures = &self.figures;
        [
            ("0 to 100 km/h", figures.zero_to_100_s, 1, "s"),
            ("60 km/h to 0", figures.brake_60_to_0_m, 1, "m"),
            ("Top speed", Some(figures.top_speed_kmh), 0, "km/h"),
            ("Skid pad", Some(figures.skidpad_g), 2, "g"),
        ]
        .map(|(label, figure, decimals, unit)| match figure {
            Some(figure) => (label, format!("{figure:>6.decimals$} {unit}")),
            None => (label, format!("{:>6}", "never")),
        })
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.title)?;
        if !self.description.is_empty() {
            writeln!(f, "{}", self.description)?;
        }
        writeln!(f)?;
        self.rows().iter().try_for_each(|(label, value)| writeln!(f, "  {label:<15}{value}"))
    }
}
