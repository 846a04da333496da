//! The ground that a car and its trailer will cover.

use super::pilot::swung_wide_m;
use super::road_map::Lane;
use super::view::View;
use crate::math::{Bounded, Vec2};
use crate::vehicle::towing::Towed;
use crate::world::{Footprint, Outline};

/// It is worked out at this many places ahead, this far apart, after this many behind in which the trailer finds its angle.
const STEPS: usize = 36;
const STEP_M: f64 = 1.5;
const STEPS_BEHIND: usize = 12;
/// A car that is out of its lane is back in it after this distance.
const RETURN_M: f64 = 10.0;
/// From a trailer's coupling to its tail, in wheelbases.
const TAIL_WHEELBASES: f64 = 1.6;

/// The tow car and the trailer at each step.
pub(super) struct Sweep([[Footprint; 2]; STEPS]);

/// From a trailer's coupling to its tail.
pub(super) fn trailer_length_m(trailer: &Towed) -> f64 {
    TAIL_WHEELBASES * f64::from(trailer.wheelbase_m)
}

impl Sweep {
    /// An axle that does not steer moves only towards what pulls it, so each follows a tractrix.
    pub fn new(view: &View, lane: &Lane, trailer: &Towed) -> Self {
        let (me, model) = (view.senses.body, view.senses.model);
        let planned_m = |ahead_m: f64| {
            let offset_m = lane.offset_at(view.station_ahead(ahead_m as f32), view.half_m[0]);
            f64::from(swung_wide_m(view, lane, ahead_m as f32, offset_m))
        };
        let astray_m = f64::from(view.offset_m) - planned_m(0.0);
        let point = |ahead_m: f64| {
            let left_m = astray_m * (1.0 - ahead_m.abs() / RETURN_M).at_least(0.0);
            view.course.middle.point(view.distance_m + ahead_m, planned_m(ahead_m) + left_m)
        };
        let (rear_m, wheelbase_m) =
            (f64::from(-model.ends_ahead_m[1]).at_least(0.5), f64::from(trailer.wheelbase_m));
        let half_m = [trailer.half_width_m.into(), 0.5 * trailer_length_m(trailer)];
        let outline = Outline { half_m, rounding_m: 0.0, ahead_m: -half_m[1] };

        let from_m = -STEP_M * STEPS_BEHIND as f64;
        let way = view.course.middle.direction(view.distance_m + from_m);
        let mut axles = [rear_m, rear_m + wheelbase_m].map(|it| point(from_m) - way * it);
        let pull = |axle: &mut Vec2, to: Vec2, length_m: f64| {
            let nose = (to - *axle).normalised();
            *axle = to - nose * length_m;
            nose
        };
        let mut steps = [[*me; 2]; STEPS];
        for step in 0..STEPS_BEHIND + STEPS {
            let position = point(from_m + STEP_M * step as f64);
            let nose = pull(&mut axles[0], position, rear_m);
            let hitch = position - nose * f64::from(model.hitch.position.z);
            let towed = pull(&mut axles[1], hitch, wheelbase_m);
            steps[step.saturating_sub(STEPS_BEHIND)] = [
                Footprint { position, nose, ..*me },
                Footprint { position: hitch, nose: towed, outline, ..*me },
            ];
        }
        Self(steps)
    }

    /// How far it can go, up to `within_m`, before it closes to `clear_m` from a body that stays where it is.
    pub fn room_m(&self, other: &Footprint, clear_m: f64, within_m: f64) -> Option<f64> {
        let gap_m =
            |[car, trailer]: &[Footprint; 2]| car.gap_m(other).at_most(trailer.gap_m(other));
        // What it is that near already is in the way only if it would get nearer.
        let least_m = clear_m.at_most(gap_m(&self.0[0]) - 0.2);
        let steps = self.0.iter().skip(1).take((within_m / STEP_M) as usize);
        steps.map(gap_m).position(|it| it < least_m).map(|it| STEP_M * it as f64)
    }
}
