//! Holding a slide through a corner. The steering keeps the slip angle, and the throttle the line.

use super::course::Lane;
use super::pilot::Aim;
use super::view::View;
use crate::car::Intent;
use crate::math::{Bounded, snap};
use crate::route::Grip;

/// It flicks in when the bend ahead takes the first share of its grip, and lets go under the second.
const WORTH_IT: [f32; 2] = [0.6, 0.35];
const SPEEDS_MPS: [f32; 2] = [8.0, 30.0];
const FORESIGHT_S: f32 = 0.4;
/// The slip angle is brought to its target at this rate, and the target moves at this speed.
const SLIP_GAIN_PER_S: f32 = 3.0;
const SWING_RADPS: f32 = 0.9;
/// Front slip for each rad/s of yaw that is missing.
const YAW_GAIN_S: f32 = 0.35;
/// After one slide it drives straight for at least this long.
const REST_S: f32 = 0.6;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Drift {
    /// The way that the corner turns, 1 being left, or 0 between slides.
    pub turn: f32,
    target_rad: f32,
    is_ending: bool,
    time_s: f32,
    throttle: f32,
}

impl Drift {
    /// What to do, if it is sliding or should start to. `felt_mps2` is to the left of its path.
    pub fn slide(
        &mut self,
        view: &View,
        lane: &Lane,
        aim: &Aim,
        (grip, felt_mps2): (&Grip, f32),
        is_clear: bool,
    ) -> Option<Intent> {
        let (speed_mps, dt, feel) = (view.speed_mps.at_least(1.0), view.dt, &view.feel);
        let demand = |curvature: f32| curvature * speed_mps * speed_mps / grip.cornering_mps2;
        let ahead = |time_s: f32| demand(lane.bend_at(view.station_ahead(time_s * speed_mps)).0);
        let is_on_road = !view.is_off_road() && view.forward_mps > 0.6 * SPEEDS_MPS[0];
        self.time_s += dt;
        if self.turn == 0.0 {
            let turn = ahead(FORESIGHT_S).signum();
            let lasts = turn * ahead(FORESIGHT_S) > WORTH_IT[0] && turn * ahead(1.5) > WORTH_IT[0];
            let suits =
                (SPEEDS_MPS[0]..SPEEDS_MPS[1]).contains(&speed_mps) && aim.error_m.abs() < 1.5;
            if !(lasts
                && suits
                && is_clear
                && is_on_road
                && self.time_s > REST_S
                && can_slide(view, grip))
            {
                return None;
            }
            *self = Self { turn, target_rad: 0.0, is_ending: false, time_s: 0.0, throttle: 0.5 };
        }

        // From here on everything is as for a left-hand corner.
        let turn = self.turn;
        let (slip_rad, yaw_radps) = (-turn * view.slip_rad(), turn * view.yaw_radps);
        let (wanted, got) = (turn * demand(aim.curvature), turn * felt_mps2 / grip.cornering_mps2);
        self.is_ending |= turn * ahead(FORESIGHT_S) < WORTH_IT[1]
            || aim.error_m.abs() > 3.5
            || !is_clear
            || !is_on_road;
        let goal_rad = if self.is_ending { 0.0 } else { view.personality.drift_rad };
        let swing_radps = ((goal_rad - self.target_rad) / dt).within(-SWING_RADPS, SWING_RADPS);
        self.target_rad = snap(self.target_rad + swing_radps * dt);
        if (self.is_ending && (self.target_rad == 0.0 || slip_rad < 0.1)) || slip_rad > 1.1 {
            *self = Self::default();
            return None;
        }

        let wanted_radps = turn * felt_mps2 / speed_mps
            + swing_radps
            + SLIP_GAIN_PER_S * (self.target_rad - slip_rad);
        let peak_rad = feel.peak_slip[0];
        let front_rad =
            (0.45 * peak_rad + YAW_GAIN_S * (wanted_radps - yaw_radps)).within(-peak_rad, peak_rad);
        let front_m = view.senses.model.ends_ahead_m[0];
        let going_rad = libm::atanf(
            (view.left_mps + front_m * view.yaw_radps) / view.forward_mps.at_least(1.0),
        );

        // Spinning wheels hold the tail out, and push the car wide.
        let spin =
            3.0 + 10.0 * (self.target_rad - slip_rad) - 4.0 * (wanted - got).within(-1.0, 1.0);
        let missing = if self.is_ending { 0.5 } else { spin.within(0.8, 8.0) } - feel.wheelspin;
        self.throttle = (self.throttle + 1.0 * missing * dt).within(0.1, 1.0);
        let is_flicking =
            !self.is_ending && slip_rad < 0.5 * self.target_rad.at_least(0.2) && self.time_s < 0.6;
        Some(Intent {
            throttle: (self.throttle + 0.15 * missing).within(0.0, 1.0),
            handbrake: if is_flicking { 1.0 } else { 0.0 },
            steer_rad: going_rad + turn * front_rad,
            ..Intent::default()
        })
    }
}

/// Only driven rear wheels can hold a slide, and only a car that will not tip over should try.
fn can_slide(view: &View, grip: &Grip) -> bool {
    let model = view.senses.model;
    model.spec.drivetrain.share_of_end(false) > 0.5
        && model.tipping_g > view.feel.friction * view.feel.ground
        && model.spec.steering.lock_rad > view.personality.drift_rad
        && grip.cornering_mps2 > 0.0
}
