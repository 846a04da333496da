//! The built-in cars, parts and venues. Each is a JSON file in `data/`, embedded.

use serde_json::{Map, Value};

use super::json;
use super::text::excerpt;
use crate::error::Error;

/// A kind of built-in thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shelf {
    /// Whole cars.
    Cars,
    /// Engines and motors.
    Engines,
    /// Gearboxes.
    Gearboxes,
    /// Differentials.
    Differentials,
    /// Sets of tyres.
    Tyres,
    /// Presets of the driving aids.
    Assists,
    /// Kinds of ground, in order of id.
    Surfaces,
    /// Race circuits.
    Circuits,
    /// Ways for a bot to drive.
    Personalities,
    /// Bowls for a derby.
    Arenas,
    /// Kinds of country for a rally stage.
    Themes,
    /// The championship, in order. Each lists its stages.
    Rallies,
    /// Pitches for car football.
    Pitches,
    /// Courses in three dimensions, for time attack.
    Courses,
}

macro_rules! files {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../data/", $folder, "/", $name, ".json")))),*]
    };
}

impl Shelf {
    /// Every shelf.
    pub const ALL: &[Self] = &[
        Self::Cars,
        Self::Engines,
        Self::Gearboxes,
        Self::Differentials,
        Self::Tyres,
        Self::Assists,
        Self::Surfaces,
        Self::Circuits,
        Self::Personalities,
        Self::Arenas,
        Self::Themes,
        Self::Rallies,
        Self::Pitches,
        Self::Courses,
    ];

    /// What the shelf holds, as a plural in lower case.
    pub fn label(self) -> &'static str {
        match self {
            Self::Cars => "cars",
            Self::Engines => "engines",
            Self::Gearboxes => "gearboxes",
            Self::Differentials => "differentials",
            Self::Tyres => "tyres",
            Self::Assists => "assists",
            Self::Surfaces => "surfaces",
            Self::Circuits => "circuits",
            Self::Personalities => "personalities",
            Self::Arenas => "arenas",
            Self::Themes => "themes",
            Self::Rallies => "rallies",
            Self::Pitches => "pitches",
            Self::Courses => "courses",
        }
    }

    const fn files(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Cars => {
                files!("cars": "hatchback" "coupe" "muscle" "rally" "drift" "pickup" "van"
                "suv" "buggy" "kart" "boxtruck" "electric" "brawler" "hauler" "terrier" "wagon" "scarab"
                "striker" "winger" "sweeper" "keeper" "motorbike" "trike" "tank" "semi" "semi_trailer"
                "caravan" "rc_car")
            }
            Self::Engines => files!("engines": "i4" "turbo4" "v6" "v8" "v12" "diesel" "rotary"
                "electric" "kart" "sprint"),
            Self::Gearboxes => {
                files!("gearboxes": "manual5" "manual6" "sequential" "auto" "direct" "cvt")
            }
            Self::Differentials => files!("differentials": "open" "lsd" "locked"),
            Self::Tyres => {
                files!("tyres": "road" "sport" "slick" "drift" "offroad" "snow" "studded"
                "steel" "derby" "arena" "track")
            }
            Self::Assists => {
                files!("assists": "simulation" "road" "sport" "arcade" "kart_racer" "street" "stunt" "open_world")
            }
            Self::Surfaces => files!("surfaces": "tarmac" "old_tarmac" "dirty_tarmac" "wet_tarmac"
                "concrete" "cobbles" "kerb" "astroturf" "grass" "dirt" "gravel" "gravel_trap" "sand"
                "mud" "snow" "ice" "water"),
            Self::Personalities => {
                files!("personalities": "racer" "aggressive" "commuter" "drifter" "tourist" "chaser")
            }
            Self::Arenas => files!("arenas": "bowl" "quarry" "rampyard"),
            Self::Pitches => files!("pitches": "stadium" "cage" "colosseum"),
            Self::Courses => files!("courses": "stunt" "velodrome" "skyway"),
            Self::Themes => files!("themes": "forest" "mountain" "desert" "moor" "winter" "pass"),
            Self::Rallies => {
                files!("rallies": "pinewood" "corniche" "dunes" "highland" "midwinter" "glacier")
            }
            Self::Circuits => {
                files!("circuits": "test_loop" "figure_eight" "oval" "parkland" "ridgeway")
            }
        }
    }

    /// The key that fits one of these to a car, as in `{"engine": "v8"}`. Venues are not fitted.
    #[doc(hidden)]
    pub fn key(self) -> Option<&'static str> {
        match self {
            Self::Cars => Some("base"),
            Self::Engines => Some("engine"),
            Self::Gearboxes => Some("gearbox"),
            Self::Differentials | Self::Tyres | Self::Assists => Some(self.label()),
            _ => None,
        }
    }

    /// Whether its entries go into a car's file: whole cars, their parts, and surfaces.
    #[doc(hidden)]
    pub fn is_for_cars(self) -> bool {
        self.key().is_some() || self == Self::Surfaces
    }

    /// An entry by its name, or an object laid over the entry that its `base` names.
    pub(crate) fn resolve(self, mut given: Value) -> Result<Value, Error> {
        let (base, changes) = match given {
            Value::String(name) => (Some(Value::String(name)), Value::Object(Map::new())),
            _ => (given.as_object_mut().and_then(|fields| fields.shift_remove("base")), given),
        };
        let mut whole = match base {
            Some(Value::String(name)) => {
                self.resolve(Value::Object(json::object(self.find(&name)?)?))?
            }
            Some(_) => return Err(Error::data("base must be a name, in quotes")),
            None => Value::Null,
        };
        json::overlay(&mut whole, changes);
        json::tidy(&mut whole);
        Ok(whole)
    }

    /// A line about one entry.
    ///
    /// # Errors
    /// As for [`Shelf::find`].
    pub fn description(self, name: &str) -> Result<String, Error> {
        let entry = json::object(self.find(name)?)?;
        Ok(entry.get("description").and_then(|it| it.as_str()).unwrap_or_default().to_owned())
    }

    /// The names on this shelf.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.files().iter().map(|&(name, _)| name)
    }

    /// The JSON text of one entry. Letter case does not matter.
    ///
    /// # Errors
    /// If there is no such entry. The message lists those that there are.
    pub fn find(self, name: &str) -> Result<&'static str, Error> {
        let entry = self.files().iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        entry.map(|&(_, json)| json).ok_or_else(|| {
            let known = self.names().collect::<Vec<_>>().join(", ");
            let (name, label) = (excerpt(name), self.label());
            Error::data(format!("\"{name}\" is not among the built-in {label}: {known}"))
        })
    }
}
