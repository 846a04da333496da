//! Roll control: where the tyres grip well enough to tip the car, it holds back the steering and the handbrake.

use super::{AssistsSpec, Attitude};
use crate::math::{Bounded, lerp, snap};

/// The steering that leans the car further is taken away between these shares of its weight on one side, and past the
/// second it steers into the fall.
const TRANSFER: [f32; 2] = [0.7, 0.9];
/// What each rad/s of roll adds to that share.
const FORESIGHT_S: f32 = 0.3;
/// A car that can use less than this share of its grip would trip in a slide.
const TRIPPING: f32 = 0.75;
/// Bushes and roll take up some of the steering, so it allows this many times the slip that it works out.
const SPARE: f32 = 1.8;
/// More slip than any steering gives.
const FREE_RAD: f32 = 0.5;

#[derive(Clone, Debug)]
pub(crate) struct RollControl {
    strength: f32,
    lock_rad: f32,
}

/// How a car leans and where its front axle is going. Each is positive to the right.
pub(crate) struct Lean {
    /// The right wheels' load less the left's, over both.
    pub transfer: f32,
    pub roll_radps: f32,
    pub going_rad: f32,
}

impl RollControl {
    pub fn new(spec: &AssistsSpec, lock_rad: f32) -> Option<Self> {
        (spec.roll_control > 0.0)
            .then_some(Self { strength: spec.roll_control, lock_rad: lock_rad.at_least(0.01) })
    }

    /// The share of full lock that keeps the front tyres' slip short of what would tip the car.
    pub fn steer(&self, steer: f32, car: &Attitude, lean: &Lean) -> f32 {
        // Grip goes with slip much as 2x / (1 + x^2) does, which this inverts. `peak_slip` has been scaled by `usable` already.
        let safe_rad = match car.usable < 1.0 {
            true => {
                car.peak_slip[0] * (1.0 - (1.0 - car.usable * car.usable).sqrt())
                    / (car.usable * car.usable)
            }
            false => car.peak_slip[0],
        } * SPARE;
        let transfer = lean.transfer + FORESIGHT_S * lean.roll_radps;
        let allowed_rad = |leaning: f32| {
            let spare = (TRANSFER[1] - leaning) / (TRANSFER[1] - TRANSFER[0]);
            if car.usable < 1.0 || spare < 1.0 {
                safe_rad * spare.within(-1.0, 1.0)
            } else {
                FREE_RAD
            }
        };
        let held_rad = (steer * self.lock_rad).within(
            lean.going_rad - allowed_rad(transfer),
            lean.going_rad + allowed_rad(-transfer),
        );
        snap(lerp(steer, (held_rad / self.lock_rad).within(-1.0, 1.0), self.strength * car.trust()))
    }

    /// The factor on the handbrake. A car that could trip over its own tyres must not be thrown sideways.
    pub fn handbrake(&self, car: &Attitude) -> f32 {
        1.0 - self.strength * car.trust() * f32::from(car.usable < TRIPPING)
    }
}
