//! Orientations.

use std::ops::Mul;

use serde::{Deserialize, Serialize};

use super::{Lanes, Vec3};

/// A rotation as a unit quaternion.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quat {
    /// The axis times the sine of half the angle.
    pub xyz: Vec3,
    /// The cosine of half the angle.
    pub w: f32,
}

impl Quat {
    /// No rotation.
    pub const IDENTITY: Self = Self { xyz: Vec3::ZERO, w: 1.0 };

    /// A right-handed turn about a unit axis.
    pub fn from_axis_angle(axis: Vec3, angle_rad: f32) -> Self {
        let half = Lanes::splat(0.5 * angle_rad);
        Self { xyz: axis * half.sin().lane(0), w: half.cos().lane(0) }.normalised()
    }

    /// The components in the order x, y, z, w.
    pub fn to_array(self) -> [f32; 4] {
        [self.xyz.x, self.xyz.y, self.xyz.z, self.w]
    }

    /// The opposite rotation.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self { xyz: -self.xyz, w: self.w }
    }

    /// Turns a vector.
    pub fn rotate(self, vector: Vec3) -> Vec3 {
        Basis::from(self).to_world(vector)
    }

    /// This orientation after a further small turn, given as axis times angle in world axes.
    #[inline]
    pub(crate) fn turned(self, turn: Vec3) -> Self {
        // tan(angle / 2) to third order.
        let xyz = turn * (0.5 + turn.dot(turn) * (1.0 / 24.0));
        let turned = (Self { xyz, w: 1.0 } * self).normalised();
        Self { xyz: turned.xyz.snap(), w: super::snap(turned.w) }
    }

    #[inline(always)]
    pub(crate) fn dot(self, other: Self) -> f32 {
        self.xyz.dot(other.xyz) + self.w * other.w
    }

    #[inline(always)]
    pub(crate) fn normalised(self) -> Self {
        // So near to one, the first term of the series is exact to the last bit.
        const NEARLY_UNIT: f32 = 1e-4;
        let excess = self.dot(self) - 1.0;
        let scale = match excess.abs() < NEARLY_UNIT {
            true => 1.0 - 0.5 * excess,
            false => 1.0 / self.dot(self).sqrt(),
        };
        Self { xyz: self.xyz * scale, w: self.w * scale }
    }
}

impl Mul for Quat {
    type Output = Self;

    /// `other` first, then `self`.
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self {
            xyz: other.xyz * self.w + self.xyz * other.w + self.xyz.cross(other.xyz),
            w: self.w * other.w - self.xyz.dot(other.xyz),
        }
    }
}

/// A body's own axes, seen from the world.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Basis {
    pub x: Vec3,
    pub y: Vec3,
    pub z: Vec3,
}

impl Basis {
    #[inline(always)]
    pub fn to_world(self, local: Vec3) -> Vec3 {
        self.x * local.x + self.y * local.y + self.z * local.z
    }

    #[inline(always)]
    pub fn to_local(self, world: Vec3) -> Vec3 {
        Vec3::new(self.x.dot(world), self.y.dot(world), self.z.dot(world))
    }

    #[inline(always)]
    pub fn to_world_lanes(self, local: Vec3<Lanes>) -> Vec3<Lanes> {
        self.x.splat() * local.x + self.y.splat() * local.y + self.z.splat() * local.z
    }

    #[inline(always)]
    pub fn to_local_lanes(self, world: Vec3<Lanes>) -> Vec3<Lanes> {
        Vec3::new(self.x.splat().dot(world), self.y.splat().dot(world), self.z.splat().dot(world))
    }
}

impl From<Quat> for Basis {
    #[inline(always)]
    fn from(Quat { xyz: Vec3 { x, y, z }, w }: Quat) -> Self {
        let (x2, y2, z2) = (x + x, y + y, z + z);
        Self {
            x: Vec3::new(1.0 - (y * y2 + z * z2), x * y2 + w * z2, x * z2 - w * y2),
            y: Vec3::new(x * y2 - w * z2, 1.0 - (x * x2 + z * z2), y * z2 + w * x2),
            z: Vec3::new(x * z2 + w * y2, y * z2 - w * x2, 1.0 - (x * x2 + y * y2)),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::FRAC_PI_2;

    use super::*;

    #[test]
    fn a_quarter_turn_about_up_points_the_nose_left() {
        let at_once = Quat::from_axis_angle(Vec3::UP, FRAC_PI_2);
        let by_steps = (0..20).fold(Quat::IDENTITY, |q, _| q.turned(Vec3::UP * (FRAC_PI_2 / 20.0)));
        for turn in [at_once, by_steps] {
            assert!((turn.rotate(Vec3::FORWARD) - Vec3::new(-1.0, 0.0, 0.0)).length() < 1e-5);
        }
    }
}
