//! What pressure does to the formula. Versions 6.1 and 6.2 have these terms.

use super::terms::{Line, Source};
use crate::math::Lanes;

/// The factors that pressure puts on the formula's terms.
#[derive(Clone, Copy)]
pub(super) struct Inflation {
    pub friction_x: Lanes,
    pub stiffness_x: Lanes,
    pub friction_y: Lanes,
    pub stiffness_y: Lanes,
    pub stiffest_load: Lanes,
    pub camber_stiffness: Lanes,
    pub trail: Lanes,
    pub residual_camber: Lanes,
    pub overturning_camber: Lanes,
    pub rolling: Lanes,
}

impl Inflation {
    pub const NOMINAL: Self = Self {
        friction_x: Lanes::ONE,
        stiffness_x: Lanes::ONE,
        friction_y: Lanes::ONE,
        stiffness_y: Lanes::ONE,
        stiffest_load: Lanes::ONE,
        camber_stiffness: Lanes::ONE,
        trail: Lanes::ONE,
        residual_camber: Lanes::ONE,
        overturning_camber: Lanes::ONE,
        rolling: Lanes::ONE,
    };
}

/// Each factor is `1 + term * dpi`, where a `Line` is itself a line in `dpi`. Rolling resistance
/// goes as a power of pressure.
#[derive(Clone, Debug)]
pub(super) struct PressureTerms {
    friction_x: Line,
    stiffness_x: Line,
    friction_y: Line,
    stiffness_y: Lanes,
    stiffest_load: Lanes,
    camber_stiffness: Lanes,
    trail: Lanes,
    residual_camber: Lanes,
    overturning_camber: Lanes,
    rolling_exponent: Lanes,
}

impl PressureTerms {
    pub fn new(c: &Source) -> Self {
        Self {
            friction_x: c.line("PPX3", "PPX4", 1.0),
            stiffness_x: c.line("PPX1", "PPX2", 1.0),
            friction_y: c.line("PPY3", "PPY4", 1.0),
            stiffness_y: c.get("PPY1"),
            stiffest_load: c.get("PPY2"),
            camber_stiffness: c.get("PPY5"),
            trail: -c.get("PPZ1"),
            residual_camber: c.get("PPZ2"),
            overturning_camber: c.get("PPMX1"),
            rolling_exponent: c.get("QSY8"),
        }
    }

    #[inline(always)]
    pub fn at(&self, dpi: Lanes) -> Inflation {
        let factor = |term: Lanes| 1.0 + term * dpi;
        Inflation {
            friction_x: factor(self.friction_x.at(dpi)),
            stiffness_x: factor(self.stiffness_x.at(dpi)),
            friction_y: factor(self.friction_y.at(dpi)),
            stiffness_y: factor(self.stiffness_y),
            stiffest_load: factor(self.stiffest_load),
            camber_stiffness: factor(self.camber_stiffness),
            trail: factor(self.trail),
            residual_camber: factor(self.residual_camber),
            overturning_camber: factor(self.overturning_camber),
            rolling: (1.0 + dpi).pow(self.rolling_exponent),
        }
    }
}
