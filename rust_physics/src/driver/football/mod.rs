//! A bot on a pitch. It looks up now and then to make a plan, and in between drives to it.

pub(crate) mod plan;
pub(crate) mod reading;

use plan::{Intention, turned};
pub(crate) use reading::{Footballer, MAX_PLAYERS, Play, TeamSheet};
use reading::{REACH_M, Role};
use serde::Serialize;

use super::settings::Settings;
use super::view::{Senses, angle_rad};
use crate::contract::driver_mode;
use crate::math::{Bounded, Random, STANDARD_GRAVITY_MPS2, Vec2, lerp};
use crate::vehicle::{Controls, Intent};

// Each pair is for no skill and for full skill.
const LOOKS_HZ: [f32; 2] = [2.0, 20.0];
/// The share of the ball's travel that it allows for, and how far its aim strays.
const LEAD: [f32; 2] = [0.2, 1.0];
const STRAY_RAD: [f32; 2] = [0.6, 0.04];
const TOP_MPS: [f32; 2] = [16.0, 36.0];
/// It rotates, and dodges, from these skills.
const ROTATES: f32 = 0.35;
const DODGES: f32 = 0.5;

/// With the ball further round than this from the way that it is to go, the car first gets behind it.
const BEHIND_RAD: f32 = 1.5;
const RUN_UP_M: f64 = 7.0;
const PASSING_M: f64 = 4.0;
const MOST_SWING_RAD: f32 = 1.0;
const TURN_PER_S: f32 = 6.0;
const YAW_GAIN_S: f32 = 0.08;
const GRIP_SHARE: f32 = 0.85;
const TURNING_MPS: f32 = 8.0;
/// It is at its post within this.
const POSTED_M: f32 = 4.0;
const MATE_M: f64 = 7.0;
const SLOW_MPS: f64 = 1.2;
const STUCK_S: f32 = 0.7;
const BACKING_S: [f32; 2] = [0.7, 1.1];
/// Having turned this far one way without a straight run, it is going round its target.
const ORBIT_RAD: f32 = 5.5;
const DODGE_S: f64 = 0.16;
const FLIPPED_S: f32 = 1.5;

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Striker {
    pub plan: Intention,
    pub look_s: f32,
    pub stray: f32,
    pub stray_s: f32,
    pub slow_s: f32,
    pub backing_s: f32,
    pub turned_rad: f32,
    pub flipped_s: f32,
    pub target_mps: f32,
}

impl Striker {
    pub fn wants_rescue(&self) -> bool {
        self.flipped_s >= FLIPPED_S
    }

    /// Its [`driver_mode`], its aim and the speed that it wants.
    pub fn shown(&self) -> (usize, Vec2, f32) {
        (driver_mode::CHALLENGING + self.plan.role as usize, self.plan.point, self.target_mps)
    }

    pub fn decide(
        &mut self,
        senses: Senses,
        play: &Play,
        settings: &Settings,
        dt: f32,
        before: &Controls,
        random: &mut Random,
    ) -> Controls {
        let Some(me) = &play.sheet.players[play.own] else { return Controls::default() };
        let by_skill = |[least, most]: [f32; 2]| lerp(least, most, settings.skill);
        (self.look_s, self.stray_s) = (self.look_s - dt, self.stray_s - dt);
        if self.stray_s <= 0.0 {
            (self.stray, self.stray_s) = (random.between(-1.0, 1.0), random.between(1.0, 3.0));
        }
        if self.look_s <= 1e-4 {
            let role = play.role(me, settings.skill >= ROTATES);
            let stray_rad = self.stray * by_skill(STRAY_RAD);
            self.plan = Intention::new(play, me, role, by_skill(LEAD).into(), stray_rad);
            self.look_s = self.look_s.at_least(-dt) + 1.0 / by_skill(LOOKS_HZ);
        }

        let (way, distance_m) = self.way(play, me);
        let top_mps = (by_skill(TOP_MPS) * settings.pace)
            .at_most(settings.speed_limit_mps.unwrap_or(f32::MAX));
        let turn_rad = angle_rad(me.nose, way);
        let intent = self.drive(senses, turn_rad, distance_m, top_mps, play);
        self.watch(senses, &intent, turn_rad, dt, random);
        let mut controls = senses.car.operate(senses.model, &intent, before);
        let speed_mps = me.nose.dot(me.velocity) as f32;
        let is_urgent = self.plan.shot.is_some() || distance_m > 30.0;
        // The less its skill, the fuller the tank must be before it thinks of boost.
        let has_boost = me.boost > 0.9 * (1.0 - settings.skill);
        controls.boost = f32::from(
            is_urgent
                && has_boost
                && intent.throttle > 0.9
                && !intent.backwards
                && turn_rad.abs() < 0.3
                && speed_mps < self.target_mps - 2.0,
        );
        if let Some(off_rad) =
            self.strike(play, me).filter(|_| settings.skill >= DODGES && before.buttons == 0)
        {
            controls = Controls {
                throttle: 1.0,
                brake: 0.0,
                steer: -off_rad,
                buttons: Controls::DODGE,
                ..controls
            };
        }
        controls.quantised()
    }

    /// The way to go now, and how far it is to where that leads.
    fn way(&self, play: &Play, me: &Footballer) -> (Vec2, f32) {
        let (Intention { point, shot, .. }, ball) = (self.plan, play.sheet.ball.position);
        let inside = |point: Vec2| {
            let (clear_m, away) = play.pitch.nearest_wall(point);
            point + away * (1.2 - clear_m).at_least(0.0)
        };
        let mut apart = point - me.position;
        match shot {
            // The arc that meets the ball going the right way starts as far to the other side of the chord.
            Some(shot) if angle_rad(shot, apart).abs() < BEHIND_RAD => {
                apart = inside(point - shot * (0.75 * REACH_M).at_most(0.5 * apart.length()))
                    - me.position;
                let swung = turned(
                    apart,
                    (0.8 * angle_rad(shot, apart)).within(-MOST_SWING_RAD, MOST_SWING_RAD),
                );
                let ahead = swung.normalised() * apart.length().at_most(8.0);
                return (inside(me.position + ahead) - me.position, apart.length() as f32);
            }
            Some(shot) => {
                let side = shot.left() * shot.cross(-apart).signum();
                apart = inside(point - shot * RUN_UP_M + side * PASSING_M) - me.position;
            }
            None if self.plan.waits && apart.length() < POSTED_M.into() => {
                return (ball - me.position, 0.0);
            }
            None => {}
        }
        // Round the ball, unless it would go upfield, and round teammates.
        let mates = play
            .team(me.team)
            .filter(|it| it.0 != play.own)
            .map(|it| it.1.position + it.1.velocity * 0.3);
        let mut way = apart.normalised();
        for other in mates.chain(((ball - me.position).dot(me.upfield()) < 0.0).then_some(ball)) {
            let (ahead_m, aside_m) = (way.dot(other - me.position), way.cross(other - me.position));
            if (0.0..(MATE_M + 0.5 * me.velocity.length()).at_most(apart.length()))
                .contains(&ahead_m)
                && aside_m.abs() < PASSING_M
            {
                way = (way * ahead_m + way.left() * (aside_m - PASSING_M.copysign(aside_m)))
                    .normalised();
            }
        }
        (way, apart.length() as f32)
    }

    fn drive(
        &mut self,
        senses: Senses,
        turn_rad: f32,
        distance_m: f32,
        top_mps: f32,
        play: &Play,
    ) -> Intent {
        let Senses { body, model, car, .. } = senses;
        let (feel, speed_mps) = (car.feel(model), body.nose.dot(body.velocity) as f32);
        let grip_mps2 = GRIP_SHARE
            * STANDARD_GRAVITY_MPS2
            * (feel.friction * feel.ground).at_most(model.tipping_g);
        let lock_rad = model.spec.steering.lock_rad;
        if self.backing_s > 0.0 {
            return Intent {
                throttle: 1.0,
                steer_rad: -(2.0 * turn_rad).within(-lock_rad, lock_rad),
                backwards: true,
                ..Intent::default()
            };
        }
        let radius_m =
            0.5 * distance_m.at_most(24.0) / libm::sinf(turn_rad.abs().at_most(1.5)).at_least(0.01);
        let is_facing = turn_rad.abs() < 0.5;
        let stopping_mps = match self.plan.waits {
            true if distance_m == 0.0 => 4.0 * f32::from(!is_facing),
            true => (grip_mps2 * distance_m).sqrt(),
            false => f32::MAX,
        };
        // Towards a wall, no faster than it can turn away.
        let (clear_m, away) = play.pitch.nearest_wall(body.position + body.velocity * 0.2);
        let head_on = -away.dot(body.nose) as f32;
        let wall_mps =
            (2.0 * grip_mps2 * (clear_m as f32).at_least(0.0)).sqrt() / head_on.at_least(0.01);
        let is_striking =
            self.plan.shot.is_some() && is_facing && distance_m < clear_m as f32 + 3.0;
        let turnable_mps =
            (grip_mps2 * radius_m).sqrt().at_most(if is_striking { f32::MAX } else { wall_mps });
        self.target_mps = turnable_mps.at_least(TURNING_MPS).at_most(top_mps).at_most(stopping_mps);

        let rolling_mps = speed_mps.abs().at_least(2.0);
        let yaw_radps =
            (TURN_PER_S * turn_rad).within(-grip_mps2 / rolling_mps, grip_mps2 / rolling_mps);
        let steer_rad = model.wheelbase_m * yaw_radps / rolling_mps
            + YAW_GAIN_S * (yaw_radps - body.spin_radps as f32);
        Intent {
            throttle: (0.7 * (self.target_mps - speed_mps)).within(0.0, 1.0),
            brake: (0.4 * (speed_mps - self.target_mps - 0.5)).within(0.0, 1.0),
            steer_rad: if speed_mps < -1.0 { -steer_rad } else { steer_rad },
            ..Intent::default()
        }
    }

    /// It backs off when it is stuck, or is going round and round.
    fn watch(
        &mut self,
        senses: Senses,
        intent: &Intent,
        turn_rad: f32,
        dt: f32,
        random: &mut Random,
    ) {
        let body = senses.body;
        self.flipped_s = if senses.is_flipped() { self.flipped_s + dt } else { 0.0 };
        self.slow_s =
            if body.velocity.length() < SLOW_MPS && intent.throttle > 0.5 && !intent.backwards {
                self.slow_s + dt
            } else {
                0.0
            };
        self.turned_rad =
            if turn_rad.abs() > 0.3 { self.turned_rad + body.spin_radps as f32 * dt } else { 0.0 };
        self.backing_s = (self.backing_s - dt).at_least(0.0);
        if self.slow_s > STUCK_S || self.turned_rad.abs() > ORBIT_RAD {
            (self.backing_s, self.slow_s, self.turned_rad) =
                (random.between(BACKING_S[0], BACKING_S[1]), 0.0, 0.0);
        }
    }

    /// If a dodge would now send the ball well, the angle from its nose to the ball.
    fn strike(&self, play: &Play, me: &Footballer) -> Option<f32> {
        let ball = &play.sheet.ball;
        let apart = ball.position - me.position + (ball.velocity - me.velocity) * DODGE_S;
        let off_rad = angle_rad(me.nose, ball.position + ball.velocity * DODGE_S - me.position);
        let is_lined_up = off_rad.abs() < 0.3 && angle_rad(self.plan.shot?, me.nose).abs() < 0.25;
        (self.plan.role == Role::Challenge
            && me.can_dodge
            && is_lined_up
            && apart.length() < REACH_M + 1.2)
            .then_some(off_rad)
    }
}
