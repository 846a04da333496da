//! How a race's cost grows with its field and its circuit.

use std::time::Instant;

use gripline::{CarSpec, Error, Match, Phase};
use serde_json::json;

use crate::report::{self, Series};

pub const FIELD: usize = 24;
/// A round is a second of racing. Together they cover the start, when the cars are closest, and some laps.
const ROUNDS: usize = 151;

pub fn race(car: &CarSpec, circuit: &serde_json::Value, cars: usize) -> Result<Match, Error> {
    let setup = json!({
        "version": 1,
        "venue": { "circuit": circuit },
        "rules": { "laps": 99, "countdown_s": 0 },
        "seats": [{ "car": car, "driver": "racer", "count": cars }],
    });
    Match::new(&setup.to_string())
}

/// A wavy ring. Its bends are the same whatever its length.
pub fn ring(waves: u32) -> serde_json::Value {
    const WAVE_M: f64 = 300.0;
    let point = |step: u32| {
        let turn_rad = f64::from(step) / f64::from(12 * waves) * std::f64::consts::TAU;
        let radius_m = WAVE_M * f64::from(waves) / std::f64::consts::TAU
            + 25.0 * (turn_rad * f64::from(waves)).cos();
        [radius_m * turn_rad.cos(), radius_m * turn_rad.sin()]
    };
    json!({ "points": (0..12 * waves).map(point).collect::<Vec<_>>() })
}

/// Microseconds for each tick of a second.
pub fn second(game: &mut Match) -> Result<f64, Error> {
    let start = Instant::now();
    for _ in 0..Match::TICK_HZ {
        game.tick(&[])?;
        game.events().for_each(drop);
    }
    Ok(start.elapsed().as_secs_f64() * 1e6 / f64::from(Match::TICK_HZ))
}

pub fn run(car: &CarSpec) -> Result<(), Error> {
    let parkland = json!("parkland");
    let mut games = [
        race(car, &parkland, 8)?,
        race(car, &parkland, 64)?,
        race(car, &ring(7), FIELD)?,
        race(car, &ring(140), FIELD)?,
    ];
    let mut ours = <[Series; 4]>::default();
    for _ in 0..ROUNDS {
        for (game, series) in games.iter_mut().zip(&mut ours) {
            series.push(second(game)?);
        }
    }
    for game in &games {
        let is_racing = |seat| game.standing(seat).distance_m > 500.0;
        assert!(
            game.phase() == Phase::Running && (0..game.seat_count()).all(is_racing),
            "a car is not racing"
        );
    }

    let [few, many, short, long] = &ours;
    report::row("Each of 64 bots", &many.mean().over(64.0), "Each of 8", &few.mean().over(8.0));
    report::row("24 bots on a ring of 45 km", &long.mean(), "On one of 2.2 km", &short.mean());
    Ok(())
}
