//! Four floats at once, one for each wheel.
//!
//! This wrapper offers only those operations of `wide` that are exact on every target.
#![allow(clippy::disallowed_types)]

use std::ops::{Add, AddAssign, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

use serde::{Deserialize, Serialize};
use wide::{f32x4, u32x4};

use super::{Bounded, NEGLIGIBLE};

/// One value for each of four wheels: left and right of one axle, then of the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f32; 4]", into = "[f32; 4]")]
pub(crate) struct Lanes(f32x4);

impl From<[f32; 4]> for Lanes {
    fn from(values: [f32; 4]) -> Self {
        Self::new(values)
    }
}

impl From<Lanes> for [f32; 4] {
    fn from(lanes: Lanes) -> Self {
        lanes.to_array()
    }
}

/// A yes or no for each lane.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mask(f32x4);

impl Lanes {
    pub const ZERO: Self = Self::splat(0.0);
    pub const ONE: Self = Self::splat(1.0);

    #[inline(always)]
    pub const fn splat(value: f32) -> Self {
        Self::new([value; 4])
    }

    #[inline(always)]
    pub const fn new(values: [f32; 4]) -> Self {
        Self(f32x4::from_array(values))
    }

    #[inline(always)]
    pub fn from_fn(value: impl FnMut(usize) -> f32) -> Self {
        Self::new(std::array::from_fn(value))
    }

    #[inline(always)]
    pub fn to_array(self) -> [f32; 4] {
        self.0.to_array()
    }

    #[inline(always)]
    pub fn lane(&self, index: usize) -> f32 {
        self.0.as_array()[index]
    }

    /// Turns four rows into four columns.
    #[inline(always)]
    pub fn transpose([a, b, c, d]: [Self; 4]) -> [Self; 4] {
        let [a, b, c, d] = f32x4::transpose([a.0, b.0, c.0, d.0]);
        [Self(a), Self(b), Self(c), Self(d)]
    }

    /// Each wheel's neighbour on the same axle.
    #[inline(always)]
    pub fn across_axle(self) -> Self {
        let [a, b, c, d] = self.to_array();
        Self::new([b, a, d, c])
    }

    /// Adds axle by axle, so that equal and opposite sides cancel exactly.
    #[inline(always)]
    pub fn sum(self) -> f32 {
        let [a, b, c, d] = self.to_array();
        (a + b) + (c + d)
    }

    /// The [`Lanes::sum`] of each of four vectors.
    #[inline(always)]
    pub fn sums(rows: [Self; 4]) -> Self {
        let [a, b, c, d] = Self::transpose(rows);
        (a + b) + (c + d)
    }

    #[inline(always)]
    pub fn largest(self) -> f32 {
        let [a, b, c, d] = self.to_array();
        a.at_least(b).at_least(c.at_least(d))
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    #[inline(always)]
    pub fn sqrt(self) -> Self {
        Self(self.0.sqrt())
    }

    #[inline(always)]
    pub fn squared(self) -> Self {
        self * self
    }

    /// Negated where `sign` has its sign bit set.
    #[inline(always)]
    pub fn times_sign_of(self, sign: Self) -> Self {
        Self(self.0 ^ (sign.0 & f32x4::splat(-0.0)))
    }

    /// Zero where negligible. See [`super::snap`].
    #[inline(always)]
    pub fn snap(self) -> Self {
        (!self.abs().below(NEGLIGIBLE)).keep(self)
    }

    #[inline(always)]
    pub fn above(self, other: impl Into<Self>) -> Mask {
        Mask(self.0.simd_gt(other.into().0))
    }

    #[inline(always)]
    pub fn below(self, other: impl Into<Self>) -> Mask {
        Mask(self.0.simd_lt(other.into().0))
    }

    #[inline(always)]
    pub(super) fn to_bits(self) -> u32x4 {
        self.0.to_bits()
    }

    #[inline(always)]
    pub(super) fn from_bits(bits: u32x4) -> Self {
        Self(f32x4::from_bits(bits))
    }
}

// On x86, `maxps` and `minps` are defined as exactly this compare and select.
impl<Limit: Into<Lanes>> Bounded<Limit> for Lanes {
    #[inline(always)]
    fn at_least(self, floor: Limit) -> Self {
        let floor = floor.into();
        if cfg!(target_feature = "sse2") {
            Self(self.0.fast_max(floor.0))
        } else {
            self.above(floor).select(self, floor)
        }
    }

    #[inline(always)]
    fn at_most(self, ceiling: Limit) -> Self {
        let ceiling = ceiling.into();
        if cfg!(target_feature = "sse2") {
            Self(self.0.fast_min(ceiling.0))
        } else {
            self.below(ceiling).select(self, ceiling)
        }
    }
}

impl Mask {
    pub fn from_fn(mut is_set: impl FnMut(usize) -> bool) -> Self {
        Lanes::from_fn(|lane| f32::from(is_set(lane))).above(0.0)
    }

    #[inline(always)]
    pub fn select(self, yes: impl Into<Lanes>, no: impl Into<Lanes>) -> Lanes {
        Lanes(self.0.select(yes.into().0, no.into().0))
    }

    /// `value` where set, zero elsewhere.
    #[inline(always)]
    pub fn keep(self, value: impl Into<Lanes>) -> Lanes {
        Lanes(self.0 & value.into().0)
    }

    /// A bit for each lane.
    #[inline(always)]
    pub fn bits(self) -> u32 {
        self.0.to_bitmask()
    }

    /// The lanes that are set.
    #[inline(always)]
    pub fn lanes(self) -> impl Iterator<Item = usize> {
        let mut bits = self.bits();
        std::iter::from_fn(move || {
            let lane = (bits != 0).then(|| bits.trailing_zeros() as usize & 3);
            bits &= bits.wrapping_sub(1);
            lane
        })
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.any()
    }

    #[inline(always)]
    pub fn all(self) -> bool {
        self.0.all()
    }
}

impl BitAnd for Mask {
    type Output = Self;
    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Mask {
    type Output = Self;
    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Mask {
    type Output = Self;
    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl From<f32> for Lanes {
    #[inline(always)]
    fn from(value: f32) -> Self {
        Self::splat(value)
    }
}

impl Neg for Lanes {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

macro_rules! arithmetic {
    ($($operator:ident $method:ident),*) => {$(
        impl<Other: Into<Lanes>> $operator<Other> for Lanes {
            type Output = Lanes;
            #[inline(always)]
            fn $method(self, other: Other) -> Lanes {
                Lanes(self.0.$method(other.into().0))
            }
        }

        impl $operator<Lanes> for f32 {
            type Output = Lanes;
            #[inline(always)]
            fn $method(self, other: Lanes) -> Lanes {
                Lanes::splat(self).$method(other)
            }
        }
    )*};
}
arithmetic!(Add add, Sub sub, Mul mul, Div div);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bounds_treat_signed_zero_and_nan_as_the_scalar_compare_does() {
        let odd = [0.0, -0.0, f32::NAN, 1.0, -1.0, f32::INFINITY];
        for (a, b) in odd.into_iter().flat_map(|a| odd.map(|b| (a, b))) {
            assert_eq!(Lanes::splat(a).at_least(b).lane(0).to_bits(), a.at_least(b).to_bits());
            assert_eq!(Lanes::splat(a).at_most(b).lane(0).to_bits(), a.at_most(b).to_bits());
        }
    }
}
