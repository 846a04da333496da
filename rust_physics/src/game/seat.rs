//! Whoever drives one car.

use std::path::Path;
use std::sync::Arc;

use garde::Validate;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::frames::Presses;
use super::{Adviser, MAX_SEATS, StartCondition};
use crate::driver::{Bot, Itinerary, KnownRoad, PersonalitySpec, Roads, Settings, Tuning};
use crate::error::Error;
use crate::files::document::ensure;
use crate::files::json;
use crate::files::text::excerpt;
use crate::ground::Ground;

use crate::vehicle::CarModel;
use crate::venue::{Site, Venue};
use crate::world::{GridSlot, Vehicle, VehicleBody, World};

/// A car, and who is to drive it. It is checked, and can be fitted without fail.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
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
        let fitted = match personality.as_ref().and_then(|it| it.car_changes(&own.spec)) {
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
            PersonalitySpec::from_value(match matches!(venue, Venue::Arena(_) | Venue::Pitch(_)) {
                _ if !is("bot") => driver,
                true => serde_json::json!({ "name": "bot" }),
                false => "racer".into(),
            });
        spec.map(|it| Some(Arc::new(it)))
            .map_err(|error| error.within("driver (person, or a personality)"))
    }
}

#[derive(Debug, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub(super) struct SeatSpec {
    #[garde(length(chars, max = 200))]
    pub name: Option<String>,
    pub advice: bool,
    /// `person`, or a personality.
    pub driver: Value,
    #[garde(range(min = 1, max = MAX_SEATS))]
    pub count: usize,
    #[serde(skip)]
    pub condition: StartCondition,
    #[serde(skip)]
    pub settings: Settings,
}

impl Default for SeatSpec {
    fn default() -> Self {
        let (driver, settings) = ("person".into(), Settings::default());
        Self {
            name: None,
            advice: false,
            driver,
            count: 1,
            condition: StartCondition::default(),
            settings,
        }
    }
}

impl SeatSpec {
    const FIELDS: [&str; 5] = ["name", "car", "advice", "driver", "count"];

    /// With the car and the driver that it names.
    pub fn read(
        mut fields: Map<String, Value>,
        site: &Site,
        folder: Option<&Path>,
    ) -> Result<(Self, Entry), Error> {
        let (condition, tuning) = (StartCondition::take(&mut fields)?, Tuning::take(&mut fields)?);
        if let Some((key, _)) =
            fields.iter().find(|(key, it)| !it.is_null() && !Self::FIELDS.contains(&key.as_str()))
        {
            let (key, known) = (
                excerpt(key),
                [&Self::FIELDS[..], &StartCondition::FIELDS, &Tuning::FIELDS].concat().join("`, `"),
            );
            return Err(Error::data(format!("unknown field `{key}`, expected one of `{known}`")));
        }
        // A car's `null`s remove its fields, so it is kept from the tidying.
        let car = fields
            .shift_remove("car")
            .filter(|it| !it.is_null())
            .unwrap_or_else(|| site.venue.usual_car());
        let mut spec = Self { condition, ..json::tidied(fields.into())? };
        tuning.apply(&mut spec.settings);
        if let Some(position) = spec.condition.position {
            ensure(
                spec.count == 1,
                "count puts several cars at one position; give each its own seat",
            )?;
            site.venue.check_inside(position.map)?;
        }
        let car = CarModel::from_value(&car, folder)
            .and_then(|car| site.admit(car))
            .map_err(|error| error.within("car"))?;
        let entry = Entry::new(car, Entry::personality(spec.driver.clone(), &site.venue)?)?;
        Ok((spec, entry))
    }
}

/// What is skipped is no part of a match's hash.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Seat {
    #[serde(skip)]
    pub name: String,
    #[serde(skip)]
    pub entry: Entry,
    #[serde(skip)]
    pub condition: Arc<StartCondition>,
    pub bot: Option<Bot>,
    /// It only watches.
    #[serde(skip)]
    pub adviser: Option<Box<Adviser>>,
    /// Kept while a person drives, for when a bot does again.
    pub settings: Settings,
    /// Its own path, if it was given one. Otherwise its bot takes the venue's road.
    #[serde(skip)]
    pub path: Option<OwnPath>,
    #[serde(skip)]
    pub presses: Presses,
    pub rescues: u32,
    /// It goes up whenever a host must look at the seat's description again.
    #[serde(skip)]
    pub revision: u32,
    /// In a hosted match, the host's car as it last was.
    #[serde(skip)]
    pub hosted: Option<Arc<CarModel>>,
}

#[derive(Clone, Debug)]
pub(crate) struct OwnPath {
    pub road: KnownRoad,
    /// What that was made from.
    pub itinerary: Arc<Itinerary>,
}

impl OwnPath {
    pub fn new(itinerary: Itinerary, width_m: f32, world: &World) -> Result<Self, Error> {
        let map = itinerary.map(width_m, Some(&world.ground))?;
        Ok(Self { road: KnownRoad::new(map, &world.scenery), itinerary: Arc::new(itinerary) })
    }
}

impl Seat {
    /// With nobody in it yet.
    pub fn new(name: String, entry: Entry, condition: StartCondition, settings: Settings) -> Self {
        Self {
            name,
            entry,
            condition: Arc::new(condition),
            settings,
            bot: None,
            adviser: None,
            path: None,
            presses: Presses::default(),
            rescues: 0,
            revision: 0,
            hosted: None,
        }
    }

    /// Its car as it starts.
    pub fn new_vehicle(&self, start: GridSlot, ground: &Ground) -> Vehicle {
        let mut body = VehicleBody::new(self.entry.fitted.clone(), start.point, start.nose);
        self.condition.apply(&mut body);
        body.lower_onto(ground, start.height_m);
        Vehicle::new(body, start)
    }

    /// What its bot drives on, given what those with no path of their own do.
    pub fn roads<'a>(&'a self, usual: Roads<'a>) -> Roads<'a> {
        self.path.as_ref().map_or(usual, |it| Roads::One(&it.road.map))
    }
}
