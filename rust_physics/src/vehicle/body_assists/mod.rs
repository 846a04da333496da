//! Assists that push the body itself: an arcade game's forces, as part of the car.
//!
//! They act in the car's own step, on its own state. So they are the same hosted and in a match, and are saved, replayed and
//! rolled back with it. A car that has none takes none of this code.

mod air;
mod boost;
mod drift;
mod road;
mod situation;
mod spec;
mod walls;

pub(crate) use air::Flight;
pub(crate) use boost::Boost;
use drift::Effort;
pub(crate) use drift::HeldDrift;
use serde::Serialize;
use situation::Situation;
pub use spec::BodyAssistsSpec;
pub(crate) use walls::{Glance, WallHit};

use super::events::Event;
use super::{Car, CarModel, Chassis, Controls, WheelGround, Wrench};
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, Vec3, lerp, snap};

/// A pedal or the handbrake counts as a key that is down from here.
const PRESSED: f32 = 0.5;
/// This much brake ends a burst.
const BRAKING: f32 = 0.1;
/// Below this speed the handbrake is only a handbrake.
const FAST_ENOUGH_MPS: f32 = 5.0;
/// Yaw that is missing is made up at this rate.
const YAW_GAIN_PER_S: f32 = 25.0;
/// In a drift the front wheels point along their path, but for this share of the lock that follows the driver.
const SHOWN_STEER: f32 = 0.15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct BodyAssists {
    pub drift: HeldDrift,
    pub flight: Flight,
    pub glance: Glance,
    /// Football's rules use this too, in any car.
    pub boost: Boost,
}

impl BodyAssists {
    /// For a car that has been put down, or has lost its assists. Only its tank stays.
    pub fn restarted(&self) -> Self {
        Self { boost: Boost { level: self.boost.level, ..Boost::default() }, ..Self::default() }
    }

    /// Takes in a hit on something that cannot move, and gives the factor on its damage.
    pub fn hit_wall(&mut self, model: &CarModel, hit: &WallHit) -> f32 {
        model
            .body_assists
            .as_ref()
            .map_or(1.0, |spec| 1.0 - self.glance.begin(spec.forgiving_walls, hit))
    }
}

impl Car {
    /// The controls that are left for the wheels and the engine. A drift also takes over the steering.
    #[inline(never)]
    pub(super) fn yield_controls(
        &mut self,
        spec: &BodyAssistsSpec,
        model: &CarModel,
        controls: &Controls,
    ) -> Controls {
        let HeldDrift { hold, angle_rad, turn, .. } = self.assists.drift;
        let shown =
            angle_rad / model.spec.steering.lock_rad.at_least(0.01) + SHOWN_STEER * self.held_steer;
        self.steer = snap(lerp(self.steer, shown.within(-1.0, 1.0), hold));
        self.stabilising *= 1.0 - hold;
        Controls {
            handbrake: if turn == 0.0 { controls.handbrake } else { 0.0 },
            boost: if spec.boost_tank_s == 0.0 { controls.boost } else { 0.0 },
            ..*controls
        }
    }

    /// What acts on the body, given what the tyres and the air do.
    #[inline(never)]
    pub(super) fn assist_body(
        &mut self,
        model: &CarModel,
        controls: &Controls,
        chassis: &Chassis,
        ground: &(impl WheelGround + ?Sized),
        mut wrench: Wrench,
        dt: f32,
    ) -> Wrench {
        let Some(spec) = model.body_assists.as_ref().filter(|_| self.harm.power > 0.0) else {
            self.assists = self.assists.restarted();
            return wrench;
        };
        let now = Situation::new(model, self, chassis, ground);
        let was_drifting = self.assists.drift.hold > 0.0;
        self.assists.flight.watch(controls, &now, dt);

        if now.is_grounded() {
            road::guard_tipping(spec.tip_guard, model, &now, &mut wrench);
            if spec.yaw_help > 0.0 && !was_drifting && controls.handbrake < PRESSED {
                road::help_yaw(spec.yaw_help, model, self, &now, &mut wrench);
            }
        }
        if spec.drift > 0.0 || self.assists.drift != HeldDrift::default() {
            self.hold_drift(spec, model, controls, &now, &mut wrench, dt);
        }
        let (BodyAssists { drift, flight, glance, boost }, events) =
            (&mut self.assists, &mut self.events);
        if glance.left_s > 0.0 {
            glance.push(model, &now, self.pedals.brake, drift.hold == 0.0, &mut wrench, dt);
        }
        road::hold_road(spec.road_hold, model, &now, &mut wrench);
        if flight.air_s > 0.0 && drift.hold == 0.0 {
            wrench.torque += flight.turn(spec, model, controls, &now);
        }
        wrench = wrench + flight.right(spec.righting, model, &now, events, dt);

        // Nobody who brakes wants to be pushed on.
        if self.pedals.brake > BRAKING {
            boost.burst_s = 0.0;
        }
        let was_burning = boost.burning > 0.0;
        let thrust = boost.step(spec, controls.boost, drift.turn != 0.0 || flight.is_jumping(), dt);
        if boost.burning > 0.0 && !was_burning {
            events.push(Event::Boost { burst_s: 0.0 });
        }
        let added_mps2 = flight.hop(spec, model, controls, &now, events, dt)
            + Vec3::FORWARD * (thrust * spec.boost_mps2);
        wrench.force += added_mps2 * model.spec.body.mass_kg;
        wrench
    }

    fn hold_drift(
        &mut self,
        spec: &BodyAssistsSpec,
        model: &CarModel,
        controls: &Controls,
        now: &Situation,
        wrench: &mut Wrench,
        dt: f32,
    ) {
        let air_s = self.assists.flight.air_s;
        let burst_s =
            self.assists.drift.follow_driver(spec, controls, now, air_s, &mut self.events, dt);
        if burst_s > 0.0 {
            self.assists.boost.burst(model, burst_s);
            self.events.push(Event::Boost { burst_s });
        }
        if self.assists.drift.turn != 0.0 || self.assists.drift.hold > 0.0 {
            let feel = self.feel(model);
            let braking_mps2 = self.pedals.brake * feel.brakes_mps2;
            let braking_mps2 =
                braking_mps2.at_most(feel.friction * feel.ground * STANDARD_GRAVITY_MPS2);
            let is_governed =
                model.spec.drivetrain.governor_mps.is_some_and(|it| now.speed_mps > it);
            let spare_mps2 = if is_governed {
                0.0
            } else {
                feel.thrust_mps2 - self.aero.drag_n * model.per_mass
            };
            let effort = Effort {
                steer: self.held_steer,
                throttle: self.pedals.throttle,
                braking_mps2,
                spare_mps2,
            };
            self.assists.drift.push(spec, model, &effort, now, wrench, dt);
        }
    }
}

/// Gives this share of the say over the car's yaw to a rate.
fn steer_yaw(
    model: &CarModel,
    now: &Situation,
    wanted_radps: f32,
    share: f32,
    wrench: &mut Wrench,
) {
    let wanted_nm = model.inertia_kgm2.y * YAW_GAIN_PER_S * (wanted_radps - now.spin.y);
    wrench.torque.y = lerp(wrench.torque.y, wanted_nm, share);
}

fn approach(value: f32, target: f32, most: f32) -> f32 {
    snap(target.within(value - most, value + most))
}
