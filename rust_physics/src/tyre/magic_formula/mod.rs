//! The Magic Formula (PAC2002 or 5.2, 6.1 and 6.2) for four tyres at once.
//!
//! Equation numbers are those of Pacejka, *Tire and Vehicle Dynamics*, third edition, without turn
//! slip. Slip angle and camber enter as plain angles. Scaling factors are folded into the
//! coefficients when a tyre is built.

mod aligning;
mod combined;
mod inflation;
mod lateral;
mod longitudinal;
mod moments;
mod terms;

use aligning::Aligning;
use combined::Combined;
use inflation::{Inflation, PressureTerms};
use lateral::Lateral;
use longitudinal::Longitudinal;
use moments::{Overturning, Rolling};
use terms::{Curve, Point, Source};

use super::coefficients::Coefficients;
use super::slip::{Grip, Slip};
use crate::math::{Lanes, Mask};

#[derive(Clone, Debug)]
pub(crate) struct MagicFormula {
    per_nominal_load: Lanes,
    version_6: Mask,
    longitudinal: Longitudinal,
    lateral: Lateral,
    combined: Combined,
    aligning: Aligning,
    overturning: Overturning,
    rolling: Rolling,
    pressure: Option<Box<PressureTerms>>,
}

impl MagicFormula {
    /// `least_weight` is the floor under the combined-slip weights. Far outside the range that was
    /// measured they can turn negative, and push a sliding tyre along.
    pub fn new(tyres: [&Coefficients; 4], least_weight: f32) -> Self {
        let source = Source(tyres);
        Self {
            per_nominal_load: 1.0 / source.nominal_load_n(),
            version_6: source.version_6(),
            longitudinal: Longitudinal::new(&source),
            lateral: Lateral::new(&source),
            combined: Combined::new(&source, least_weight),
            aligning: Aligning::new(&source),
            overturning: Overturning::new(&source),
            rolling: Rolling::new(&source),
            pressure: tyres
                .iter()
                .any(|tyre| tyre.has_pressure_terms())
                .then(|| Box::new(PressureTerms::new(&source))),
        }
    }

    /// Steady-state forces at a positive load.
    #[inline(always)]
    pub fn grip(&self, slip: &Slip) -> Grip {
        match &self.pressure {
            Some(terms) => self.grip_under_pressure(*slip, terms),
            None => self.grip_at(slip, &Inflation::NOMINAL),
        }
    }

    /// Kept apart, so that a tyre with no pressure terms pays nothing for them.
    #[inline(never)]
    fn grip_under_pressure(&self, slip: Slip, terms: &PressureTerms) -> Grip {
        self.grip_at(&slip, &terms.at(slip.dpi))
    }

    #[inline(always)]
    fn grip_at(&self, slip: &Slip, inflation: &Inflation) -> Grip {
        let at = Point::new(slip, inflation, self.per_nominal_load);
        let x = self.longitudinal.pure(&at);
        let y = self.lateral.pure(&at);
        let aligning = self.aligning.parts(&at, &x, &y);
        let [weight_x, weight_y] = self.combined.curves(&at);
        let [along, across, weight_x, weight_y, trail] =
            Curve::values([x.curve, y.curve, weight_x, weight_y, aligning.trail]);
        let mixed = self.combined.weights(&at, [weight_x, weight_y]);

        let fx_n = mixed.weight_x * (x.peak_n * along + x.shift_n);
        let weighted_fy_n = mixed.weight_y * (y.peak_n * across + y.shift_n);
        let fy_n = weighted_fy_n + mixed.induced_side_share * y.peak_n;

        // The side force that acts at the pneumatic trail (4.E74), which the versions define apart.
        let mut trailed_fy_n = fy_n - mixed.induced_side_share * y.upright_peak_n;
        if self.version_6.any() {
            let upright_fy_n = mixed.weight_y * self.upright_side_force_n(*slip, inflation);
            trailed_fy_n = self.version_6.select(upright_fy_n, trailed_fy_n);
        }

        Grip {
            fx_n,
            fy_n,
            mx_nm: self.overturning.moment_nm(&at, fy_n),
            rolling_nm: self.rolling.moment_nm(&at, fx_n),
            mz_nm: self.aligning.moment_nm(&at, &aligning, trail, [fx_n, fy_n, trailed_fy_n]),
            stiffness_x_n: x.stiffness_n,
            stiffness_y_n: y.stiffness_n.abs(),
            sharpness_x: x.sharpness.abs(),
            sharpness_y: y.sharpness.abs(),
        }
    }

    #[inline(never)]
    fn upright_side_force_n(&self, slip: Slip, inflation: &Inflation) -> Lanes {
        let upright = Slip { camber_rad: Lanes::ZERO, ..slip };
        let y = self.lateral.pure(&Point::new(&upright, inflation, self.per_nominal_load));
        y.peak_n * Curve::values([y.curve])[0] + y.shift_n
    }
}
