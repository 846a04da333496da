//! What goes into a tyre law and what comes out, in the tyre's own (ISO W) axes: x forwards,
//! y left, z up.

use serde::Serialize;

use crate::math::{Lanes, Mask};

/// How four tyres meet the road.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slip {
    pub load_n: Lanes,
    /// Kappa: positive when driving.
    pub ratio: Lanes,
    /// Alpha: positive when sliding to the left.
    pub angle_rad: Lanes,
    pub tan_angle: Lanes,
    pub cos_angle: Lanes,
    /// Gamma: positive when leaning to the right.
    pub camber_rad: Lanes,
    pub speed_mps: Lanes,
    /// 1 when rolling, 0 at a standstill, where ply steer and conicity push nothing.
    pub rolling: Lanes,
    /// Pressure over the nominal pressure, less one (4.E2b).
    pub dpi: Lanes,
}

/// The speed at which tyres are usually measured.
pub(crate) const TEST_SPEED_MPS: f32 = 16.7;

impl Slip {
    /// Rolling steadily on the road that the tyre was measured on.
    pub fn steady(load_n: Lanes, ratio: Lanes, angle_rad: Lanes, camber_rad: Lanes) -> Self {
        let cos_angle = angle_rad.cos();
        Self {
            load_n,
            ratio,
            angle_rad,
            tan_angle: angle_rad.sin() / (cos_angle + 1e-12),
            cos_angle,
            camber_rad,
            speed_mps: TEST_SPEED_MPS.into(),
            rolling: Lanes::ONE,
            dpi: Lanes::ZERO,
        }
    }
}

/// How much of their measured grip four tyres have on this ground, in their present state.
///
/// The law is stretched, not edited: `force(slip) = grip * law(slip * stiffness / grip)`. That scales
/// the peak and the initial slope apart, and keeps the shape of any law.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Purchase {
    pub grip_x: Lanes,
    pub grip_y: Lanes,
    pub stretch_x: Lanes,
    pub stretch_y: Lanes,
    pub stiffness: Lanes,
    pub dpi: Lanes,
}

impl Purchase {
    #[inline(always)]
    pub fn new([grip_x, grip_y]: [Lanes; 2], stiffness: Lanes, dpi: Lanes) -> Self {
        let [stretch_x, stretch_y] = [stiffness / grip_x, stiffness / grip_y];
        Self { grip_x, grip_y, stretch_x, stretch_y, stiffness, dpi }
    }

    /// From the law's forces at the stretched slip to the tyres' own.
    #[inline(always)]
    pub(super) fn scale(&self, law: Grip) -> Grip {
        Grip {
            fx_n: law.fx_n * self.grip_x,
            fy_n: law.fy_n * self.grip_y,
            mx_nm: law.mx_nm * self.grip_y,
            rolling_nm: law.rolling_nm,
            mz_nm: law.mz_nm * self.grip_y,
            stiffness_x_n: law.stiffness_x_n * self.stiffness,
            stiffness_y_n: law.stiffness_y_n * self.stiffness,
            sharpness_x: law.sharpness_x * self.stretch_x,
            sharpness_y: law.sharpness_y * self.stretch_y,
        }
    }
}

/// What the road does to four tyres.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Grip {
    pub fx_n: Lanes,
    pub fy_n: Lanes,
    /// Overturning moment.
    pub mx_nm: Lanes,
    /// The size of the moment that resists rolling.
    pub rolling_nm: Lanes,
    /// Aligning moment.
    pub mz_nm: Lanes,
    /// Force for each unit of slip, near zero slip.
    pub stiffness_x_n: Lanes,
    pub stiffness_y_n: Lanes,
    /// Stiffness over peak force. Slip times this is *normalised slip*: about
    /// [`PEAK_NORMALISED_SLIP`] at the peak, for any tyre on any road.
    pub sharpness_x: Lanes,
    pub sharpness_y: Lanes,
}

/// See [`Grip::sharpness_x`].
pub(crate) const PEAK_NORMALISED_SLIP: f32 = 2.5;

impl Grip {
    /// `yes` in the lanes where `mask` is set, and `no` in the rest.
    pub fn select(mask: Mask, yes: &Self, no: &Self) -> Self {
        Self {
            fx_n: mask.select(yes.fx_n, no.fx_n),
            fy_n: mask.select(yes.fy_n, no.fy_n),
            mx_nm: mask.select(yes.mx_nm, no.mx_nm),
            rolling_nm: mask.select(yes.rolling_nm, no.rolling_nm),
            mz_nm: mask.select(yes.mz_nm, no.mz_nm),
            stiffness_x_n: mask.select(yes.stiffness_x_n, no.stiffness_x_n),
            stiffness_y_n: mask.select(yes.stiffness_y_n, no.stiffness_y_n),
            sharpness_x: mask.select(yes.sharpness_x, no.sharpness_x),
            sharpness_y: mask.select(yes.sharpness_y, no.sharpness_y),
        }
    }
}
