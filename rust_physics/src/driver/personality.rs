//! How a bot likes to drive.

use garde::Validate;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::Error;
use crate::files::catalogue::Shelf;
use crate::files::json;

const VERSION: u32 = 1;

/// A way of driving, as data. A field that is left out is the racer's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct PersonalitySpec {
    /// The version of the format.
    #[garde(range(min = VERSION, max = VERSION))]
    pub version: u32,
    /// A short name.
    #[garde(length(chars, max = 200))]
    pub name: String,
    /// A line about it.
    #[garde(length(chars, max = 2000))]
    pub description: String,
    /// It goes no faster than this.
    #[garde(range(min = 1.0, max = 300.0))]
    pub cruise_mps: f32,
    /// The share of the car's cornering that it uses.
    #[garde(range(min = 0.05, max = 1.2))]
    pub cornering: f32,
    /// The share of the car's braking that it plans on.
    #[garde(range(min = 0.05, max = 1.2))]
    pub braking: f32,
    /// The most throttle that it gives.
    #[garde(range(min = 0.2, max = 1.0))]
    pub throttle: f32,
    /// From keeping to its lane (0) to taking the racing line (1).
    #[garde(range(min = 0.0, max = 1.0))]
    pub racing_line: f32,
    /// Its lane, from the road's right edge (-1) to its left edge (1).
    #[garde(range(min = -1.0, max = 1.0))]
    pub lane: f32,
    /// From its nose to the tail of the car ahead.
    #[garde(range(min = 0.1, max = 10.0))]
    pub gap_s: f32,
    /// It pulls out to pass a car that holds it up by this much, and any that has stopped.
    #[garde(range(min = 0.0, max = 300.0))]
    pub passing_mps: f32,
    /// The room that it leaves beside another car. Negative leans on it.
    #[garde(range(min = -0.5, max = 5.0))]
    pub clearance_m: f32,
    /// The slip angle that it holds through corners, in a car that can. 0 is none.
    #[garde(range(min = 0.0, max = 0.8))]
    pub drift_rad: f32,
    /// How far it strays to each side of its lane.
    #[garde(range(min = 0.0, max = 10.0))]
    pub wander_m: f32,
    /// How often it stops to look at the view.
    #[garde(range(min = 0.0, max = 20.0))]
    pub stops_per_km: f32,
    /// The chance that it misses each sharp turn, and has to come back.
    #[garde(range(min = 0.0, max = 1.0))]
    pub missed_turns: f32,
    /// On a path of its own, whether it gives way to what crosses that, and waits before it goes round anything. On streets every bot does.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub gives_way: bool,
    /// A preset of assists that its car takes while it drives. If absent, the car keeps its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assists: Option<String>,
}

impl Default for PersonalitySpec {
    fn default() -> Self {
        Self {
            version: VERSION,
            name: String::new(),
            description: String::new(),
            cruise_mps: 300.0,
            cornering: 1.0,
            braking: 0.92,
            throttle: 1.0,
            racing_line: 1.0,
            lane: 0.0,
            gap_s: 0.5,
            passing_mps: 1.5,
            clearance_m: 0.7,
            drift_rad: 0.0,
            wander_m: 0.0,
            stops_per_km: 0.0,
            missed_turns: 0.0,
            gives_way: false,
            assists: None,
        }
    }
}

impl PersonalitySpec {
    /// A built-in personality by name, or one from JSON text, which may name a built-in as its `base`.
    ///
    /// # Errors
    /// If the name is unknown or a field is not valid. The message names it.
    pub fn new(name_or_json: &str) -> Result<Self, Error> {
        let text = crate::files::text::accept(name_or_json)?.trim();
        Self::from_value(if text.starts_with('{') {
            json::object(text)?.into()
        } else {
            text.into()
        })
    }

    pub(crate) fn from_value(given: Value) -> Result<Self, Error> {
        let spec: Self = json::typed(&Shelf::Personalities.resolve(given)?)?;
        if let Some(name) = &spec.assists {
            Shelf::Assists.find(name).map_err(|error| error.within("assists"))?;
        }
        Ok(spec)
    }

    /// What it changes on a car that it drives, as JSON. Body assists are the game's own feel, so a car with those is left alone.
    pub(crate) fn car_changes(&self, car: &crate::vehicle::specs::CarSpec) -> Option<String> {
        let name = self.assists.as_ref().filter(|_| car.assists.body.is_none())?;
        Some(serde_json::json!({ "assists": name }).to_string())
    }
}
