//! Verifying a ghost, and rolling a match back.

use std::error::Error;
use std::time::Instant;

use gripline::contract::event_kind;
use gripline::{CarSpec, Ghost, Match, Phase, Verifier};
use serde_json::json;

use crate::mesh::Track;
use crate::report::{self, Series};

const ROUNDS: usize = 21;
const AGAIN_TICKS: u32 = 8;

pub fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64() * 1e6, result)
}

pub fn ticks(game: &mut Match, count: u32) -> Result<(), gripline::Error> {
    (0..count).try_for_each(|_| game.tick(&[]))
}

pub fn run(car: &CarSpec) -> Result<(), Box<dyn Error>> {
    let start = |venue: &str, rules: serde_json::Value, count: usize| {
        let seats = json!([{ "car": car, "driver": "bot", "count": count }]);
        Match::new(
            &json!({ "version": 1, "venue": venue, "rules": rules, "seats": seats }).to_string(),
        )
    };
    let mut level = Run::new(start("parkland", json!({ "laps": 1 }), 1)?)?;
    level.beside_driving("Verifying a minute of a circuit")?;
    let (mesh, mut times) = (Run::new(Track::new()?.race(car, 1, 1)?)?, <[Series; 2]>::default());
    for _ in 0..ROUNDS {
        times[0].push(mesh.verify()?);
        times[1].push(level.verify()?);
    }
    report::row("Verifying a minute on a mesh", &times[0], "On a level circuit", &times[1]);

    for (name, venue, rules) in [
        ("race", "parkland", json!({ "laps": 9 })),
        ("derby", "bowl", json!({ "mode": "derby", "damage": 0.1 })),
        ("3D derby", "rampyard", json!({ "mode": "derby", "damage": 0.1 })),
    ] {
        let (mut game, [mut again, mut once]) = (start(venue, rules, 8)?, <[Series; 2]>::default());
        for _ in 0..ROUNDS {
            ticks(&mut game, Match::TICK_HZ)?;
            // In a derby, from the tick of a hit.
            game.events().for_each(drop);
            while venue != "parkland"
                && !game.events().any(|it| it.kind == event_kind::IMPACT && it.other.is_some())
            {
                game.tick(&[])?;
            }
            let checkpoint = game.checkpoint();
            once.push(timed(|| ticks(&mut game, AGAIN_TICKS)).0);
            again.push(
                timed(|| {
                    game.roll_back(&checkpoint);
                    ticks(&mut game, AGAIN_TICKS)
                })
                .0,
            );
        }
        report::row(
            &format!("An 8-car {name}, rolled back 8 ticks"),
            &again,
            "Those ticks at first",
            &once,
        );
    }
    Ok(())
}

/// A lone bot's run, to its end.
pub struct Run {
    lone: Match,
    on_grid: gripline::Checkpoint,
    verifier: Verifier,
    ghost: String,
    steps: u32,
}

impl Run {
    pub fn new(mut lone: Match) -> Result<Self, gripline::Error> {
        let verifier = Verifier::default();
        lone.command(r#"{"command": "record"}"#)?;
        let on_grid = lone.checkpoint();
        while lone.phase() != Phase::Over {
            lone.tick(&[])?;
        }
        verifier.add_venue(&lone);
        let (ghost, steps) = (lone.ghost()?.to_json(), lone.ticks() as u32);
        Ok(Self { lone, on_grid, verifier, ghost, steps })
    }

    fn minutes(&self) -> f64 {
        f64::from(self.steps) / f64::from(60 * Match::TICK_HZ)
    }

    /// Microseconds for each minute of it.
    fn verify(&self) -> Result<f64, Box<dyn Error>> {
        let (micros, verdict) =
            timed(|| Ghost::new(&self.ghost).map(|it| self.verifier.verify(&it)));
        verdict??;
        Ok(micros / self.minutes())
    }

    /// Prints a row for verifying a minute of it.
    pub fn beside_driving(&mut self, title: &str) -> Result<(), Box<dyn Error>> {
        let [mut verifying, mut driving] = <[Series; 2]>::default();
        for _ in 0..ROUNDS {
            verifying.push(self.verify()?);
            self.lone.restore(&self.on_grid);
            driving.push(timed(|| ticks(&mut self.lone, self.steps)).0 / self.minutes());
        }
        report::row(title, &verifying, "A bot driving it", &driving);
        Ok(())
    }
}
