//! A thousand hosted cars in one call, and a thousand ghosts, on two cores beside one.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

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

/// Copies of one car. Each is given the inputs of the same drive, so each must give its outputs.
struct Crowd {
    workers: Workers,
    rig: Rig,
    sims: Vec<PhysicsSim>,
    inputs: Vec<f32>,
    outputs: Vec<f32>,
    tick_us: Series,
}

impl Crowd {
    fn new(rig: &Rig, threads: usize) -> Self {
        Self {
            workers: Workers::new(threads),
            rig: rig.clone(),
            sims: vec![rig.sim.clone(); CARS],
            inputs: vec![0.0; CARS * rig.sim.input_count()],
            outputs: vec![0.0; CARS * rig.sim.output_count()],
            tick_us: Series::default(),
        }
    }

    fn round(&mut self) -> Outcome {
        let (input_stride, output_stride) = (self.inputs.len() / CARS, self.outputs.len() / CARS);
        let (dt, mut spent_s) = (self.rig.dt, 0.0);
        for _ in 0..TICKS_A_ROUND {
            self.rig.step(&CIRCLING)?;
            for own in self.inputs.chunks_mut(input_stride) {
                own.copy_from_slice(self.rig.inputs());
            }
            let start = Instant::now();
            self.workers.step(&mut self.sims, &self.inputs, dt, &mut self.outputs)?;
            spent_s += start.elapsed().as_secs_f64();
        }
        let agree = self.outputs.chunks(output_stride).all(|own| own == self.rig.outputs());
        assert!(agree, "a car has left the drive");
        self.tick_us.push(spent_s * 1e6 / TICKS_A_ROUND as f64);
        Ok(())
    }
}

pub fn run(spec: &CarSpec) -> Outcome {
    for rate_hz in [240.0, 60.0] {
        let mut rig = Rig::new(PhysicsSim::from_spec(spec)?);
        rig.dt = 1.0 / rate_hz;
        rig.place(0.0, START_MPS)?;
        let mut crowds = [2, 1].map(|threads| Crowd::new(&rig, threads));
        for _ in 0..ROUNDS {
            crowds.iter_mut().try_for_each(Crowd::round)?;
        }
        let [two, one] = crowds.map(|crowd| crowd.tick_us);
        report::row(
            &format!("1,000 cars in one call at {rate_hz} Hz, on two cores"),
            &two,
            "On one",
            &one,
        );
    }
    ghosts(spec)?;
    apart(spec)
}

/// What the machine itself gives: threads that share nothing, and that meet only at the end.
fn apart(spec: &CarSpec) -> Outcome {
    const DRIVES: usize = 8;
    const TICKS: usize = 10_000;
    let (rig, mut times) = (Rig::new(PhysicsSim::from_spec(spec)?), <[Series; 2]>::default());
    let drive = |_| {
        let mut rig = rig.clone();
        (0..TICKS).all(|_| rig.step(&CIRCLING).is_ok())
    };
    for threads in [1, 2].repeat(ROUNDS / 4) {
        times[threads - 1].push(on_threads(threads, DRIVES, drive));
    }
    report::row("Cars that share nothing, on two cores", &times[1], "On one", &times[0]);
    Ok(())
}

/// Microseconds for all the jobs. A thread takes the next when it is free.
fn on_threads(threads: usize, jobs: usize, job: impl Fn(usize) -> bool + Sync) -> f64 {
    let next = AtomicUsize::new(0);
    let share = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        assert!(taken.take_while(|&it| it < jobs).all(&job), "a job failed");
    };
    timed(|| thread::scope(|scope| (0..threads).for_each(|_| _ = scope.spawn(share)))).0
}

/// A sprint down a straight, so that a thousand do not take long. The threads share one verifier.
fn ghosts(car: &CarSpec) -> Outcome {
    const ROUNDS: usize = 10;
    let (course, seat) =
        (json!({ "blocks": [{ "length_m": 10 }] }), json!({ "car": car, "driver": "bot" }));
    let setup = json!({ "version": 1, "venue": { "course": course }, "rules": { "countdown_s": 0 }, "seats": [seat] });
    let mut game = Match::new(&setup.to_string())?;
    game.command(r#"{"command": "record"}"#)?;
    game.advance(&[], 10.0)?;
    let (file, verifier, mut times) =
        (game.ghost()?.to_json(), Verifier::default(), <[Series; 2]>::default());
    let is_true = |_| Ghost::new(&file).is_ok_and(|ghost| verifier.verify(&ghost).is_ok());
    for threads in [1, 2].repeat(ROUNDS) {
        let micros = on_threads(threads, CARS / ROUNDS, is_true);
        times[threads - 1].push(micros * ROUNDS as f64);
    }
    report::row("Verifying 1,000 short ghosts on two cores", &times[1], "On one", &times[0]);
    Ok(())
}
