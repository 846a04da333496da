//! A position and an orientation.

use serde::Serialize;

use crate::math::{Quat, Vec2, Vec3};

/// Where a body is in the world.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Pose {
    pub position: Vec3<f64>,
    pub orientation: Quat,
}

impl Pose {
    /// Upright, with its centre of mass at this height.
    pub fn standing(point: Vec2, nose: Vec2, height_m: f32) -> Self {
        Self {
            position: Vec3::new(point.x, height_m.into(), -point.y),
            orientation: turn(Vec2::NORTH, nose),
        }
    }

    /// After `dt` at a steady velocity and spin, in world axes.
    #[inline(always)]
    pub fn moved(&self, velocity: Vec3, spin: Vec3, dt: f32) -> Self {
        Self {
            position: self.position + (velocity * dt).double(),
            orientation: self.orientation.turned(spin * dt),
        }
    }

    /// The pose `share` of the way to another that is close to it.
    pub fn towards(&self, next: &Self, share: f32) -> Self {
        let (from, to) = (self.orientation, next.orientation);
        let (kept, taken) = (1.0 - share, share.copysign(from.dot(to)));
        let orientation =
            Quat { xyz: from.xyz * kept + to.xyz * taken, w: from.w * kept + to.w * taken };
        Self {
            position: self.position + (next.position - self.position) * f64::from(share),
            orientation: orientation.normalised(),
        }
    }
}

/// The turn about the world's Y axis that takes one direction on the map to another.
pub(super) fn turn(from: Vec2, to: Vec2) -> Quat {
    let half = Vec2::new(1.0 + from.dot(to), from.cross(to)).normalised();
    Quat { xyz: (Vec3::UP * half.y as f32).snap(), w: half.x as f32 }
}
