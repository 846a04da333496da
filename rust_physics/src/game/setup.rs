//! A match as its JSON gives it.

use garde::Validate;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::MAX_SEATS;
use super::mode::Mode;
use super::start::Given;
use crate::driver::{Settings, Tuning};
use crate::error::Error;
use crate::files::catalogue::Shelf;
use crate::files::document::ensure;
use crate::files::json::{self, Seed};
use crate::math::Vec2;

pub(super) const VERSION: u32 = 1;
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
    pub rules: Option<Value>,
    #[garde(length(max = MAX_SEATS))]
    #[serde(default)]
    pub seats: Vec<Map<String, Value>>,
    /// These two are laid over every car's.
    conditions: Option<Value>,
    surfaces: Option<Value>,
}

/// One kind of venue, or with none an endless plain.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct VenueSpec {
    pub circuit: Option<Value>,
    pub arena: Option<Value>,
    pub stage: Option<Value>,
    pub rally: Option<Value>,
    pub pitch: Option<Value>,
    pub course: Option<Value>,
    /// The plain's, the circuit's road's or the arena's floor's.
    pub surface: Option<String>,
}

impl VenueSpec {
    /// The field that a built-in venue's name belongs in. Anything else is taken for a circuit.
    fn kind_named(name: &str) -> &'static str {
        let is_on = |shelf: Shelf, name: &str| shelf.find(name).is_ok();
        match name.rsplit_once('-') {
            Some((rally, _)) if is_on(Shelf::Rallies, rally) && !name.contains('.') => "stage",
            _ if is_on(Shelf::Rallies, name) => "rally",
            _ if is_on(Shelf::Arenas, name) => "arena",
            _ if is_on(Shelf::Pitches, name) => "pitch",
            _ if is_on(Shelf::Courses, name)
                || [".glb", ".gltf"].iter().any(|it| name.to_ascii_lowercase().ends_with(it)) =>
            {
                "course"
            }
            _ => "circuit",
        }
    }

    /// Each kind that is given, and the mode that is played there.
    pub fn kinds(&self) -> impl Iterator<Item = (&'static str, Mode)> {
        let all = [
            (&self.circuit, ("circuit", Mode::Race)),
            (&self.arena, ("arena", Mode::Derby)),
            (&self.stage, ("stage", Mode::Rally)),
            (&self.rally, ("rally", Mode::Rally)),
            (&self.pitch, ("pitch", Mode::Football)),
            (&self.course, ("course", Mode::Attack)),
        ];
        all.into_iter().filter_map(|(given, kind)| given.is_some().then_some(kind))
    }
}

impl MatchSpec {
    pub fn from_fields(mut fields: Map<String, Value>) -> Result<Self, Error> {
        fields.shift_remove("$schema");
        json::require_version(&fields, VERSION)?;
        if let Some(name) = fields.get_mut("venue").filter(|venue| venue.is_string()) {
            let kind = VenueSpec::kind_named(name.as_str().unwrap_or_default());
            *name = serde_json::json!({ kind: name.take() });
        }
        let count = fields.get("seats").and_then(Value::as_array).map_or(0, Vec::len);
        ensure(
            count <= MAX_SEATS,
            &format!("seats has {count} entries; it must have at most {MAX_SEATS}"),
        )?;
        // A car's `null`s remove its fields, so they must outlast the tidying.
        let listed = fields.get_mut("seats").and_then(Value::as_array_mut);
        let objects = listed.into_iter().flatten().filter_map(Value::as_object_mut);
        let seats = objects.map(std::mem::take).collect();
        let mut spec: Self = json::tidied(fields.into())?;
        spec.seats = seats;
        let kinds: Vec<_> = spec.venue.kinds().collect();
        match (&kinds[..], spec.asked_mode()?) {
            ([(first, _), (second, _), ..], _) => {
                return Err(Error::data(format!(
                    "venue has both `{first}` and `{second}`; give one"
                )));
            }
            ([], Some(Mode::Derby)) => spec.venue.arena = Some("bowl".into()),
            ([], Some(Mode::Football)) => spec.venue.pitch = Some("stadium".into()),
            ([], Some(Mode::Attack)) => spec.venue.course = Some("stunt".into()),
            ([], Some(Mode::Rally)) => spec.venue.stage = Some("pinewood-1".into()),
            _ => {}
        }
        Ok(spec)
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
    #[garde(length(chars, max = 200))]
    pub name: Option<String>,
    /// Null for the venue's usual car.
    pub car: Value,
    pub advice: bool,
    /// `person`, or a personality.
    pub driver: Value,
    #[garde(range(min = 1, max = MAX_SEATS))]
    pub count: usize,
    #[serde(skip)]
    pub given: Given,
    #[serde(skip)]
    pub settings: Settings,
}

impl Default for SeatSpec {
    fn default() -> Self {
        let (car, driver, settings) = (Value::Null, "person".into(), Settings::default());
        Self { name: None, car, advice: false, driver, count: 1, given: Given::default(), settings }
    }
}

impl SeatSpec {
    pub fn read(mut fields: Map<String, Value>) -> Result<Self, Error> {
        let given = Given::take(&mut fields)?;
        let (tuning, car) =
            (Tuning::take(&mut fields)?, fields.get("car").filter(|it| !it.is_null()).cloned());
        let mut spec: Self =
            json::tidied(fields.into()).map_err(|error| match error.to_string() {
                message if message.contains("unknown field") => Error::data(format!(
                    "{message}, `{}`",
                    [Given::FIELDS, Tuning::FIELDS].concat().join("`, `")
                )),
                _ => error,
            })?;
        (spec.car, spec.given) = (car.unwrap_or(spec.car), given);
        tuning.apply(&mut spec.settings);
        Ok(spec)
    }
}

/// `[x, y]` on the map, or `[x, y, z]` in the world.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "Vec<f64>", into = "Vec<f64>")]
pub(super) struct Point {
    pub map: Vec2,
    pub height_m: Option<f64>,
}

impl From<Point> for Vec<f64> {
    fn from(Point { map, height_m }: Point) -> Self {
        height_m.map_or(vec![map.x, map.y], |height_m| vec![map.x, height_m, -map.y])
    }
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
