//! Stability control: when the tail steps out, brake the outer front wheel, release the inner ones, and ease the throttle.

use super::{AssistsSpec, Attitude};
use crate::math::{Bounded, Lanes, STANDARD_GRAVITY_MPS2, snap};
use crate::vehicle::corner::Corners;

/// It acts from this share of the rear tyres' peak slip at full strength, and from this much more
/// when nearly off. It acts fully this much later again.
const SOONEST: f32 = 0.5;
const SLACK: f32 = 1.5;
const SPAN: f32 = 0.5;
/// A car that turns faster than its grip can bend its path is starting to slide. It looks this far ahead.
const FORESIGHT_S: f32 = 0.5;
/// The share of the outer front tyre's grip that it may brake with.
const BRAKE_SHARE: f32 = 0.8;

#[derive(Clone, Debug)]
pub(crate) struct StabilityControl {
    from_share: f32,
}

impl StabilityControl {
    pub fn new(spec: &AssistsSpec) -> Option<Self> {
        let from_share = SOONEST + SLACK * (1.0 - spec.stability_control);
        (spec.stability_control > 0.0).then_some(Self { from_share })
    }

    /// How hard it acts: up to 1 for a tail that slides left, and down to -1 for one that slides right.
    pub fn demand(&self, car: &Attitude) -> f32 {
        let most_radps = car.friction * STANDARD_GRAVITY_MPS2 / car.speed_mps.at_least(1.0);
        let excess_radps = car.yaw_radps - car.yaw_radps.within(-most_radps, most_radps);
        let slide = (car.slip[1] - excess_radps * FORESIGHT_S) / car.peak_slip[1];
        let beyond = slide - slide.within(-self.from_share, self.from_share);
        snap((beyond * (1.0 / SPAN)).within(-1.0, 1.0) * car.trust())
    }

    /// Each brake's torque, given the pedal's. `grip_nm` is the most that each tyre can take.
    #[inline(always)]
    pub fn brake_nm(demand: f32, group: usize, pedal_nm: Lanes, grip_nm: Lanes) -> Lanes {
        const FIRST_AXLE: Lanes = Lanes::new([BRAKE_SHARE, BRAKE_SHARE, 0.0, 0.0]);
        let inner = Corners::SIDE * demand;
        let added = if group == 0 { FIRST_AXLE * -inner } else { Lanes::ZERO };
        inner
            .above(0.0)
            .select(pedal_nm.at_most(grip_nm) * (1.0 - inner), pedal_nm + added * grip_nm)
    }
}
