//! What a hosted car remembers of its body from one tick to the next.

use serde::Serialize;

use crate::math::{Basis, Quat, Vec3};
use crate::vehicle::{CarModel, Wrench};

/// A body that has moved this much further than twice its speed explains was put there.
const JUMP_M: f32 = 0.1;
/// The same for turning, as an angle and as the cosine of half of it.
const JUMP_RAD: f32 = 0.6;
const JUMP_COS_HALF_ANGLE: f32 = 0.955;

/// The body at the start of a tick, in world axes.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Motion {
    pub position: Vec3,
    pub orientation: Quat,
    pub velocity: Vec3,
    pub spin: Vec3,
}

/// What the next tick can learn from the last.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) enum Before {
    /// Nothing: the car is new, and takes its speed from the body.
    Created,
    /// Nothing: the car was given a speed.
    Reset,
    Tick(Tick),
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Tick {
    pub start: Motion,
    /// What our own force and torque should have added to the velocity and spin.
    pub velocity_gain: Vec3,
    pub spin_gain: Vec3,
    pub dt: f32,
    /// Whether the host has since corrected the body.
    pub corrected: bool,
}

impl Tick {
    #[inline(always)]
    pub(super) fn jumped_to(&self, now: &Motion) -> bool {
        let moved = now.position - self.start.position;
        let reach_m = JUMP_M + (self.start.velocity.length() + now.velocity.length()) * self.dt;
        moved.dot(moved) > reach_m * reach_m
            || (now.orientation.dot(self.start.orientation).abs() < JUMP_COS_HALF_ANGLE
                && now.spin.length() * self.dt < 0.5 * JUMP_RAD)
    }

    /// What gives its gains, when it is held over the tick.
    #[inline(never)]
    pub(super) fn wrench(&self, model: &CarModel) -> Wrench {
        let basis = Basis::from(self.start.orientation);
        let torque = basis.to_world(basis.to_local(self.spin_gain).scaled_by(model.inertia_kgm2));
        Wrench {
            force: self.velocity_gain * (model.spec.body.mass_kg / self.dt),
            torque: torque * (1.0 / self.dt),
        }
    }
}
