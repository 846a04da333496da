//! A match that is ready to race, and what is known of it beforehand.

use anyhow::{Result, bail};
use gripline::Match;
use gripline::math::Vec2;
use gripline::route::Road;
use serde::Deserialize;

use crate::course::Course;
use crate::game::skills;
use crate::output::one_line;

pub struct Race {
    pub game: Match,
    pub road: Road,
    pub course: Option<Course>,
    pub lap_m: f64,
    /// Where each sector but the last ends.
    pub sectors_m: Vec<f64>,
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
    course: Option<Course>,
}

impl Race {
    pub fn new(mut game: Match) -> Result<Self> {
        let Description { laps, seed, origin: [x, y], course } =
            serde_json::from_str(&game.describe())?;
        if game.arena().is_some() {
            bail!("this match is in an arena; run it with `gripline derby`");
        }
        if game.stage().is_some() && game.mode() != "race" {
            bail!("this match is on a stage; give that stage to `gripline rally`");
        }
        if game.pitch().is_some() {
            bail!("this match is on a pitch; run it with `gripline football`");
        }
        let (Some(road), Some(laps)) = (game.road().cloned(), laps) else {
            bail!(
                "this match has no end; give it a circuit or a course as its venue, and the rules of a race"
            );
        };
        let skills = skills(&mut game)?;
        let (name, lap_m, sectors_m) = match (game.circuit(), game.stage(), &course) {
            (Some(it), ..) => (it.name(), it.centre().length_m(), it.sectors_m()),
            (_, Some(it), _) => (&*it.spec().name, it.length_m(), it.splits_m()),
            (.., it) => it
                .as_ref()
                .map_or(("", 0.0, &[][..]), |it| (&it.name, it.length_m, &it.checkpoints_m)),
        };
        let (title, sectors_m, origin) = (one_line(name), sectors_m.to_vec(), Vec2::new(x, y));
        Ok(Self {
            game,
            road,
            course,
            lap_m,
            sectors_m,
            laps,
            seed,
            skills,
            origin,
            title,
            changes: None,
        })
    }

    pub fn length_m(&self) -> f64 {
        f64::from(self.laps) * self.lap_m
    }
}
