//! A hosted car's way through one of its host's ticks.
//!
//! The host holds one force over its whole tick, which may be too long for a tyre. So the car
//! takes shorter steps over its own prediction of the body, and returns their mean.
//!
//! An engine moves a body through a tick at the velocity that it ends with. Over a long tick that would
//! throw the car off its springs. So then the force is the one that brings the body to the predicted place,
//! and the car remembers by how much its true velocity leads the host's.

use super::HostedCar;
use super::before::{Before, Motion, Tick};
use super::ground::{Span, View};
use super::inputs::Inputs;
use super::planes::ray_origin;
use super::pushes::Footholds;
use crate::ground::{Below, Mover, Stance, WheelPlanes};
use crate::math::{Basis, Vec3, each};
use crate::vehicle::{CarModel, Chassis, Controls, Detail, STEP_HZ, Step, Wrench};
use crate::world::lockstep::Ticking;

/// A tick is long if it is over this.
const LONG_S: f32 = 0.05;

/// The parts of a [`PhysicsSim`](super::PhysicsSim) that a tick uses.
pub(super) struct Parts<'a> {
    pub hosted: &'a mut HostedCar,
    pub model: &'a CarModel,
    pub footholds: &'a mut Footholds,
    pub shared: Option<View<'a>>,
    pub detail: Detail,
}

pub(super) struct Prediction<'a, const GROUPS: usize> {
    pub parts: Parts<'a>,
    controls: Controls,
    /// As the tick began: the host's motion, and the car's own idea of it.
    host: Motion,
    start: Motion,
    body: Motion,
    basis: Basis,
    /// What the host's rays found, and what the wheels stand on.
    rays: [WheelPlanes; GROUPS],
    planes: [WheelPlanes; GROUPS],
    dt: f32,
    step_s: f32,
    /// The short steps that the tick has, that have been taken, that the planes hold for, and that are being taken as one.
    steps: i32,
    step: i32,
    surveyed: i32,
    stride: i32,
    /// Sums over the steps so far.
    moved: Vec3,
    turned: Vec3,
    total: Wrench,
    total_radps2: Vec3,
}

impl<'a, const GROUPS: usize> Prediction<'a, GROUPS> {
    #[inline(always)]
    pub fn new(parts: Parts<'a>, inputs: &Inputs<GROUPS>, start: Motion, dt: f32) -> Self {
        // The margin keeps 1/60 s at four steps, however it was rounded.
        let (steps, basis) = (1 + (dt * STEP_HZ - 0.01) as i32, Basis::from(start.orientation));
        let rays = each(
            #[inline(always)]
            |group| inputs.hits[group].planes(ray_origin(parts.model, group), &basis),
        );
        Self {
            parts,
            controls: inputs.controls,
            host: inputs.motion,
            start,
            body: start,
            basis,
            rays,
            planes: rays,
            dt,
            step_s: dt * (1.0 / steps as f32),
            steps,
            step: 0,
            surveyed: steps,
            stride: 1,
            moved: Vec3::ZERO,
            turned: Vec3::ZERO,
            total: Wrench::default(),
            total_radps2: Vec3::ZERO,
        }
    }

    /// Before the first step.
    #[inline(always)]
    pub fn begin(&mut self) {
        let Parts { hosted, model, footholds, .. } = &mut self.parts;
        hosted.car.begin_tick();
        hosted.damage.age(self.dt);
        if std::mem::take(&mut hosted.damage.is_changed) {
            hosted.car.apply_damage(model, &hosted.damage);
        }
        footholds.begin_tick();
        self.survey();
        let ground =
            Below { planes: &self.planes, position: self.start.position, basis: &self.basis };
        if self.parts.hosted.catch_up(self.parts.model, &self.host, &ground)
            && self.parts.shared.is_some()
        {
            self.seat_again();
        }
    }

    /// The hubs were surveyed where they had been, and one that was far up found nothing.
    #[cold]
    fn seat_again(&mut self) {
        self.survey();
        let ground =
            Below { planes: &self.planes, position: self.start.position, basis: &self.basis };
        self.parts.hosted.car.seat(self.parts.model, &ground);
    }

    /// Finds the planes on shared ground, from this step on.
    #[inline(always)]
    fn survey(&mut self) {
        let Self {
            parts: Parts { hosted, model, footholds, shared, detail }, step, step_s, ..
        } = self;
        let Some(shared) = shared else { return };
        let position = self.start.position.double() + self.moved.double();
        let body = Mover { position, velocity: self.body.velocity, spin: self.body.spin };
        let stance = Stance {
            model,
            car: &hosted.car,
            body,
            basis: &self.basis,
            above_m: hosted.handover.above_m(),
        };
        let span = Span {
            from_s: *step as f32 * *step_s,
            step_s: *step_s,
            steps: self.steps - *step,
            detail: *detail,
        };
        self.surveyed =
            *step + shared.survey(&stance, span, &self.rays, &mut self.planes, footholds);
    }

    /// Returns the force and torque to hold over the tick, in world axes. They also bring the host's motion to the car's idea of it.
    #[inline(always)]
    pub fn end(&mut self) -> Wrench {
        let Self {
            parts: Parts { hosted, model, footholds, .. }, host, start, body, planes, ..
        } = self;
        let (total, total_radps2, moved, turned) =
            (self.total, self.total_radps2, self.moved, self.turned);
        let (dt, step_s, share, is_long) =
            (self.dt, self.step_s, 1.0 / self.steps as f32, self.dt > LONG_S);
        if let Some(speed_mps) = hosted.car.events.landing_mps() {
            hosted.damage.land(&model.spec, speed_mps, 1.0);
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
        hosted.lead = is_long.then(|| {
            [body.velocity - moved * (1.0 / dt), body.spin - turned * (1.0 / dt)].map(Vec3::snap)
        });
        if is_long || start.velocity != host.velocity || start.spin != host.spin {
            let [velocity, spin] = hosted.lead.unwrap_or_default();
            tick.velocity_gain += start.velocity - host.velocity - velocity;
            tick.spin_gain += start.spin - host.spin - spin;
            wrench = tick.wrench(model);
        }
        hosted.before = Before::Tick(tick);
        Wrench { force: wrench.force.snap(), torque: wrench.torque.snap() }
    }
}

impl<const GROUPS: usize> Ticking for Prediction<'_, GROUPS> {
    type Workspace = ();

    #[inline(always)]
    fn form(&self) -> Option<u32> {
        self.parts.hosted.car.form(self.parts.model, &self.parts.hosted.handover)
    }

    #[inline(always)]
    fn next_step(&mut self, (): &mut ()) -> Step<'_, Below<'_>> {
        if self.step == self.surveyed {
            self.survey();
            let from_s = self.step as f32 * self.step_s;
            self.parts.hosted.carrier.iter().for_each(|it| it.accelerate(&mut self.planes, from_s));
        }
        let Self {
            parts: Parts { hosted, model, footholds, detail, .. },
            controls,
            body,
            basis,
            ..
        } = self;
        let HostedCar { car, handover, carrier, .. } = hosted;
        let is_plain = !(handover.is_under_way() || footholds.is_tallying || carrier.is_some());
        let most = self.surveyed - self.step;
        self.stride = if is_plain && most > 1 {
            car.stride::<GROUPS>(model, controls, *detail).min(most)
        } else {
            1
        };
        Step {
            car,
            handover,
            model,
            controls,
            chassis: Chassis {
                velocity: basis.to_local(body.velocity).snap(),
                spin: basis.to_local(body.spin).snap(),
            },
            ground: Below { planes: &self.planes, position: body.position, basis },
            dt: self.stride as f32 * self.step_s,
        }
    }

    #[inline(always)]
    fn advance(&mut self, local: Wrench, (): &mut ()) -> bool {
        let Self {
            parts: Parts { hosted, model, footholds, shared, .. }, body, basis, planes, ..
        } = self;
        let (weight, step_s) = (self.stride as f32, self.stride as f32 * self.step_s);
        let (force, torque) = (basis.to_world(local.force), basis.to_world(local.torque));
        let radps2 = basis.to_world(local.torque.scaled_by(model.per_inertia));
        self.total = self.total + Wrench { force: force * weight, torque: torque * weight };
        self.total_radps2 += radps2 * weight;
        if footholds.is_tallying {
            footholds.tally(
                model,
                &hosted.car,
                basis,
                self.moved,
                planes,
                self.step as f32 * self.step_s,
            );
        }
        self.step += self.stride;
        if self.step < self.steps || self.dt > LONG_S {
            body.velocity += (force * model.per_mass + hosted.external_mps2.get()) * step_s;
            body.spin += (radps2 + hosted.external_radps2.get()) * step_s;
            body.position += body.velocity * step_s;
            body.orientation = body.orientation.turned(body.spin * step_s);
            *basis = body.orientation.into();
            self.moved += body.velocity * step_s;
            self.turned += body.spin * step_s;
            hosted.carrier.iter().for_each(|it| it.accelerate(planes, step_s));
            planes.iter_mut().for_each(|planes| planes.advance(body.velocity, step_s));
            if shared.is_some() {
                self.rays.iter_mut().for_each(|rays| rays.advance(body.velocity, step_s));
            }
        }
        self.step < self.steps
    }
}
