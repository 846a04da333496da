//! A match that is ready to race, and what is known of it beforehand.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use gripline::contract::{driver_output, record_kind};
use gripline::math::Vec2;
use gripline::{Circuit, CircuitSpec, Match, Standing, text};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::output::one_line;

pub struct Race {
    pub game: Match,
    pub circuit: Circuit,
    pub laps: u32,
    pub seed: String,
    /// By seat.
    pub skills: Vec<f32>,
    /// The point of the circuit's own map that is the match's origin.
    pub origin: Vec2,
    /// The circuit's name in a heading.
    pub title: String,
    /// What was done to every car, in words.
    pub changes: Option<String>,
    /// The files that it may have been read from.
    pub inputs: Vec<PathBuf>,
}

/// A part of [`Match::describe`].
#[derive(Deserialize)]
struct Description {
    laps: Option<u32>,
    seed: String,
    origin: [f64; 2],
}

impl Race {
    pub fn new(mut game: Match, inputs: Vec<PathBuf>) -> Result<Self> {
        let Description { laps, seed, origin: [x, y] } = serde_json::from_str(&game.describe())?;
        let (Some(circuit), Some(laps)) = (game.circuit().cloned(), laps) else {
            bail!("this match has no end; give it a circuit as its venue, and the rules of a race");
        };
        let drivers = game.records(record_kind::DRIVERS)?;
        let skills =
            drivers.chunks(driver_output::STRIDE).map(|it| it[driver_output::SKILL]).collect();
        let (title, origin) = (one_line(circuit.name()), Vec2::new(x, y));
        Ok(Self { game, circuit, laps, seed, skills, origin, title, changes: None, inputs })
    }

    pub fn load(path: &Path, seed: Option<u64>) -> Result<Self> {
        let (setup, place) = (text::read(path, CircuitSpec::MAX_FILE_BYTES)?, path.display());
        let folder = path.parent().unwrap_or(path);
        let start = || {
            let mut game = Match::with_files(&setup, folder)?;
            if let Some(seed) = seed {
                game.command(
                    &json!({ "command": "rematch", "seed": seed.to_string() }).to_string(),
                )?;
            }
            let fields = serde_json::from_str(&setup).unwrap_or_default();
            let named = strings(&fields).into_iter().map(|name| folder.join(name));
            Self::new(game, named.chain([path.to_owned()]).collect())
        };
        start().map_err(|error| error.context(place.to_string()))
    }

    pub fn lap_m(&self) -> f64 {
        self.circuit.centre().length_m()
    }

    pub fn length_m(&self) -> f64 {
        f64::from(self.laps) * self.lap_m()
    }
}

/// By seat.
pub fn standings(game: &Match) -> impl Iterator<Item = Standing> {
    (0..game.seat_count()).map(|seat| game.standing(seat))
}

/// Every text in a set-up, since any may name a file.
fn strings(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(strings).collect(),
        Value::Object(fields) => fields.values().flat_map(strings).collect(),
        _ => Vec::new(),
    }
}
