//! Driving in a town: stopping at lines, for people and in queues, and giving way.

use serde::Serialize;

use super::give_way::{Approach, ENTERED_M, PARALLEL, Wait, front_m, is_small};
use super::lookahead::Pace;
use super::lorries;
use super::road_map::RoadKind;
use super::traffic::Traffic;
use super::view::View;
use crate::contract::driver_mode::{AT_LINE, GIVING_WAY};
use crate::math::{Bounded, Random, STANDARD_GRAVITY_MPS2, Vec2, lerp};
use crate::road::GripLimits;
use crate::world::Footprint;

/// It goes through a line that it could not stop for with this share of its tyres' grip.
const HARDEST_SHARE: f32 = 0.6;
/// It stops its nose this far before a line, and has crossed one once that is this far past.
const LINE_M: [f32; 2] = [1.0, 0.5];
/// Below this speed it stays for a line that its nose is over by up to the first distance, or by the second while it waits to
/// enter a junction.
const HALTED_MPS: f32 = 1.0;
const OVER_LINE_M: [f32; 2] = [3.0, 8.0];
/// It minds a line that faces its way within this cosine, from this far.
const FACING: f64 = 0.5;
const LINE_SIGHT_M: f64 = 200.0;
/// It waits this long before it goes round something, and this long behind what may be a queue.
const PATIENCE_S: [f32; 2] = [6.0, 90.0];
/// It stops this far short of something that stands in its way, so as to have room to go round.
const PULLING_OUT_M: f32 = 12.0;
/// One that is going round something needs this long to finish.
const PULLING_IN_S: f32 = 3.0;
/// A car may be queueing if another, or a junction, is this near ahead of it.
const QUEUE_M: f64 = 14.0;
/// It needs this much more road before a junction to go round one.
const PASSING_M: f64 = 12.0;
/// Traffic counts within this distance, and what comes the other way within this.
const BUSY_M: f64 = 45.0;
const ONCOMING_M: f64 = 70.0;
/// One that stands facing it counts too, if it is no further to one side than this.
const LANES_M: f64 = 6.0;
const MOVING_MPS: f64 = 0.5;
/// It counts as waiting from a little before others see it stand, so that two never both think that the other came first.
const STANDING_MPS: f32 = 0.3;
/// A false start does not get this fast.
const UNDER_WAY_MPS: f32 = 3.0;
/// Two that both stopped for the other set off again after different times, of up to this. Whoever has waited longer is quicker.
const HESITATION_S: f32 = 1.0;

/// A line across a road, which stops bots while it is closed.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct StopLine {
    pub id: u32,
    pub position: Vec2,
    pub height_m: f64,
    /// The direction of the traffic that it stops.
    pub way: Vec2,
    pub width_m: f64,
    pub is_closed: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Manners {
    /// How long it has been held up by what is ahead, and has stood to give way.
    pub held_s: f32,
    pub waited_s: f32,
    /// How long until it sets off.
    pub hesitation_s: f32,
    /// See [`Approach::earlier`].
    pub earlier: u8,
}

/// What its manners ask of a bot.
pub(super) struct Restraint {
    pub pace: Pace,
    /// A `driver_mode` code, if that is why it slows.
    pub mode: Option<usize>,
    pub may_pass: bool,
    /// Whether it can go neither on nor back.
    pub is_trapped: bool,
}

impl Restraint {
    pub const NONE: Self = Self { pace: Pace::FREE, mode: None, may_pass: true, is_trapped: false };
}

impl Manners {
    pub fn is_idle(&self) -> bool {
        *self == Self::default()
    }

    /// `traffic` is as the last thought left it. `usual` is the grip that it likes to use, and `free_mps` the speed that it would like.
    pub(super) fn restrain(
        &mut self,
        view: &View,
        traffic: &Traffic,
        usual: &GripLimits,
        free_mps: f32,
        random: &mut Random,
    ) -> Restraint {
        let line_m = closed_line_m(view);
        let mut restraint = Restraint {
            pace: line_m.map_or(Pace::FREE, |it| stopping_in(view, it, usual)),
            mode: line_m.map(|_| AT_LINE),
            may_pass: line_m.is_none(),
            is_trapped: false,
        };
        let is_courteous = match view.course.kind {
            RoadKind::Venue => false,
            RoadKind::Path => view.personality.gives_way,
            RoadKind::Street { .. } => true,
        };
        if !is_courteous {
            return restraint;
        }

        let mut approach = Approach::new(view, traffic, usual, self);
        let hold = lorries::hold(view, &traffic.lane, approach.sight_m, self.waited_s);
        let wait = (approach.wait().into_iter())
            .chain(hold.room_m.map(|room_m| Wait { room_m, is_mutual: false }))
            .min_by(|a, b| a.room_m.total_cmp(&b.room_m));
        self.earlier = approach.earlier;
        let is_still = view.speed_mps < MOVING_MPS as f32;
        let is_waiting =
            view.speed_mps < STANDING_MPS && wait.is_some_and(|it| it.room_m < LINE_M[0]);
        let is_under_way = view.speed_mps > UNDER_WAY_MPS || (hold.is_crossing && !is_still);
        self.waited_s =
            if is_under_way { 0.0 } else { self.waited_s + f32::from(is_waiting) * view.dt };
        restraint.is_trapped =
            hold.is_crossing && hold.room_m.is_some() && self.waited_s > lorries::GIVING_UP_S;
        self.hesitation_s = match wait {
            Some(it) if it.is_mutual && is_still => {
                random.between(0.0, HESITATION_S) / (1.0 + self.waited_s / PATIENCE_S[0])
            }
            _ => (self.hesitation_s - view.dt).at_least(0.0),
        };
        let pace = wait
            .map_or(if self.hesitation_s > 0.0 { Pace::STOP } else { Pace::FREE }, |it| {
                stopping_in(view, it.room_m, usual)
            });
        if pace.speed_mps < restraint.pace.speed_mps {
            (restraint.pace, restraint.mode) = (pace, Some(GIVING_WAY));
        }
        let may_be_queue = line_m.is_some() || may_be_queue(view, traffic);
        restraint.may_pass =
            self.has_lost_patience(view, traffic, free_mps, line_m.is_some(), may_be_queue);
        let is_blocked = !may_be_queue && !restraint.may_pass && traffic.leader_mps < STANDING_MPS;
        let gap_m = traffic.leader.map(|it| it.1);
        if let Some(gap_m) = gap_to_passer_m(view, traffic)
            .filter(|_| !restraint.may_pass)
            .or(gap_m.filter(|&it| is_blocked && it > PULLING_OUT_M - LINE_M[0]))
        {
            let pace = stopping_in(view, gap_m - PULLING_OUT_M, usual);
            if pace.speed_mps < restraint.pace.speed_mps {
                (restraint.pace, restraint.mode) = (pace, Some(GIVING_WAY));
            }
        }
        restraint
    }

    fn has_lost_patience(
        &mut self,
        view: &View,
        traffic: &Traffic,
        free_mps: f32,
        is_queue: bool,
        may_be_queue: bool,
    ) -> bool {
        let (me, slow_mps) =
            (view.senses.body, (free_mps - view.personality.passing_mps).at_least(2.0));
        let Some((leader, _)) =
            traffic.leader.filter(|_| traffic.leader_mps < slow_mps && !is_queue)
        else {
            self.held_s = 0.0;
            return traffic.passing.is_out();
        };
        let is_oncoming = view.senses.others.iter().any(|it| {
            let is_coming = it.velocity.dot(me.nose) < -MOVING_MPS
                || (it.nose.dot(me.nose) < -FACING
                    && !is_small(it)
                    && me.nose.cross(it.position - me.position).abs() < LANES_M);
            let apart = it.position - me.position;
            (0.0..ONCOMING_M).contains(&apart.dot(me.nose))
                && is_coming
                && it.key != leader
                && me.can_meet(it)
                && me.nose.cross(apart).abs() < 0.2 * ONCOMING_M
        });
        let is_moving_up = traffic.leader_mps > MOVING_MPS as f32;
        let patience_s = PATIENCE_S[usize::from(may_be_queue)];
        let is_catching_up = self.held_s <= patience_s && view.speed_mps > traffic.leader_mps + 1.0;
        self.held_s = if (may_be_queue && is_moving_up) || is_catching_up {
            0.0
        } else {
            self.held_s + view.dt
        };
        traffic.passing.is_out()
            || (self.held_s > patience_s && (!is_oncoming || self.held_s > 2.0 * PATIENCE_S[1]))
    }
}

/// The gap that there will soon be to a car that comes at it in its own lane of a street, and needs room to pull back in.
fn gap_to_passer_m(view: &View, traffic: &Traffic) -> Option<f32> {
    let (leader, gap_m) = traffic.leader?;
    let (me, other) = (view.senses.body, view.senses.others.iter().find(|it| it.key == leader)?);
    let is_between_junctions = matches!(view.course.kind, RoadKind::Street { .. })
        && (view.course.junctions.iter())
            .all(|it| (it.centre - other.position).length() > f64::from(it.radius_m) + QUEUE_M);
    (is_between_junctions && !is_small(other) && other.nose.dot(me.nose) < -PARALLEL)
        .then(|| gap_m + PULLING_IN_S * traffic.leader_mps.at_most(0.0))
}

/// What is under way on its level, other than its leader.
fn moving<'a>(view: &'a View, leader: usize) -> impl Iterator<Item = &'a Footprint> {
    let me = view.senses.body;
    view.senses.others.iter().filter(move |it| {
        it.key != me.key && it.key != leader && it.velocity.length() > MOVING_MPS && me.can_meet(it)
    })
}

/// Whether what it follows may itself be waiting its turn.
fn may_be_queue(view: &View, traffic: &Traffic) -> bool {
    let (me, Some((leader, gap_m))) = (view.senses.body, traffic.leader) else { return false };
    let is_busy = moving(view, leader)
        .any(|it| (it.position - me.position).length() < BUSY_M && it.nose.dot(me.nose) < FACING);
    // A trailer is not queueing behind its own tow car.
    let others = view.senses.others;
    let tail = others.iter().find(|it| it.key == leader);
    let head = tail.map(|it| lorries::tow_car(it, others).unwrap_or(it));
    let ahead_m = f64::from(gap_m)
        + 2.0 * me.outline.half_m[1]
        + head.zip(tail).map_or(0.0, |(head, tail)| lorries::further_back_m(head, tail));
    // A turn's own way does not know of the junctions that come after it.
    let is_turn = matches!(view.course.kind, RoadKind::Street { runs_on: true, .. });
    let is_at_junction = view.course.junctions.iter().any(|it| {
        let beyond_m = 0.5 * QUEUE_M + PASSING_M + f64::from(it.radius_m);
        (if is_turn { f64::MIN } else { 0.0 }..ahead_m + beyond_m)
            .contains(&view.course.middle.ahead_m(view.distance_m, it.distance_m))
    });
    let is_behind_another = head.is_some_and(|head| {
        others.iter().any(|it| {
            let apart = it.position - head.position;
            it.key != head.key
                && it.nose.dot(head.nose) > FACING
                && (0.0..QUEUE_M).contains(&apart.dot(me.nose))
                && me.nose.cross(apart).abs() < head.outline.half_m[0] + it.outline.half_m[0]
                && !is_small(it)
        })
    });
    // On a path of its own it knows of no junctions, but can see the traffic at one.
    is_at_junction || is_behind_another || (is_busy && view.course.kind == RoadKind::Path)
}

/// The hardest that it brakes to give way.
pub(super) fn hardest_mps2(view: &View) -> f32 {
    HARDEST_SHARE * view.feel.friction * view.feel.ground * STANDARD_GRAVITY_MPS2
}

/// How far over a closed line it may be, and still wait for that. In a junction it would be in the way.
fn most_over_line_m(view: &View) -> f32 {
    let at_junction = view.course.junctions.iter().find_map(|it| {
        let nose_m =
            view.course.middle.ahead_m(view.distance_m, it.distance_m) - front_m(view.senses.body);
        let radius_m = f64::from(it.radius_m);
        let has_entered = nose_m < radius_m - ENTERED_M;
        (nose_m.abs() < radius_m + ENTERED_M).then_some(if has_entered {
            0.0
        } else {
            OVER_LINE_M[1]
        })
    });
    at_junction.unwrap_or(OVER_LINE_M[0])
}

/// How far it may go before the nearest closed line that it can stop for.
fn closed_line_m(view: &View) -> Option<f32> {
    let (me, path) = (view.senses.body, &view.course.middle);
    let room_m = |line: &StopLine| {
        let apart = line.position - me.position;
        let place = path.follow(line.position, view.distance_m + apart.dot(me.nose));
        let is_level = !view.course.road.has_heights
            || (path.height_m(place.distance_m) - line.height_m).abs() < super::neighbours::LEVEL_M;
        let is_across = (place.offset_m - f64::from(view.offset_m)).abs()
            < 0.5 * line.width_m + f64::from(view.half_m[0]);
        let is_on_path =
            (path.point(place.distance_m, place.offset_m) - line.position).length() < 1.0;
        let ahead_m = (path.ahead_m(view.distance_m, place.distance_m) - me.outline.ahead_m) as f32
            - view.half_m[1];
        let can_stop =
            view.speed_mps * view.speed_mps < 2.0 * hardest_mps2(view) * (ahead_m + LINE_M[1]);
        let stays = view.speed_mps < HALTED_MPS && ahead_m > -most_over_line_m(view);
        (is_level
            && is_across
            && is_on_path
            && (can_stop || stays)
            && path.direction(place.distance_m).dot(line.way) > FACING)
            .then_some(ahead_m - LINE_M[0])
    };
    let near = view
        .senses
        .lines
        .iter()
        .filter(|it| it.is_closed && (it.position - me.position).length() < LINE_SIGHT_M);
    near.filter_map(room_m).reduce(Bounded::at_most)
}

/// The pace that stops it within a distance: as gently as it likes, or else as gently as it still can.
fn stopping_in(view: &View, room_m: f32, usual: &GripLimits) -> Pace {
    if room_m < 0.2 {
        return Pace::STOP;
    }
    let gently_mps = (2.0 * usual.braking_mps2 * room_m).sqrt();
    match view.speed_mps > gently_mps {
        true => Pace {
            speed_mps: lerp(view.speed_mps, gently_mps, 0.1),
            change_mps2: -view.speed_mps * view.speed_mps / (2.0 * room_m),
        },
        false => Pace { speed_mps: gently_mps, change_mps2: -usual.braking_mps2 },
    }
}
