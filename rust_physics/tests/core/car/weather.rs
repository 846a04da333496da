//! Water, wind, ride height and pressure.

use gripline::Handling;
use gripline::contract::{output, wheel_output};

use crate::driving::*;

#[test]
fn wet_grip_falls_with_speed_and_depth_until_the_tyre_lifts_by_hornes_rule() {
    let grip = |tyre: &str, depth_m: f32, speed_mps: f32| {
        let changes =
            format!(r#"{{"tyres": "{tyre}", "surfaces.wet_tarmac.water_depth_m": {depth_m}}}"#);
        let mut rig = rig("coupe", &[&changes]).on("wet_tarmac").rolling(speed_mps);
        rig.hold(0.02, COAST);
        rig.wheel(0, wheel_output::WET_GRIP)
    };
    // 6.36 times the root of 220 kPa is 94 km/h.
    assert_near(grip("slick", 0.5, 0.5 * 26.2), 1.0 - 0.9 * 0.25, 0.01, "half way");
    assert_near(grip("slick", 0.5, 26.5), 0.1, 0.01, "aquaplaning");
    let [slow, fast, deep, bald] = [
        grip("road", 0.001, 15.0),
        grip("road", 0.001, 30.0),
        grip("road", 0.004, 30.0),
        grip("slick", 0.004, 30.0),
    ];
    assert!(
        slow > 0.9 && slow > fast && fast > deep && deep > bald,
        "{slow}, {fast}, {deep}, {bald}"
    );

    let stop_m = |speed_mps: f32| {
        let mut rig = rig("hatchback", &[r#"{"surfaces.wet_tarmac.water_depth_m": 0.003}"#])
            .on("wet_tarmac")
            .rolling(speed_mps);
        rig.until(FULL_BRAKE, |it| it.speed_mps() < 0.5);
        -rig.position.z
    };
    assert!(stop_m(32.0) > 5.0 * stop_m(16.0));
}

#[test]
fn the_air_acts_by_the_cars_motion_through_it() {
    let pushed = |wind: &str, speed_mps: f32| {
        let mut rig =
            rig("van", &[&format!(r#"{{"conditions.wind_mps": {wind}}}"#)]).rolling(speed_mps);
        rig.position.y += 5.0;
        rig.hold(0.004, DECLUTCHED);
        rig
    };
    assert_near(
        pushed("[0, 0, 10]", 20.0).out(output::DRAG_N),
        0.5 * 1.225 * 1.45 * 900.0,
        0.001,
        "a head wind",
    );
    assert!(pushed("[0, 0, -20]", 20.0).out(output::DRAG_N) < 0.01);
    let rig = pushed("[15, 0, 0]", 20.0);
    let aero = &rig.sim.spec().aero;
    let side_n = 0.5 * 1.225 * aero.side_area_m2.unwrap() * 25.0 * 15.0;
    assert_near(
        rig.out(output::FORCE_X),
        side_n + 0.5 * 1.225 * 1.45 * 25.0 * 15.0,
        0.001,
        "a cross wind",
    );
    assert_near(
        rig.out(output::TORQUE_Y),
        -side_n * aero.side_centre_ahead_m.unwrap(),
        0.05,
        "it turns the nose away",
    );
}

#[test]
fn downforce_grows_as_the_body_sinks() {
    let wings = r#"{"aero": {"front_downforce_area_m2": 1, "rear_downforce_area_m2": 1, "ground_effect_per_m": 10}}"#;
    let mut rig = rig("coupe", &[wings]).rolling(45.0);
    rig.cruise(6.0, 45.0, 0.0);
    let sunk_m = rig.wheels(wheel_output::TRAVEL_M).iter().sum::<f32>() / 4.0;
    assert!(sunk_m > 0.01);
    assert_near(
        rig.out(output::DOWNFORCE_N),
        1.225 * rig.speed_mps().powi(2) * (1.0 + 10.0 * sunk_m),
        0.01,
        "downforce",
    );
}

#[test]
fn the_end_with_less_pressure_slides_more() {
    let understeer = |axle: usize, pressure_pa: f32| {
        let file = format!(
            r#"{{"version": 1, "base": "coupe", "axles[{axle}].wheel.pressure_pa": {pressure_pa}}}"#
        );
        Handling::run(&spec(&file, &[]), 0).unwrap().understeer_deg_per_g.unwrap()
    };
    let stock = understeer(0, 220_000.0);
    assert!(understeer(0, 150_000.0) > stock + 0.4 && understeer(1, 150_000.0) < stock - 0.4);
}
