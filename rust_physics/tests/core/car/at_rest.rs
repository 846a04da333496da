//! A car that should stay where it is.

use std::f32::consts::{FRAC_PI_2, PI};

use gripline::Rig;
use gripline::contract::{event_kind, wheel_output};
use gripline::math::Vec3;

use crate::driving::*;

#[test]
fn a_parked_car_holds_on_a_twenty_percent_slope() {
    for car in every_car() {
        for (heading, rate) in
            [(0.0, 30.0), (PI, 30.0), (FRAC_PI_2, 30.0), (0.0, 240.0), (FRAC_PI_2, 144.0)]
        {
            let mut rig = rig(car, &[]).at_hz(rate);
            rig.ground_normal = Vec3::new(0.0, 1.0, 0.2).normalised();
            rig.place(heading, 0.0).unwrap();
            rig.hold(5.0, HANDBRAKE);
            let settled = rig.position;
            assert!(
                rig.distance_from(Vec3::default())
                    < rig.description().centre_of_mass_height_m + 0.03
            );
            rig.hold(60.0, HANDBRAKE);
            let crept_m = rig.distance_from(settled);
            assert!(crept_m < 0.001, "{car} crept {crept_m} m, at {heading} rad and {rate} Hz");
        }
    }
}

#[test]
fn a_locked_car_holds_up_to_its_friction_angle_and_slides_beyond_it() {
    let circle = r#"{"tyres": {"law": "friction_circle", "grip": 0.5}}"#;
    for (slope, slides) in [(0.44, false), (0.53, true)] {
        let mut rig = rig("coupe", &[circle, NO_REVERSE, NO_AIDS]);
        rig.hold(1.0, FULL_BRAKE);
        for step in 1..=100 {
            rig.gravity = Vec3::new(0.0, -1.0, slope * step as f32 / 100.0).normalised() * G;
            rig.hold(0.05, FULL_BRAKE);
        }
        rig.hold(5.0, FULL_BRAKE);
        let speed_mps = rig.velocity.length();
        assert!(
            if slides { speed_mps > 1.0 } else { speed_mps < 1e-4 },
            "{slope}: {speed_mps} m/s"
        );
    }
}

#[track_caller]
fn assert_comes_to_rest(rig: &mut Rig) {
    rig.hold(3.0, COAST);
    let (name, rate) = (rig.description().name.clone(), 1.0 / rig.dt);
    let (position, nose) = (rig.position, rig.orientation.rotate(Vec3::FORWARD));
    rig.watch(10.0, COAST, |rig| {
        let motion = (rig.velocity.length(), rig.angular_velocity.length());
        assert!(
            motion.0 < 0.001 && motion.1 < 0.001,
            "{name} at {rate} Hz still moves: {motion:?}"
        );
    });
    assert!(rig.distance_from(position) < 0.0005, "{name} drifts");
    assert!((rig.orientation.rotate(Vec3::FORWARD) - nose).length() < 1e-4, "{name} turns");
}

#[test]
fn a_car_braked_to_a_stop_comes_to_rest() {
    for (car, rate) in every_car().flat_map(|car| [(car, 30.0), (car, 240.0)]) {
        for aids in ["{}", NO_AIDS] {
            let mut rig = rig(car, &[aids]).at_hz(rate).rolling(15.0);
            rig.until(FULL_BRAKE, |rig| rig.velocity.z > -0.01);
            assert_comes_to_rest(&mut rig);
        }
    }
}

#[test]
fn a_dropped_car_lands_at_the_speed_of_its_fall_and_comes_to_rest() {
    for (car, rate) in every_car().flat_map(|car| [(car, 30.0), (car, 240.0)]) {
        let mut rig = rig(car, &[]).at_hz(rate);
        rig.position.y += 0.3;
        let time_s = rig.clone().until(COAST, |rig| !rig.events(event_kind::LANDING).is_empty());
        let mut landed = rig.clone();
        landed.hold(time_s, COAST);
        let speed_mps = landed.events(event_kind::LANDING)[0];
        assert!((speed_mps - G * time_s).abs() <= G * rig.dt + 0.02, "{car} landed at {speed_mps}");
        assert_comes_to_rest(&mut rig);
    }
}

#[test]
fn at_rest_the_loads_balance_the_weight_and_hubs_sit_one_loaded_radius_high() {
    const TYRE_N_PER_M: f32 = 700_000.0;
    for car in every_car() {
        let mut rig = rig(
            car,
            &[PLAIN_WHEELS, &format!(r#"{{"axles[*].wheel.tyre_n_per_m": {TYRE_N_PER_M}}}"#)],
        );
        rig.hold(3.0, COAST);
        let spec = rig.sim.spec();
        let (weight_n, loads_n) = (spec.body.mass_kg * G, rig.wheels(wheel_output::LOAD_N));
        assert_near(loads_n.iter().sum(), weight_n, 1e-4, car);
        let moment_nm: f32 =
            loads_n.iter().enumerate().map(|(i, n)| n * spec.axles[i / 2].ahead_m).sum();
        assert!(moment_nm.abs() < weight_n * 0.001, "{car} is out of balance by {moment_nm} N m");
        for (wheel, load_n) in loads_n.into_iter().enumerate() {
            assert_near(load_n, rig.wheel(wheel ^ 1, wheel_output::LOAD_N), 1e-5, "left and right");
            let hub_m = rig.position.y as f32 + rig.wheel(wheel, wheel_output::POSITION_Y);
            let loaded_radius_m = spec.axles[wheel / 2].wheel.radius_m - load_n / TYRE_N_PER_M;
            assert!((hub_m - loaded_radius_m).abs() < 1e-4, "{car}: hub at {hub_m} m");
        }
    }
}

#[test]
fn a_car_left_for_a_minute_moves_at_once() {
    for car in every_car() {
        let mut rig = rig(car, &[]).at_hz(60.0);
        rig.hold(60.0, COAST);
        assert!(rig.until(FLAT_OUT, |rig| rig.speed_mps() > 0.1) < 0.4, "{car}");
    }
}

#[test]
fn a_parked_car_that_is_shoved_from_the_side_stops_rocking() {
    for (car, rate) in ROAD_CARS.into_iter().flat_map(|car| [(car, 60.0), (car, 240.0)]) {
        let mut rig = rig(car, &[NO_REVERSE]).at_hz(rate);
        rig.velocity = Vec3::new(2.0, 0.0, 1.0);
        rig.hold(9.0, FULL_BRAKE);
        rig.watch(1.0, FULL_BRAKE, |it| {
            assert!(it.angular_velocity.length() < 1e-3, "{car} at {rate} Hz")
        });
    }
}
