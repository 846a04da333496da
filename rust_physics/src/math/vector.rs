//! Three-dimensional vectors, of one value or of one for each wheel.

use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

use super::{Bounded, Lanes, snap};

/// A vector. Y is up; a car's nose is along -Z and its right along +X.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vec3<T = f32> {
    /// Right.
    pub x: T,
    /// Up.
    pub y: T,
    /// Backwards.
    pub z: T,
}

impl<T> Vec3<T> {
    /// A vector from its components.
    #[cfg_attr(optimised, inline(always))]
    pub const fn new(x: T, y: T, z: T) -> Self {
        Self { x, y, z }
    }

    /// The components in order.
    #[cfg_attr(optimised, inline(always))]
    pub fn to_array(self) -> [T; 3] {
        [self.x, self.y, self.z]
    }

    /// Applies `f` to each component.
    #[cfg_attr(optimised, inline(always))]
    pub fn map<U>(self, f: impl Fn(T) -> U) -> Vec3<U> {
        Vec3::new(f(self.x), f(self.y), f(self.z))
    }
}

impl<T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Output = T>> Vec3<T> {
    /// The dot product.
    #[cfg_attr(optimised, inline(always))]
    pub fn dot(self, other: Self) -> T {
        self.x * other.x + self.y * other.y + self.z * other.z
    }

    /// The right-handed cross product.
    #[cfg_attr(optimised, inline(always))]
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            self.y * other.z - self.z * other.y,
            self.z * other.x - self.x * other.z,
            self.x * other.y - self.y * other.x,
        )
    }

    /// The product, component by component.
    #[cfg_attr(optimised, inline(always))]
    pub fn scaled_by(self, other: Self) -> Self {
        Self::new(self.x * other.x, self.y * other.y, self.z * other.z)
    }
}

impl Vec3 {
    /// No length.
    pub const ZERO: Self = Self::new(0.0, 0.0, 0.0);
    /// +Y.
    pub const UP: Self = Self::new(0.0, 1.0, 0.0);
    /// -Z, where a car's nose points.
    pub const FORWARD: Self = Self::new(0.0, 0.0, -1.0);

    /// The length.
    #[cfg_attr(optimised, inline(always))]
    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    /// The same direction, of length one.
    #[must_use]
    pub fn normalised(self) -> Self {
        self * (1.0 / self.length())
    }

    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn snap(self) -> Self {
        self.map(snap)
    }

    /// The same vector for every wheel.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn splat(self) -> Vec3<Lanes> {
        self.map(Lanes::splat)
    }
}

impl Vec3 {
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn double(self) -> Vec3<f64> {
        self.map(f64::from)
    }

    /// A unit vector at right angles to this one, which is itself of length one.
    #[inline]
    pub(crate) fn perpendicular(self) -> Self {
        self.cross(if self.y.abs() < 0.7 { Self::UP } else { Self::FORWARD }).normalised()
    }

    /// The least of each component.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn least(self, other: Self) -> Self {
        Self::new(self.x.at_most(other.x), self.y.at_most(other.y), self.z.at_most(other.z))
    }

    /// The greatest of each component.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn greatest(self, other: Self) -> Self {
        Self::new(self.x.at_least(other.x), self.y.at_least(other.y), self.z.at_least(other.z))
    }
}

impl Vec3<f64> {
    pub(crate) const VERTICAL: Self = Self::new(0.0, 1.0, 0.0);

    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn single(self) -> Vec3 {
        self.map(|it| it as f32)
    }

    /// The length.
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn norm(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The same direction, of length one. A vector with no length gives -Z.
    #[inline]
    pub(crate) fn unit(self) -> Self {
        let length = self.norm();
        if length > 1e-12 { self * (1.0 / length) } else { Self::new(0.0, 0.0, -1.0) }
    }

    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn lerp(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }
}

impl Vec3<Lanes> {
    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn lane(&self, lane: usize) -> Vec3 {
        Vec3::new(self.x.lane(lane), self.y.lane(lane), self.z.lane(lane))
    }

    #[cfg_attr(optimised, inline(always))]
    pub(crate) fn from_lanes([a, b, c, d]: [Vec3; 4]) -> Self {
        Self::new(
            [a.x, b.x, c.x, d.x].into(),
            [a.y, b.y, c.y, d.y].into(),
            [a.z, b.z, c.z, d.z].into(),
        )
    }
}

impl<T> From<[T; 3]> for Vec3<T> {
    #[cfg_attr(optimised, inline(always))]
    fn from([x, y, z]: [T; 3]) -> Self {
        Self::new(x, y, z)
    }
}

impl<T: Add<Output = T>> Add for Vec3<T> {
    type Output = Self;
    #[cfg_attr(optimised, inline(always))]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y, self.z + other.z)
    }
}

impl<T: Copy + Add<Output = T>> AddAssign for Vec3<T> {
    #[cfg_attr(optimised, inline(always))]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<T: Sub<Output = T>> Sub for Vec3<T> {
    type Output = Self;
    #[cfg_attr(optimised, inline(always))]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y, self.z - other.z)
    }
}

impl<T: Copy + Mul<Output = T>> Mul<T> for Vec3<T> {
    type Output = Self;
    #[cfg_attr(optimised, inline(always))]
    fn mul(self, factor: T) -> Self {
        Self::new(self.x * factor, self.y * factor, self.z * factor)
    }
}

impl<T: Neg<Output = T>> Neg for Vec3<T> {
    type Output = Self;
    #[cfg_attr(optimised, inline(always))]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y, -self.z)
    }
}
