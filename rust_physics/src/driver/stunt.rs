//! The autopilot on a course. It steers in the plane of its own wheels, whichever way up that is.

use serde::Serialize;

use super::settings::Settings;
use super::view::Senses;
use crate::math::{Basis, Bounded, STANDARD_GRAVITY_MPS2, Vec3, lerp, snap};
use crate::vehicle::Intent;
use crate::venue::{Course, Mark};
use crate::world::VehicleBody;

/// The share of the tyres' friction that it corners and brakes on, with no skill and with full skill.
const CORNERING: [f32; 2] = [0.45, 0.72];
const BRAKING: f32 = 0.55;
/// Every this many marks one is looked at, this many times.
const STRIDE: usize = 4;
const LOOKS: usize = 60;
/// It aims to be back on the line this far ahead.
const PURSUIT_S: f32 = 0.55;
const LEAST_PURSUIT_M: f32 = 7.0;
const ANTICIPATION_S: f32 = 0.12;
const YAW_GAIN_S: f32 = 0.15;
/// Front slip, in peak slips, for the whole of the grip.
const UNDERSTEER: f32 = 0.35;
const SLOW_MPS: f32 = 1.5;
const LOST_M: f32 = 30.0;
const STUCK_S: f32 = 3.0;

/// A car on a course, and the last mark that it has passed.
#[derive(Clone, Copy)]
pub(crate) struct Aloft<'a> {
    pub course: &'a Course,
    pub car: &'a VehicleBody,
    pub mark: usize,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Stunter {
    pub stuck_s: f32,
    pub target_mps: f32,
}

impl Stunter {
    pub fn wants_rescue(&self) -> bool {
        self.stuck_s >= STUCK_S
    }

    pub fn decide(
        &mut self,
        senses: Senses,
        Aloft { course, car, mark }: Aloft,
        settings: &Settings,
        dt: f32,
    ) -> Intent {
        let (feel, basis, here) =
            (senses.car.feel(senses.model), Basis::from(car.pose.orientation), course.mark(mark));
        let (speed_mps, position) = (car.velocity.length(), car.pose.position.map(|it| it as f32));
        let is_stuck = speed_mps < SLOW_MPS
            || (position - here.position).length() > LOST_M
            || here.forward.dot(basis.z) > 0.3;
        self.stuck_s = if is_stuck { self.stuck_s + dt * feel.ground.at_most(1.0) } else { 0.0 };
        if !senses.car.progress.grounded {
            return Intent { throttle: 0.15, urgency: 1.0, ..Intent::default() };
        }

        let share = lerp(CORNERING[0], CORNERING[1], settings.skill) * settings.pace.at_most(1.0);
        let mut squared = f32::MAX;
        for look in (0..LOOKS).rev() {
            let ahead = course.mark(mark + look * STRIDE);
            let [along, across] = senses.model.grip_on(ahead.surface).map(|it| it * feel.friction);
            let braking_mps2 = STANDARD_GRAVITY_MPS2
                * (BRAKING * along * ahead.up.y.at_least(0.3) + ahead.forward.y).at_least(0.02);
            squared = (squared + 2.0 * STRIDE as f32 * braking_mps2)
                .at_most(fastest_squared(ahead, share * across.at_most(senses.model.tipping_g)));
        }
        self.target_mps = squared.sqrt().at_most(settings.speed_limit_mps.unwrap_or(f32::MAX));

        // The line's own bend, and an arc back to it. Both are to the left, in the road's plane.
        let (soon, left) = (
            course.mark(mark + (ANTICIPATION_S * speed_mps) as usize + 1),
            here.up.cross(here.forward),
        );
        let going = if speed_mps > 2.0 * SLOW_MPS { car.velocity.normalised() } else { -basis.z };
        let reach_m =
            (PURSUIT_S * speed_mps / feel.ground.within(0.2, 1.0).sqrt()).at_least(LEAST_PURSUIT_M);
        let back_rad =
            ((here.position - position).dot(left) / reach_m).within(-0.6, 0.6) - going.dot(left);
        let curvature = soon.bend.dot(soon.up.cross(soon.forward)) + 2.0 * back_rad / reach_m;
        let pressing_mps2 = (speed_mps * speed_mps * here.bend.dot(here.up)
            + STANDARD_GRAVITY_MPS2 * here.up.y)
            .at_least(3.0);
        let used = (curvature * speed_mps * speed_mps + STANDARD_GRAVITY_MPS2 * left.y)
            / (pressing_mps2 * feel.friction * feel.ground);
        let steer_rad = senses.model.wheelbase_m * curvature
            + UNDERSTEER * feel.peak_slip[0] * used.within(-1.0, 1.0)
            + YAW_GAIN_S * (curvature * speed_mps - car.spin.dot(basis.y));

        let wanted_mps2 =
            4.0 * (self.target_mps - speed_mps) + STANDARD_GRAVITY_MPS2 * here.forward.y;
        let composure = (2.5 - feel.slip[1].abs() / feel.peak_slip[1])
            .at_most(2.5 - feel.wheelspin)
            .within(0.15, 1.0);
        Intent {
            throttle: (wanted_mps2 / feel.thrust_mps2.at_least(0.5)).within(0.0, composure),
            brake: ((-wanted_mps2 - feel.coasting_mps2) / feel.brakes_mps2.at_least(0.1))
                .within(0.0, 1.0),
            steer_rad: snap(steer_rad),
            urgency: feel.ground.at_most(1.0),
            ..Intent::default()
        }
    }
}

/// The square of the speed at which the tyres' side force is `friction` times what presses them on the road.
fn fastest_squared(mark: &Mark, friction: f32) -> f32 {
    let left: Vec3 = mark.up.cross(mark.forward);
    let (sideways, pressing) = (mark.bend.dot(left), mark.bend.dot(mark.up).at_least(0.0));
    let spare_mps2 = STANDARD_GRAVITY_MPS2 * (friction * mark.up.y - sideways.signum() * left.y);
    let excess = sideways.abs() - friction * pressing;
    let held =
        if excess > 1e-4 && mark.up.y > 0.0 { spare_mps2.at_least(0.5) / excess } else { f32::MAX };
    held.at_most(mark.most_mps * mark.most_mps)
}
