//! Timing: laps, order, gaps and the finish.

use serde::Serialize;

use super::contest::STALL_US;
use super::{Contest, Phase, Standing, check_order, set_for_seat};
use crate::contract::event_kind;
use crate::driver::clear_spot;
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Bounded, Vec2, Vec3};
use crate::road::Road;
use crate::road::{Laps, Progress, Stride, seconds};
use crate::venue::{Site, TimingLines};
use crate::world::{Events, Footprint, MatchEvent, TICK_HZ, World};
use crate::world::{MAX_SEATS, Placement, RigidBody};

/// Each car's time is noted at this many marks round the lap, and kept for this many.
const MARKS_A_LAP: usize = 128;
pub(crate) const MARKS_KEPT: usize = 4 * MARKS_A_LAP;
/// It is going the wrong way once it has faced and moved backwards for a second.
const WRONG_WAY_MPS: f64 = 2.0;
const WRONG_WAY_COSINE: f32 = -0.3;
/// A car that is put back keeps this far from the road's edge.
const EDGE_M: f64 = 0.5;

/// One car's race.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Runner {
    pub progress: Progress,
    pub laps: Laps,
    pub finish_us: Option<u64>,
    pub final_m: Option<f64>,
    /// Added to its clock.
    pub penalty_us: u64,
    pub is_wrong_way: bool,
    pub backwards_ticks: u32,
    /// The cosine between its nose and the road, from when it is followed until its tyres are told.
    #[serde(skip)]
    pub facing: f32,
    /// When it was last timed.
    pub clock_us: u64,
    pub marks: usize,
    #[serde(serialize_with = "crate::math::hash_slice")]
    pub marks_us: [u64; MARKS_KEPT],
}

impl Runner {
    pub fn new(progress: Progress, time_us: u64) -> Self {
        let laps = Laps::starting_at(time_us);
        Self {
            progress,
            laps,
            finish_us: None,
            final_m: None,
            penalty_us: 0,

            is_wrong_way: false,
            backwards_ticks: 0,
            facing: 1.0,
            clock_us: time_us,
            marks: 0,
            marks_us: [0; MARKS_KEPT],
        }
    }

    /// It stops growing at the finish, or when the race ends.
    pub fn distance_m(&self) -> f64 {
        self.final_m.unwrap_or(self.progress.total_m)
    }

    /// Whether it has long failed to reach the next of its marks. There are only so many, so it cannot put that off for ever.
    fn has_stalled(&self) -> bool {
        let marked_us =
            self.marks.checked_sub(1).map_or(0, |last| self.marks_us[last % MARKS_KEPT]);
        self.clock_us.saturating_sub(marked_us.max(self.laps.lap_began_us)) >= STALL_US
    }

    /// How long before it `ahead` was where it is. `None` if that is too long ago.
    pub fn gap_us(&self, ahead: &Self, lap_m: f64) -> Option<u64> {
        let in_marks = |it: &Self| it.distance_m() / lap_m * MARKS_A_LAP as f64;
        let (own, theirs) = (in_marks(self), in_marks(ahead));
        let mark = (own as usize).min(ahead.marks.saturating_sub(1));
        let from_us = ahead.marks_us[mark % MARKS_KEPT];
        let (to, to_us) = match mark + 1 < ahead.marks {
            true => ((mark + 1) as f64, ahead.marks_us[(mark + 1) % MARKS_KEPT]),
            false => (theirs, ahead.clock_us),
        };
        let share = if own >= to {
            1.0
        } else {
            ((own - mark as f64) / (to - mark as f64).at_least(1e-9)).at_least(0.0)
        };
        let then_us = from_us + (share * to_us.saturating_sub(from_us) as f64) as u64;
        (ahead.marks <= mark + MARKS_KEPT).then(|| self.clock_us.saturating_sub(then_us))
    }

    /// Follows a car along a road through a tick, and gives its distance before and after.
    #[inline]
    pub fn follow(&mut self, car: &Footprint, road: &Road, events: &mut Events) -> [f64; 2] {
        let before_m = self.progress.total_m;
        let way = self.progress.update(road, car.in_world());
        self.watch_direction(way, car, events);
        [before_m, self.progress.total_m]
    }

    /// Times a stride, and says whether it finished in it.
    #[inline]
    fn time(
        &mut self,
        car: &Footprint,
        mut stride: Stride,
        lines: TimingLines,
        laps: Option<u32>,
        events: &mut Events,
    ) -> bool {
        let event = |kind| MatchEvent::of_car(kind, car.key, car.position);
        stride.time_us = stride.time_us.map(|it| it + self.penalty_us as f64);
        self.clock_us = (stride.time_us[1] + 0.5) as u64;
        while let Some(time_us) =
            stride.reached(self.marks as f64 / MARKS_A_LAP as f64 * lines.lap_m)
        {
            self.marks_us[self.marks % MARKS_KEPT] = time_us;
            self.marks += 1;
        }
        while let Some(split) = self.laps.cross(&stride, lines.lap_m, lines.sectors_m) {
            let [sector_s, time_s] = [split.sector_us, split.time_us].map(|it| seconds(it) as f32);
            if lines.tells_sectors {
                events.push(event(event_kind::SECTOR).with(split.sector as u32, sector_s));
            } else if split.lap_us.is_none() {
                events.push(event(event_kind::SPLIT).with(split.sector as u32, time_s));
            }
            if let Some(lap_us) = split.lap_us.filter(|_| lines.has_laps) {
                events.push(event(event_kind::LAP).with(self.laps.done, seconds(lap_us) as f32));
            }
            if Some(self.laps.done) == laps {
                (self.finish_us, self.clock_us) = (Some(split.time_us), split.time_us);
                self.final_m = Some(f64::from(self.laps.done) * lines.lap_m);
                return true;
            }
        }
        false
    }

    /// `way` is the road's direction at its place.
    #[inline]
    pub fn watch_direction(&mut self, way: Vec3<f64>, car: &Footprint, events: &mut Events) {
        self.facing = way.dot(car.nose_in_world()) as f32;
        let faces_back = self.facing < WRONG_WAY_COSINE;
        let goes_back =
            faces_back && way.dot(car.velocity.at_height(car.climb_mps.into())) < -WRONG_WAY_MPS;
        self.backwards_ticks = if goes_back { self.backwards_ticks.saturating_add(1) } else { 0 };
        let was = self.is_wrong_way;
        self.is_wrong_way = faces_back && (was || self.backwards_ticks >= TICK_HZ);
        if self.is_wrong_way && !was {
            events.push(MatchEvent::of_car(event_kind::WRONG_WAY, car.key, car.position));
        }
    }
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Timing {
    /// By seat.
    pub runners: Vec<Runner>,
    /// The seats that have a car or a result, the leader first.
    pub order: Vec<usize>,
}

impl Timing {
    pub fn enter(&mut self, seat: usize, world: &World, contest: &Contest) {
        let (along_m, position) =
            (world.vehicles[seat].start.along_m, world.vehicles[seat].body.rigid.pose.position);
        let progress = contest.site.road().map_or(Progress::at(0.0), |road| {
            let progress = Progress::new(road, position, along_m);
            // On a slope its centre of mass leans over the line, which earns it nothing.
            Progress { total_m: if along_m == 0.0 { 0.0 } else { progress.total_m }, ..progress }
        });
        set_for_seat(&mut self.runners, seat, Runner::new(progress, contest.clock.time_us()));
        self.withdraw(seat);
        self.order.push(seat);
        self.sort();
    }

    pub fn withdraw(&mut self, seat: usize) {
        self.order.retain(|&it| it != seat);
    }

    /// For a car that has been put down. With no `total_m`, it is taken to have got there by the shorter way round.
    pub fn relocate(&mut self, seat: usize, total_m: Option<f64>, world: &World, site: &Site) {
        let Some(road) = site.road() else { return };
        let (progress, position) =
            (&mut self.runners[seat].progress, world.vehicles[seat].body.rigid.pose.position);
        let found_m = || {
            progress.total_m
                + road
                    .centre
                    .ahead_m(progress.total_m, road.centre.nearest_in_space(position).distance_m)
        };
        *progress = Progress::new(road, position, total_m.unwrap_or_else(found_m));
    }

    /// Stands a car on the road at the nearest clear spot that is no further on than `from_m`, and says where that is.
    pub fn put_back(&mut self, seat: usize, from_m: f64, world: &mut World, site: &Site) -> Vec2 {
        let car = world.vehicles[seat].body.footprint(seat);
        let Some(road) = site.road() else { return car.position };
        let [left_m, right_m] = road.section(from_m).widths_m;
        let aside_m =
            (f64::from(left_m.at_most(right_m)) - car.outline.half_m[0] - EDGE_M).at_least(0.0);
        let place = clear_spot(road, from_m, &[0.0, -aside_m, aside_m], &car, world.obstacles());
        let placement = Placement::on_road(&road.centre, place);
        world.put_down(seat, placement);
        self.relocate(seat, Some(place.distance_m), world, site);
        placement.point
    }

    /// After a step on a venue with a road.
    pub fn follow_road(&mut self, phase: Phase, world: &mut World, contest: &mut Contest) {
        self.follow(phase, world, contest, |runner, car, _, site, events| {
            site.road().map_or([0.0; 2], |road| runner.follow(car, road, events))
        });
    }

    /// After a step: times each car, puts them in order, and ends a race that is over. `advance` gives a car's distance
    /// before and after.
    #[inline]
    pub fn follow(
        &mut self,
        phase: Phase,
        world: &mut World,
        contest: &mut Contest,
        mut advance: impl FnMut(&mut Runner, &Footprint, &RigidBody, &Site, &mut Events) -> [f64; 2],
    ) {
        let Contest { site, rules, clock, events, .. } = contest;
        let Some(lines) = site.timing_lines() else { return };
        let played = clock.played_ticks as f64;
        let time_us = [played - 1.0, played].map(|it| it * 1e6 / f64::from(TICK_HZ));
        // A bit for each seat.
        let mut finishers = 0_u64;
        for car in world.footprints.iter().take_while(|it| it.key < MAX_SEATS) {
            let (runner, body) = (&mut self.runners[car.key], &mut world.vehicles[car.key].body);
            let total_m = advance(runner, car, &body.rigid, site, events);
            body.car.face_road(runner.facing);
            if phase == Phase::Running && runner.finish_us.is_none() {
                finishers |= u64::from(runner.time(
                    car,
                    Stride { total_m, time_us },
                    lines,
                    rules.laps,
                    events,
                )) << car.key;
            }
        }
        if phase == Phase::Running {
            self.settle(finishers, world, contest);
        }
    }

    fn settle(&mut self, finishers: u64, world: &World, contest: &mut Contest) {
        self.sort();
        for (place, &seat) in
            self.order.iter().enumerate().filter(|(_, seat)| finishers >> **seat & 1 == 1)
        {
            let finish_us = self.runners[seat].finish_us.unwrap_or(0);
            contest.clock.deadline_us.get_or_insert(finish_us + contest.rules.finish_within_us);
            let event =
                MatchEvent::of_car(event_kind::FINISH, seat, world.vehicles[seat].body.point());
            contest.events.push(event.with(place as u32 + 1, seconds(finish_us) as f32));
        }
        let is_done = |&seat: &usize| {
            let runner = &self.runners[seat];
            runner.finish_us.is_some()
                || world.vehicles[seat].is_stopped_wreck()
                || runner.has_stalled()
        };
        if contest.rules.laps.is_some()
            && (self.order.iter().rev().all(is_done) || contest.clock.is_out_of_time())
        {
            // The distances stand, though the cars drive on.
            self.runners.iter_mut().for_each(|it| it.final_m = Some(it.distance_m()));
            contest.end(self.winner());
        }
    }

    /// Fills in the times of the car that has this place in the order.
    pub fn report(&self, place: usize, contest: &Contest, standing: &mut Standing) {
        let Some(lines) = contest.site.timing_lines() else { return };
        let [own, leader, ahead] =
            [place, 0, place.saturating_sub(1)].map(|it| &self.runners[self.order[it]]);
        let Runner { laps, finish_us, .. } = own;
        let clock_us = finish_us.unwrap_or(contest.clock.time_us() + own.penalty_us);
        *standing = Standing {
            laps: laps.done,
            sector: laps.sectors + 1,
            distance_m: own.distance_m(),
            lap_s: seconds(clock_us.saturating_sub(if lines.has_laps {
                laps.lap_began_us
            } else {
                0
            })),
            last_lap_s: laps.last_us.map(seconds),
            best_lap_s: laps.best_us.map(seconds),
            last_sector_s: laps.last_sector_us.map(seconds),
            finish_s: finish_us.map(seconds),
            gap_s: own.gap_us(leader, lines.lap_m).map(seconds),
            interval_s: own.gap_us(ahead, lines.lap_m).map(seconds),
            laps_behind: ((leader.distance_m() - own.distance_m()) / lines.lap_m) as u32,
            wrong_way: own.is_wrong_way,
            off_course: own.progress.is_off_course,
            penalty_s: seconds(own.penalty_us),
            ..*standing
        };
    }

    /// Whether loaded state suits this many seats on this venue.
    pub fn check(&self, seats: usize, lines: Option<TimingLines>) -> Result<(), Error> {
        ensure(self.runners.len() == seats && lines.is_some(), "runners does not match the seats")?;
        check_order(&self.order, seats)?;
        let lap_m = lines.map_or(1.0, |it| it.lap_m);
        let is_timed = |it: &Runner| {
            let Laps { done, lap_began_us, sector_began_us, .. } = it.laps;
            let has_kept_up = it.finish_us.is_some()
                || it.final_m.is_some()
                || it.progress.total_m
                    < (f64::from(done) + 100.0).at_most(it.marks as f64 + 100.0) * lap_m;
            has_kept_up
                && lines.is_some_and(|lines| it.laps.sectors <= lines.sectors_m.len())
                && lap_began_us.max(sector_began_us) <= it.clock_us
        };
        ensure(
            self.runners.iter().all(is_timed),
            "a runner's laps do not match its distance or its clock",
        )
    }

    pub fn winner(&self) -> Option<usize> {
        self.order.first().copied().filter(|&seat| self.runners[seat].finish_us.is_some())
    }

    /// By insertion, since the order seldom changes. A dead heat keeps the order that it had.
    fn sort(&mut self) {
        let rank = |seat: usize| match &self.runners[seat] {
            Runner { finish_us: Some(finish_us), .. } => (*finish_us, 0.0),
            runner => (u64::MAX, -runner.distance_m()),
        };
        for mut place in 1..self.order.len() {
            while place > 0 && rank(self.order[place]) < rank(self.order[place - 1]) {
                self.order.swap(place, place - 1);
                place -= 1;
            }
        }
    }
}
