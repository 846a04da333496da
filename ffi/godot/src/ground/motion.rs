//! Where a body is, and how it moves.

use godot::classes::PhysicsServer3D;
use godot::classes::physics_server_3d::BodyMode;
use godot::prelude::*;
use gripline::PiecePlacement;

/// Godot Physics finds a kinematic body's turn in a tick from its cosine, and so can miss this much of it.
const LOST_TURN_RAD: f32 = 1e-3;

#[derive(Clone, Copy, PartialEq)]
pub struct Motion {
    pub place: Transform3D,
    /// Zero unless forces move it.
    pub mass_kg: f32,
    centre: Vector3,
    /// At the centre.
    velocity: Vector3,
    spin: Vector3,
}

impl Motion {
    /// A body that is freed, out of the world or soft has none.
    pub fn read(body: Rid, mode: impl FnOnce() -> BodyMode) -> Option<Self> {
        let state = PhysicsServer3D::singleton().body_get_direct_state(body)?;
        let place = state.get_transform();
        if ![BodyMode::STATIC, BodyMode::KINEMATIC].contains(&mode()) {
            return Some(Self {
                place,
                mass_kg: state.get_inverse_mass().recip(),
                centre: place.origin + state.get_center_of_mass(),
                velocity: state.get_linear_velocity(),
                spin: state.get_angular_velocity(),
            });
        }
        let velocity = state.get_velocity_at_local_position(Vector3::ZERO);
        // Under Jolt, `get_angular_velocity` leaves out a body's constant angular velocity.
        let [x, y] = [Vector3::RIGHT, Vector3::UP]
            .map(|at| state.get_velocity_at_local_position(at) - velocity);
        let spin = Vector3::new(y.z, -x.z, x.y);
        Some(Self { place, mass_kg: 0.0, centre: place.origin, velocity, spin })
    }

    pub fn velocity_at(&self, point: Vector3) -> Vector3 {
        self.velocity + self.spin.cross(point - self.centre)
    }

    /// Takes a kinematic body's spin from how it has turned, where the engine's word is that, rounded.
    pub fn refine_spin(&mut self, before: &Self, dt: f32) {
        if self.place.basis != before.place.basis {
            let [[x, y, z], [a, b, c]] =
                [before, self].map(|it| it.place.basis.to_cols().map(Vector3::normalized_or_zero));
            let turn = 0.5 * (x.cross(a) + y.cross(b) + z.cross(c));
            if (turn - self.spin * dt).length() < LOST_TURN_RAD {
                self.spin = turn / dt;
            }
        }
    }

    /// Of a shape that lies at `local` in the body's axes.
    pub fn placement(&self, local: Transform3D) -> PiecePlacement {
        let mut placement = placement_at(self.place * local);
        [placement.centre, placement.velocity, placement.angular_velocity] =
            [self.centre, self.velocity, self.spin].map(|it| it.to_array());
        placement
    }
}

pub fn placement_at(place: Transform3D) -> PiecePlacement {
    PiecePlacement::at(place.origin.to_array(), place.basis.to_cols().map(|it| it.to_array()))
}
