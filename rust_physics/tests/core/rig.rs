//! The rig's measurements, on a car simple enough to work them out for.

use gripline::{CarSpec, FlatOut, GripDiagram, RoadTest};
use serde_json::json;

/// A motor of level torque drives all four tyres, which have one friction in every direction.
fn plain_car(friction: f32, torque_nm: f32) -> CarSpec {
    let car = json!({
        "version": 1, "base": "electric", "body.mass_kg": 2000,
        "axles[*].wheel": {"radius_m": 0.3, "inertia_kgm2": 0.5},
        "tyres": {"law": "friction_circle", "grip": friction, "sliding_share": 1, "rolling_resistance": 0},
        "engine": {"torque_curve": [[0, torque_nm]], "inertia_kgm2": 0.01},
        "gearbox.ratios": [1], "drivetrain": {"final_drive": 6, "efficiency": 1},
        "aero": {"drag_area_m2": 0, "side_area_m2": null}, "axles[*].wheel.rolling_squash_share": null, "assists.stability_control": 0,
        "conditions": {"heat": false, "pressure": false, "wear": false},
    });
    CarSpec::new(&car.to_string()).unwrap()
}

/// How far the outline reaches in a direction, anticlockwise from the right.
fn reach_g(diagram: &GripDiagram, degrees: u16) -> f32 {
    let (sin, cos) = f32::from(degrees).to_radians().sin_cos();
    diagram
        .outline_g
        .iter()
        .map(|[right, forwards]| right * cos + forwards * sin)
        .fold(0.0, f32::max)
}

#[test]
fn the_grip_diagram_of_a_friction_circle_is_that_circle() {
    for friction in [0.2, 0.7] {
        let diagram = GripDiagram::run(&plain_car(friction, 1000.0), 0, 80.0).unwrap();
        for degrees in (0..360).step_by(30) {
            let share = reach_g(&diagram, degrees) / friction;
            assert!((0.85..1.01).contains(&share), "{share} of {friction} at {degrees} degrees");
        }
    }
}

#[test]
fn a_weak_motor_cuts_the_top_off_the_diagram_and_sets_the_slope_of_the_trace() {
    // 200 N m through 6 to 1 on 0.3 m is 4,000 N, or 2 m/s^2. What spins takes 1.3 % of that.
    let (car, mps2) = (plain_car(0.8, 200.0), 2.0 / 1.013);
    let forwards_g = reach_g(&GripDiagram::run(&car, 0, 80.0).unwrap(), 90);
    assert!((9.81 * forwards_g / mps2 - 1.0).abs() < 0.02, "{forwards_g} g");

    let run = FlatOut::run(&car, 0).unwrap();
    let [time_s, speed_kmh] = run.trace[200];
    assert!(
        (time_s - 10.0).abs() < 1e-3 && (speed_kmh / (36.0 * mps2) - 1.0).abs() < 0.02,
        "{speed_kmh}"
    );
    let test = RoadTest::run(&car, 0).unwrap();
    assert_eq!((run.zero_to_100_s, run.top_speed_kmh), (test.zero_to_100_s, test.top_speed_kmh));
}
