//! Longitudinal force in pure slip (4.E9 to 4.E18).

use super::terms::{Curve, Line, Point, Source, nonzero};
use crate::math::{Lanes, OneCar, Width, pack};

#[derive(Clone, Debug)]
pub(super) struct Longitudinal<W: Width = OneCar> {
    shape: Lanes<W>,
    per_shape: Lanes<W>,
    friction: Line<W>,
    friction_camber: Lanes<W>,
    curvature: Line<W>,
    curvature_load_squared: Lanes<W>,
    curvature_driving: Lanes<W>,
    stiffness: Line<W>,
    stiffness_exponent: Lanes<W>,
    slip_shift: Line<W>,
    force_shift: Line<W>,
}

pack!(Longitudinal {
    shape,
    per_shape,
    friction,
    friction_camber,
    curvature,
    curvature_load_squared,
    curvature_driving,
    stiffness,
    stiffness_exponent,
    slip_shift,
    force_shift
});

pub(super) struct PureX<W: Width> {
    /// The force is this curve's value times the peak, plus the shift.
    pub curve: Curve<W>,
    pub peak_n: Lanes<W>,
    pub shift_n: Lanes<W>,
    pub stiffness_n: Lanes<W>,
    /// K / D.
    pub sharpness: Lanes<W>,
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
}

impl<W: Width> Longitudinal<W> {
    #[inline(always)]
    pub fn pure(&self, at: &Point<W>) -> PureX<W> {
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
