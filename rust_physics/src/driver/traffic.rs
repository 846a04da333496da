//! Choosing a lane and a pace among other cars.

use serde::Serialize;

use super::crossing::give_way;
use super::lookahead::Pace;
use super::neighbours::{MAX_MINDED, Other, STOPPED_MPS, behind, blocks, look_round, room};
use super::passing::Passing;
use super::road_map::{Lane, RoadKind};
use super::view::View;
use crate::math::{Bounded, follow};
use crate::road::GripLimits;

/// It moves its lane across the road at this speed, given this much grip.
const SIDEWAYS_MPS: f32 = 2.5;
const AGILE_MPS2: f32 = 3.0;
/// It is abreast of a car until there is this gap, if that goes faster than this and within this of its own speed.
const CLEAR_M: f32 = 1.5;
const ABREAST_MPS: f32 = 6.0;
/// After this long, the one behind goes this much more slowly than the other.
const ABREAST_S: f32 = 4.5;
const CONCEDED_MPS: f32 = 2.5;
/// Beside another car, it keeps its own line if that leaves room at each of these times ahead.
const CLEAR_S: [f32; 4] = [0.0, 0.33, 0.67, 1.0];

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Traffic {
    pub lane: Lane,
    /// The key of what it follows, and the gap to that.
    pub leader: Option<(usize, f32)>,
    /// Whether it stands behind something that is moving off, or gives way.
    pub is_waiting: bool,
    pub passing: Passing,
    pub leader_mps: f32,
    pub leader_mps2: f32,
    /// How long it has run beside another car.
    pub abreast_s: f32,
}

impl Traffic {
    /// Starts from wherever the car is.
    pub(super) fn at(offset_m: f32) -> Self {
        Self { lane: Lane::at(offset_m), ..Self::default() }
    }

    /// Moves the lane towards `home` as far as others allow, and gives the pace that they allow.
    /// See [`Passing`] for `free_mps` and `can_take`. With no `free_mps` it passes nothing, and queues.
    pub(super) fn negotiate(
        &mut self,
        view: &View,
        home: Lane,
        free_mps: Option<f32>,
        grip: &GripLimits,
        can_take: impl Fn(&Lane) -> bool,
    ) -> Pace {
        let mut all = [Other::default(); MAX_MINDED];
        let count = look_round(view, grip, &mut all);
        let others = &all[..count];
        let in_way = |lane: &Lane| {
            let ahead =
                others.iter().filter(|other| other.ahead_m > 0.0 && blocks(view, lane, other));
            let paced = ahead.map(|other| (other, behind(view, other, 1.0, 0.0, grip)));
            paced.min_by(|a, b| a.1.speed_mps.total_cmp(&b.1.speed_mps))
        };
        let blocked = in_way(&self.lane);
        match free_mps {
            Some(free_mps) => self.passing.consider(view, blocked, free_mps),
            None => self.passing = Passing::default(),
        }
        let wanted = self.passing.lane(view, others, can_take).unwrap_or_else(|| {
            // It does not pull in behind something that would hold it up.
            let is_better_off = blocked.is_none()
                && self.lane.share > home.share
                && in_way(&home).is_some_and(|(_, pace)| pace.speed_mps < view.speed_mps - 2.0);
            if is_better_off { self.lane } else { home }
        });
        self.move_towards(view, wanted, others, grip);

        let leader = blocked.map(|(leader, _)| leader);
        self.watch(leader, view.dt);
        let mut following = leader.map_or(Pace::FREE, |it| {
            behind(view, it, self.passing.gap_share(it), self.leader_mps2, grip)
        });
        let giving_way = give_way(view, grip);
        let is_slowed = following.speed_mps < STOPPED_MPS;
        self.is_waiting = giving_way.speed_mps < STOPPED_MPS
            || (is_slowed && leader.is_some_and(|it| it.speed_mps > 0.2 || free_mps.is_none()));
        // Pulling out round something that has stopped, it creeps closer than it would queue.
        if is_slowed
            && self.passing.is_out()
            && leader.is_some_and(|it| it.is_stopped() && !it.is_dead_ahead)
        {
            following = Pace::steady(STOPPED_MPS * (grip.braking_mps2 / AGILE_MPS2).at_most(1.0));
        }
        let is_racing = free_mps > Some(0.0) && home.share < 0.5;
        following
            .at_most(giving_way)
            .at_most(self.concede(view, if is_racing { others } else { &[] }))
    }

    /// Two that run abreast are both off the racing line. After a while, or before a bend in which either would be
    /// cramped, whichever is behind drops in.
    fn concede(&mut self, view: &View, others: &[Other]) -> Pace {
        let is_abreast = |it: &&Other| {
            it.gap_m < CLEAR_M
                && it.speed_mps > ABREAST_MPS
                && (it.speed_mps - view.speed_mps).abs() < ABREAST_MPS
        };
        let beside = others.iter().filter(is_abreast);
        self.abreast_s =
            if beside.clone().next().is_some() { self.abreast_s + view.dt } else { 0.0 };
        let is_time = |other: &Other| {
            let is_cramped = |offset_m| view.is_cramped(&Lane::at(offset_m), other.speed_mps);
            self.abreast_s > ABREAST_S || is_cramped(view.offset_m) || is_cramped(other.offset_m)
        };
        let ahead = beside.filter(|it| (it.ahead_m, view.body.key) > (0.0, it.key) && is_time(it));
        ahead.map(|it| Pace::steady(it.speed_mps - CONCEDED_MPS)).fold(Pace::FREE, Pace::at_most)
    }

    fn watch(&mut self, leader: Option<&Other>, dt: f32) {
        let same = leader.filter(|it| self.leader.is_some_and(|(key, _)| key == it.key));
        self.leader_mps2 = same.map_or(0.0, |it| {
            follow(
                self.leader_mps2,
                ((it.speed_mps - self.leader_mps) / dt).within(-15.0, 15.0),
                0.1,
                dt,
            )
        });
        self.leader = leader.map(|it| (it.key, it.gap_m));
        self.leader_mps = leader.map_or(0.0, |it| it.speed_mps);
    }

    fn move_towards(&mut self, view: &View, mut wanted: Lane, others: &[Other], grip: &GripLimits) {
        let (half_m, station) = (view.half_m[0], view.station);
        let [low_m, high_m] = room(view, others);
        let stays_clear = || {
            let mut soon = CLEAR_S.iter().map(|it| view.station_ahead(it * view.speed_mps));
            soon.all(|it| (low_m..high_m).contains(&wanted.offset_at(it, half_m)))
        };
        // Side by side it keeps to a lane, so that it brakes for the bend that the lane will have.
        if (low_m > f32::MIN || high_m < f32::MAX) && !stays_clear() {
            let offset_m = wanted.offset_at(station, half_m);
            let offset_m = if low_m < high_m {
                offset_m.within(low_m, high_m)
            } else {
                0.5 * (low_m + high_m)
            };
            // Going round something long by a street's verge, it stays there until it is past.
            let is_street = matches!(view.course.kind, RoadKind::Street { .. });
            let uses_verge = wanted.uses_verge || (is_street && self.lane.uses_verge);
            wanted = Lane { uses_verge, ..Lane::at(offset_m) };
        }

        let lane = &mut self.lane;
        let step_m = SIDEWAYS_MPS * (grip.cornering_mps2 / AGILE_MPS2).at_most(1.0) * view.dt;
        // It may stay on the verge until it has moved off it.
        lane.uses_verge = wanted.uses_verge
            || (lane.uses_verge && station.keep_on(lane.offset_m, half_m, false) != lane.offset_m);
        let approach = |value: &mut f32, target: f32, most: f32| {
            *value = target.within(*value - most, *value + most)
        };
        if wanted.share > lane.share {
            // The offset is chosen so that the lane does not jump where the car is.
            let (now_m, share) =
                (lane.offset_at(station, half_m), wanted.share.at_most(lane.share + 3.0 * view.dt));
            let offset_m = station.line_m + (now_m - station.line_m) / share;
            (lane.share, lane.offset_m) = (share, offset_m);
        } else {
            let apart_m = (lane.offset_m - station.line_m).abs().at_least(SIDEWAYS_MPS);
            approach(&mut lane.share, wanted.share, 0.6 * step_m / apart_m);
        }
        if wanted.share > 0.0 {
            approach(
                &mut lane.offset_m,
                station.keep_on(wanted.offset_m, half_m, wanted.uses_verge),
                step_m / lane.share.at_least(0.3),
            );
        }
    }
}
