//! A circuit as its file gives it.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::files::document::ensure;
use crate::road::Path;

/// The version of the circuit format that this library writes, and the newest that it reads.
const VERSION: u32 = 1;
pub(super) const MAX_POINTS: usize = 50_000;
pub(super) const LEAST_WIDTH_M: f64 = 3.0;
const MAX_WIDTH_M: f64 = 60.0;
const MAX_HEIGHT_M: f64 = 10_000.0;
pub(super) const MAX_BANKING_RAD: f64 = 1.05;

/// A closed circuit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct CircuitSpec {
    /// The version of the format.
    pub version: u32,
    /// What to call it.
    #[garde(length(chars, max = 200))]
    pub name: String,
    /// A line about it.
    #[garde(length(chars, max = 2000))]
    pub description: String,
    /// The road's whole width, at points that give none.
    #[garde(range(min = LEAST_WIDTH_M, max = MAX_WIDTH_M))]
    pub width_m: f64,
    /// Narrows the road where two stretches would overlap, and does not refuse it. It starts as
    /// true for GeoJSON and for CSV with no widths.
    pub narrow_to_fit: bool,
    /// The road's surface.
    pub surface: String,
    /// From the road's edge to the wall, where there is room.
    #[garde(range(min = 0.0, max = 50.0))]
    pub run_off_m: f64,
    /// The surface of everything that is not road or kerb.
    pub run_off_surface: String,
    /// Whether corners have kerbs.
    pub kerbs: bool,
    /// Whether a wall stands at the end of the run-off.
    pub walls: bool,
    /// How tall the walls are. If absent, 1.2 m. Under flat contact nothing jumps over them.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[garde(range(min = 0.1, max = 100.0))]
    pub wall_height_m: Option<f32>,
    /// Lengths of road with another surface. Where two overlap, the later one counts.
    #[garde(length(max = 1000), dive)]
    pub stretches: Vec<StretchSpec>,
    /// Where each sector but the last ends, in rising order, before any reversing. Without it there
    /// are three equal sectors.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[garde(length(max = 15))]
    pub sectors_m: Option<Vec<f64>>,
    /// Drives it the other way round, from the same start line.
    pub reversed: bool,
    /// Swaps east and west, by negating x.
    pub mirrored: bool,
    /// Leaves its heights and banking out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub level: bool,
    /// The centre line's control points in driving order, from the start line, in metres east and
    /// north. Each is `[x, y]`, `[x, y, width]` or `[x, y, left width, right width]`.
    pub points: Vec<Vec<f64>>,
    /// The road's height at each point. If empty, it is 0.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub heights_m: Vec<f64>,
    /// How far the road is tilted at each point. Positive raises its left edge. Widths are as seen from above.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub banking_rad: Vec<f64>,
}

/// A length of road with its own surface. It stays in its place when the circuit is reversed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct StretchSpec {
    /// Where it starts, along the lap.
    #[garde(range(min = 0.0))]
    pub from_m: f64,
    /// Where it ends. If that is before `from_m`, it runs over the start line.
    #[garde(range(min = 0.0))]
    pub to_m: f64,
    /// Its surface.
    pub surface: String,
}

impl Default for CircuitSpec {
    fn default() -> Self {
        Self {
            version: VERSION,
            name: String::new(),
            description: String::new(),
            width_m: 12.0,
            narrow_to_fit: false,
            surface: "tarmac".into(),
            run_off_m: 8.0,
            run_off_surface: "grass".into(),
            kerbs: true,
            walls: true,
            stretches: Vec::new(),
            sectors_m: None,
            reversed: false,
            mirrored: false,
            points: Vec::new(),
            heights_m: Vec::new(),
            banking_rad: Vec::new(),
            level: false,
            wall_height_m: None,
        }
    }
}

impl CircuitSpec {
    /// What the ranges on the fields cannot say.
    pub(super) fn check_points(&self) -> Result<(), Error> {
        check_count(self.points.len())?;
        for (name, values, check) in [
            ("heights_m", &self.heights_m, check_height as fn(_) -> _),
            ("banking_rad", &self.banking_rad, check_banking),
        ] {
            let (count, points) = (values.len(), self.points.len());
            ensure(
                count == 0 || count == points,
                &format!(
                    "{name} has {count} numbers; give one for each of the {points} points, or none"
                ),
            )?;
            values.iter().enumerate().try_for_each(|(index, &it)| {
                check(it).map_err(|error| error.within(format_args!("{name}[{index}]")))
            })?;
        }
        self.points.iter().enumerate().try_for_each(|(index, point)| {
            check_point(point).map_err(|error| error.within(format_args!("points[{index}]")))
        })
    }
}

/// Before the fields are read, since a later version may have others.
pub(super) fn check_version(version: &serde_json::Value) -> Result<(), Error> {
    if version.is_null() { Ok(()) } else { crate::files::json::check_version(version, VERSION) }
}

pub(super) fn check_count(count: usize) -> Result<(), Error> {
    match count {
        3..=MAX_POINTS => Ok(()),
        _ => Err(Error::data(format!(
            "there are {count} points; a circuit takes from 3 to {MAX_POINTS}"
        ))),
    }
}

pub(super) fn check_width(width_m: f64) -> Result<f64, Error> {
    match width_m {
        LEAST_WIDTH_M..=MAX_WIDTH_M => Ok(width_m),
        _ => Err(Error::data(format!(
            "the road is {:?} m wide; it must be from {LEAST_WIDTH_M} to {MAX_WIDTH_M}",
            width_m as f32
        ))),
    }
}

pub(super) fn check_point(point: &[f64]) -> Result<(), Error> {
    let furthest_m = Path::MAX_COORDINATE_M;
    let fault = match point {
        [] | [_] | [_, _, _, _, _, ..] => {
            "give [x, y], [x, y, width] or [x, y, left width, right width]".into()
        }
        [x, y, ..] if !(x.abs() <= furthest_m && y.abs() <= furthest_m) => {
            format!("the point is ({x:?}, {y:?}); each must be within {furthest_m:e} m of 0")
        }
        [_, _] => return Ok(()),
        [_, _, widths_m @ ..] if widths_m.iter().any(|&it| it < 0.0) => {
            "a width is negative".into()
        }
        [_, _, widths_m @ ..] => return check_width(widths_m.iter().sum()).map(drop),
    };
    Err(Error::data(fault))
}

pub(super) fn check_height(height_m: f64) -> Result<(), Error> {
    match height_m.abs() <= MAX_HEIGHT_M {
        true => Ok(()),
        false => Err(Error::data(format!(
            "the height is {height_m:?} m; it must be within {MAX_HEIGHT_M} of 0"
        ))),
    }
}

pub(super) fn check_banking(banking_rad: f64) -> Result<(), Error> {
    match banking_rad.abs() <= MAX_BANKING_RAD {
        true => Ok(()),
        false => Err(Error::data(format!(
            "the banking is {banking_rad:.2} rad, or {:.0} degrees; a circuit takes up to 60 degrees, and a course any",
            banking_rad.to_degrees()
        ))),
    }
}
