//! All of a car that its tick needs, and its link to the physics server.

use godot::classes::physics_server_3d::BodyParameter;
use godot::classes::rigid_body_3d::FreezeMode;
use godot::classes::{Engine, PhysicsDirectBodyState3D, PhysicsServer3D, RigidBody3D};
use godot::prelude::*;
use gripline::contract::{input, output};
use gripline::{Design, Detail};

use super::body::Footprint;
use super::cruise::Cruise;
use super::knobs::Knobs;
use super::looks::Looks;
use super::sleep::Sleep;
use super::wheels::Wheels;
use crate::senses::{Chassis, Senses, read_vector};
use crate::shared::Settings;

/// What stays the same while the car is in one world.
pub(super) struct Server {
    pub body: Gd<PhysicsDirectBodyState3D>,
    space: Rid,
    /// The physics frame in which the body was last given the car's force.
    pub pushed_in: Option<u64>,
    was_frozen: bool,
    is_weightless: bool,
    /// The body's velocity and spin in the last tick, if the tree was paused then.
    paused_with: Option<[Vector3; 2]>,
    is_stopped: bool,
}

/// Nothing here runs a script.
pub struct Runner {
    pub(super) node: Gd<RigidBody3D>,
    /// The same node.
    pub(super) spatial: Gd<Node3D>,
    pub(super) handle: u64,
    pub knobs: Settings<Knobs>,
    pub(super) inputs: Vec<f32>,
    pub(super) outputs: Vec<f32>,
    pub(super) server: Option<Server>,
    pub(super) senses: Senses,
    /// The car that the body was last fitted to, and its mass.
    pub(super) design: Option<(Design, f32)>,
    pub size_m: Vector3,
    pub(super) footprint: Footprint,
    /// The controls that a hosted race has given for the next step.
    pub(super) directed: [Option<f32>; input::SLIPSTREAM + 1],
    /// While it is ready for a step, in its node's own axes. A script that moves or changes the car meanwhile calls the step off.
    pub(super) centre_of_mass: Option<Vector3>,
    pub(super) has_stepped: bool,
    pub(super) has_debris: bool,
    pub(super) last_refusal: String,
    pub(super) sleep: Sleep,
    pub(super) cruise: Cruise,
    pub(super) detail: Detail,
    /// The physics frame in which that is next reviewed.
    pub(super) detail_due_in: u64,
    pub(super) wheel_nodes: Array<Option<Gd<Node3D>>>,
    pub(super) rests: Vec<Transform3D>,
    pub(super) posed: Wheels,
    /// The drawn frame in which the wheels were last posed.
    pub(super) posed_in: Option<u64>,
    /// How many frames of outputs that are not its own it has been given.
    pub(super) frames_given: u32,
    pub(super) looks: Looks,
    stepped: StringName,
}

impl Runner {
    pub(super) fn new(
        node: Gd<RigidBody3D>,
        handle: u64,
        knobs: Settings<Knobs>,
        wheel_nodes: Array<Option<Gd<Node3D>>>,
    ) -> Self {
        Self {
            senses: Senses::new(node.get_rid(), handle),
            spatial: node.clone().upcast(),
            node,
            handle,
            knobs,
            inputs: Vec::new(),
            outputs: Vec::new(),
            server: None,
            design: None,
            size_m: Vector3::ZERO,
            footprint: Footprint::default(),
            directed: Default::default(),
            centre_of_mass: None,
            has_stepped: false,
            has_debris: false,
            last_refusal: String::new(),
            sleep: Sleep::default(),
            cruise: Cruise::default(),
            detail: Detail::Full,
            detail_due_in: 0,
            wheel_nodes,
            rests: Vec::new(),
            posed: Wheels::default(),
            posed_in: None,
            frames_given: 0,
            looks: Looks::default(),
            stepped: "stepped".into(),
        }
    }

    pub(super) fn server(&mut self) -> Option<&mut Server> {
        if self.server.is_none() && self.node.is_inside_tree() {
            let (mut server, rid) = (PhysicsServer3D::singleton(), self.node.get_rid());
            self.server = server.body_get_direct_state(rid).map(|body| Server {
                body,
                space: server.body_get_space(rid),
                pushed_in: None,
                was_frozen: false,
                is_weightless: false,
                paused_with: None,
                is_stopped: false,
            });
        }
        self.server.as_mut()
    }

    pub fn outputs(&self) -> &[f32] {
        &self.outputs
    }

    /// While it is frozen, its outputs change only when this does.
    pub fn frozen_frame(&self) -> Option<u32> {
        (self.node.is_instance_valid() && self.node.is_freeze_enabled())
            .then_some(self.frames_given)
    }

    pub fn space(&mut self) -> Option<Rid> {
        self.server().map(|it| it.space)
    }

    /// Whether anything must hear of every step.
    pub(super) fn is_listened_to(&self) -> bool {
        self.node.has_connections(&self.stepped)
    }

    /// A car that is respawned between its step and the server's rests for that tick.
    pub(super) fn withdraw_force(&mut self) {
        let Some(Server { body, pushed_in, .. }) = &mut self.server else { return };
        let engine = Engine::singleton();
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
    pub(super) fn set_weightless(&mut self, is_weightless: bool) {
        if is_weightless {
            self.server();
        }
        let Some(server) = &mut self.server else { return };
        if std::mem::replace(&mut server.is_weightless, is_weightless) != is_weightless {
            let body = &self.node;
            let scale = if is_weightless { 0.0 } else { body.get_gravity_scale() };
            PhysicsServer3D::singleton().body_set_param(
                body.get_rid(),
                BodyParameter::GRAVITY_SCALE,
                &scale.to_variant(),
            );
        }
    }

    /// A pause stops the server, unless the game starts it again, and Godot does not say which.
    /// A stopped server keeps every force for later, so a car waits until its last one has moved the body.
    pub(super) fn watch_server(&mut self, is_paused: bool, chassis: &Chassis) {
        let (Some(server), motion) = (&mut self.server, [chassis.velocity, chassis.spin]) else {
            return;
        };
        let before = std::mem::replace(&mut server.paused_with, is_paused.then_some(motion));
        server.is_stopped = before == Some(motion);
    }

    pub fn waits_for_server(&self) -> bool {
        self.server.as_ref().is_some_and(|it| it.is_stopped)
    }

    /// Godot Physics takes a body that turns kinematic to where it was before it was last placed.
    pub(super) fn keep_place_for_freezing(&mut self, is_frozen: bool) {
        let Some(server) = &mut self.server else { return };
        if !std::mem::replace(&mut server.was_frozen, is_frozen)
            && self.node.get_freeze_mode() == FreezeMode::KINEMATIC
        {
            let mut body = server.body.clone();
            let place =
                if is_frozen { self.node.get_global_transform() } else { body.get_transform() };
            body.set_transform(place);
        }
    }

    pub(super) fn leave_world(&mut self) {
        self.wake();
        self.end_cruise();
        self.set_weightless(false);
        (self.server, self.centre_of_mass) = (None, None);
        self.senses.leave_world();
    }

    /// Its node's transform must have been flushed.
    pub(super) fn read_motion(&mut self, dt: f32) -> Option<Chassis> {
        self.server()?;
        let server = self.server.as_ref().filter(|_| !self.inputs.is_empty())?;
        let chassis = Chassis::read(&server.body, self.node.get_center_of_mass(), dt);
        chassis.write(&mut self.inputs);
        Some(chassis)
    }

    /// The first record of the next step's inputs. Out of the world, it is from the node's own properties.
    pub fn motion_record(&mut self, dt: f32) -> [f32; input::STRIDE] {
        let mut record = [0.0; input::STRIDE];
        let chassis = self.read_motion(dt).unwrap_or_else(|| {
            let body = &self.node;
            let place = if body.is_inside_tree() {
                body.get_global_transform()
            } else {
                body.get_transform()
            };
            let (centre_of_mass, velocity, spin) = (
                body.get_center_of_mass(),
                body.get_linear_velocity(),
                body.get_angular_velocity(),
            );
            Chassis { pose: place.translated_local(centre_of_mass), velocity, spin, centre_of_mass }
        });
        chassis.write(&mut record);
        record[..=input::SLIPSTREAM].copy_from_slice(&self.knobs.lock().controls());
        record
    }
}
