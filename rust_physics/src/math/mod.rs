//! Arithmetic that gives the same bits on every machine.
//!
//! Everything here is built from IEEE `+ - * /`, `sqrt`, comparisons and bit operations.

mod affine;
mod bounds;
mod functions;
mod hash;
mod lanes;
mod packing;
mod plane;
mod prefetch;
mod random;
mod rotation;
mod vector;
mod width;

pub(crate) use affine::Affine;
pub(crate) use bounds::Aabb;
pub use hash::OutputHash;
pub(crate) use hash::hash_slice;
pub(crate) use lanes::{Lanes, Mask, Operand};
pub(crate) use packing::{Four, Pack, pack};
pub use plane::Vec2;
pub(crate) use prefetch::prefetch;
pub use random::Random;
pub(crate) use rotation::Basis;
pub use rotation::Quat;
pub use vector::Vec3;
pub(crate) use width::{FourCars, OneCar, Width};

/// Standard gravity. Cars are set up for it, and then run in whatever gravity they meet.
pub(crate) const STANDARD_GRAVITY_MPS2: f32 = 9.81;

/// Radians a second in one revolution a minute.
pub(crate) const RADPS_PER_RPM: f32 = std::f32::consts::TAU / 60.0;

/// Values smaller than this are snapped to zero before they can decay into denormals, which are
/// slow, and which a host's flush-to-zero setting would change.
const NEGLIGIBLE: f32 = 1e-9;

/// Bounds by compare and select. Processors disagree on `min` and `max` of signed zeros and NaN.
pub(crate) trait Bounded<Limit = Self>: Sized {
    /// `self` if it is greater than `floor`, otherwise `floor`.
    fn at_least(self, floor: Limit) -> Self;
    /// `self` if it is less than `ceiling`, otherwise `ceiling`.
    fn at_most(self, ceiling: Limit) -> Self;

    #[inline(always)]
    fn within(self, floor: Limit, ceiling: Limit) -> Self {
        self.at_least(floor).at_most(ceiling)
    }
}

impl Bounded for f32 {
    #[inline(always)]
    fn at_least(self, floor: f32) -> f32 {
        if self > floor { self } else { floor }
    }

    #[inline(always)]
    fn at_most(self, ceiling: f32) -> f32 {
        if self < ceiling { self } else { ceiling }
    }
}

impl Bounded for f64 {
    #[inline(always)]
    fn at_least(self, floor: f64) -> f64 {
        if self > floor { self } else { floor }
    }

    #[inline(always)]
    fn at_most(self, ceiling: f64) -> f64 {
        if self < ceiling { self } else { ceiling }
    }
}

/// Zero if `value` is negligible, otherwise `value`.
#[inline(always)]
pub(crate) fn snap(value: f32) -> f32 {
    if value.abs() < NEGLIGIBLE { 0.0 } else { value }
}

/// The value `share` of the way from `from` to `to`.
#[inline(always)]
pub(crate) fn lerp(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// One implicit step of a first-order lag with time constant `lag_s`.
#[inline(always)]
pub(crate) fn follow(value: f32, target: f32, lag_s: f32, dt: f32) -> f32 {
    snap(lerp(value, target, dt / (lag_s + dt)))
}

/// As `array::from_fn`, but sure to be inlined, and so compiled for the caller's processor.
#[inline(always)]
pub(crate) fn each<T: Copy, const N: usize>(mut make: impl FnMut(usize) -> T) -> [T; N] {
    let mut all = [make(0); N];
    let mut index = 1;
    while index < N {
        all[index] = make(index);
        index += 1;
    }
    all
}

/// Lets a closure that is given a name take `#[inline(always)]`, which it needs to be compiled for wider lanes.
#[inline(always)]
pub(crate) fn inlined<T>(closure: T) -> T {
    closure
}

/// From 0 to 1 as `share` is, and level at both ends.
#[inline]
pub(crate) fn eased(share: f64) -> f64 {
    let share = share.within(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
