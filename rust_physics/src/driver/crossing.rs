//! Giving way where two roads cross.

use super::lookahead::Pace;
use super::view::View;
use crate::math::Bounded;
use crate::road::GripLimits;

/// From the middle of a crossing to where a car is clear of the other road.
const JUNCTION_M: f32 = 10.0;
/// A car slower than this is not waited for, but driven round.
const LEAST_MPS: f32 = 2.0;

/// Whoever would get there second slows until the other is through.
pub(super) fn give_way(view: &View, grip: &GripLimits) -> Pace {
    let (path, me, speed_mps) =
        (&view.course.middle, view.senses.body, view.speed_mps.at_least(3.0));
    let mut pace = Pace::FREE;
    for crossing_m in view.course.road.junctions.iter().map(|it| it.distance_m) {
        let mine_m = path.ahead_m(view.distance_m, crossing_m) as f32;
        if mine_m < JUNCTION_M - 3.0 || mine_m > 30.0 + speed_mps * speed_mps / grip.braking_mps2 {
            continue;
        }
        let (centre, way) = (path.point(crossing_m, 0.0), path.direction(crossing_m));
        for other in view.senses.others {
            let (heading, their_mps) =
                (other.velocity.normalised(), other.velocity.length() as f32);
            let theirs_m = (centre - other.position).dot(heading) as f32;
            let wide_m = heading.cross(centre - other.position).abs() as f32;
            let is_crossing = their_mps > LEAST_MPS
                && heading.cross(way).abs() > 0.55
                && theirs_m > -JUNCTION_M
                && wide_m < JUNCTION_M + 0.2 * theirs_m
                && way.cross(other.position - centre).abs() > 0.5 * f64::from(theirs_m);
            let is_first = (theirs_m / their_mps, other.key) < (mine_m / speed_mps, me.key);
            if is_crossing && is_first && other.key != me.key && me.can_meet(other) {
                let (clear_s, room_m) =
                    ((theirs_m + JUNCTION_M) / their_mps, (mine_m - JUNCTION_M).at_least(0.0));
                pace = pace.at_most(Pace::steady(room_m / clear_s.at_least(0.1)));
            }
        }
    }
    pace
}
