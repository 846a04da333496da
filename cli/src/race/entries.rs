//! The options that say what is raced, and the match that they make.

use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use clap::value_parser;
use gripline::{Circuit, Match};
use serde_json::json;

use super::setup::Race;
use crate::game::field::{self, Cars, items};
use crate::{car, course, lookup, track};

const USUAL_CARS: usize = 8;
/// The longest that a match lets the rest of the field run on.
const WAIT_FOR_ALL_S: f64 = 1e6;

#[derive(clap::Args)]
pub struct Entries {
    /// A built-in circuit or course, a circuit's JSON, CSV, GeoJSON or GPX file, or a course's JSON, .gltf or .glb file
    #[arg(long, default_value = "test_loop", alias = "circuit")]
    track: PathBuf,
    #[command(flatten)]
    track_changes: track::Changes,
    #[command(flatten)]
    course_changes: course::Changes,
    /// Lay the road with this: a surface's name or id [default: the circuit's own]
    #[arg(long)]
    surface: Option<String>,
    /// How many laps [default: 3, or 1 of a course that has a finish]
    #[arg(long, value_parser = value_parser!(u32).range(1..=9999))]
    laps: Option<u32>,
    /// How cars meet [default: flat on level ground, and otherwise solid]
    #[arg(long, value_parser = field::CONTACTS)]
    contact: Option<String>,
    /// How many cars [default: 8, or the longest list if that is more]
    #[arg(long, value_name = "N", value_parser = field::count(1))]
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
    #[arg(long, default_value = "1", value_delimiter = ',', value_parser = field::skill, allow_negative_numbers = true)]
    skill: Vec<f32>,
    /// A factor on all damage: 0 for none, 1 as in a derby [default: 0.55]
    #[arg(long, value_name = "FACTOR", value_parser = field::damage, allow_negative_numbers = true)]
    damage: Option<f32>,
}

impl Entries {
    /// Clap's names for all of them.
    pub const OPTIONS: [&str; 16] = [
        "level",
        "material",
        "contact",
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
        "damage",
    ];

    pub fn race(&self, seed: u64) -> Result<Race> {
        let circuit = (!course::is_course(&self.track))
            .then(|| self.track_changes.apply(&self.track))
            .transpose()?;
        let venue = match &circuit {
            Some(circuit) => {
                ensure!(
                    self.course_changes.is_empty(),
                    "--material is for a mesh, and {} is a circuit",
                    self.track.display()
                );
                json!({ "circuit": circuit, "surface": self.surface })
            }
            None => {
                let surface = self.surface.as_ref().map(|_| "--surface");
                if let Some(option) = self.track_changes.first_given().or(surface) {
                    bail!(
                        "{option} is for a circuit, and {} is a course; leave it out",
                        self.track.display()
                    );
                }
                self.course_changes.venue(&self.track)?
            }
        };
        let (car_files, driver_files) = (items(&self.car), items(&self.personality));
        let cars = Cars::load(&car_files, &self.car_changes, self.surface.as_deref())?;
        let drivers = driver_files.iter().map(|it| Ok(json!(lookup::personality(it)?)));
        let drivers = drivers.collect::<Result<Vec<_>>>()?;
        let setup = json!({
            "version": 1,
            "seed": seed.to_string(),
            "venue": venue,
            "rules": { "mode": "race", "contact": self.contact, "laps": self.laps, "finish_within_s": WAIT_FOR_ALL_S, "damage": self.damage },
            "surfaces": cars.surfaces,
            "seats": field::deal((&cars.specs, &drivers, &self.skill), self.cars, USUAL_CARS),
        });
        let game =
            Match::with_files(&setup.to_string(), self.track.parent().unwrap_or(&self.track))
                // A fault of the circuit's own is told without the set-up's names for things.
                .map_err(|error| {
                    circuit.as_ref().and_then(|it| Circuit::new(it).err()).unwrap_or(error)
                })
                .with_context(|| self.track.display().to_string())?;

        let mut race = Race::new(game)?;
        match &circuit {
            Some(circuit) => race.title = track::title(circuit),
            None if race.title.is_empty() => {
                race.title = crate::output::one_line(&lookup::title(&self.track))
            }
            None => {}
        }
        race.changes = self.car_changes.on_all();
        Ok(race)
    }
}
