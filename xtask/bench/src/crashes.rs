//! Crashes in mid-air between two cars' hulls, worked out by rapier3d. The core's tests hold our own to what is recorded here.

use gripline::Match;
use gripline::contract::record_kind;
use rapier3d::prelude::*;
use serde_json::{Value, json};

use crate::Outcome;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/crashes.json");

/// The velocity and the spin of each car at the end.
fn in_rapier(file: &Value, crash: &Value) -> Result<Value, Box<dyn std::error::Error>> {
    let numbers = |value: &Value| serde_json::from_value::<Vec<f32>>(value.clone());
    let number = |name: &str| serde_json::from_value::<f32>(file[name].clone());
    let mut game = Match::new(&file["setup"].to_string())?;
    let (corners, mut world, mut bodies) =
        (game.records(record_kind::HULLS)?, PhysicsWorld::new(), Vec::new());
    world.integration_parameters.dt = 1.0 / Match::TICK_HZ as f32;
    // With its default of one pass, a square hit on a flat face is left unsolved, and sets a car spinning.
    world.integration_parameters.num_internal_pgs_iterations = 50;
    for (seat, corners) in corners.chunks(corners.len() / 2).enumerate() {
        let (car, motion) = (
            gripline::PhysicsSim::from_spec(game.car(seat).ok_or("no car")?)?.describe(),
            &crash["cars"][seat],
        );
        let turn = Rotation::from_slice(&numbers(&motion["orientation"])?).normalize();
        let body = RigidBodyBuilder::dynamic()
            .pose(Pose::from_parts(Vector::from_slice(&numbers(&motion["position"])?), turn))
            .linvel(Vector::from_slice(&numbers(&motion["velocity"])?));
        let hull = ColliderBuilder::convex_hull(&Vec::from_iter(
            corners.chunks(3).map(Vector::from_slice),
        ))
        .ok_or("no hull")?;
        let mass = MassProperties::new(Vector::ZERO, car.mass_kg, car.inertia_kgm2.into());
        bodies.push(
            world
                .insert(
                    body,
                    hull.mass_properties(mass)
                        .friction(number("friction")?)
                        .restitution(number("bounce")?),
                )
                .0,
        );
    }
    (0..(number("time_s")? * Match::TICK_HZ as f32 + 0.5) as u32).for_each(|_| world.step());
    let rounded =
        |it: Vector| it.to_array().map(|it| (f64::from(it) * 100.0).round() / 100.0 + 0.0);
    let after = |&body: &RigidBodyHandle| json!({ "velocity": rounded(world.bodies[body].linvel()), "angular_velocity": rounded(world.bodies[body].angvel()) });
    Ok(bodies.iter().map(after).collect())
}

pub fn run() -> Outcome {
    let file: Value = serde_json::from_str(&std::fs::read_to_string(FILE)?)?;
    let (crashes, mut changed) = (file["crashes"].as_array().ok_or("no crashes")?, String::new());
    for crash in crashes {
        let after = in_rapier(&file, crash)?;
        if after != crash["rapier3d"] {
            changed += &format!("{}: {after} ", crash["name"]);
        }
    }
    assert!(
        changed.is_empty(),
        "rapier3d now gives other figures than crashes.json holds: {changed}"
    );
    println!("rapier3d gives what crashes.json holds for its {} crashes.", crashes.len());
    Ok(())
}
