//! A car on a rigid body that a game engine owns.

use std::sync::Arc;

use serde::Serialize;

use super::before::{Before, Motion, Tick};
use super::carrier::Carrier;
use super::external::Inferred;
use super::impacts::Impacts;
use crate::error::Error;
use crate::ground::Below;
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, Vec3};
use crate::vehicle::damage::Damage;
use crate::vehicle::{Car, CarModel, Footing, Handover};

/// A teleport that changes the car's own velocity by less than this, and by less than half, is a change of origin or a
/// portal, and the car carries on as it was.
const CARRY_ON_MPS: f32 = 2.0;
const AT_REST_MPS: f32 = 0.01;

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

    /// Learns from the last tick, or settles a car that has just been placed. It says whether that moved the hubs.
    #[inline(always)]
    pub(super) fn catch_up(&mut self, model: &CarModel, now: &Motion, ground: &Below) -> bool {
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
