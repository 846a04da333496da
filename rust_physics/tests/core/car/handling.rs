//! Cornering and steering.

use gripline::contract::{output, wheel_output};
use gripline::math::Vec3;
use gripline::{CarSpec, Controls, Rig, TyrePoint};

use crate::driving::*;

/// An axle's cornering stiffness, and the distance from the centre of mass at which its side force
/// acts, which is a trail behind the axle.
fn linear_axle(spec: &CarSpec, index: usize, speed_mps: f32) -> (f32, f32) {
    const SMALL_RAD: f32 = 0.002;
    let (this, other) = (spec.axles[index].ahead_m, spec.axles[1 - index].ahead_m);
    // Drag moves load to the rear, and downforce adds to it.
    let aero = &spec.aero;
    let pressure_pa = 0.5 * aero.air_density_kg_per_m3 * speed_mps * speed_mps;
    let drag_nm = pressure_pa * aero.drag_area_m2 * spec.body.centre_of_mass_height_m;
    let down_n = pressure_pa * [aero.front_downforce_area_m2, aero.rear_downforce_area_m2][index];
    let load_n = 0.5 * ((spec.body.mass_kg * G * other + drag_nm) / (other - this) + down_n);
    let point = TyrePoint { load_n, slip_angle_rad: SMALL_RAD, ..TyrePoint::default() };
    let forces = spec.tyre(index).unwrap().forces(point);
    (-2.0 * forces.fy_n / SMALL_RAD, this + forces.mz_nm / forces.fy_n)
}

fn assert_single_track(changes: &[&str], share: f32) {
    for (car, speed_mps) in
        ["hatchback", "coupe", "rally"].into_iter().flat_map(|c| [(c, 10.0), (c, 25.0)])
    {
        let mut rig = rig(
            car,
            &[&[PLAIN_SUSPENSION, PLAIN_WHEELS, r#"{"aero.side_area_m2": null}"#], changes]
                .concat(),
        )
        .rolling(speed_mps);
        let spec = rig.sim.spec().clone();
        let ((front_n, a), (rear_n, b)) =
            (linear_axle(&spec, 0, speed_mps), linear_axle(&spec, 1, speed_mps));
        let understeer = spec.body.mass_kg / (a - b) * (-b / front_n - a / rear_n);
        let wheelbase_m = spec.axles[0].ahead_m - spec.axles[1].ahead_m;
        let gain = |speed_mps: f32| speed_mps / (wheelbase_m + understeer * speed_mps * speed_mps);
        // For 1 m/s^2 sideways.
        let angle_rad = 1.0 / (speed_mps * gain(speed_mps));
        rig.cruise(15.0, speed_mps, -angle_rad / spec.steering.lock_rad);

        let yaw_radps = gain(rig.speed_mps()) * angle_rad;
        assert_near(rig.angular_velocity.y, yaw_radps, share, &format!("{car} at {speed_mps} m/s"));
    }
}

#[test]
fn a_gentle_turn_matches_the_linear_single_track_model() {
    assert_single_track(&[NO_TOE_OR_CAMBER, OPEN_DIFFERENTIALS], 0.03);
}

/// The single-track model has no rolling resistance, and no wheels that lean with the body.
#[test]
fn without_what_that_model_leaves_out_the_match_is_close() {
    let upright = r#"{"tyres.coefficients": {"PHY3": 0, "PVY3": 0, "PVY4": 0, "QDZ8": 0}}"#;
    assert_single_track(&[NO_TOE_OR_CAMBER, OPEN_DIFFERENTIALS, NO_LOSSES, upright], 0.01);
}

/// Front slip angle less rear, and the path's curvature over what it was, after flooring it in a bend.
fn floor_it_in_a_bend(car: &str) -> (f32, f32) {
    let mut rig = rig(car, &[NO_AIDS]).rolling(11.0);
    rig.cruise(5.0, 11.0, 0.25);
    let curvature = |rig: &Rig| -rig.angular_velocity.y / rig.velocity.length();
    let before = curvature(&rig);
    rig.hold(1.6, Controls { steer: 0.25, ..FLAT_OUT });
    let angles = rig.wheels(wheel_output::SLIP_ANGLE_RAD);
    (angles[0] - angles[2], curvature(&rig) / before)
}

#[test]
fn under_power_the_coupe_oversteers_and_the_hatchback_understeers() {
    let (balance_rad, tightening) = floor_it_in_a_bend("coupe");
    assert!(balance_rad < -0.1 && tightening > 1.2, "coupe: {balance_rad}, {tightening}");
    let (balance_rad, tightening) = floor_it_in_a_bend("hatchback");
    assert!(balance_rad > 0.03 && tightening < 0.85, "hatchback: {balance_rad}, {tightening}");
}

#[test]
fn each_free_wheel_rolls_at_its_own_speed_along_its_own_heading() {
    for car in every_car() {
        let mut rig = rig(car, &[PLAIN_WHEELS, NO_LOSSES, OPEN_DIFFERENTIALS]).rolling(4.0);
        rig.hold(2.0, Controls { steer: 0.8, ..DECLUTCHED });
        let spin = rig.orientation.inverse().rotate(rig.angular_velocity);
        for (index, wheel) in rig.description().wheels.iter().enumerate() {
            let steer = rig.wheel(index, wheel_output::STEER_RAD);
            let velocity = rig.own_velocity() + spin.cross(wheel.rest_position.into());
            let speed_mps = velocity.dot(Vec3::new(steer.sin(), 0.0, -steer.cos()));
            assert_near(
                rig.wheel(index, wheel_output::SPIN_RADPS) * wheel.radius_m,
                speed_mps,
                0.005,
                car,
            );
        }
    }
}

#[test]
fn full_ackermann_turns_both_front_wheels_about_one_centre() {
    let mut rig = rig("coupe", &[NO_TOE_OR_CAMBER, r#"{"steering.ackermann": 1}"#]);
    rig.hold(0.1, Controls { steer: 1.0, ..COAST });
    let angles = rig.wheels(wheel_output::STEER_RAD);
    let radius_m = 2.62 / 0.6_f32.tan();
    assert_near(angles[0], (2.62 / (radius_m + 0.775)).atan(), 1e-4, "outer wheel");
    assert_near(angles[1], (2.62 / (radius_m - 0.775)).atan(), 1e-4, "inner wheel");
}

#[test]
fn a_car_on_a_lopsided_tyre_runs_straight() {
    let lopsided = r#"{"tyres.coefficients": {"PHY1": 0.004, "PVY1": 0.03, "PEY3": 0.3, "QDZ6": 0.004,
        "QHZ1": 0.003, "SSZ1": 0.02, "RVY1": 0.05, "RVY5": 1.9, "RVY6": 10, "RHX1": 0.005, "QSX1": 0.02}}"#;
    let mut rig = rig("coupe", &[NO_REACTION, lopsided]);
    rig.hold(10.0, FLAT_OUT);
    assert!(rig.wheel(0, wheel_output::LEFT_FORCE_N).abs() > 50.0, "each tyre does pull");
    assert!(rig.position.z < -150.0 && rig.position.x.abs() < 0.001, "{:?}", rig.position);
}

#[test]
fn side_force_builds_over_the_relaxation_length_at_any_speed() {
    for speed_mps in [6.0, 12.0] {
        let changes =
            r#"{"tyres.relaxation_length_m": [0.2, 0.8], "axles[*].wheel.rated_load_n": 3955}"#;
        let mut rig =
            rig("coupe", &[PLAIN_SUSPENSION, PLAIN_WHEELS, NO_LOSSES, NO_TOE_OR_CAMBER, changes])
                .at_hz(1000.0)
                .rolling(speed_mps);
        // The body is held on its course, and the front wheels are turned a little.
        let (body, mut forces_n) = (rig.clone(), Vec::new());
        for _ in 0..1500 {
            rig.step(&Controls { steer: 0.005, ..DECLUTCHED }).unwrap();
            (rig.velocity, rig.angular_velocity) = (body.velocity, Vec3::ZERO);
            (rig.orientation, rig.position.y) = (body.orientation, body.position.y);
            forces_n.push(rig.wheel(0, wheel_output::LEFT_FORCE_N).abs());
        }
        let ticks = forces_n.iter().position(|&n| n > 0.632 * forces_n[1499]).unwrap() + 1;
        assert_near(ticks as f32 * rig.dt * speed_mps, 0.8, 0.03, "distance to 63 %");
    }
}

#[test]
fn steering_torque_centres_the_wheel_and_goes_light_past_the_limit() {
    let turn = |steer| {
        let mut rig = rig("hatchback", &[PLAIN_SUSPENSION, r#"{"steering": {"caster_rad": 0.07, "power_assist": 0.65, "kingpin_rad": null, "scrub_radius_m": null, "friction_nm": null}}"#]).rolling(20.0);
        rig.cruise(3.0, 20.0, steer);
        rig
    };
    let torque_nm = |steer| turn(steer).out(output::STEERING_TORQUE_NM);
    let (gentle, firm, ploughing) = (torque_nm(0.02), torque_nm(0.1), torque_nm(0.5));
    assert!(firm < gentle && gentle < 0.0, "{gentle}, {firm}");
    assert!(ploughing > 0.75 * firm, "{ploughing} is no lighter than {firm}");
    assert_near(torque_nm(-0.1), -firm, 1e-3, "the other way");

    let rig = turn(0.1);
    let front = |slot| rig.wheel(0, slot) + rig.wheel(1, slot);
    let about_axes_nm = front(wheel_output::LEFT_FORCE_N) * 0.305 * 0.07_f32.tan()
        - front(wheel_output::ALIGNING_MOMENT_NM);
    assert_near(firm, about_axes_nm / 15.5 * 0.35, 1e-3, "caster trail and aligning moment");
}

#[test]
fn the_handbrake_swings_the_tail_round_and_the_tyres_say_so() {
    for car in ["hatchback", "coupe", "rally"] {
        let mut rig = rig(car, &[]).rolling(15.0);
        rig.hold(0.5, Controls { steer: 0.1, ..COAST });
        assert!(rig.wheels(wheel_output::SKID).iter().all(|&skid| skid == 0.0));
        rig.hold(1.0, Controls { steer: 0.5, ..HANDBRAKE });
        assert!(rig.slide_rad() > 0.5, "{car} slid only {} rad", rig.slide_rad());
        assert!(rig.wheel(2, wheel_output::SKID) > 0.9, "{car}");
    }
}

#[test]
fn axles_may_have_different_tyre_laws() {
    let grip_g = |changes: &str| {
        let mut rig = rig("coupe", &[NO_AIDS, NO_TYRE_EFFECTS, changes]).rolling(20.0);
        rig.hold(1.0, Controls { handbrake: 1.0, ..FULL_BRAKE });
        [0, 2].map(|i| {
            -rig.wheel(i, wheel_output::FORWARD_FORCE_N) / rig.wheel(i, wheel_output::LOAD_N)
        })
    };
    let [front, rear] = grip_g(
        r#"{"axles[1].tyre": {"law": "friction_circle", "grip": 0.5, "sliding_share": 0.7}}"#,
    );
    assert_near(rear, 0.35, 0.01, "a locked friction-circle tyre");
    assert!(front > 0.7, "{front}");
}
