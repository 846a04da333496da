//! The host's rate, gravity and doings do not change how the car drives.

use gripline::contract::{output, wheel_output};
use gripline::math::{Quat, Random, Vec3};
use gripline::{Controls, Rig};

use crate::driving::*;

/// Launch speed, launch distance, stopping distance, yaw rate, and ride height.
fn measure(car: &str, rate: f32) -> [f32; 5] {
    let fresh = rig(car, &[NO_REVERSE]).at_hz(rate);
    let mut launch = fresh.clone();
    launch.hold(2.0, COAST);
    let (start, height_m) = (launch.position, launch.position.y as f32);
    launch.hold(8.0, FLAT_OUT);

    let mut stop = fresh.clone().rolling(25.0);
    stop.until(FULL_BRAKE, |rig| rig.speed_mps() < 0.01);

    let mut turn = fresh.rolling(15.0);
    turn.cruise(8.0, 15.0, 0.08);
    let stop_m = -stop.position.z as f32;
    [launch.speed_mps(), launch.distance_from(start), stop_m, turn.angular_velocity.y, height_m]
}

#[test]
fn the_hosts_rate_does_not_change_a_launch_a_stop_or_a_turn() {
    for car in every_car() {
        let results =
            [30.0, 50.0, 60.0, 120.0, 240.0, 1000.0].map(|rate| (rate, measure(car, rate)));
        for ((rate, got), (other, want)) in
            results.iter().flat_map(|a| results.iter().map(move |b| (a, b)))
        {
            for (figure, name) in ["speed", "distance", "stop", "yaw rate"].into_iter().enumerate()
            {
                assert_near(
                    got[figure],
                    want[figure],
                    0.02,
                    &format!("{car}: {name} at {rate} and {other} Hz"),
                );
            }
            assert!((got[4] - want[4]).abs() < 0.001, "{car}: ride height at {rate} Hz");
        }
    }
}

#[test]
fn the_tick_may_change_from_call_to_call() {
    let mut steady = rig("coupe", &[]);
    let mut uneven = steady.clone();
    let (mut random, mut time_s) = (Random::new(3), 0.0);
    while time_s < 8.0 {
        uneven.dt = random.between(0.001, 1.0 / 30.0);
        uneven.step(&FLAT_OUT).unwrap();
        time_s += uneven.dt;
    }
    steady.hold(time_s, FLAT_OUT);
    assert_near(uneven.speed_mps(), steady.speed_mps(), 0.01, "speed");
}

#[test]
fn a_car_parks_on_a_slope_in_any_gravity_and_far_from_the_origin() {
    for gravity_mps2 in [1.62, 9.8, 25.0] {
        let mut rig = rig("rally", &[]).at_hz(30.0);
        rig.gravity = Vec3::UP * -gravity_mps2;
        rig.ground_normal = Vec3::new(0.0, 1.0, 0.15).normalised();
        rig.place(0.0, 0.0).unwrap();
        rig.position.x = 20_000.0;
        rig.hold(8.0, HANDBRAKE);
        let settled = rig.position;
        rig.hold(60.0, HANDBRAKE);
        assert!(rig.distance_from(settled) < 0.001, "in {gravity_mps2} m/s^2");
        let weight_n = 1400.0 * gravity_mps2 * rig.ground_normal.y;
        assert_near(rig.wheels(wheel_output::LOAD_N).iter().sum(), weight_n, 1e-3, "load");
    }
}

#[test]
fn a_car_twenty_kilometres_out_drives_as_one_at_the_origin() {
    for rate_hz in [30.0, 240.0] {
        let [near, far] = [0.0, 20_000.0].map(|out_m| {
            let mut rig = rig("coupe", &[]).at_hz(rate_hz);
            (rig.position.x, rig.position.z) = (out_m, -out_m);
            rig.hold(4.0, FLAT_OUT);
            for steer in [0.3, -0.3, 0.3] {
                rig.hold(2.0, Controls { throttle: 0.4, steer, ..COAST });
            }
            [rig.position.x - out_m, rig.position.z + out_m, rig.speed_mps().into()]
        });
        assert!(near[0].hypot(near[1]) > 100.0, "{near:?}");
        assert!(near.iter().zip(far).all(|(a, b)| (a - b).abs() < 1e-3), "{near:?}, {far:?}");
    }
}

#[test]
fn a_hosted_cars_state_is_under_five_kibibytes() {
    let bytes = size_of::<gripline::PhysicsSim>();
    assert!(bytes < 5 * 1024, "{bytes}");
}

#[test]
fn moving_ground_is_the_same_as_still_ground() {
    let mut still = rig("rally", &[r#"{"aero.air_density_kg_per_m3": 0}"#]).at_hz(60.0);
    let mut carried = still.clone();
    carried.ground_velocity = Vec3::new(7.0, 0.0, -12.0);
    carried.velocity = carried.ground_velocity;
    for rig in [&mut still, &mut carried] {
        rig.hold(4.0, Controls { throttle: 0.5, steer: 0.1, ..COAST });
    }
    assert!((carried.velocity - carried.ground_velocity - still.velocity).length() < 0.02);
    assert_near(carried.out(output::SPEED_MPS), still.out(output::SPEED_MPS), 0.002, "the gauge");
}

/// After the next step, the car pushes up with its weight and hardly at all in any other way.
#[track_caller]
fn assert_no_kick(rig: &mut Rig) {
    let weight_n = rig.description().mass_kg * G;
    let name = rig.description().name.clone();
    rig.watch(0.2, DECLUTCHED, |rig| {
        assert!(rig.outputs().iter().all(|value| value.is_finite()));
        let stray_n = (rig.vector(output::FORCE_X) - Vec3::UP * weight_n).length();
        assert!(stray_n < 0.02 * weight_n, "{name} kicks with {stray_n} N");
        assert!(rig.vector(output::TORQUE_X).length() < 0.02 * weight_n, "{name} twists");
    });
}

#[test]
fn there_is_no_kick_after_creation_a_reset_or_a_teleport() {
    for (car, rate) in every_car().flat_map(|car| [(car, 30.0), (car, 240.0)]) {
        let fresh = rig(car, &[NO_LOSSES]).at_hz(rate);
        assert_no_kick(&mut fresh.clone());

        let mut born_moving = fresh.clone();
        born_moving.velocity = Vec3::FORWARD * 20.0;
        assert_no_kick(&mut born_moving);

        let mut rig = fresh.clone();
        rig.hold(4.0, Controls { steer: 0.2, ..FLAT_OUT });
        assert_no_kick(&mut rig.clone().rolling(20.0));

        // The host moves the body and says nothing.
        (rig.velocity, rig.angular_velocity) = (Vec3::ZERO, Vec3::ZERO);
        rig.position = Vec3 { x: 500.0, ..fresh.position };
        rig.orientation = Quat::from_axis_angle(Vec3::UP, 2.0);
        assert_no_kick(&mut rig);
    }
}

#[test]
fn shifting_the_worlds_origin_does_not_disturb_a_drive() {
    let mut plain = rig("coupe", &[]).at_hz(60.0);
    let controls = Controls { throttle: 0.6, steer: 0.05, ..COAST };
    plain.hold(5.0, controls);
    let mut shifted = plain.clone();
    shifted.position.x -= 4096.0;
    for rig in [&mut plain, &mut shifted] {
        rig.hold(0.2, controls);
    }
    assert!((plain.velocity - shifted.velocity).length() < 0.005);
    assert!((plain.angular_velocity - shifted.angular_velocity).length() < 0.005);
}

#[test]
fn a_reset_matches_spin_and_gear_to_the_speed() {
    for (speed_mps, gears) in [(0.0, 1.0..=1.0), (-5.0, -1.0..=-1.0), (45.0, 4.0..=6.0)] {
        let mut rig = rig("coupe", &[PLAIN_WHEELS]).rolling(speed_mps);
        rig.step(&COAST).unwrap();
        assert!(gears.contains(&rig.out(output::GEAR)), "gear {}", rig.out(output::GEAR));
        assert!((rig.wheel(0, wheel_output::SPIN_RADPS) * 0.33 - speed_mps).abs() < 0.05);
    }
}

#[test]
fn corrections_that_the_host_announces_are_not_read_as_a_force() {
    // In free flight the only trace of a wrongly inferred force is the speed that the car predicts.
    let error_mps = |announce: bool| {
        let mut rig = rig("coupe", &[NO_LOSSES]).at_hz(30.0);
        rig.position.y = 1000.0;
        let mut before_mps = 0.0;
        for _ in 0..30 {
            rig.velocity += Vec3::FORWARD * 0.5;
            if announce {
                rig.sim.resync();
            }
            before_mps = rig.speed_mps();
            rig.step(&COAST).unwrap();
        }
        (rig.out(output::SPEED_MPS) - before_mps).abs()
    };
    assert!(error_mps(true) < 0.001 && error_mps(false) > 0.3);
}
