//! Who goes first where ways cross. A bot sees only where others are and how they move, so it works among people and a host's
//! own traffic as it does among bots.
//!
//! Whoever has less room to spare for stopping goes first. Two with about the same are ranked by their compass headings, which
//! leaves no circle of cars that all wait for each other. At a junction of streets, those who wait go in turn. Elsewhere a car that stands claims
//! nothing, unless it is in the way.

use super::manners::{Manners, hardest_mps2};
use super::road_map::Junction;
use super::traffic::Traffic;
use super::view::View;
use crate::math::{Bounded, Vec2};
use crate::road::GripLimits;
use crate::world::Footprint;

pub(super) const MOVING_MPS: f64 = 0.15;
/// Room to spare is what is left after this long and a stop at this rate. Within this of each other, two are ranked.
const REACTION_S: f64 = 1.0;
const STOPPING_MPS2: f64 = 2.5;
pub(super) const EVEN_M: f64 = 5.0;
/// Two do not measure alike. Where they are this near a tie, both give way, and not neither.
pub(super) const DOUBT_M: f64 = 1.5;
pub(super) const RANKING: Vec2 = Vec2::new(1.0, 0.41);
/// Headings within this cosine are the same way, or opposite.
pub(super) const PARALLEL: f64 = 0.8;
/// A car below this speed at a junction may be about to turn. One that turns across others counts on going at least this fast.
const TURNING_MPS: [f64; 2] = [7.5, 3.5];
/// It leaves this long after it would be through, before what comes the other way gets there.
const MARGIN_S: f64 = 2.0;
/// A car is in a junction once its nose is this far past where it would have waited.
pub(super) const ENTERED_M: f64 = 1.5;
/// After standing this long for something that does not move, it goes on, and looks for a way round.
pub(super) const PATIENCE_S: f32 = 10.0;
/// It keeps out of a junction for this long while a queue beyond that stands, or will have stopped in this time.
pub(super) const QUEUE_PATIENCE_S: f32 = 40.0;
const SOON_S: f32 = 3.0;
/// Another is trusted to stop for it if that takes no more than this.
pub(super) const YIELDING_MPS2: f64 = 3.0;
/// Where no junction is known, its nose waits this far from another's line, which leaves the lane before that clear. It is
/// in that line from this far.
const CROSSING_M: [f64; 2] = [8.0, 2.5];
/// It looks along its lane at this many points, this far apart.
const LOOKS: usize = 32;
const LOOK_M: f64 = 3.0;
const JOINING: f64 = 0.95;
const MOST_SLANT: f64 = 2.5;
/// A bend that is tighter than this may be a turn into another road.
const SHARP: f32 = 1.0 / 25.0;
/// What is shorter than this is a person or an animal. It always goes first, and is left this much room.
const SMALL_M: f64 = 1.5;
const PERSONAL_M: f64 = 2.5;

/// Why a bot must wait.
#[derive(Clone, Copy)]
pub(super) struct Wait {
    /// How much further it may go.
    pub room_m: f32,
    /// Whether the other may be waiting for it too.
    pub is_mutual: bool,
}

/// Where its way meets others'.
struct Conflict {
    centre: Vec2,
    ahead_m: f64,
    /// From the centre to where noses wait, and to where they are in the way.
    waiting_m: f64,
    entered_m: f64,
    /// Whether it turns across what comes the other way.
    cuts_across: bool,
    /// Whether everyone knows of it, and waits at the same distance.
    is_junction: bool,
}

pub(super) struct Approach<'a> {
    view: &'a View<'a>,
    traffic: &'a Traffic,
    me: &'a Footprint,
    speed_mps: f64,
    pub sight_m: f64,
    waited_s: f32,
    /// A bit for each arm of the junction, as seen from its own, at which a car was waiting before it.
    pub earlier: u8,
}

/// From a body's centre of mass to its nose.
pub(super) fn front_m(body: &Footprint) -> f64 {
    body.outline.half_m[1] + body.outline.ahead_m
}

pub(super) fn is_small(body: &Footprint) -> bool {
    2.0 * body.outline.half_m[0].at_least(body.outline.half_m[1]) < SMALL_M
}

/// How many times as far from their crossing two ways overlap, at an angle of this cosine, as at a right angle. Ways that
/// all but run together do not cross, but join.
pub(super) fn slant(cosine: f64) -> f64 {
    let cosine = cosine.abs();
    if cosine > JOINING {
        1.0
    } else {
        ((1.0 + cosine) / (1.0 - cosine)).sqrt().at_most(MOST_SLANT)
    }
}

pub(super) fn spare_m(ahead_m: f64, speed_mps: f64) -> f64 {
    ahead_m - speed_mps * (REACTION_S + speed_mps / (2.0 * STOPPING_MPS2))
}

impl<'a> Approach<'a> {
    pub fn new(
        view: &'a View<'a>,
        traffic: &'a Traffic,
        usual: &GripLimits,
        manners: &Manners,
    ) -> Self {
        let sight_m = 25.0 + view.speed_mps * view.speed_mps / (2.0 * usual.braking_mps2);
        Self {
            view,
            traffic,
            me: view.senses.body,
            speed_mps: view.speed_mps.into(),
            sight_m: sight_m.into(),
            waited_s: manners.waited_s,
            earlier: manners.earlier,
        }
    }

    /// The nearest reason to wait.
    pub fn wait(&mut self) -> Option<Wait> {
        let (path, me, view) = (&self.view.course.middle, self.me, self.view);
        let ahead_m = |it: &Junction| path.ahead_m(view.distance_m, it.distance_m);
        let junction = view
            .course
            .junctions
            .iter()
            .filter(|it| (0.0..self.sight_m).contains(&ahead_m(it)))
            .min_by(|a, b| ahead_m(a).total_cmp(&ahead_m(b)));
        let side = self.traffic.lane.offset_m;
        let known = junction.map(|it| Conflict {
            centre: it.centre,
            ahead_m: ahead_m(it),
            waiting_m: it.radius_m.into(),
            entered_m: f64::from(it.radius_m) - ENTERED_M,
            is_junction: true,
            cuts_across: it.turn * side < 0.0 && it.turn.abs() > 0.3,
        });

        let mut lane = None;
        self.earlier = known.as_ref().map_or(0, |it| self.still_earlier(it));
        let is_queueing = self.earlier != 0 && self.waited_s < PATIENCE_S;
        let mut nearest = known
            .as_ref()
            .and_then(|it| if is_queueing { self.stop(it, false) } else { self.keep_clear(it) });
        for other in view.senses.others.iter().filter(|it| it.key != me.key && me.can_meet(it)) {
            let apart = other.position - me.position;
            let reach_m = self.sight_m + 6.0 * other.velocity.length();
            if apart.dot(apart) > reach_m * reach_m {
                continue;
            }
            let at_junction = known
                .as_ref()
                .filter(|_| !is_small(other))
                .and_then(|it| self.yields_to(it, other));
            let elsewhere = || {
                let conflict = self.crossing(lane.get_or_insert_with(|| self.lane()), other)?;
                let is_known = view.course.junctions.iter().any(|it| {
                    (it.centre - conflict.centre).length() < f64::from(it.radius_m) + CROSSING_M[0]
                });
                if is_small(other) {
                    self.yields_to_walker(&conflict, other)
                } else {
                    self.yields_to(&conflict, other).filter(|_| !is_known)
                }
            };
            nearest = nearest
                .into_iter()
                .chain(at_junction.or_else(elsewhere))
                .min_by(|a, b| a.room_m.total_cmp(&b.room_m));
        }
        nearest
    }

    /// At a junction cars go in the order that they came. Until it stands at its own line, it notes the arms at which a car stands
    /// at theirs. It forgets each when that car has gone.
    fn still_earlier(&self, junction: &Conflict) -> u8 {
        let way = self.way_in(junction);
        let at_lines = self
            .view
            .senses
            .others
            .iter()
            .filter(|it| {
                it.key != self.me.key
                    && it.nose.dot(way) < PARALLEL
                    && !is_small(it)
                    && self.me.can_meet(it)
            })
            .filter(|it| {
                let to_centre = junction.centre - it.position;
                (to_centre.dot(it.nose) - front_m(it) - junction.waiting_m).abs() < ENTERED_M
                    && it.nose.cross(to_centre).abs() < junction.waiting_m
                    && !self.is_held_at_line(it)
            });
        at_lines.fold(0, |arms, other| {
            let arm = 1
                << if other.nose.dot(way) < -PARALLEL {
                    0
                } else {
                    1 + u8::from(way.cross(other.nose) > 0.0)
                };
            let is_new = self.waited_s == 0.0 && other.velocity.length() < MOVING_MPS;
            arms | if is_new { arm } else { arm & self.earlier }
        })
    }

    fn way_in(&self, conflict: &Conflict) -> Vec2 {
        self.view.course.middle.direction(
            self.view.distance_m
                + (conflict.ahead_m - conflict.waiting_m - CROSSING_M[0]).at_least(0.0),
        )
    }

    /// It has no choice once it is in the way, or too fast to stop short of that.
    fn stop(&self, conflict: &Conflict, is_mutual: bool) -> Option<Wait> {
        let room_m = conflict.ahead_m - front_m(self.me);
        let can_stop = self.speed_mps * self.speed_mps
            < 2.0 * f64::from(hardest_mps2(self.view)) * (room_m - conflict.entered_m);
        can_stop.then_some(Wait { room_m: (room_m - conflict.waiting_m) as f32, is_mutual })
    }

    /// It does not enter a junction that a queue would keep it in.
    fn keep_clear(&self, junction: &Conflict) -> Option<Wait> {
        let tail_m = f64::from(self.traffic.leader?.1) + front_m(self.me) - junction.ahead_m;
        let Traffic { leader_mps, leader_mps2, .. } = *self.traffic;
        let is_stopping = leader_mps.abs() < 1.0 || leader_mps + SOON_S * leader_mps2 < 0.0;
        let is_blocked = (-junction.waiting_m
            ..junction.waiting_m + 2.0 * self.me.outline.half_m[1] + ENTERED_M)
            .contains(&tail_m);
        self.stop(junction, false)
            .filter(|_| is_blocked && self.waited_s < QUEUE_PATIENCE_S && is_stopping)
    }

    fn yields_to(&self, conflict: &Conflict, other: &Footprint) -> Option<Wait> {
        let way = self.way_in(conflict);
        let (to_centre, speed_mps, alignment) =
            (conflict.centre - other.position, other.velocity.dot(other.nose), other.nose.dot(way));
        let (ahead_m, aside_m) = (to_centre.dot(other.nose), other.nose.cross(to_centre).abs());
        let has_left = ahead_m
            < -(conflict.entered_m.at_most(0.5 * conflict.waiting_m) + other.outline.half_m[1]);
        if alignment > PARALLEL || has_left || aside_m > conflict.waiting_m + 0.1 * ahead_m {
            return None;
        }
        let nose_m = ahead_m - front_m(other);
        let (is_moving, is_oncoming) = (speed_mps > MOVING_MPS, alignment < -PARALLEL);
        let is_in = nose_m < conflict.entered_m + 0.5 * ENTERED_M * f64::from(u8::from(is_moving));

        let must_wait = match (is_moving, is_oncoming) {
            (false, _) => is_in && self.waited_s < PATIENCE_S,
            // Its turn has come, so whoever can still stop at their own line will.
            (true, _)
                if conflict.is_junction
                    && self.waited_s > 0.0
                    && self.earlier == 0
                    && speed_mps * speed_mps
                        < 2.0 * YIELDING_MPS2 * (nose_m - conflict.waiting_m - 0.5 * ENTERED_M) =>
            {
                false
            }
            (true, true) if conflict.cuts_across => {
                let through_s = (conflict.ahead_m + conflict.waiting_m)
                    / self.speed_mps.within(TURNING_MPS[1], 2.0 * TURNING_MPS[0]);
                nose_m - conflict.waiting_m < EVEN_M + speed_mps * (through_s + MARGIN_S)
            }
            // It may be about to turn across, until it has shown that it goes straight on.
            (true, true) => {
                let is_bound = is_in
                    || speed_mps * speed_mps
                        > 4.0 * STOPPING_MPS2 * (nose_m - conflict.waiting_m + ENTERED_M);
                is_bound && speed_mps < TURNING_MPS[0] && (ahead_m > 0.0 || alignment > -0.98)
            }
            (true, false) => {
                let lead_m = spare_m(conflict.ahead_m - front_m(self.me), self.speed_mps)
                    - spare_m(nose_m, speed_mps);
                let rank_m = if other.nose.dot(RANKING) > self.me.nose.dot(RANKING) {
                    EVEN_M
                } else {
                    -EVEN_M
                };
                is_in || lead_m + rank_m + DOUBT_M > 0.0
            }
        };
        self.stop(conflict, is_oncoming && conflict.cuts_across).filter(|_| must_wait)
    }

    fn is_held_at_line(&self, other: &Footprint) -> bool {
        self.view.senses.lines.iter().any(|it| {
            it.is_closed
                && it.way.dot(other.nose) > PARALLEL
                && (it.position - other.position).length() < front_m(other) + CROSSING_M[0]
        })
    }

    /// It waits for someone who will be in its lane at about the time that it gets there.
    fn yields_to_walker(&self, conflict: &Conflict, other: &Footprint) -> Option<Wait> {
        let speed_mps = other.velocity.length();
        let (their_m, wide_m) = (
            (conflict.centre - other.position).dot(other.velocity.normalised()),
            self.me.outline.half_m[0] + 1.0,
        );
        let room_m = conflict.ahead_m - front_m(self.me);
        let through_s =
            (room_m + 2.0 * self.me.outline.half_m[1]) / self.speed_mps.at_least(TURNING_MPS[1]);
        let is_in_way = room_m > 0.0
            && their_m > -wide_m
            && their_m - wide_m < speed_mps * (through_s + MARGIN_S);
        is_in_way.then_some(Wait { room_m: (room_m - PERSONAL_M) as f32, is_mutual: false })
    }

    fn lane(&self) -> [Vec2; LOOKS] {
        let (view, lane) = (self.view, &self.traffic.lane);
        std::array::from_fn(|look| {
            let ahead_m = look as f64 * LOOK_M;
            view.course.middle.point(
                view.distance_m + ahead_m,
                lane.offset_at(view.station_ahead(ahead_m as f32), view.half_m[0]).into(),
            )
        })
    }

    /// Where its lane first comes to the line that another body is on, unless that is just following the same road.
    fn crossing(&self, lane: &[Vec2; LOOKS], other: &Footprint) -> Option<Conflict> {
        let (view, path) = (self.view, &self.view.course.middle);
        let is_moving = other.velocity.length() > MOVING_MPS;
        let heading = if is_small(other) {
            is_moving.then(|| other.velocity.normalised())?
        } else {
            other.nose
        };
        let side = heading.cross(lane[0] - other.position).signum();
        let aside_m = |look: usize| side * heading.cross(lane[look] - other.position);
        // A lane that joins the other's never quite crosses its line.
        let joined_m = if is_small(other) { 0.0 } else { 0.5 };
        let look = (1..LOOKS)
            .find(|&it| aside_m(it) < joined_m)
            .filter(|_| aside_m(0) > joined_m + other.outline.half_m[0])?;
        let share = (aside_m(look - 1) - joined_m) / (aside_m(look - 1) - aside_m(look));
        let (centre, ahead_m) =
            (lane[look - 1].lerp(lane[look], share), (look as f64 - 1.0 + share) * LOOK_M);

        let place = path.follow(
            other.position,
            view.distance_m + (other.position - self.me.position).dot(self.me.nose),
        );
        let is_on_road = (path.point(place.distance_m, 0.0) - other.position).length()
            < f64::from(view.course.station(place.distance_m).road_m[0]) + 0.5;
        let is_turn = [-4.0, 0.0, 4.0, 8.0]
            .iter()
            .any(|it| view.station_ahead(ahead_m as f32 + it).curvature.abs() > SHARP);
        let alignment = heading.dot(path.direction(place.distance_m));
        if ahead_m > self.sight_m
            || (is_on_road && (alignment > PARALLEL || (alignment < -PARALLEL && !is_turn)))
        {
            return None;
        }
        let slant = slant((lane[look] - lane[look - 1]).normalised().dot(heading));
        Some(Conflict {
            centre,
            ahead_m,
            waiting_m: CROSSING_M[0] + (slant - 1.0) * CROSSING_M[1],
            entered_m: slant * CROSSING_M[1],
            cuts_across: true,
            is_junction: false,
        })
    }
}
