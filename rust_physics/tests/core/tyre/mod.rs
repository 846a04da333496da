//! Tyres by themselves, and the files that they come from.

mod book;
mod formula;
mod limits;
mod mirroring;
mod pressure;
mod public_data;
mod reader;

use gripline::math::Random;
use gripline::{Tyre, TyreForces, TyrePoint};
use serde_json::json;

/// An asymmetric tyre in which every coefficient has a value of its own.
const MADE_UP: &str = include_str!("../../../../tests/fixtures/made_up.tir");

/// The made-up file with the lines of these keys replaced.
fn edited(changes: &[(&str, &str)]) -> String {
    let mut lines: Vec<_> = MADE_UP.lines().map(str::to_owned).collect();
    for (key, value) in changes {
        lines[line_of(key) - 1] = format!("{key} = {value}");
    }
    lines.join("\n")
}

/// The made-up file without the keys that start with any of these.
fn without(prefixes: &[&str]) -> String {
    let keep = |line: &&str| !prefixes.iter().any(|prefix| line.starts_with(prefix));
    MADE_UP.lines().filter(keep).collect::<Vec<_>>().join("\n")
}

/// Where a key is in the made-up file, counting from 1.
fn line_of(key: &str) -> usize {
    1 + MADE_UP.lines().position(|line| line.starts_with(&format!("{key} ="))).expect(key)
}

/// The change to a car that puts this file on every wheel.
fn fitting(tir: &str) -> String {
    json!({ "tyres": { "tir": tir } }).to_string()
}

fn upright(tyre: &Tyre, load_n: f32, slip_ratio: f32, slip_angle_rad: f32) -> TyreForces {
    tyre.forces(TyrePoint { load_n, slip_ratio, slip_angle_rad, camber_rad: 0.0 })
}

/// Points from a locked wheel to a spinning one, crowded towards small slip.
fn random_points(count: usize) -> impl Iterator<Item = TyrePoint> {
    let mut random = Random::new(2002);
    (0..count).map(move |_| TyrePoint {
        load_n: random.between(200.0, 10_000.0),
        slip_ratio: random.between(-1.0, 1.0) * random.between(0.0, 1.0),
        slip_angle_rad: random.between(-1.0, 1.0) * random.between(0.0, 1.0),
        camber_rad: random.between(-0.2, 0.2),
    })
}

/// The greatest error in a column of `(got, want)` pairs, as a share of the column's peak.
fn worst_share(pairs: impl Iterator<Item = (f32, f64)>) -> f64 {
    /// What a column of zeros is measured against, in N or N m.
    const LEAST_PEAK: f64 = 0.1;
    let (mut error, mut peak) = (0.0, LEAST_PEAK);
    for (got, want) in pairs {
        assert!(got.is_finite() && want.is_finite(), "{got} for {want}");
        error = (f64::from(got) - want).abs().max(error);
        peak = want.abs().max(peak);
    }
    error / peak
}
