//! A hosted car on shared ground, fitted to a model, and in a race.

mod fit;
mod ground;
mod moving;
mod race;
mod ticks;
mod touches;

use gripline::contract::{event_kind, output, surface, wheel_output};
use gripline::math::Vec3;
use gripline::{Controls, GroundFilter, GroundShape, PhysicsSim, PieceSpec, Rig, SharedGround};
use serde_json::{Value, json};

use crate::driving::*;

const PIECES: &str = include_str!("../../../../tests/fixtures/ground.jsonl");

/// Kerbs, gaps and mixed surfaces.
pub fn recorded_ground() -> SharedGround {
    let ground = SharedGround::new();
    PIECES.lines().for_each(|it| _ = ground.add_json(it, &[], &[], &[]).unwrap());
    ground
}

fn add(ground: &SharedGround, piece: Value) -> u32 {
    ground.add_json(&piece.to_string(), &[], &[], &[]).unwrap()
}

fn ground_of(pieces: Value) -> SharedGround {
    let ground = SharedGround::new();
    pieces.as_array().unwrap().iter().for_each(|it| _ = add(&ground, it.clone()));
    ground
}

fn plane() -> SharedGround {
    ground_of(json!([{ "shape": "plane" }]))
}

/// At 60 Hz.
fn on(ground: &SharedGround, car: &str) -> Rig {
    let mut rig = rig(car, &[NO_REVERSE]).at_hz(60.0);
    rig.sim.set_ground(Some(ground), &GroundFilter::default());
    rig
}

fn hub_height_m(rig: &Rig, wheel: usize) -> f32 {
    let hub = Vec3::from([0, 1, 2].map(|axis| rig.wheel(wheel, wheel_output::POSITION_X + axis)));
    rig.position.y as f32 + rig.orientation.rotate(hub).y
}
