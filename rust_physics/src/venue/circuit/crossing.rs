//! Where the centre line crosses itself.

use crate::error::Error;
use crate::math::{Bounded, Vec2};
use crate::road::Path;
use crate::venue::cells::{self, Cells};

const MAX_CROSSINGS: usize = 64;
const LEAST_ANGLE_DEG: f64 = 45.0;
const CELL_M: f64 = 4.0;
/// More metres of road than this in one cell can only be laid on top of each other.
const MAX_IN_A_CELL: usize = 200;
/// Pieces are lengthened by this share at each end, so that rounding cannot hide a crossing that
/// falls on a point of both.
const OVERLAP_SHARE: f64 = 1e-3;
/// Finds that are this close together along both roads are one crossing.
const SAME_CROSSING_M: f64 = 2.0;
/// The run-off narrows to this at a crossing, so that the gap in the walls is short.
pub(super) const RUN_OFF_M: f64 = 4.0;
/// A crossing reaches this many times as far as it would if both roads were straight.
const REACH_FACTOR: f64 = 1.3;
/// A loop must leave a crossing before it comes back to it.
const LEAST_LOOP_REACHES: f64 = 2.5;

#[derive(Clone, Debug)]
pub(super) struct Crossing {
    /// Along the lap, on the first pass and on the second.
    pub distances_m: [f64; 2],
    /// How far along each road, each way, their run-offs may overlap.
    pub reach_m: f64,
    /// How far along each road, each way, the roads themselves do.
    pub shared_m: f64,
}

impl Crossing {
    /// Whether a distance along the lap is within reach, on each pass.
    pub fn holds(&self, centre: &Path, distance_m: f64) -> [bool; 2] {
        self.distances_m.map(|at_m| centre.ahead_m(at_m, distance_m).abs() <= self.reach_m)
    }
}

pub(super) fn find(centre: &Path, widths_m: &[[f64; 2]]) -> Result<Vec<Crossing>, Error> {
    let (points, spacing_m) = (centre.points(), centre.spacing_m());
    let count = points.len();
    let piece = |index: usize| {
        [-OVERLAP_SHARE, 1.0 + OVERLAP_SHARE]
            .map(|share| points[index].lerp(points[(index + 1) % count], share))
    };
    let cells = Cells::new(CELL_M, (0..count).map(|index| cells::bounds(&piece(index))));
    let mut crossings: Vec<Crossing> = Vec::new();
    for first in 0..count {
        if cells.at(points[first]).count() > MAX_IN_A_CELL {
            let place = centre.locate(first as f64 * spacing_m);
            return Err(Error::data(format!("many stretches overlap {place}; give one lap only")));
        }
        let is_later = |&second: &usize| second > first + 1 && second + 1 < first + count;
        for second in cells.near(cells::bounds(&piece(first))).filter(is_later) {
            let Some(shares) = cells::intersection(piece(first), piece(second)) else { continue };
            let distances_m = [(first, shares[0]), (second, shares[1])]
                .map(|(index, share)| (index as f64 + share) * spacing_m);
            let is_same = |known: &Crossing| {
                let gap_m = |pass: usize| known.distances_m[pass] - distances_m[pass];
                gap_m(0).abs() + gap_m(1).abs() < SAME_CROSSING_M
            };
            if crossings.iter().any(is_same) {
                continue;
            }
            if crossings.len() == MAX_CROSSINGS {
                let place = centre.locate(distances_m[0]);
                return Err(Error::data(format!(
                    "the crossing {place}, is one more than the limit of {MAX_CROSSINGS}"
                )));
            }
            let widest_m = [widths_m[first], widths_m[second]].concat();
            let widest_m = widest_m.into_iter().fold(0.0, Bounded::at_least);
            crossings.push(measure(centre, distances_m, widest_m)?);
        }
    }
    Ok(crossings)
}

fn measure(centre: &Path, distances_m: [f64; 2], half_width_m: f64) -> Result<Crossing, Error> {
    let [a, b]: [Vec2; 2] = distances_m.map(|at_m| centre.direction(at_m));
    let (sine, cosine) = (a.cross(b).abs(), a.dot(b).abs());
    let angle_deg = libm::atan2(sine, cosine).to_degrees();
    if angle_deg + 0.05 < LEAST_ANGLE_DEG {
        let (place, again_m) = (centre.locate(distances_m[0]), distances_m[1]);
        return Err(Error::data(format!(
            "two stretches overlap {place}, and at {again_m:.0} m: they cross at {angle_deg:.1} \
             degrees, and a crossing needs at least {LEAST_ANGLE_DEG}"
        )));
    }
    // Two edges part at their offset over the tangent of half the angle.
    let parting = (1.0 + cosine) / sine;
    let reach_m = REACH_FACTOR * (half_width_m + RUN_OFF_M) * parting;
    let loop_m = centre.ahead_m(distances_m[0], distances_m[1]).abs();
    if loop_m < LEAST_LOOP_REACHES * reach_m {
        let place = centre.locate(distances_m[0]);
        return Err(Error::data(format!(
            "the wall folds over itself {place}: the road crosses itself in a loop of only \
             {loop_m:.0} m; open the loop out, or check the order of the points"
        )));
    }
    Ok(Crossing { distances_m, reach_m, shared_m: half_width_m * parting })
}
