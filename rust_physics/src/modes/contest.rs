//! What every mode works with: the venue, the rules, the clock and the events.

use std::sync::Arc;

use serde::Serialize;

use super::{ModeKind, Rules};
use crate::contract::event_kind;
use crate::venue::Site;
use crate::world::{
    Body, BoostRule, Conditions, ContactKind, Events, Footprint, MatchEvent, Placement, TICK_HZ,
    World,
};

/// A car this far outside an arena's wall, and this near the floor, has gone over it.
const OUTSIDE_M: f64 = 0.5;
const LANDED_M: f64 = 2.5;

/// A match that has got nowhere for this long is called off, so that every match ends.
pub(crate) const STALL_US: u64 = 300_000_000;

/// The stages of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Phase {
    /// Cars are held, and may rev.
    Countdown,
    /// The clock runs.
    Running,
    /// The results stand. Cars may still drive.
    Over,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Clock {
    /// Since the set-up or the last rematch.
    pub ticks: u64,
    /// The tick at which the last countdown ends.
    pub go_tick: u64,
    /// How many ticks it has run for.
    pub played_ticks: u64,
    /// When time runs out: at a time limit, or once the winner is home.
    pub deadline_us: Option<u64>,
    /// The time at which the match ended.
    pub ended_us: Option<u64>,
}

impl Clock {
    pub fn new(rules: &Rules) -> Self {
        Self { go_tick: rules.countdown_ticks, deadline_us: rules.time_limit_us, ..Self::default() }
    }

    pub fn advance(&mut self, is_running: bool) {
        self.ticks += 1;
        self.played_ticks += u64::from(is_running);
    }

    /// Since the start. It is 0 in the countdown, and stops at the end.
    pub fn time_us(&self) -> u64 {
        let hertz = u64::from(TICK_HZ);
        self.ended_us.unwrap_or((self.played_ticks * 1_000_000 + hertz / 2) / hertz)
    }

    /// The time, until the results stand.
    pub fn live_us(&self) -> Option<u64> {
        self.ended_us.is_none().then(|| self.time_us())
    }

    pub fn is_out_of_time(&self) -> bool {
        self.deadline_us.is_some_and(|it| self.time_us() >= it)
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Contest {
    #[serde(skip)]
    pub site: Arc<Site>,
    pub rules: Rules,
    pub seed: u64,
    pub clock: Clock,
    #[serde(skip)]
    pub events: Events,
}

impl Contest {
    pub fn new(site: Arc<Site>, rules: Rules, seed: u64) -> Self {
        Self { site, rules, seed, clock: Clock::new(&rules), events: Events::default() }
    }

    pub fn phase(&self) -> Phase {
        match self.clock.ended_us {
            Some(_) => Phase::Over,
            None if self.clock.ticks < self.rules.countdown_ticks => Phase::Countdown,
            None => Phase::Running,
        }
    }

    /// Tells each second of a countdown, and its end.
    pub fn count_down(&mut self) {
        let second = u64::from(TICK_HZ);
        match self.clock.go_tick.checked_sub(self.clock.ticks) {
            Some(0) => self.events.push(MatchEvent::new(event_kind::GO)),
            Some(left) if left % second == 0 => {
                self.events
                    .push(MatchEvent::new(event_kind::COUNTDOWN).with((left / second) as u32, 0.0));
            }
            _ => {}
        }
    }

    /// Nothing is hurt before the start, or after the end.
    pub fn conditions(&self, phase: Phase) -> Conditions {
        Conditions {
            is_held: phase == Phase::Countdown,
            boost: if self.rules.mode == ModeKind::Football {
                BoostRule::Mode
            } else {
                BoostRule::free_if(self.rules.boost)
            },
            damage: (phase == Phase::Running).then_some(self.rules.damage),
            time_us: self.clock.live_us(),
            far: 0,
        }
    }

    pub fn end(&mut self, winner: Option<usize>) {
        self.clock.ended_us = Some(self.clock.time_us());
        self.events
            .push(MatchEvent { body: winner.map(Body::Car), ..MatchEvent::new(event_kind::OVER) });
    }

    /// Acts on a change that was made to a car's health.
    pub fn tell_mishaps(&mut self, seat: usize, world: &mut World) {
        world.tell_mishaps(seat, self.clock.live_us(), &mut self.events);
    }

    /// Near where a car is, if that is inside an enclosed venue, and otherwise by its start.
    pub fn clear_placement(&self, seat: usize, world: &World) -> Placement {
        let (start, car) = (world.vehicles[seat].start, world.vehicles[seat].body.footprint(seat));
        match self.site.venue.clearance_m(car.position) {
            Some(clear_m) if clear_m > -OUTSIDE_M => self.site.clear_placement(car, None, world),
            _ => self.site.clear_placement(
                Footprint {
                    position: start.point,
                    nose: start.nose,
                    height_m: start.height_m.unwrap_or(0.0),
                    ..car
                },
                start.height_m,
                world,
            ),
        }
    }

    /// Whether a car has fallen off the edge, or come down outside the wall.
    #[inline]
    pub fn has_lost(&self, car: &Footprint, world: &World) -> bool {
        let is_outside =
            || self.site.venue.clearance_m(car.position).is_some_and(|it| it < -OUTSIDE_M);
        car.height_m < world.fallen_m
            || (world.contact != ContactKind::Flat && car.height_m < LANDED_M && is_outside())
    }
}
