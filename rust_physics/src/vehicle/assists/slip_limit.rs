//! ABS and traction control both hold slip to a target just short of the tyre's peak. The target
//! follows the tyre and the road, and shrinks as the tyre corners, to leave it grip for that.

use super::AssistsSpec;
use crate::math::{Bounded, Lanes};
use crate::tyre::{Carcass, PEAK_NORMALISED_SLIP};

/// Slip is allowed at least this speed, so that a car can start, and its wheels can stop.
const MIN_SLIP_MPS: f32 = 0.4;
/// The target over the peak slip at full strength, and how much more it is when nearly off.
const TIGHTEST: f32 = 0.75;
const SLACK: f32 = 3.0;
/// The share of its target that each gives up to a tyre that is cornering at its limit.
const ABS_CORNERING_SHARE: f32 = 0.4;
const TRACTION_CORNERING_SHARE: f32 = 0.65;

/// One assist's limit on wheel slip.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SlipLimit {
    straight_on: f32,
    lost_per_cornering: f32,
}

impl SlipLimit {
    pub fn abs(spec: &AssistsSpec) -> Option<Self> {
        Self::new(spec.abs, ABS_CORNERING_SHARE)
    }

    pub fn traction(spec: &AssistsSpec) -> Option<Self> {
        Self::new(spec.traction_control, TRACTION_CORNERING_SHARE)
    }

    fn new(strength: f32, cornering_share: f32) -> Option<Self> {
        let slack = SLACK * (1.0 - strength) * (1.0 - strength);
        let straight_on = PEAK_NORMALISED_SLIP * (TIGHTEST + slack);
        let lost_per_cornering = straight_on * cornering_share / PEAK_NORMALISED_SLIP;
        (strength > 0.0).then_some(Self { straight_on, lost_per_cornering })
    }

    /// How much faster or slower than the road each tread may move.
    #[inline(always)]
    pub fn allowed_mps(&self, carcass: &Carcass, speed_mps: Lanes) -> Lanes {
        let cornering =
            (carcass.tan_angle * carcass.grip.sharpness_y).abs().at_most(PEAK_NORMALISED_SLIP);
        let target = self.straight_on - self.lost_per_cornering * cornering;
        (target * speed_mps / carcass.grip.sharpness_x).at_least(MIN_SLIP_MPS)
    }
}
