//! A round bowl for a derby, and what stands in it.

mod ramp;

use std::f64::consts::TAU;
use std::path::Path;

use garde::Validate;
pub use ramp::RampSpec;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::strip::level_wall;
use super::{Strip, StripKind};
use crate::error::Error;
use crate::files::catalogue::Shelf;
use crate::files::json::{self, MAX_BASES};
use crate::files::text::{self, excerpt};
use crate::ground::WallLine;
use crate::math::{Bounded, Vec2};

const VERSION: u32 = 1;
/// The wall turns by a degree at each joint, which a car that slides round it does not feel as a hit.
const WALL_PIECES: u32 = 360;
const SMALL_PIECES: u32 = 48;
/// Of the wall, and of a pillar.
const HEIGHTS_M: [f32; 2] = [2.5, 4.0];

/// An arena as its file gives it. Its middle is the origin of the map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct ArenaSpec {
    /// The version of the format.
    pub version: u32,
    /// A short name.
    #[garde(length(chars, max = 200))]
    #[serde(default)]
    pub name: String,
    /// A line about it.
    #[garde(length(chars, max = 2000))]
    #[serde(default)]
    pub description: String,
    /// From the middle to the wall.
    #[garde(range(min = 10.0, max = 500.0))]
    pub radius_m: f64,
    /// The floor's.
    #[serde(default = "dirt")]
    pub surface: String,
    /// Solid, and fixed.
    #[garde(length(max = 64), dive)]
    #[serde(default)]
    pub pillars: Vec<PillarSpec>,
    /// Cars can shove them about. In a match they are props, with ids from 1 in this order.
    #[garde(length(max = 256), dive)]
    #[serde(default)]
    pub tyre_stacks: Vec<TyreStackSpec>,
    /// Other ground, such as mud. A later one covers an earlier.
    #[garde(length(max = 256), dive)]
    #[serde(default)]
    pub patches: Vec<PatchSpec>,
    /// An arena that has any is not level.
    #[garde(length(max = 64), dive)]
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ramps: Vec<RampSpec>,
}

/// A round pillar.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct PillarSpec {
    /// Its middle, on the map.
    pub position: Vec2,
    /// Its radius.
    #[garde(range(min = 0.3, max = 100.0))]
    pub radius_m: f64,
}

/// A stack of tyres.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct TyreStackSpec {
    /// Where it starts, on the map.
    pub position: Vec2,
    /// Its radius.
    #[garde(range(min = 0.2, max = 10.0))]
    #[serde(default = "usual_radius_m")]
    pub radius_m: f64,
    /// Its mass.
    #[garde(range(min = 20.0, max = 1e5))]
    #[serde(default = "usual_mass_kg")]
    pub mass_kg: f64,
}

/// A round patch of other ground.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct PatchSpec {
    /// Its middle, on the map.
    pub position: Vec2,
    /// Its radius.
    #[garde(range(min = 0.1, max = 500.0))]
    pub radius_m: f64,
    /// What it is made of.
    #[serde(default = "mud")]
    pub surface: String,
}

fn dirt() -> String {
    "dirt".into()
}

fn mud() -> String {
    "mud".into()
}

fn usual_radius_m() -> f64 {
    0.7
}

fn usual_mass_kg() -> f64 {
    200.0
}

impl ArenaSpec {
    /// A built-in arena by name, or one from JSON text, which may name a built-in as its `base`.
    ///
    /// # Errors
    /// If the name is unknown or a field is not valid. The message names it.
    pub fn new(name_or_json: &str) -> Result<Self, Error> {
        Self::from_value(text::accept(name_or_json)?.into(), None)
    }

    /// From a file of at most 1 MiB, whose `base` may be another file.
    ///
    /// # Errors
    /// As for [`ArenaSpec::new`], or if a file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::file(path.as_ref(), 0)
    }

    /// A name, a file in `folder`, a file's text, or an object.
    pub(crate) fn from_value(given: Value, folder: Option<&Path>) -> Result<Self, Error> {
        Self::read(given, folder, 0)
    }

    fn file(path: &Path, bases: usize) -> Result<Self, Error> {
        let fields = json::object(&text::read(path, text::MAX_FILE_BYTES)?);
        let mut spec = fields
            .and_then(|fields| Self::read(fields.into(), Some(text::folder_of(path)), bases))
            .map_err(|error| error.within(path.display()))?;
        if spec.name.is_empty() {
            spec.name = excerpt(&path.file_stem().unwrap_or_default().to_string_lossy());
        }
        Ok(spec)
    }

    fn read(given: Value, folder: Option<&Path>, bases: usize) -> Result<Self, Error> {
        if bases > MAX_BASES {
            return Err(Error::data(format!("over {MAX_BASES} deep; is one its own base?")));
        }
        let mut fields = match json::Named::of(given, folder, "an arena")? {
            json::Named::BuiltIn(name) => json::object(Shelf::Arenas.find(&name)?)?,
            json::Named::File(path) => return Self::file(&path, bases),
            json::Named::Fields(fields) => fields,
        };
        if !fields.contains_key("tyre_stacks")
            && let Some(stacks) = fields.shift_remove("tire_stacks")
        {
            fields.insert("tyre_stacks".into(), stacks);
        }
        let mut whole = match fields.shift_remove("base").filter(|base| !base.is_null()) {
            Some(base) => serde_json::json!(
                Self::read(base, folder, bases + 1).map_err(|error| error.within("base"))?
            ),
            None => json::require_version(&fields, VERSION).map(|()| Value::Null)?,
        };
        json::overlay(&mut whole, fields.into());
        json::check_version(&whole["version"], VERSION)?;
        let spec: Self = json::tidied(whole)?;
        spec.check_places().map(|()| spec)
    }

    fn check_places(&self) -> Result<(), Error> {
        let pillars =
            self.pillars.iter().enumerate().map(|(n, it)| ("pillars", n, it.position, it.radius_m));
        let stacks = self
            .tyre_stacks
            .iter()
            .enumerate()
            .map(|(n, it)| ("tyre_stacks", n, it.position, it.radius_m));
        let patches =
            self.patches.iter().enumerate().map(|(n, it)| ("patches", n, it.position, 0.0));
        let ramps = self.ramps.iter().enumerate().map(|(n, it)| ("ramps", n, it.position, 0.0));
        for (list, index, position, radius_m) in pillars.chain(stacks).chain(patches).chain(ramps) {
            let is_on =
                |it: &PillarSpec| (it.position - position).length() < it.radius_m + radius_m;
            let fault = match self.pillars.iter().position(is_on).filter(|_| list == "tyre_stacks")
            {
                Some(pillar) => format!("it stands in pillars[{pillar}]"),
                None if position.length() + radius_m <= self.radius_m => continue,
                None => format!("it must lie inside the wall, whose radius_m is {}", self.radius_m),
            };
            return Err(Error::data(format!(
                "{list}[{index}].position is [{}, {}]; {fault}",
                position.x, position.y
            )));
        }
        Ok(())
    }

    /// The distance from a point to the nearest wall or pillar. It is negative outside, or in a pillar.
    pub fn clearance_m(&self, point: Vec2) -> f64 {
        let to_pillars = self.pillars.iter().map(|it| (point - it.position).length() - it.radius_m);
        to_pillars.fold(self.radius_m - point.length(), Bounded::at_most)
    }

    /// What there is to draw on the floor, in the order to paint it, given the ids of the floor's and the patches' surfaces.
    pub(crate) fn geometry(&self, floor: u8, patches: &[u8]) -> Vec<Strip> {
        let disc = |surface, middle: Vec2, rim: Vec<Vec2>| {
            Strip::level(StripKind::Road, surface, vec![middle; rim.len()], rim)
        };

        let wall = circle(Vec2::ZERO, self.radius_m, WALL_PIECES);
        let inside = |point: Vec2| point * (self.radius_m / point.length().at_least(self.radius_m));
        let mut strips = vec![disc(floor, Vec2::ZERO, wall)];
        strips.extend(self.patches.iter().zip(patches).map(|(it, &surface)| {
            disc(
                surface,
                it.position,
                circle(it.position, it.radius_m, SMALL_PIECES).into_iter().map(inside).collect(),
            )
        }));
        strips
    }

    /// The wall, and then each pillar.
    pub(crate) fn walls(&self) -> Vec<WallLine> {
        let pillars = self.pillars.iter().map(|it| {
            level_wall(circle(it.position, it.radius_m, SMALL_PIECES), HEIGHTS_M[1], true)
        });
        [level_wall(circle(Vec2::ZERO, self.radius_m, WALL_PIECES), HEIGHTS_M[0], false)]
            .into_iter()
            .chain(pillars)
            .collect()
    }
}

/// Turning left, with its first point again at the end.
pub(super) fn circle(middle: Vec2, radius_m: f64, pieces: u32) -> Vec<Vec2> {
    let heading_rad = |piece: u32| TAU * f64::from(piece % pieces) / f64::from(pieces);
    (0..=pieces).map(|piece| middle + Vec2::from_heading(heading_rad(piece)) * radius_m).collect()
}
