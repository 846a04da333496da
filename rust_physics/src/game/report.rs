//! How a match stands, in exact numbers.

use serde::Serialize;

use super::recording::TracePlayer;
use super::seat::Seat;
use super::{Match, Session};
use crate::modes::{Phase, PlayerStats, Standing};
use crate::road::seconds;

/// How a match stands. Times are whole microseconds, in seconds.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Results {
    /// [`Match::hash`], as text.
    pub hash: String,
    /// The stage that it is at.
    pub phase: Phase,
    /// Since the start, up to the end.
    pub time_s: f64,
    /// The seat that won, once one has finished a race, or a derby is over. In a rally it has the least total, and in football it is the winners' best player.
    pub winner: Option<usize>,
    /// In football, blue's goals and orange's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<[u32; 2]>,
    /// By seat.
    pub cars: Vec<Entrant>,
}

/// One seat in the results.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Entrant {
    /// Its index.
    pub seat: usize,
    /// The driver's name.
    pub name: String,
    /// The car's name.
    pub car: String,
    /// `person`, or the name of the bot's personality.
    pub driver: String,
    /// How it stands.
    #[serde(flatten)]
    pub standing: Standing,
    /// In football.
    #[serde(flatten)]
    pub player: Option<PlayerStats>,
}

impl Match {
    /// How one seat stands, or all zeros if there is no such seat. It allocates nothing.
    pub fn standing(&self, seat: usize) -> Standing {
        let (contest, Some(vehicle)) = (&self.session.contest, self.world.vehicles.get(seat))
        else {
            return Standing::default();
        };
        if let Some(trace) = self.traced() {
            return trace.standing(seat);
        }
        let place = self.mode.order().iter().position(|&it| it == seat);
        let mut standing = Standing {
            position: place.map_or(0, |place| place + 1),
            rescues: self.session.seating.seats[seat].rescues,
            wrecked_s: vehicle.wreck.map(|it| seconds(it.time_us)),
            wrecked_by: vehicle.wreck.and_then(|it| it.by),
            ..Standing::default()
        };
        if let Some((timing, place)) = self.mode.timing().zip(place) {
            timing.report(place, contest, &mut standing);
        }
        self.mode.report(seat, contest, &mut standing);
        standing
    }

    /// In football, blue's goals and orange's.
    pub fn score(&self) -> Option<[u32; 2]> {
        self.traced().map_or(self.mode.score(), TracePlayer::score)
    }

    /// In football, what a seat has done.
    pub fn player(&self, seat: usize) -> Option<PlayerStats> {
        self.traced().map_or(self.mode.player(seat), |it| it.player(seat))
    }

    /// How every seat stands.
    pub fn results(&self) -> Results {
        let Session { contest, seating, .. } = &self.session;
        let entrant = |(index, seat): (usize, &Seat)| Entrant {
            seat: index,
            name: seat.name.clone(),
            car: seat.entry.own.spec.name.clone(),
            driver: seat.entry.driver_name().to_owned(),
            standing: self.standing(index),
            player: self.player(index),
        };
        Results {
            hash: self.hash().to_string(),
            phase: self.phase(),
            time_s: seconds(contest.clock.time_us()),
            winner: self.traced().map_or_else(|| self.mode.winner(contest), TracePlayer::winner),
            score: self.score(),
            cars: seating.seats.iter().enumerate().map(entrant).collect(),
        }
    }
}

impl Results {
    /// As one JSON object.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
