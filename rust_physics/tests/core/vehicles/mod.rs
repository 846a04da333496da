//! Vehicles that are not cars on four wheels.

mod catalogue;
mod motorcycles;
mod tracks;
mod trailers;
mod wheels;

use gripline::Match;
use gripline::contract::{pose_output, record_kind, wheel_output};
use gripline::math::{Quat, Vec3};
use serde_json::{Value, json};

use crate::game::{Play, set_up};

const PINNED: [&str; 4] = ["motorbike", "trike", "tank", "semi"];

/// One vehicle at the origin of a plain, rolling north.
fn alone(car: Value, speed_mps: f32) -> Match {
    let mut game = set_up(json!({"seats": [{"car": car, "position": [0, 0], "heading_rad": 0}]}));
    game.order(json!({"command": "respawn", "seat": 0, "speed_mps": speed_mps}));
    game
}

/// A course that rises northwards by this share, with one vehicle facing up it.
fn on_slope(car: Value, slope: f32) -> Match {
    let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
        .map(|[x, y]| [200.0 * x, 200.0 * y * slope, -200.0 * y]);
    let mesh = json!({"vertices": corners, "triangles": [0, 1, 2, 0, 2, 3], "start": {"position": [0, 0, 0]}});
    set_up(
        json!({"venue": {"course": mesh}, "rules": "none", "seats": [{"car": car, "position": [0, 0], "heading_rad": 0}]}),
    )
}

fn pose(game: &mut Match, kind: usize) -> [f32; pose_output::STRIDE] {
    *game.records(kind).unwrap().first_chunk().unwrap()
}

fn vector(record: &[f32], first: usize) -> Vec3 {
    Vec3::new(record[first], record[first + 1], record[first + 2])
}

fn orientation(pose: &[f32]) -> Quat {
    Quat { xyz: vector(pose, pose_output::ORIENTATION_X), w: pose[pose_output::ORIENTATION_W] }
}

/// One slot of every wheel, with the trailers' last.
fn wheels(game: &mut Match, slot: usize) -> Vec<f32> {
    game.records(record_kind::WHEELS)
        .unwrap()
        .chunks(wheel_output::STRIDE)
        .map(|it| it[slot])
        .collect()
}
