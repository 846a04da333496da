//! The pieces that the formula's equations share.

use std::f32::consts::FRAC_PI_2;

use super::inflation::Inflation;
use crate::math::{Bounded, Lanes, Mask, OneCar, Width, each, pack};
use crate::tyre::coefficients::Coefficients;
use crate::tyre::slip::Slip;

/// The coefficients of four tyres, read a name at a time.
pub(super) struct Source<'a>(pub [&'a Coefficients; 4]);

impl Source<'_> {
    pub fn get(&self, name: &str) -> Lanes {
        Lanes::new(self.0.map(|tyre| tyre.get(name)))
    }

    pub fn line(&self, constant: &str, slope: &str, scale: impl Into<Lanes>) -> Line {
        let scale = scale.into();
        Line { constant: self.get(constant) * scale, slope: self.get(slope) * scale }
    }

    /// Whether any of the four tyres has any of these coefficients.
    pub fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.get(name).abs().above(0.0).any())
    }

    pub fn nominal_load_n(&self) -> Lanes {
        Lanes::new(self.0.map(Coefficients::nominal_load_n))
    }

    pub fn version_6(&self) -> Mask {
        Mask::from_fn(|lane| self.0[lane].is_version_6())
    }
}

/// `constant + slope * x`. Most coefficients come in such pairs.
#[derive(Clone, Copy, Debug)]
pub(super) struct Line<W: Width = OneCar> {
    pub constant: Lanes<W>,
    pub slope: Lanes<W>,
}

pack!(Line { constant, slope });

impl<W: Width> Line<W> {
    #[inline(always)]
    pub fn at(&self, x: Lanes<W>) -> Lanes<W> {
        self.constant + self.slope * x
    }
}

/// An operating point, with the values that several equations derive from it.
pub(super) struct Point<'a, W: Width> {
    pub slip: &'a Slip<W>,
    pub inflation: &'a Inflation<W>,
    /// Load over nominal load.
    pub load_ratio: Lanes<W>,
    /// That ratio less one (4.E2a).
    pub dfz: Lanes<W>,
    pub camber: Lanes<W>,
    pub camber_size: Lanes<W>,
    pub camber_squared: Lanes<W>,
}

impl<'a, W: Width> Point<'a, W> {
    #[inline(always)]
    pub fn new(slip: &'a Slip<W>, inflation: &'a Inflation<W>, per_nominal_load: Lanes<W>) -> Self {
        let load_ratio = slip.load_n * per_nominal_load;
        let camber = slip.camber_rad;
        Self {
            slip,
            inflation,
            load_ratio,
            dfz: load_ratio - 1.0,
            camber,
            camber_size: camber.abs(),
            camber_squared: camber * camber,
        }
    }
}

/// One use of the formula itself: the sine or cosine of `C atan(Bx - E(Bx - atan Bx))`.
#[derive(Clone, Copy)]
pub(super) struct Curve<W: Width> {
    pub bx: Lanes<W>,
    /// E, which is capped at 1.
    pub curvature: Lanes<W>,
    /// C.
    pub shape: Lanes<W>,
    pub is_cosine: bool,
}

impl<W: Width> Curve<W> {
    /// Each curve's value. They are found together, which is far quicker than one after another.
    #[inline(always)]
    pub fn values<const N: usize>(curves: [Self; N]) -> [Lanes<W>; N] {
        let inner: [_; N] = Lanes::atans(each(
            #[inline(always)]
            |i| curves[i].bx,
        ));
        let outer: [_; N] = Lanes::atans(each(
            #[inline(always)]
            |i| {
                let Self { bx, curvature, .. } = curves[i];
                bx - curvature.at_most(1.0) * (bx - inner[i])
            },
        ));
        Lanes::sins(each(
            #[inline(always)]
            |i| {
                let angle = curves[i].shape * outer[i];
                if curves[i].is_cosine { FRAC_PI_2 - angle.abs() } else { angle }
            },
        ))
    }
}

/// A divisor moved off zero, by too little to change any other value.
#[inline(always)]
pub(super) fn nonzero<W: Width>(divisor: Lanes<W>) -> Lanes<W> {
    divisor + 1e-20
}
