//! How many cars' wheels one vector holds, and the operations on it that are exact on every target.
#![allow(clippy::disallowed_types)]

use std::fmt::Debug;
use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Neg, Not, Shl, Shr, Sub};

use fearless_simd::prelude::*;
use fearless_simd::{f32x16, mask32x16, u8x64, u32x16};
use serde::Serialize;
use wide::{f32x4, u32x4};

/// What [`Lanes`](super::Lanes) are made of. A value of it proves that this processor has the instructions.
pub(crate) trait Width: Copy + Debug {
    type Floats: Copy
        + Debug
        + Add<Output = Self::Floats>
        + Sub<Output = Self::Floats>
        + Mul<Output = Self::Floats>
        + Div<Output = Self::Floats>
        + Neg<Output = Self::Floats>;
    type Flags: Copy
        + BitAnd<Output = Self::Flags>
        + BitOr<Output = Self::Flags>
        + Not<Output = Self::Flags>;
    type Bits: Copy
        + Add<Output = Self::Bits>
        + BitAnd<Output = Self::Bits>
        + BitOr<Output = Self::Bits>
        + BitXor<Output = Self::Bits>
        + Shl<u32, Output = Self::Bits>
        + Shr<u32, Output = Self::Bits>;
    /// A part that is only ever stepped car by car. Wider lanes leave it out.
    type Narrow<T: Copy + Debug>: Copy + Debug;

    fn splat(self, value: f32) -> Self::Floats;
    fn as_slice(values: &Self::Floats) -> &[f32];
    fn to_bits(values: Self::Floats) -> Self::Bits;
    fn from_bits(bits: Self::Bits) -> Self::Floats;
    fn abs(values: Self::Floats) -> Self::Floats;
    fn sqrt(values: Self::Floats) -> Self::Floats;
    /// Swaps each even lane with the next.
    fn swap_pairs(self, values: Self::Floats) -> Self::Floats;
    fn above(values: Self::Floats, others: Self::Floats) -> Self::Flags;
    fn equal(values: Self::Floats, others: Self::Floats) -> Self::Flags;
    fn select(flags: Self::Flags, yes: Self::Floats, no: Self::Floats) -> Self::Floats;
    fn keep(self, flags: Self::Flags, values: Self::Floats) -> Self::Floats;
    fn bitmask(flags: Self::Flags) -> u32;
    fn all(flags: Self::Flags) -> bool;
    /// The processor's own, which only on x86 are the same as a compare and a select.
    fn max(values: Self::Floats, others: Self::Floats) -> Self::Floats;
    fn min(values: Self::Floats, others: Self::Floats) -> Self::Floats;
    /// Runs rare work out of line.
    fn call<T>(self, work: impl FnOnce() -> T) -> T;
}

/// Four lanes, on any processor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct OneCar;

/// Sixteen lanes, with these instructions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FourCars<S>(pub S);

impl Width for OneCar {
    type Floats = f32x4;
    type Flags = f32x4;
    type Bits = u32x4;
    type Narrow<T: Copy + Debug> = T;

    #[cfg_attr(optimised, inline(always))]
    fn splat(self, value: f32) -> f32x4 {
        f32x4::from_array([value; 4])
    }

    #[cfg_attr(optimised, inline(always))]
    fn as_slice(values: &f32x4) -> &[f32] {
        values.as_array()
    }

    #[cfg_attr(optimised, inline(always))]
    fn to_bits(values: f32x4) -> u32x4 {
        values.to_bits()
    }

    #[cfg_attr(optimised, inline(always))]
    fn from_bits(bits: u32x4) -> f32x4 {
        f32x4::from_bits(bits)
    }

    #[cfg_attr(optimised, inline(always))]
    fn abs(values: f32x4) -> f32x4 {
        values.abs()
    }

    #[cfg_attr(optimised, inline(always))]
    fn sqrt(values: f32x4) -> f32x4 {
        values.sqrt()
    }

    #[cfg_attr(optimised, inline(always))]
    fn swap_pairs(self, values: f32x4) -> f32x4 {
        let [a, b, c, d] = values.to_array();
        f32x4::from_array([b, a, d, c])
    }

    #[cfg_attr(optimised, inline(always))]
    fn above(values: f32x4, others: f32x4) -> f32x4 {
        values.simd_gt(others)
    }

    #[cfg_attr(optimised, inline(always))]
    fn equal(values: f32x4, others: f32x4) -> f32x4 {
        values.simd_eq(others)
    }

    #[cfg_attr(optimised, inline(always))]
    fn select(flags: f32x4, yes: f32x4, no: f32x4) -> f32x4 {
        flags.select(yes, no)
    }

    #[cfg_attr(optimised, inline(always))]
    fn keep(self, flags: f32x4, values: f32x4) -> f32x4 {
        flags & values
    }

    #[cfg_attr(optimised, inline(always))]
    fn bitmask(flags: f32x4) -> u32 {
        flags.to_bitmask()
    }

    #[cfg_attr(optimised, inline(always))]
    fn all(flags: f32x4) -> bool {
        flags.all()
    }

    #[cfg_attr(optimised, inline(always))]
    fn max(values: f32x4, others: f32x4) -> f32x4 {
        values.fast_max(others)
    }

    #[cfg_attr(optimised, inline(always))]
    fn min(values: f32x4, others: f32x4) -> f32x4 {
        values.fast_min(others)
    }

    #[inline(never)]
    fn call<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }
}

impl<S: Simd> Width for FourCars<S> {
    type Floats = f32x16<S>;
    type Flags = mask32x16<S>;
    type Bits = u32x16<S>;
    type Narrow<T: Copy + Debug> = ();

    #[cfg_attr(optimised, inline(always))]
    fn splat(self, value: f32) -> Self::Floats {
        f32x16::splat(self.0, value)
    }

    #[cfg_attr(optimised, inline(always))]
    fn as_slice(values: &Self::Floats) -> &[f32] {
        values.as_slice()
    }

    #[cfg_attr(optimised, inline(always))]
    fn to_bits(values: Self::Floats) -> Self::Bits {
        values.bitcast()
    }

    #[cfg_attr(optimised, inline(always))]
    fn from_bits(bits: Self::Bits) -> Self::Floats {
        bits.bitcast()
    }

    #[cfg_attr(optimised, inline(always))]
    fn abs(values: Self::Floats) -> Self::Floats {
        values.abs()
    }

    #[cfg_attr(optimised, inline(always))]
    fn sqrt(values: Self::Floats) -> Self::Floats {
        values.sqrt()
    }

    #[cfg_attr(optimised, inline(always))]
    fn swap_pairs(self, values: Self::Floats) -> Self::Floats {
        const BYTES: [u8; 16] = [4, 5, 6, 7, 0, 1, 2, 3, 12, 13, 14, 15, 8, 9, 10, 11];
        values.swizzle_dyn_within_blocks(u8x64::block_splat(BYTES.simd_into(self.0)))
    }

    #[cfg_attr(optimised, inline(always))]
    fn above(values: Self::Floats, others: Self::Floats) -> Self::Flags {
        values.simd_gt(others)
    }

    #[cfg_attr(optimised, inline(always))]
    fn equal(values: Self::Floats, others: Self::Floats) -> Self::Flags {
        values.simd_eq(others)
    }

    #[cfg_attr(optimised, inline(always))]
    fn select(flags: Self::Flags, yes: Self::Floats, no: Self::Floats) -> Self::Floats {
        flags.select(yes, no)
    }

    #[cfg_attr(optimised, inline(always))]
    fn keep(self, flags: Self::Flags, values: Self::Floats) -> Self::Floats {
        flags.select(values, self.splat(0.0))
    }

    #[cfg_attr(optimised, inline(always))]
    fn bitmask(flags: Self::Flags) -> u32 {
        flags.to_bitmask() as u32
    }

    #[cfg_attr(optimised, inline(always))]
    fn all(flags: Self::Flags) -> bool {
        flags.all_true()
    }

    #[cfg_attr(optimised, inline(always))]
    fn max(values: Self::Floats, others: Self::Floats) -> Self::Floats {
        values.max(others)
    }

    #[cfg_attr(optimised, inline(always))]
    fn min(values: Self::Floats, others: Self::Floats) -> Self::Floats {
        values.min(others)
    }

    #[inline(never)]
    fn call<T>(self, work: impl FnOnce() -> T) -> T {
        self.0.vectorize(work)
    }
}
