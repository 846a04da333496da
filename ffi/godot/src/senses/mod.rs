//! What one car finds in Godot's world for each step: the ground, its surfaces, and what its body touched.

mod body_motion;
mod chassis;
mod class;
mod contacts;
mod dozing;
mod rays;
mod surfaces;

use std::cell::RefCell;
use std::rc::Rc;

use godot::classes::{PhysicsDirectBodyState3D, PhysicsServer3D};
use godot::prelude::*;
use gripline::contract::{wheel_input, wheel_input_index};
use gripline::{Description, GroundFilter, PhysicsSim};
use gripline_abi::{guard, sims};

pub use self::chassis::{Chassis, is_jolt};
use self::contacts::Contacts;
pub use self::contacts::POINTS;
use self::dozing::Dozing;
use self::surfaces::Surfaces;
use crate::ground::{Exceptions, FRESH_S, Label, Ray, World, number_of};
use crate::physics_sim::surface_text;

/// A search reaches this much further than the car can go before the next, for what comes towards it.
const MARGIN_M: f32 = 1.5;
/// A painted shape is asked about a wheel that is this near to it.
const PAINTED_M: f32 = 1.0;

struct Wheel {
    origin: Vector3,
    length_m: f32,
    /// Where it meets the road at rest.
    tread: Vector3,
    /// The number of the body that its ray found in this tick, and of the one that it stood on in the last step, or 0.
    hit: Option<u32>,
    body: u32,
    /// That body, and how often it had been reviewed, when its labels were last checked.
    checked: (u32, u32),
}

/// A wheel, a point, the number of the body there, and what that is made of.
pub type Question = (usize, Vector3, u32, Label);

/// How a car meets the ground.
#[derive(Clone, Copy)]
pub struct Manner {
    pub layers: u32,
    pub is_round: bool,
}

/// A physics frame, its length, and that of the step which begins in it.
#[derive(Clone, Copy)]
pub struct Moment {
    pub frame: u64,
    pub tick_s: f32,
    pub step_s: f32,
}

pub struct Senses {
    pub surfaces: Surfaces,
    pub ray_count: i64,
    own: Rid,
    sim: u64,
    world: Option<Rc<RefCell<World>>>,
    wheels: Vec<Wheel>,
    radius_m: f32,
    is_round: bool,
    layers: u32,
    ray: Ray,
    contacts: Contacts,
    exceptions: Exceptions,
    ignored: Vec<Rid>,
    /// What the car was last given, unless it must be given it again.
    filter: Option<GroundFilter>,
    /// The cube of the last search, and when that was. There is none while the car is not stepping.
    searched: Option<(Aabb, f64)>,
    dozing: Option<Dozing>,
    questions: Vec<Question>,
}

impl Senses {
    pub fn new(own: Rid, sim: u64) -> Self {
        Self {
            surfaces: Surfaces::default(),
            ray_count: 0,
            own,
            sim,
            world: None,
            wheels: Vec::new(),
            radius_m: 0.0,
            is_round: true,
            layers: 0,
            ray: Ray::new(),
            contacts: Contacts::new(own),
            exceptions: Exceptions::default(),
            ignored: Vec::new(),
            filter: None,
            searched: None,
            dozing: None,
            questions: Vec::new(),
        }
    }

    pub fn fit(&mut self, car: &Description) {
        self.surfaces.fit(&car.surfaces);
        let wheel = |it: &gripline::WheelDescription| Wheel {
            origin: Vector3::from_array(it.ray_origin),
            length_m: it.ray_length_m,
            tread: Vector3::from_array(it.rest_position) + Vector3::DOWN * it.radius_m,
            hit: None,
            body: 0,
            checked: (0, 0),
        };
        self.wheels = car.wheels.iter().map(wheel).collect();
        let treads = self
            .wheels
            .iter()
            .map(|it| (it.origin + Vector3::DOWN * it.length_m).length() + 0.5 * it.length_m);
        let corners = car.hull.iter().map(|&it| Vector3::from_array(it).length());
        self.radius_m = treads.chain(corners).fold(0.0, f32::max);
        self.filter = None;
    }

    /// Says that the body was put somewhere, so that its last contacts do not count.
    pub fn forget(&mut self) {
        self.contacts.forget();
    }

    /// Says that the car does not step in this tick. Other cars then find it as they do any body.
    pub fn rest(&mut self) {
        let has_visited = self.searched.take().is_some() | self.dozing.take().is_some();
        if let (Some(world), true) = (&self.world, has_visited) {
            world.borrow_mut().leave(self.own);
        }
    }

    pub fn leave_world(&mut self) {
        self.rest();
        self.forget();
        if self.world.take().is_some() {
            self.filter = None;
            _ = guard(|| {
                sims::with(self.sim, |sim| sim.set_ground(None, &GroundFilter::default()))
            });
        }
    }

    fn world(&mut self, body: &Gd<PhysicsDirectBodyState3D>) -> Option<Rc<RefCell<World>>> {
        if self.world.is_none() {
            let world = World::of(
                body.clone().get_space_state()?,
                PhysicsServer3D::singleton().body_get_space(self.own),
            );
            _ = guard(|| {
                sims::with(self.sim, |sim| world.borrow_mut().store.names.learn(sim.spec()))
            });
            self.world = Some(world);
        }
        self.world.clone()
    }

    /// Finds the ground for a step, and writes the wheels' records. Their surfaces wait for [`Senses::take_questions`].
    pub fn look(
        &mut self,
        body: &Gd<PhysicsDirectBodyState3D>,
        chassis: &Chassis,
        manner: Manner,
        Moment { frame, tick_s, step_s: dt }: Moment,
        inputs: &mut [f32],
    ) {
        let Some(world) = self.world(body) else { return };
        let world = &mut *world.borrow_mut();
        world.begin_tick(frame, tick_s);
        if (
            std::mem::replace(&mut self.layers, manner.layers),
            std::mem::replace(&mut self.is_round, manner.is_round),
        ) != (manner.layers, manner.is_round)
        {
            self.filter = None;
        }
        let (own, speed_mps) = (
            Aabb::new(chassis.pose.origin, Vector3::ZERO).grow(self.radius_m),
            chassis.velocity.length(),
        );
        // A car that takes long steps searches in every other one.
        let fresh_s = FRESH_S + if dt > tick_s { f64::from(dt) } else { 0.0 };
        let is_covered = |(cube, at_s): (Aabb, f64)| {
            world.store.clock.now_s - at_s < fresh_s && cube.encloses(own.grow(speed_mps * dt))
        };
        // Ground may appear under a car that has just been put somewhere.
        let is_aloft = self.is_round && self.wheels.iter().all(|it| it.body == 0);
        if (is_aloft || self.filter.is_none() || !self.searched.is_some_and(is_covered))
            && own.is_finite()
            && speed_mps.is_finite()
        {
            let reach_m = self.radius_m + speed_mps * (fresh_s as f32 + dt) + MARGIN_M;
            let cube = world.visit(self.own, own, reach_m, self.is_round.then_some(self.layers));
            self.searched = Some((cube, world.store.clock.now_s));
            self.review_filter(world);
        }
        self.cast(world, chassis, inputs);
        if self.is_round && !world.painted.is_empty() {
            self.ask_painted(world, chassis, dt);
        }
    }

    /// Says whether it has changed.
    fn review_filter(&mut self, world: &mut World) -> bool {
        let (server, own) = (PhysicsServer3D::singleton(), self.own);
        let object =
            InstanceId::try_from_i64(server.body_get_object_instance_id(own).cast_signed());
        self.exceptions.review(own, object.and_then(|it| Gd::try_from_instance_id(it).ok()));
        let excepting =
            world.bodies.values().filter(|it| it.exceptions.others().any(|it| it == own));
        let ignored = self.exceptions.others().chain(excepting.map(|it| it.rid)).chain([own]);
        let (hull_layers, known) = (server.body_get_collision_mask(own), self.ignored.len());
        self.ignored.extend(ignored);
        let is_same = self.ignored[..known] == self.ignored[known..];
        self.ignored.drain(..known);
        if is_same && self.filter.as_ref().is_some_and(|it| it.hull_layers == hull_layers) {
            return false;
        }
        let filter = self.filter.insert(GroundFilter::default());
        (filter.wheel_layers, filter.hull_layers) = (self.layers, hull_layers);
        filter.ignored_bodies = self.ignored.iter().copied().map(number_of).collect();
        self.ray.parameters.set_collision_mask(self.layers);
        self.ray.parameters.set_exclude(&Array::from(self.ignored.as_slice()));
        let link = |sim: &mut PhysicsSim| {
            world.store.names.learn(sim.spec());
            sim.set_ground(self.is_round.then_some(&world.store.ground), filter);
        };
        _ = guard(|| sims::with(self.sim, link));
        true
    }

    /// For each wheel, asks the painted shape that it is near, on the body that it stands on if there is a choice.
    fn ask_painted(&mut self, world: &World, chassis: &Chassis, dt: f32) {
        for (index, wheel) in self.wheels.iter().enumerate().filter(|it| it.1.hit.is_none()) {
            let point = chassis.pose * wheel.tread + chassis.velocity * (0.5 * dt);
            let ask = |&number: &u32| {
                let body = world.bodies.get(&number).filter(|it| it.is_painted)?;
                let miss_m = |it: &Aabb| point.distance_to(point.clamp(it.position, it.end()));
                let parts = body.parts.iter().filter(|it| it.is_painted());
                let near = parts.map(|it| (miss_m(&(body.motion.place * it.bounds)), it));
                let (_, part) =
                    near.filter(|it| it.0 < PAINTED_M).min_by(|a, b| a.0.total_cmp(&b.0))?;
                Some((
                    index,
                    point,
                    number,
                    part.label_at(point, &body.motion, &world.store.ground)?,
                ))
            };
            self.questions.extend([wheel.body].iter().chain(&world.painted).find_map(ask));
        }
    }

    /// A callback may use the car, so whoever holds that must let go of it while [`resolve`] runs.
    pub fn take_questions(&mut self) -> Vec<Question> {
        std::mem::take(&mut self.questions)
    }

    /// Writes the surfaces.
    pub fn answer(&mut self, mut questions: Vec<Question>, inputs: &mut [f32]) {
        for (wheel, _, body, label) in questions.drain(..) {
            if let Some(slot) = inputs.get_mut(wheel_input_index(wheel, wheel_input::SURFACE)) {
                *slot = self.surface_id(&label, body).into();
            }
        }
        self.questions = questions;
    }

    pub fn surface_id(&mut self, label: &Label, body: u32) -> u8 {
        self.surfaces.id_named(
            label.surface(),
            || self.world.as_ref()?.borrow().bodies.get(&body)?.object(),
            self.sim,
        )
    }

    /// What the ground is made of where a ray hit it, however far that is from the car.
    pub fn question_at(
        &mut self,
        body: &Gd<PhysicsDirectBodyState3D>,
        hit: &AnyDictionary,
    ) -> Option<Question> {
        let (hit, world) = (self.ray.read(hit)?, self.world(body)?);
        let world = &mut *world.borrow_mut();
        let (body, store) = world.meet(hit.body, Aabb::new(hit.point, Vector3::ZERO))?;
        body.hasten(hit.shape, store);
        let label = body.parts.get(hit.shape)?.label_at(hit.point, &body.motion, &store.ground)?;
        Some((0, hit.point, number_of(hit.body), label))
    }

    /// The points that the body touched in the last tick, as touch records.
    pub fn touches(&mut self, body: &Gd<PhysicsDirectBodyState3D>, dt: f32) -> &[f32] {
        self.contacts.read(body, dt)
    }

    /// After a step. It gives each rigid body under a wheel the opposite of its push on the tyre.
    pub fn push_back(&mut self, sim: &PhysicsSim) {
        let Some(world) = &self.world else { return };
        let (world, mut last) = (&mut *world.borrow_mut(), None);
        for (index, (wheel, shared)) in self.wheels.iter_mut().zip(sim.ground_bodies()).enumerate()
        {
            wheel.body = if shared == 0 { wheel.hit.unwrap_or(0) } else { shared };
            // Most wheels stand on the same fixed body as the one before.
            let Some(body) = world.bodies.get_mut(&wheel.body).filter(|_| last != Some(wheel.body))
            else {
                continue;
            };
            body.is_trodden = true;
            if std::mem::replace(&mut wheel.checked, (wheel.body, body.labels)) != wheel.checked {
                let names = body.parts.iter().flat_map(|it| &it.label).flat_map(Label::surfaces);
                names.for_each(|it| _ = self.surfaces.id_for(it, || body.object(), sim));
            }
            let mass_kg = body.motion.mass_kg;
            let Some(Ok(push)) = (mass_kg > 0.0).then(|| sim.push_on_ground(index, mass_kg)) else {
                last = Some(wheel.body);
                continue;
            };
            let mut server = PhysicsServer3D::singleton();
            // A script may have freed it since the tick began.
            if server.body_get_direct_state(body.rid).is_some() {
                let arm = Vector3::from_array(push.position) - body.motion.place.origin;
                server
                    .body_apply_force_ex(body.rid, Vector3::from_array(push.force_n))
                    .position(arm)
                    .done();
            }
        }
    }

    /// The object that an event or a wheel names by its number.
    pub fn collider(&self, number: i64) -> Option<Gd<Object>> {
        let number = u32::try_from(number).ok()?;
        self.contacts
            .collider(number)
            .or_else(|| self.world.as_ref()?.borrow().bodies.get(&number)?.object())
    }
}

impl Drop for Senses {
    fn drop(&mut self) {
        self.rest();
    }
}

/// Has each callback give its surface. One that gives nothing means tarmac.
pub fn resolve(questions: &mut [Question]) {
    for (_, point, _, label) in questions {
        if let Label::Callback(callback) = label
            && callback.is_valid()
        {
            let answer = callback.call(&[point.to_variant()]);
            if !answer.is_nil() {
                *label = Label::Surface(surface_text(&answer));
            }
        }
    }
}

pub fn read_vector(slots: &[f32], x: usize) -> Vector3 {
    Vector3::new(slots[x], slots[x + 1], slots[x + 2])
}

pub fn write_vector(slots: &mut [f32], x: usize, vector: Vector3) {
    slots[x..x + 3].copy_from_slice(&vector.to_array());
}
