//! A car on a rigid body that a game engine owns.
//!
//! The host holds one force over its whole tick, which may be too long for a tyre. So the car
//! takes shorter steps over its own prediction of the body, and returns their mean.

use std::sync::Arc;

use serde::Serialize;

use super::external::Inferred;
use super::impacts::Impacts;
use super::planes::{RayHits, ray_origin};
use crate::error::Error;
use crate::ground::{Below, WheelPlanes};
use crate::math::{Basis, Bounded, Quat, STANDARD_GRAVITY_MPS2, Vec3, each, unhoisted};
use crate::vehicle::damage::Damage;
use crate::vehicle::{Car, CarModel, Chassis, Controls, Handover, Wrench};

/// The car steps at least this often.
const MIN_RATE_HZ: f32 = 240.0;
/// A body that has moved this much further than twice its speed explains was put there.
const JUMP_M: f32 = 0.1;
/// The same for turning, as the cosine of half of about 0.6 rad.
const JUMP_COS_HALF_ANGLE: f32 = 0.955;
/// A teleport that changes the car's own velocity by less than this, and by less than half, is a change of origin or a
/// portal, and the car carries on as it was.
const CARRY_ON_MPS: f32 = 2.0;
const AT_REST_MPS: f32 = 0.01;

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

#[derive(Clone, Debug, Serialize)]
pub(crate) struct HostedCar {
    pub car: Car,
    pub handover: Handover,
    pub before: Before,
    pub external_mps2: Inferred,
    pub external_radps2: Inferred,
    pub damage: Damage,
    pub impacts: Impacts,
}

impl HostedCar {
    pub fn new(model: &CarModel) -> Self {
        Self {
            car: Car::new(model, 0.0),
            handover: Handover::default(),
            before: Before::Created,
            external_mps2: Inferred::new(Vec3::UP * -STANDARD_GRAVITY_MPS2),
            external_radps2: Inferred::new(Vec3::ZERO),
            damage: Damage::NONE,
            impacts: Impacts::default(),
        }
    }

    pub fn reset(&mut self, model: &CarModel, speed_mps: f32) {
        self.car = Car::new(model, speed_mps);
        self.handover.end();
        self.before = Before::Reset;
        self.damage.is_changed = true;
    }

    /// Goes on as the `new` car, which has as many axles. One that has not moved yet just becomes it.
    pub fn change(&mut self, old: &Arc<CarModel>, new: &CarModel) {
        let before = self.car;
        self.car.refit(old, new);
        self.damage.is_changed = true;
        self.damage.dents.revision += 1;
        match self.before {
            Before::Tick(_) => self.handover.begin(Arc::clone(old), before, new),
            Before::Created | Before::Reset => self.car.renew_tyres(new),
        }
    }

    /// Whether loaded state can be stepped under this model.
    pub fn check(&self, model: &CarModel) -> Result<(), Error> {
        crate::files::document::ensure(self.impacts.is_sound(), "impacts.count is too large")?;
        self.car.check(model).and(self.handover.check(model)).and(self.damage.check())
    }

    pub fn resync(&mut self) {
        if let Before::Tick(tick) = &mut self.before {
            tick.corrected = true;
        }
    }

    /// Returns the force and torque to hold over the tick, in world axes.
    #[inline(always)]
    pub fn tick<const GROUPS: usize>(
        &mut self,
        model: &CarModel,
        controls: &Controls,
        start: &Motion,
        hits: &[RayHits; GROUPS],
        dt: f32,
    ) -> Wrench {
        let mut basis = Basis::from(start.orientation);
        let planes: &mut [WheelPlanes; GROUPS] = &mut each(
            #[inline(always)]
            |group| hits[group].planes(ray_origin(model, group), &basis),
        );
        self.car.begin_tick();
        self.damage.age(dt);
        if std::mem::take(&mut self.damage.is_changed) {
            self.car.apply_damage(model, &self.damage);
        }
        self.catch_up(
            model,
            start,
            &Below { planes, position: start.position, basis: &basis },
            hits,
        );

        // The margin keeps 1/60 s at four steps, however it was rounded.
        let steps = 1 + (dt * MIN_RATE_HZ - 0.01) as i32;
        let share = 1.0 / steps as f32;
        let step_s = dt * share;
        let mut body = *start;
        let (mut total, mut total_radps2) = (Wrench::default(), Vec3::ZERO);
        for remaining in (0..steps).rev() {
            let (model, controls, step_s) = unhoisted((model, controls, step_s));
            let chassis = Chassis {
                velocity: basis.to_local(body.velocity).snap(),
                spin: basis.to_local(body.spin).snap(),
            };
            let ground = Below { planes, position: body.position, basis: &basis };
            let local = match self.handover.is_under_way() {
                false => self.car.step::<GROUPS>(model, controls, &chassis, &ground, step_s),
                true => self.handover.step::<GROUPS>(
                    (model, &mut self.car),
                    controls,
                    &chassis,
                    &ground,
                    step_s,
                ),
            };
            let wrench =
                Wrench { force: basis.to_world(local.force), torque: basis.to_world(local.torque) };
            let radps2 = basis.to_world(local.torque.scaled_by(model.per_inertia));
            total = total + wrench;
            total_radps2 += radps2;
            if remaining > 0 {
                body.velocity +=
                    (wrench.force * model.per_mass + self.external_mps2.get()) * step_s;
                body.spin += (radps2 + self.external_radps2.get()) * step_s;
                body.position += body.velocity * step_s;
                body.orientation = body.orientation.turned(body.spin * step_s);
                basis = body.orientation.into();
                planes.iter_mut().for_each(|planes| planes.advance(body.velocity, step_s));
            }
        }
        if let Some(speed_mps) = self.car.events.landing_mps() {
            self.damage.land(&model.spec, speed_mps, 1.0);
        }
        self.before = Before::Tick(Tick {
            start: *start,
            velocity_gain: total.force * (model.per_mass * step_s),
            spin_gain: total_radps2 * step_s,
            dt,
            corrected: false,
        });
        Wrench { force: (total.force * share).snap(), torque: (total.torque * share).snap() }
    }

    /// Learns from the last tick, or settles a car that has just been placed.
    #[inline(always)]
    fn catch_up(&mut self, model: &CarModel, now: &Motion, ground: &Below, hits: &[RayHits]) {
        match &self.before {
            Before::Tick(tick) if !tick.jumped_to(now) => {
                if !tick.corrected {
                    let per_dt = 1.0 / tick.dt;
                    let velocity = now.velocity - tick.start.velocity - tick.velocity_gain;
                    let spin = now.spin - tick.start.spin - tick.spin_gain;
                    self.external_mps2.observe(velocity * per_dt, tick.dt);
                    self.external_radps2.observe(spin * per_dt, tick.dt);
                }
            }
            _ => self.place(model, now, ground, hits),
        }
    }

    #[cold]
    fn place(&mut self, model: &CarModel, now: &Motion, ground: &Below, hits: &[RayHits]) {
        let own_velocity = |body: &Motion| body.orientation.inverse().rotate(body.velocity);
        let carries_on = match &self.before {
            Before::Created => false,
            Before::Reset => true,
            Before::Tick(tick) => {
                tick.corrected
                    || (own_velocity(now) - own_velocity(&tick.start)).length()
                        < CARRY_ON_MPS.at_most(0.5 * tick.start.velocity.length() + AT_REST_MPS)
            }
        };
        self.handover.end();
        if !carries_on {
            let touching = !hits[0].distance_m.below(0.0);
            let count = touching.keep(1.0).sum();
            let ground_velocity = hits[0].velocity.map(|part| touching.keep(part).sum());
            let over_ground =
                now.velocity - ground_velocity * if count > 0.0 { 1.0 / count } else { 0.0 };
            self.car.restart(model, -ground.basis.z.dot(over_ground));
            self.car.apply_damage(model, &self.damage);
        }
        if !self.car.stands_on(model, ground) {
            self.car.seat(model, ground);
        }
    }
}

impl Tick {
    #[inline(always)]
    fn jumped_to(&self, now: &Motion) -> bool {
        let moved = now.position - self.start.position;
        let reach_m = JUMP_M + (self.start.velocity.length() + now.velocity.length()) * self.dt;
        moved.dot(moved) > reach_m * reach_m
            || now.orientation.dot(self.start.orientation).abs() < JUMP_COS_HALF_ANGLE
    }
}
