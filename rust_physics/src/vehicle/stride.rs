//! How long a step a car can take, and when it needs none.
//!
//! A short step is for what is quick: a tyre that slides or stands, a wheel that hops, a pedal that moves. Most of the time
//! nothing is, and a longer step gives the same motion. The choice goes by the car's state alone, so it repeats to the bit.

use super::assists::Shifting;
use super::body_assists::Boost;
use super::spec::CarSpec;
use super::{Car, CarModel, Controls};
use crate::math::{Bounded, Lanes, STANDARD_GRAVITY_MPS2, Vec3};
use crate::tyre::{ContactPatch, PEAK_NORMALISED_SLIP};

/// The shortest step.
pub(crate) const STEP_HZ: f32 = 240.0;
/// In a long step, a body bounces on its springs through no more than this angle of its cycle.
const MOST_PHASE_RAD: f32 = 0.2;
/// Below this speed a tyre is more a spring than a damper.
const ROLLING_MPS: f32 = 5.0;
/// Up to this many times the slip at its peak, a tyre's force hardly changes, so a step of 1/120 s follows it.
const PAST_PEAK: f32 = 1.5;
/// The most that a calm body accelerates: up or down, and in pitch or roll.
const CALM_MPS2: f32 = 4.0;
const CALM_RADPS2: f32 = 3.0;
/// The most that the steer, and a pedal, may move at once.
const CALM_CONTROLS: [f32; 2] = [0.02, 0.1];
/// The most that the steering may be changing its sideways acceleration by, each second.
const CALM_MPS3: f32 = 8.0;
/// Above about this speed, a car's understeer keeps the same steer from giving more of that.
const CHARACTERISTIC_MPS: f32 = 25.0;
/// Nothing on a car that is at rest moves faster than this, in m/s or rad/s.
const STILL: f32 = 0.002;

/// How finely a car is stepped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// At 240 Hz, or at 120 Hz while nothing quick is happening.
    #[default]
    Full,
    /// For traffic and far cars: at 60 Hz while its tyres roll and grip. It is the same model, so it changes over with no jolt.
    Low,
}

/// The most short steps that such a vehicle can take as one.
pub(super) fn longest_stride(spec: &CarSpec) -> i32 {
    let springs =
        spec.axles.iter().map(|it| it.wheel_count() as f32 * it.suspension.spring_n_per_m);
    let phase_rad = (springs.sum::<f32>() / spec.body.mass_kg).sqrt() / STEP_HZ;
    [4, 2].into_iter().find(|&it| it as f32 * phase_rad < MOST_PHASE_RAD).unwrap_or(1)
}

impl Car {
    /// How many short steps it can take as one, on smooth ground: 1, 2 or 4.
    #[inline(always)]
    pub fn stride<const GROUPS: usize>(
        &self,
        model: &CarModel,
        controls: &Controls,
        detail: Detail,
    ) -> i32 {
        let most_slip = PEAK_NORMALISED_SLIP * if detail == Detail::Full { PAST_PEAK } else { 1.0 };
        let is_gripping = |group: usize| {
            let (wheels, own) = (&self.wheels[group], &model.wheels[group]);
            let effort = wheels.carcass.effort_squared();
            let grips = wheels.readings.load_n.above(0.0)
                & effort.below(most_slip * most_slip)
                & !wheels.readings.abs_release.above(0.0);
            (grips | !own.present).all() && !wheels.underfoot.is_bumpy
        };
        let is_rolling = model.longest_stride > 1
            && self.progress.speed_mps.abs() > ROLLING_MPS
            && controls.handbrake == 0.0
            && self.train == Default::default()
            && (0..GROUPS).all(is_gripping);
        let [_, pitch_radps2, roll_radps2] = self.felt;
        match detail {
            _ if !is_rolling => 1,
            Detail::Low => model.longest_stride,
            Detail::Full => {
                let most_mps =
                    if model.motorcycle.is_some() { f32::MAX } else { CHARACTERISTIC_MPS };
                let speed_mps = self.progress.speed_mps.abs().at_most(most_mps);
                // A tyre's force grows with its slip about as one over the square of this.
                let effort = self.wheels[0].carcass.effort_squared();
                let softness = 1.0 + 0.5 * effort.lane(0).at_most(effort.lane(1));
                let is_calm = self.is_riding_level()
                    & (pitch_radps2.abs() < CALM_RADPS2)
                    & (roll_radps2.abs() < CALM_RADPS2)
                    & ((controls.steer - self.held_steer).abs() < CALM_CONTROLS[0])
                    & ((controls.throttle - self.pedals.throttle).abs() < CALM_CONTROLS[1])
                    & ((controls.brake - self.pedals.brake).abs() < CALM_CONTROLS[1])
                    & (self.rack.rate_radps().abs() * speed_mps * speed_mps
                        < CALM_MPS3 * model.wheelbase_m * softness * softness)
                    & (self.powertrain.gearbox.shifting_s < 0.0);
                1 + i32::from(is_calm)
            }
        }
    }

    /// Whether its springs bear about its weight, as they do not in a loop, a landing or a jump.
    #[inline(always)]
    pub fn is_riding_level(&self) -> bool {
        (self.felt[0] - STANDARD_GRAVITY_MPS2).abs() < CALM_MPS2
    }

    /// Whether more steps under the same controls would change nothing but its heat, on a body that moves like this.
    #[inline(always)]
    pub fn is_at_rest(&self, model: &CarModel, velocity: Vec3, spin: Vec3) -> bool {
        velocity.dot(velocity) + spin.dot(spin) < STILL * STILL && self.is_idle(model)
    }

    #[inline(never)]
    fn is_idle(&self, model: &CarModel) -> bool {
        let (spec, engine, gearbox) =
            (&model.spec, &self.powertrain.engine, &self.powertrain.gearbox);
        let may_reverse = spec.assists.auto_reverse
            && spec.assists.shifting == Shifting::Automatic
            && model.has_engine;
        let boost = &self.assists.boost;
        let is_filling = model
            .body_assists
            .is_some_and(|it| it.boost_refill_per_s > 0.0 && boost.level < Boost::FULL);
        self.progress.grounded
            && self
                .wheels
                .iter()
                .all(|it| (it.spin_radps.abs() + it.suspension.speed_mps.abs()).below(STILL).all())
            && self.wheels.iter().all(|it| it.orders.is_none())
            && self.pedals.throttle == 0.0
            && !(may_reverse && gearbox.brake_held_s > 0.0 && !gearbox.pedals_swapped)
            && gearbox.shifting_s <= 0.0
            && engine.is_idling(&spec.engine)
            && self.rack.is_held()
            && model.energy.is_none()
            && boost.thrust() == 0.0
            && !is_filling
    }

    /// Lets time pass in place of a step, while it is at rest. `dt` is a quarter of a second at most.
    #[inline]
    pub fn rest(&mut self, model: &CarModel, dt: f32) {
        self.events.clear();
        for (wheels, own) in self.wheels.iter_mut().zip(&model.wheels) {
            let (load_n, zero) = (wheels.readings.load_n, Lanes::ZERO);
            wheels.age(
                own,
                &ContactPatch { load_n, camber_rad: zero, forward_mps: zero, left_mps: zero },
                zero,
                dt,
            );
        }
    }
}
