//! Paths, racing lines and circuits.

mod files;
mod layout;
mod line;
mod paths;
mod public_data;
mod refusals;
mod soundness;

use std::f64::consts::TAU;

use gripline::math::Vec2;
use gripline::{Circuit, CircuitSpec, Error};
use serde_json::{Value, json};

/// A closed curve, given as a function of an angle.
fn curve(count: u32, point: impl Fn(f64) -> [f64; 2]) -> Vec<[f64; 2]> {
    (0..count).map(|step| point(TAU * f64::from(step) / f64::from(count))).collect()
}

/// Anticlockwise from due east.
fn circle(radius_m: f64) -> Vec<[f64; 2]> {
    curve(72, |angle| [radius_m * angle.cos(), radius_m * angle.sin()])
}

/// A figure of eight that starts at its eastern tip, and crosses at the origin at this angle.
fn eight(angle_deg: f64) -> Vec<[f64; 2]> {
    let height_m = 100.0 * (0.5 * angle_deg).to_radians().tan();
    curve(100, |angle| [200.0 * angle.cos(), height_m * (2.0 * angle).sin()])
}

/// Anticlockwise from the origin, along a straight from x = -100 to 100 and back along another.
fn stadium(radius_m: f64) -> Vec<[f64; 2]> {
    let straight = |steps: std::ops::Range<i32>| steps.map(|step| [2.0 * f64::from(step), 0.0]);
    let bend = (0..8).map(|step| {
        let (sine, cosine) = (f64::from(step) * TAU / 16.0).sin_cos();
        [100.0 + radius_m * sine, radius_m * (1.0 - cosine)]
    });
    let opposite = |[x, y]: [f64; 2]| [-x, 2.0 * radius_m - y];
    let half: Vec<_> = straight(0..50).chain(bend).chain(straight(-50..0).map(opposite)).collect();
    half.iter().copied().chain(half.iter().copied().map(opposite)).collect()
}

fn on_map(points: &[[f64; 2]]) -> Vec<Vec2> {
    points.iter().copied().map(Vec2::from).collect()
}

fn try_build(points: &[[f64; 2]], mut fields: Value) -> Result<Circuit, Error> {
    fields["points"] = json!(points);
    Circuit::new(&CircuitSpec::new(&fields.to_string())?)
}

#[track_caller]
fn build(points: &[[f64; 2]], fields: Value) -> Circuit {
    try_build(points, fields).unwrap()
}

#[track_caller]
fn assert_near(got: impl Into<f64>, want: f64, within: f64) {
    let got = got.into();
    assert!((got - want).abs() <= within, "{got} is not within {within} of {want}");
}

#[track_caller]
fn assert_refused<T>(result: Result<T, Error>, words: &str) {
    let message = result.err().unwrap_or_else(|| panic!("not refused: {words}")).to_string();
    assert!(message.contains(words), "{message}");
}
