//! The senses, for a script that steps a car by itself. Its doc comments are also its page in Godot's help.

use godot::classes::{Engine, PhysicsServer3D, RigidBody3D};
use godot::prelude::*;
use gripline::Design;
use gripline::contract::{extra_input, wheel_input, wheel_input_index};
use gripline_abi::{Failure, guard, sims};

use super::{Chassis, Manner, Moment, Senses, resolve};
use crate::status::{given, invalid, status_methods};

/// What `GriplineCar3D` finds in the world for each step, for a car on any other `RigidBody3D`.
///
/// It shares the colliders near the body with the car, and gathers the body's contacts. Call `set_up` once. In each physics
/// tick, call `look`, step the car with `get_inputs` and your controls, and call `push_back`.
#[derive(GodotClass)]
#[class(base = RefCounted, init)]
pub struct GriplineSenses {
    held: Option<(InstanceId, Senses)>,
    design: Option<Design>,
    space: Option<Rid>,
    inputs: Vec<f32>,
    failure: Option<Failure>,
    base: Base<RefCounted>,
}

#[godot_api]
impl GriplineSenses {
    /// A collider names a surface that the car does not know, which counts as tarmac.
    #[signal]
    fn refused(message: GString);

    /// Takes the body, and what `PhysicsSim.get_handle` gives. Returns the status.
    #[func]
    fn set_up(&mut self, body: Option<Gd<RigidBody3D>>, sim_handle: i64) -> i32 {
        let handle = sim_handle.cast_unsigned();
        let made = guard(|| sims::with(handle, |_| ()).and(given(body, "body"))).map(|mut body| {
            let points = body.get_max_contacts_reported().max(super::POINTS);
            body.set_max_contacts_reported(points);
            body.set_disable_scale(true);
            self.leave();
            (self.held, self.design) =
                (Some((body.instance_id(), Senses::new(body.get_rid(), handle))), None);
        });
        self.failure = made.err();
        self.get_status()
    }

    /// Finds the ground on some layers, and the contacts, for a tick of `delta` seconds. Returns false if the inputs hold
    /// nothing but the body's motion, or if it is refused; see `get_status`.
    #[func]
    fn look(&mut self, ground_mask: u32, delta: f32) -> bool {
        let looked = self.try_look(Manner { layers: ground_mask, is_round: true }, delta);
        self.failure = looked.as_ref().err().cloned();
        looked.unwrap_or(false)
    }

    /// The inputs that `look` found, with every control at 0.
    #[func]
    fn get_inputs(&self) -> PackedFloat32Array {
        self.inputs.as_slice().into()
    }

    /// One of those, or 0. In C# this makes no garbage.
    #[func]
    fn get_input(&self, slot: i64) -> f32 {
        usize::try_from(slot).ok().and_then(|it| self.inputs.get(it)).copied().unwrap_or(0.0)
    }

    /// After the step, it pushes back on each rigid body under a wheel.
    #[func]
    fn push_back(&mut self) {
        let Some((_, senses)) = &mut self.held else { return };
        _ = guard(|| sims::with(senses.sim, |sim| senses.push_back(sim)));
        for message in std::mem::take(&mut senses.surfaces.unknown) {
            self.signals().refused().emit(&message);
        }
    }

    /// Says that you have put the body somewhere, so that its last contacts do not count.
    #[func]
    fn forget(&mut self) {
        self.held.iter_mut().for_each(|it| it.1.forget());
    }

    /// Has a change to a collider near the car count in the next tick. Otherwise that takes up to 0.05 s.
    #[func]
    fn refresh(&mut self) {
        self.held.iter().flat_map(|it| &it.1.world).for_each(|it| it.borrow_mut().hurry());
    }

    /// Says that the car has stopped stepping, or has left the world. The next `look` begins again.
    #[func]
    fn leave(&mut self) {
        self.held.iter_mut().for_each(|it| it.1.leave_world());
    }

    /// The object that an event or a wheel names by its number, or null if that is gone.
    #[func]
    fn collider_of(&self, number: i64) -> Option<Gd<Object>> {
        self.held.as_ref()?.1.collider(number)
    }
}

status_methods!(GriplineSenses);

impl GriplineSenses {
    fn try_look(&mut self, manner: Manner, dt: f32) -> Result<bool, Failure> {
        let absent = || invalid("the body is not set up, or is in no world");
        let (node, senses) = self.held.as_mut().ok_or_else(absent)?;
        let mut node = Gd::<RigidBody3D>::try_from_instance_id(*node).map_err(|_| absent())?;
        let mut server = PhysicsServer3D::singleton();
        let body = server.body_get_direct_state(senses.own).ok_or_else(absent)?;
        let (space, handle) = (Some(server.body_get_space(senses.own)), senses.sim);
        if std::mem::replace(&mut self.space, space) != space {
            senses.leave_world();
        }
        let refit = |sim: &mut gripline::PhysicsSim| {
            if !self.design.as_ref().is_some_and(|it| sim.has_design(it)) {
                self.design = Some(sim.design());
                self.inputs = vec![0.0; sim.input_capacity()];
                senses.fit(&sim.describe());
            }
        };
        guard(|| sims::with(handle, refit))?;
        node.force_update_transform();
        let chassis = Chassis::read(&body, node.get_center_of_mass(), dt);
        chassis.write(&mut self.inputs);
        senses.look(
            &body,
            &chassis,
            manner,
            Moment { frame: Engine::singleton().get_physics_frames(), tick_s: dt, step_s: dt },
            &mut self.inputs,
        );
        let mut questions = senses.take_questions();
        let lent = self.base_mut();
        resolve(&mut questions);
        drop(lent);
        let (Some((_, senses)), inputs) = (&mut self.held, &mut self.inputs) else {
            return Err(absent());
        };
        senses.answer(questions, inputs);
        let (wheels, touches) = (senses.wheels.len(), senses.touches(&body, dt));
        guard(|| Ok(sims::with(handle, |sim| sim.merge_touches(touches, dt, inputs))??))?;
        let has_news = |wheel| {
            let record = &inputs[wheel_input_index(wheel, 0)..];
            record[wheel_input::DISTANCE_M] >= 0.0 || record[wheel_input::SURFACE] != 0.0
        };
        Ok((0..wheels).any(has_news)
            || inputs[wheel_input_index(wheels, extra_input::CONTACT_COUNT)] > 0.0)
    }
}
