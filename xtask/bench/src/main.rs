//! Times Gripline beside its peers, in one run: `cargo xtask bench`.
//!
//! The contenders take turns in short rounds, so that a busy moment slows them alike. Each figure
//! is the median round, and each ratio the median of the rounds' own ratios.

mod attack;
mod bodies;
mod circling;
mod crashes;
mod derby;
mod features;
mod fleet;
mod football;
mod hills;
mod hosted;
mod jolt;
mod limits;
mod many;
mod memory;
mod mesh;
mod own;
mod peer;
mod race;
mod rally;
mod replay;
mod report;
mod soak;

use gripline::CarSpec;

type Outcome = Result<(), Box<dyn std::error::Error>>;
type Section = (&'static str, fn(&CarSpec) -> Outcome);

/// `cargo xtask bench` has the same names, and says which to run.
const SECTIONS: [Section; 17] = [
    ("hosted", circling::cars),
    ("vehicles", circling::others),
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
    ("features", |_| features::run()),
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
