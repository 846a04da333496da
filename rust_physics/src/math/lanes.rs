//! Many floats at once, one for each wheel.
#![allow(clippy::disallowed_types)]

use std::fmt;
use std::ops::{Add, AddAssign, BitAnd, BitOr, Div, Mul, Neg, Not, Sub};

use serde::ser::SerializeTuple;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use wide::f32x4;

use super::{Bounded, NEGLIGIBLE, OneCar, Width};

/// One value for each of four wheels: left and right of one axle, then of the next. Wider lanes hold that for several cars.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lanes<W: Width = OneCar>(pub(super) W::Floats, pub(super) W);

/// A yes or no for each lane.
#[derive(Clone, Copy)]
pub(crate) struct Mask<W: Width = OneCar>(pub(super) W::Flags, pub(super) W);

/// Lanes, or one number for all of them.
pub(crate) trait Operand<W: Width> {
    fn floats(self, width: W) -> W::Floats;
}

impl<W: Width> Operand<W> for Lanes<W> {
    #[cfg_attr(optimised, inline(always))]
    fn floats(self, _: W) -> W::Floats {
        self.0
    }
}

impl<W: Width> Operand<W> for f32 {
    #[cfg_attr(optimised, inline(always))]
    fn floats(self, width: W) -> W::Floats {
        width.splat(self)
    }
}

impl Lanes {
    pub const ZERO: Self = Self::splat(0.0);
    pub const ONE: Self = Self::splat(1.0);

    #[cfg_attr(optimised, inline(always))]
    pub const fn splat(value: f32) -> Self {
        Self::new([value; 4])
    }

    #[cfg_attr(optimised, inline(always))]
    pub const fn new(values: [f32; 4]) -> Self {
        Self(f32x4::from_array(values), OneCar)
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn from_fn(value: impl FnMut(usize) -> f32) -> Self {
        Self::new(std::array::from_fn(value))
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn to_array(self) -> [f32; 4] {
        self.0.to_array()
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn lane(&self, index: usize) -> f32 {
        self.0.as_array()[index]
    }

    /// Turns four rows into four columns.
    #[cfg_attr(optimised, inline(always))]
    pub fn transpose([a, b, c, d]: [Self; 4]) -> [Self; 4] {
        let [a, b, c, d] = f32x4::transpose([a.0, b.0, c.0, d.0]);
        [Self(a, OneCar), Self(b, OneCar), Self(c, OneCar), Self(d, OneCar)]
    }

    /// Adds axle by axle, so that equal and opposite sides cancel exactly.
    #[cfg_attr(optimised, inline(always))]
    pub fn sum(self) -> f32 {
        let [a, b, c, d] = self.to_array();
        (a + b) + (c + d)
    }

    /// The [`Lanes::sum`] of each of four vectors.
    #[cfg_attr(optimised, inline(always))]
    pub fn sums(rows: [Self; 4]) -> Self {
        let [a, b, c, d] = Self::transpose(rows);
        (a + b) + (c + d)
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn largest(self) -> f32 {
        let [a, b, c, d] = self.to_array();
        a.at_least(b).at_least(c.at_least(d))
    }
}

impl<W: Width> Lanes<W> {
    #[cfg_attr(optimised, inline(always))]
    pub fn width(self) -> W {
        self.1
    }

    /// As many lanes, with this in each.
    #[cfg_attr(optimised, inline(always))]
    pub fn filled(self, value: f32) -> Self {
        Self(self.1.splat(value), self.1)
    }

    /// Each wheel's neighbour on the same axle.
    #[cfg_attr(optimised, inline(always))]
    pub fn across_axle(self) -> Self {
        Self(self.1.swap_pairs(self.0), self.1)
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn abs(self) -> Self {
        Self(W::abs(self.0), self.1)
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn sqrt(self) -> Self {
        Self(W::sqrt(self.0), self.1)
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn squared(self) -> Self {
        self * self
    }

    /// Negated where `sign` has its sign bit set.
    #[cfg_attr(optimised, inline(always))]
    pub fn times_sign_of(self, sign: Self) -> Self {
        self.with_bits(self.to_bits() ^ (sign.to_bits() & self.filled(-0.0).to_bits()))
    }

    /// Zero where negligible. See [`super::snap`].
    #[cfg_attr(optimised, inline(always))]
    pub fn snap(self) -> Self {
        (!self.abs().below(NEGLIGIBLE)).keep(self)
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn above(self, other: impl Operand<W>) -> Mask<W> {
        Mask(W::above(self.0, other.floats(self.1)), self.1)
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn below(self, other: impl Operand<W>) -> Mask<W> {
        Mask(W::above(other.floats(self.1), self.0), self.1)
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn to_bits(self) -> W::Bits {
        W::to_bits(self.0)
    }

    #[cfg_attr(optimised, inline(always))]
    pub(super) fn with_bits(self, bits: W::Bits) -> Self {
        Self(W::from_bits(bits), self.1)
    }
}

// On x86, `maxps` and `minps` are defined as exactly this compare and select.
impl<W: Width, Limit: Operand<W>> Bounded<Limit> for Lanes<W> {
    #[cfg_attr(optimised, inline(always))]
    fn at_least(self, floor: Limit) -> Self {
        let floor = Self(floor.floats(self.1), self.1);
        if cfg!(target_feature = "sse2") {
            Self(W::max(self.0, floor.0), self.1)
        } else {
            self.above(floor).select(self, floor)
        }
    }

    #[cfg_attr(optimised, inline(always))]
    fn at_most(self, ceiling: Limit) -> Self {
        let ceiling = Self(ceiling.floats(self.1), self.1);
        if cfg!(target_feature = "sse2") {
            Self(W::min(self.0, ceiling.0), self.1)
        } else {
            self.below(ceiling).select(self, ceiling)
        }
    }
}

impl Mask {
    #[cfg_attr(optimised, inline(always))]
    pub fn from_fn(mut is_set: impl FnMut(usize) -> bool) -> Self {
        Lanes::from_fn(|lane| f32::from(is_set(lane))).above(0.0)
    }

    /// The lanes that are set.
    #[cfg_attr(optimised, inline(always))]
    pub fn lanes(self) -> impl Iterator<Item = usize> {
        let mut bits = self.bits();
        std::iter::from_fn(move || {
            let lane = (bits != 0).then(|| bits.trailing_zeros() as usize & 3);
            bits &= bits.wrapping_sub(1);
            lane
        })
    }
}

impl<W: Width> Mask<W> {
    #[cfg_attr(optimised, inline(always))]
    pub fn select(self, yes: impl Operand<W>, no: impl Operand<W>) -> Lanes<W> {
        Lanes(W::select(self.0, yes.floats(self.1), no.floats(self.1)), self.1)
    }

    /// `value` where set, zero elsewhere.
    #[cfg_attr(optimised, inline(always))]
    pub fn keep(self, value: impl Operand<W>) -> Lanes<W> {
        Lanes(self.1.keep(self.0, value.floats(self.1)), self.1)
    }

    /// A bit for each lane.
    #[cfg_attr(optimised, inline(always))]
    pub fn bits(self) -> u32 {
        W::bitmask(self.0)
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn any(self) -> bool {
        self.bits() != 0
    }

    #[cfg_attr(optimised, inline(always))]
    pub fn all(self) -> bool {
        W::all(self.0)
    }
}

impl<W: Width> fmt::Debug for Mask<W> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:#b}", self.bits())
    }
}

impl<W: Width> BitAnd for Mask<W> {
    type Output = Self;
    #[cfg_attr(optimised, inline(always))]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1)
    }
}

impl<W: Width> BitOr for Mask<W> {
    type Output = Self;
    #[cfg_attr(optimised, inline(always))]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0, self.1)
    }
}

impl<W: Width> Not for Mask<W> {
    type Output = Self;
    #[cfg_attr(optimised, inline(always))]
    fn not(self) -> Self {
        Self(!self.0, self.1)
    }
}

impl<W: Width + Default> Default for Lanes<W> {
    #[cfg_attr(optimised, inline(always))]
    fn default() -> Self {
        Self(W::default().splat(0.0), W::default())
    }
}

impl<W: Width> PartialEq for Lanes<W> {
    #[cfg_attr(optimised, inline(always))]
    fn eq(&self, other: &Self) -> bool {
        W::all(W::equal(self.0, other.0))
    }
}

impl From<f32> for Lanes {
    #[cfg_attr(optimised, inline(always))]
    fn from(value: f32) -> Self {
        Self::splat(value)
    }
}

impl From<[f32; 4]> for Lanes {
    #[cfg_attr(optimised, inline(always))]
    fn from(values: [f32; 4]) -> Self {
        Self::new(values)
    }
}

impl From<Lanes> for [f32; 4] {
    fn from(lanes: Lanes) -> Self {
        lanes.to_array()
    }
}

impl<W: Width> Serialize for Lanes<W> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let values = W::as_slice(&self.0);
        let mut tuple = serializer.serialize_tuple(values.len())?;
        values.iter().try_for_each(|it| tuple.serialize_element(it))?;
        tuple.end()
    }
}

impl<'de> Deserialize<'de> for Lanes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Deserialize::deserialize(deserializer).map(Self::new)
    }
}

impl<W: Width> Neg for Lanes<W> {
    type Output = Self;
    #[cfg_attr(optimised, inline(always))]
    fn neg(self) -> Self {
        Self(-self.0, self.1)
    }
}

impl<W: Width> AddAssign for Lanes<W> {
    #[cfg_attr(optimised, inline(always))]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

macro_rules! arithmetic {
    ($($operator:ident $method:ident),*) => {$(
        impl<W: Width, Other: Operand<W>> $operator<Other> for Lanes<W> {
            type Output = Self;
            #[cfg_attr(optimised, inline(always))]
            fn $method(self, other: Other) -> Self {
                Self(self.0.$method(other.floats(self.1)), self.1)
            }
        }

        impl<W: Width> $operator<Lanes<W>> for f32 {
            type Output = Lanes<W>;
            #[cfg_attr(optimised, inline(always))]
            fn $method(self, other: Lanes<W>) -> Lanes<W> {
                other.filled(self).$method(other)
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
