//! The ground that a host reports: one plane under each wheel, found by a ray.

use crate::ground::{MIN_ALIGNMENT, WheelPlanes};
use crate::math::{Basis, Bounded, Lanes, Vec3};
use crate::vehicle::specs::AxleSpec;
use crate::vehicle::{CarModel, Footing};

/// A ray starts this many radii above the resting hub, so that it starts above the ground however
/// far the suspension is crushed.
const RAY_START_RADII: f32 = 0.5;
/// A ray reaches this far past the hanging tyre, to see ground that a fall will reach within a tick.
const RAY_MARGIN_M: f32 = 0.35;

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

impl RayHits {
    /// `origin` is where the rays began, in car axes.
    #[inline(always)]
    pub(super) fn planes(&self, origin: Vec3<Lanes>, basis: &Basis) -> WheelPlanes {
        let up = basis.y.splat();
        let length = self.normal.dot(self.normal).sqrt();
        let hit = !self.distance_m.below(0.0) & self.normal.dot(up).above(length * MIN_ALIGNMENT);
        let normal = self.normal * (1.0 / length.at_least(1e-9));
        let normal = Vec3::new(
            hit.select(normal.x, up.x),
            hit.select(normal.y, up.y),
            hit.select(normal.z, up.z),
        );
        let distance_m =
            hit.select(self.distance_m, Footing::NO_GROUND_M).at_most(Footing::NO_GROUND_M);
        let point = Vec3 { y: origin.y - distance_m, ..origin };
        WheelPlanes {
            normal,
            velocity: self.velocity.map(|part| hit.keep(part)),
            clearance_m: -basis.to_local_lanes(normal).dot(point),
            surface: hit.keep(self.surface),
            is_solid: false,
        }
    }
}
