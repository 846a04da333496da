//! The held drift. The steering sets how fast the car's path bends, and the nose is held at an angle to that path.

use serde::Serialize;

use super::situation::Situation;
use super::{BodyAssistsSpec, FAST_ENOUGH_MPS, PRESSED, approach, steer_yaw};
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, lerp};
use crate::vehicle::events::{CarEvents, Event};
use crate::vehicle::{CarModel, Controls, Wrench};

const STAGES: f32 = 3.0;
/// This much steer starts a drift. It ends below this speed, or once a crash has turned the car this far.
const STARTING_STEER: f32 = 0.3;
const SLOWEST_MPS: f32 = 3.0;
const SPUN_RAD: f32 = 1.6;
/// It cannot start once the car has been in the air for this much longer than a hop takes, and ends at this much.
const AIR_S: [f32; 2] = [0.05, 0.7];
/// Held by the throttle, it needs this much of that, and ends once the steering has not been turned in for this long.
const HOLDING_THROTTLE: f32 = 0.3;
const SLACK_S: f32 = 0.4;
/// The share by which the steering changes the angle, and the rate of charging.
const ANGLE_SWAY: f32 = 0.25;
const CHARGE_SWAY: f32 = 0.3;
/// The share of its cornering that is left when steering fully out, and that the steering has as the car straightens.
const WIDEST: f32 = 0.05;
const STRAIGHTENING: f32 = 0.4;
/// However slowly the car goes, its path turns no faster than this.
const FASTEST_TURN_RADPS: f32 = 1.4;
/// How fast the tail swings out and back, the bend changes, and the assist takes and gives up its hold.
const SWING_RADPS: [f32; 2] = [2.4, 1.6];
const BENDING_PER_S: f32 = 8.0;
const HOLDING_PER_S: f32 = 10.0;
/// Yaw for each radian of angle that is missing.
const ANGLE_GAIN_PER_S: f32 = 7.0;
/// Along its path: the most that the throttle gains, and what coasting loses.
const GAINING_MPS2: f32 = 1.0;
const COASTING_MPS2: f32 = 0.3;

/// Angles and turns are positive to the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct HeldDrift {
    /// 1 or -1 while it is held, and otherwise 0.
    pub turn: f32,
    /// How far the assist has taken over, 0 to 1. It outlasts `turn` while the car straightens.
    pub hold: f32,
    /// The slip angle that it aims for.
    pub angle_rad: f32,
    /// The share of its hardest cornering that it aims for.
    pub bend: f32,
    /// In stages.
    pub charge: f32,
    pub slack_s: f32,
}

/// What the driver and the engine give a drift.
pub(super) struct Effort {
    /// After the steering's ramp.
    pub steer: f32,
    pub throttle: f32,
    /// What the brakes would take, on a straight.
    pub braking_mps2: f32,
    /// What full throttle would add to the car's speed, on a straight.
    pub spare_mps2: f32,
}

impl BodyAssistsSpec {
    /// The sideways acceleration of a drift that steers fully in, on ground with this factor on grip.
    pub(crate) fn drift_mps2(&self, speed_mps: f32, grip: f32) -> f32 {
        (self.drift_cornering_g * STANDARD_GRAVITY_MPS2 * grip)
            .at_most(FASTEST_TURN_RADPS * speed_mps)
    }
}

impl HeldDrift {
    /// The steer that gives this share of a drift's hardest cornering, to the left.
    pub fn steer_for(&self, share: f32) -> f32 {
        let steer = match self.turn {
            0.0 => -share / STRAIGHTENING,
            turn => -turn * (2.0 * (turn * share - WIDEST) / (1.0 - WIDEST) - 1.0),
        };
        steer.within(-1.0, 1.0)
    }

    pub fn stage(&self) -> f32 {
        f32::from(self.charge as u8)
    }

    /// Starts, charges or ends it, and gives the seconds of boost that letting go has earned.
    pub(super) fn follow_driver(
        &mut self,
        spec: &BodyAssistsSpec,
        controls: &Controls,
        now: &Situation,
        air_s: f32,
        events: &mut CarEvents,
        dt: f32,
    ) -> f32 {
        let (is_pulled, inwards) = (controls.handbrake > PRESSED, -controls.steer * self.turn);
        let flown_s = air_s - 2.0 * spec.hop_mps() / STANDARD_GRAVITY_MPS2;
        let can_go_on = spec.drift > 0.0
            && now.speed_mps > SLOWEST_MPS
            && flown_s < AIR_S[1]
            && now.normal.y > 0.5
            && now.nose_left_of_rad(now.travel).abs() < SPUN_RAD;
        if !can_go_on {
            (self.angle_rad, self.hold) = (0.0, 0.0);
        }
        if self.turn == 0.0 {
            if can_go_on
                && is_pulled
                && flown_s < AIR_S[0]
                && controls.steer.abs() > STARTING_STEER
                && -now.velocity.z > FAST_ENOUGH_MPS
            {
                *self = Self {
                    turn: -controls.steer.signum(),
                    angle_rad: now.nose_left_of_rad(now.travel),
                    ..*self
                };
                events.push(Event::Drift { steer: -self.turn });
            }
            return 0.0;
        }

        self.slack_s = if is_pulled || inwards > 0.1 { 0.0 } else { self.slack_s + dt };
        let is_held = is_pulled
            || (spec.drift_on_throttle
                && controls.throttle > HOLDING_THROTTLE
                && self.slack_s < SLACK_S);
        let stage = self.stage();
        if !(is_held && can_go_on) {
            let earned = if can_go_on { stage } else { 0.0 };
            (self.turn, self.charge, self.slack_s) = (0.0, 0.0, 0.0);
            events.push(Event::DriftEnd { stage: earned });
            return earned * spec.drift_burst_s;
        }
        if spec.drift_stage_s > 0.0 && now.is_grounded() {
            self.charge = (self.charge + (1.0 + CHARGE_SWAY * inwards) * dt / spec.drift_stage_s)
                .at_most(STAGES);
            if self.stage() > stage {
                events.push(Event::DriftStage { stage: self.stage() });
            }
        }
        0.0
    }

    /// Puts its own push along the ground, and its own yaw, in place of the tyres'.
    pub(super) fn push(
        &mut self,
        spec: &BodyAssistsSpec,
        model: &CarModel,
        effort: &Effort,
        now: &Situation,
        wrench: &mut Wrench,
        dt: f32,
    ) {
        let (turn, inwards) = (self.turn, -effort.steer * self.turn);
        let (swing_radps, bend) = match turn != 0.0 {
            true => (SWING_RADPS[0], turn * lerp(WIDEST, 1.0, 0.5 + 0.5 * inwards)),
            false => (SWING_RADPS[1], -effort.steer * STRAIGHTENING),
        };
        let before_rad = self.angle_rad;
        self.angle_rad = approach(
            before_rad,
            turn * spec.drift_angle_rad * (1.0 + ANGLE_SWAY * inwards),
            swing_radps * dt,
        );
        self.hold = approach(
            self.hold,
            f32::from(turn != 0.0 || self.angle_rad != 0.0),
            HOLDING_PER_S * dt,
        );
        self.bend =
            if self.hold > 0.0 { approach(self.bend, bend, BENDING_PER_S * dt) } else { 0.0 };
        if self.hold == 0.0 {
            return;
        }

        let ahead = now.travel * (1.0 / now.speed_mps);
        let left = now.normal.cross(ahead);
        if now.is_grounded() {
            let gaining_mps2 = effort.throttle * effort.spare_mps2.within(0.0, GAINING_MPS2)
                - (1.0 - effort.throttle) * COASTING_MPS2
                - effort.braking_mps2;
            let wanted_mps2 = ahead * gaining_mps2
                + left * (self.bend * spec.drift_mps2(now.speed_mps, now.grip));
            let missing_n = wanted_mps2 * model.spec.body.mass_kg - now.along_ground(wrench.force);
            wrench.force += missing_n * (self.hold * spec.drift);
        }
        let path_radps = (wrench.force * model.per_mass - now.sky * STANDARD_GRAVITY_MPS2)
            .dot(left)
            / now.speed_mps;
        let missing_rad = self.angle_rad - now.nose_left_of_rad(ahead);
        let wanted_radps =
            path_radps + (self.angle_rad - before_rad) / dt + ANGLE_GAIN_PER_S * missing_rad;
        steer_yaw(model, now, wanted_radps, self.hold, wrench);
    }
}
