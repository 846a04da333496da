//! A circuit from a line that was measured on the ground or traced on a map.

use super::lap;
use super::profile::Profile;
use super::spec::{self, CircuitSpec};
use crate::error::Error;
use crate::math::{Bounded, Vec2};
use crate::road::{Path, averaged};

/// The WGS 84 ellipsoid.
const EQUATOR_RADIUS_M: f64 = 6_378_137.0;
const ECCENTRICITY_SQUARED: f64 = 6.694_379_990_14e-3;
/// A line is open if its ends are further apart than this, and than this many of its longest step.
const OPEN_M: f64 = 100.0;
const OPEN_STEPS: f64 = 4.0;
/// A traced line is straight pieces with sharp corners. It is resampled at this spacing and
/// averaged this many times, which spreads each corner with a standard deviation of 4 m.
const TRACING_M: f64 = 4.0;
const AVERAGINGS: usize = 2;

/// What a point's first two numbers are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Frame {
    /// East and north.
    Metres,
    /// Longitude and latitude.
    Degrees,
}

impl Frame {
    pub fn check(self, point: &[f64]) -> Result<(), Error> {
        let (longitude, latitude) = (point[0], point[1]);
        if self == Self::Degrees && !(longitude.abs() <= 360.0 && latitude.abs() <= 90.0) {
            return Err(Error::data(format!(
                "({longitude:?}, {latitude:?}) is not a longitude and a latitude in degrees"
            )));
        }
        Ok(())
    }
}

/// One reading of a GPS.
#[derive(Clone, Copy)]
pub(super) struct Fix {
    /// Longitude and latitude.
    pub degrees: [f64; 2],
    height_m: Option<f64>,
}

impl Fix {
    pub fn new(degrees: [f64; 2], height_m: Option<f64>) -> Result<Self, Error> {
        Frame::Degrees.check(&degrees)?;
        height_m.map_or(Ok(()), spec::check_height).map(|()| Self { degrees, height_m })
    }
}

/// As a spec's fields, but in a frame, and as they were measured. Each number has been checked.
pub(super) struct Survey {
    pub frame: Frame,
    /// All of one length.
    pub points: Vec<Vec<f64>>,
    pub heights_m: Vec<f64>,
    pub banking_rad: Vec<f64>,
}

impl Survey {
    /// A fix with no height takes that of the one before.
    pub fn of_fixes(fixes: &[Fix]) -> Self {
        let first_m = fixes.iter().find_map(|it| it.height_m);
        let heights_m = fixes.iter().scan(first_m, |last_m, fix| {
            *last_m = fix.height_m.or(*last_m);
            *last_m
        });
        Self {
            frame: Frame::Degrees,
            points: fixes.iter().map(|it| it.degrees.to_vec()).collect(),
            heights_m: heights_m.collect(),
            banking_rad: Vec::new(),
        }
    }

    pub fn circuit(self) -> Result<CircuitSpec, Error> {
        let Self { frame, mut points, heights_m, mut banking_rad } = self;
        spec::check_count(points.len())?;
        let has_widths = points[0].len() > 2;
        if frame == Frame::Degrees {
            let to_map = tangent_plane(points[0][0], points[0][1]);
            for point in &mut points {
                let metres = to_map(point[0], point[1]).map(to_millimetre);
                point[..2].copy_from_slice(&metres);
            }
        }
        let line: Vec<Vec2> = points.iter().map(|point| Vec2::new(point[0], point[1])).collect();
        check_closed(&line)?;
        // One height throughout says only how far above the sea it is.
        let is_level = heights_m.iter().all(|&it| it == heights_m[0]);
        banking_rad.truncate(if banking_rad.iter().all(|&it| it == 0.0) {
            0
        } else {
            points.len()
        });
        let is_traced = frame == Frame::Degrees && !has_widths;
        if is_traced || !is_level {
            lap::check_length(lap::perimeter_m(&line))?;
        }
        let given = Profile::distances_m(&line);
        let mut along_m = given[..line.len()].to_vec();
        if is_traced {
            let ring = Path::along(&line, true, TRACING_M)?;
            along_m =
                (0..ring.points().len()).map(|index| index as f64 * ring.spacing_m()).collect();
            points = averaged(ring.points().to_vec(), true, AVERAGINGS)
                .iter()
                .map(|it| vec![to_millimetre(it.x), to_millimetre(it.y)])
                .collect();
        }
        let sampled = |profile: Option<Profile>| {
            profile.map_or(Vec::new(), |it| along_m.iter().map(|&at_m| it.at(at_m)).collect())
        };
        let heights = (!is_level)
            .then(|| Profile::new(given.clone(), heights_m).denoised(frame == Frame::Degrees));
        let mut heights_m = sampled(heights);
        let start_m = heights_m.first().copied().filter(|_| frame == Frame::Degrees).unwrap_or(0.0);
        heights_m.iter_mut().for_each(|it| *it = to_millimetre(*it - start_m));
        let banking_rad =
            sampled((!banking_rad.is_empty()).then(|| Profile::new(given, banking_rad)));
        Ok(CircuitSpec {
            narrow_to_fit: !has_widths,
            points,
            heights_m,
            banking_rad,
            ..CircuitSpec::default()
        })
    }
}

/// From degrees to metres east and north of a point, on the plane that touches the Earth there.
fn tangent_plane(longitude: f64, latitude: f64) -> impl Fn(f64, f64) -> [f64; 2] {
    // From the Earth's centre: towards the origin's meridian, towards the east, and along the axis.
    let in_space = move |other_longitude: f64, latitude: f64| {
        let (east, ahead) = libm::sincos((other_longitude - longitude).to_radians());
        let (sine, cosine) = libm::sincos(latitude.to_radians());
        let normal_m = EQUATOR_RADIUS_M / (1.0 - ECCENTRICITY_SQUARED * sine * sine).sqrt();
        [cosine * ahead, cosine * east, (1.0 - ECCENTRICITY_SQUARED) * sine].map(|it| it * normal_m)
    };
    let (origin, (sine, cosine)) =
        (in_space(longitude, latitude), libm::sincos(latitude.to_radians()));
    move |longitude, latitude| {
        let [ahead_m, east_m, up_m] = in_space(longitude, latitude);
        [east_m, cosine * (up_m - origin[2]) - sine * (ahead_m - origin[0])]
    }
}

fn to_millimetre(metres: f64) -> f64 {
    (metres * 1000.0 + 0.5).floor() / 1000.0
}

/// A file that was cut short, or that holds an open road, is not joined up unasked.
fn check_closed(line: &[Vec2]) -> Result<(), Error> {
    let step_m = line.windows(2).map(|ends| (ends[1] - ends[0]).length()).fold(0.0, f64::at_least);
    let gap_m = (line[line.len() - 1] - line[0]).length();
    if gap_m > OPEN_M.at_least(OPEN_STEPS * step_m) {
        return Err(Error::data(format!(
            "the last point is {gap_m:.0} m from the first, and a circuit is closed; to join them, \
             repeat the first point last"
        )));
    }
    Ok(())
}
