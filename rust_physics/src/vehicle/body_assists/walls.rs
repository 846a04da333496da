//! Forgiving walls: after a glancing hit the car is turned along the wall, and given back the speed that it lost.

use serde::Serialize;

use super::situation::Situation;
use super::steer_yaw;
use crate::math::{Bounded, Vec3, lerp, snap};
use crate::vehicle::{CarModel, Wrench};

/// A hit glances fully below the first sine of its angle, and not at all above the second: 40 and 60 degrees.
const GLANCING: [f32; 2] = [0.64, 0.87];
/// A push that is this far out of the car's own plane is from the ground or a roof.
const MOST_SLOPE: f32 = 0.5;
const SLOWEST_MPS: f32 = 3.0;
/// The share of its speed that a hit costs, over the square of the sine of its angle. Scraping along then costs this.
const COST: f32 = 0.35;
const SCRAPING_MPS2: f32 = 2.0;
/// The help lasts this long after the last touch.
const LASTING_S: f32 = 0.4;
/// Speed that is missing is made up at this rate, and at no more than this.
const SPEED_GAIN_PER_S: f32 = 15.0;
const MOST_MPS2: f32 = 60.0;
/// The car leaves the wall at this angle. It is turned to that at this rate for each radian, and at no more than this.
const LEAVING_RAD: f32 = 0.04;
const TURNING_PER_S: f32 = 12.0;
const TURNING_RADPS: f32 = 4.0;

/// A car's hit on something that cannot move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WallHit {
    /// Out of the wall, in the world, and its part along the car's own up.
    pub normal: Vec3,
    pub slope: f32,
    pub closing_mps: f32,
    pub sliding_mps: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Glance {
    /// Out of the wall, in the world.
    pub normal: Vec3,
    pub share: f32,
    /// The speed that the car is to keep.
    pub keep_mps: f32,
    pub left_s: f32,
}

impl Glance {
    /// Takes in a hit, and gives the share of it that is forgiven.
    pub(super) fn begin(&mut self, strength: f32, hit: &WallHit) -> f32 {
        let speed_mps =
            (hit.closing_mps * hit.closing_mps + hit.sliding_mps * hit.sliding_mps).sqrt();
        if hit.slope.abs() > MOST_SLOPE || speed_mps < SLOWEST_MPS {
            return 0.0;
        }
        let sine = hit.closing_mps / speed_mps;
        let share =
            strength * ((GLANCING[1] - sine) / (GLANCING[1] - GLANCING[0])).within(0.0, 1.0);
        let is_same_wall = self.left_s > 0.0 && self.normal.dot(hit.normal) > 0.9;
        *self = match is_same_wall {
            _ if share == 0.0 => Self::default(),
            true => Self { normal: hit.normal, left_s: LASTING_S, ..*self },
            false => Self {
                normal: hit.normal,
                share,
                keep_mps: lerp(
                    0.5 * hit.sliding_mps,
                    speed_mps * (1.0 - COST * sine * sine),
                    share,
                ),
                left_s: LASTING_S,
            },
        };
        share
    }

    /// `may_turn` is false while a drift has the car's yaw.
    pub(super) fn push(
        &mut self,
        model: &CarModel,
        now: &Situation,
        brake: f32,
        may_turn: bool,
        wrench: &mut Wrench,
        dt: f32,
    ) {
        self.left_s -= dt;
        let out = now.along_ground(now.basis.to_local(self.normal));
        let along = now.travel - out * now.travel.dot(out);
        let speed_mps = along.length();
        if self.left_s <= 0.0 || speed_mps < 0.5 {
            *self = Self::default();
            return;
        }
        self.keep_mps = snap((self.keep_mps - SCRAPING_MPS2 * dt).at_least(0.0));
        if brake > 0.0 {
            self.keep_mps = self.keep_mps.at_most(speed_mps);
        }

        let along = along * (1.0 / speed_mps);
        let gaining_mps2 = (SPEED_GAIN_PER_S * (self.keep_mps - speed_mps)).within(0.0, MOST_MPS2);
        let rebound_mps = (now.travel.dot(out) - LEAVING_RAD * speed_mps).at_least(0.0);
        let calming_mps2 = (SPEED_GAIN_PER_S * rebound_mps).at_most(MOST_MPS2) * self.share;
        wrench.force += (along * gaining_mps2 - out * calming_mps2) * model.spec.body.mass_kg;
        if may_turn {
            let way = (along + out * LEAVING_RAD) * if along.z > 0.0 { -1.0 } else { 1.0 };
            let wanted_radps =
                (-TURNING_PER_S * now.nose_left_of_rad(way)).within(-TURNING_RADPS, TURNING_RADPS);
            steer_yaw(model, now, wanted_radps, self.share, wrench);
        }
    }
}
