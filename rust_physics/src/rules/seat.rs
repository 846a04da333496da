//! One car, and whoever drives it.

use std::sync::Arc;

use serde_json::Value;

use super::frames::Presses;
use crate::car::{CarModel, Controls};
use crate::driver::{Bot, Course, PersonalitySpec, Settings};
use crate::error::Error;
use crate::math::Vec2;
use crate::world::planar::{PlanarCar, Pose};

/// A car, and who is to drive it. It is checked, and can be fitted without fail.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// The car as it was given.
    pub own: Arc<CarModel>,
    /// The same with its bot's assists.
    pub fitted: Arc<CarModel>,
    pub personality: Option<Arc<PersonalitySpec>>,
}

impl Entry {
    pub fn new(
        own: Arc<CarModel>,
        personality: Option<Arc<PersonalitySpec>>,
    ) -> Result<Self, Error> {
        let fitted = match personality.as_ref().and_then(|it| it.car_changes()) {
            Some(changes) => Arc::new(CarModel::changed(&own.spec, &changes)?),
            None => own.clone(),
        };
        Ok(Self { own, fitted, personality })
    }

    pub fn driver_name(&self) -> &str {
        self.personality.as_ref().map_or("person", |it| &it.name)
    }

    /// `person` is no personality.
    pub fn personality(driver: Value) -> Result<Option<Arc<PersonalitySpec>>, Error> {
        let is =
            |word: &str| driver.as_str().is_some_and(|name| name.trim().eq_ignore_ascii_case(word));
        if is("person") {
            return Ok(None);
        }
        let spec = PersonalitySpec::from_value(if is("bot") { "racer".into() } else { driver });
        spec.map(|it| Some(Arc::new(it)))
            .map_err(|error| error.within("driver (person, or a personality)"))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Seat {
    pub name: String,
    pub entry: Entry,
    pub body: PlanarCar,
    pub bot: Option<Bot>,
    /// Kept while a person drives, for when a bot does again.
    pub settings: Settings,
    /// Its own path, if it was given one. Otherwise its bot takes the circuit.
    pub path: Option<Arc<Course>>,
    pub is_present: bool,
    /// Where it starts: a point, a direction, and how far along the circuit that is.
    pub start: (Vec2, Vec2, f64),
    /// Where it was at the start of the last tick.
    pub before: Pose,
    /// What its driver did in the last tick.
    pub controls: Controls,
    pub presses: Presses,
    pub rescues: u32,
    pub revision: u32,
}

impl Seat {
    pub fn new(name: String, entry: Entry, settings: Settings, start: (Vec2, Vec2, f64)) -> Self {
        let body = PlanarCar::new(entry.fitted.clone(), start.0, start.1);
        Self {
            before: body.pose,
            bot: None,
            path: None,
            is_present: true,
            controls: Controls::default(),
            presses: Presses::default(),
            rescues: 0,
            revision: 0,
            name,
            entry,
            body,
            settings,
            start,
        }
    }

    /// Its bot's course, given the circuit's.
    pub fn course<'a>(&'a self, circuit: &'a Option<Arc<Course>>) -> Option<&'a Course> {
        self.path.as_deref().or(circuit.as_deref())
    }
}
