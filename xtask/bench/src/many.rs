//! A thousand hosted cars in one call, and a thousand ghosts, on two cores, beside two threads that share nothing.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use gripline::{CarSpec, Controls, Ghost, Match, PhysicsSim, Rig, Verifier, Workers};
use serde_json::json;

use crate::Outcome;
use crate::replay::timed;
use crate::report::{self, Series};

const CARS: usize = 1000;
const ROUNDS: usize = 101;
const TICKS_A_ROUND: usize = 8;
const CIRCLING: Controls = Controls {
    throttle: 0.2,
    brake: 0.0,
    steer: 0.1,
    handbrake: 0.0,
    clutch: 0.0,
    boost: 0.0,
    gear_lever: 0,
    buttons: 0,
};
const START_MPS: f32 = 14.0;

const APART: &str = "Threads that share nothing";

/// Copies of one car. Each is given the inputs of the same drive, so each must give its outputs.
struct Crowd {
    workers: Workers,
    rig: Rig,
    sims: Vec<PhysicsSim>,
    inputs: Vec<f32>,
    outputs: Vec<f32>,
}

impl Crowd {
    fn new(rig: &Rig, cars: usize, threads: usize) -> Self {
        Self {
            workers: Workers::new(threads),
            rig: rig.clone(),
            sims: vec![rig.sim.clone(); cars],
            inputs: vec![0.0; cars * rig.sim.input_count()],
            outputs: vec![0.0; cars * rig.sim.output_count()],
        }
    }

    /// Microseconds a tick.
    fn round(&mut self) -> f64 {
        let Self { workers, rig, sims, inputs, outputs } = self;
        let tick = |_| {
            rig.step(&CIRCLING).expect("the controls are valid");
            for own in inputs.chunks_mut(rig.sim.input_count()) {
                own.copy_from_slice(&rig.inputs()[..own.len()]);
            }
            timed(|| workers.step(sims, inputs, rig.dt, outputs)).0
        };
        let spent_us: f64 = (0..TICKS_A_ROUND).map(tick).sum();
        let agree = outputs.chunks(rig.sim.output_count()).all(|own| own == rig.outputs());
        assert!(agree, "a car has left the drive");
        spent_us / TICKS_A_ROUND as f64
    }
}

pub fn run(spec: &CarSpec) -> Outcome {
    for rate_hz in [240.0, 60.0] {
        let mut rig = Rig::new(PhysicsSim::from_spec(spec)?);
        rig.dt = 1.0 / rate_hz;
        rig.place(0.0, START_MPS)?;
        let mut whole = Crowd::new(&rig, CARS, 2);
        let [mut first, mut second] = [(); 2].map(|()| Crowd::new(&rig, CARS / 2, 1));
        let [mut together, mut apart] = <[Series; 2]>::default();
        for _ in 0..ROUNDS {
            together.push(whole.round());
            apart.push(thread::scope(|scope| {
                let other = scope.spawn(|| second.round());
                first.round().max(other.join().expect("it does not panic"))
            }));
        }
        let work = format!("1,000 cars in one call at {rate_hz} Hz, on two cores");
        report::row(&work, &together, APART, &apart);
    }
    ghosts(spec)
}

/// Microseconds for two threads to verify a ghost so many times between them, each with its verifier.
fn on_two_threads(verifiers: [&Verifier; 2], file: &str, count: usize) -> f64 {
    let next = AtomicUsize::new(0);
    let share = |verifier: &Verifier| {
        while next.fetch_add(1, Ordering::Relaxed) < count {
            assert!(Ghost::new(file).is_ok_and(|it| verifier.verify(&it).is_ok()), "it is true");
        }
    };
    timed(|| thread::scope(|scope| _ = verifiers.map(|it| scope.spawn(move || share(it))))).0
}

/// A sprint down a straight, so that a thousand do not take long. The threads share one verifier, or have one each.
fn ghosts(car: &CarSpec) -> Outcome {
    const ROUNDS: usize = 10;
    let (course, seat) =
        (json!({ "blocks": [{ "length_m": 10 }] }), json!({ "car": car, "driver": "bot" }));
    let setup = json!({ "version": 1, "venue": { "course": course }, "rules": { "countdown_s": 0 }, "seats": [seat] });
    let mut game = Match::new(&setup.to_string())?;
    game.command(r#"{"command": "record"}"#)?;
    game.advance(&[], 10.0)?;
    let (file, [one, other]) = (game.ghost()?.to_json(), <[Verifier; 2]>::default());
    let mut times = <[Series; 2]>::default();
    for _ in 0..ROUNDS {
        for (series, verifiers) in times.iter_mut().zip([[&one, &one], [&one, &other]]) {
            series.push(on_two_threads(verifiers, &file, CARS / ROUNDS) * ROUNDS as f64);
        }
    }
    report::row("Verifying 1,000 short ghosts on two cores", &times[0], APART, &times[1]);
    Ok(())
}
