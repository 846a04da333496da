//! One car, and whoever drives it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::advice::Adviser;
use super::derby::Tally;
use super::frames::Presses;
use super::start::Given;
use super::venue::Venue;
use crate::driver::{Bot, Itinerary, PersonalitySpec, RoadMap, Settings};
use crate::error::Error;
use crate::files::document::unhashed;
use crate::math::Vec2;
use crate::vehicle::damage::SOLID_PARTS;
use crate::vehicle::{CarModel, Controls};
use crate::world::planar::{Debris, Pose, VehicleBody};

const STOPPED_MPS: f32 = 0.5;

/// A car, and who is to drive it. It is checked, and can be fitted without fail.
#[derive(Clone, Debug, Serialize, Deserialize)]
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
    pub fn personality(
        driver: Value,
        venue: &Venue,
    ) -> Result<Option<Arc<PersonalitySpec>>, Error> {
        let is =
            |word: &str| driver.as_str().is_some_and(|name| name.trim().eq_ignore_ascii_case(word));
        if is("person") {
            return Ok(None);
        }
        let spec =
            PersonalitySpec::from_value(match venue.arena.is_some() || venue.pitch.is_some() {
                _ if !is("bot") => driver,
                true => serde_json::json!({ "name": "bot" }),
                false => "racer".into(),
            });
        spec.map(|it| Some(Arc::new(it)))
            .map_err(|error| error.within("driver (person, or a personality)"))
    }
}

/// When a car was wrecked, and the seat to thank.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Wreck {
    pub time_us: u64,
    pub by: Option<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Seat {
    #[serde(serialize_with = "unhashed")]
    pub name: String,
    #[serde(serialize_with = "unhashed")]
    pub entry: Entry,
    #[serde(serialize_with = "unhashed")]
    pub given: Arc<Given>,
    pub body: VehicleBody,
    pub bot: Option<Bot>,
    /// It only watches, so it is no part of the hash.
    #[serde(serialize_with = "unhashed")]
    pub adviser: Option<Box<Adviser>>,
    /// Kept while a person drives, for when a bot does again.
    pub settings: Settings,
    /// Its own path, if it was given one. Otherwise its bot takes the circuit.
    #[serde(skip)]
    pub path: Option<Arc<RoadMap>>,
    /// What that was made from, and the width of car that it was made for.
    #[serde(serialize_with = "unhashed")]
    pub itinerary: Option<(Arc<Itinerary>, f32)>,
    pub is_present: bool,
    /// Off the pitch for a while.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_demolished: bool,
    /// Where it starts: a point, a direction, and how far along the circuit that is.
    pub start: (Vec2, Vec2, f64),
    /// Where it was at the start of the last tick.
    pub before: Pose,
    /// What its driver did in the last tick.
    pub controls: Controls,
    #[serde(skip)]
    pub presses: Presses,
    pub rescues: u32,
    #[serde(serialize_with = "unhashed")]
    pub revision: u32,
    pub wreck: Option<Wreck>,
    pub tally: Tally,
    /// How long until a scrape is told again.
    pub scraped_s: f32,
    pub has_debris: bool,
    /// By part.
    pub debris: [Option<Debris>; SOLID_PARTS],
}

impl Seat {
    pub fn new(
        name: String,
        (entry, given): (Entry, Arc<Given>),
        settings: Settings,
        start: (Vec2, Vec2, f64),
        venue: &Venue,
    ) -> Self {
        let mut body = VehicleBody::new(entry.fitted.clone(), start.0, start.1);
        given.apply(&mut body);
        venue.lower(&mut body, given.position.map_or(venue.start_height_m(), |it| it.height_m));
        Self {
            before: body.pose,
            bot: None,
            adviser: None,
            path: None,
            itinerary: None,
            given,
            is_present: true,
            is_demolished: false,
            controls: Controls::default(),
            presses: Presses::default(),
            rescues: 0,
            revision: 0,
            wreck: body.damage.is_wrecked().then_some(Wreck { time_us: 0, by: None }),
            tally: Tally::default(),
            scraped_s: 0.0,
            has_debris: false,
            debris: [None; SOLID_PARTS],
            name,
            entry,
            body,
            settings,
            start,
        }
    }

    pub fn is_driven_by_hand(&self) -> bool {
        self.is_present && self.bot.is_none()
    }

    /// Whether there is a car to see and to hit.
    pub fn is_there(&self) -> bool {
        self.is_present && !self.is_demolished
    }

    pub fn is_running(&self) -> bool {
        self.is_present && self.wreck.is_none()
    }

    /// A wreck that still rolls may yet cross a line.
    pub fn is_stopped_wreck(&self) -> bool {
        self.wreck.is_some() && self.body.velocity.length() < STOPPED_MPS
    }

    /// Takes the place of an earlier seat, whose dents a host may still show.
    pub fn after(mut self, old: &Self) -> Self {
        self.body.damage.dents.revision = old.body.damage.dents.revision + 1;
        self
    }

    /// Its bot's course, given the circuit's.
    pub fn course<'a>(&'a self, circuit: &'a Option<Arc<RoadMap>>) -> Option<&'a RoadMap> {
        self.path.as_deref().or(circuit.as_deref())
    }
}
