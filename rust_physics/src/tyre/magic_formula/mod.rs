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
use crate::math::{Lanes, Mask, OneCar, Width, pack};

#[derive(Clone, Debug)]
pub(crate) struct MagicFormula<W: Width = OneCar> {
    per_nominal_load: Lanes<W>,
    version_6: Mask<W>,
    longitudinal: Longitudinal<W>,
    lateral: Lateral<W>,
    combined: Combined<W>,
    aligning: Aligning<W>,
    overturning: Overturning<W>,
    rolling: Rolling<W>,
    pressure: Option<PressureTerms<W>>,
}

pack!(MagicFormula {
    per_nominal_load,
    version_6,
    longitudinal,
    lateral,
    combined,
    aligning,
    overturning,
    rolling,
    pressure
});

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
                .then(|| PressureTerms::new(&source)),
        }
    }
}

impl<W: Width> MagicFormula<W> {
    /// Steady-state forces at a positive load.
    #[inline(always)]
    pub fn grip(&self, slip: &Slip<W>) -> Grip<W> {
        match &self.pressure {
            // Kept apart, so that a tyre with no pressure terms pays nothing for them.
            Some(terms) => {
                let slip = *slip;
                slip.dpi.width().call(
                    #[inline(always)]
                    move || self.grip_at(&slip, &terms.at(slip.dpi)),
                )
            }
            None => self.grip_at(slip, &Inflation::nominal(slip.dpi)),
        }
    }

    #[inline(always)]
    fn grip_at(&self, slip: &Slip<W>, inflation: &Inflation<W>) -> Grip<W> {
        let at = Point::new(slip, inflation, self.per_nominal_load);
        let x = self.longitudinal.pure(&at);
        let y = self.lateral.pure(&at);
        let aligning = self.aligning.parts(&at, &x, &y);
        let mixed = self.combined.weights(&at);
        let [along, across, trail] = Curve::values([x.curve, y.curve, aligning.trail]);

        let fx_n = mixed.weight_x * (x.peak_n * along + x.shift_n);
        let weighted_fy_n = mixed.weight_y * (y.peak_n * across + y.shift_n);
        let fy_n = weighted_fy_n + mixed.induced_side_share * y.peak_n;

        // The side force that acts at the pneumatic trail (4.E74), which the versions define apart.
        let mut trailed_fy_n = fy_n - mixed.induced_side_share * y.upright_peak_n;
        if self.version_6.any() {
            let (slip, inflation) = (*slip, *inflation);
            let upright_fy_n = mixed.weight_y
                * fy_n.width().call(
                    #[inline(always)]
                    move || self.upright_side_force_n(slip, &inflation),
                );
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

    #[inline(always)]
    fn upright_side_force_n(&self, slip: Slip<W>, inflation: &Inflation<W>) -> Lanes<W> {
        let upright = Slip { camber_rad: slip.camber_rad.filled(0.0), ..slip };
        let y = self.lateral.pure(&Point::new(&upright, inflation, self.per_nominal_load));
        y.peak_n * Curve::values([y.curve])[0] + y.shift_n
    }
}
