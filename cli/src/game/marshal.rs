//! Running a match to its finish line, and ending one that would never get there.

use anyhow::Result;
use gripline::{Match, MatchEvent, Standing};

use super::{count_down, play_out, standings};
use crate::output::stopwatch;

/// A car is going nowhere once it has gained less than this distance in this time.
pub const GAIN_M: f64 = 30.0;
pub const PATIENCE_S: u64 = 300;

pub struct Marshal {
    /// By seat.
    cars: Vec<Watched>,
}

struct Watched {
    /// Where it had got to when it last made a gain.
    distance_m: f64,
    waited_s: u64,
}

impl Marshal {
    /// Runs a race, a stage or a course of `length_m` in all. `watch` sees every tick from the start, with its
    /// events and how many ticks have passed.
    pub fn see_home(
        game: &mut Match,
        length_m: f64,
        watch: impl FnMut(&mut Match, u64) -> Result<()>,
    ) -> Result<Self> {
        count_down(game)?;
        let mut marshal = Self::new(game);
        let calls_it_off = |game: &mut Match, ticks| marshal.calls_it_off(game, ticks);
        play_out(game, watch, calls_it_off, |game, _| how_far(game, length_m))?;
        Ok(marshal)
    }

    fn new(game: &Match) -> Self {
        let cars = standings(game).map(|it| Watched { distance_m: it.distance_m, waited_s: 0 });
        Self { cars: cars.collect() }
    }

    /// Whether every car that is not home is going nowhere. It looks once a second.
    fn calls_it_off(&mut self, game: &Match, ticks: u64) -> bool {
        if ticks == 0 || !ticks.is_multiple_of(Match::TICK_HZ.into()) {
            return false;
        }
        for (car, standing) in self.cars.iter_mut().zip(standings(game)) {
            car.waited_s += 1;
            if standing.distance_m >= car.distance_m + GAIN_M {
                *car = Watched { distance_m: standing.distance_m, waited_s: 0 };
            }
        }
        standings(game)
            .enumerate()
            .all(|(seat, it)| it.finish_s.is_some() || self.has_given_up_on(seat))
    }

    pub fn has_given_up_on(&self, seat: usize) -> bool {
        self.cars[seat].waited_s >= PATIENCE_S
    }
}

/// Why a lone car has no time, if it has none.
pub fn excuse(standing: &Standing) -> Option<String> {
    standing.finish_s.is_none().then(|| match standing.wrecked_s {
        Some(_) => "it was wrecked".to_owned(),
        None => format!("it gained under {GAIN_M} m in {PATIENCE_S} s"),
    })
}

/// A lone car's finished run, in a sentence.
pub fn driven(time_s: f64, kmh: f64, recoveries: u32) -> String {
    let recoveries = match recoveries {
        0 => "no recovery".to_owned(),
        1 => "1 recovery".to_owned(),
        count => format!("{count} recoveries"),
    };
    format!("Driven in {}, at {kmh:.0} km/h, with {recoveries}.", stopwatch(time_s))
}

/// An event's float is good to the millisecond.
pub fn event_time_s(event: &MatchEvent) -> f64 {
    (f64::from(event.value) * 1e3).round() / 1e3
}

fn how_far(game: &Match, length_m: f64) -> String {
    let cars = game.seat_count();
    let driven_m: f64 = standings(game).map(|it| it.distance_m.max(0.0)).sum();
    let percent = (100.0 * driven_m / (cars as f64 * length_m)).floor();
    let home = standings(game).filter(|it| it.finish_s.is_some()).count();
    format!("Racing: {percent} % driven, {home} of {cars} home")
}
