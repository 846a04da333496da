//! What pressure does to the formula. Versions 6.1 and 6.2 have these terms.

use super::terms::{Line, Source};
use crate::math::{Lanes, OneCar, Width, pack};

/// The factors that pressure puts on the formula's terms.
#[derive(Clone, Copy)]
pub(super) struct Inflation<W: Width> {
    pub friction_x: Lanes<W>,
    pub stiffness_x: Lanes<W>,
    pub friction_y: Lanes<W>,
    pub stiffness_y: Lanes<W>,
    pub stiffest_load: Lanes<W>,
    pub camber_stiffness: Lanes<W>,
    pub trail: Lanes<W>,
    pub residual_camber: Lanes<W>,
    pub overturning_camber: Lanes<W>,
    pub rolling: Lanes<W>,
}

impl<W: Width> Inflation<W> {
    #[inline(always)]
    pub fn nominal(like: Lanes<W>) -> Self {
        let one = like.filled(1.0);
        Self {
            friction_x: one,
            stiffness_x: one,
            friction_y: one,
            stiffness_y: one,
            stiffest_load: one,
            camber_stiffness: one,
            trail: one,
            residual_camber: one,
            overturning_camber: one,
            rolling: one,
        }
    }
}

/// Each factor is `1 + term * dpi`, where a `Line` is itself a line in `dpi`. Rolling resistance
/// goes as a power of pressure.
#[derive(Clone, Debug)]
pub(super) struct PressureTerms<W: Width = OneCar> {
    friction_x: Line<W>,
    stiffness_x: Line<W>,
    friction_y: Line<W>,
    stiffness_y: Lanes<W>,
    stiffest_load: Lanes<W>,
    camber_stiffness: Lanes<W>,
    trail: Lanes<W>,
    residual_camber: Lanes<W>,
    overturning_camber: Lanes<W>,
    rolling_exponent: Lanes<W>,
}

pack!(PressureTerms {
    friction_x,
    stiffness_x,
    friction_y,
    stiffness_y,
    stiffest_load,
    camber_stiffness,
    trail,
    residual_camber,
    overturning_camber,
    rolling_exponent
});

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
}

impl<W: Width> PressureTerms<W> {
    #[inline(always)]
    pub fn at(&self, dpi: Lanes<W>) -> Inflation<W> {
        Inflation {
            friction_x: 1.0 + self.friction_x.at(dpi) * dpi,
            stiffness_x: 1.0 + self.stiffness_x.at(dpi) * dpi,
            friction_y: 1.0 + self.friction_y.at(dpi) * dpi,
            stiffness_y: 1.0 + self.stiffness_y * dpi,
            stiffest_load: 1.0 + self.stiffest_load * dpi,
            camber_stiffness: 1.0 + self.camber_stiffness * dpi,
            trail: 1.0 + self.trail * dpi,
            residual_camber: 1.0 + self.residual_camber * dpi,
            overturning_camber: 1.0 + self.overturning_camber * dpi,
            rolling: (1.0 + dpi).pow(self.rolling_exponent),
        }
    }
}
