//! A match that is ready to race, and what is known of it beforehand.

use anyhow::{Result, bail};
use gripline::math::Vec2;
use gripline::{Circuit, Match};
use serde::Deserialize;

use crate::game::skills;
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
}

/// A part of [`Match::describe`].
#[derive(Deserialize)]
struct Description {
    laps: Option<u32>,
    seed: String,
    origin: [f64; 2],
}

impl Race {
    pub fn new(mut game: Match) -> Result<Self> {
        let Description { laps, seed, origin: [x, y] } = serde_json::from_str(&game.describe())?;
        if game.arena().is_some() {
            bail!("this match is in an arena; run it with `gripline derby`");
        }
        if game.stage().is_some() {
            bail!("this match is on a stage; give that stage to `gripline rally`");
        }
        if game.pitch().is_some() {
            bail!("this match is on a pitch; run it with `gripline football`");
        }
        let (Some(circuit), Some(laps)) = (game.circuit().cloned(), laps) else {
            bail!("this match has no end; give it a circuit as its venue, and the rules of a race");
        };
        let skills = skills(&mut game)?;
        let (title, origin) = (one_line(circuit.name()), Vec2::new(x, y));
        Ok(Self { game, circuit, laps, seed, skills, origin, title, changes: None })
    }

    pub fn lap_m(&self) -> f64 {
        self.circuit.centre().length_m()
    }

    pub fn length_m(&self) -> f64 {
        f64::from(self.laps) * self.lap_m()
    }
}
