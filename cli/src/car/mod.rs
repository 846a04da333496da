//! `gripline car`.

mod changes;
mod compare;
mod fit;
mod handling;
mod list;
mod new;
mod part;
mod plot;
mod sheet;
mod show;
mod test;

use anyhow::Result;
use clap::Subcommand;
use gripline::CarSpec;
use gripline::specs::EngineSpec;

use crate::output::Format;
use crate::quantity::KW_PER_HP;
pub use changes::Changes;

#[derive(Subcommand)]
pub enum Command {
    /// List the built-in cars, parts, presets of assists and surfaces
    List,
    /// Explain a car, a part or a surface; with --json, print it as a car file to change
    Show(show::Arguments),
    /// Write a car file from the figures in a brochure, and measure it
    New(new::Arguments),
    /// Write a car file that has the size and the wheels of a model, and measure it
    Fit(fit::Arguments),
    /// Measure acceleration, braking, top speed, cornering and handling
    Test(test::Arguments),
    /// Drive the inputs of recorded runs, and measure how far the car is from their response
    Compare(compare::Arguments),
    /// Print the JSON Schema of a car file
    Schema,
}

pub fn run(command: &Command, format: Format) -> Result<()> {
    match command {
        Command::List => list::run(format),
        Command::Show(arguments) => show::run(arguments, format),
        Command::New(arguments) => new::run(arguments, format),
        Command::Fit(arguments) => fit::run(arguments, format),
        Command::Test(arguments) => test::run(arguments, format),
        Command::Compare(arguments) => compare::run(arguments, format),
        Command::Schema => Format::Text.print(&(CarSpec::schema() + "\n")),
    }
}

/// An engine's greatest power, as a brochure words it.
fn peak_power(engine: &EngineSpec) -> String {
    let (power_w, rpm) = engine.peak_power();
    let (kw, rpm) = (f64::from(power_w) / 1000.0, round_rpm(rpm));
    format!("{kw:.0} kW ({:.0} hp) at {rpm} rpm", kw / KW_PER_HP)
}

/// The same for torque, at the first speed that makes it.
fn peak_torque(engine: &EngineSpec) -> String {
    let best = |best: [f32; 2], point: [f32; 2]| if point[1] > best[1] { point } else { best };
    let [rpm, torque_nm] = torque_curve(engine).into_iter().reduce(best).unwrap_or_default();
    format!("{torque_nm:.0} N m at {} rpm", round_rpm(rpm))
}

fn round_rpm(rpm: f32) -> f32 {
    const STEP: f32 = 50.0;
    (rpm / STEP).round() * STEP
}

/// Points of `[rpm, torque_nm]` from idle to the limiter, at full throttle with boost settled.
fn torque_curve(engine: &EngineSpec) -> Vec<[f32; 2]> {
    const STEPS: u16 = 200;
    let range = engine.idle_rpm..=engine.limiter_rpm;
    let step_rpm = (range.end() - range.start()) / f32::from(STEPS);
    let corners = engine.torque_curve.iter().map(|point| point[0]).filter(|it| range.contains(it));
    let even = (0..=STEPS).map(|step| range.start() + step_rpm * f32::from(step));
    let mut speeds: Vec<f32> = even.chain(corners).collect();
    speeds.sort_by(f32::total_cmp);
    speeds.into_iter().map(|rpm| [rpm, engine.steady_torque_nm(rpm)]).collect()
}
