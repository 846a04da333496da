//! A turn, a scale and a move.

use super::{Aabb, Lanes, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Affine {
    /// Where its X, Y and Z go.
    pub axes: [Vec3; 3],
    pub origin: Vec3,
}

impl Affine {
    pub const IDENTITY: Self = Self {
        axes: [Vec3::new(1.0, 0.0, 0.0), Vec3::UP, Vec3::new(0.0, 0.0, 1.0)],
        origin: Vec3::ZERO,
    };

    #[inline]
    pub fn vector(&self, local: Vec3) -> Vec3 {
        self.axes[0] * local.x + self.axes[1] * local.y + self.axes[2] * local.z
    }

    #[inline]
    pub fn point(&self, local: Vec3) -> Vec3 {
        self.vector(local) + self.origin
    }

    #[inline(always)]
    pub fn points(&self, local: Vec3<Lanes>) -> Vec3<Lanes> {
        let [x, y, z] = self.axes;
        x.splat() * local.x + y.splat() * local.y + z.splat() * local.z + self.origin.splat()
    }

    /// The box round a box.
    #[inline]
    pub fn bounds(&self, Aabb { low, high }: &Aabb) -> Aabb {
        let sizes = Self { axes: self.axes.map(|it| it.map(f32::abs)), ..*self };
        Aabb::around(self.point((*low + *high) * 0.5), sizes.vector((*high - *low) * 0.5))
    }

    /// What it multiplies a volume by. That is negative for a mirror.
    pub fn determinant(&self) -> f32 {
        self.axes[0].dot(self.axes[1].cross(self.axes[2]))
    }
}
