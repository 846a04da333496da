//! Roll centres, anti-dive, solid axles, and springs and dampers that are not linear.

use gripline::contract::wheel_output;
use gripline::{Controls, Rig};

use crate::driving::*;

/// A coupe with plain suspension, light wheels and no air.
fn plain(changes: &str) -> Rig {
    let light =
        r#"{"axles[*].wheel": {"mass_kg": 8, "inertia_kgm2": 0.2}, "engine.inertia_kgm2": 0.02}"#;
    rig("coupe", &[PLAIN_SUSPENSION, NO_TOE_OR_CAMBER, NO_LOSSES, NO_TYRE_EFFECTS, light, changes])
}

fn travel_m(mut rig: Rig, seconds: f32, controls: Controls) -> Vec<f32> {
    rig.hold(seconds, controls);
    rig.wheels(wheel_output::TRAVEL_M)
}

#[test]
fn anti_dive_takes_its_percentage_off_the_springs() {
    let braking = Controls { brake: 0.4, clutch: 1.0, ..COAST };
    // 0.12 x 77 % of the braking x 2.62 m / 0.48 m is a half.
    let linked = plain(r#"{"axles[0].suspension.braked_patch_slope": 0.12}"#).rolling(30.0);
    assert_near(linked.sim.spec().anti_braking(0), 0.504, 0.01, "the share");
    let [with, without] =
        [linked, plain("{}").rolling(30.0)].map(|it| travel_m(it, 2.0, braking)[0]);
    assert_near(with / without, 0.5, 0.1, "dive");
}

#[test]
fn anti_squat_comes_from_the_hub_unless_a_beam_takes_the_torque() {
    // The lift is the push at the hub times its slope, against the push times 0.48 m / 2.62 m.
    let driving = Controls { throttle: 0.4, ..COAST };
    let squat_m = |changes: &str| {
        let mut rig = plain(changes);
        rig.change(r#"{"assists.shifting": "sequential"}"#).unwrap();
        travel_m(rig.rolling(20.0), 2.0, driving)[2]
    };
    let plain_m = squat_m("{}");
    // 0.09 x 2.62 m / 0.48 m is a half.
    assert_near(
        squat_m(r#"{"axles[1].suspension.hub_slope": -0.09}"#) / plain_m,
        0.5,
        0.1,
        "by the hub",
    );
    assert_near(
        squat_m(r#"{"axles[1].suspension.braked_patch_slope": -0.09}"#),
        plain_m,
        0.01,
        "by the patch",
    );
    assert_near(
        squat_m(r#"{"axles[1].suspension": {"braked_patch_slope": -0.09, "solid_axle": {}}}"#)
            / plain_m,
        0.5,
        0.1,
        "by a beam",
    );
}

fn cornering(changes: &str) -> Rig {
    let mut rig = plain(changes).rolling(20.0);
    rig.cruise(5.0, 20.0, -0.075);
    rig
}

#[test]
fn a_roll_axis_half_way_up_halves_the_roll_and_jacks_only_independent_wheels() {
    let [low, high, beam] = [
        "{}",
        r#"{"axles[*].suspension.roll_centre_height_m": 0.24}"#,
        r#"{"axles[*].suspension": {"roll_centre_height_m": 0.24, "solid_axle": {"spring_base_share": 1}}}"#,
    ]
    .map(cornering);
    let roll = |rig: &Rig| {
        let travel_m = rig.wheels(wheel_output::TRAVEL_M);
        (travel_m[1] - travel_m[0]) / rig.angular_velocity.y
    };
    let rise_m = |rig: &Rig| -rig.wheels(wheel_output::TRAVEL_M).iter().sum::<f32>() / 4.0;
    assert_near(roll(&high) / roll(&low), 0.5, 0.12, "roll");
    assert!(
        rise_m(&high) - rise_m(&beam) > 0.004 && rise_m(&beam).abs() < 0.002,
        "{}, {}",
        rise_m(&high),
        rise_m(&beam)
    );
    // A beam's wheels lean on the body by just what the body leans on the beam.
    let travel_m = beam.wheels(wheel_output::TRAVEL_M);
    assert_near(
        beam.wheel(2, wheel_output::LEAN_RAD),
        (travel_m[2] - travel_m[3]) / 1.57,
        0.02,
        "lean",
    );
}

#[test]
fn a_propeller_shaft_unloads_a_beams_right_wheel_and_a_blip_rocks_the_body() {
    let beam = r#"{"axles[1].suspension.solid_axle": {}, "drivetrain": {"mounting": "longitudinal", "rear": "open"}}"#;
    let mut rig = plain(beam).rolling(15.0);
    rig.hold(1.5, Controls { throttle: 0.5, ..COAST });
    assert!(rig.wheel(2, wheel_output::LOAD_N) > rig.wheel(3, wheel_output::LOAD_N) + 100.0);

    let mut rig = crate::driving::rig("muscle", &[]);
    rig.hold(0.2, Controls { throttle: 1.0, clutch: 1.0, ..COAST });
    let travel_m = rig.wheels(wheel_output::TRAVEL_M);
    assert!(travel_m[1] > 0.001 && travel_m[0] < -0.001, "{travel_m:?}");
}

#[test]
fn a_progressive_spring_gives_less_and_a_knee_lets_a_fast_wheel_through() {
    let pressed_m = |changes: &str| {
        let mut rig = plain(changes);
        rig.gravity = rig.gravity * 1.4;
        travel_m(rig, 4.0, HANDBRAKE)[0]
    };
    // k x (1 + 20 x / 2) = k x0.
    let (linear_m, progressive_m) =
        (pressed_m("{}"), pressed_m(r#"{"axles[*].suspension.spring_progression_per_m": 20}"#));
    assert_near(progressive_m * (1.0 + 10.0 * progressive_m), linear_m, 0.02, "travel");

    // So heavily damped, the body creeps, and spring and damper share the added weight.
    let knee = r#"{"axles[*].wheel.tyre_n_per_m": 2000000, "axles[*].suspension": {"bump_damping_ns_per_m": 90000,
        "damper_knee": {"speed_mps": 0.01, "fast_share": 0.4}}}"#;
    let mut rig = plain(knee);
    rig.gravity = rig.gravity * 1.6;
    rig.hold(0.4, COAST);
    let damper_n = 0.6 * (3955.0 - 8.0 * G) - 38_000.0 * rig.wheel(0, wheel_output::TRAVEL_M);
    assert_near(
        rig.wheel(0, wheel_output::TRAVEL_MPS),
        0.01 + (damper_n - 900.0) / 36_000.0,
        0.06,
        "speed",
    );
}

#[test]
fn a_wheel_rolls_at_its_radius_less_a_share_of_its_squash() {
    let changes = r#"{"axles[*].wheel": {"rolling_squash_share": 0.5, "tyre_n_per_m": 200000, "rated_pressure_pa": null}}"#;
    let mut rig = plain(changes).rolling(20.0);
    rig.hold(1.0, DECLUTCHED);
    let rolled_m = rig.speed_mps() / rig.wheel(0, wheel_output::SPIN_RADPS);
    assert_near(rolled_m, 0.33 - 0.5 * 3955.0 / 200_000.0, 0.001, "the rolling radius");
}
