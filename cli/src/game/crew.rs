//! The options that say who drives alone and in what, and the match that they make.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use gripline::Match;
use serde_json::{Value, json};

use super::field::{self, Cars};
use crate::car;
use crate::output::one_line;

#[derive(clap::Args)]
pub struct Crew {
    /// A built-in car's name, or a car's JSON file [default: rally, on a stage with the theme's tyres]
    #[arg(long)]
    car: Option<PathBuf>,
    #[command(flatten)]
    pub car_changes: car::Changes,
    /// From 0 to 1
    #[arg(long, default_value = "1", value_parser = field::skill, allow_negative_numbers = true)]
    pub skill: f32,
    /// A factor on all damage: 0 for none, 1 as in a derby [default: 0.55 on a stage, 0 on a course]
    #[arg(long, value_name = "FACTOR", value_parser = field::damage, allow_negative_numbers = true)]
    damage: Option<f32>,
}

impl Crew {
    /// A match of this one car. `place` is what the venue was read from: files that it names lie beside it.
    pub fn enter(
        &self,
        venue: &Value,
        laps: Option<u32>,
        place: &Path,
        seed: u64,
    ) -> Result<Match> {
        let mut setup = json!({
            "version": 1,
            "seed": seed.to_string(),
            "venue": venue,
            "rules": { "damage": self.damage },
            "seats": [{ "driver": "bot", "skill": self.skill }],
        });
        if let Some(laps) = laps {
            setup["rules"]["laps"] = laps.into();
        }
        let start = |setup: &Value| {
            Match::with_files(&setup.to_string(), place.parent().unwrap_or(place))
                .with_context(|| place.display().to_string())
        };
        if let Some(car) = &self.car {
            let mut cars = Cars::load(&[car], &self.car_changes, None)?;
            setup["seats"][0]["car"] = cars.specs.remove(0);
            setup["surfaces"] = json!(cars.surfaces);
        } else if !self.car_changes.is_empty() {
            // The usual car depends on the venue, so a match is asked for it.
            let usual = start(&setup)?.car(0).cloned().context("the match has no car")?;
            setup["seats"][0]["car"] =
                serde_json::from_str(&self.car_changes.fit(usual)?.to_json())?;
        }
        start(&setup)
    }

    /// The car of this name as it was changed, and its driver's skill.
    pub fn entrant(&self, car: &str) -> String {
        one_line(&format!("{}, at skill {:.2}", self.car_changes.title(car), self.skill))
    }
}
