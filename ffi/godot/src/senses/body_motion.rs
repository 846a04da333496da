//! One side of a contact, as it was when the last tick found that.
//!
//! Both engines give a contact's velocities from before their solvers iterate. But Godot Physics has
//! by then put the impulses of the tick before back on the earlier points, which after a crash look
//! like another. So the velocities of bodies that touch are noted each tick, and used in the next.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use godot::classes::physics_server_3d::BodyMode;
use godot::classes::{Engine, PhysicsServer3D};
use godot::prelude::*;
use gripline::contract::touch_input;

use super::write_vector;

/// The linear and angular velocities of each body, as noted in one tick and in the one before.
struct Notes {
    tick: u64,
    now: BTreeMap<u64, [Vector3; 2]>,
    last: BTreeMap<u64, [Vector3; 2]>,
}

static NOTES: Mutex<Notes> =
    Mutex::new(Notes { tick: 0, now: BTreeMap::new(), last: BTreeMap::new() });

fn notes() -> MutexGuard<'static, Notes> {
    NOTES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Says that a body was put somewhere, so that its notes no longer hold.
pub fn forget(body: Rid) {
    let mut notes = notes();
    notes.now.remove(&body.to_u64());
    notes.last.remove(&body.to_u64());
}

/// Gives the last tick's note.
fn note(body: Rid, velocities: [Vector3; 2]) -> Option<[Vector3; 2]> {
    let (mut notes, tick) = (notes(), Engine::singleton().get_physics_frames());
    if tick != notes.tick {
        notes.last = std::mem::take(&mut notes.now);
        if tick != notes.tick + 1 {
            notes.last.clear();
        }
        notes.tick = tick;
    }
    notes.now.insert(body.to_u64(), velocities);
    notes.last.get(&body.to_u64()).copied()
}

#[derive(Default)]
pub struct BodyMotion {
    /// One over the mass and over the inertia, for a body that gives way.
    give: Option<(f32, Basis)>,
    centre: Vector3,
    noted: Option<[Vector3; 2]>,
}

impl BodyMotion {
    pub fn new(body: Rid, gives_way: bool, dt: f32) -> Self {
        let mut server = PhysicsServer3D::singleton();
        if [BodyMode::STATIC, BodyMode::KINEMATIC].contains(&server.body_get_mode(body)) {
            return Self::default();
        }
        let Some(state) = server.body_get_direct_state(body) else { return Self::default() };
        let velocity = state.get_linear_velocity();
        Self {
            give: gives_way.then(|| (state.get_inverse_mass(), state.get_inverse_inertia_tensor())),
            centre: state.get_transform().origin + state.get_center_of_mass() - velocity * dt,
            noted: note(body, [velocity, state.get_angular_velocity()]),
        }
    }

    /// `reported` is the engine's word for it.
    pub fn velocity_at(&self, point: Vector3, reported: Vector3) -> Vector3 {
        self.noted.map_or(reported, |[velocity, spin]| velocity + spin.cross(point - self.centre))
    }

    /// Writes how it gives way.
    pub fn write(&self, touch: &mut [f32]) {
        if let Some((per_kg, Basis { rows: [x, y, z] })) = self.give {
            touch[touch_input::OTHER_INVERSE_MASS] = per_kg;
            write_vector(touch, touch_input::OTHER_CENTRE_X, self.centre);
            touch[touch_input::OTHER_INVERSE_INERTIA_XX..=touch_input::OTHER_INVERSE_INERTIA_YZ]
                .copy_from_slice(&[x.x, y.y, z.z, x.y, x.z, y.z]);
        }
    }
}
