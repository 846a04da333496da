//! A match as its JSON gives it.

use garde::Validate;
use serde::Deserialize;
use serde_json::{Map, Value};

use super::MAX_SEATS;
use crate::driver::{Settings, Tuning};
use crate::error::Error;
use crate::json::{self, Seed};
use crate::math::Vec2;

const VERSION: u32 = 1;
/// Everything in a match lies within this distance of its origin, on each axis.
pub(super) const MAX_COORDINATE_M: f64 = 100_000.0;

#[derive(Debug, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub(super) struct MatchSpec {
    #[garde(range(min = VERSION, max = VERSION))]
    #[serde(rename = "version")]
    _version: u32,
    #[serde(default)]
    pub seed: Seed,
    #[serde(default)]
    pub venue: VenueSpec,
    /// A mode's name, or an object with a `mode`.
    rules: Option<Value>,
    #[garde(length(max = MAX_SEATS))]
    #[serde(default)]
    pub seats: Vec<Map<String, Value>>,
    /// These two are laid over every car's.
    conditions: Option<Value>,
    surfaces: Option<Value>,
}

/// A circuit, or with none an endless plain.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct VenueSpec {
    pub circuit: Option<Value>,
    /// The plain's, or the circuit's road's.
    pub surface: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Mode {
    Race,
    None,
}

#[derive(Clone, Copy, Debug, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
struct RulesSpec {
    mode: Option<Mode>,
    #[garde(range(min = 1, max = 9999))]
    laps: u32,
    #[garde(range(min = 0.0, max = 600.0))]
    countdown_s: Option<f64>,
    #[garde(range(min = 0.0, max = 1e6))]
    finish_within_s: f64,
    slipstream: bool,
}

impl Default for RulesSpec {
    fn default() -> Self {
        Self { mode: None, laps: 3, countdown_s: None, finish_within_s: 30.0, slipstream: true }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    /// `None` is no race.
    pub laps: Option<u32>,
    pub countdown_ticks: u64,
    pub finish_within_us: u64,
    pub slipstream: bool,
}

impl MatchSpec {
    pub fn read(text: &str) -> Result<Self, Error> {
        let mut fields = json::object(text)?;
        fields.shift_remove("$schema");
        json::require_version(&fields, VERSION)?;
        if let Some(name) = fields.get_mut("venue").filter(|venue| venue.is_string()) {
            *name = serde_json::json!({ "circuit": name.take() });
        }
        // A car's `null`s remove its fields, so they must outlast the tidying.
        let seats = fields.get("seats").cloned();
        let mut spec: Self = json::tidied(fields.into())?;
        spec.seats =
            seats.and_then(|seats| serde_json::from_value(seats).ok()).unwrap_or(spec.seats);
        Ok(spec)
    }

    pub fn rules(&self) -> Result<Rules, Error> {
        let given = match self.rules.clone() {
            Some(Value::String(mode)) => serde_json::json!({ "mode": mode.to_ascii_lowercase() }),
            given => given.unwrap_or_else(|| Map::new().into()),
        };
        let spec: RulesSpec = json::typed(&given).map_err(|error| error.within("rules"))?;
        let has_circuit = self.venue.circuit.is_some();
        let is_race = spec.mode.map_or(has_circuit, |mode| mode == Mode::Race);
        if is_race && !has_circuit {
            return Err(Error::data("rules: a race needs a venue with a circuit"));
        } else if is_race && self.seats.is_empty() {
            return Err(Error::data("seats is empty; a race needs a car"));
        }
        let countdown_s = spec.countdown_s.unwrap_or(if is_race { 3.0 } else { 0.0 });
        Ok(Rules {
            laps: is_race.then_some(spec.laps),
            countdown_ticks: (countdown_s * f64::from(crate::world::planar::TICK_HZ) + 0.5) as u64,
            finish_within_us: (spec.finish_within_s * 1e6 + 0.5) as u64,
            slipstream: spec.slipstream,
        })
    }

    /// What the match changes on every car.
    pub fn weather(&self) -> Map<String, Value> {
        let given = [("conditions", &self.conditions), ("surfaces", &self.surfaces)];
        given
            .into_iter()
            .filter_map(|(key, value)| Some((key.to_owned(), value.clone()?)))
            .collect()
    }
}

#[derive(Debug, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub(super) struct SeatSpec {
    #[garde(length(max = 200))]
    pub name: Option<String>,
    pub car: Value,
    /// `person`, or a personality.
    pub driver: Value,
    #[garde(range(min = 1, max = MAX_SEATS))]
    pub count: usize,
    pub position: Option<Point>,
    #[garde(range(min = -1000.0, max = 1000.0))]
    pub heading_rad: Option<f64>,
    #[serde(skip)]
    pub settings: Settings,
}

impl Default for SeatSpec {
    fn default() -> Self {
        let (car, driver, settings) = ("coupe".into(), "person".into(), Settings::default());
        Self { name: None, car, driver, count: 1, position: None, heading_rad: None, settings }
    }
}

impl SeatSpec {
    pub fn read(mut fields: Map<String, Value>) -> Result<Self, Error> {
        let (tuning, car) =
            (Tuning::take(&mut fields)?, fields.get("car").filter(|it| !it.is_null()).cloned());
        let mut spec: Self =
            json::tidied(fields.into()).map_err(|error| match error.to_string() {
                message if message.contains("unknown field") => {
                    Error::data(format!("{message}, `{}`", Tuning::FIELDS.join("`, `")))
                }
                _ => error,
            })?;
        spec.car = car.unwrap_or(spec.car);
        tuning.apply(&mut spec.settings);
        Ok(spec)
    }
}

/// `[x, y]` on the map, or `[x, y, z]` in the world.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "Vec<f64>")]
pub(super) struct Point {
    pub map: Vec2,
    pub height_m: Option<f64>,
}

impl TryFrom<Vec<f64>> for Point {
    type Error = String;

    fn try_from(parts: Vec<f64>) -> Result<Self, String> {
        match parts[..] {
            _ if parts.iter().any(|part| part.abs() > MAX_COORDINATE_M) => {
                Err(format!("each number must be within {MAX_COORDINATE_M} of 0"))
            }
            [x, y] => Ok(Self { map: Vec2::new(x, y), height_m: None }),
            [x, y, z] => Ok(Self { map: Vec2::new(x, -z), height_m: Some(y) }),
            _ => Err("give [x, y] on the map, or [x, y, z] in the world".into()),
        }
    }
}
