//! Times Gripline beside its peers, in one run: `cargo xtask bench`.
//!
//! The contenders take turns in short rounds, so that a busy moment slows them alike. Each figure
//! is the median round, and each ratio the median of the rounds' own ratios.

mod attack;
mod crashes;
mod derby;
mod fleet;
mod football;
mod hosted;
mod jolt;
mod limits;
mod many;
mod memory;
mod mesh;
mod peer;
mod race;
mod rally;
mod replay;
mod report;
mod soak;

use std::time::Duration;

use fleet::{CARS, Fleet, Plan, TICK_HZ};
use gripline::CarSpec;
use gripline::contract::surface;
use hosted::Hosted;
use jolt::Jolt;
use peer::Peer;
use report::Series;

const EVERYTHING_OFF: &str = r#"{"conditions": {"heat": false, "pressure": false, "wear": false}}"#;
/// The lock stays as it is, so that the car drives the same circle.
const EVERYTHING_ON: &str = r#"{"assists": {"base": "arcade", "speed_sensitive_lock": 0.01}}"#;

const WARM_UP_TICKS: u32 = 10 * TICK_HZ;
const ROUNDS: usize = 201;
const TICKS_A_ROUND: u32 = 24;

/// Where one tick of a whole fleet went.
#[derive(Clone, Copy, Default)]
struct Phases {
    rays: Duration,
    model: Duration,
    body: Duration,
}

/// Microseconds for one car and one tick, round by round.
#[derive(Default)]
struct Timings {
    rays: Series,
    model: Series,
    body: Series,
}

impl Timings {
    fn round(&mut self, fleet: &mut dyn Fleet) {
        let ticks: Vec<Phases> = (0..TICKS_A_ROUND).map(|_| fleet.tick()).collect();
        let per_car = |phase: fn(&Phases) -> Duration| {
            let total: Duration = ticks.iter().map(phase).sum();
            total.as_secs_f64() * 1e6 / f64::from(TICKS_A_ROUND) / CARS as f64
        };
        self.rays.push(per_car(|tick| tick.rays));
        self.model.push(per_car(|tick| tick.model));
        self.body.push(per_car(|tick| tick.body));
    }

    fn whole(&self) -> Series {
        &(&self.rays + &self.model) + &self.body
    }
}

/// Runs the fleets in turns.
fn measure<const N: usize>(
    mut fleets: [&mut dyn Fleet; N],
    mut also: impl FnMut(),
) -> [Timings; N] {
    for fleet in &mut fleets {
        (0..WARM_UP_TICKS).for_each(|_| _ = fleet.tick());
    }
    let mut timings = std::array::from_fn(|_| Timings::default());
    for _ in 0..ROUNDS {
        fleets.iter_mut().zip(&mut timings).for_each(|(fleet, timings)| timings.round(*fleet));
        also();
    }
    fleets.iter().for_each(|fleet| fleet.ground().assert_all_driving());
    timings
}

type Outcome = Result<(), Box<dyn std::error::Error>>;
type Section = (&'static str, fn(&CarSpec) -> Outcome);

/// `cargo xtask bench` has the same names, and says which to run.
const SECTIONS: [Section; 15] = [
    ("hosted", hosted_cars),
    ("race", |car| Ok(race::run(car)?)),
    ("mesh", mesh::run),
    ("crashes", |_| crashes::run()),
    ("spikes", |_| Ok(derby::spikes()?)),
    ("replay", replay::run),
    ("rally", |_| rally::run()),
    ("attack", |_| attack::run()),
    ("many", many::run),
    ("memory", memory::run),
    ("limits", limits::run),
    ("stages", |_| rally::finishes()),
    ("football", |_| football::run()),
    ("derby", |_| Ok(derby::run()?)),
    ("soak", |_| soak::run()),
];

/// Each argument is a section to run, or else the car. `rally` is the section: give that car as a file.
fn main() -> Outcome {
    let (named, cars): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|it| SECTIONS.iter().any(|section| section.0 == it));
    let car = cars.first().map_or("coupe", String::as_str);
    let spec = CarSpec::new(car).or_else(|_| CarSpec::load(car))?;
    let mut chosen = SECTIONS.iter().filter(|section| named.iter().any(|it| it == section.0));
    chosen.try_for_each(|section| section.1(&spec))
}

fn hosted_cars(spec: &CarSpec) -> Outcome {
    let (plain, full) = (spec.with(EVERYTHING_OFF)?, spec.with(EVERYTHING_ON)?);
    let (mut jolt, mut in_jolt) = (Jolt::start(spec).transpose()?, Vec::new());
    jolt.iter_mut().try_for_each(|it| it.run(2 * WARM_UP_TICKS).map(drop))?;
    let [ours, peer, varied, off, on] = measure(
        [
            &mut Hosted::new(spec, surface::TARMAC, 1)?,
            &mut Peer::new(spec, Plan::CIRCLING)?,
            &mut Hosted::new(spec, surface::TARMAC, CARS)?,
            &mut Hosted::new(&plain, surface::TARMAC, 1)?,
            &mut Hosted::new(&full, surface::GRAVEL, 1)?,
        ],
        || in_jolt.extend(jolt.iter_mut().map(|it| it.run(TICKS_A_ROUND))),
    );

    // rapier's controller casts its own rays. They are the same rays as ours, so ours time them.
    let peer_model = &peer.model - &ours.rays;
    let whole = ours.whole();
    report::row(
        "A whole hosted car, for one 240 Hz tick",
        &whole,
        "rapier3d's vehicle",
        &peer.whole(),
    );
    if !in_jolt.is_empty() {
        let mut series = Series::default();
        in_jolt.into_iter().try_for_each(|round| round.map(|micros| series.push(micros)))?;
        report::row("The whole car", &whole, "Jolt's vehicle", &series);
    }
    report::row(
        "The whole car, with no two alike",
        &varied.whole(),
        "rapier3d's vehicle",
        &peer.whole(),
    );
    report::row("Its model alone", &ours.model, "rapier3d's, less its rays", &peer_model);
    report::row(
        "The model on gravel, with everything on",
        &on.model,
        "rapier3d's, less its rays",
        &peer_model,
    );
    report::row("The same", &on.model, "On tarmac, no heat or wear", &off.model);
    Ok(())
}
