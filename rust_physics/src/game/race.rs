//! Timing: laps, order, gaps and the finish.

use serde::{Deserialize, Serialize};

use super::events::{Events, MatchEvent};
use super::ground::{Road, Timing};
use super::mode::Rules;
use super::seat::Seat;
use crate::contract::event_kind;
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Bounded, Vec2};
use crate::road::{Laps, Progress, Stride, seconds};
use crate::world::planar::{Footprint, TICK_HZ};

/// Each car's time is noted at this many marks round the lap, and kept for this many.
const MARKS_A_LAP: usize = 128;
const MARKS_KEPT: usize = 4 * MARKS_A_LAP;
/// It is going the wrong way once it has faced and moved backwards for a second.
const WRONG_WAY_MPS: f64 = 2.0;
const WRONG_WAY_COSINE: f64 = -0.3;

/// One car's race.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Runner {
    pub progress: Progress,
    pub laps: Laps,
    pub finish_us: Option<u64>,
    final_m: Option<f64>,
    /// Added to its clock.
    pub penalty_us: u64,
    /// On a course: the last of its marks that it has passed, and how often it has been put back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub on_course: Option<(usize, u32)>,
    pub is_wrong_way: bool,
    backwards_ticks: u32,
    /// When it was last timed.
    clock_us: u64,
    marks: usize,
    #[serde(with = "crate::files::document::long_array")]
    marks_us: [u64; MARKS_KEPT],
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
            on_course: None,
            is_wrong_way: false,
            backwards_ticks: 0,
            clock_us: time_us,
            marks: 0,
            marks_us: [0; MARKS_KEPT],
        }
    }

    /// It stops growing at the finish, or when the race ends.
    pub fn distance_m(&self) -> f64 {
        self.final_m.unwrap_or(self.progress.total_m)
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

    fn watch_direction(&mut self, road: Road, car: &Footprint) -> bool {
        let way = road.centre.directions()
            [road.centre.between(self.progress.place.distance_m).indices[0]];
        let faces_back = way.dot(car.nose) < WRONG_WAY_COSINE;
        let goes_back = faces_back && way.dot(car.velocity) < -WRONG_WAY_MPS;
        self.backwards_ticks = if goes_back { self.backwards_ticks.saturating_add(1) } else { 0 };
        let was = self.is_wrong_way;
        self.is_wrong_way = faces_back && (was || self.backwards_ticks >= TICK_HZ);
        self.is_wrong_way && !was
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Race {
    /// By seat.
    pub runners: Vec<Runner>,
    /// The seats that have a car or a result, the leader first. A derby keeps its order here too.
    pub order: Vec<usize>,
    /// When time runs out: once the winner is home, or at a derby's limit.
    pub deadline_us: Option<u64>,
    /// Who finished in this tick.
    #[serde(skip)]
    finishers: Vec<usize>,
}

impl Race {
    pub fn enter(&mut self, seat: usize, runner: Runner) {
        match self.runners.get_mut(seat) {
            Some(old) => *old = runner,
            None => self.runners.push(runner),
        }
        self.order.retain(|&it| it != seat);
        self.order.push(seat);
        self.finishers.reserve(self.runners.len());
        self.sort();
    }

    /// Follows one car along a road through a tick, and gives its distance before and after.
    #[inline]
    pub fn follow(&mut self, car: &Footprint, road: Road, events: &mut Events) -> [f64; 2] {
        let runner = &mut self.runners[car.key];
        let before_m = runner.progress.total_m;
        runner.progress.update(road.centre, road.limits_m, car.position);
        if runner.watch_direction(road, car) {
            events.push(MatchEvent::of_car(event_kind::WRONG_WAY, car.key, car.position));
        }
        [before_m, runner.progress.total_m]
    }

    /// Times a seat that went from one distance to another. `time_us` is the tick's span, if the clock runs.
    #[inline]
    pub fn time(
        &mut self,
        (seat, point, total_m): (usize, Vec2, [f64; 2]),
        timing: Timing,
        rules: &Rules,
        time_us: Option<[f64; 2]>,
        events: &mut Events,
    ) {
        let (runner, lap_m) = (&mut self.runners[seat], timing.lap_m);
        let event = |kind| MatchEvent::of_car(kind, seat, point);
        let Some(time_us) = time_us.filter(|_| runner.finish_us.is_none()) else { return };

        let time_us = time_us.map(|it| it + runner.penalty_us as f64);
        runner.clock_us = (time_us[1] + 0.5) as u64;
        let stride = Stride { total_m, time_us };
        while let Some(time_us) = stride.reached(runner.marks as f64 / MARKS_A_LAP as f64 * lap_m) {
            runner.marks_us[runner.marks % MARKS_KEPT] = time_us;
            runner.marks += 1;
        }
        while runner.finish_us.is_none()
            && let Some(split) = runner.laps.cross(&stride, lap_m, timing.sectors_m)
        {
            let [sector_s, time_s] = [split.sector_us, split.time_us].map(|it| seconds(it) as f32);
            if timing.tells_sectors {
                events.push(event(event_kind::SECTOR).with(split.sector as u32, sector_s));
            } else if split.lap_us.is_none() {
                events.push(event(event_kind::SPLIT).with(split.sector as u32, time_s));
            }
            if let Some(lap_us) = split.lap_us.filter(|_| timing.has_laps) {
                events.push(event(event_kind::LAP).with(runner.laps.done, seconds(lap_us) as f32));
            }
            if Some(runner.laps.done) == rules.laps {
                (runner.finish_us, runner.final_m) =
                    (Some(split.time_us), Some(f64::from(runner.laps.done) * lap_m));
                runner.clock_us = split.time_us;
                self.finishers.push(seat);
            }
        }
    }

    /// Puts the cars in order after a tick that ended at `time_us`, and says whether the race is over.
    pub fn settle(
        &mut self,
        rules: &Rules,
        (time_us, seats): (u64, &[Seat]),
        events: &mut Events,
    ) -> bool {
        self.sort();
        if !self.finishers.is_empty() {
            for (place, &seat) in
                self.order.iter().enumerate().filter(|(_, seat)| self.finishers.contains(seat))
            {
                let (finish_us, point) =
                    (self.runners[seat].finish_us.unwrap_or(0), seats[seat].body.point());
                self.deadline_us.get_or_insert(finish_us + rules.finish_within_us);
                let event = MatchEvent::of_car(event_kind::FINISH, seat, point);
                events.push(event.with(place as u32 + 1, seconds(finish_us) as f32));
            }
            self.finishers.clear();
        }
        let is_last_home =
            self.order.iter().rev().all(|&seat| {
                self.runners[seat].finish_us.is_some() || seats[seat].is_stopped_wreck()
            });
        rules.laps.is_some() && (is_last_home || self.deadline_us.is_some_and(|it| time_us >= it))
    }

    /// Whether loaded state suits this many seats on this venue.
    pub fn check(&self, seats: usize, road: Option<Timing>) -> Result<(), Error> {
        ensure(
            self.runners.len() == road.map_or(0, |_| seats),
            "runners does not match the seats",
        )?;
        ensure(
            self.order.len() <= seats && self.order.iter().all(|&seat| seat < seats),
            "order does not match the seats",
        )?;
        let lap_m = road.map_or(1.0, |it| it.lap_m);
        let is_timed = |it: &Runner| {
            let Laps { done, lap_began_us, sector_began_us, .. } = it.laps;
            let has_kept_up = it.finish_us.is_some()
                || it.final_m.is_some()
                || it.progress.total_m
                    < (f64::from(done) + 100.0).at_most(it.marks as f64 + 100.0) * lap_m;
            has_kept_up
                && road.is_some_and(|road| it.laps.sectors <= road.sectors_m.len())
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

    /// Keeps the distances as they stand, though the cars drive on.
    pub fn freeze(&mut self) {
        self.runners.iter_mut().for_each(|it| it.final_m = Some(it.distance_m()));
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
