//! A bank of snow beside a stage: a spring and a damper, with drag along it.

use crate::math::{Bounded, Vec2};
use crate::venue::Stage;
use crate::world::{TICK_S, VehicleBody};

/// A snowbank pushes back by these for each metre and each m/s into it, and drags by this share of that.
const PER_S2: f64 = 8.0;
const PER_S: f64 = 14.0;
const DRAG: f64 = 0.35;
/// A car that comes through it from behind loses this share of its speed each second.
const PLOUGH_PER_S: f64 = 2.0;

/// Slows a car whose middle is `outside_m` beyond the road's edge, for one tick. If it is in the bank,
/// it gives its speed across that.
pub(super) fn meet(
    body: &mut VehicleBody,
    way: Vec2,
    outwards: Vec2,
    outside_m: f64,
) -> Option<f32> {
    let car = body.footprint(0);
    let depth_m = outside_m + car.half_along(outwards) - Stage::BANK_FOOT_M;
    (depth_m > 0.0).then(|| {
        let (out_mps, along_mps) = (car.velocity.dot(outwards), car.velocity.dot(way));
        let push_mps = (PER_S2 * depth_m + PER_S * out_mps).at_least(0.0) * f64::from(TICK_S);
        let drag_mps = along_mps.within(-DRAG * push_mps, DRAG * push_mps);
        let is_ploughing = out_mps < 0.0 && outside_m > Stage::BANK_FOOT_M;
        let ploughed = if is_ploughing { PLOUGH_PER_S * f64::from(TICK_S) } else { 0.0 };
        let lost = outwards * push_mps + way * drag_mps + car.velocity * ploughed;
        body.rigid.velocity = body.rigid.velocity - lost.to_world(0.0);
        out_mps.abs() as f32
    })
}
