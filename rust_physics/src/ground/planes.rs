//! The ground as a plane under each wheel, which holds for a few steps.

use crate::math::{Basis, Lanes, Vec3};
use crate::vehicle::{Footing, WheelGround};

/// A wheel does not stand on ground that is steeper than this cosine to the car's own up.
pub(crate) const MIN_ALIGNMENT: f32 = 0.1;

/// Four planes, in world axes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct WheelPlanes {
    pub normal: Vec3<Lanes>,
    pub velocity: Vec3<Lanes>,
    /// The height of the centre of mass above each.
    pub clearance_m: Lanes,
    pub surface: Lanes,
    /// See [`Footing::is_solid`].
    pub is_solid: bool,
}

impl WheelPlanes {
    /// Follows the body and the ground as they move for `dt`.
    #[inline(always)]
    pub fn advance(&mut self, body_velocity: Vec3, dt: f32) {
        self.clearance_m += (body_velocity.splat() - self.velocity).dot(self.normal) * dt;
    }
}

/// The planes, seen from a body that is turned this way.
pub(crate) struct Below<'a> {
    pub planes: &'a [WheelPlanes],
    pub position: Vec3,
    pub basis: &'a Basis,
}

impl WheelGround for Below<'_> {
    #[inline(always)]
    fn under(&self, group: usize, hubs: Vec3<Lanes>) -> Footing {
        let planes = &self.planes[group];
        let normal = self.basis.to_local_lanes(planes.normal).map(Lanes::snap);
        Footing {
            is_solid: planes.is_solid,
            height_m: planes.clearance_m + normal.dot(hubs),
            normal,
            velocity: self.basis.to_local_lanes(planes.velocity),
            surface: planes.surface,
        }
    }

    #[inline(always)]
    fn pose(&self) -> (Vec3, &Basis) {
        (self.position, self.basis)
    }
}
