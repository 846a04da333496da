//! Running a match to its finish line, and saying how it went.

use anyhow::Result;
use gripline::{Match, MatchEvent, Standing};

use super::{count_down, play_out, standings};
use crate::output::stopwatch;

/// Why the rules called a car's run off.
pub const STALLED: &str = "it made no headway in 300 s";

/// Runs a race, a stage or a course of `length_m` in all. `watch` sees every tick from the start, with its
/// events and how many ticks have passed.
pub fn run(
    game: &mut Match,
    length_m: f64,
    watch: impl FnMut(&mut Match, u64) -> Result<()>,
) -> Result<()> {
    count_down(game)?;
    play_out(game, watch, None, |game, _| how_far(game, length_m))
}

/// Why a lone car has no time, if it has none.
pub fn excuse(standing: &Standing) -> Option<String> {
    standing.finish_s.is_none().then(|| match standing.wrecked_s {
        Some(_) => "it was wrecked".to_owned(),
        None => STALLED.to_owned(),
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
