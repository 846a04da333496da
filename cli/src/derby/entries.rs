//! The options that say who fights and where, and the match that they make.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gripline::Match;
use serde_json::json;

use super::Derby;
use crate::game::field::{self, Cars};
use crate::{car, course, lookup};

const USUAL_CARS: usize = 6;
const DERBY_CARS: [&str; 5] = ["brawler", "hauler", "terrier", "wagon", "scarab"];

#[derive(clap::Args)]
pub struct Entries {
    /// A name from below, an arena's JSON file, or a course's JSON, .gltf or .glb file
    #[arg(long, default_value = "bowl")]
    arena: PathBuf,
    #[command(flatten)]
    course_changes: course::Changes,
    /// How cars meet [default: flat on level ground, and otherwise solid]
    #[arg(long, value_parser = field::CONTACTS)]
    contact: Option<String>,
    /// Lay the floor with this: a surface's name or id [default: the arena's own]
    #[arg(long)]
    surface: Option<String>,
    /// How many cars [default: 6, or the longest list if that is more]
    #[arg(long, value_name = "N", value_parser = field::count(2))]
    cars: Option<u8>,
    /// A built-in car's name, or a car's JSON file. A list with commas is dealt round the seats
    /// [default: the five derby cars]
    #[arg(long)]
    car: Vec<PathBuf>,
    #[command(flatten)]
    car_changes: car::Changes,
    /// From 0 to 1; or a list
    #[arg(long, default_value = "1", value_delimiter = ',', value_parser = field::skill, allow_negative_numbers = true)]
    skill: Vec<f32>,
    /// The best score wins after this long: 90, 90s or 2min [default: run to the last car]
    #[arg(long, value_name = "TIME", value_parser = field::time_limit, allow_negative_numbers = true)]
    time_limit: Option<f64>,
    /// A factor on all damage [default: 1]
    #[arg(long, value_name = "FACTOR", value_parser = field::damage, allow_negative_numbers = true)]
    damage: Option<f32>,
}

impl Entries {
    /// Clap's names for all of them.
    pub const OPTIONS: [&str; 11] = [
        "material",
        "contact",
        "arena",
        "surface",
        "cars",
        "car",
        "tyres",
        "set",
        "skill",
        "time_limit",
        "damage",
    ];

    pub fn derby(&self, seed: u64) -> Result<Derby> {
        ensure!(
            self.damage != Some(0.0) || self.time_limit.is_some(),
            "with --damage 0 no car is wrecked, so nobody could win; give a --time-limit"
        );
        let is_course = course::is_course(&self.arena);
        ensure!(
            is_course || self.course_changes.is_empty(),
            "--material is for a mesh, and {} is an arena",
            self.arena.display()
        );
        let mut venue = if is_course {
            self.course_changes.venue(&self.arena)?
        } else {
            json!({ "arena": lookup::arena(&self.arena)? })
        };
        venue["surface"] = json!(self.surface);
        let mut car_files = field::items(&self.car);
        if car_files.is_empty() {
            car_files.extend(DERBY_CARS.map(Path::new));
            car_files.rotate_left((seed % DERBY_CARS.len() as u64) as usize);
        }
        let cars = Cars::load(&car_files, &self.car_changes, self.surface.as_deref())?;
        let setup = json!({
            "version": 1,
            "seed": seed.to_string(),
            "venue": venue,
            "rules": { "mode": "derby", "contact": self.contact, "time_limit_s": self.time_limit, "damage": self.damage },
            "surfaces": cars.surfaces,
            "seats": field::deal((&cars.specs, &["bot".into()], &self.skill), self.cars, USUAL_CARS),
        });
        let game =
            Match::with_files(&setup.to_string(), self.arena.parent().unwrap_or(&self.arena))
                .with_context(|| self.arena.display().to_string())?;

        Ok(Derby { changes: self.car_changes.on_all(), ..Derby::new(game)? })
    }
}
