//! Where to put a car back on a road.

use crate::road::{Place, Road};
use crate::world::{Footprint, Placement};

const STEP_M: f64 = 3.0;
const MAX_STEPS: u32 = 400;
const GAP_M: f64 = 1.0;
const FORESIGHT_S: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// The first place at or behind `from_m` where a car could start, and would be clear of all `others` and of where they are
/// about to be. It tries each of `offsets_m` from the road's middle in turn.
pub(crate) fn clear_spot(
    road: &Road,
    from_m: f64,
    offsets_m: &[f64],
    car: &Footprint,
    others: &[Footprint],
) -> Place {
    let is_clear = |&place: &Place| {
        let Placement { point, nose, height_m, .. } = Placement::on_road(&road.centre, place);
        let there = Footprint {
            position: point,
            nose,
            height_m: height_m.filter(|_| road.has_heights).unwrap_or(car.height_m),
            ..*car
        };
        others.iter().filter(|other| other.key != car.key && there.can_meet(other)).all(|other| {
            FORESIGHT_S.iter().all(|&time_s| {
                there.gap_m(&Footprint {
                    position: other.position + other.velocity * time_s,
                    ..*other
                }) > GAP_M
            })
        })
    };
    // An open road has nothing behind its start, so there the search turns round.
    let along_m = |step: u32| match from_m - STEP_M * f64::from(step) {
        distance_m if road.centre.is_closed() => distance_m,
        distance_m => distance_m.abs(),
    };
    (0..MAX_STEPS)
        .map(along_m)
        .filter(|&it| road.suits_a_restart(it) || it.abs() < STEP_M)
        .flat_map(|distance_m| {
            offsets_m.iter().map(move |&offset_m| Place::new(distance_m, offset_m))
        })
        .find(is_clear)
        .unwrap_or(Place::new(from_m, 0.0))
}
