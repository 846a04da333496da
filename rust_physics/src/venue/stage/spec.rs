//! A stage's definition, its theme, and a rally of several.

use std::collections::BTreeMap;
use std::path::Path;

use garde::Validate;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::error::Error;
use crate::files::catalogue::Shelf;
use crate::files::document::as_text;
use crate::files::json;
use crate::files::text::{self, excerpt};

const VERSION: u32 = 1;

/// A kind of country. A chance is for each place that could take such a thing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct ThemeSpec {
    /// A short name.
    #[garde(length(chars, max = 200))]
    pub name: String,
    /// A line about it.
    #[garde(length(chars, max = 2000))]
    pub description: String,
    /// The road's surfaces, and how common each is.
    #[garde(length(max = 16))]
    pub road: BTreeMap<String, f32>,
    /// The surface off the road.
    pub verge: String,
    /// What a seat that names no car has on its rally car.
    pub tyres: String,
    /// The temperature of the air and the ground, unless the match gives its own.
    #[garde(range(min = -60.0, max = 70.0))]
    pub air_c: f32,
    /// The road's width.
    #[garde(range(min = 6.0, max = 10.0))]
    pub width_m: f32,
    /// From fast and open (0) to tight (1).
    #[garde(range(min = 0.0, max = 1.0))]
    pub twist: f32,
    /// The steepest slope of the land.
    #[garde(range(min = 0.0, max = 0.12))]
    pub hills: f32,
    /// The chance of a jump on a long straight.
    #[garde(range(min = 0.0, max = 1.0))]
    pub jumps: f32,
    /// Failing that, of a ford.
    #[garde(range(min = 0.0, max = 1.0))]
    pub fords: f32,
    /// Failing that, of a crest.
    #[garde(range(min = 0.0, max = 1.0))]
    pub crests: f32,
    /// The chance that the ground falls away outside a bend.
    #[garde(range(min = 0.0, max = 1.0))]
    pub cliffs: f32,
    /// The chance of snowbanks, on both sides.
    #[garde(range(min = 0.0, max = 1.0))]
    pub snowbanks: f32,
    /// The chance of a wall on one side.
    #[garde(range(min = 0.0, max = 1.0))]
    pub walls: f32,
    /// Solid trees.
    #[garde(range(min = 0.0, max = 1000.0))]
    pub trees_per_km: f32,
    /// Solid rocks.
    #[garde(range(min = 0.0, max = 1000.0))]
    pub rocks_per_km: f32,
}

impl Default for ThemeSpec {
    fn default() -> Self {
        Self {
            name: String::new(),
            description: String::new(),
            road: [("gravel".into(), 1.0)].into(),
            verge: "grass".into(),
            tyres: "offroad".into(),
            air_c: 20.0,
            width_m: 7.0,
            twist: 0.5,
            hills: 0.06,
            jumps: 0.0,
            fords: 0.0,
            crests: 0.0,
            cliffs: 0.0,
            snowbanks: 0.0,
            walls: 0.0,
            trees_per_km: 0.0,
            rocks_per_km: 0.0,
        }
    }
}

/// All that a stage is made from. The same one gives the same road on every machine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct StageSpec {
    /// The version of the format.
    pub version: u32,
    /// What a program calls it.
    #[garde(length(chars, max = 200))]
    pub id: String,
    /// What a person calls it.
    #[garde(length(chars, max = 200))]
    pub name: String,
    /// Its country.
    #[garde(dive)]
    pub theme: ThemeSpec,
    /// Any gives a road that can be driven.
    #[serde(with = "as_text")]
    pub seed: u64,
    /// From the start to the finish.
    #[garde(range(min = 500, max = 30_000))]
    pub length_m: u32,
}

impl StageSpec {
    /// An official stage by its id, or one from JSON text.
    ///
    /// # Errors
    /// If the id is unknown or a field is not valid. The message names it.
    pub fn new(id_or_json: &str) -> Result<Self, Error> {
        Self::from_value(text::accept(id_or_json)?.into(), None)
    }

    /// From a file of at most 1 MiB.
    ///
    /// # Errors
    /// As for [`StageSpec::new`], or if the file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        text::read_as(path.as_ref(), |json| Self::from_value(json::object(json)?.into(), None))
    }

    /// The championship's 18 stages, in order.
    pub fn official() -> Vec<Self> {
        let rallies = Shelf::Rallies.names().filter_map(|name| RallySpec::new(name).ok());
        rallies.flat_map(|rally| rally.stages).collect()
    }

    /// Whether it is one of those in every field.
    pub fn is_official(&self) -> bool {
        Self::find(&self.id).is_ok_and(|it| it == *self)
    }

    fn find(id: &str) -> Result<Self, Error> {
        let rally = id.rsplit_once('-').and_then(|(rally, _)| RallySpec::new(rally).ok());
        let mut stages = rally.into_iter().flat_map(|it| it.stages);
        stages.find(|it| it.id.eq_ignore_ascii_case(id.trim())).ok_or_else(|| {
            let rallies = Shelf::Rallies.names().collect::<Vec<_>>().join(", ");
            let id = excerpt(id);
            Error::data(format!(
                "\"{id}\" is not an official stage; give -1, -2 or -3 after one of {rallies}"
            ))
        })
    }

    /// An id, a file in `folder`, a file's text, or an object.
    pub(crate) fn from_value(given: Value, folder: Option<&Path>) -> Result<Self, Error> {
        let mut fields = match json::Named::of(given, folder, "a stage")? {
            json::Named::BuiltIn(id) => return Self::find(&id),
            json::Named::File(path) => return Self::load(path),
            json::Named::Fields(fields) => fields,
        };
        // A theme's road is one choice, which a merge would spoil.
        let road = fields.get("theme").map(|theme| theme["road"].clone()).filter(Value::is_object);
        let theme = fields.shift_remove("theme").filter(|it| !it.is_null());
        let mut theme = Shelf::Themes
            .resolve(theme.unwrap_or("forest".into()))
            .map_err(|error| error.within("theme"))?;
        if let (Some(road), Some(theme)) = (road, theme.as_object_mut()) {
            theme.insert("road".into(), road);
        }
        let mut whole = json!({ "version": VERSION, "id": "", "name": "", "theme": theme, "seed": 0, "length_m": 3000 });
        fields.retain(|_, field| !field.is_null());
        json::overlay(&mut whole, fields.into());
        json::check_version(&whole["version"], VERSION)?;
        json::tidied(whole)
    }
}

/// Stages that are driven in turn, with a service between them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RallySpec {
    /// The version of the format.
    pub version: u32,
    /// A short name.
    pub name: String,
    /// A line about it.
    pub description: String,
    /// How long the mechanics have after each stage.
    pub service_s: u32,
    /// In order.
    pub stages: Vec<StageSpec>,
}

impl RallySpec {
    /// One of the championship's by name, or one from JSON text.
    ///
    /// # Errors
    /// If the name is unknown or a field is not valid. The message names it.
    pub fn new(name_or_json: &str) -> Result<Self, Error> {
        Self::from_value(text::accept(name_or_json)?.into(), None)
    }

    /// From a file of at most 1 MiB.
    ///
    /// # Errors
    /// As for [`RallySpec::new`], or if the file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        text::read_as(path.as_ref(), |json| Self::from_value(json::object(json)?.into(), None))
    }

    pub(crate) fn from_value(given: Value, folder: Option<&Path>) -> Result<Self, Error> {
        #[derive(Deserialize, Validate)]
        #[serde(deny_unknown_fields)]
        #[garde(allow_unvalidated)]
        struct Given {
            #[garde(range(min = VERSION, max = VERSION))]
            version: Option<u32>,
            #[garde(length(chars, max = 200))]
            name: Option<String>,
            #[garde(length(chars, max = 2000))]
            description: Option<String>,
            theme: Option<Value>,
            #[garde(range(max = 100_000))]
            service_s: Option<u32>,
            #[garde(length(min = 1, max = 64))]
            stages: Vec<Value>,
        }
        let given: Given = json::tidied(match json::Named::of(given, folder, "a rally")? {
            json::Named::BuiltIn(name) => json::object(Shelf::Rallies.find(&name)?)?.into(),
            json::Named::File(path) => return Self::load(path),
            json::Named::Fields(fields) => fields.into(),
        })?;
        let stage = |(index, mut stage): (usize, Value)| {
            if let (Some(fields), Some(theme)) = (stage.as_object_mut(), &given.theme) {
                fields.entry("theme").or_insert_with(|| theme.clone());
            }
            StageSpec::from_value(stage, folder)
                .map_err(|error| error.within(format_args!("stages[{index}]")))
        };
        Ok(Self {
            stages: given.stages.into_iter().enumerate().map(stage).collect::<Result<_, _>>()?,
            version: given.version.unwrap_or(VERSION),
            name: given.name.unwrap_or_default(),
            description: given.description.unwrap_or_default(),
            service_s: given.service_s.unwrap_or(1200),
        })
    }
}
