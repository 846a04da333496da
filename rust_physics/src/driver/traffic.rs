//! Other cars: keeping a gap, leaving room, passing, and giving way at a crossing.

use super::course::Lane;
use super::lookahead::Pace;
use super::view::View;
use crate::math::{Bounded, follow, lerp};
use crate::route::Grip;
use crate::world::planar::Footprint;

/// The most cars that it minds at once: the nearest.
const MAX_MINDED: usize = 12;
/// It stops this far behind another, which leaves room to pull out.
const STANDING_M: f32 = 2.5;
/// A gap that is wrong is put right in about this time.
const CLOSING_S: f32 = 0.8;
/// It moves across the road at this speed, or at this slope if that is less.
const SIDEWAYS_MPS: f32 = 2.5;
const SIDEWAYS_SLOPE: f32 = 0.5;
/// A car this slow is an obstacle.
const STOPPED_MPS: f32 = 2.0;
/// A pass that gains nothing for this long is given up, and not tried again for as long.
const PATIENCE_S: f32 = 2.5;
/// From the middle of a crossing to where a car is clear of the other road.
const JUNCTION_M: f32 = 10.0;

/// Another body, along and across the road.
#[derive(Clone, Copy, Debug, Default)]
struct Other {
    key: usize,
    /// Between the middles.
    ahead_m: f32,
    /// Between the nearest ends. Negative when they are side by side.
    gap_m: f32,
    offset_m: f32,
    /// Side by side, they touch when their offsets are this close.
    touching_m: f32,
    speed_mps: f32,
    left_mps: f32,
}

#[derive(Clone, Copy, Debug)]
struct Pass {
    key: usize,
    /// 1 is to its left.
    side: f32,
    best_gap_m: f32,
    stalled_s: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Traffic {
    pub lane: Lane,
    /// The key of what it follows, and the gap to that.
    pub leader: Option<(usize, f32)>,
    /// Whether it stands behind something that is moving off, or gives way.
    pub is_waiting: bool,
    leader_mps: f32,
    leader_mps2: f32,
    pass: Option<Pass>,
    resting_s: f32,
}

impl Traffic {
    /// Starts from wherever the car is.
    pub fn at(offset_m: f32) -> Self {
        Self { lane: Lane { share: 1.0, offset_m, aim_m: 0.0 }, ..Self::default() }
    }

    pub fn is_passing(&self) -> bool {
        self.pass.is_some()
    }

    /// Moves the lane towards `home` as far as others allow, and gives the pace that they allow.
    /// `free_mps` is the speed that it wants, and `can_take` whether it is slow enough for a lane.
    pub fn negotiate(
        &mut self,
        view: &View,
        home: Option<Lane>,
        (free_mps, grip): (f32, &Grip),
        can_take: impl Fn(&Lane) -> bool,
        keeps_lane: bool,
    ) -> Pace {
        let home = home.unwrap_or(self.lane);
        let mut all = [Other::default(); MAX_MINDED];
        let count = look_round(view, grip, &mut all);
        let others = &all[..count];
        self.resting_s = (self.resting_s - view.dt).at_least(0.0);

        let in_way = |lane: &Lane| {
            let blocks = |other: &&Other| other.ahead_m > 0.0 && blocks(view, lane, other);
            let paced = |other| (other, behind(view, other, 0.0, grip));
            others
                .iter()
                .filter(blocks)
                .map(paced)
                .min_by(|a, b| a.1.speed_mps.total_cmp(&b.1.speed_mps))
        };
        self.review_pass(view, others);
        if let Some((leader, pace)) = in_way(&self.lane)
            && self.pass.is_none_or(|pass| pass.key != leader.key && leader.speed_mps < STOPPED_MPS)
        {
            let is_obstacle = leader.speed_mps < STOPPED_MPS;
            let margin_mps = view.personality.passing_mps;
            let is_quicker = view.speed_mps > leader.speed_mps + margin_mps
                || free_mps > 1.15 * leader.speed_mps + margin_mps;
            let is_close = pace.speed_mps
                < view.speed_mps + 0.5 * (view.speed_mps - leader.speed_mps).at_least(0.0) + 3.0;
            if is_close && (is_obstacle || (is_quicker && !keeps_lane && self.resting_s == 0.0)) {
                self.pass = choose_side(view, leader, others, |lane| is_obstacle || can_take(lane));
            }
        }

        let passed =
            self.pass.and_then(|pass| Some((pass, others.iter().find(|it| it.key == pass.key)?)));
        let wanted = match passed {
            Some((pass, other)) => {
                Lane { share: 1.0, offset_m: beside(view, other, pass.side), aim_m: 0.0 }
            }
            // It does not pull in behind something that would hold it up.
            None if self.lane.share > home.share
                && in_way(&home).is_some_and(|(_, pace)| pace.speed_mps < view.speed_mps - 2.0)
                && in_way(&self.lane).is_none() =>
            {
                self.lane
            }
            None => home,
        };
        self.move_towards(view, wanted, others);

        let leader = in_way(&self.lane).map(|(leader, _)| leader);
        self.watch(leader, view.dt);
        let following = leader.map_or(Pace::FREE, |it| behind(view, it, self.leader_mps2, grip));
        let giving_way = give_way(view, grip);
        self.is_waiting = giving_way.speed_mps < STOPPED_MPS
            || leader.is_some_and(|it| it.speed_mps > 0.2 && following.speed_mps < STOPPED_MPS);
        // Pulling out round something that has stopped, it creeps closer than it would queue.
        let creeps = self.pass.is_some()
            && leader.is_some_and(|it| it.speed_mps < STOPPED_MPS && it.gap_m > 0.7);
        if creeps && following.speed_mps < STOPPED_MPS {
            Pace::steady(STOPPED_MPS)
        } else {
            following
        }
        .at_most(giving_way)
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

    fn review_pass(&mut self, view: &View, others: &[Other]) {
        let Some(pass) = &mut self.pass else { return };
        let other = others.iter().find(|it| it.key == pass.key);
        let Some(other) = other.filter(|it| it.ahead_m > 0.0) else {
            self.pass = None;
            return;
        };
        pass.stalled_s += view.dt;
        if other.ahead_m < pass.best_gap_m - 0.5 {
            (pass.best_gap_m, pass.stalled_s) = (other.ahead_m, 0.0);
        }
        if pass.stalled_s > PATIENCE_S || (other.gap_m > 0.0 && !fits(view, other, pass.side)) {
            self.resting_s = if pass.stalled_s > PATIENCE_S { PATIENCE_S } else { 0.0 };
            self.pass = None;
        }
    }

    fn move_towards(&mut self, view: &View, mut wanted: Lane, others: &[Other]) {
        let (half_m, station) = (view.half_m[0], view.station);
        let [low_m, high_m] = room(view, others);
        let is_boxed_in = [0.0, 0.5, 1.0].into_iter().any(|time_s| {
            let offset_m = wanted.offset_at(view.station_ahead(time_s * view.speed_mps), half_m);
            offset_m < low_m || offset_m > high_m
        });
        if is_boxed_in {
            let offset_m = wanted.offset_at(station, half_m);
            let offset_m = if low_m < high_m {
                offset_m.within(low_m, high_m)
            } else {
                0.5 * (low_m + high_m)
            };
            wanted = Lane { share: 1.0, offset_m, aim_m: 0.0 };
        }

        let (lane, speed_mps) = (&mut self.lane, view.speed_mps);
        let step_m = (SIDEWAYS_SLOPE * speed_mps + 1.0).at_most(SIDEWAYS_MPS) * view.dt;
        let approach = |value: &mut f32, target: f32, most: f32| {
            *value = target.within(*value - most, *value + most)
        };
        if wanted.share > lane.share {
            // The offset is chosen so that the lane does not jump where the car is.
            let (now_m, share) =
                (lane.offset_at(station, half_m), wanted.share.at_most(lane.share + 3.0 * view.dt));
            let offset_m = station.line_m + (now_m - lane.aim_m - station.line_m) / share;
            (lane.share, lane.offset_m) = (share, offset_m);
        } else {
            let apart_m = (lane.offset_m - station.line_m).abs().at_least(SIDEWAYS_MPS);
            approach(&mut lane.share, wanted.share, 0.6 * step_m / apart_m);
        }
        if wanted.share > 0.0 {
            approach(
                &mut lane.offset_m,
                station.keep_on(wanted.offset_m, half_m),
                step_m / lane.share.at_least(0.3),
            );
        }
        approach(&mut lane.aim_m, wanted.aim_m, step_m);
    }
}

/// Fills `all` with the nearest bodies on its own road, and says how many there are.
fn look_round(view: &View, grip: &Grip, all: &mut [Other; MAX_MINDED]) -> usize {
    let (me, path, speed_mps) = (view.senses.body, &view.course.middle, view.speed_mps);
    let sight_m =
        25.0 + view.personality.gap_s * speed_mps + 0.6 * speed_mps * speed_mps / grip.braking_mps2;
    let (sight_m, mut count) = (f64::from(sight_m.at_most(400.0)), 0);
    for other in view.senses.others.iter().filter(|other| other.key != me.key) {
        let apart = other.position - me.position;
        let (along_m, squared) = (apart.dot(view.way), apart.dot(apart));
        if squared > sight_m * sight_m || along_m < -20.0 {
            continue;
        }
        // Far ahead, only what it is catching matters.
        let near_m = 20.0 + f64::from(1.5 * view.personality.gap_s * speed_mps);
        let slower = f64::from(speed_mps * speed_mps) - other.velocity.dot(other.velocity);
        let matters_m = near_m + 0.8 * slower.at_least(0.0) / f64::from(grip.braking_mps2);
        if squared > matters_m * matters_m {
            continue;
        }
        let Some(placed) =
            place(view, other, path.follow(other.middle(), view.distance_m + along_m))
        else {
            continue;
        };
        if count < MAX_MINDED {
            all[count] = placed;
            count += 1;
        } else if let Some(furthest) = all.iter_mut().max_by(|a, b| a.gap_m.total_cmp(&b.gap_m))
            && placed.gap_m < furthest.gap_m
        {
            *furthest = placed;
        }
    }
    count
}

fn place(view: &View, other: &Footprint, place: crate::route::Place) -> Option<Other> {
    let (me, path, offset_m) = (view.senses.body, &view.course.middle, place.offset_m as f32);
    let [left_m, right_m] = view.course.station(place.distance_m).limits_m;
    if offset_m > left_m + 1.0 || offset_m < -right_m - 1.0 {
        return None;
    }
    let way = path.direction(place.distance_m);
    let stretch =
        (1.0 - view.station.curvature * 0.5 * (offset_m + view.offset_m)).within(0.5, 1.0);
    let ahead_m =
        (path.ahead_m(view.distance_m, place.distance_m) - me.outline.ahead_m) as f32 * stretch;
    Some(Other {
        key: other.key,
        ahead_m,
        gap_m: ahead_m.abs() - other.half_along(way) as f32 - view.half_m[1],
        offset_m,
        touching_m: other.half_along(way.left()) as f32 + view.half_m[0],
        speed_mps: other.velocity.dot(way) as f32,
        left_mps: way.cross(other.velocity) as f32,
    })
}

/// Whether a car ahead lies in a lane, or is about to.
fn blocks(view: &View, lane: &Lane, other: &Other) -> bool {
    let closing_mps = (view.speed_mps - other.speed_mps).at_least(0.1);
    let meeting_s = (other.gap_m / closing_mps).within(0.0, 0.6);
    let planned_m = lane.offset_at(view.station_ahead(other.ahead_m), view.half_m[0]);
    // The car has yet to make up what it is out of its lane by.
    let astray_m = view.offset_m - lane.offset_at(view.station, view.half_m[0]);
    let mine_m =
        planned_m + astray_m * (1.0 - other.gap_m / (1.5 * closing_mps + 3.0)).within(0.0, 1.0);
    let margin_m =
        if other.gap_m > 0.0 { (0.4 * view.personality.clearance_m).at_most(0.3) } else { -0.4 };
    let apart_m = [0.0, meeting_s].map(|time_s| other.offset_m + other.left_mps * time_s - mine_m);
    apart_m[0] * apart_m[1] < 0.0 || apart_m.iter().any(|it| it.abs() < other.touching_m + margin_m)
}

/// The pace that keeps its gap to a car ahead which is accelerating at `leader_mps2`.
fn behind(view: &View, leader: &Other, leader_mps2: f32, grip: &Grip) -> Pace {
    let speed_mps = leader.speed_mps.at_least(0.0);
    let spare_m = leader.gap_m - (view.personality.gap_s * speed_mps).at_least(STANDING_M);
    let braking_mps2 = 0.75 * grip.braking_mps2;
    let (gently_mps, braked_mps) =
        (spare_m / CLOSING_S, (2.0 * braking_mps2 * spare_m.at_least(0.0)).sqrt());
    let closing_mps = gently_mps.at_most(braked_mps).at_least(-0.2 * speed_mps - 1.0);
    // A leader that brakes is taken to go on braking.
    let stopping_m = speed_mps * speed_mps / (2.0 * (-leader_mps2).at_least(0.01));
    let safe_mps = (2.0 * grip.braking_mps2 * (leader.gap_m + stopping_m).at_least(0.0)).sqrt();
    let nearness = (1.0 - spare_m / (speed_mps + 5.0)).within(0.0, 1.0);
    let change_mps2 = leader_mps2.at_most(2.0) * nearness
        - if braked_mps < gently_mps { braking_mps2 } else { 0.0 };
    Pace { speed_mps: (speed_mps + closing_mps).within(0.0, safe_mps), change_mps2 }
}

/// The offsets between which it is clear of the cars beside it.
fn room(view: &View, others: &[Other]) -> [f32; 2] {
    let [mut low_m, mut high_m] = [f32::MIN, f32::MAX];
    for other in others {
        let closing_mps = (view.speed_mps - other.speed_mps) * other.ahead_m.signum();
        let apart_m = other.offset_m - view.offset_m;
        let is_beside = apart_m.abs() > 0.7 * other.touching_m;
        if is_beside && other.gap_m < 1.5 + 0.8 * closing_mps.at_least(0.0) {
            let clear_m = other.touching_m + view.personality.clearance_m;
            match apart_m > 0.0 {
                true => high_m = high_m.at_most(other.offset_m - clear_m),
                false => low_m = low_m.at_least(other.offset_m + clear_m),
            }
        }
    }
    [low_m, high_m]
}

fn beside(view: &View, other: &Other, side: f32) -> f32 {
    other.offset_m + side * (other.touching_m + view.personality.clearance_m.at_least(0.3) + 0.2)
}

/// Whether the road has room on that side of a car. Round one that has stopped, the verge will do.
fn fits(view: &View, other: &Other, side: f32) -> bool {
    let (station, end) = (view.station_ahead(other.ahead_m), usize::from(side < 0.0));
    let edge_m = station.road_m[end];
    side * other.offset_m + other.touching_m + view.half_m[0] + 0.4 < edge_m
}

fn choose_side(
    view: &View,
    leader: &Other,
    others: &[Other],
    can_take: impl Fn(&Lane) -> bool,
) -> Option<Pass> {
    let is_free = |side: &f32| {
        let offset_m = beside(view, leader, *side);
        let is_taken = |other: &Other| {
            other.key != leader.key
                && (other.offset_m - offset_m).abs() < other.touching_m
                && (other.ahead_m > 0.0 || other.gap_m < 1.0)
                && other.ahead_m < leader.ahead_m + 8.0
                && other.speed_mps < leader.speed_mps + 3.0
        };
        fits(view, leader, *side)
            && !others.iter().any(is_taken)
            && can_take(&Lane { share: 1.0, offset_m, aim_m: 0.0 })
    };
    // The side that it is on already, unless the other car's line is about to close that.
    let drift_m = view.station_ahead(leader.ahead_m + 2.0 * leader.speed_mps).line_m
        - view.station_ahead(leader.ahead_m).line_m;
    let first = (view.offset_m
        - lerp(leader.offset_m, leader.offset_m + drift_m, 0.5)
        - 0.1 * leader.offset_m)
        .signum();
    let side = [first, -first].into_iter().find(is_free)?;
    Some(Pass { key: leader.key, side, best_gap_m: leader.ahead_m, stalled_s: 0.0 })
}

/// At a crossing, whoever would get there second slows until the other is through.
fn give_way(view: &View, grip: &Grip) -> Pace {
    let (path, me, speed_mps) =
        (&view.course.middle, view.senses.body, view.speed_mps.at_least(3.0));
    let mut pace = Pace::FREE;
    for &crossing_m in &view.course.crossings_m {
        let mine_m = path.ahead_m(view.distance_m, crossing_m) as f32;
        if mine_m < JUNCTION_M - 3.0 || mine_m > 30.0 + speed_mps * speed_mps / grip.braking_mps2 {
            continue;
        }
        let (centre, way) = (path.point(crossing_m, 0.0), path.direction(crossing_m));
        for other in view.senses.others {
            let (heading, their_mps) =
                (other.velocity.normalised(), other.velocity.length() as f32);
            let theirs_m = (centre - other.position).dot(heading) as f32;
            let wide_m = heading.cross(centre - other.position).abs() as f32;
            let is_crossing = their_mps > STOPPED_MPS
                && heading.cross(way).abs() > 0.55
                && theirs_m > -JUNCTION_M
                && wide_m < JUNCTION_M + 0.2 * theirs_m
                && way.cross(other.position - centre).abs() > 0.5 * f64::from(theirs_m);
            let is_first = (theirs_m / their_mps, other.key) < (mine_m / speed_mps, me.key);
            if is_crossing && is_first && other.key != me.key {
                let (clear_s, room_m) =
                    ((theirs_m + JUNCTION_M) / their_mps, (mine_m - JUNCTION_M).at_least(0.0));
                pace = pace.at_most(Pace::steady(room_m / clear_s.at_least(0.1)));
            }
        }
    }
    pace
}
