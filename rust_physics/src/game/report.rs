//! How a match stands, in exact numbers.

use serde::Serialize;

use super::football::PlayerStats;
use super::game::{Match, Phase};
use super::race::Runner;
use super::seat::Seat;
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

/// One car's place in a race or a derby. What its mode does not count is nought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Standing {
    /// From 1. It is 0 for an empty seat.
    pub position: usize,
    /// How many it has completed.
    pub laps: u32,
    /// The one that it is in, from 1.
    pub sector: usize,
    /// Along the centre line, over all its laps. Negative on the grid.
    pub distance_m: f64,
    /// The lap so far.
    pub lap_s: f64,
    /// Its last whole lap. The first is timed from the start.
    pub last_lap_s: Option<f64>,
    /// Its best.
    pub best_lap_s: Option<f64>,
    /// Its last whole sector.
    pub last_sector_s: Option<f64>,
    /// Its time for the race.
    pub finish_s: Option<f64>,
    /// How long ago the leader was where it is. `None` if over four laps.
    pub gap_s: Option<f64>,
    /// The same, behind the car one place ahead.
    pub interval_s: Option<f64>,
    /// Whole laps behind the leader.
    pub laps_behind: u32,
    /// Whether it faces and goes the wrong way.
    pub wrong_way: bool,
    /// Whether it is beyond the run-off, or has not made up for a shortcut.
    pub off_course: bool,
    /// How often its bot has been put back on the road.
    pub rescues: u32,
    /// Its points in a derby or in football.
    pub score: u32,
    /// In a derby, how many whole parts' worth it has taken from others.
    pub damage_dealt: f32,
    /// In a derby, how many cars it has wrecked.
    pub wrecks: u32,
    /// When it was wrecked.
    pub wrecked_s: Option<f64>,
    /// The seat that is credited with that.
    pub wrecked_by: Option<usize>,
    /// On a stage or a course, how often it has been put back, for any reason.
    pub recoveries: u32,
    /// What that has added to its times.
    pub penalty_s: f64,
    /// On a stage, how many pace notes it has been called.
    pub next_note: usize,
    /// In a rally, the sum of its finished stages. `None` once it has missed one.
    pub total_s: Option<f64>,
    /// In a rally, how long its mechanics still have before the next stage.
    pub service_left_s: u32,
    /// In a rally, its place by `total_s` once it has finished this stage. Otherwise 0.
    pub overall_position: usize,
}

impl Match {
    /// How one seat stands, or all zeros if there is no such seat. It allocates nothing.
    pub fn standing(&self, seat: usize) -> Standing {
        let Some(&Seat { rescues, tally, wreck, .. }) = self.seats.get(seat) else {
            return Standing::default();
        };
        let (order, place) = (&self.race.order, self.race.order.iter().position(|&it| it == seat));
        let anywhere = Standing {
            position: place.map_or(0, |place| place + 1),
            rescues,
            score: self.player(seat).map_or(tally.score(), |it| it.points),
            damage_dealt: tally.dealt,
            wrecks: tally.wrecks,
            wrecked_s: wreck.map(|it| seconds(it.time_us)),
            wrecked_by: wreck.and_then(|it| it.by),
            ..Standing::default()
        };
        let (Some(place), Some(road)) = (place, self.venue.timing()) else { return anywhere };
        let [own, leader, ahead] =
            [place, 0, place.saturating_sub(1)].map(|it| &self.race.runners[order[it]]);
        let (Runner { laps, finish_us, .. }, lap_m) = (own, road.lap_m);
        let (rally, run) =
            (self.rally.as_ref(), self.rally.as_ref().map(|it| it.runs[seat]).unwrap_or_default());
        Standing {
            laps: laps.done,
            sector: laps.sectors + 1,
            distance_m: own.distance_m(),
            lap_s: seconds(
                finish_us
                    .unwrap_or(self.time_us() + own.penalty_us)
                    .saturating_sub(if road.has_laps { laps.lap_began_us } else { 0 }),
            ),
            last_lap_s: laps.last_us.map(seconds),
            best_lap_s: laps.best_us.map(seconds),
            last_sector_s: laps.last_sector_us.map(seconds),
            finish_s: finish_us.map(seconds),
            gap_s: own.gap_us(leader, lap_m).map(seconds),
            interval_s: own.gap_us(ahead, lap_m).map(seconds),
            laps_behind: ((leader.distance_m() - own.distance_m()) / lap_m) as u32,
            wrong_way: own.is_wrong_way,
            off_course: own.progress.is_off_course,
            recoveries: own.on_course.map_or(run.recoveries, |it| it.1),
            penalty_s: seconds(own.penalty_us),
            next_note: run.next_note,
            total_s: self.total_us(seat).map(seconds),
            overall_position: self.overall_position(seat),
            service_left_s: rally.map_or(0, |it| it.service_left_s(seat)),
            ..anywhere
        }
    }

    /// How every seat stands.
    pub fn results(&self) -> Results {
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
            time_s: seconds(self.time_us()),
            winner: match self.venue.timing() {
                Some(_) if self.rally.is_some() => {
                    self.race.order.iter().copied().find(|&seat| self.overall_position(seat) == 1)
                }
                Some(_) => self.race.winner(),
                None => self.seats.iter().position(|seat| seat.tally.has_won),
            },
            score: self.score(),
            cars: self.seats.iter().enumerate().map(entrant).collect(),
        }
    }
}

impl Results {
    /// As one JSON object.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}
