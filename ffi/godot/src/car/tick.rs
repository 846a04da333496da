//! One physics tick of the car node.

use godot::classes::physics_server_3d::BodyParameter;
use godot::classes::rigid_body_3d::FreezeMode;
use godot::classes::{Engine, PhysicsDirectBodyState3D, PhysicsServer3D};
use godot::prelude::*;
use gripline::contract::{FIRST_WHEEL_OUTPUT, event_output_index, extra_input, input, output};
use gripline_abi::{Failure, Status, guard, sims};

use super::looks::Looks;
use super::{GriplineCar3D, WheelShape};
use crate::senses::{Chassis, Manner, read_vector, resolve};

const TICK_ADVICE: &str = "A tick lasts Engine.time_scale / Engine.physics_ticks_per_second";

/// What stays the same while the car is in one world.
pub struct Server {
    node: Gd<Node3D>,
    pub body: Gd<PhysicsDirectBodyState3D>,
    space: Rid,
    pub engine: Gd<Engine>,
    stepped: StringName,
    /// The drawn frame in which the wheels were last posed.
    posed_in: Option<u64>,
    /// The physics frame in which the body was last given the car's force.
    pushed_in: Option<u64>,
    was_frozen: bool,
    is_weightless: bool,
}

impl GriplineCar3D {
    pub(super) fn tick(&mut self) {
        let delta = self.base().get_physics_process_delta_time();
        let (dt, mut controls) = (delta as f32, self.controls());
        for (own, directed) in controls.iter_mut().zip(std::mem::take(&mut self.directed)) {
            *own = directed.unwrap_or(*own);
        }
        if self.sleeps_on(&controls, dt) {
            let centre_of_mass = self.base().get_center_of_mass();
            // It may have fallen asleep out of sight.
            if !self.posed.is_current {
                self.pose_wheels(centre_of_mass);
            }
            return self.review_looks(centre_of_mass);
        }
        let (is_frozen, freeze_mode) =
            (self.base().is_freeze_enabled(), self.base().get_freeze_mode());
        self.follow_script();
        self.set_weightless(dt == 0.0);
        self.keep_place_for_freezing(is_frozen, freeze_mode);
        let chassis = if is_frozen || dt == 0.0 { None } else { self.read_motion(dt) };
        let Some(chassis) = chassis else {
            self.senses.rest();
            let _ = guard(|| sims::with(self.handle, gripline::PhysicsSim::resync));
            return;
        };
        self.settle(chassis.centre_of_mass, dt);
        self.review_detail(chassis.pose.origin, dt);
        self.inputs.iter_mut().zip(controls).for_each(|(slot, it)| *slot = it);
        let stepped = self.step(&chassis, dt);
        self.report_surfaces();
        if self.accept(stepped).is_some() {
            (self.has_stepped, self.posed.is_current) = (true, self.wheel_nodes.is_empty());
            self.pose_wheels(chassis.centre_of_mass);
            self.review_looks(chassis.centre_of_mass);
            self.announce(delta);
        }
    }

    /// A script may have changed the car through `sim`, or set the body's `mass`.
    fn follow_script(&mut self) {
        let mass_kg = self.base().get_mass();
        let is_changed = self.with_sim(|sim| {
            let is_changed = self.design.as_ref().is_some_and(|it| !sim.has_design(it));
            if is_changed || sim.spec().body.mass_kg == mass_kg {
                return Ok(is_changed);
            }
            sim.change(&serde_json::json!({ "body.mass_kg": mass_kg }).to_string())?;
            Ok(true)
        });
        // A mass that is refused is put back.
        if !matches!(is_changed, Ok(false)) {
            self.accept(is_changed);
            self.fit_body();
        }
    }

    /// Once a drawn frame, and only if they can be seen.
    fn pose_wheels(&mut self, centre_of_mass: Vector3) {
        let Some(Server { node, engine, posed_in, .. }) = &mut self.server else { return };
        let frame = engine.get_process_frames();
        if posed_in.replace(frame) != Some(frame)
            && !self.wheel_nodes.is_empty()
            && self.posed.is_due(node)
        {
            self.pose_wheels_now(centre_of_mass);
        }
    }

    pub(super) fn pose_wheels_now(&mut self, centre_of_mass: Vector3) {
        if let Some(Server { node, .. }) = self.server.as_ref().filter(|_| self.has_stepped) {
            let records = self.outputs.as_slice().get(FIRST_WHEEL_OUTPUT..).unwrap_or_default();
            self.posed.pose(node, (&self.wheel_nodes, &self.rests), records, centre_of_mass);
        }
    }

    pub(super) fn review_looks(&mut self, centre_of_mass: Vector3) {
        let Some((gauges, wheels)) = self.outputs.as_slice().split_at_checked(FIRST_WHEEL_OUTPUT)
        else {
            return;
        };
        let looks = Looks::new(gauges, wheels, self.hazard, centre_of_mass + self.footprint.now);
        if std::mem::replace(&mut self.looks, looks) != looks {
            self.signals().looks_changed().emit();
        }
    }

    /// Whether anything must hear of every step.
    pub(super) fn is_listened_to(&self) -> bool {
        self.server.as_ref().is_some_and(|it| it.node.has_connections(&it.stepped))
    }

    pub fn space(&mut self) -> Option<Rid> {
        if self.server.is_none() {
            self.server = self.find_server();
        }
        self.server.as_ref().map(|it| it.space)
    }

    /// A car that is respawned between its step and the server's rests for that tick.
    pub(super) fn withdraw_force(&mut self) {
        let Some(Server { body, engine, pushed_in, .. }) = &mut self.server else { return };
        if pushed_in.take() == Some(engine.get_physics_frames()) && engine.is_in_physics_frame() {
            let outputs = self.outputs.as_slice();
            let weight = body.get_total_gravity() / body.get_inverse_mass();
            body.apply_central_force_ex()
                .force(-read_vector(outputs, output::FORCE_X) - weight)
                .done();
            body.apply_torque(-read_vector(outputs, output::TORQUE_X));
        }
    }

    /// While the clock is stopped, Jolt adds up each tick's weight, and spends it all in the next step.
    fn set_weightless(&mut self, is_weightless: bool) {
        if is_weightless && self.server.is_none() {
            self.server = self.find_server();
        }
        let Some(server) = &mut self.server else { return };
        if std::mem::replace(&mut server.is_weightless, is_weightless) != is_weightless {
            let body = self.base();
            let scale = if is_weightless { 0.0 } else { body.get_gravity_scale() };
            PhysicsServer3D::singleton().body_set_param(
                body.get_rid(),
                BodyParameter::GRAVITY_SCALE,
                &scale.to_variant(),
            );
        }
    }

    /// Godot Physics takes a body that turns kinematic to where it was before it was last placed.
    fn keep_place_for_freezing(&mut self, is_frozen: bool, mode: FreezeMode) {
        let Some(server) = &mut self.server else { return };
        if !std::mem::replace(&mut server.was_frozen, is_frozen) && mode == FreezeMode::KINEMATIC {
            let mut body = server.body.clone();
            let place =
                if is_frozen { self.base().get_global_transform() } else { body.get_transform() };
            body.set_transform(place);
        }
    }

    pub(super) fn leave_world(&mut self) {
        self.wake();
        self.set_weightless(false);
        self.server = None;
        self.senses.leave_world();
    }

    pub(super) fn direct_state(&mut self) -> Option<Gd<PhysicsDirectBodyState3D>> {
        if self.server.is_none() {
            self.server = self.find_server();
        }
        self.server.as_ref().map(|it| it.body.clone())
    }

    pub(super) fn read_motion(&mut self, dt: f32) -> Option<Chassis> {
        if self.server.is_none() {
            self.server = self.find_server();
        }
        self.server.as_ref().filter(|_| !self.inputs.is_empty())?;
        let centre_of_mass = {
            let mut node = self.base_mut();
            node.force_update_transform();
            node.get_center_of_mass()
        };
        let chassis = Chassis::read(&self.server.as_ref()?.body, centre_of_mass, dt);
        chassis.write(&mut self.inputs);
        Some(chassis)
    }

    fn find_server(&self) -> Option<Server> {
        let rid = self.base().is_inside_tree().then(|| self.base().get_rid())?;
        Some(Server {
            node: self.to_gd().upcast(),
            body: PhysicsServer3D::singleton().body_get_direct_state(rid)?,
            engine: Engine::singleton(),
            space: PhysicsServer3D::singleton().body_get_space(rid),
            stepped: "stepped".into(),
            posed_in: None,
            pushed_in: None,
            was_frozen: false,
            is_weightless: false,
        })
    }

    /// In the order of their slots.
    pub(super) fn controls(&self) -> [f32; input::SLIPSTREAM + 1] {
        let Self { throttle, brake, steer, handbrake, clutch, boost, slipstream, .. } = *self;
        let (shift, gear_lever) = (self.shift as f64, self.gear_lever as f64);
        [throttle, brake, steer, handbrake, clutch, shift, gear_lever, boost, slipstream]
            .map(|it| it as f32)
    }

    pub(super) fn manner(&self) -> Manner {
        Manner { layers: self.ground_mask, is_round: self.wheel_shape == WheelShape::Round }
    }

    /// Finds the ground, and gives the physics frame.
    fn look(&mut self, chassis: &Chassis, dt: f32) -> Option<u64> {
        let Server { body, engine, .. } = self.server.as_ref()?;
        let manner = self.manner();
        let frame = engine.get_physics_frames();
        self.senses.look(body, chassis, manner, (frame, dt), &mut self.inputs);
        let mut questions = self.senses.take_questions();
        if !questions.is_empty() {
            let _lent = self.base_mut();
            resolve(&mut questions);
        }
        self.senses.answer(questions, &mut self.inputs);
        Some(frame)
    }

    fn step(&mut self, chassis: &Chassis, dt: f32) -> Result<(), Failure> {
        let frame = self.look(chassis, dt);
        let (Some(Server { body, .. }), detail) = (&mut self.server, self.detail) else {
            return Ok(());
        };
        let (inputs, outputs, senses) =
            (&mut self.inputs, self.outputs.as_mut_slice(), &mut self.senses);
        let step = |sim: &mut gripline::PhysicsSim| {
            match senses.touches(body, dt) {
                [] => inputs
                    .get_mut(sim.input_count() + extra_input::CONTACT_COUNT)
                    .into_iter()
                    .for_each(|it| *it = 0.0),
                touches => sim.merge_touches(touches, dt, inputs)?,
            }
            sim.set_detail(detail);
            sim.step(inputs, dt, outputs).map(|()| senses.push_back(sim))
        };
        guard(|| Ok(sims::with(self.handle, step)??)).map_err(|failure| {
            match failure.status() {
                Status::InvalidTimeStep => {
                    Failure::new(failure.status(), format!("{failure}. {TICK_ADVICE}"))
                }
                _ => failure,
            }
        })?;
        if !self.may_doze(dt)
            && let Some(Server { body, pushed_in, .. }) = &mut self.server
        {
            let outputs = self.outputs.as_slice();
            body.apply_central_force_ex().force(read_vector(outputs, output::FORCE_X)).done();
            body.apply_torque(read_vector(outputs, output::TORQUE_X));
            *pushed_in = frame;
        }
        Ok(())
    }

    /// A handler may change the car, so the events are read from a copy.
    fn announce(&mut self, delta: f64) {
        let count = self.outputs.as_slice()[output::EVENT_COUNT] as usize;
        let outputs = (count > 0).then(|| self.outputs.clone());
        if self.is_listened_to() {
            let inputs = PackedFloat32Array::from(self.inputs.as_slice());
            self.signals().stepped().emit(&inputs, delta);
        }
        if self.has_debris {
            self.ask_damage("review", &[]);
        }
        let Some(outputs) = outputs else { return };
        for first in (0..count).map(|event| event_output_index(event, 0)) {
            let event = crate::records::hosted_event(&outputs.as_slice()[first..]);
            self.signals().car_event().emit(&event);
            self.ask_damage("take_event", &[outputs.to_variant(), (first as i64).to_variant()]);
        }
    }

    /// Each of its methods says whether any part is off.
    fn ask_damage(&mut self, method: &str, arguments: &[Variant]) {
        if let Some(mut damage) = self.get_damage() {
            let lent = self.base_mut();
            let answer = damage.try_call(method, arguments);
            drop(lent);
            self.has_debris = answer.is_ok_and(|it| it.booleanize());
        }
    }
}
