//! `gripline car fit`.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result};
use gripline::{Fit, ModelPart};
use serde::Serialize;
use serde_json::{Value, json};

use super::changes::Changes;
use super::new::{Layout, Written};
use super::test::{Report, USUAL_SURFACE};
use crate::output::{Format, one_line};
use crate::{files, json_layout, lookup, quantity};

#[derive(clap::Args)]
pub struct Arguments {
    /// A .glb or .gltf, in metres, in which each wheel is a mesh of its own
    model: PathBuf,
    /// The file to write. The car takes its name
    #[arg(value_name = "OUT.json")]
    file: PathBuf,
    /// The car to scale: a built-in name or a file [default: the built-in one that is nearest in size]
    #[arg(long)]
    base: Option<PathBuf>,
    /// With the driver: in kg, or as 1.4t or 3086lb [default: the base's, scaled by size]
    #[arg(long, value_parser = quantity::kilograms)]
    mass: Option<f32>,
    /// Which wheels are driven [default: the base's]
    #[arg(long, ignore_case = true)]
    layout: Option<Layout>,
    /// The model faces -Z, and not +Z
    #[arg(long)]
    backwards: bool,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: &Arguments, format: Format) -> Result<()> {
    let Arguments { model, file, base, mass, layout, backwards, force } = arguments;
    crate::files::check_is_new(file, *force)?;
    let base = base.as_deref().map(lookup::car).transpose()?.map(|it| it.to_json());
    let options = json!({ "base": base, "mass_kg": mass, "layout": layout.map(Layout::driven), "forward": backwards.then_some([0, 0, -1]) });
    let parts = ModelPart::load(model)?;
    let mut fit =
        Fit::new(&parts, &options.to_string()).with_context(|| model.display().to_string())?;
    fit.car.name = file.file_stem().unwrap_or_default().to_string_lossy().into();
    let report = Report::measure(&fit.car, file, &Changes::default(), USUAL_SURFACE)?;
    files::replace_file(
        file,
        json_layout::readable(&serde_json::from_str::<Value>(&fit.car.to_json())?).as_bytes(),
    )?;
    let name = |&part: &usize| parts[part].name.rsplit('/').next().unwrap_or_default().to_owned();
    let wheels = fit.wheels.iter().map(|it| it.parts.iter().map(name).collect()).collect();
    let Fit { base, centre_of_mass, heading_rad, .. } = fit;
    format.print(&Fitted {
        base,
        wheels,
        centre_of_mass,
        heading_rad,
        written: Written { file: file.display().to_string(), report },
    })
}

#[derive(Serialize)]
struct Fitted {
    base: String,
    wheels: Vec<Vec<String>>,
    centre_of_mass: [f32; 3],
    heading_rad: f32,
    #[serde(flatten)]
    written: Written,
}

impl fmt::Display for Fitted {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { base, wheels, centre_of_mass, heading_rad, written } = self;
        let [x, y, z] = centre_of_mass.map(|it| (1000.0 * it).round() / 1000.0 + 0.0);
        let nose = match (heading_rad.to_degrees().round() as i32).rem_euclid(360) {
            degrees if degrees % 90 == 0 => {
                format!("along {}", ["-Z", "-X", "+Z", "+X"][degrees as usize / 90])
            }
            degrees => format!("{degrees} degrees left of -Z"),
        };
        let wheels = Vec::from_iter(wheels.iter().map(|it| it.join(" + "))).join(", ");
        writeln!(
            f,
            "{}",
            one_line(&format!("Scaled from {base}. The wheels, from the front left: {wheels}."))
        )?;
        writeln!(
            f,
            "In the model, the centre of mass is at [{x:.3}, {y:.3}, {z:.3}], and the nose points {nose}.\n"
        )?;
        written.fmt(f)
    }
}
