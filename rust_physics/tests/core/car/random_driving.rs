//! Seeded random driving.

use std::f32::consts::TAU;

use gripline::contract::{output, wheel_input_index, wheel_output};
use gripline::math::Random;
use gripline::{Controls, Rig};

use crate::driving::*;

/// In the body's motion and height, and in everything that spins.
fn energy_j(rig: &Rig) -> f32 {
    let (spec, car) = (rig.sim.spec(), rig.description());
    let spin = rig.orientation.inverse().rotate(rig.angular_velocity);
    let wheels = rig.wheels(wheel_output::SPIN_RADPS).into_iter().enumerate();
    let doubled = car.mass_kg * rig.velocity.dot(rig.velocity)
        + spin.dot(spin.scaled_by(car.inertia_kgm2.into()))
        + wheels.map(|(i, spin)| spec.axles[i / 2].wheel.inertia_kgm2 * spin * spin).sum::<f32>()
        + spec.engine.inertia_kgm2 * (rig.out(output::RPM) * TAU / 60.0).powi(2);
    0.5 * doubled + car.mass_kg * G * rig.position.y as f32
}

/// What springs and tyres can give back: the car's weight over 15 cm. A wheel that has come down with more than
/// half that weight on it can give back the excess over all its compression too.
fn stored_j(rig: &Rig) -> f32 {
    let weight_n = rig.description().mass_kg * G;
    let crushed_j = rig.description().wheels.iter().enumerate().map(|(index, wheel)| {
        let compression_m = wheel.ray_length_m - rig.inputs()[wheel_input_index(index, 0)];
        (rig.wheel(index, wheel_output::LOAD_N) - 0.5 * weight_n).max(0.0) * compression_m
    });
    0.15 * weight_n + crushed_j.sum::<f32>()
}

fn random_controls(random: &mut Random) -> Controls {
    let mut lever = |chance| if random.chance(chance) { random.between(0.0, 1.5) } else { 0.0 };
    let (throttle, brake, handbrake, clutch) = (lever(0.75), lever(0.25), lever(0.1), lever(0.1));
    Controls {
        throttle,
        brake,
        handbrake,
        clutch,
        steer: random.between(-1.0, 1.0).powi(3),
        gear_lever: random.between(-1.5, 5.0) as i8,
        buttons: random.bits() as u32 & random.bits() as u32 & 3,
        boost: 0.0,
    }
}

/// Everything stays finite, no wheel runs away, and no stretch of the drive ends with more energy
/// than it began with plus the engine's work. Body assists push from outside, so with those the body only may not run away.
pub fn assert_sane_under_random_controls(mut rig: Rig, seed: u64, seconds: u32, what: &str) {
    let mut random = Random::new(seed);
    rig.step(&COAST).unwrap();
    let (mut work_j, mut most_j, mut before_j) = (0.0, f32::MAX, energy_j(&rig));
    let spec = rig.sim.spec().clone();
    let top_gear = spec.gearbox.ratios.last().unwrap() * spec.drivetrain.final_drive;
    // Open differentials can give one wheel all the driven wheels' speed.
    let most_radps =
        2.0 * spec.axles.len() as f32 * spec.engine.limiter_rpm * TAU / 60.0 / top_gear;

    for _ in 0..2 * seconds {
        rig.watch(0.5, random_controls(&mut random), |rig| {
            assert!(rig.outputs().iter().all(|value| value.is_finite()), "{what}");
            assert!(
                rig.wheels(wheel_output::SPIN_RADPS).iter().all(|spin| spin.abs() < most_radps),
                "{what}"
            );
            work_j += rig.out(output::ENGINE_POWER_W) * rig.dt;
            let unexplained_j = energy_j(rig) - work_j;
            match spec.assists.body {
                None => assert!(
                    unexplained_j < most_j,
                    "{what} gained {} J too much",
                    unexplained_j - most_j
                ),
                Some(_) => assert!(
                    rig.velocity.length() < 120.0 && rig.angular_velocity.length() < 15.0,
                    "{what} ran away"
                ),
            }
            // A tyre may owe its wheel an impulse for one step, so a dip counts once it has lasted two.
            most_j = most_j.min(unexplained_j.max(before_j) + stored_j(rig));
            before_j = unexplained_j;
        });
        // The rig has no bodywork for a car to lie on.
        if rig.orientation.rotate(gripline::math::Vec3::UP).y < 0.7 {
            rig.place(0.0, 0.0).unwrap();
            rig.step(&COAST).unwrap();
            (work_j, most_j, before_j) = (0.0, f32::MAX, energy_j(&rig));
        }
    }
}

#[test]
fn random_driving_makes_no_energy_from_nowhere() {
    let setups = [
        "{}",
        NO_AIDS,
        r#"{"assists": {"shifting": "h_pattern", "auto_clutch": false, "abs": 0}}"#,
        r#"{"assists.shifting": "sequential", "tyres.law": "friction_circle"}"#,
        r#"{"drivetrain": {"layout": "all", "front.kind": "locked", "centre.kind": "locked", "rear.kind": "locked"}}"#,
    ];
    for (seed, (car, setup)) in
        (0..).zip(every_car().flat_map(|car| setups.map(|setup| (car, setup))))
    {
        for rate in [30.0, 240.0] {
            let what = format!("{car} with {setup} at {rate} Hz");
            assert_sane_under_random_controls(rig(car, &[setup]).at_hz(rate), seed, 40, &what);
        }
    }
}
