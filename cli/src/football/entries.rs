//! The options that say who plays and where, and the match that they make.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use gripline::Match;
use serde_json::json;

use super::Fixture;
use crate::game::field::{self, Cars};
use crate::{car, lookup};

#[derive(clap::Args)]
pub struct Entries {
    /// A name from below, or a pitch's JSON file
    #[arg(long, default_value = "stadium")]
    pitch: PathBuf,
    /// Lay the floor with this: a surface's name or id [default: the pitch's own]
    #[arg(long)]
    surface: Option<String>,
    /// How many cars in all: 2, 4, 6 or 8. The first half are blue
    #[arg(long, value_name = "N", default_value = "4", value_parser = even_sides)]
    cars: u8,
    /// A built-in car's name, or a car's JSON file. A list with commas is dealt round the seats
    #[arg(long, default_value = "striker")]
    car: Vec<PathBuf>,
    #[command(flatten)]
    car_changes: car::Changes,
    /// Each team's, from 0 to 1; or one for both
    #[arg(long, value_name = "BLUE,ORANGE", default_value = "1", value_delimiter = ',', value_parser = field::skill, allow_negative_numbers = true)]
    skill: Vec<f32>,
    /// How long they play before any overtime: 90, 90s or 5min
    #[arg(long = "time-limit", default_value = "150", value_parser = field::time_limit, allow_negative_numbers = true)]
    time: f64,
}

impl Entries {
    /// Clap's names for all of them.
    pub const OPTIONS: [&str; 8] =
        ["pitch", "surface", "cars", "car", "tyres", "set", "skill", "time"];

    pub fn fixture(&self, seed: u64) -> Result<Fixture> {
        let teams = match self.skill[..] {
            [both] => [both; 2],
            [blue, orange] => [blue, orange],
            _ => bail!("--skill takes one for each team; write it like 1,0.4"),
        };
        let skills = teams.map(|skill| vec![skill; usize::from(self.cars / 2)]).concat();
        let (pitch, car_files) = (lookup::pitch(&self.pitch)?, field::items(&self.car));
        let cars = Cars::load(&car_files, &self.car_changes, self.surface.as_deref())?;
        let setup = json!({
            "version": 1,
            "seed": seed.to_string(),
            "venue": { "pitch": pitch, "surface": self.surface },
            "rules": { "mode": "football", "time_limit_s": self.time },
            "surfaces": cars.surfaces,
            "seats": field::deal((&cars.specs, &["bot".into()], &skills), Some(self.cars), 0),
        });
        let game =
            Match::new(&setup.to_string()).with_context(|| self.pitch.display().to_string())?;

        Ok(Fixture { changes: self.car_changes.on_all(), ..Fixture::new(game)? })
    }
}

fn even_sides(text: &str) -> Result<u8, String> {
    let count = text.trim().parse().ok().filter(|count| [2, 4, 6, 8].contains(count));
    count.ok_or_else(|| "it counts both teams, so give 2, 4, 6 or 8".to_owned())
}
