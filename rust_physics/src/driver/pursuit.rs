//! Chasing and fleeing, at close quarters or on open ground, where no road says which way to go.

use serde::{Deserialize, Serialize};

use super::road_map::RoadMap;
use super::view::{Senses, angle_rad};
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, Vec2};
use crate::vehicle::Intent;
use crate::world::Footprint;

/// A chaser leaves its lane for a quarry that is this near on its own road, or this near anywhere. It goes back a third further off.
const CLOSE_M: [f64; 2] = [28.0, 10.0];
/// It aims at where the quarry will be, up to this far ahead.
const LEAD_S: f64 = 1.5;
/// How much faster than its quarry it rams.
const RAMMING_MPS: f64 = 8.0;
/// The gaps that it keeps behind the quarry, beside it and ahead of it.
const GAPS_M: [f64; 3] = [4.0, 1.0, 1.0];
/// A gap that is wrong is closed at this rate for each metre, and with no more than this braking.
const CLOSING_PER_S: f64 = 1.2;
const CLOSING_MPS2: f64 = 3.0;
/// Ahead of its quarry, it goes this much more slowly.
const BLOCKING_MPS: f64 = 1.5;
/// It backs up to a quarry that has stopped short of it at this speed.
const CLOSING_UP_MPS: f64 = 2.0;
/// It steers for a point this far ahead, and for each m/s this much further.
const REACH_M: [f64; 2] = [4.0, 0.45];
/// The share of its tyres' grip that it corners with.
const CORNERING_SHARE: f32 = 0.75;
/// It steers round what it would meet within this time, with this much to spare.
const AVOIDING_S: f64 = 1.5;
const AVOIDING_M: f64 = 1.0;
/// Slower than this for this long, it backs away for this long. After this long overturned, it asks to be put back.
const STUCK_MPS: f32 = 0.5;
const STUCK_S: f32 = 1.5;
const BACKING_S: f32 = 1.8;
const FLIPPED_S: f32 = 4.0;

/// What a chaser does once it has caught up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tactic {
    #[default]
    Follow,
    Ram,
    BoxIn,
}

/// A bot has one only while it is off its road for a pursuit.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Pursuit {
    pub slow_s: f32,
    pub backing_s: f32,
    pub flipped_s: f32,
    /// These are kept only to be shown.
    pub aim: Vec2,
    pub target_mps: f32,
}

/// Whether a chaser on a road should go straight for its quarry. The way there must lie on that road, which may have walls.
pub(super) fn is_close(
    me: &Footprint,
    quarry: &Footprint,
    road: &RoadMap,
    here_m: f64,
    was_close: bool,
) -> bool {
    let apart = quarry.position - me.position;
    let apart_m = apart.length() * if was_close { 0.75 } else { 1.0 };
    let is_on_road = |share: f64| {
        let point = me.position + apart * share;
        let at_m = road
            .middle
            .follow(point, here_m + share * apart.dot(road.middle.direction(here_m)))
            .distance_m;
        (road.middle.point(at_m, 0.0) - point).length() < f64::from(road.station(at_m).limits_m[0])
    };
    me.can_meet(quarry)
        && (apart_m < CLOSE_M[1] || (apart_m < CLOSE_M[0] && is_on_road(0.5) && is_on_road(1.0)))
}

/// Whether a quarry that is `off_m` from any street has left them, and a chaser is about as near to it as they lead.
pub(super) fn is_nearest(me: &Footprint, quarry: &Footprint, off_m: f64, was_close: bool) -> bool {
    let apart_m = (quarry.position - me.position).length() * if was_close { 0.75 } else { 1.0 };
    me.can_meet(quarry) && off_m > 0.7 * CLOSE_M[1] && apart_m < off_m + CLOSE_M[1]
}

impl Pursuit {
    pub fn wants_rescue(&self) -> bool {
        self.flipped_s > FLIPPED_S
    }

    /// With no tactic it flees.
    pub(super) fn decide(
        &mut self,
        senses: Senses,
        quarry: &Footprint,
        tactic: Option<Tactic>,
        most_mps: f32,
        dt: f32,
    ) -> Intent {
        let (me, model, feel) = (senses.body, senses.model, senses.car.feel(senses.model));
        let (speed_mps, forward_mps) = (me.velocity.length(), me.velocity.dot(me.nose) as f32);
        let reach_m = REACH_M[0] + REACH_M[1] * speed_mps;
        let (aim, wanted_mps) = match tactic {
            None => (
                me.position
                    + ((me.position - quarry.position).normalised() + me.nose * 0.5).normalised()
                        * (2.0 * reach_m),
                f64::MAX,
            ),
            Some(tactic) => place_to_be(senses, quarry, tactic, reach_m),
        };
        self.aim = avoiding(
            senses,
            aim,
            (tactic == Some(Tactic::Ram) || tactic == Some(Tactic::BoxIn)).then_some(quarry.key),
        );

        let (to_aim, grip_mps2) = (
            self.aim - me.position,
            CORNERING_SHARE
                * (feel.friction * feel.ground).at_most(senses.car.tipping_g(model))
                * STANDARD_GRAVITY_MPS2,
        );
        let bearing_rad = angle_rad(me.nose, to_aim);
        let curvature = 2.0 * bearing_rad.within(-1.2, 1.2)
            / to_aim.length().within(REACH_M[0], 2.0 * reach_m) as f32;
        self.target_mps = (wanted_mps.at_least(0.0) as f32)
            .at_most(most_mps)
            .at_most(safe_mps(
                senses,
                (tactic == Some(Tactic::Ram)).then_some(quarry.key),
                grip_mps2,
            ))
            .at_most((grip_mps2 / curvature.abs().at_least(1e-4)).sqrt());

        self.flipped_s = if senses.is_flipped() { self.flipped_s + dt } else { 0.0 };
        self.slow_s =
            if forward_mps.abs() < STUCK_MPS && self.target_mps > 2.0 && self.backing_s == 0.0 {
                self.slow_s + dt
            } else {
                0.0
            };
        self.backing_s =
            if self.slow_s > STUCK_S { BACKING_S } else { (self.backing_s - dt).at_least(0.0) };
        if self.backing_s > 0.0 {
            return Intent {
                throttle: 0.6,
                backwards: true,
                steer_rad: -bearing_rad.signum() * model.spec.steering.lock_rad,
                ..Intent::default()
            };
        }
        if wanted_mps < -CLOSING_UP_MPS && forward_mps < STUCK_MPS {
            let throttle = (0.3 * (CLOSING_UP_MPS as f32 + forward_mps)).within(0.0, 0.4);
            return Intent { throttle, backwards: true, ..Intent::default() };
        }
        // The front wheels point where they would go in that turn, and against any yaw beyond it.
        let most = 1.2 * grip_mps2 / (forward_mps * forward_mps).at_least(1.0);
        let curvature = curvature.within(-most, most);
        let missing_mps = self.target_mps - forward_mps;
        Intent {
            throttle: (0.6 * missing_mps).within(0.0, 1.0)
                * (2.0 - feel.wheelspin).within(0.2, 1.0),
            brake: if self.target_mps < STUCK_MPS {
                0.6
            } else {
                (-0.4 * missing_mps).within(0.0, 1.0) * (2.0 - feel.locking).within(0.2, 1.0)
            },
            steer_rad: libm::atanf(model.wheelbase_m * curvature)
                + 0.15 * (curvature * forward_mps - me.spin_radps as f32),
            urgency: 1.0,
            ..Intent::default()
        }
    }
}

/// The point to steer for, and the speed to go at.
fn place_to_be(senses: Senses, quarry: &Footprint, tactic: Tactic, reach_m: f64) -> (Vec2, f64) {
    let (me, their_mps) = (senses.body, quarry.velocity.dot(quarry.nose));
    let apart = me.middle() - quarry.middle();
    let lead_s = (apart.length() / me.velocity.length().at_least(5.0)).at_most(LEAD_S);
    let [wide_m, long_m] = [0, 1].map(|axis| me.outline.half_m[axis] + quarry.outline.half_m[axis]);
    let closing_mps =
        |gap_m: f64| (CLOSING_PER_S * gap_m).at_most((2.0 * CLOSING_MPS2 * gap_m.abs()).sqrt());
    let (ahead_m, left_m) = (apart.dot(quarry.nose), quarry.nose.cross(apart));
    let ahead = quarry.middle() + quarry.velocity * lead_s;

    match tactic {
        Tactic::Ram => (
            ahead,
            quarry.velocity.dot(me.nose).at_least(0.0)
                + RAMMING_MPS
                + closing_mps(apart.length() - long_m).at_least(0.0),
        ),
        Tactic::BoxIn if me.nose.dot(quarry.nose) > 0.3 && apart.length() < CLOSE_M[0] => {
            // One chaser gets in front, and the rest close the sides.
            let front = quarry.middle() + quarry.nose * (long_m + GAPS_M[2]);
            let is_rival = |it: &&Footprint| {
                it.key != me.key && it.key != quarry.key && it.nose.dot(quarry.nose) > 0.3
            };
            let is_taken = senses.others.iter().filter(is_rival).any(|it| {
                let theirs_m = (it.middle() - front).length();
                theirs_m < 2.0 * long_m && theirs_m < (me.middle() - front).length()
            });
            let is_past = ahead_m > long_m * if left_m.abs() < 0.7 * wide_m { 0.5 } else { 1.1 };
            let (aside_m, speed_mps) = match (is_taken, is_past) {
                (false, true) => (
                    0.0,
                    their_mps - BLOCKING_MPS.at_most(their_mps)
                        + closing_mps(long_m + GAPS_M[2] - ahead_m).at_most(0.0)
                        + (0.8 * (left_m.abs() - 0.5 * wide_m)).within(0.0, 3.0),
                ),
                // It does not run into the quarry's tail before it has moved over.
                _ if left_m.abs() < wide_m && ahead_m < 0.0 => (
                    (wide_m + GAPS_M[1]).copysign(left_m),
                    their_mps
                        + closing_mps(-ahead_m - long_m - GAPS_M[0])
                            .at_least(f64::from(u8::from(!is_taken))),
                ),
                (true, _) => {
                    ((wide_m + GAPS_M[1]).copysign(left_m), their_mps + closing_mps(-ahead_m))
                }
                _ => (
                    (wide_m + GAPS_M[1]).copysign(left_m),
                    their_mps + closing_mps(long_m + 2.0 * GAPS_M[0] - ahead_m),
                ),
            };
            (
                quarry.middle() + quarry.nose * (ahead_m + reach_m) + quarry.nose.left() * aside_m,
                speed_mps,
            )
        }
        _ => (
            ahead,
            (quarry.velocity.dot(-apart.normalised())
                + closing_mps(apart.length() - long_m - GAPS_M[0]))
            .at_least(0.0),
        ),
    }
}

/// The speed from which it could stop behind whatever is dead ahead, unless that is to be `rammed`. It may always creep, to get round that.
fn safe_mps(senses: Senses, rammed: Option<usize>, braking_mps2: f32) -> f32 {
    let me = senses.body;
    let ahead = senses
        .others
        .iter()
        .filter(|it| it.key != me.key && Some(it.key) != rammed && me.can_meet(it))
        .filter_map(|other| {
            let apart = other.middle() - me.middle();
            let is_in_line = apart.dot(me.nose) > 0.0
                && me.nose.cross(apart).abs()
                    < me.outline.half_m[0] + other.half_along(me.nose.left()) + 0.5 * AVOIDING_M;
            let (gap_m, their_mps) = (
                (me.gap_m(other) - 2.0 * AVOIDING_M) as f32,
                other.velocity.dot(me.nose).at_least(0.0) as f32,
            );
            is_in_line
                .then(|| (their_mps * their_mps + 1.5 * braking_mps2 * gap_m).at_least(1.0).sqrt())
        });
    ahead.fold(f32::MAX, Bounded::at_most)
}

/// Moves an aim to the side of the nearest thing that is in the way, unless that is `passed_over`.
fn avoiding(senses: Senses, aim: Vec2, passed_over: Option<usize>) -> Vec2 {
    let me = senses.body;
    let way = (aim - me.position).normalised();
    let in_way = senses
        .others
        .iter()
        .filter(|it| it.key != me.key && Some(it.key) != passed_over && me.can_meet(it))
        .filter_map(|other| {
            let (apart, closing_mps) =
                (other.middle() - me.position, (me.velocity - other.velocity).dot(way));
            let (ahead_m, left_m, wide_m) = (
                apart.dot(way),
                way.cross(apart),
                me.outline.half_m[0] + other.half_along(way.left()) + AVOIDING_M,
            );
            let is_short_of_aim = ahead_m + other.half_along(way) + 1.0
                < (aim - me.position).length()
                || passed_over.is_some();
            let is_soon = ahead_m > 0.0
                && ahead_m - other.half_along(way) - me.outline.half_m[1]
                    < AVOIDING_S * closing_mps + AVOIDING_M;
            (is_soon && is_short_of_aim && left_m.abs() < wide_m)
                .then(|| (ahead_m, other.middle() - way.left() * wide_m.copysign(left_m)))
        });
    in_way.min_by(|a, b| a.0.total_cmp(&b.0)).map_or(aim, |it| it.1)
}
