//! A vehicle as it stands, and when its wheels may stand on another.

use super::Mover;
use crate::math::{Aabb, Affine, Basis, Bounded, Lanes, Vec3};
use crate::vehicle::{Car, CarModel};

/// On another vehicle, a wheel stands only on faces that are within this cosine of its own up, and only once its tread is this near.
const UPRIGHT: f32 = 0.3;
const NEAR_M: f32 = 0.05;
/// A wheel is near what it will reach in this time.
const FORESIGHT_S: f32 = 1.0 / 120.0;

#[derive(Clone, Copy)]
pub(crate) struct Stance<'a> {
    pub model: &'a CarModel,
    pub car: &'a Car,
    pub body: Mover,
    pub basis: &'a Basis,
    /// See [`Handover::above_m`](crate::vehicle::Handover::above_m). The wheels meet the ground as if it were not held there.
    pub above_m: f32,
}

/// Whether a face of another vehicle, with this outward normal, is one to stand on.
#[inline]
pub(crate) fn stands_on_vehicle(normal: Vec3, up: Vec3) -> bool {
    normal.dot(up) > UPRIGHT
}

impl Stance<'_> {
    /// Whether any wheel is near a box that lies in this frame, which is not scaled, and that has this velocity.
    #[inline]
    pub fn wheels_are_near(&self, frame: &Affine, bounds: &Aabb, velocity: Vec3) -> bool {
        self.is_near(frame, bounds, 0.0, |radius_m| radius_m + self.reach_m(velocity))
    }

    /// The same for the bottom of any wheel.
    #[inline]
    pub fn treads_are_near(&self, frame: &Affine, bounds: &Aabb, velocity: Vec3) -> bool {
        self.is_near(frame, bounds, 1.0, |_| self.reach_m(velocity).at_most(2.0 * NEAR_M).into())
    }

    #[inline]
    fn reach_m(&self, velocity: Vec3) -> f32 {
        (self.body.velocity - velocity).length() * FORESIGHT_S + NEAR_M
    }

    /// The points that are tried are `radii` below the hubs.
    #[inline]
    fn is_near(
        &self,
        frame: &Affine,
        Aabb { low, high }: &Aabb,
        radii: f32,
        reach_m: impl Fn(Lanes) -> Lanes,
    ) -> bool {
        let (apart, [x, y, z]) =
            ((self.body.position - frame.origin.double()).single(), frame.axes);
        self.model.wheels.iter().zip(self.car.wheels.iter()).any(|(model, wheels)| {
            let hubs = wheels.hubs(model);
            let points =
                self.basis.to_world_lanes(Vec3 { y: hubs.y - model.radius_m * radii, ..hubs });
            let Vec3 { x, y, z } = Basis { x, y, z }.to_local_lanes(points + apart.splat());
            let outside = Vec3::new(
                x - x.within(low.x, high.x),
                y - y.within(low.y, high.y),
                z - z.within(low.z, high.z),
            );
            (model.present & outside.dot(outside).below(reach_m(model.radius_m).squared())).any()
        })
    }
}
