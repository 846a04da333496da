//! Where kerbs lie: on the inside of each corner, and on the outside of its way in and way out.

use super::crossing::Crossing;
use super::room::Room;
use crate::math::Bounded;
use crate::road::Path;

const WIDTH_M: f32 = 1.0;
/// A bend is a corner where its radius is under this.
const CORNER_RADIUS_M: f64 = 140.0;
/// The radius is measured over this distance each way.
const MEASURING_M: f64 = 8.0;
/// How many points the inside kerb and the outside one run on past a corner.
const RUNNING_ON: [usize; 2] = [4, 16];
/// A kerb grows to its width at this many metres for each point.
const RAMP_M: f32 = 0.34;

/// The kerb's width outside each edge, as `[left, right]` at each point.
pub(super) fn widths_m(centre: &Path, room: &Room, crossings: &[Crossing]) -> Vec<[f32; 2]> {
    let count = room.widths_m.len();
    let distance_m = |index: usize| index as f64 * centre.spacing_m();
    let mut kerbs_m = vec![[0.0; 2]; count];
    for index in 0..count {
        let [before, after] =
            [-MEASURING_M, MEASURING_M].map(|by_m| centre.direction(distance_m(index) + by_m));
        if (after - before).length() > 2.0 * MEASURING_M / CORNER_RADIUS_M {
            let inside = usize::from(before.cross(after) < 0.0);
            for (side, reach) in [inside, 1 - inside].into_iter().zip(RUNNING_ON) {
                for near in count + index - reach..=count + index + reach {
                    kerbs_m[near % count][side] = WIDTH_M;
                }
            }
        }
    }
    for (index, pair) in kerbs_m.iter_mut().enumerate() {
        if crossings.iter().any(|it| it.holds(centre, distance_m(index)).contains(&true)) {
            *pair = [0.0; 2];
        }
    }
    let ramped = |index: usize, side: usize| {
        let steps = |near: usize| near.abs_diff(count + index) as f32;
        (count + index - 2..=count + index + 2)
            .map(|near| kerbs_m[near % count][side] + RAMP_M * steps(near))
            .fold(room.limits_m[index][side] - room.widths_m[index][side], Bounded::at_most)
    };
    (0..count).map(|index| [ramped(index, 0), ramped(index, 1)]).collect()
}
