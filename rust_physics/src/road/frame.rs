//! A road's own axes at one point.

use crate::math::{Vec2, Vec3};

/// Each axis is of length one, in the world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Frame {
    pub position: Vec3<f64>,
    pub forward: Vec3<f64>,
    pub left: Vec3<f64>,
    /// The road's normal.
    pub up: Vec3<f64>,
}

impl Frame {
    /// `up` need only be roughly so.
    #[inline]
    pub fn new(position: Vec3<f64>, forward: Vec3<f64>, up: Vec3<f64>) -> Self {
        let left = up.cross(forward).unit();
        Self { position, forward, left, up: forward.cross(left) }
    }

    /// Between two that are close.
    #[inline]
    pub fn lerp(&self, other: &Self, share: f64) -> Self {
        Self {
            position: self.position.lerp(other.position, share),
            forward: self.forward.lerp(other.forward, share),
            left: self.left.lerp(other.left, share),
            up: self.up.lerp(other.up, share),
        }
    }

    /// A vector as seen from over the road, with the road running north.
    #[inline]
    pub fn flattened(&self, vector: Vec3<f64>) -> Vec2 {
        Vec2::new(-vector.dot(self.left), vector.dot(self.forward))
    }

    /// How far its left edge is raised.
    pub fn banking_rad(&self) -> f64 {
        libm::atan2(self.left.y, self.up.y)
    }
}
