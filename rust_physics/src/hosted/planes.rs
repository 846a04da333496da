//! The ground that a host reports: one plane under each wheel, found by a ray.

use crate::math::{Basis, Bounded, Lanes, Vec3};
use crate::vehicle::specs::AxleSpec;
use crate::vehicle::{CarModel, Footing, WheelGround};

/// A ray starts this many radii above the resting hub, so that it starts above the ground however
/// far the suspension is crushed.
const RAY_START_RADII: f32 = 0.5;
/// A ray reaches this far past the hanging tyre, to see ground that a fall will reach within a tick.
const RAY_MARGIN_M: f32 = 0.35;
/// A wheel does not stand on a face steeper than this cosine to the car's own up.
const MIN_ALIGNMENT: f32 = 0.1;

/// Where the rays of a group of wheels start, in car axes.
#[inline(always)]
pub(crate) fn ray_origin(model: &CarModel, group: usize) -> Vec3<Lanes> {
    let wheels = &model.wheels[group];
    Vec3 { y: wheels.rest.y + wheels.radius_m * RAY_START_RADII, ..wheels.rest }
}

pub(crate) fn ray_length_m(axle: &AxleSpec) -> f32 {
    axle.wheel.radius_m * (1.0 + RAY_START_RADII) + axle.suspension.droop_travel_m + RAY_MARGIN_M
}

/// What four rays found, in world axes.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct RayHits {
    /// Negative for no hit.
    pub distance_m: Lanes,
    /// Of any length but zero.
    pub normal: Vec3<Lanes>,
    pub velocity: Vec3<Lanes>,
    pub surface: Lanes,
}

/// Four planes, placed from the centre of mass as it was at the start of the tick.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct RayPlanes {
    normal: Vec3<Lanes>,
    velocity: Vec3<Lanes>,
    /// The height of the centre of mass above each plane.
    clearance_m: Lanes,
    surface: Lanes,
}

impl RayPlanes {
    #[inline(always)]
    pub fn new(hits: &RayHits, origin: Vec3<Lanes>, basis: &Basis) -> Self {
        let up = basis.y.splat();
        let length = hits.normal.dot(hits.normal).sqrt();
        let hit = !hits.distance_m.below(0.0) & hits.normal.dot(up).above(length * MIN_ALIGNMENT);
        let normal = hits.normal * (1.0 / length.at_least(1e-9));
        let normal = Vec3::new(
            hit.select(normal.x, up.x),
            hit.select(normal.y, up.y),
            hit.select(normal.z, up.z),
        );
        let distance_m =
            hit.select(hits.distance_m, Footing::NO_GROUND_M).at_most(Footing::NO_GROUND_M);
        let point = Vec3 { y: origin.y - distance_m, ..origin };
        Self {
            normal,
            velocity: hits.velocity.map(|part| hit.keep(part)),
            clearance_m: -basis.to_local_lanes(normal).dot(point),
            surface: hit.keep(hits.surface),
        }
    }

    /// Follows the body and the ground as they move for `dt`.
    #[inline(always)]
    pub fn advance(&mut self, body_velocity: Vec3, dt: f32) {
        self.clearance_m += (body_velocity.splat() - self.velocity).dot(self.normal) * dt;
    }
}

/// The planes, seen from a body that is turned this way.
pub(super) struct Below<'a> {
    pub planes: &'a [RayPlanes],
    pub position: Vec3,
    pub basis: &'a Basis,
}

impl WheelGround for Below<'_> {
    #[inline(always)]
    fn under(&self, group: usize, hubs: Vec3<Lanes>) -> Footing {
        let planes = &self.planes[group];
        let normal = self.basis.to_local_lanes(planes.normal).map(Lanes::snap);
        Footing {
            is_solid: false,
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
