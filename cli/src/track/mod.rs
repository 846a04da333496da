//! `gripline track`.

mod pace;
mod summary;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gripline::{Circuit, CircuitSpec, route};
use pace::Pace;
use summary::{BuiltIn, Summary};

use crate::chart::{Map, Trail, Venue};
use crate::notes::Notes;
use crate::output::{self, Format};
use crate::{car, files, json_layout, lookup, plan, quantity};

const USUAL_WIDTH_M: f32 = 1.5;

#[derive(clap::Args)]
#[command(mut_group("car_changes", |group| group.requires("car")))]
pub struct Arguments {
    /// A built-in name, or a JSON, CSV, GeoJSON or GPX file. With none, the built-in venues are listed
    track: Option<PathBuf>,
    #[command(flatten)]
    changes: Changes,
    /// The width of the car that the racing line is for, in metres [default: 1.5, or that of --car]
    #[arg(long, value_parser = quantity::metres, allow_hyphen_values = true)]
    width: Option<f32>,
    /// Plan this car's ideal lap and braking points: a built-in name, or a car's JSON file
    #[arg(long, requires = "track")]
    car: Option<PathBuf>,
    /// The surface that the car's lap is planned on [default: the road's]
    #[arg(long, requires = "car")]
    surface: Option<String>,
    #[command(flatten)]
    car_changes: car::Changes,
    /// Print its pace notes too
    #[arg(long, requires = "track")]
    notes: bool,
    /// Write the racing line, as x_m,y_m
    #[arg(long, value_name = "OUT.csv", requires = "track")]
    line: Option<PathBuf>,
    /// Draw a map, with the racing line and any plan
    #[arg(long, value_name = "OUT.svg", requires = "track", aliases = ["map", "svg"])]
    plot: Option<PathBuf>,
    /// Write the circuit as a JSON file to edit
    #[arg(long, value_name = "OUT.json", requires = "track")]
    save: Option<PathBuf>,
    /// Let --save replace a file
    #[arg(long, requires = "save")]
    force: bool,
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
    /// Leave its heights and banking out
    #[arg(long, alias = "flat")]
    level: bool,
    /// The road's width where the file gives none, in metres
    #[arg(long, value_name = "WIDTH", value_parser = quantity::metres)]
    road_width: Option<f32>,
}

impl Changes {
    /// The first of these options that was given, as it is typed.
    pub fn first_given(&self) -> Option<&'static str> {
        let all = [
            (self.reverse, "--reverse"),
            (self.mirror, "--mirror"),
            (self.level, "--level"),
            (self.road_width.is_some(), "--road-width"),
        ];
        all.into_iter().find_map(|(is_given, option)| is_given.then_some(option))
    }

    /// The circuit that an argument names, with these changes.
    pub fn apply(&self, track: &Path) -> Result<CircuitSpec> {
        let mut spec = lookup::circuit(track)?;
        spec.reversed ^= self.reverse;
        spec.mirrored ^= self.mirror;
        spec.level |= self.level;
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
    let changes =
        [(spec.reversed, ", reversed"), (spec.mirrored, ", mirrored"), (spec.level, ", level")];
    let changes = changes.into_iter().filter_map(|(is_made, words)| is_made.then_some(words));
    output::one_line(&spec.name) + &String::from_iter(changes)
}

pub fn run(arguments: &Arguments, format: Format) -> Result<()> {
    let Some(track) = &arguments.track else { return format.print(&BuiltIn::new()?) };
    ensure!(
        !crate::course::is_course(track),
        "{} is a course, and this command is for circuits; give it to `gripline race --track`",
        track.display()
    );
    let (spec, place) = (arguments.changes.apply(track)?, || track.display().to_string());
    let circuit = Circuit::new(&spec).with_context(place)?;
    let changes = &arguments.car_changes;
    let car =
        arguments.car.as_deref().map(|it| anyhow::Ok((it, changes.apply(it)?))).transpose()?;
    let own_width_m = car.as_ref().map(|(_, car)| car.body.size_m[0]);
    let width_m = arguments.width.or(own_width_m).unwrap_or(USUAL_WIDTH_M);
    let line = circuit.racing_line(width_m).with_context(place)?;
    let pace = car.map(|(argument, car)| {
        let surface = match &arguments.surface {
            Some(name) => car.surface_id(name).context("--surface")?,
            None => plan::main_surface(circuit.road()),
        };
        Pace::new(changes.title(&lookup::car_name(&car, argument)), &car, surface, &line)
    });
    let mut summary = Summary::new(&spec, &circuit, &line, width_m, pace.transpose()?);
    summary.notes = arguments.notes.then(|| Notes(route::pace_notes(circuit.centre())));

    let mut outputs = Vec::new();
    if let Some(path) = &arguments.line {
        outputs.push((path.as_path(), as_csv(&line)));
    }
    if let Some(path) = &arguments.plot {
        let points = line.points().iter().chain(line.points().first()).copied().collect();
        let trails = vec![Trail { label: summary.line_label(), points }];
        let map = Map {
            title: title(&spec),
            subtitle: summary.outline(),
            venue: Venue::of_circuit(&circuit),
            trails,
            notes: summary.plan.iter().flat_map(|it| it.notes(&line)).collect(),
            charts: summary.plan.iter().map(|it| it.chart(&line)).collect(),
        };
        outputs.push((path, map.to_string()));
    }
    if let Some(path) = &arguments.save {
        outputs.push((path, json_layout::readable(&serde_json::to_value(&spec)?)));
    }
    files::check_files(outputs.iter().map(|(path, _)| *path))?;
    arguments.save.iter().try_for_each(|path| files::check_is_new(path, arguments.force))?;
    outputs.iter().try_for_each(|(path, text)| files::replace_file(path, text.as_bytes()))?;
    format.print(&summary)
}

/// To the micrometre, since curvature from points a metre apart magnifies any rounding.
fn as_csv(line: &route::Path) -> String {
    let rows = line.points().iter().map(|point| format!("{:.6},{:.6}\n", point.x, point.y));
    "x_m,y_m\n".to_owned() + &String::from_iter(rows)
}
