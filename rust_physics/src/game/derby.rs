//! A derby's scores, and when it ends.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::events::{Body, MatchEvent};
use super::game::Match;
use super::seat::Seat;
use crate::contract::event_kind;
use crate::math::Bounded;
use crate::vehicle::damage::{Collision, Part};

const POINTS_FOR_A_PART: f32 = 100.0;
const POINTS_FOR_A_WRECK: u32 = 250;
const POINTS_FOR_WINNING: u32 = 500;

/// One car's derby.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Tally {
    /// In whole parts' worth.
    pub dealt: f32,
    pub wrecks: u32,
    pub has_won: bool,
}

impl Tally {
    pub fn score(&self) -> u32 {
        ((POINTS_FOR_A_PART * self.dealt) as u32)
            .saturating_add(POINTS_FOR_A_WRECK.saturating_mul(self.wrecks))
            .saturating_add(POINTS_FOR_WINNING * u32::from(self.has_won))
    }
}

/// The share of the damage to the other car that one earns, from how fast each moved into the other. A car
/// that stands or flees earns none, and two that meet head on each earn all.
pub(super) fn credit(own_mps: f32, other_mps: f32) -> f32 {
    let own_mps = if own_mps < Collision::SILENT_MPS { 0.0 } else { own_mps };
    (2.0 * own_mps / (own_mps + other_mps.at_least(0.0)).at_least(1e-6)).at_most(1.0)
}

/// Puts seats in order: those that run, by score, and then the wrecks, the latest first. Level scores go to
/// the healthier engine.
fn rank(order: &mut [usize], seats: &[Seat]) {
    order.sort_unstable_by_key(|&index| {
        let seat = &seats[index];
        let engine = seat.body.damage.health(Part::Engine).to_bits();
        (Reverse((seat.wreck.map_or(u64::MAX, |it| it.time_us), seat.tally.score(), engine)), index)
    });
}

impl Match {
    /// Ranks the cars, and ends a derby that is down to one or out of time.
    pub(super) fn judge_derby(&mut self) {
        rank(&mut self.race.order, &self.seats);
        let (time_us, running) = (self.time_us(), self.cars_running());
        if self.rules.is_derby()
            && (running <= 1 || self.race.deadline_us.is_some_and(|it| time_us >= it))
        {
            let winner = self.race.order.first().copied();
            winner.into_iter().for_each(|seat| self.seats[seat].tally.has_won = true);
            self.ended_us = Some(time_us);
            self.events.push(MatchEvent {
                body: winner.map(Body::Car),
                ..MatchEvent::new(event_kind::OVER)
            });
        }
    }

    /// How many cars are not wrecked.
    pub fn cars_running(&self) -> usize {
        self.seats.iter().filter(|seat| seat.is_running()).count()
    }
}
