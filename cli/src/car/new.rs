//! `gripline car new`.

use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use clap::ValueEnum;
use gripline::specs::DriveLayout;
use gripline::{Brochure, CarSpec};
use serde::Serialize;

use super::changes::Changes;
use super::test::{Report, USUAL_SURFACE};
use crate::files;
use crate::output::Format;
use crate::{json_layout, quantity};

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to write. The car takes its name
    #[arg(value_name = "OUT.json")]
    file: PathBuf,
    /// With the driver: in kg, or as 1.4t or 3086lb
    #[arg(long, value_parser = quantity::kilograms)]
    mass: f32,
    /// With its unit: 150hp, 112kW or 152PS
    #[arg(long, value_parser = quantity::kilowatts)]
    power: f32,
    /// Which wheels are driven
    #[arg(long, ignore_case = true)]
    layout: Layout,
    /// In m, or as 2600mm or 102in
    #[arg(long, value_parser = quantity::metres)]
    wheelbase: f32,
    /// In km/h, or as 130mph
    #[arg(long, value_parser = quantity::kilometres_an_hour)]
    top_speed: f32,
    /// The built-in engine to scale to the power [default: a petrol one of about that size]
    #[arg(long)]
    engine: Option<String>,
    /// A built-in gearbox [default: a manual one, or direct for a motor]
    #[arg(long)]
    gearbox: Option<String>,
    /// The weight on the front axle, as 0.58 or 58% [default: what is usual for the layout]
    #[arg(long, value_parser = quantity::share)]
    front_weight: Option<f32>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub(super) enum Layout {
    #[value(alias = "fwd")]
    Front,
    #[value(alias = "rwd")]
    Rear,
    #[value(aliases = ["awd", "4wd", "4x4"])]
    All,
}

impl Layout {
    pub(super) fn driven(self) -> DriveLayout {
        match self {
            Self::Front => DriveLayout::Front,
            Self::Rear => DriveLayout::Rear,
            Self::All => DriveLayout::All,
        }
    }
}

impl Arguments {
    fn brochure(&self) -> Brochure {
        let mut brochure = Brochure::new(
            self.mass,
            self.power,
            self.layout.driven(),
            self.wheelbase,
            self.top_speed,
        );
        brochure.engine.clone_from(&self.engine);
        brochure.gearbox.clone_from(&self.gearbox);
        brochure.front_weight_share = self.front_weight;
        brochure
    }
}

pub fn run(arguments: &Arguments, format: Format) -> Result<()> {
    let file = &arguments.file;
    files::check_is_new(file, arguments.force)?;
    let name = file.file_stem().unwrap_or_default().to_string_lossy();
    let json = arguments.brochure().to_car_json(&name)?;
    let report = Report::measure(&CarSpec::new(&json)?, file, &Changes::default(), USUAL_SURFACE)?;
    files::replace_file(file, json_layout::readable(&serde_json::from_str(&json)?).as_bytes())?;
    format.print(&Written { file: file.display().to_string(), report })
}

#[derive(Serialize)]
pub(super) struct Written {
    pub file: String,
    #[serde(flatten)]
    pub report: Report,
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { file, report } = self;
        writeln!(f, "{report}\nWrote {file}. `gripline car show` explains it.")
    }
}
