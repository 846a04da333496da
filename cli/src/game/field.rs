//! From options to the seats of a set-up.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::builder::RangedI64ValueParser;
use gripline::{Match, Shelf};
use serde_json::{Map, Value, json};

use crate::{car, lookup, quantity};

pub const CONTACTS: [&str; 3] = ["solid", "flat", "none"];

/// The cars that options name, as a set-up gives them.
pub struct Cars {
    pub specs: Vec<Value>,
    /// There is one ground, so a surface that one car defines is there for all.
    pub surfaces: Option<Map<String, Value>>,
}

impl Cars {
    /// One of them must know `surface`.
    pub fn load(names: &[&Path], changes: &car::Changes, surface: Option<&str>) -> Result<Self> {
        let (mut cars, mut surfaces) = (Vec::new(), Map::new());
        for argument in names {
            let mut car = changes.apply(argument)?;
            car.name = lookup::car_name(&car, argument);
            surfaces.extend(car.surfaces.iter().map(|(name, it)| (name.clone(), json!(it))));
            anyhow::ensure!(
                car.coupling.is_none(),
                "{} is a trailer; give a car whose file names it as its trailer",
                car.name
            );
            cars.push(car);
        }
        if let Some(name) = surface {
            let ids = cars.iter().map(|car| car.surface_id(name));
            ids.reduce(Result::or).transpose().context("--surface")?;
        }
        let specs = cars.iter().map(|car| serde_json::from_str(&car.to_json()));
        let surfaces = (!surfaces.is_empty()).then_some(surfaces);
        Ok(Self { specs: specs.collect::<Result<_, _>>()?, surfaces })
    }
}

/// The seats in order, each taking the next of every list. With no `count` there are `usual`, or as
/// many as the longest list has if that is more.
pub fn deal(
    (cars, drivers, skills): (&[Value], &[Value], &[f32]),
    count: Option<u8>,
    usual: usize,
) -> Vec<Value> {
    let lengths = [cars.len(), drivers.len(), skills.len()];
    let count = count.map_or(lengths.into_iter().fold(usual, usize::max), usize::from);
    let hands = Vec::from_iter((0..count).map(|seat| lengths.map(|length| seat % length)));
    let seats = hands.chunk_by(|a, b| a == b).map(|alike| {
        let [car, driver, skill] = alike[0];
        json!({ "car": cars[car], "driver": drivers[driver], "skill": skills[skill], "count": alike.len() })
    });
    seats.collect()
}

/// Splits lists at their commas. A file with a comma in its name stays whole.
pub fn items(arguments: &[PathBuf]) -> Vec<&Path> {
    let lists = arguments.iter().map(|argument| match argument.to_str() {
        Some(list) if !argument.is_file() => {
            let names = list.split(',').map(str::trim).filter(|name| !name.is_empty());
            Some(Vec::from_iter(names.map(Path::new))).filter(|names| !names.is_empty())
        }
        _ => None,
    });
    lists.zip(arguments).flat_map(|(list, whole)| list.unwrap_or_else(|| vec![whole])).collect()
}

/// Reads a number of cars.
pub fn count(least: i64) -> RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(least..=Match::MAX_SEATS as i64)
}

pub fn skill(text: &str) -> Result<f32, String> {
    let skill = quantity::share(text).ok().filter(|skill| (0.0..=1.0).contains(skill));
    skill.ok_or_else(|| {
        "a skill is from 0 to 1; write it like 0.8, or 1,0.8,0.5 for a list".to_owned()
    })
}

pub fn damage(text: &str) -> Result<f32, String> {
    let factor = quantity::share(text).ok().filter(|factor| (0.0..=100.0).contains(factor));
    factor.ok_or_else(|| "it is a factor from 0, for none, to 100; write it like 1.5".to_owned())
}

pub fn time_limit(text: &str) -> Result<f64, String> {
    // By way of text, so that 90.1 stays 90.1.
    let time_s = quantity::seconds(text)?.to_string().parse().ok();
    let time_s = time_s.filter(|time_s| (0.01..=1e6).contains(time_s));
    time_s.ok_or_else(|| "it must be from 0.01 to 1000000 s".to_owned())
}

/// A shelf, for the end of a command's help.
pub fn listed(heading: &str, shelf: Shelf) -> String {
    let row = |name| format!("\n  {name:<12}{}", shelf.description(name).unwrap_or_default());
    format!("{heading}:{}", String::from_iter(shelf.names().map(row)))
}
