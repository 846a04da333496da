//! Getting by another car: close up on the usual line, then pull out where there is room.

use serde::Serialize;

use super::lookahead::Pace;
use super::neighbours::Other;
use super::road_map::Lane;
use super::view::View;
use crate::math::Bounded;

/// Held up for this long on a clear road, it knows that it is the quicker.
const HELD_S: f32 = 0.8;
/// A pass that gains nothing for this long is given up, and not tried again for as long.
const PATIENCE_S: f32 = 3.0;
/// It pulls out this near, and this long before it would get there.
const PULL_OUT_M: f32 = 7.0;
const PULL_OUT_S: f32 = 2.0;
/// Closing up, it keeps this share of its usual gap.
const CLOSED_UP: f32 = 0.3;
/// The least room that it takes on each side of itself.
const ROOM_M: f32 = 0.4;

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Attempt {
    pub key: usize,
    /// 1 is to its left. There is none while it closes up.
    pub side: Option<f32>,
    pub best_m: f32,
    pub stalled_s: f32,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Passing {
    pub attempt: Option<Attempt>,
    pub held_s: f32,
    pub resting_s: f32,
}

impl Passing {
    pub(super) fn is_out(&self) -> bool {
        self.attempt.is_some_and(|it| it.side.is_some())
    }

    /// The share of its usual gap that it keeps to a car.
    pub(super) fn gap_share(&self, other: &Other) -> f32 {
        if self.attempt.is_some_and(|it| it.key == other.key) { CLOSED_UP } else { 1.0 }
    }

    /// Decides whether to take on what is in its way. `free_mps` is the speed that it wants, or 0 if
    /// it must keep its lane.
    pub(super) fn consider(&mut self, view: &View, in_way: Option<(&Other, Pace)>, free_mps: f32) {
        self.resting_s = (self.resting_s - view.dt).at_least(0.0);
        let held_s = std::mem::take(&mut self.held_s) + view.dt;
        let Some((leader, pace)) = in_way else { return };
        let (margin_mps, closing_mps) =
            (view.personality.passing_mps, view.speed_mps - leader.speed_mps);
        let is_eager = free_mps > 1.1 * leader.speed_mps + margin_mps;
        if is_eager && pace.speed_mps < view.speed_mps + 0.5 {
            self.held_s = held_s;
        }
        let is_close = pace.speed_mps < view.speed_mps + 0.5 * closing_mps.at_least(0.0) + 3.0;
        let is_quicker = is_eager && (closing_mps > margin_mps + 1.0 || self.held_s > HELD_S);
        let is_new = match self.attempt {
            Some(attempt) => attempt.key != leader.key && leader.is_stopped(),
            None => {
                leader.is_stopped()
                    || (is_quicker && self.resting_s == 0.0 && is_wide_enough(view, leader))
            }
        };
        if is_close && is_new {
            self.attempt = Some(Attempt {
                key: leader.key,
                side: None,
                best_m: leader.ahead_m,
                stalled_s: 0.0,
            });
        }
    }

    /// The lane to pass in, once it is time. `can_take` says whether it is slow enough for one.
    pub(super) fn lane(
        &mut self,
        view: &View,
        others: &[Other],
        can_take: impl Fn(&Lane) -> bool,
    ) -> Option<Lane> {
        let mut attempt = self.attempt.take()?;
        let other = others.iter().find(|it| it.key == attempt.key && it.ahead_m > 0.0)?;
        attempt.stalled_s += view.dt;
        if other.ahead_m < attempt.best_m - 0.5 || other.is_stopped() {
            (attempt.best_m, attempt.stalled_s) = (other.ahead_m, 0.0);
        } else if attempt.stalled_s > PATIENCE_S {
            self.resting_s = PATIENCE_S;
            return None;
        }
        let closing_mps = (view.speed_mps - other.speed_mps).at_least(0.0);
        let is_time = other.is_stopped() || other.gap_m < PULL_OUT_M + PULL_OUT_S * closing_mps;
        attempt.side =
            (attempt.side.filter(|&side| other.gap_m < 0.0 || beside(view, other, side).is_some()))
                .or_else(|| is_time.then(|| choose_side(view, other, others, can_take))?);
        self.attempt = Some(attempt);
        attempt.side.map(|side| beside(view, other, side).unwrap_or(Lane::at(view.offset_m)))
    }
}

fn is_wide_enough(view: &View, other: &Other) -> bool {
    view.station.road_m[0] + view.station.road_m[1] > 2.0 * (other.touching_m + ROOM_M)
}

/// The lane on that side of a car, if there is room for one. Round one that has stopped, the verge will do.
/// Unless it is alongside already, a lane that would be cramped at that car's speed will not.
fn beside(view: &View, other: &Other, side: f32) -> Option<Lane> {
    let (station, end) = (view.station_ahead(other.ahead_m), usize::from(side < 0.0));
    let needed_m = side * other.offset_m + other.touching_m + view.half_m[0] + ROOM_M;
    let uses_verge = needed_m > station.road_m[end];
    let clear_m = other.touching_m + view.personality.clearance_m.at_least(ROOM_M) + 0.2;
    (!uses_verge || (other.is_stopped() && needed_m < station.limits_m[end]))
        .then(|| Lane { uses_verge, ..Lane::at(other.offset_m + side * clear_m) })
        .filter(|lane| {
            other.gap_m < 0.0 || other.is_stopped() || !view.is_cramped(lane, other.speed_mps)
        })
}

fn choose_side(
    view: &View,
    leader: &Other,
    others: &[Other],
    can_take: impl Fn(&Lane) -> bool,
) -> Option<f32> {
    let is_free = |lane: &Lane| {
        let is_taken = |other: &Other| {
            other.key != leader.key
                && (other.offset_m - lane.offset_m).abs() < other.touching_m
                && (other.ahead_m > 0.0 || other.gap_m < 1.0)
                && other.ahead_m < leader.ahead_m + 8.0
                && other.speed_mps < leader.speed_mps + 3.0
        };
        !others.iter().any(is_taken) && (leader.is_stopped() || can_take(lane))
    };
    // The side that it is on already, unless the other car's line is about to close that.
    let line_m =
        |time_s: f32| view.station_ahead(leader.ahead_m + time_s * leader.speed_mps).line_m;
    let first =
        (view.offset_m - 1.1 * leader.offset_m - 0.5 * (line_m(2.0) - line_m(0.0))).signum();
    let free = [first, -first]
        .into_iter()
        .filter_map(|side| Some((side, beside(view, leader, side).filter(is_free)?)));
    free.min_by_key(|(_, lane)| lane.uses_verge).map(|(side, _)| side)
}
