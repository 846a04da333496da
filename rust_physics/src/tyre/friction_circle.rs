//! The arcade law: one limit, grip times load, in whichever direction the tyre slips.

use super::slip::{Grip, Slip};
use crate::math::{Bounded, Lanes, OneCar, Width, pack};

/// A brush tyre's force is `1 - (1 - n / 3)^3` of its peak, at normalised slip `n`.
pub(super) const FULL_SLIP: f32 = 3.0;
/// Past the peak, grip falls to its sliding share over this much more normalised slip.
const SLIDE_SPAN: f32 = 6.0;
/// The pneumatic trail at small slip, over the radius.
const TRAIL_SHARE: f32 = 0.1;

#[derive(Clone, Debug)]
pub(super) struct FrictionCircle<W: Width = OneCar> {
    pub grip: Lanes<W>,
    pub sliding_loss: Lanes<W>,
    pub sharpness_x: Lanes<W>,
    pub sharpness_y: Lanes<W>,
    pub radius_m: Lanes<W>,
    pub rolling_resistance: Lanes<W>,
}

pack!(FrictionCircle {
    grip,
    sliding_loss,
    sharpness_x,
    sharpness_y,
    radius_m,
    rolling_resistance
});

impl<W: Width> FrictionCircle<W> {
    #[inline(always)]
    pub fn grip(&self, slip: &Slip<W>) -> Grip<W> {
        let Self { sharpness_x, sharpness_y, .. } = *self;
        let (along, across) = (sharpness_x * slip.ratio, sharpness_y * slip.tan_angle);
        let size = (along * along + across * across).sqrt().at_least(1e-12);

        let used = (size * (1.0 / FULL_SLIP)).at_most(1.0);
        let slide = ((size - FULL_SLIP) * (1.0 / SLIDE_SPAN)).within(0.0, 1.0);
        let share = used * (3.0 - used * (3.0 - used)) - self.sliding_loss * slide;

        let limit_n = self.grip * slip.load_n;
        let per_slip_n = limit_n * share / size;
        let fy_n = -(per_slip_n * across);
        Grip {
            fx_n: per_slip_n * along,
            fy_n,
            mx_nm: size.filled(0.0),
            rolling_nm: self.rolling_resistance * self.radius_m * slip.load_n,
            mz_nm: -(fy_n * self.radius_m * TRAIL_SHARE * (1.0 - used).squared()),
            stiffness_x_n: limit_n * self.sharpness_x,
            stiffness_y_n: limit_n * self.sharpness_y,
            sharpness_x,
            sharpness_y,
        }
    }
}
