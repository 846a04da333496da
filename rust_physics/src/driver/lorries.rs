//! Articulated lorries at junctions. One that turns needs the whole junction, and the oncoming lanes at its mouth.
//!
//! So a junction has an outer line, beyond the ground that a lorry sweeps. A lorry waits there until those inside have gone, and
//! whoever comes later waits there for the lorry. Nobody knows which way another will go, so every lorry is taken to be turning.

use super::give_way::{
    DOUBT_M, ENTERED_M, EVEN_M, MOVING_MPS, PARALLEL, PATIENCE_S, QUEUE_PATIENCE_S, RANKING,
    YIELDING_MPS2, front_m, is_small, spare_m,
};
use super::manners::hardest_mps2;
use super::road_map::{Junction, Lane, RoadMap};
use super::sweep::{Sweep, trailer_length_m};
use super::view::View;
use crate::math::{Bounded, Vec2};
use crate::vehicle::towing::Towed;
use crate::world::{Footprint, Outline};

/// A lorry's trailer has at least this wheelbase. Others know it by its being at least this long.
const LONG_WHEELBASE_M: f32 = 5.5;
const LONG_M: f64 = 8.0;
/// A tow car is this near its trailer, with its tail this near the trailer's centre line.
const COUPLED_M: [f64; 2] = [1.5, 2.0];
/// The outer line is this far outside the usual one.
const SET_BACK_M: f64 = 12.0;
/// A lorry claims a junction once it has this little room to spare for stopping at the outer line.
const CLAIM_M: f64 = 10.0;
/// Another brakes for that at up to this rate.
const HOLDING_MPS2: f64 = 4.0;
/// A lorry enters only if it would pass this far from whatever stands, and once in stops if it would pass this near.
const CLEAR_M: [f64; 2] = [0.5, 0.1];
/// Below this speed a body is as good as standing.
const CRAWLING_MPS: f64 = 1.0;
/// A closed line holds the queue this far back.
const QUEUE_M: f64 = 25.0;
/// A lorry that has waited this long chooses its way again, or if it is blocked in the junction, asks for a rescue.
pub(super) const GIVING_UP_S: f32 = 12.0;

/// Its trailer, if that makes it a lorry.
pub(super) fn long_trailer(trailer: Option<Towed>) -> Option<Towed> {
    trailer.filter(|it| it.wheelbase_m >= LONG_WHEELBASE_M)
}

/// Where along a street to search back from for room for a lorry, and the outline that needs the room.
pub(super) fn restart(road: &RoadMap, at_m: f64, car: Outline, trailer: &Towed) -> (f64, Outline) {
    let before = |it: &Junction| {
        let (ahead_m, outer_m) = (road.middle.ahead_m(at_m, it.distance_m), outer_m(it));
        (ahead_m.abs() < outer_m).then_some(at_m + ahead_m - outer_m - 2.0 * car.half_m[1])
    };
    let more_m = 0.5 * trailer_length_m(trailer);
    let half_m = [car.half_m[0], car.half_m[1] + more_m];
    (
        road.junctions.iter().find_map(before).unwrap_or(at_m),
        Outline { half_m, ahead_m: car.ahead_m - more_m, ..car },
    )
}

pub(super) fn is_long(body: &Footprint) -> bool {
    2.0 * body.outline.half_m[1] >= LONG_M
}

/// What tows a body. A host does not say what is hitched to what, so a long trailer's is also known by where it is.
pub(super) fn tow_car<'a>(trailer: &Footprint, all: &'a [Footprint]) -> Option<&'a Footprint> {
    all.iter().find(|it| {
        let to_tail = it.middle() - it.nose * it.outline.half_m[1] - trailer.middle();
        let seems_hitched = || {
            is_long(trailer)
                && !is_small(it)
                && trailer.nose.cross(to_tail).abs() < COUPLED_M[1]
                && it.nose.dot(trailer.nose) > 0.0
                && it.gap_m(trailer) < COUPLED_M[0]
        };
        to_tail.dot(trailer.nose) > 0.0 && (it.is_hitched_to(trailer) || seems_hitched())
    })
}

/// How much further from a junction than a car's the tail of this vehicle is, when it waits there.
pub(super) fn further_back_m(car: &Footprint, trailer: &Footprint) -> f64 {
    (car.position - trailer.position).length() + if is_long(trailer) { SET_BACK_M } else { 0.0 }
}

fn outer_m(junction: &Junction) -> f64 {
    f64::from(junction.radius_m) + SET_BACK_M
}

/// What lorries ask of a bot, which may drive one itself.
#[derive(Clone, Copy, Default)]
pub(super) struct Hold {
    /// How much further it may go.
    pub room_m: Option<f32>,
    /// Whether it drives a lorry that has entered the junction.
    pub is_crossing: bool,
}

/// A bot near a junction.
struct Mouth<'a> {
    view: &'a View<'a>,
    centre: Vec2,
    /// From the centre to the usual line, to the outer one, and to its own nose.
    inner_m: f64,
    outer_m: f64,
    nose_m: f64,
    /// The direction in which it comes to the junction.
    way: Vec2,
    waited_s: f32,
}

/// `sight_m` is how far ahead it looks for a reason to stop.
pub(super) fn hold(view: &View, lane: &Lane, sight_m: f64, waited_s: f32) -> Hold {
    let (path, trailer) = (&view.course.middle, long_trailer(view.senses.car.train.trailer));
    let near = view.course.junctions.iter().filter_map(|it| {
        let ahead_m = path.ahead_m(view.distance_m, it.distance_m);
        let behind_m = if trailer.is_some() { outer_m(it) } else { 0.0 };
        (-behind_m..sight_m + outer_m(it)).contains(&ahead_m).then(|| Mouth {
            view,
            centre: it.centre,
            inner_m: it.radius_m.into(),
            outer_m: outer_m(it),
            nose_m: ahead_m - front_m(view.senses.body),
            way: path.direction(it.distance_m - outer_m(it)),
            waited_s,
        })
    });
    near.fold(Hold::default(), |hold, mouth| {
        let room_m = match &trailer {
            Some(trailer) => mouth.as_lorry(&Sweep::new(view, lane, trailer), trailer),
            None => mouth.as_car(),
        };
        Hold {
            room_m: room_m
                .map(|it| it as f32)
                .into_iter()
                .chain(hold.room_m)
                .reduce(Bounded::at_most),
            is_crossing: hold.is_crossing || (trailer.is_some() && mouth.has_entered()),
        }
    })
}

impl<'a> Mouth<'a> {
    fn others(&self) -> impl Iterator<Item = &'a Footprint> + use<'a> {
        let me = self.view.senses.body;
        self.view
            .senses
            .others
            .iter()
            .filter(|it| it.key != me.key && !is_small(it) && me.can_meet(it))
    }

    /// Each other lorry's tow car and trailer. A long vehicle that is not towed is both.
    fn lorries(&self) -> impl Iterator<Item = [&'a Footprint; 2]> {
        let all = self.view.senses.others;
        self.others().filter(|it| is_long(it)).map(|it| [tow_car(it, all).unwrap_or(it), it])
    }

    fn has_entered(&self) -> bool {
        self.nose_m < self.inner_m - ENTERED_M
    }

    /// From another's nose to the centre, if it is on a street of this junction and its tail has not left that.
    fn to_come_m(&self, other: &Footprint) -> Option<f64> {
        let to_centre = self.centre - other.middle();
        let (ahead_m, half_m) = (to_centre.dot(other.nose), other.outline.half_m[1]);
        let is_on_street = other.nose.cross(to_centre).abs() < self.inner_m + 0.1 * ahead_m.abs();
        (is_on_street && ahead_m + half_m > -self.inner_m).then_some(ahead_m - half_m)
    }

    fn is_held_at_line(&self, body: &Footprint) -> bool {
        self.view.senses.lines.iter().any(|it| {
            let apart = it.position - body.position;
            it.is_closed
                && it.way.dot(body.nose) > PARALLEL
                && (-front_m(body)..QUEUE_M).contains(&apart.dot(body.nose))
                && body.nose.cross(apart).abs() < 0.5 * it.width_m + body.outline.half_m[0]
        })
    }

    /// The room to the outer line, if it can stop there at this rate.
    fn at_outer_line(&self, braking_mps2: f64) -> Option<f64> {
        let (room_m, speed_mps) = (self.nose_m - self.outer_m, f64::from(self.view.speed_mps));
        let braking_mps2 = braking_mps2.at_most(hardest_mps2(self.view).into());
        (speed_mps * speed_mps < 2.0 * braking_mps2 * (room_m + ENTERED_M)).then_some(room_m)
    }

    /// From a lorry's nose to the centre, as for [`Self::to_come_m`].
    fn lorry_m(&self, [car, trailer]: [&Footprint; 2]) -> Option<f64> {
        let trailer_m = self.to_come_m(trailer)?;
        Some(self.to_come_m(car).unwrap_or(trailer_m.at_most(0.0)))
    }

    fn as_car(&self) -> Option<f64> {
        let is_at_red = || self.is_held_at_line(self.view.senses.body);
        let room_m = |lorry @ [car, trailer]: [&Footprint; 2]| {
            let nose_m = self.lorry_m(lorry).filter(|_| trailer.nose.dot(self.way) < PARALLEL)?;
            let (speed_mps, is_in) = (car.velocity.length(), nose_m < self.inner_m - ENTERED_M);
            let has_claim = spare_m(nose_m - self.outer_m, speed_mps) < CLAIM_M
                && (speed_mps > MOVING_MPS
                    || is_at_red()
                    || (self.waited_s < PATIENCE_S && (is_in || !self.is_held_at_line(car))));
            // Inside the outer line, the lorry has counted on its staying where it stands.
            let stays = is_in
                && speed_mps > MOVING_MPS
                && f64::from(self.view.speed_mps) < CRAWLING_MPS
                && !self.has_entered();
            self.at_outer_line(HOLDING_MPS2).or(stays.then_some(0.0)).filter(|_| has_claim)
        };
        self.lorries().find_map(room_m)
    }

    fn as_lorry(&self, sweep: &Sweep, trailer: &Towed) -> Option<f64> {
        let (me, speed_mps) = (self.view.senses.body, f64::from(self.view.speed_mps));
        // Until its tail is out of the junction.
        let through_m = self.nose_m + self.inner_m + 2.0 * front_m(me) + trailer_length_m(trailer);
        let standing = || {
            self.others().filter(|it| {
                it.velocity.length() < CRAWLING_MPS
                    && (it.position - self.centre).length() < 2.0 * self.outer_m
            })
        };
        let exit = self.view.course.middle.direction(self.view.distance_m + through_m);
        let is_queue = |it: &Footprint| {
            it.nose.dot(exit) > PARALLEL && (it.position - self.centre).dot(exit) > 0.0
        };
        if self.has_entered() {
            let in_way = standing().filter(|it| !is_queue(it));
            let rooms_m = in_way.filter_map(|it| sweep.room_m(it, CLEAR_M[1], through_m));
            return rooms_m.reduce(Bounded::at_most).map(|it| it - ENTERED_M);
        }

        // What stands ahead of it on its own arm is its leader, which it may in time go round.
        let is_leader = |it: &Footprint| is_queue(it) || it.nose.dot(self.way) > PARALLEL;
        let is_swept = |it: &&Footprint| sweep.room_m(it, CLEAR_M[0], through_m).is_some();
        let is_blocked = standing().filter(|it| !is_leader(it)).any(|it| is_swept(&it))
            || self.others().any(|it| self.is_coming_through(it));
        let must_wait = || {
            self.is_held_at_line(me)
                || self.lorries().any(|it| self.goes_first(it))
                || (self.waited_s < PATIENCE_S && standing().any(|it| self.has_next_turn(it)))
                || (self.waited_s < QUEUE_PATIENCE_S
                    && standing().filter(|it| is_leader(it)).any(|it| is_swept(&it)))
        };
        match self.at_outer_line(f64::MAX) {
            Some(room_m) => (is_blocked || must_wait()).then_some(room_m),
            // Too late for that, it stops as soon as it can, if that keeps it out of the junction.
            None => {
                let stopping_m = speed_mps * speed_mps / (2.0 * YIELDING_MPS2);
                let can_stop = stopping_m < self.nose_m - self.inner_m + ENTERED_M;
                (is_blocked && can_stop).then_some(0.9 * stopping_m)
            }
        }
    }

    /// Whether another is on the move inside the outer line, or too fast to stop at that.
    fn is_coming_through(&self, other: &Footprint) -> bool {
        let (me, speed_mps) = (self.view.senses.body, other.velocity.length());
        if speed_mps < MOVING_MPS {
            return false;
        }
        let (alignment, apart) = (other.nose.dot(self.way), other.position - me.position);
        // One that has left by its own arm has yet to pass it.
        let is_passing = alignment < -PARALLEL
            && apart.dot(self.way) > 0.0
            && (other.position - self.centre).length() < self.outer_m - ENTERED_M;
        let is_bound = |nose_m: f64| {
            speed_mps * speed_mps > 2.0 * YIELDING_MPS2 * (nose_m - self.outer_m + ENTERED_M)
        };
        let is_behind = alignment > PARALLEL && apart.dot(self.way) < 0.0;
        is_passing || (!is_behind && self.to_come_m(other).is_some_and(is_bound))
    }

    /// Whether one that stands is inside the outer line, and free to go.
    fn has_next_turn(&self, other: &Footprint) -> bool {
        self.to_come_m(other).is_some_and(|it| it < self.outer_m - ENTERED_M)
            && !self.is_held_at_line(other)
    }

    /// Two lorries that both come to the outer line are ranked as cars are at the usual one.
    fn goes_first(&self, lorry @ [car, trailer]: [&Footprint; 2]) -> bool {
        let speed_mps = car.velocity.length();
        let is_rival = speed_mps > MOVING_MPS && trailer.nose.dot(self.way) < PARALLEL;
        self.lorry_m(lorry).filter(|_| is_rival).is_some_and(|nose_m| {
            let lead_m =
                spare_m(self.nose_m, self.view.speed_mps.into()) - spare_m(nose_m, speed_mps);
            let rank_m =
                if car.nose.dot(RANKING) > self.way.dot(RANKING) { EVEN_M } else { -EVEN_M };
            lead_m + rank_m + DOUBT_M > 0.0
        })
    }
}
