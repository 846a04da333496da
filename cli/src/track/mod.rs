//! `gripline track`.

mod summary;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gripline::{Circuit, CircuitSpec, route};

use crate::chart::{Map, Trail};
use crate::output::{self, Format};
use crate::{json_layout, lookup, quantity};
use summary::{BuiltIn, Summary};

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in name, or a JSON, CSV or GeoJSON file. With none, the built-in circuits are listed
    track: Option<PathBuf>,
    #[command(flatten)]
    changes: Changes,
    /// The width of the car that the racing line is for, in metres
    #[arg(long, default_value = "1.5", value_parser = quantity::metres, allow_hyphen_values = true)]
    width: f32,
    /// Write the racing line, as x_m,y_m
    #[arg(long, value_name = "OUT.csv", requires = "track")]
    line: Option<PathBuf>,
    /// Draw a map, with the racing line
    #[arg(long, value_name = "OUT.svg", requires = "track", aliases = ["map", "svg"])]
    plot: Option<PathBuf>,
    /// Write the circuit as a JSON file to edit
    #[arg(long, value_name = "OUT.json", requires = "track")]
    save: Option<PathBuf>,
}

/// The options of any command that takes a circuit.
#[derive(clap::Args)]
pub struct Changes {
    /// Drive it the other way round
    #[arg(long, alias = "reversed")]
    reverse: bool,
    /// Swap its east and west
    #[arg(long, alias = "mirrored")]
    mirror: bool,
    /// The road's width where the file gives none, in metres
    #[arg(long, value_name = "WIDTH", value_parser = quantity::metres)]
    road_width: Option<f32>,
}

impl Changes {
    /// The circuit that an argument names, with these changes.
    pub fn apply(&self, track: &Path) -> Result<CircuitSpec> {
        let mut spec = lookup::circuit(track)?;
        spec.reversed ^= self.reverse;
        spec.mirrored ^= self.mirror;
        if let Some(width_m) = self.road_width {
            let is_used = spec.points.iter().any(|point| point.len() == 2);
            ensure!(is_used, "{} has its own widths; leave out --road-width", track.display());
            // By way of text, so that 9.1 stays 9.1.
            spec.width_m = width_m.to_string().parse()?;
        }
        Ok(spec)
    }
}

/// A circuit's name in a heading, with what was done to it.
pub fn title(spec: &CircuitSpec) -> String {
    let changes = [(spec.reversed, ", reversed"), (spec.mirrored, ", mirrored")];
    let changes = changes.into_iter().filter_map(|(is_made, words)| is_made.then_some(words));
    spec.name.replace(char::is_control, " ") + &String::from_iter(changes)
}

pub fn run(arguments: &Arguments, format: Format) -> Result<()> {
    let Some(track) = &arguments.track else { return format.print(&BuiltIn::new()?) };
    let (spec, place) = (arguments.changes.apply(track)?, || track.display().to_string());
    let circuit = Circuit::new(&spec).with_context(place)?;
    let line = circuit.racing_line(arguments.width).with_context(place)?;
    let summary = Summary::new(&spec, &circuit, &line, arguments.width);

    let mut outputs = Vec::new();
    if let Some(path) = &arguments.line {
        outputs.push((path.as_path(), as_csv(&line)));
    }
    if let Some(path) = &arguments.plot {
        let points = line.points().iter().chain(line.points().first()).copied().collect();
        let trails = vec![Trail { label: summary.line_label(), points }];
        let map =
            Map { title: title(&spec), subtitle: summary.outline(), circuit: &circuit, trails };
        outputs.push((path, map.to_string()));
    }
    if let Some(path) = &arguments.save {
        outputs.push((path, json_layout::readable(&serde_json::to_value(&spec)?)));
    }
    output::replace_files(&outputs, &[track])?;
    format.print(&summary)
}

/// To the micrometre, since curvature from points a metre apart magnifies any rounding.
fn as_csv(line: &route::Path) -> String {
    let rows = line.points().iter().map(|point| format!("{:.6},{:.6}\n", point.x, point.y));
    "x_m,y_m\n".to_owned() + &String::from_iter(rows)
}
