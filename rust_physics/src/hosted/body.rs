//! A car on a rigid body that a game engine owns.
//!
//! The host holds one force over its whole tick, which may be too long for a tyre. So the car
//! takes shorter steps over its own prediction of the body, and returns their mean.
//!
//! An engine moves a body through a tick at the velocity that it ends with. Over a long tick that would
//! throw the car off its springs. So then the force is the one that brings the body to the predicted place,
//! and the car remembers by how much its true velocity leads the host's.

use std::sync::Arc;

use serde::Serialize;

use super::before::{Before, Motion, Tick};
use super::carrier::Carrier;
use super::external::Inferred;
use super::ground::{Span, View};
use super::impacts::Impacts;
use super::inputs::Inputs;
use super::planes::ray_origin;
use super::pushes::Footholds;
use crate::error::Error;
use crate::ground::{Below, Mover, Stance, WheelPlanes};
use crate::math::{Basis, Bounded, STANDARD_GRAVITY_MPS2, Vec3, each, unhoisted};
use crate::vehicle::damage::Damage;
use crate::vehicle::{Car, CarModel, Chassis, Detail, Footing, Handover, STEP_HZ, Wrench};

/// A teleport that changes the car's own velocity by less than this, and by less than half, is a change of origin or a
/// portal, and the car carries on as it was.
const CARRY_ON_MPS: f32 = 2.0;
const AT_REST_MPS: f32 = 0.01;
/// A tick is long if it is over this.
const LONG_S: f32 = 0.05;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct HostedCar {
    pub car: Car,
    pub handover: Handover,
    pub before: Before,
    pub external_mps2: Inferred,
    pub external_radps2: Inferred,
    pub damage: Damage,
    pub impacts: Impacts,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub carrier: Option<Carrier>,
    /// After a long tick, the true velocity and spin, less the host's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lead: Option<[Vec3; 2]>,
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
            carrier: None,
            lead: None,
        }
    }

    pub fn reset(&mut self, model: &CarModel, speed_mps: f32) {
        let old = std::mem::replace(&mut self.car, Car::new(model, speed_mps));
        self.car.keep_supplies(&old);
        self.handover.end();
        self.before = Before::Reset;
        self.damage.is_changed = true;
    }

    /// Goes on from another body's car, which is of the same model and has just been placed.
    pub fn take_over(&mut self, car: &Car, damage: &Damage) {
        let shown = self.damage.dents;
        self.handover.end();
        (self.car, self.before, self.damage) = (
            Car { train: self.car.train, ..car.clone() },
            Before::Reset,
            Damage { is_changed: true, ..*damage },
        );
        self.damage.dents.follow(&shown, true);
    }

    /// Goes on as the `new` car, which has as many axles. One that has not moved yet just becomes it.
    pub fn change(&mut self, old: &Arc<CarModel>, new: &CarModel) {
        let before = self.car.clone();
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

    /// After a step: see [`Car::is_at_rest`].
    #[inline(always)]
    pub fn is_at_rest(&self, model: &CarModel) -> bool {
        matches!(self.before, Before::Tick(Tick { start, .. }) if self.car.is_at_rest(model, start.velocity, start.spin))
            && self.carrier.is_none()
            && self.car.train == Default::default()
            && self.damage.is_settled()
            && !self.handover.is_under_way()
    }

    /// Whether it has been respawned since its last step.
    pub fn was_reset(&self) -> bool {
        matches!(self.before, Before::Reset)
    }

    pub fn resync(&mut self) {
        if let Before::Tick(tick) = &mut self.before {
            tick.corrected = true;
        }
    }

    /// The body's motion as the car knows it, given the host's.
    #[inline(always)]
    pub fn true_motion(&self, host: &Motion) -> Motion {
        match (self.lead, &self.before) {
            (Some([velocity, spin]), Before::Tick(tick))
                if !tick.corrected && !tick.jumped_to(host) =>
            {
                Motion { velocity: host.velocity + velocity, spin: host.spin + spin, ..*host }
            }
            _ => *host,
        }
    }

    /// Returns the force and torque to hold over the tick, in world axes. They also bring the host's motion to that of `start`.
    #[inline(always)]
    pub(super) fn tick<const GROUPS: usize>(
        &mut self,
        model: &CarModel,
        (inputs, detail): (&Inputs<GROUPS>, Detail),
        start: &Motion,
        mut shared: Option<&mut View>,
        footholds: &mut Footholds,
        dt: f32,
    ) -> Wrench {
        let Inputs { controls, motion: host, hits, .. } = inputs;
        // The margin keeps 1/60 s at four steps, however it was rounded.
        let steps = 1 + (dt * STEP_HZ - 0.01) as i32;
        let (share, is_long) = (1.0 / steps as f32, dt > LONG_S);
        let step_s = dt * share;
        let (mut body, mut basis, mut moved) = (*start, Basis::from(start.orientation), Vec3::ZERO);
        let mut rays: [WheelPlanes; GROUPS] = each(
            #[inline(always)]
            |group| hits[group].planes(ray_origin(model, group), &basis),
        );
        let (planes, mut surveyed) = (&mut { rays }, steps);
        self.car.begin_tick();
        self.damage.age(dt);
        if std::mem::take(&mut self.damage.is_changed) {
            self.car.apply_damage(model, &self.damage);
        }
        footholds.begin_tick();
        let whole = Span { from_s: 0.0, step_s, steps, detail };
        if let Some(shared) = &mut shared {
            surveyed = shared.survey(
                &self.stance(model, start.position.double(), &body, &basis),
                whole,
                &rays,
                planes,
                footholds,
            );
        }
        let is_seated =
            self.catch_up(model, host, &Below { planes, position: start.position, basis: &basis });
        // The hubs were surveyed where they had been, and one that was far up found nothing.
        if let (true, Some(shared)) = (is_seated, &mut shared) {
            surveyed = shared.survey(
                &self.stance(model, start.position.double(), &body, &basis),
                whole,
                &rays,
                planes,
                footholds,
            );
            self.seat_again(model, &Below { planes, position: start.position, basis: &basis });
        }

        let (mut total, mut total_radps2, mut turned) = (Wrench::default(), Vec3::ZERO, Vec3::ZERO);
        let mut step = 0;
        while step < steps {
            if step == surveyed
                && let Some(shared) = &mut shared
            {
                let span =
                    Span { from_s: step as f32 * step_s, step_s, steps: steps - step, detail };
                surveyed += shared.survey(
                    &self.stance(model, start.position.double() + moved.double(), &body, &basis),
                    span,
                    &rays,
                    planes,
                    footholds,
                );
                self.carrier.iter().for_each(|it| it.accelerate(planes, span.from_s));
            }
            let is_plain =
                !(self.handover.is_under_way() || footholds.is_tallying || self.carrier.is_some());
            let stride = if is_plain && surveyed - step > 1 {
                self.car.stride(model, controls, detail).min(surveyed - step)
            } else {
                1
            };
            let (model, controls, weight, step_s) =
                unhoisted((model, controls, stride as f32, stride as f32 * step_s));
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
            total = total + Wrench { force: wrench.force * weight, torque: wrench.torque * weight };
            total_radps2 += radps2 * weight;
            if footholds.is_tallying {
                footholds.tally(model, &self.car, &basis, moved, planes, step as f32 * step_s);
            }
            step += stride;
            if step < steps || is_long {
                body.velocity +=
                    (wrench.force * model.per_mass + self.external_mps2.get()) * step_s;
                body.spin += (radps2 + self.external_radps2.get()) * step_s;
                body.position += body.velocity * step_s;
                body.orientation = body.orientation.turned(body.spin * step_s);
                (basis, moved, turned) = (
                    body.orientation.into(),
                    moved + body.velocity * step_s,
                    turned + body.spin * step_s,
                );
                self.carrier.iter().for_each(|it| it.accelerate(planes, step_s));
                planes.iter_mut().for_each(|planes| planes.advance(body.velocity, step_s));
                if shared.is_some() {
                    rays.iter_mut().for_each(|rays| rays.advance(body.velocity, step_s));
                }
            }
        }
        if let Some(speed_mps) = self.car.events.landing_mps() {
            self.damage.land(&model.spec, speed_mps, 1.0);
        }
        footholds
            .normals
            .iter_mut()
            .zip(planes)
            .for_each(|(normal, planes)| *normal = planes.normal);
        let mut tick = Tick {
            start: *host,
            velocity_gain: total.force * (model.per_mass * step_s),
            spin_gain: total_radps2 * step_s,
            dt,
            corrected: false,
        };
        let mut wrench = Wrench { force: total.force * share, torque: total.torque * share };
        self.lead = is_long.then(|| {
            [body.velocity - moved * (1.0 / dt), body.spin - turned * (1.0 / dt)].map(Vec3::snap)
        });
        if is_long || start.velocity != host.velocity || start.spin != host.spin {
            let [velocity, spin] = self.lead.unwrap_or_default();
            tick.velocity_gain += start.velocity - host.velocity - velocity;
            tick.spin_gain += start.spin - host.spin - spin;
            wrench = tick.wrench(model);
        }
        self.before = Before::Tick(tick);
        Wrench { force: wrench.force.snap(), torque: wrench.torque.snap() }
    }

    #[inline(always)]
    fn stance<'a>(
        &'a self,
        model: &'a CarModel,
        position: Vec3<f64>,
        body: &Motion,
        basis: &'a Basis,
    ) -> Stance<'a> {
        let body = Mover { position, velocity: body.velocity, spin: body.spin };
        Stance { model, car: &self.car, body, basis, above_m: self.handover.above_m() }
    }

    #[cold]
    fn seat_again(&mut self, model: &CarModel, ground: &Below) {
        self.car.seat(model, ground);
    }

    /// Learns from the last tick, or settles a car that has just been placed. It says whether that moved the hubs.
    #[inline(always)]
    fn catch_up(&mut self, model: &CarModel, now: &Motion, ground: &Below) -> bool {
        match &self.before {
            Before::Tick(tick) if !tick.jumped_to(now) => {
                if !tick.corrected {
                    let per_dt = 1.0 / tick.dt;
                    let velocity = now.velocity - tick.start.velocity - tick.velocity_gain;
                    let spin = now.spin - tick.start.spin - tick.spin_gain;
                    self.external_mps2.observe(velocity * per_dt, tick.dt);
                    self.external_radps2.observe(spin * per_dt, tick.dt);
                }
                Carrier::observe(
                    &mut self.carrier,
                    ground.planes,
                    (!tick.corrected).then_some(tick.dt),
                );
                false
            }
            _ => {
                Carrier::observe(&mut self.carrier, ground.planes, None);
                self.place(model, now, ground)
            }
        }
    }

    #[cold]
    fn place(&mut self, model: &CarModel, now: &Motion, ground: &Below) -> bool {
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
            let touching = ground.planes[0].clearance_m.below(0.5 * Footing::NO_GROUND_M);
            let count = touching.keep(1.0).sum();
            let ground_velocity = ground.planes[0].velocity.map(|part| touching.keep(part).sum());
            let over_ground =
                now.velocity - ground_velocity * if count > 0.0 { 1.0 / count } else { 0.0 };
            self.car.restart(model, -ground.basis.z.dot(over_ground));
            self.car.apply_damage(model, &self.damage);
        }
        let must_move = !self.car.stands_on(model, ground);
        if must_move {
            self.car.seat(model, ground);
        }
        must_move
    }
}
