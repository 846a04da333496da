//! A far car that rolls along with nothing near it. It takes one step for several ticks, and its body holds that step's force.
//!
//! In a crowd, what costs is fetching each car from memory, so it is best not to look at one at all.

use godot::classes::PhysicsServer3D;
use godot::prelude::*;
use gripline::contract::output;
use gripline::{Detail, PhysicsSim};

use super::Runner;
use super::runner::Server;
use crate::fleet::Now;
use crate::senses::{Chassis, is_jolt, read_vector};

/// No step is longer than this.
const LONGEST_S: f32 = 0.05;
/// In one tick, its tyres cannot change its velocity by this much, nor its place by this much more than that explains.
const JOLT_MPS: f32 = 0.5;
const JUMP_M: f32 = 0.1;

#[derive(Default)]
pub struct Cruise {
    /// Whether the last step found it cruising.
    is_on: bool,
    /// The ticks that the coming step is for, or that are left of the last one, after this.
    more_ticks: u32,
    tick_s: f32,
    /// In the last tick.
    place: Vector3,
    velocity: Vector3,
    force: Vector3,
    torque: Vector3,
    /// A script that reads the outputs in each tick must not find them again.
    has_events: bool,
    /// The ground that Jolt has been told not to test the hull against.
    excused: Option<Rid>,
}

impl Cruise {
    /// The length of the coming step.
    pub fn step_s(&self) -> f32 {
        match self.more_ticks {
            0 => self.tick_s,
            more => ((more + 1) as f32 * self.tick_s).min(LONGEST_S),
        }
    }
}

impl Runner {
    /// Before a step. Cars take turns to begin a long one, which evens out the load.
    pub(super) fn plan_cruise(&mut self, chassis: &Chassis, now: Now) {
        let (cruise, ticks) = (&mut self.cruise, ((LONGEST_S / now.dt() + 0.01) as u32).max(1));
        let is_long = std::mem::take(&mut cruise.is_on)
            && self.detail == Detail::Low
            && !now.is_paused
            && self.server.as_ref().is_some_and(|it| it.body.get_contact_count() == 0);
        let passed = now.physics_frame.wrapping_add(self.handle) % u64::from(ticks);
        cruise.more_ticks = if is_long { ticks - 1 - passed as u32 } else { 0 };
        (cruise.tick_s, cruise.velocity) = (now.dt(), chassis.velocity);
        cruise.place = chassis.pose * -chassis.centre_of_mass;
    }

    /// After a step.
    pub(super) fn review_cruise(&mut self, sim: &PhysicsSim) {
        let is_on = self.detail == Detail::Low
            && sim.is_cruising()
            && self.senses.is_on_fixed_ground()
            && !self.is_listened_to();
        let cruise = &mut self.cruise;
        (cruise.is_on, cruise.has_events) = (is_on, self.outputs[output::EVENT_COUNT] > 0.0);
        [cruise.force, cruise.torque] =
            [output::FORCE_X, output::TORQUE_X].map(|it| read_vector(&self.outputs, it));
        // Jolt counts exceptions, so a script's own is not lost with this one. Godot Physics does not.
        let (mut server, own) = (PhysicsServer3D::singleton(), self.node.get_rid());
        if is_on
            && self.footprint.has_own_hull()
            && server.body_get_shape_count(own) == 1
            && self.server.as_ref().is_some_and(|it| is_jolt(&it.body))
        {
            cruise.excused = self.senses.ground_body();
            cruise.excused.inspect(|&it| server.body_add_collision_exception(own, it));
        }
    }

    /// Says whether the last step holds for this tick too. It does not once anything else has touched or moved the body.
    pub(super) fn cruises_on(&mut self, now: Now) -> bool {
        let (cruise, Some(Server { body, pushed_in, .. })) = (&mut self.cruise, &mut self.server)
        else {
            return false;
        };
        if cruise.more_ticks == 0 || now.is_paused || now.dt() != cruise.tick_s {
            return false;
        }
        let (place, velocity) = (body.get_transform().origin, body.get_linear_velocity());
        let is_undisturbed = velocity.distance_to(cruise.velocity) < JOLT_MPS
            && place.distance_to(cruise.place + velocity * cruise.tick_s) < JUMP_M
            && body.get_contact_count() == 0;
        if is_undisturbed {
            (cruise.place, cruise.velocity) = (place, velocity);
            cruise.more_ticks -= 1;
            body.apply_central_force_ex().force(cruise.force).done();
            body.apply_torque(cruise.torque);
            *pushed_in = Some(now.physics_frame);
            if std::mem::take(&mut cruise.has_events) {
                self.outputs[output::EVENT_COUNT] = 0.0;
            }
        }
        is_undisturbed
    }

    /// Gives the hull back its ground, and cuts short any long step.
    pub(super) fn end_cruise(&mut self) {
        if let Some(ground) = self.cruise.excused.take() {
            PhysicsServer3D::singleton()
                .body_remove_collision_exception(self.node.get_rid(), ground);
        }
        if std::mem::take(&mut self.cruise.more_ticks) > 0 {
            self.cruise.is_on = false;
            _ = gripline_abi::sims::with(self.handle, PhysicsSim::resync);
        }
    }
}
