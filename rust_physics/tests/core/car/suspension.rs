//! Springs, dampers, stops, bars and wishbones.

use gripline::contract::wheel_output;
use gripline::math::Vec3;

use crate::driving::*;

#[test]
fn travel_follows_the_spring_and_then_the_bump_stop() {
    let stop = r#"{"axles[*].suspension.stop_n_per_m": 400000}"#;
    for gravities in [1.3, 3.0] {
        let mut rig = rig("coupe", &[PLAIN_SUSPENSION, PLAIN_WHEELS, stop]);
        rig.gravity = Vec3::UP * (-G * gravities);
        rig.hold(6.0, HANDBRAKE);
        let resting_n = 0.5 * 1520.0 * G * 1.39 / 2.62 - 40.0 * G;
        let extra_n = rig.wheel(0, wheel_output::LOAD_N) - 40.0 * G * gravities - resting_n;
        let on_spring_m = extra_n / 38_000.0;
        let expected_m = on_spring_m.min(0.07 + (extra_n - 0.07 * 38_000.0).max(0.0) / 438_000.0);
        let travel_m = rig.wheel(0, wheel_output::TRAVEL_M);
        assert_near(travel_m, expected_m, 0.005, "travel");
        // The front left wheel: negative camber leans it right, and toe-out turns it left.
        assert_near(rig.wheel(0, wheel_output::LEAN_RAD), 0.017 + 0.6 * travel_m, 0.005, "camber");
        assert_near(rig.wheel(0, wheel_output::STEER_RAD), -0.03 * travel_m, 0.005, "toe");
    }
}

#[test]
fn in_the_air_the_wheels_hang_on_their_droop_stops() {
    let mut rig = rig("coupe", &[NO_LOSSES, r#"{"axles[0].suspension.droop_travel_m": 0.04}"#]);
    rig.hold(0.5, COAST);
    rig.velocity = Vec3::UP * 10.0;
    rig.hold(1.0, COAST);
    assert!((-0.045..-0.04).contains(&rig.wheel(0, wheel_output::TRAVEL_M)));
}

#[test]
fn roll_follows_the_springs_bars_and_tyres() {
    for bar in [0.0, 30_000.0] {
        let changes = format!(
            r#"{{"axles[*]": {{"track_m": 1.6, "wheel.tyre_n_per_m": 250000, "wheel.mass_kg": 1,
            "suspension.spring_n_per_m": 40000, "suspension.anti_roll_n_per_m": {bar}}},
            "tyres": {{"law": "friction_circle"}}}}"#
        );
        let mut rig = rig("coupe", &[PLAIN_SUSPENSION, PLAIN_WHEELS, &changes, NO_TOE_OR_CAMBER]);
        rig.gravity = Vec3::new(2.0, -G, 0.0);
        rig.hold(6.0, HANDBRAKE);
        let corner_n_per_m = 1.0 / (1.0 / (40_000.0 + 2.0 * bar) + 1.0 / 250_000.0);
        let stiffness_nm = 4.0 * corner_n_per_m * 0.8 * 0.8 - 1520.0 * G * 0.48;
        assert_near(
            rig.orientation.rotate(Vec3::UP).x,
            1520.0 * 2.0 * 0.48 / stiffness_nm,
            0.02,
            "roll",
        );
    }
}

#[test]
fn bump_and_rebound_dampers_each_act_their_own_way() {
    let dampers = r#"{"axles[*].suspension": {"bump_damping_ns_per_m": 30000,
        "rebound_damping_ns_per_m": 90000}, "axles[*].wheel.tyre_n_per_m": 2000000}"#;
    for (gravities, damping) in [(1.4, 30_000.0), (0.6, 90_000.0)] {
        let mut rig = rig("coupe", &[PLAIN_SUSPENSION, PLAIN_WHEELS, dampers]);
        rig.gravity = Vec3::UP * (-G * gravities);
        rig.hold(0.6, COAST);
        // So heavily damped, the body creeps, and spring and damper share the change of weight.
        let weight_n = (0.5 * 1520.0 * 1.39 / 2.62 - 40.0) * G * (gravities - 1.0);
        let damper_n = weight_n - 38_000.0 * rig.wheel(0, wheel_output::TRAVEL_M);
        assert_near(rig.wheel(0, wheel_output::TRAVEL_MPS), damper_n / damping, 0.05, "speed");
    }
}
