//! Force, momentum and energy add up.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};

use gripline::contract::{output, wheel_output};
use gripline::math::Vec3;
use gripline::{Controls, Rig};

use crate::driving::*;

/// The car's mass, plus its wheels' inertia over radius squared.
fn rolling_mass_kg(rig: &Rig) -> f32 {
    let spec = rig.sim.spec();
    let wheels = spec.axles.iter().map(|a| 2.0 * a.wheel.inertia_kgm2 / a.wheel.radius_m.powi(2));
    spec.body.mass_kg + wheels.sum::<f32>()
}

/// 100 N m at any speed, through one gear of 6 to 1.
const CONSTANT_TORQUE: &str = r#"{"engine": {"torque_curve": [[0, 100]], "inertia_kgm2": 0.001,
    "turbo": null}, "gearbox.ratios": [2], "drivetrain.final_drive": 3,
    "axles[*].wheel.radius_m": 0.32,
    "clutch.launch_revs": 0.15}"#;

#[test]
fn constant_torque_accelerates_the_mass_and_the_wheels() {
    for car in ["hatchback", "coupe", "rally"] {
        let mut rig =
            rig(car, &[PLAIN_WHEELS, CONSTANT_TORQUE, NO_LOSSES, NO_TOE_OR_CAMBER]).rolling(12.0);
        rig.hold(2.0, FLAT_OUT);
        let before_mps = rig.speed_mps();
        rig.hold(3.0, FLAT_OUT);
        let expected_mps2 = 600.0 / 0.32 / rolling_mass_kg(&rig);
        assert_near((rig.speed_mps() - before_mps) / 3.0, expected_mps2, 0.003, car);
    }
}

#[test]
fn one_engine_gives_one_total_wheel_torque_in_every_layout() {
    for (layout, front_share) in [("front", 1.0), ("rear", 0.0), ("all", 0.3)] {
        let layout = format!(r#"{{"drivetrain": {{"layout": "{layout}", "front_share": 0.3}}}}"#);
        let mut rig = rig("coupe", &[CONSTANT_TORQUE, OPEN_DIFFERENTIALS, &layout]).rolling(12.0);
        rig.hold(2.0, FLAT_OUT);
        let torques_nm = rig.wheels(wheel_output::DRIVE_TORQUE_NM);
        let expected_nm = 600.0 * rig.sim.spec().drivetrain.efficiency;
        assert_near(torques_nm.iter().sum(), expected_nm, 0.002, &layout);
        assert_near(torques_nm[0] + torques_nm[1], front_share * expected_nm, 0.002, &layout);
    }
}

#[test]
fn coasting_downhill_turns_height_into_speed() {
    for car in every_car() {
        let mut rig = rig(car, &[NO_LOSSES, NO_TOE_OR_CAMBER]);
        rig.ground_normal = Vec3::new(0.0, 1.0, -0.1).normalised();
        rig.place(0.0, 0.0).unwrap();
        let top_m = rig.position.y;
        rig.hold(12.0, DECLUTCHED);
        let potential_j = rig.description().mass_kg * G * (top_m - rig.position.y) as f32;
        let kinetic_j = 0.5 * rolling_mass_kg(&rig) * rig.velocity.dot(rig.velocity);
        assert_near(kinetic_j, potential_j, 0.003, car);
    }
}

#[test]
fn braking_takes_the_same_distance_in_every_direction_and_far_from_the_origin() {
    for car in every_car() {
        let distance_m = |heading: f32, offset_m: f64| {
            let mut rig = rig(car, &[]).at_hz(60.0);
            rig.place(heading, 20.0).unwrap();
            rig.position += Vec3::new(offset_m, 0.0, -offset_m);
            let (start, forward) = (rig.position, rig.velocity);
            rig.until(FULL_BRAKE, |rig| rig.velocity.dot(forward) < 0.1);
            rig.distance_from(start)
        };
        for (heading, offset_m) in [(FRAC_PI_2, 0.0), (FRAC_PI_4, 0.0), (2.5, 20_000.0)] {
            assert_near(distance_m(heading, offset_m), distance_m(0.0, 0.0), 0.001, car);
        }
    }
}

#[test]
fn the_force_and_torque_are_the_sum_over_wheels_and_air() {
    for car in every_car() {
        let mut rig = rig(car, &[PLAIN_WHEELS, PLAIN_SUSPENSION, r#"{"tyres.rolling_resistance": 0.015, "aero": {"side_area_m2": null, "ground_effect_per_m": null}}"#]).rolling(18.0);
        rig.cruise(12.0, 18.0, 0.05);
        let body = rig.clone();
        rig.step(&Controls { throttle: rig.out(output::THROTTLE), steer: 0.05, ..COAST }).unwrap();

        let spec = rig.sim.spec();
        let to_world = |vector| body.orientation.rotate(vector);
        let pressure_pa = 0.5 * 1.225 * body.speed_mps().powi(2);
        let mut force =
            body.velocity * (-0.5 * 1.225 * spec.aero.drag_area_m2 * body.velocity.length());
        let mut torque = Vec3::ZERO;
        let areas_m2 = [spec.aero.front_downforce_area_m2, spec.aero.rear_downforce_area_m2];
        for (axle, area_m2) in
            [&spec.axles[0], spec.axles.last().unwrap()].into_iter().zip(areas_m2)
        {
            let down = to_world(Vec3::UP * (-pressure_pa * area_m2));
            force += down;
            torque += to_world(Vec3::FORWARD * axle.ahead_m).cross(down);
        }
        for index in 0..rig.description().wheels.len() {
            let (read, wheel) = (|slot| rig.wheel(index, slot), &spec.axles[index / 2].wheel);
            let (steer, lean) = (read(wheel_output::STEER_RAD), read(wheel_output::LEAN_RAD));
            let axle = to_world(Vec3::new(
                steer.cos() * lean.cos(),
                -lean.sin(),
                steer.sin() * lean.cos(),
            ));
            let forward = Vec3::UP.cross(axle).normalised();
            let push = forward * read(wheel_output::FORWARD_FORCE_N)
                + Vec3::UP.cross(forward) * read(wheel_output::LEFT_FORCE_N)
                + Vec3::UP * read(wheel_output::LOAD_N);
            let hub =
                [wheel_output::POSITION_X, wheel_output::POSITION_Y, wheel_output::POSITION_Z];
            let (hub, down) = (to_world(hub.map(read).into()), forward.cross(axle));
            let patch = hub - down * ((body.position.y as f32 + hub.y) / down.y);
            let spin_up = (read(wheel_output::SPIN_RADPS)
                - body.wheel(index, wheel_output::SPIN_RADPS))
                / rig.dt;
            let momentum = axle * (-wheel.inertia_kgm2 * read(wheel_output::SPIN_RADPS));
            force += push;
            torque += patch.cross(push)
                + Vec3::UP * read(wheel_output::ALIGNING_MOMENT_NM)
                + forward * read(wheel_output::OVERTURNING_MOMENT_NM)
                + axle * (0.015 * wheel.radius_m * read(wheel_output::LOAD_N))
                + axle * (wheel.inertia_kgm2 * spin_up)
                - body.angular_velocity.cross(momentum);
        }
        let weight_n = spec.body.mass_kg * G;
        assert!(
            (rig.vector(output::FORCE_X) - force).length() < 2e-4 * weight_n,
            "{car}: {force:?}"
        );
        assert!(
            (rig.vector(output::TORQUE_X) - torque).length() < 2e-4 * weight_n,
            "{car}: {torque:?}"
        );
    }
}

#[test]
fn hubs_thrown_about_in_flight_keep_the_momentum_of_the_whole_car() {
    let mut rig = rig("coupe", &[NO_LOSSES]);
    rig.hold(1.0, COAST);
    rig.velocity = Vec3::UP * 8.0;
    rig.until(COAST, |rig| rig.out(output::WHEELS_ON_GROUND) == 0.0);
    rig.gravity = Vec3::ZERO;
    let momentum = |rig: &Rig| {
        let hubs = rig.wheels(wheel_output::TRAVEL_MPS).into_iter().enumerate();
        let hubs: f32 = hubs.map(|(i, mps)| rig.sim.spec().axles[i / 2].wheel.mass_kg * mps).sum();
        (rig.description().mass_kg * rig.velocity.y, hubs)
    };
    let (body, hubs) = momentum(&rig);
    assert!(hubs < -30.0, "the hubs are falling away");
    rig.watch(0.5, COAST, |rig| {
        assert_near(momentum(rig).0 + momentum(rig).1, body + hubs, 1e-4, "momentum")
    });
}

#[test]
fn drag_downforce_slipstream_and_boost_follow_their_formulas() {
    let aero = r#"{"aero": {"drag_area_m2": 0.8, "front_downforce_area_m2": 1,
        "rear_downforce_area_m2": 2, "slipstream_share": 0.25, "boost_thrust_n": 3000}}"#;
    for (slipstream, boost) in [(0.0, 0.0), (1.0, 0.5)] {
        let mut rig = rig("coupe", &[aero]).rolling(40.0);
        rig.position.y = 100.0;
        rig.slipstream = slipstream;
        rig.step(&Controls { boost, ..DECLUTCHED }).unwrap();
        let pressure_pa = 0.5 * 1.225 * 1600.0 * (1.0 - 0.25 * slipstream);
        assert_near(rig.out(output::FORCE_Z), 0.8 * pressure_pa - 3000.0 * boost, 1e-3, "drag");
        assert_near(rig.out(output::FORCE_Y), -3.0 * pressure_pa, 1e-3, "downforce");
        assert_near(rig.out(output::TORQUE_X), (2.0 * 1.39 - 1.23) * pressure_pa, 1e-3, "pitch");
    }
}

#[test]
fn rolling_resistance_slows_the_car_by_its_share_of_the_weight() {
    let mut rig = rig(
        "rally",
        &[PLAIN_WHEELS, NO_LOSSES, NO_TOE_OR_CAMBER, r#"{"tyres.rolling_resistance": 0.02}"#],
    )
    .rolling(10.0);
    rig.hold(10.0, DECLUTCHED);
    let expected_mps2 = 0.02 * G * rig.description().mass_kg / rolling_mass_kg(&rig);
    assert_near((10.0 - rig.speed_mps()) / 10.0, expected_mps2, 0.005, "deceleration");
}
