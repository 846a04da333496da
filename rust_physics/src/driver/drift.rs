//! Holding a slide through a corner. The steering keeps the slip angle, and the throttle the line.

use serde::Serialize;

use super::pilot::Target;
use super::road_map::Lane;
use super::view::View;
use crate::math::{Bounded, snap};
use crate::vehicle::Intent;

/// It is down to a corner's speed this long before it needs to be.
pub(super) const EARLY_S: f32 = 0.45;
const SPEEDS_MPS: [f32; 2] = [7.0, 30.0];
/// It flicks in when the bend, soon and later, takes a share of its grip between these.
const ENTRY_DEMAND: [f32; 2] = [0.7, 1.4];
const SOON_S: f32 = 0.25;
const LATER_S: f32 = 1.5;
/// It lets go when the bend this far ahead takes less than this share.
const EXIT_S: f32 = 0.45;
const EXIT_DEMAND: f32 = 0.25;
/// It starts no further than the first from its lane, and gives up at the second.
const ASTRAY_M: [f32; 2] = [1.5, 3.0];
/// The handbrake is pulled until the tail is out this far, or for this long. It rests as long between slides.
const FLICKED_RAD: f32 = 0.08;
const FLICK_S: f32 = 0.6;
const SPUN_RAD: f32 = 1.1;
/// How fast the slip angle is swung out and back, and how much is added when it runs wide.
const SWING_RADPS: [f32; 2] = [1.4, 0.85];
const WIDE_RAD: f32 = 0.07;
/// Yaw for slip angle that is missing, then front slip for yaw that is missing, on top of this share of its peak.
const SLIP_GAIN_PER_S: f32 = 3.6;
const YAW_GAIN_S: f32 = 0.33;
const FRONT_EFFORT: f32 = 0.85;
/// Wheelspin, in peak slips: as a rule, on the way out, and for too little angle, running wide and too little speed.
const SPIN: f32 = 1.4;
const EXIT_SPIN: f32 = 0.8;
const SPIN_GAINS: [f32; 3] = [4.3, 6.3, 0.3];
/// Throttle for wheelspin that is missing, at once and for each second that it lasts.
const THROTTLE_GAINS: [f32; 2] = [0.27, 0.6];

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Drift {
    /// The way that the corner turns, 1 being left, or 0 between slides.
    pub turn: f32,
    pub target_rad: f32,
    pub is_ending: bool,
    pub time_s: f32,
    pub throttle: f32,
}

/// Only driven rear wheels can hold a slide, and only a car that will not tip over should try.
pub(super) fn suits(view: &View) -> bool {
    let (model, drift_rad) = (view.senses.model, view.personality.drift_rad);
    drift_rad > 0.0
        && model.body_assists.is_none_or(|it| it.drift == 0.0)
        && model.spec.drivetrain.share_of_end(false) > 0.9
        && model.tipping_g > view.feel.friction * view.feel.ground
        && model.spec.steering.lock_rad > drift_rad
}

impl Drift {
    /// What to do, if it is sliding or should start to. `felt_mps2` is to the left of its path.
    pub(super) fn slide(
        &mut self,
        view: &View,
        lane: &Lane,
        target: &Target,
        felt_mps2: f32,
        is_clear: bool,
    ) -> Option<Intent> {
        let Target { aim, pace, grip } = *target;
        let (speed_mps, dt, feel) = (view.speed_mps.at_least(1.0), view.dt, &view.feel);
        let demand = |curvature: f32| curvature * speed_mps * speed_mps / grip.cornering_mps2;
        let ahead = |time_s: f32| demand(lane.bend_at(view.station_ahead(time_s * speed_mps)).0);
        let is_on_road = !view.is_off_road() && view.forward_mps > 0.6 * SPEEDS_MPS[0];
        let (soon, later) = (ahead(SOON_S), ahead(LATER_S));
        self.time_s += dt;
        if self.turn == 0.0 {
            let turn = soon.signum();
            let lasts = turn * soon > ENTRY_DEMAND[0]
                && turn * later > ENTRY_DEMAND[0]
                && turn * later < ENTRY_DEMAND[1];
            let is_ready = (SPEEDS_MPS[0]..SPEEDS_MPS[1]).contains(&speed_mps)
                && aim.error_m.abs() < ASTRAY_M[0];
            if !(lasts && is_ready && is_clear && is_on_road && self.time_s > FLICK_S) {
                return None;
            }
            *self = Self { turn, target_rad: 0.0, is_ending: false, time_s: 0.0, throttle: 0.5 };
        }

        // From here on everything is as for a left-hand corner.
        let turn = self.turn;
        let (slip_rad, yaw_radps) = (-turn * view.slip_rad(), turn * view.yaw_radps);
        let wide = (turn * demand(aim.curvature) - turn * felt_mps2 / grip.cornering_mps2)
            .within(-1.0, 1.0);
        self.is_ending |= turn * ahead(EXIT_S) < EXIT_DEMAND
            || aim.error_m.abs() > ASTRAY_M[1]
            || !is_clear
            || !is_on_road;
        let goal_rad = if self.is_ending { 0.0 } else { view.personality.drift_rad };
        let swing_radps =
            ((goal_rad - self.target_rad) / dt).within(-SWING_RADPS[1], SWING_RADPS[0]);
        self.target_rad = snap(self.target_rad + swing_radps * dt);
        if (self.is_ending && (self.target_rad == 0.0 || slip_rad < FLICKED_RAD))
            || slip_rad > SPUN_RAD
        {
            *self = Self::default();
            return None;
        }

        let short_rad = self.target_rad + WIDE_RAD * wide - slip_rad;
        let wanted_radps = turn * felt_mps2 / speed_mps + swing_radps + SLIP_GAIN_PER_S * short_rad;
        let peak_rad = feel.peak_slip[0];
        let front_rad = (FRONT_EFFORT * peak_rad + YAW_GAIN_S * (wanted_radps - yaw_radps))
            .within(-peak_rad, peak_rad);
        let front_m = view.senses.model.ends_ahead_m[0];
        let going_rad = libm::atanf(
            (view.left_mps + front_m * view.yaw_radps) / view.forward_mps.at_least(1.0),
        );

        // Spinning wheels hold the tail out, and push the car on and wide.
        let slow_mps = (pace.speed_mps - speed_mps).within(-3.0, 3.0);
        let spin =
            SPIN + SPIN_GAINS[0] * short_rad - SPIN_GAINS[1] * wide + SPIN_GAINS[2] * slow_mps;
        let missing =
            if self.is_ending { EXIT_SPIN } else { spin.within(0.2, 6.0) } - feel.wheelspin;
        self.throttle =
            (self.throttle + THROTTLE_GAINS[1] * missing.within(-2.0, 2.0) * dt).within(0.1, 1.0);
        let is_flicking = !self.is_ending && slip_rad < FLICKED_RAD && self.time_s < FLICK_S;
        Some(Intent {
            throttle: (self.throttle + THROTTLE_GAINS[0] * missing).within(0.0, 1.0),
            handbrake: if is_flicking { 1.0 } else { 0.0 },
            declutch: is_flicking,
            steer_rad: going_rad + turn * front_rad,
            urgency: 1.0,
            ..Intent::default()
        })
    }
}
