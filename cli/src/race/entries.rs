//! The options that say what is raced, and the match that they make.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::value_parser;
use gripline::{Circuit, Match, Shelf};
use serde_json::{Map, Value, json};

use super::setup::Race;
use crate::{car, lookup, quantity, track};

const USUAL_CARS: usize = 8;
/// The longest that a match lets the rest of the field run on.
const WAIT_FOR_ALL_S: f64 = 1e6;

#[derive(clap::Args)]
pub struct Entries {
    /// A built-in circuit's name, or a JSON, CSV or GeoJSON file
    #[arg(long, default_value = "test_loop", alias = "circuit")]
    track: PathBuf,
    #[command(flatten)]
    track_changes: track::Changes,
    /// Lay the road with this: a surface's name or id [default: the circuit's own]
    #[arg(long)]
    surface: Option<String>,
    /// How many laps
    #[arg(long, default_value = "3", value_parser = value_parser!(u32).range(1..=9999))]
    laps: u32,
    /// How many cars [default: 8, or the longest list if that is more]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=Match::MAX_SEATS as i64))]
    cars: Option<u8>,
    /// A built-in car's name, or a car's JSON file. A list with commas is dealt round the grid
    #[arg(long, default_value = lookup::USUAL_CAR)]
    car: Vec<PathBuf>,
    #[command(flatten)]
    car_changes: car::Changes,
    /// A name from below, or a personality's JSON file; or a list
    #[arg(long, default_value = "racer", alias = "driver")]
    personality: Vec<PathBuf>,
    /// From 0 to 1; or a list
    #[arg(long, default_value = "1", value_delimiter = ',', value_parser = skill, allow_negative_numbers = true)]
    skill: Vec<f32>,
}

impl Entries {
    /// Clap's names for all of them.
    pub const OPTIONS: [&str; 12] = [
        "track",
        "reverse",
        "mirror",
        "road_width",
        "surface",
        "laps",
        "cars",
        "car",
        "tyres",
        "set",
        "personality",
        "skill",
    ];

    pub fn race(&self, seed: u64) -> Result<Race> {
        let circuit = self.track_changes.apply(&self.track)?;
        let (car_files, driver_files) = (items(&self.car), items(&self.personality));
        let (mut cars, mut surfaces) = (Vec::new(), Map::new());
        for argument in &car_files {
            let mut car = self.car_changes.apply(argument)?;
            car.name = lookup::car_name(&car, argument);
            // There is one ground, so a surface that one car defines is there for all.
            surfaces.extend(car.surfaces.iter().map(|(name, it)| (name.clone(), json!(it))));
            cars.push(car);
        }
        if let Some(name) = &self.surface {
            let ids = cars.iter().map(|car| car.surface_id(name));
            ids.reduce(Result::or).transpose().context("--surface")?;
        }
        let cars = cars.iter().map(|car| Ok(serde_json::from_str(&car.to_json())?));
        let drivers = driver_files.iter().map(|it| Ok(json!(lookup::personality(it)?)));
        let setup = json!({
            "version": 1,
            "seed": seed.to_string(),
            "venue": { "circuit": circuit, "surface": self.surface },
            "rules": { "laps": self.laps, "finish_within_s": WAIT_FOR_ALL_S },
            "surfaces": (!surfaces.is_empty()).then_some(surfaces),
            "seats": self.deal(&cars.collect::<Result<Vec<_>>>()?, &drivers.collect::<Result<Vec<_>>>()?),
        });
        let game = Match::new(&setup.to_string())
            // A fault of the circuit's own is told without the set-up's names for things.
            .map_err(|error| Circuit::new(&circuit).err().unwrap_or(error))
            .with_context(|| self.track.display().to_string())?;

        let named = [Some(self.track.as_path()), self.car_changes.tyres.as_deref()];
        let inputs = named.into_iter().flatten().chain(car_files).chain(driver_files);
        let mut race = Race::new(game, inputs.map(Path::to_owned).collect())?;
        race.title = track::title(&circuit);
        race.changes =
            Some(self.car_changes.title("Cars")).filter(|_| !self.car_changes.is_empty());
        Ok(race)
    }

    /// The seats from pole position back, each taking the next of every list.
    fn deal(&self, cars: &[Value], drivers: &[Value]) -> Vec<Value> {
        let lengths = [cars.len(), drivers.len(), self.skill.len()];
        let count = self.cars.map_or(lengths.into_iter().fold(USUAL_CARS, usize::max), usize::from);
        let hands = Vec::from_iter((0..count).map(|seat| lengths.map(|length| seat % length)));
        let seats = hands.chunk_by(|a, b| a == b).map(|alike| {
            let [car, driver, skill] = alike[0];
            json!({ "car": cars[car], "driver": drivers[driver], "skill": self.skill[skill], "count": alike.len() })
        });
        seats.collect()
    }
}

/// Splits lists at their commas. A file with a comma in its name stays whole.
fn items(arguments: &[PathBuf]) -> Vec<&Path> {
    let lists = arguments.iter().map(|argument| match argument.to_str() {
        Some(list) if !argument.is_file() => {
            let names = list.split(',').map(str::trim).filter(|name| !name.is_empty());
            Some(Vec::from_iter(names.map(Path::new))).filter(|names| !names.is_empty())
        }
        _ => None,
    });
    lists.zip(arguments).flat_map(|(list, whole)| list.unwrap_or_else(|| vec![whole])).collect()
}

fn skill(text: &str) -> Result<f32, String> {
    let skill = quantity::share(text).ok().filter(|skill| (0.0..=1.0).contains(skill));
    skill.ok_or_else(|| {
        "a skill is from 0 to 1; write it like 0.8, or 1,0.8,0.5 for a list".to_owned()
    })
}

/// The end of `race --help`.
pub fn personalities() -> String {
    let shelf = Shelf::Personalities;
    let row = |name| format!("\n  {name:<12}{}", shelf.description(name).unwrap_or_default());
    "Personalities:".to_owned() + &String::from_iter(shelf.names().map(row))
}
