//! The bodywork against the ground, for a car that bottoms out or rolls over.

use serde::Serialize;

use crate::math::{Bounded, Vec3};
use crate::vehicle::specs::CarSpec;
use crate::vehicle::{Chassis, Wrench};

/// For each point, and each kilogram of car.
const STIFFNESS: f32 = 500.0;
const DAMPING: f32 = 6.0;
const FRICTION: f32 = 0.6;
/// The floor clears the ground until the tyres are squashed by this share of their radius.
const SQUASH_SHARE: f32 = 0.3;
/// The roof's share of the width and of the length.
const ROOF_SHARE: [f32; 2] = [0.85, 0.5];
/// A car that leans less than this cosine, and is not on its bump stops, touches nothing.
const UPRIGHT: f32 = 0.97;

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Hull {
    pub corners: [Vec3; 6],
    pub clear_above_m: f32,
    pub mass_kg: f32,
}

impl Hull {
    pub fn new(spec: &CarSpec) -> Self {
        let (above_m, ends) = (
            spec.body.centre_of_mass_height_m,
            [&spec.axles[0], &spec.axles[spec.axles.len() - 1]],
        );
        Self {
            corners: corners(spec),
            clear_above_m: above_m
                - ends[0].suspension.bump_travel_m.at_most(ends[1].suspension.bump_travel_m),
            mass_kg: spec.body.mass_kg,
        }
    }

    #[inline(always)]
    pub fn may_touch(&self, height_m: f32, up: Vec3) -> bool {
        height_m < self.clear_above_m || up.y < UPRIGHT
    }

    /// `up` is the ground's normal in car axes, and `height_m` that of the centre of mass.
    #[cold]
    pub fn wrench(&self, height_m: f32, up: Vec3, chassis: &Chassis) -> Wrench {
        let mut total = Wrench::default();
        for point in self.corners.into_iter().flat_map(|it| [it, Vec3 { x: -it.x, ..it }]) {
            let depth_m = -(height_m + up.dot(point));
            if depth_m > 0.0 {
                let velocity = chassis.velocity + chassis.spin.cross(point);
                let push = (STIFFNESS * depth_m - DAMPING * velocity.dot(up)).at_least(0.0);
                let sliding = velocity - up * velocity.dot(up);
                let drag = (FRICTION * push / sliding.length().at_least(1e-6)).at_most(DAMPING);
                let force = (up * push - sliding * drag) * self.mass_kg;
                total = total + Wrench { force, torque: point.cross(force) };
            }
        }
        total
    }
}

/// The right-hand corners of the floor, the waist and the roof: at the front, and then at the rear.
pub(crate) fn corners(spec: &CarSpec) -> [Vec3; 6] {
    let ([width_m, height_m, length_m], above_m) =
        (spec.body.size_m, spec.body.centre_of_mass_height_m);
    let ends = [&spec.axles[0], &spec.axles[spec.axles.len() - 1]];
    let middle_z = -0.5 * (ends[0].ahead_m + ends[1].ahead_m);
    let [front, rear] = ends.map(|axle| {
        let floor_m = axle.suspension.bump_travel_m + SQUASH_SHARE * axle.wheel.radius_m;
        let end_m = (0.5 * length_m).copysign(-axle.ahead_m);
        [
            Vec3::new(0.4 * axle.track_m, floor_m - above_m, -axle.ahead_m),
            Vec3::new(0.5 * width_m, 0.0, middle_z + end_m),
            Vec3::new(
                0.5 * ROOF_SHARE[0] * width_m,
                height_m - above_m,
                middle_z + ROOF_SHARE[1] * end_m,
            ),
        ]
    });
    [front[0], front[1], front[2], rear[0], rear[1], rear[2]]
}
