//! A car's body at the start of a tick.

use std::sync::OnceLock;

use godot::classes::PhysicsDirectBodyState3D;
use godot::prelude::*;
use gripline::contract::input;

use super::write_vector;

/// Jolt does not turn a body by less than this in a tick, though it keeps the angular velocity.
const LEAST_TURN_RAD: f32 = 1e-6;
/// Godot Physics has a least rate instead.
const LEAST_SPIN_RADPS: f32 = 1e-5;

pub struct Chassis {
    /// Its origin is the centre of mass.
    pub pose: Transform3D,
    pub velocity: Vector3,
    pub spin: Vector3,
    /// In the node's own axes.
    pub centre_of_mass: Vector3,
}

impl Chassis {
    /// The node's own properties lag the server's after an impulse or a move.
    pub fn read(body: &Gd<PhysicsDirectBodyState3D>, centre_of_mass: Vector3, dt: f32) -> Self {
        let pose = body.get_transform().translated_local(centre_of_mass);
        let (velocity, spin) = (body.get_linear_velocity(), body.get_angular_velocity());
        // Told of a spin that never happens, a parked car would creep to keep its tyres still.
        // Not told of one that does, it would never damp it.
        let least_radps = if is_jolt(body) { LEAST_TURN_RAD / dt } else { LEAST_SPIN_RADPS };
        let spin = if spin.length() > least_radps { spin } else { Vector3::ZERO };
        Self { pose, velocity, spin, centre_of_mass }
    }

    pub fn write(&self, inputs: &mut [f32]) {
        write_vector(inputs, input::POSITION_X, self.pose.origin);
        inputs[input::ORIENTATION_X..=input::ORIENTATION_W].copy_from_slice(&turn(self.pose.basis));
        write_vector(inputs, input::VELOCITY_X, self.velocity);
        write_vector(inputs, input::ANGULAR_VELOCITY_X, self.spin);
    }
}

/// A game keeps one physics engine for as long as it runs.
pub fn is_jolt(body: &Gd<PhysicsDirectBodyState3D>) -> bool {
    static IS_JOLT: OnceLock<bool> = OnceLock::new();
    *IS_JOLT.get_or_init(|| body.get_class().to_string().starts_with("Jolt"))
}

/// A quaternion of any length, from whichever of its parts is the largest. gdext's own panics if a
/// basis is scaled or not finite, where the model should refuse it.
fn turn(basis: Basis) -> [f32; 4] {
    let [x, y, z] = basis.to_cols();
    let by_part = [
        [1.0 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y],
        [x.y + y.x, 1.0 - x.x + y.y - z.z, y.z + z.y, z.x - x.z],
        [x.z + z.x, y.z + z.y, 1.0 - x.x - y.y + z.z, x.y - y.x],
        [y.z - z.y, z.x - x.z, x.y - y.x, 1.0 + x.x + y.y + z.z],
    ];
    let best =
        (1..4).fold(0, |best, it| if by_part[it][it] > by_part[best][best] { it } else { best });
    let scale = 0.5 / by_part[best][best].sqrt();
    by_part[best].map(|part| part * scale)
}
