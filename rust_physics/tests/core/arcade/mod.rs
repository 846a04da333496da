//! The assists that push the body, and the presets that are made of them.

mod air;
mod boost;
mod drift;
mod keeping;
mod player;
mod upright;
mod walls;

use gripline::contract::{output, pose_output, record_kind};
use gripline::math::{Quat, Vec3};
use gripline::{Controls, Match};
use serde_json::{Value, json};

use crate::game::{Play, plain};

pub const TWELVE: [&str; 12] = [
    "hatchback",
    "van",
    "suv",
    "pickup",
    "electric",
    "coupe",
    "muscle",
    "rally",
    "drift",
    "buggy",
    "kart",
    "boxtruck",
];

fn car(name: &str, assists: impl Into<Value>) -> Value {
    json!({"base": name, "assists": assists.into()})
}

/// Alone on a plain, going north.
fn rolling(car: Value, speed_mps: f32) -> Match {
    let mut game = plain(json!([{"car": car}]));
    game.order(json!({"command": "respawn", "seat": 0, "position": [0, 0], "heading_rad": 0, "speed_mps": speed_mps}));
    game
}

fn keys(throttle: f32, steer: f32, handbrake: f32) -> [Controls; 1] {
    [Controls { throttle, steer, handbrake, ..Controls::default() }]
}

fn gauge(game: &mut Match, slot: usize) -> f32 {
    game.records(record_kind::GAUGES).unwrap()[..output::STRIDE][slot]
}

fn orientation(game: &mut Match) -> Quat {
    let pose = &game.record(record_kind::POSES, 0)[pose_output::ORIENTATION_X..];
    Quat { xyz: Vec3::new(pose[0], pose[1], pose[2]), w: pose[3] }
}

/// The cosine of its tilt.
fn upright(game: &mut Match) -> f32 {
    orientation(game).rotate(Vec3::UP).y
}

/// How far the nose points to the left of the way that the car goes.
fn slip_deg(game: &mut Match) -> f64 {
    let (nose, velocity) = (
        gripline::math::Vec2::from_world(orientation(game).rotate(Vec3::FORWARD)),
        game.velocity(0),
    );
    velocity.cross(nose).atan2(velocity.dot(nose)).to_degrees()
}
