//! Off its wheels: hopping, steering in the air, levelling for the landing, and getting off the roof.

use serde::Serialize;

use super::situation::Situation;
use super::{BodyAssistsSpec, FAST_ENOUGH_MPS, PRESSED};
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, Vec3, lerp};
use crate::vehicle::events::{CarEvents, Event};
use crate::vehicle::{CarModel, Controls, Wrench};

/// A hop's push lasts this long.
const HOP_S: f32 = 0.04;
/// The air's assists fade in between these times off the ground, so that a bump does not start them.
const FLYING_S: [f32; 2] = [0.1, 0.25];
/// It counts no further than this.
const LONG_S: f32 = 600.0;
/// What full air control turns the car at.
const CONTROL_RADPS: f32 = 5.0;
/// Levelling asks for this much spin for each radian, up to this. It turns the nose at this share of that.
const LEVELLING_PER_S: f32 = 6.0;
const LEVELLING_RADPS: f32 = 7.0;
const HEADING_SHARE: f32 = 0.25;
/// Spin that is missing is made up at this rate, at full strength.
const SPIN_GAIN_PER_S: f32 = 18.0;
/// A car lies still below this speed. Nothing in flight stays so slow for this long.
const STILL_MPS: f32 = 2.0;
const STILL_S: f32 = 0.45;
/// It is overturned past the first cosine, and is let down again within the second.
const UPRIGHT: [f32; 2] = [0.5, 0.93];
/// How long righting waits, when nearly off and at full strength. It gives up after this long, and waits again.
const WAITING_S: [f32; 2] = [3.0, 0.5];
const TRYING_S: f32 = 3.0;
/// It turns the car at up to this rate, takes this share of its weight, and damps its motion.
const RIGHTING_RADPS: f32 = 3.0;
const LIFTED_SHARE: f32 = 0.85;
const STEADYING_PER_S: f32 = 4.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Flight {
    /// Since a wheel last touched the ground.
    pub air_s: f32,
    /// What is left of a hop's push, and whether the handbrake was down.
    pub hop_s: f32,
    pub was_pulled: bool,
    /// Whether the throttle and the brake have been up since it took off. One that was simply left down must not flip the car.
    pub is_armed: [bool; 2],
    /// How long it has lain still off its wheels, and how long is left of an attempt to right it.
    pub still_s: f32,
    pub righting_s: f32,
}

impl BodyAssistsSpec {
    pub(super) fn hop_mps(&self) -> f32 {
        (2.0 * STANDARD_GRAVITY_MPS2 * self.hop_m).sqrt()
    }
}

impl Flight {
    pub fn is_jumping(&self) -> bool {
        self.air_s > FLYING_S[1] && self.still_s < STILL_S && self.righting_s == 0.0
    }

    pub(super) fn watch(&mut self, controls: &Controls, now: &Situation, dt: f32) {
        self.air_s = if now.is_grounded() { 0.0 } else { (self.air_s + dt).at_most(LONG_S) };
        for (is_armed, pedal) in self.is_armed.iter_mut().zip([controls.throttle, controls.brake]) {
            *is_armed = !now.is_grounded() && (*is_armed || pedal < PRESSED);
        }
        let is_lying = now.velocity.length() < STILL_MPS && now.down <= 0.5;
        self.still_s = if is_lying { (self.still_s + dt).at_most(LONG_S) } else { 0.0 };
    }

    /// Gives the body the speed that would lift it by `hop_m`, and makes up for the support that it loses meanwhile.
    pub(super) fn hop(
        &mut self,
        spec: &BodyAssistsSpec,
        model: &CarModel,
        controls: &Controls,
        now: &Situation,
        events: &mut CarEvents,
        dt: f32,
    ) -> Vec3 {
        let is_pulled = controls.handbrake > PRESSED;
        let speed_mps = spec.hop_mps();
        let is_pressed = !std::mem::replace(&mut self.was_pulled, is_pulled) && is_pulled;
        // A car that is still rising from one hop does not get another.
        let is_settled =
            now.down >= 0.5 && self.hop_s == 0.0 && now.velocity.dot(now.normal) < 0.5 * speed_mps;
        if is_pressed && is_settled && spec.hop_m > 0.0 && now.speed_mps > FAST_ENOUGH_MPS {
            self.hop_s = HOP_S;
            events.push(Event::Hop { speed_mps });
        }
        let pushing_s = self.hop_s.at_most(dt);
        self.hop_s -= pushing_s;
        let unheld_mps2 = (STANDARD_GRAVITY_MPS2 - now.load_n * model.per_mass).at_least(0.0);
        now.normal * ((speed_mps / HOP_S + 0.5 * unheld_mps2) * pushing_s / dt)
    }

    /// The torque of air control and levelling. While the driver pitches or rolls the car, it is not levelled.
    pub(super) fn turn(
        &self,
        spec: &BodyAssistsSpec,
        model: &CarModel,
        controls: &Controls,
        now: &Situation,
    ) -> Vec3 {
        if self.still_s >= STILL_S || self.righting_s > 0.0 {
            return Vec3::ZERO;
        }
        let pedal = |index: usize, level: f32| {
            if self.is_armed[index] && level >= PRESSED { level } else { 0.0 }
        };
        let rolling = f32::from(controls.handbrake > PRESSED);
        let asked = Vec3::new(
            pedal(1, controls.brake) - pedal(0, controls.throttle),
            -controls.steer * (1.0 - rolling),
            -controls.steer * rolling,
        ) * spec.air_control;

        let mut wanted_radps = asked * CONTROL_RADPS;
        if asked.x == 0.0 && asked.z == 0.0 {
            let mut turn_rad = upright_rad(now.normal);
            if asked.y == 0.0 && now.speed_mps > FAST_ENOUGH_MPS && now.normal.y > UPRIGHT[0] {
                // A car that flies backwards lands backwards.
                let way = if now.travel.z > 0.0 { -now.travel } else { now.travel };
                turn_rad += now.normal * (-HEADING_SHARE * now.nose_left_of_rad(way));
            }
            wanted_radps += limited(turn_rad * LEVELLING_PER_S, LEVELLING_RADPS) * spec.levelling;
        }
        // An axis that nobody asks anything of is left to spin.
        let firmness = asked.map(|it| {
            if it == 0.0 { spec.levelling } else { spec.air_control.at_least(spec.levelling) }
        });
        let fade = ((self.air_s - FLYING_S[0]) / (FLYING_S[1] - FLYING_S[0])).within(0.0, 1.0);
        (wanted_radps - now.spin).scaled_by(firmness).scaled_by(model.inertia_kgm2)
            * (SPIN_GAIN_PER_S * fade)
    }

    /// Takes most of an overturned car's weight, and rolls it over.
    pub(super) fn right(
        &mut self,
        strength: f32,
        model: &CarModel,
        now: &Situation,
        events: &mut CarEvents,
        dt: f32,
    ) -> Wrench {
        if strength > 0.0
            && self.righting_s == 0.0
            && now.sky.y < UPRIGHT[0]
            && self.still_s > lerp(WAITING_S[0], WAITING_S[1], strength)
        {
            self.righting_s = TRYING_S;
            events.push(Event::Righting);
        }
        if self.righting_s == 0.0 {
            return Wrench::default();
        }
        self.still_s = 0.0;
        self.righting_s = if now.sky.y > UPRIGHT[0] && now.down > 0.5 {
            0.0
        } else {
            (self.righting_s - dt).at_least(0.0)
        };
        let wanted_radps = limited(upright_rad(now.sky) * LEVELLING_PER_S, RIGHTING_RADPS);
        let rising_mps = now.velocity.dot(now.sky);
        let lift_mps2 = now.sky
            * (LIFTED_SHARE * STANDARD_GRAVITY_MPS2 * f32::from(now.sky.y < UPRIGHT[1])
                - STEADYING_PER_S * rising_mps);
        Wrench {
            force: lift_mps2 * model.spec.body.mass_kg,
            torque: (wanted_radps - now.spin).scaled_by(model.inertia_kgm2) * SPIN_GAIN_PER_S,
        }
    }
}

/// The turn, as axis times angle, that brings the car's roof round to `up`. Upside down any axis would do, and rolling is quickest.
fn upright_rad(up: Vec3) -> Vec3 {
    let mut axis = Vec3::UP.cross(up);
    let angle_rad = libm::atan2f(axis.length(), up.y);
    axis.z += (-up.y).at_least(0.0).copysign(axis.z);
    axis * (angle_rad / axis.length().at_least(1e-6))
}

fn limited(vector: Vec3, most: f32) -> Vec3 {
    vector * (most / vector.length().at_least(most))
}
