//! Water under a tyre: a wedge of it lifts more of the patch as speed rises, until the tyre aquaplanes.

use serde::Serialize;

use super::life::Life;
use crate::math::{Bounded, Lanes};

/// Horne's rule: on flooded ground a tyre lifts off where the square of its speed is this times its pressure.
const LIFT_M2PS2_PER_PA: f32 = 0.00312;
/// The road's texture drains this depth of water, and grooves drain this share of their own.
const TEXTURE_M: f32 = 0.0007;
const GROOVE_SHARE: f32 = 0.5;
/// The share of its grip that an aquaplaning tyre loses.
const LIFTED_LOSS: f32 = 0.9;

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Water {
    pub depth_m: Lanes,
    /// Of each tyre, when new.
    pub tread_m: Lanes,
}

impl Water {
    /// The factor on grip.
    #[inline(always)]
    pub fn grip(&self, life: &Life, speed_squared: Lanes) -> Lanes {
        let drained_m = TEXTURE_M + GROOVE_SHARE * self.tread_m * (1.0 - life.wear);
        let lifted = speed_squared * self.depth_m
            / ((self.depth_m + drained_m) * life.pressure_pa.at_least(1e4) * LIFT_M2PS2_PER_PA);
        1.0 - LIFTED_LOSS * lifted.at_most(1.0)
    }
}
