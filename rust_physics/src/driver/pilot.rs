//! Hands and feet: from a lane and a pace to a steering angle and pedals.

use serde::Serialize;

use super::lookahead::Pace;
use super::road_map::{Lane, RoadKind};
use super::view::{View, angle_rad};
use crate::math::{Bounded, Vec2, lerp, snap};
use crate::road::GripLimits;
use crate::vehicle::Intent;

/// It steers for a bend this long before it gets there, since the car takes time to answer.
const ANTICIPATION_S: f32 = 0.12;
/// It aims to be back in its lane this far ahead, and no nearer than so many wheelbases.
const PURSUIT_S: f32 = 0.8;
const PURSUIT_WHEELBASES: f32 = 1.3;
/// Both times for a motorcycle, which must lean before it turns.
const LEANING_S: [f32; 2] = [0.45, 1.5];
/// Steering for each rad/s of yaw that is missing, at once and for each second that it lasts.
const YAW_GAIN_S: f32 = 0.13;
const TRIM_GAIN: f32 = 0.5;
/// A car damps its own yaw less with speed, so this is added for the square of that.
const YAW_GAIN_S3_PER_M2: f32 = 1e-4;
/// The front slip that a turn takes, in peak slips: a share that grows with the grip used, and one with its cube.
const UNDERSTEER: [f32; 2] = [0.35, 0.37];
/// At the limit, it leaves the wheel alone for less than this share of the peak slip. It would otherwise saw at every facet of the road.
const PLAY: f32 = 0.02;
/// The pedals are eased as the rear slip goes from the first share of its peak to the second.
const SLIDE: [f32; 2] = [1.3, 1.8];
/// Below the first speed the wheels go where they point. From the second, slip is what counts.
const SLIPPING_MPS: [f32; 2] = [2.0, 7.0];
/// Acceleration for each m/s of speed that is missing, at once and for each second that it lasts.
const SPEED_GAIN_PER_S: f32 = 8.0;
const PUSH_GAIN: f32 = 2.0;
/// With no grip to spare, it still asks these shares of its braking grip for drive and for slowing.
const OVERDRIVE: f32 = 0.1;
const LEAST_BRAKING: f32 = 0.25;
/// Between these speeds too fast, as behind a car that brakes in a bend, the second grows to this.
const TOO_FAST_MPS: [f32; 2] = [2.5, 5.0];
const MOST_BRAKING: f32 = 0.8;
/// To catch up with its plan, it brakes with up to this many times the grip that it has to spare.
const OVERBRAKING: f32 = 2.5;
/// The wheelspin and the locking that it allows, in peak slips.
const MOST_SLIP: [f32; 2] = [1.18, 0.95];
const MOVING_OFF: f32 = 0.1;
/// Over a crest it steers as if at least this share of the weight were on the tyres.
const LEAST_LOAD: f32 = 0.5;

/// Where the car is, against its lane.
#[derive(Clone, Copy, Debug)]
pub(super) struct Aim {
    /// The lane's own.
    pub bend: f32,
    /// What would follow the lane, and bring the car back to it.
    pub curvature: f32,
    /// How far to the left the lane is.
    pub error_m: f32,
    /// From the nose to the point that it pursues, positive to the left.
    pub bearing_rad: f32,
}

impl Aim {
    /// Pure pursuit of the lane's tangent, added to the lane's own curvature, so that no corner is cut.
    pub(super) fn new(view: &View, lane: &Lane, grip: &GripLimits) -> Self {
        let (course, body) = (view.course, &view.body);
        let here = course.middle.between(view.distance_m);
        let [from, to] =
            here.indices.map(|index| lane.offset_at(&course.stations[index], view.half_m[0]));
        let [line_from, line_to] = here.indices.map(|index| course.stations[index].line_direction);
        let way =
            line_from.lerp(line_to, here.share).lerp(lane_direction(view, lane), lane.share.into());
        // Pursuit lags by its reach. A street has no room for a swing that ends that late.
        let is_street = matches!(course.kind, RoadKind::Street { .. });
        let least_reach_m = PURSUIT_WHEELBASES * view.senses.model.wheelbase_m + 1.0;
        let lead_m = if is_street { least_reach_m } else { 0.0 };
        let wanted_m = swung_wide_m(view, lane, lead_m, lerp(from, to, here.share as f32));
        let error_m = (wanted_m - view.offset_m) * way.y as f32;
        let [anticipation_s, pursuit_s] = if view.senses.model.motorcycle.is_some() {
            LEANING_S
        } else {
            [ANTICIPATION_S, PURSUIT_S]
        };

        let pursuit_s = pursuit_s * sloth(grip);
        let reach_m = (pursuit_s * view.speed_mps)
            .at_least(least_reach_m)
            .at_least(view.speed_mps * (2.0 * error_m.abs() / grip.cornering_mps2).sqrt());
        let pursued = way * f64::from(reach_m) + way.left() * f64::from(error_m);
        let going = if view.forward_mps > SLIPPING_MPS[0] / sloth(grip) {
            body.velocity
        } else {
            body.nose
        };
        let turn_rad = angle_rad(going, pursued).within(-1.2, 1.2);

        let ahead_m = anticipation_s * sloth(grip) * view.speed_mps / lane.bend_at(view.station).1;
        let bend = lane.bend_at(view.station_ahead(ahead_m + 0.5)).0;
        Self {
            bend,
            curvature: bend + 2.0 * turn_rad / reach_m,
            error_m,
            bearing_rad: angle_rad(body.nose, pursued),
        }
    }
}

/// A trailer cuts inside its tow car by half the square of its wheelbase, times the curvature. So the car goes that much wider, from
/// just before a bend until the trailer is through.
#[inline]
pub(super) fn swung_wide_m(view: &View, lane: &Lane, ahead_m: f32, offset_m: f32) -> f32 {
    let Some(trailer) = view.senses.car.train.trailer else { return offset_m };
    let bend = [0.5, 0.0, -0.5]
        .map(|it| lane.bend_at(view.station_ahead(ahead_m + it * trailer.wheelbase_m)).0)
        .iter()
        .sum::<f32>()
        / 3.0;
    let wide_m = offset_m - 0.5 * trailer.wheelbase_m * trailer.wheelbase_m * bend;
    view.station_ahead(ahead_m).keep_on(
        wide_m,
        view.half_m[0].at_least(trailer.half_width_m),
        lane.uses_verge,
    )
}

/// A constant offset runs north, but for where the road narrows and presses it aside.
#[inline]
fn lane_direction(view: &View, lane: &Lane) -> Vec2 {
    let ahead_m = 0.5 * PURSUIT_S * view.speed_mps + 2.0;
    let [here_m, there_m] = [view.station, view.station_ahead(ahead_m)]
        .map(|it| it.keep_on(lane.offset_m, view.half_m[0], lane.uses_verge));
    Vec2::NORTH + Vec2::NORTH.left() * f64::from(((there_m - here_m) / ahead_m).within(-0.3, 0.3))
}

/// What a thought has settled on, for the pedals and the steering to carry out.
pub(super) struct Target<'a> {
    pub aim: &'a Aim,
    pub pace: Pace,
    pub grip: &'a GripLimits,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Pilot {
    pub trim_rad: f32,
    /// What the engine's drag, and slopes that it does not know of, have been costing.
    pub push_mps2: f32,
    /// The most throttle and brake that the tyres have been taking.
    pub throttle_ceiling: f32,
    pub brake_ceiling: f32,
}

impl Default for Pilot {
    fn default() -> Self {
        Self { trim_rad: 0.0, push_mps2: 0.0, throttle_ceiling: 1.0, brake_ceiling: 1.0 }
    }
}

impl Pilot {
    /// Points the front wheels where they would go in the turn that is wanted, plus the slip that it
    /// needs. In a slide that is opposite lock.
    pub(super) fn steer_rad(&mut self, view: &View, curvature: f32, grip: &GripLimits) -> f32 {
        let (model, peak_rad) = (view.senses.model, view.feel.peak_slip[0]);
        let (speed_mps, front_m) = (view.forward_mps.at_least(1.0), model.ends_ahead_m[0]);
        let most_mps2 = grip.cornering_mps2 * grip.load(speed_mps * speed_mps).at_least(LEAST_LOAD);
        let used =
            (grip.sideways_mps2(speed_mps * speed_mps, curvature) / most_mps2).within(-1.15, 1.15);
        let wanted_radps = (used * most_mps2 - grip.sideways_mps2(0.0, 0.0)) / speed_mps;
        let missing_radps = wanted_radps - view.yaw_radps;

        if !model.steers_by_wheels() {
            let urged_radps = if model.motorcycle.is_some() { 0.0 } else { missing_radps };
            return libm::atanf(model.wheelbase_m * (wanted_radps + urged_radps) / speed_mps);
        }
        let going_rad =
            |yaw_radps: f32| libm::atanf((view.left_mps + front_m * yaw_radps) / speed_mps);
        let slip_rad = peak_rad * used * (UNDERSTEER[0] + UNDERSTEER[1] * used * used);
        let free_rad = going_rad(wanted_radps)
            + slip_rad
            + (YAW_GAIN_S + YAW_GAIN_S3_PER_M2 * speed_mps * speed_mps) * missing_radps
            + self.trim_rad;
        let actual_rad = going_rad(view.yaw_radps);
        let held_rad = free_rad.within(actual_rad - peak_rad, actual_rad + peak_rad);
        let play_rad = PLAY * peak_rad * used * used;
        let steady_rad =
            (-view.senses.car.steer_rad(model)).within(held_rad - play_rad, held_rad + play_rad);

        let [from, full] = SLIPPING_MPS.map(|it| it / sloth(grip));
        let slipping = ((view.forward_mps - from) / (full - from)).within(0.0, 1.0);
        let gained_rad = if held_rad == free_rad { TRIM_GAIN * missing_radps } else { 0.0 };
        let trim_rad = self.trim_rad + (slipping * gained_rad - self.trim_rad) * view.dt;
        self.trim_rad = snap(trim_rad.within(-0.5 * peak_rad, 0.5 * peak_rad));
        lerp(libm::atanf(model.wheelbase_m * curvature), steady_rad, slipping)
    }

    /// Throttle and brake for a pace, within what a turn of this curvature leaves of the grip.
    pub(super) fn pedals(
        &mut self,
        view: &View,
        pace: Pace,
        curvature: f32,
        grip: &GripLimits,
    ) -> Intent {
        let (feel, dt, squared) = (&view.feel, view.dt, view.speed_mps * view.speed_mps);
        if pace.speed_mps < 0.3 && view.speed_mps < 1.0 {
            return Intent { brake: 0.5, ..Intent::default() };
        }
        let missing_mps = (pace.speed_mps - view.speed_mps).at_most(100.0);
        let gained_mps3 =
            if missing_mps.abs() < 1.0 { PUSH_GAIN * missing_mps } else { -self.push_mps2 };
        self.push_mps2 = snap((self.push_mps2 + gained_mps3 * dt).within(-2.0, 2.0));
        let resisting_mps2 = grip.resisting_mps2(squared) + self.push_mps2;
        let wanted_mps2 = pace.change_mps2 + SPEED_GAIN_PER_S * missing_mps + resisting_mps2;
        let spare_mps2 = grip.spare_mps2(squared, curvature);

        // The tail comes first: whichever pedal is down is eased as it steps out.
        let slide = if view.speed_mps > SLIPPING_MPS[0] / sloth(grip) {
            feel.slip[1].abs() / feel.peak_slip[1]
        } else {
            0.0
        };
        let composure = ((SLIDE[1] - slide) / (SLIDE[1] - SLIDE[0])).within(0.08, 1.0);
        let pushing_mps2 =
            spare_mps2 + resisting_mps2.at_least(0.0) + OVERDRIVE * grip.braking_mps2;
        let [alarmed_mps, desperate_mps] = TOO_FAST_MPS;
        let alarm = ((-missing_mps - alarmed_mps) / (desperate_mps - alarmed_mps)).within(0.0, 1.0);
        let slowing_mps2 = (OVERBRAKING * spare_mps2)
            .at_least(lerp(LEAST_BRAKING, MOST_BRAKING, alarm) * grip.braking_mps2);
        let held_mps2 = wanted_mps2.within(-slowing_mps2, pushing_mps2);
        let beyond_coasting_mps2 = held_mps2 * composure + feel.coasting_mps2;
        let throttle = beyond_coasting_mps2 / (feel.thrust_mps2 + feel.coasting_mps2).at_least(0.1);
        // The clutch takes more than the lightest touch to move off.
        let least =
            if view.speed_mps < SLIPPING_MPS[0] && wanted_mps2 > 0.0 { MOVING_OFF } else { 0.0 };
        let intent = Intent {
            throttle: throttle.at_most(self.throttle_ceiling).at_least(least),
            brake: (-beyond_coasting_mps2 / feel.brakes_mps2.at_least(0.1))
                .within(0.0, self.brake_ceiling),
            declutch: feel.wheelspin < -1.0 && throttle < 0.5,
            ..Intent::default()
        };
        ration(&mut self.throttle_ceiling, intent.throttle, feel.wheelspin / MOST_SLIP[0], dt);
        ration(&mut self.brake_ceiling, intent.brake, feel.locking / MOST_SLIP[1], dt);
        intent
    }
}

/// With little grip, everything takes this many times as long as on dry tarmac.
pub(super) fn sloth(grip: &GripLimits) -> f32 {
    (7.0 / grip.cornering_mps2).at_least(1.0).sqrt()
}

/// Does for a pedal what ABS or traction control would. `effort` is slip over peak slip.
fn ration(ceiling: &mut f32, pedal: f32, effort: f32, dt: f32) {
    const RATE_PER_S: f32 = 4.0;
    let from = if effort > 1.0 && pedal > 0.0 { pedal } else { *ceiling };
    let change = RATE_PER_S * (1.0 - effort).at_least(-2.0) * dt;
    *ceiling = (from + change * from.at_least(0.25)).within(0.03, 1.0);
}
