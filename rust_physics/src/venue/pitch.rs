//! A walled pitch for car football. It runs north and south, round the origin of the map.

use std::f64::consts::FRAC_PI_2;
use std::path::Path;

use garde::Validate;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::arena::circle;
use super::strip::level_wall;
use super::{Strip, StripKind};
use crate::error::Error;
use crate::files::catalogue::Shelf;
use crate::files::document::ensure;
use crate::files::json::{self, Named};
use crate::files::text;
use crate::ground::WallLine;
use crate::math::{Bounded, Vec2};

const VERSION: u32 = 1;
const CORNER_PIECES: u32 = 30;
const LINE_M: f64 = 0.3;
const WALL_M: f32 = 4.0;

pub(crate) const PADS: usize = 22;
pub(crate) const KICKOFF_SPOTS: usize = 5;
/// As shares of half the width and half the length. Each pad has a twin across the middle, and the first three are big.
const PAD_SPOTS: [[f64; 2]; PADS / 2] = [
    [0.86, 0.0],
    [0.7, 0.74],
    [-0.7, 0.74],
    [0.0, 0.8],
    [0.0, 0.5],
    [0.0, 0.2],
    [0.3, 0.0],
    [0.32, 0.62],
    [-0.32, 0.62],
    [0.55, 0.32],
    [-0.55, 0.32],
];
const SPOTS: [[f64; 2]; KICKOFF_SPOTS] =
    [[-0.5, -0.48], [0.5, -0.48], [-0.12, -0.72], [0.12, -0.72], [0.0, -0.9]];

/// A pitch as its file gives it. Blue defends the southern goal, which is at the world's +Z.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct PitchSpec {
    /// The version of the format.
    pub version: u32,
    /// A short name.
    #[garde(length(chars, max = 200))]
    pub name: String,
    /// A line about it.
    #[garde(length(chars, max = 2000))]
    pub description: String,
    /// From goal line to goal line.
    #[garde(range(min = 60.0, max = 400.0))]
    pub length_m: f64,
    /// From wall to wall.
    #[garde(range(min = 40.0, max = 300.0))]
    pub width_m: f64,
    /// The corners' radius. It is at most a third of the width and of the length.
    #[garde(range(min = 4.0, max = 100.0))]
    pub corner_m: f64,
    /// From post to post.
    #[garde(range(min = 6.0, max = 100.0))]
    pub goal_width_m: f64,
    /// From the line to the back of the goal.
    #[garde(range(min = 5.0, max = 30.0))]
    pub goal_depth_m: f64,
    /// The floor's.
    pub surface: String,
}

/// Where boost is picked up.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pad {
    pub position: Vec2,
    pub is_big: bool,
}

impl Pad {
    /// A car whose middle comes this near takes it.
    pub fn radius_m(&self) -> f64 {
        if self.is_big { 3.2 } else { 2.4 }
    }
}

impl PitchSpec {
    /// A built-in pitch by name, or one from JSON text. What that leaves out is its `base`'s, or else the stadium's.
    ///
    /// # Errors
    /// If the name is unknown or a field is not valid. The message names it.
    pub fn new(name_or_json: &str) -> Result<Self, Error> {
        Self::from_value(text::accept(name_or_json)?.into(), None)
    }

    /// From a file of at most 1 MiB.
    ///
    /// # Errors
    /// As for [`PitchSpec::new`], or if the file cannot be read.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        text::read_as(path.as_ref(), |json| Self::from_value(json::object(json)?.into(), None))
    }

    pub(crate) fn from_value(given: Value, folder: Option<&Path>) -> Result<Self, Error> {
        let given = match Named::of(given, folder, "a pitch")? {
            Named::BuiltIn(name) => name.into(),
            Named::File(path) => return Self::load(path),
            Named::Fields(mut fields) => {
                fields.retain(|_, field| !field.is_null());
                fields.entry("base").or_insert("stadium".into());
                fields.into()
            }
        };
        let whole = Shelf::Pitches.resolve(given)?;
        json::check_version(&whole["version"], VERSION)?;
        let spec: Self = json::typed(&whole)?;
        ensure(
            3.0 * spec.corner_m <= spec.width_m.at_most(spec.length_m),
            "corner_m must be at most a third of width_m and of length_m",
        )?;
        ensure(
            spec.goal_width_m + 2.0 * spec.corner_m + 2.0 <= spec.width_m,
            "goal_width_m leaves no wall between the posts and the corners",
        )?;
        Ok(spec)
    }

    fn scaled(&self, [x, y]: [f64; 2]) -> Vec2 {
        Vec2::new(0.5 * x * self.width_m, 0.5 * y * self.length_m)
    }

    pub(crate) fn pad(&self, index: usize) -> Pad {
        Pad {
            position: self.scaled(PAD_SPOTS[index / 2]) * [1.0, -1.0][index % 2],
            is_big: index < 6,
        }
    }

    /// Blue's. Orange's is across the middle from it.
    pub(crate) fn kickoff_spot(&self, index: usize) -> Vec2 {
        self.scaled(SPOTS[index])
    }

    /// The distance from a point to the nearest wall. It is negative outside.
    pub fn clearance_m(&self, point: Vec2) -> f64 {
        self.nearest_wall(point).0
    }

    /// The same, and the direction away from that wall.
    pub(crate) fn nearest_wall(&self, point: Vec2) -> (f64, Vec2) {
        let (here, half) = (Vec2::new(point.x.abs(), point.y.abs()), self.scaled([1.0, 1.0]));
        let (post, corner) = (
            Vec2::new(0.5 * self.goal_width_m, half.y),
            here - half + Vec2::new(self.corner_m, self.corner_m),
        );
        let end = match here.x < post.x {
            true if here.y < post.y => ((here - post).length(), (here - post).normalised()),
            true if post.x - here.x < post.y + self.goal_depth_m - here.y => {
                (post.x - here.x, Vec2::new(-1.0, 0.0))
            }
            true => (post.y + self.goal_depth_m - here.y, -Vec2::NORTH),
            false => (half.y - here.y, -Vec2::NORTH),
        };
        let (clear_m, away) = match corner.x > 0.0 && corner.y > 0.0 {
            true => (self.corner_m - corner.length(), -corner.normalised()),
            false if half.x - here.x < end.0 => (half.x - here.x, Vec2::new(-1.0, 0.0)),
            false => end,
        };
        let side = |part: f64| if part < 0.0 { -1.0 } else { 1.0 };
        (clear_m, Vec2::new(away.x * side(point.x), away.y * side(point.y)))
    }

    /// What there is to draw on the ground, in the order to paint it, given the id of the floor's surface; and the wall.
    pub(crate) fn geometry(&self, floor: u8) -> (Vec<Strip>, WallLine) {
        let (half, post_m) = (self.scaled([1.0, 1.0]), 0.5 * self.goal_width_m);
        let middle = half - Vec2::new(self.corner_m, self.corner_m);
        let arc = (0..=CORNER_PIECES).map(|piece| {
            middle
                + Vec2::from_heading(
                    FRAC_PI_2 * (f64::from(piece) / f64::from(CORNER_PIECES) - 1.0),
                ) * self.corner_m
        });
        let quarter: Vec<Vec2> =
            arc.chain([half.y, half.y + self.goal_depth_m].map(|y| Vec2::new(post_m, y))).collect();
        let east: Vec<Vec2> = quarter
            .iter()
            .rev()
            .map(|it| Vec2::new(it.x, -it.y))
            .chain(quarter.iter().copied())
            .collect();
        let west: Vec<Vec2> = east.iter().map(|it| Vec2::new(-it.x, it.y)).collect();
        let wall = level_wall(
            east.iter().chain(west.iter().rev()).chain(&east[..1]).copied(),
            WALL_M,
            false,
        );
        let line = |kind, half_m: f64, y: f64| {
            let [left, right] = [-half_m, half_m]
                .map(|x| vec![Vec2::new(x, y - 0.5 * LINE_M), Vec2::new(x, y + 0.5 * LINE_M)]);
            Strip::level(kind, floor, left, right)
        };
        let [inner, outer] =
            [0.0, LINE_M].map(|more_m| circle(Vec2::ZERO, 0.12 * self.width_m + more_m, 64));
        let strips = vec![
            Strip::level(StripKind::Road, floor, west, east),
            line(StripKind::Marking, half.x, 0.0),
            Strip::level(StripKind::Marking, floor, inner, outer),
            line(StripKind::Marking, post_m, -half.y),
            line(StripKind::Marking, post_m, half.y),
        ];
        (strips, wall)
    }
}
