//! Points and directions on a map.

use std::ops::{Add, AddAssign, Mul, Neg, Sub};

use serde::{Deserialize, Serialize};

use super::{Bounded, Vec3};

/// A point or a direction on the map, seen from above. The point (x, y) at height h is (x, h, -y)
/// in the world. In JSON it is `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f64; 2]", into = "[f64; 2]")]
pub struct Vec2 {
    /// East.
    pub x: f64,
    /// North.
    pub y: f64,
}

impl Vec2 {
    /// The origin.
    pub const ZERO: Self = Self::new(0.0, 0.0);
    /// Where the nose of a car that is not turned points.
    pub const NORTH: Self = Self::new(0.0, 1.0);

    /// A vector from its components.
    #[inline]
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The direction of a heading, which is 0 to the north and grows to the left.
    pub fn from_heading(heading_rad: f64) -> Self {
        Self::new(-libm::sin(heading_rad), libm::cos(heading_rad))
    }

    /// The heading of this direction: a turn about the world's Y axis, from -pi to pi.
    pub fn heading_rad(self) -> f64 {
        libm::atan2(-self.x, self.y)
    }

    /// A vector of the world, seen from above.
    #[inline]
    pub fn from_world<T: Into<f64>>(world: Vec3<T>) -> Self {
        Self::new(world.x.into(), -world.z.into())
    }

    /// This point in the world, at a height.
    #[inline]
    pub fn to_world(self, height_m: f32) -> Vec3 {
        Vec3::new(self.x as f32, height_m, -self.y as f32)
    }

    /// The same, to full precision.
    #[inline]
    pub(crate) fn at_height(self, height_m: f64) -> Vec3<f64> {
        Vec3::new(self.x, height_m, -self.y)
    }

    /// The dot product.
    #[inline]
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// Positive if `other` points to the left of this.
    #[inline]
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }

    /// Turned a right angle to the left.
    #[inline]
    #[must_use]
    pub fn left(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The length.
    #[inline]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The same direction, of length one. A vector with no length gives north.
    #[inline]
    #[must_use]
    pub fn normalised(self) -> Self {
        let length = self.length();
        if length > 1e-12 { self * (1.0 / length) } else { Self::NORTH }
    }

    /// The point `share` of the way to `other`.
    #[inline]
    #[must_use]
    pub fn lerp(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    /// The point of the segment from `a` to `b` that is nearest to this one.
    #[inline]
    pub fn nearest_between(self, a: Self, b: Self) -> Self {
        let along = b - a;
        a + along * ((self - a).dot(along) / along.dot(along).at_least(1e-18)).within(0.0, 1.0)
    }
}

impl From<[f64; 2]> for Vec2 {
    fn from([x, y]: [f64; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Vec2> for [f64; 2] {
    fn from(point: Vec2) -> Self {
        [point.x, point.y]
    }
}

impl Add for Vec2 {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl AddAssign for Vec2 {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Vec2 {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vec2 {
    type Output = Self;
    #[inline]
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl Neg for Vec2 {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}
