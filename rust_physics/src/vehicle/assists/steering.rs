//! Steering for a keyboard or a pad, which cannot feel the tyres or hold a small angle.

use super::{AssistsSpec, Attitude};
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, lerp, snap};

const CENTRING_SPEED: f32 = 2.0;
/// In a turn at the limit, the front tyres slip more than the rear by about this share of their peak
/// slip. The lock leaves that much beyond the turn's own angle.
const UNDERSTEER_SHARE: f32 = 0.6;
/// The tail is sliding once it is past this share of its peak slip.
const SLIDE_SHARE: f32 = 0.5;

#[derive(Clone, Debug)]
pub(crate) struct SteeringHelp {
    ramp_s: f32,
    shrink: f32,
    countersteer: f32,
    per_lock: f32,
    wheelbase_m: f32,
}

impl SteeringHelp {
    pub fn new(spec: &AssistsSpec, lock_rad: f32, wheelbase_m: f32) -> Option<Self> {
        let is_on = spec.steering_ramp_s + spec.speed_sensitive_lock + spec.countersteer > 0.0;
        is_on.then_some(Self {
            ramp_s: spec.steering_ramp_s,
            shrink: spec.speed_sensitive_lock,
            countersteer: spec.countersteer,
            per_lock: 1.0 / lock_rad.at_least(0.01),
            wheelbase_m,
        })
    }

    /// Moves the driver's steer towards what is `asked`, no faster than the ramp allows.
    pub fn ramped(&self, held: f32, asked: f32, dt: f32) -> f32 {
        let speed = if (asked - held) * held < 0.0 { CENTRING_SPEED } else { 1.0 };
        let most = speed * dt / self.ramp_s.at_least(1e-6);
        snap(asked.within(held - most, held + most))
    }

    /// The share of full lock that the wheels take for the driver's steer.
    pub fn steer(&self, held: f32, car: &Attitude) -> f32 {
        let (lock, help) = self.shaping(held, car);
        snap((held * lock - help).within(-1.0, 1.0))
    }

    /// The driver's steer that makes the wheels take this share of full lock.
    pub fn asked_for(&self, steer: f32, car: &Attitude) -> f32 {
        let unhelped = steer + self.shaping(steer, car).1;
        unhelped / self.shaping(unhelped, car).0
    }

    /// The factor on the driver's steer, and what is then taken from it.
    #[inline(always)]
    fn shaping(&self, held: f32, car: &Attitude) -> (f32, f32) {
        let grip_mps2 = car.friction * STANDARD_GRAVITY_MPS2;
        let turn_rad = self.wheelbase_m * grip_mps2 / (car.speed_mps * car.speed_mps).at_least(1.0);
        let free_rad = SLIDE_SHARE * car.peak_slip[1];
        let slide_rad = (car.slip[1] - car.slip[1].within(-free_rad, free_rad)) * car.trust();

        // Steering into a slide needs the slide's angle too.
        let into_slide_rad = if held * slide_rad < 0.0 { slide_rad.abs() } else { 0.0 };
        let useful_rad = turn_rad
            + UNDERSTEER_SHARE * car.peak_slip[0]
            + (1.0 - self.countersteer) * into_slide_rad;
        let lock = lerp(1.0, (useful_rad * self.per_lock).at_most(1.0), self.shrink);
        (lock, self.countersteer * slide_rad * self.per_lock)
    }
}
