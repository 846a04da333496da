//! Where the centre line crosses itself.

use crate::error::Error;
use crate::math::{Bounded, Vec2};
use crate::road::Path;
use crate::venue::intersections::{self, BRIDGE_M};

/// On the level, and at a bridge.
const LEAST_ANGLES_DEG: [f64; 2] = [45.0, 15.0];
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
    /// At a bridge, the pass that goes over it.
    pub upper: Option<usize>,
}

impl Crossing {
    /// Whether a distance along the lap is within reach, on each pass.
    pub fn holds(&self, centre: &Path, distance_m: f64) -> [bool; 2] {
        self.distances_m.map(|at_m| centre.ahead_m(at_m, distance_m).abs() <= self.reach_m)
    }
}

pub(super) fn find(centre: &Path, widths_m: &[[f64; 2]]) -> Result<Vec<Crossing>, Error> {
    let crossing = |distances_m: [f64; 2]| {
        let widths_m = distances_m.map(|at_m| widths_m[centre.between(at_m).indices[0]]);
        measure(centre, distances_m, widths_m.into_iter().flatten().fold(0.0, Bounded::at_least))
    };
    intersections::find(centre, crossing)
}

fn measure(centre: &Path, distances_m: [f64; 2], half_width_m: f64) -> Result<Crossing, Error> {
    let [a, b]: [Vec2; 2] = distances_m.map(|at_m| centre.direction(at_m));
    let (sine, cosine) = (a.cross(b).abs(), a.dot(b).abs());
    let angle_deg = libm::atan2(sine, cosine).to_degrees();
    let over_m = centre.height_m(distances_m[1]) - centre.height_m(distances_m[0]);
    let upper = (over_m.abs() >= BRIDGE_M).then_some(usize::from(over_m > 0.0));
    let (what, least_deg) = if upper.is_some() {
        ("bridge", LEAST_ANGLES_DEG[1])
    } else {
        ("crossing", LEAST_ANGLES_DEG[0])
    };
    if angle_deg + 0.05 < least_deg {
        let (place, again_m) = (centre.locate(distances_m[0]), distances_m[1]);
        return Err(Error::data(format!(
            "two stretches overlap {place}, and at {again_m:.0} m: they cross at {angle_deg:.1} \
             degrees, and a {what} needs at least {least_deg}{}",
            if angle_deg < 5.0 {
                "; if the file holds more than one lap, cut it to one"
            } else {
                ""
            }
        )));
    }
    let parting = intersections::parting(centre, distances_m);
    let reach_m = REACH_FACTOR * (half_width_m + RUN_OFF_M) * parting;
    let loop_m = centre.ahead_m(distances_m[0], distances_m[1]).abs();
    if loop_m < LEAST_LOOP_REACHES * reach_m {
        let place = centre.locate(distances_m[0]);
        return Err(Error::data(format!(
            "the wall folds over itself {place}: the road crosses itself in a loop of only \
             {loop_m:.0} m; open the loop out, or check the order of the points"
        )));
    }
    Ok(Crossing { distances_m, reach_m, shared_m: half_width_m * parting, upper })
}
