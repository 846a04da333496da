//! A bot in a derby: it picks a car, gets room, and hits it where it hurts.

mod rival;
mod room;

pub(crate) use rival::Rival;
pub(crate) use room::Battlefield;
use room::Room;
use serde::Serialize;

use super::personality::PersonalitySpec;
use super::settings::Settings;
use super::view::{Senses, angle_rad};
use crate::contract::driver_mode;
use crate::math::{Bounded, Random, STANDARD_GRAVITY_MPS2, Vec2, lerp};
use crate::vehicle::Intent;

// Each pair is for no skill and for full skill.
/// Once its engine is less healthy than this, it hits with its tail if that keeps the engine safer.
const GUARD_BELOW: [f32; 2] = [0.0, 0.65];
/// How far its aim strays, and how often it thinks again about whom to hit.
const STRAY_M: [f32; 2] = [3.0, 0.0];
const RETHINK_S: [f32; 2] = [4.0, 1.0];
/// The share of its brakes that it counts on to stop short of a wall. Over 1 is too late.
const OPTIMISM: [f32; 2] = [2.5, 0.6];
/// It is stuck after being slow for this long.
const STUCK_S: [f32; 2] = [2.0, 1.0];
const CHARGE_MPS: [f32; 2] = [14.0, 24.0];
/// It ends a run-up this long before it would meet a wall.
const WARY_S: [f32; 2] = [0.0, 1.0];
/// It steers this far wide of a car that comes at its engine head on, to take it in the flank.
const SIDESTEP_M: [f32; 2] = [0.0, 4.5];
const HEAD_ON_COSINE: f64 = 0.8;
/// The room that it wants for a charge.
const RUN_UP_M: [f32; 2] = [9.0, 15.0];

/// With less friction than this, as on ice, it gives everything longer.
const BRISK_GRIP: f32 = 0.5;
const SLOW_MPS: f32 = 1.0;
/// Within this gap and closing more slowly than this, a hit would be only a shove.
const SHOVE_M: f32 = 2.0;
const SHOVE_MPS: f32 = 3.5;
const RUN_UP_S: f32 = 3.0;
/// After this long without coming near its target, it is going round in circles.
const CIRCLING_S: f32 = 7.0;
const FREEING_S: [f32; 2] = [0.9, 1.8];
const TURNING_MPS: f32 = 7.0;
const BACKWARDS_MPS: f32 = 15.0;
/// It looks this far ahead for a way round things, at a standstill and for each m/s.
const LOOK_M: f32 = 6.0;
const LOOK_S: f32 = 0.8;
/// Outside an arena, it feels for walls and drops this far ahead.
const SIGHT_M: f64 = 45.0;
/// It asks for this yaw rate for each radian that it must turn, and steers this much for each rad/s it lacks.
const TURN_PER_S: f32 = 3.0;
const YAW_GAIN_S: f32 = 0.25;
const FLIPPED_S: f32 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) enum Tactic {
    #[default]
    Charge,
    /// Away from its target, with the end that it hits with still towards it.
    RunUp { left_s: f32 },
    /// Out of a jam, with this share of lock.
    Free { left_s: f32, sign: f32, lock: f32 },
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Rammer {
    pub plan: Tactic,
    /// Its key, and the gap to it.
    pub target: Option<(usize, f32)>,
    pub aim: Vec2,
    pub target_mps: f32,
    pub tries: u8,
    pub rethink_s: f32,
    pub stray_m: f32,
    pub slow_s: f32,
    pub charging_s: f32,
    pub flipped_s: f32,
    pub is_guarding: bool,
}

/// What it knows as it thinks.
pub(super) struct Bout<'a> {
    pub senses: Senses<'a>,
    pub field: Battlefield<'a>,
    pub rivals: &'a [Rival],
    /// Its own index among them.
    pub own: usize,
    pub personality: &'a PersonalitySpec,
    pub settings: &'a Settings,
    pub dt: f32,
}

impl Bout<'_> {
    fn by_skill(&self, [least, most]: [f32; 2]) -> f32 {
        lerp(least, most, self.settings.skill)
    }

    fn room(&self) -> Room<'_> {
        Room {
            field: self.field,
            me: self.senses.body,
            rivals: self.rivals,
            props: &self.senses.others[self.rivals.len()..],
        }
    }
}

impl Rammer {
    pub(super) fn wants_rescue(&self) -> bool {
        self.flipped_s >= FLIPPED_S
    }

    pub(super) fn mode(&self) -> usize {
        match self.plan {
            _ if self.target.is_none() => driver_mode::WAITING,
            Tactic::Charge if self.is_guarding => driver_mode::CHARGING_IN_REVERSE,
            Tactic::Charge => driver_mode::CHARGING,
            Tactic::RunUp { .. } => driver_mode::RUNNING_UP,
            Tactic::Free { .. } => driver_mode::REVERSING,
        }
    }

    pub(super) fn decide(&mut self, bout: &Bout, random: &mut Random) -> Intent {
        let (me, own) = (bout.senses.body, &bout.rivals[bout.own]);
        self.flipped_s = if bout.senses.is_flipped() { self.flipped_s + bout.dt } else { 0.0 };
        // A beginner takes the end without the engine to be safe, whatever has fallen off it.
        let [nose, tail] = [1.0, -1.0].map(|end| {
            own.exposure_of_end(end)
                * if end == own.engine_ahead { 1.0 } else { bout.settings.skill }
        });
        self.is_guarding = own.engine < bout.by_skill(GUARD_BELOW) && tail < nose;
        let sign = if self.is_guarding { -1.0 } else { 1.0 };
        let Some(target) = self.pick(bout, me.nose * f64::from(sign), random) else {
            return Intent { brake: 1.0, ..Intent::default() };
        };
        let towards = (target.body.position - me.position).normalised();
        self.aim = target.aim(me, bout.settings.skill) + towards.left() * f64::from(self.stray_m);
        let oncoming_mps = -target.body.velocity.dot(towards);
        if own.exposure_of_end(sign) > 0.0
            && oncoming_mps
                > f64::from(TURNING_MPS).at_least(HEAD_ON_COSINE * target.body.velocity.length())
        {
            let side = towards.cross(me.nose * f64::from(sign)).signum();
            self.aim = target.body.position
                + towards.left() * (side * f64::from(bout.by_skill(SIDESTEP_M)));
        }
        self.revise(bout, target, sign, random);

        let apart = self.aim - me.position;
        match self.plan {
            Tactic::Charge => {
                self.drive(bout, sign, apart.normalised(), apart.length() as f32, true)
            }
            Tactic::RunUp { .. } => {
                // Towards the middle too, so as not to be caught against the wall.
                let inwards = bout.field.arena.map_or(Vec2::ZERO, |it| {
                    me.position * (f64::from(-bout.settings.skill) / it.radius_m)
                });
                self.drive(bout, -sign, (inwards - towards).normalised(), f32::MAX, false)
            }
            Tactic::Free { sign, lock, .. } => Intent {
                throttle: 1.0,
                steer_rad: lock * bout.senses.model.spec.steering.lock_rad,
                backwards: sign < 0.0,
                ..Intent::default()
            },
        }
    }

    fn pick<'a>(
        &mut self,
        bout: &Bout<'a>,
        leading: Vec2,
        random: &mut Random,
    ) -> Option<&'a Rival> {
        let key = self.target.map(|it| it.0);
        let mut index =
            bout.rivals.iter().position(|it| Some(it.body.key) == key && it.engine > 0.0);
        self.rethink_s -= bout.dt;
        if index.is_none() || self.rethink_s <= 0.0 {
            index = Rival::choose(bout.rivals, bout.own, leading, key, bout.settings.skill);
            self.rethink_s = bout.by_skill(RETHINK_S) * random.between(0.5, 1.5);
            self.stray_m = bout.by_skill(STRAY_M) * random.between(-1.0, 1.0);
        }
        let target = index.map(|index| &bout.rivals[index]);
        self.target =
            target.map(|it| (it.body.key, bout.senses.body.gap_m(&it.body).at_least(0.0) as f32));
        target
    }

    /// Goes from one plan to the next. `sign` is 1 if it hits with its nose, and -1 with its tail.
    fn revise(&mut self, bout: &Bout, target: &Rival, sign: f32, random: &mut Random) {
        let (me, dt, gap_m) = (bout.senses.body, bout.dt, self.target.map_or(0.0, |it| it.1));
        let towards = (target.body.position - me.position).normalised();
        // Stopping to go the other way is not being stuck.
        let is_slow =
            me.velocity.length() < SLOW_MPS.into() && bout.senses.car.pedals.throttle > 0.0;
        self.slow_s = if is_slow { self.slow_s + dt } else { 0.0 };
        self.charging_s = if self.plan == Tactic::Charge { self.charging_s + dt } else { 0.0 };
        if me.velocity.length() > TURNING_MPS.into() {
            self.tries = 0;
        }
        // Each try that fails is given longer, since a car that has lost its wheels is slow to move off.
        let feel = bout.senses.car.feel(bout.senses.model);
        let sloth = (BRISK_GRIP / (feel.friction * feel.ground)).at_least(1.0);
        let patience = sloth * (1.0 + 0.25 * f32::from(self.tries.min(8)));
        let is_stuck = self.slow_s > bout.by_skill(STUCK_S) * patience;
        let mut free = |sign: f32| {
            (self.tries, self.slow_s) = (self.tries.saturating_add(1), 0.0);
            Tactic::Free {
                left_s: random.between(FREEING_S[0], FREEING_S[1]) * patience,
                sign,
                lock: random.between(-1.0, 1.0),
            }
        };
        let is_shoving = gap_m < SHOVE_M
            && (me.velocity - target.body.velocity).dot(towards) < SHOVE_MPS.into()
            && self.charging_s > sloth;
        let away = me.nose * f64::from(-sign);
        let has_room = bout.room().is_clear(
            away,
            me.outline.half_m[1] + 1.0 + f64::from(bout.by_skill(WARY_S)) * me.velocity.dot(away),
        );
        self.plan = match self.plan {
            Tactic::Charge if has_room && (is_shoving || self.charging_s > CIRCLING_S * sloth) => {
                Tactic::RunUp { left_s: RUN_UP_S * patience }
            }
            Tactic::Charge if is_stuck => free(-sign),
            Tactic::RunUp { .. } if is_stuck => free(sign),
            Tactic::RunUp { left_s }
                if left_s > 0.0
                    && has_room
                    && (gap_m < bout.by_skill(RUN_UP_M) || left_s > RUN_UP_S - 1.0) =>
            {
                Tactic::RunUp { left_s: left_s - dt }
            }
            Tactic::Free { left_s, sign, lock } if left_s > 0.0 => {
                Tactic::Free { left_s: left_s - dt, sign, lock }
            }
            Tactic::Free { sign, .. } if is_stuck => free(-sign),
            Tactic::Charge => Tactic::Charge,
            _ => {
                self.slow_s = 0.0;
                Tactic::Charge
            }
        };
    }

    /// Goes in a direction, nose first if `sign` is 1, round whatever lies within `distance_m`.
    fn drive(
        &mut self,
        bout: &Bout,
        sign: f32,
        wanted: Vec2,
        distance_m: f32,
        means_to_hit: bool,
    ) -> Intent {
        let (Senses { body: me, model, car, .. }, room) = (bout.senses, bout.room());
        let (feel, leading, half_m) =
            (car.feel(model), me.nose * f64::from(sign), me.outline.half_m[1] as f32);
        let speed_mps = leading.dot(me.velocity) as f32;
        let look_m = (LOOK_M + LOOK_S * speed_mps.at_least(0.0)).at_most(distance_m - half_m);
        let turn_rad = angle_rad(leading, room.way_round(wanted, leading, look_m.into()));

        let grip_mps2 =
            STANDARD_GRAVITY_MPS2 * (feel.friction * feel.ground).at_most(model.tipping_g);
        let clear_m = room.clear_m(
            if speed_mps > TURNING_MPS { me.velocity.normalised() } else { leading },
            SIGHT_M,
        ) as f32;
        let will_hit = means_to_hit && distance_m < clear_m + half_m && turn_rad.abs() < 0.5;
        let braking_mps2 = grip_mps2.at_most(feel.brakes_mps2) * bout.by_skill(OPTIMISM);
        let stopping_mps = (2.0 * braking_mps2 * (clear_m - half_m).at_least(0.0)).sqrt();
        // The arc that ends at the target, or at the point that it looks to.
        let radius_m = 0.5 * distance_m.at_most(4.0 * LOOK_M)
            / libm::sinf(turn_rad.abs().at_most(1.5)).at_least(0.01);
        let limit_mps =
            bout.settings.speed_limit_mps.unwrap_or(f32::MAX).at_most(bout.personality.cruise_mps);
        self.target_mps = (bout.by_skill(CHARGE_MPS) * bout.settings.pace)
            .at_most((grip_mps2 * radius_m).sqrt().at_least(TURNING_MPS))
            .at_most(if will_hit { f32::MAX } else { stopping_mps.at_least(2.0 * SLOW_MPS) })
            .at_most(if sign < 0.0 { BACKWARDS_MPS } else { f32::MAX })
            .at_most(limit_mps);

        let rolling_mps = speed_mps.abs().at_least(2.0);
        let yaw_radps =
            (TURN_PER_S * turn_rad).within(-grip_mps2 / rolling_mps, grip_mps2 / rolling_mps);
        let steer_rad = model.wheelbase_m * yaw_radps / rolling_mps
            + YAW_GAIN_S * (yaw_radps - me.spin_radps as f32);
        let traction = (2.5 - feel.wheelspin.abs()).within(0.3, 1.0);
        Intent {
            throttle: (0.7 * (self.target_mps - speed_mps)).within(0.0, bout.personality.throttle)
                * traction,
            brake: (0.5 * (speed_mps - self.target_mps - 0.5)).within(0.0, 1.0),
            // While it still rolls the other way, the other lock turns it as it wants.
            steer_rad: steer_rad * if speed_mps < -SLOW_MPS { -sign } else { sign },
            backwards: sign < 0.0,
            ..Intent::default()
        }
    }
}
