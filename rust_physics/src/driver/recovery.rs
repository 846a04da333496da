//! Getting going again: backing out, turning round, and at last asking to be put back.

use serde::Serialize;

use super::pilot::{Aim, Target, sloth};
use super::view::View;
use crate::math::Bounded;
use crate::road::GripLimits;
use crate::vehicle::Intent;

/// A bot is stuck once it has been slow or flipped for this long, or has gained too little.
const STUCK_S: f32 = 2.0;
const SLOW_MPS: f32 = 0.4;
const GAIN_M: f64 = 6.0;
const GAIN_S: f32 = 8.0;
/// It asks for a rescue at this many tries. Getting this far forgets them.
const MAX_TRIES: u8 = 5;
const FREE_M: f64 = 30.0;
/// A try counts twice if it is blocked before it has backed this far.
const WEDGED_M: f32 = 1.0;
const SHUNTING_MPS: f32 = 3.0;
/// It turns round when its lane lies further behind than the first angle, until it is within the second.
const BACKWARDS_RAD: [f32; 2] = [1.75, 0.7];
/// One leg of a manoeuvre ends after this long, or once it has been blocked for the second time.
const LEG_S: [f32; 2] = [5.0, 1.2];

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Leg {
    pub backwards: bool,
    /// Whether it goes to and fro until it faces the right way.
    pub turning_round: bool,
    /// The way that the car turns, 1 being to the left.
    pub turn: f32,
    pub left_m: f32,
    pub time_s: f32,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Recovery {
    pub leg: Option<Leg>,
    pub tries: u8,
    pub wants_rescue: bool,
    pub slow_s: f32,
    pub flipped_s: f32,
    /// Since it last gained ground: the time, and the distance along the course.
    pub idle_s: f32,
    pub gained_m: f64,
    pub since_try_m: f64,
}

impl Recovery {
    /// `moved_m` is along the course since its last thought. A bot that `means_to_stand` is not stuck.
    pub(super) fn watch(
        &mut self,
        view: &View,
        target: &Target,
        moved_m: f64,
        means_to_stand: bool,
    ) {
        let Target { aim, grip, .. } = *target;
        let timed = |time_s: f32, is_so: bool| if is_so { time_s + view.dt } else { 0.0 };
        self.flipped_s = timed(self.flipped_s, view.is_helpless && !view.senses.will_be_righted());
        self.slow_s = timed(self.slow_s, view.speed_mps < SLOW_MPS && !means_to_stand);
        let is_backing_out = self.leg.is_some_and(|leg| !leg.turning_round);
        self.gained_m = (self.gained_m + moved_m).at_least(-GAIN_M);
        self.idle_s =
            timed(self.idle_s, self.gained_m < GAIN_M && !means_to_stand && !is_backing_out);
        if self.idle_s == 0.0 {
            self.gained_m = 0.0;
        }
        self.since_try_m += moved_m;
        if self.since_try_m > FREE_M {
            self.tries = 0;
        }

        // On ice, a car that is doing all it can would otherwise seem stuck.
        let patience = (0.5 * sloth(grip)).at_least(1.0);
        let is_idle = self.idle_s >= GAIN_S * patience;
        if is_idle || (self.slow_s >= STUCK_S * patience * patience && self.leg.is_none()) {
            (self.tries, self.since_try_m) = (self.tries.saturating_add(1), 0.0);
            (self.slow_s, self.idle_s, self.gained_m) = (0.0, 0.0, 0.0);
            // First the lock that points it at its lane, then the other, then none.
            let turn = aim.bearing_rad.signum() * [0.0, 1.0, -1.0][usize::from(self.tries % 3)];
            let left_m = backing_m(view, self.tries);
            self.leg.get_or_insert(Leg {
                backwards: true,
                turning_round: false,
                turn,
                left_m,
                time_s: 0.0,
            });
        } else if self.leg.is_none()
            && aim.bearing_rad.abs() > BACKWARDS_RAD[0]
            && view.speed_mps < SHUNTING_MPS
            && !means_to_stand
        {
            // Nearly backwards, either way round will do, so it turns towards the middle of the road.
            let turn =
                if aim.bearing_rad.abs() > 2.6 { view.offset_m } else { aim.bearing_rad }.signum();
            self.leg = Some(Leg {
                backwards: false,
                turning_round: true,
                turn,
                left_m: f32::MAX,
                time_s: 0.0,
            });
        }
        self.wants_rescue = self.flipped_s >= STUCK_S || self.tries >= MAX_TRIES;
    }

    /// Backs straight up, as after a missed turn.
    pub(super) fn back_up(&mut self, left_m: f32) {
        self.leg =
            Some(Leg { backwards: true, turning_round: false, turn: 0.0, left_m, time_s: 0.0 });
    }

    /// What to do, if a manoeuvre is under way.
    pub(super) fn manoeuvre(
        &mut self,
        view: &View,
        aim: &Aim,
        grip: &GripLimits,
    ) -> Option<Intent> {
        let leg = self.leg.as_mut()?;
        let sign = if leg.backwards { -1.0 } else { 1.0 };
        let speed_mps = sign * view.forward_mps;
        (leg.time_s, leg.left_m) = (leg.time_s + view.dt, leg.left_m - speed_mps * view.dt);
        let is_blocked = self.slow_s > LEG_S[1] || (leg.time_s > 0.3 && is_obstructed(view, sign));
        let is_aligned = aim.bearing_rad.abs() < BACKWARDS_RAD[1];
        if leg.turning_round && !is_aligned && (is_blocked || leg.time_s > LEG_S[0] * sloth(grip)) {
            (leg.backwards, leg.time_s, self.slow_s) = (!leg.backwards, 0.0, 0.0);
        } else if (leg.turning_round && is_aligned)
            || is_blocked
            || leg.time_s > LEG_S[0] * sloth(grip)
            || leg.left_m < 0.0
        {
            // With no room to back out either, it is wedged, and more tries would only hold up the cars behind.
            let is_wedged = is_blocked
                && self.tries > 0
                && !leg.turning_round
                && leg.left_m > backing_m(view, self.tries) - WEDGED_M;
            self.tries = self.tries.saturating_add(is_wedged.into());
            (self.leg, self.slow_s, self.idle_s, self.gained_m) = (None, 0.0, 0.0, 0.0);
            return None;
        }
        // Backing out, it takes the lock off before it would face away from its lane.
        let lock = if leg.turning_round {
            1.0
        } else {
            (1.0 + 2.0 * leg.turn * aim.bearing_rad).within(0.0, 1.0)
        };
        let shunting_mps = SHUNTING_MPS / sloth(grip).sqrt();
        let traction = (2.0 - view.feel.wheelspin.abs()).within(0.1, 1.0);
        Some(Intent {
            throttle: (0.4 * (shunting_mps - speed_mps)).within(0.0, 0.6) * traction,
            brake: (speed_mps - shunting_mps - 0.5).within(0.0, 1.0),
            steer_rad: sign * leg.turn * lock * view.senses.model.spec.steering.lock_rad,
            backwards: leg.backwards,
            ..Intent::default()
        })
    }
}

/// How far it backs out.
fn backing_m(view: &View, tries: u8) -> f32 {
    view.half_m[1] + 1.0 + f32::from(tries)
}

/// Whether the end of the car that leads is about to meet another body, or leave the course.
fn is_obstructed(view: &View, sign: f32) -> bool {
    let me = &view.body;
    let reach_m = f64::from(sign * (0.4 + 0.4 * (sign * view.forward_mps).at_least(0.0)));
    let next = crate::world::Footprint { position: me.position + me.nose * reach_m, ..*me };
    let outwards = -sign * me.nose.x as f32;
    let side = usize::from(outwards < 0.0);
    let end_m = view.offset_m * outwards.signum()
        + (view.half_m[1] + reach_m.abs() as f32) * outwards.abs();
    (outwards.abs() > 0.3 && end_m + 0.5 * view.half_m[0] > view.station.limits_m[side])
        || (view
            .senses
            .others
            .iter()
            .filter(|other| other.key != me.key && view.senses.body.can_meet(other)))
        .map(|other| other.seen_from(&view.frame))
        .any(|other| next.gap_m(&other) < 0.1.at_most(me.gap_m(&other) - 0.2))
}
