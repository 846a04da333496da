//! Longitudinal force in pure slip (4.E9 to 4.E18).

use super::terms::{Curve, Line, Point, Source, nonzero};
use crate::math::Lanes;

#[derive(Clone, Debug)]
pub(super) struct Longitudinal {
    shape: Lanes,
    per_shape: Lanes,
    friction: Line,
    friction_camber: Lanes,
    curvature: Line,
    curvature_load_squared: Lanes,
    curvature_driving: Lanes,
    stiffness: Line,
    stiffness_exponent: Lanes,
    slip_shift: Line,
    force_shift: Line,
}

pub(super) struct PureX {
    /// The force is this curve's value times the peak, plus the shift.
    pub curve: Curve,
    pub peak_n: Lanes,
    pub shift_n: Lanes,
    pub stiffness_n: Lanes,
    /// K / D.
    pub sharpness: Lanes,
}

impl Longitudinal {
    pub fn new(c: &Source) -> Self {
        let shape = c.get("PCX1") * c.get("LCX");
        Self {
            shape,
            per_shape: shape.abs().above(0.0).keep(1.0 / shape),
            friction: c.line("PDX1", "PDX2", c.get("LMUX")),
            friction_camber: c.get("PDX3"),
            curvature: c.line("PEX1", "PEX2", c.get("LEX")),
            curvature_load_squared: c.get("PEX3") * c.get("LEX"),
            curvature_driving: c.get("PEX4"),
            stiffness: c.line("PKX1", "PKX2", c.get("LKX")),
            stiffness_exponent: c.get("PKX3"),
            slip_shift: c.line("PHX1", "PHX2", c.get("LHX")),
            force_shift: c.line("PVX1", "PVX2", c.get("LVX") * c.get("LMUX")),
        }
    }

    #[inline(always)]
    pub fn pure(&self, at: &Point) -> PureX {
        let Point { slip, dfz, .. } = *at;

        let peak_n = slip.load_n
            * self.friction.at(dfz)
            * at.inflation.friction_x
            * (1.0 - self.friction_camber * at.camber_squared);
        let stiffness_n = slip.load_n
            * self.stiffness.at(dfz)
            * at.inflation.stiffness_x
            * (self.stiffness_exponent * dfz).exp();
        let sharpness = stiffness_n / nonzero(peak_n);

        let ratio = slip.ratio + self.slip_shift.at(dfz) * slip.rolling;
        let curvature = (self.curvature.at(dfz) + self.curvature_load_squared * dfz * dfz)
            * (1.0 - self.curvature_driving.times_sign_of(ratio));
        let bx = sharpness * (self.per_shape * ratio);
        PureX {
            curve: Curve { bx, curvature, shape: self.shape, is_cosine: false },
            peak_n,
            shift_n: slip.load_n * self.force_shift.at(dfz) * slip.rolling,
            stiffness_n,
            sharpness,
        }
    }
}
