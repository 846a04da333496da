//! A part that has fallen off a car. It tumbles like any body, but pushes nothing.

use serde::Serialize;

use super::{Bodies, Collider, Inertia, Material, Pose, RigidBody};
use crate::ground::{Ray, Shapes};
use crate::math::{Bounded, Vec2, Vec3};
use crate::vehicle::damage::{Piece, SOLID_PARTS};

const MATERIAL: Material = Material { friction: 0.3, ground_friction: 0.6, bounce: 0.35 };
/// It leaves its car this fast, outwards and upwards, and turns this fast for each m/s of that.
const THROWN_MPS: f32 = 2.5;
const TUMBLE_PER_M: f32 = 1.5;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Debris {
    pub seat: usize,
    pub part: usize,
    pub rigid: RigidBody,
    /// How much longer it passes through bodies.
    pub loose_s: f32,
}

impl Debris {
    /// It begins inside its car's hull, so for this long it passes through bodies.
    pub const LOOSE_S: f32 = 0.7;

    /// The velocity and the spin that it gains over its car's, from where it lay on that, in world axes.
    pub fn kick(arm: Vec3) -> [Vec3; 2] {
        let outwards = Vec2::from_world(arm).normalised().to_world(1.0) * THROWN_MPS;
        [outwards, Vec3::UP.cross(outwards) * TUMBLE_PER_M]
    }

    /// At rest. Its mass is of no account, so it turns as easily as a ball of its size.
    pub fn new(seat: usize, part: usize, pose: Pose, size_m: Vec3) -> Self {
        let moment = size_m.dot(size_m).at_least(1e-4) / 18.0;
        let inertia = Inertia::new(1.0, Vec3::new(moment, moment, moment));
        Self {
            seat,
            part,
            rigid: RigidBody::new(pose, inertia, Collider::Cuboid(size_m * 0.5), MATERIAL),
            loose_s: 0.0,
        }
    }

    /// As it leaves a car, on the car's side of any wall.
    pub fn thrown(
        seat: usize,
        part: usize,
        car: &RigidBody,
        piece: &Piece,
        shapes: &Shapes,
    ) -> Self {
        let arm = car.pose.orientation.rotate(piece.position);
        let ray = Ray {
            origin: car.pose.position,
            direction: arm.double().unit(),
            length_m: arm.length().into(),
        };
        let position =
            ray.point(shapes.cast(&ray, |_| true).map_or(ray.length_m, |hit| 0.5 * hit.distance_m));
        let mut debris = Self {
            loose_s: Self::LOOSE_S,
            ..Self::new(seat, part, Pose { position, ..car.pose }, piece.size_m)
        };
        let [outwards, tumble] = Self::kick(arm);
        debris.rigid.velocity = car.velocity_at(position) + outwards;
        debris.rigid.spin = car.spin + tumble;
        debris
    }

    #[inline]
    pub fn key(&self) -> usize {
        Bodies::FIRST_DEBRIS + self.seat * SOLID_PARTS + self.part
    }
}
