//! One car's share of a physics tick: before its step, and after it.

use godot::prelude::*;
use gripline::contract::{FIRST_WHEEL_OUTPUT, extra_input, input, output};
use gripline::{Detail, PhysicsSim};
use gripline_abi::{Failure, guard, sims};

use super::Runner;
use super::knobs::Knobs;
use super::looks::Looks;
use super::runner::Server;
use crate::fleet::Now;
use crate::senses::{Moment, read_vector};

/// In low detail, wheels are posed at most once in this many drawn frames.
const LOW_DETAIL_FRAMES: u64 = 4;

impl Runner {
    /// With any that a race has given.
    pub(super) fn take_controls(&mut self, knobs: &Knobs) -> [f32; input::SLIPSTREAM + 1] {
        let (own, directed) = (knobs.controls(), std::mem::take(&mut self.directed));
        std::array::from_fn(|slot| directed[slot].unwrap_or(own[slot]))
    }

    /// A script may have changed the car through `sim`, or set the body's `mass`.
    pub(super) fn is_fitted(&self) -> bool {
        !self.has_new_mass()
            && self.design.as_ref().is_some_and(|(design, _)| {
                sims::with(self.handle, |sim| sim.has_design(design)) == Ok(true)
            })
    }

    pub(super) fn has_new_mass(&self) -> bool {
        self.design.as_ref().is_some_and(|(_, mass_kg)| self.node.get_mass() != *mass_kg)
    }

    /// Writes its inputs, but for the surfaces that [`Senses::take_questions`](crate::senses::Senses::take_questions) asks about.
    pub(super) fn look(&mut self, knobs: &Knobs, controls: &[f32], now: Now) {
        let (dt, is_frozen) = (now.dt(), self.node.is_freeze_enabled());
        self.set_weightless(dt == 0.0);
        self.keep_place_for_freezing(is_frozen);
        let chassis = if is_frozen || dt == 0.0 { None } else { self.read_motion(dt) };
        let Some(chassis) = chassis else {
            self.senses.rest();
            _ = guard(|| sims::with(self.handle, PhysicsSim::resync));
            return;
        };
        self.watch_server(now.is_paused, &chassis);
        if self.waits_for_server() {
            return;
        }
        self.settle(chassis.centre_of_mass, dt);
        self.review_detail(knobs.detail_m, chassis.pose.origin, now.physics_frame, dt);
        self.plan_cruise(&chassis, now);
        self.inputs.iter_mut().zip(controls).for_each(|(slot, it)| *slot = *it);
        if let Some(Server { body, .. }) = &self.server {
            self.senses.look(
                body,
                &chassis,
                knobs.manner(),
                Moment { frame: now.physics_frame, tick_s: dt, step_s: self.cruise.step_s() },
                &mut self.inputs,
            );
            self.centre_of_mass = Some(chassis.centre_of_mass);
        }
    }

    /// Adds what its body touched.
    pub(super) fn feel(&mut self, sim: &mut PhysicsSim, dt: f32) -> Result<(), Failure> {
        sim.set_detail(self.detail);
        let Some(Server { body, .. }) = &self.server else { return Ok(()) };
        match self.senses.touches(body, dt) {
            [] => {
                let count = self.inputs.get_mut(sim.input_count() + extra_input::CONTACT_COUNT);
                count.into_iter().for_each(|it| *it = 0.0);
                Ok(())
            }
            touches => Ok(sim.merge_touches(touches, dt, &mut self.inputs)?),
        }
    }

    /// Gives the step's forces to its body, and to what it stands on.
    pub(super) fn push(&mut self, sim: &PhysicsSim, now: Now) {
        self.senses.push_back(sim);
        self.review_cruise(sim);
        (self.has_stepped, self.posed.is_current) = (true, false);
        if !self.may_doze(now.dt())
            && let Some(Server { body, pushed_in, .. }) = &mut self.server
        {
            body.apply_central_force_ex().force(read_vector(&self.outputs, output::FORCE_X)).done();
            body.apply_torque(read_vector(&self.outputs, output::TORQUE_X));
            *pushed_in = Some(now.physics_frame);
        }
    }

    /// Poses its wheels, once a drawn frame and only if they can be seen. It says whether its looks have changed.
    pub(super) fn show(&mut self, centre_of_mass: Vector3, now: Now) -> bool {
        let frames = if self.detail == Detail::Full { 1 } else { LOW_DETAIL_FRAMES };
        if !self.posed.is_current && self.posed_in.is_none_or(|it| now.drawn_frame >= it + frames) {
            self.posed_in = Some(now.drawn_frame);
            self.posed.is_current = self.wheel_nodes.is_empty();
            if !self.posed.is_current && self.posed.is_due(&self.spatial) && self.has_stepped {
                self.pose_wheels(centre_of_mass);
            }
        }
        self.review_looks(centre_of_mass)
    }

    pub(super) fn catch_up_wheels(&mut self) {
        if !self.posed.is_current && self.has_stepped && self.server.is_some() {
            self.pose_wheels(self.node.get_center_of_mass());
        }
    }

    /// As [`Runner::show`], for outputs that are not its own.
    pub(super) fn show_frame(&mut self, gauges: &[f32], wheels: &[f32]) -> bool {
        let Some((own, own_wheels)) = self.outputs.split_at_mut_checked(FIRST_WHEEL_OUTPUT) else {
            return false;
        };
        let slots = own.iter_mut().zip(gauges).chain(own_wheels.iter_mut().zip(wheels));
        slots.for_each(|(own, given)| *own = *given);
        self.frames_given = self.frames_given.wrapping_add(1);
        let centre_of_mass = self.node.get_center_of_mass();
        self.pose_wheels(centre_of_mass);
        self.review_looks(centre_of_mass)
    }

    fn pose_wheels(&mut self, centre_of_mass: Vector3) {
        let records = self.outputs.get(FIRST_WHEEL_OUTPUT..).unwrap_or_default();
        self.posed.pose(&self.spatial, (&self.wheel_nodes, &self.rests), records, centre_of_mass);
    }

    fn review_looks(&mut self, centre_of_mass: Vector3) -> bool {
        let Some((gauges, wheels)) = self.outputs.split_at_checked(FIRST_WHEEL_OUTPUT) else {
            return false;
        };
        let looks = Looks::new(
            gauges,
            wheels,
            self.knobs.lock().hazard,
            centre_of_mass + self.footprint.now,
        );
        std::mem::replace(&mut self.looks, looks) != looks
    }
}
