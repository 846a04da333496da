//! What goes into a tyre law and what comes out, in the tyre's own (ISO W) axes: x forwards,
//! y left, z up.

use serde::Serialize;

use crate::math::{Lanes, Mask, OneCar, Width, pack};

/// How four tyres meet the road.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slip<W: Width = OneCar> {
    pub load_n: Lanes<W>,
    /// Kappa: positive when driving.
    pub ratio: Lanes<W>,
    /// Alpha: positive when sliding to the left.
    pub angle_rad: Lanes<W>,
    pub tan_angle: Lanes<W>,
    pub cos_angle: Lanes<W>,
    /// Gamma: positive when leaning to the right.
    pub camber_rad: Lanes<W>,
    pub speed_mps: Lanes<W>,
    /// 1 when rolling, 0 at a standstill, where ply steer and conicity push nothing.
    pub rolling: Lanes<W>,
    /// Pressure over the nominal pressure, less one (4.E2b).
    pub dpi: Lanes<W>,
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
pub(crate) struct Purchase<W: Width = OneCar> {
    pub grip_x: Lanes<W>,
    pub grip_y: Lanes<W>,
    pub stretch_x: Lanes<W>,
    pub stretch_y: Lanes<W>,
    pub stiffness: Lanes<W>,
    pub dpi: Lanes<W>,
}

pack!(Purchase { grip_x, grip_y, stretch_x, stretch_y, stiffness, dpi });

impl Purchase {
    #[inline(always)]
    pub fn new([grip_x, grip_y]: [Lanes; 2], stiffness: Lanes, dpi: Lanes) -> Self {
        let [stretch_x, stretch_y] = [stiffness / grip_x, stiffness / grip_y];
        Self { grip_x, grip_y, stretch_x, stretch_y, stiffness, dpi }
    }
}

impl<W: Width> Purchase<W> {
    /// From the law's forces at the stretched slip to the tyres' own.
    #[inline(always)]
    pub(super) fn scale(&self, law: Grip<W>) -> Grip<W> {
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
pub(crate) struct Grip<W: Width = OneCar> {
    pub fx_n: Lanes<W>,
    pub fy_n: Lanes<W>,
    /// Overturning moment.
    pub mx_nm: Lanes<W>,
    /// The size of the moment that resists rolling.
    pub rolling_nm: Lanes<W>,
    /// Aligning moment.
    pub mz_nm: Lanes<W>,
    /// Force for each unit of slip, near zero slip.
    pub stiffness_x_n: Lanes<W>,
    pub stiffness_y_n: Lanes<W>,
    /// Stiffness over peak force. Slip times this is *normalised slip*: about
    /// [`PEAK_NORMALISED_SLIP`] at the peak, for any tyre on any road.
    pub sharpness_x: Lanes<W>,
    pub sharpness_y: Lanes<W>,
}

pack!(Grip {
    fx_n,
    fy_n,
    mx_nm,
    rolling_nm,
    mz_nm,
    stiffness_x_n,
    stiffness_y_n,
    sharpness_x,
    sharpness_y
});

/// See [`Grip::sharpness_x`].
pub(crate) const PEAK_NORMALISED_SLIP: f32 = 2.5;

impl<W: Width> Grip<W> {
    /// `yes` in the lanes where `mask` is set, and `no` in the rest.
    #[inline(always)]
    pub fn select(mask: Mask<W>, yes: &Self, no: &Self) -> Self {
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
