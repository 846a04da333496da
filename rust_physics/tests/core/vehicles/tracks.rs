//! Skid steering.

use gripline::Controls;
use gripline::contract::{pose_output, record_kind, wheel_output};
use serde_json::json;

use super::{alone, on_slope, pose, wheels};
use crate::driving::*;
use crate::game::Play;

#[test]
fn a_tank_turns_on_the_spot_with_its_tracks_going_opposite_ways() {
    let mut game = alone(json!("tank"), 0.0);
    game.play(10.0, &[Controls { steer: 1.0, ..COAST }]);
    let (yaw_radps, spins) = (
        pose(&mut game, record_kind::POSES)[pose_output::ANGULAR_VELOCITY_Y],
        wheels(&mut game, wheel_output::SPIN_RADPS),
    );
    println!("{yaw_radps} rad/s, {:?}, {spins:?}", game.point(0));
    // With no slip it would turn at the tracks' difference in speed over their distance apart.
    assert!((0.3..1.0).contains(&(-yaw_radps / (2.6 / 2.65))) && game.point(0).length() < 0.5);
    assert_near((spins[0] - spins[1]) * 0.38, 2.6, 0.01, "the difference");
    spins.chunks(2).for_each(|it| {
        assert!((it[0] - spins[0]).abs() + (it[1] - spins[1]).abs() < 1e-3 && it[1] < 0.0)
    });
}

#[test]
fn a_tank_holds_and_climbs_a_slope_of_60_per_cent() {
    let mut game = on_slope(json!("tank"), 0.6);
    game.play(3.0, &[HANDBRAKE]);
    let parked = game.point(0);
    game.play(30.0, &[HANDBRAKE]);
    assert!((game.point(0) - parked).length() < 0.005, "it crept {:?}", game.point(0) - parked);
    game.play(15.0, &[FLAT_OUT]);
    println!("{:?}", game.velocity(0));
    assert!(game.point(0).y > parked.y + 15.0 && game.point(0).x.abs() < 0.5);
}

#[test]
fn any_car_on_equal_wheels_can_skid_steer_and_a_dead_engine_steers_nothing() {
    let skid =
        r#"{"drivetrain.skid_steering": {"turn_mps": 3, "torque_nm": 8000, "power_w": 50000}}"#;
    let mut rig = rig("hauler", &[skid]).at_hz(60.0);
    rig.cruise(8.0, 5.0, -1.0);
    assert!(
        rig.angular_velocity.y > 0.15 && rig.wheel(0, wheel_output::STEER_RAD).abs() < 0.01,
        "{:?}",
        rig.angular_velocity
    );
    rig.sim.set_health(gripline::Part::Engine, 0.0).unwrap();
    rig.hold(3.0, Controls { steer: -1.0, ..COAST });
    assert!(rig.angular_velocity.y.abs() < 0.02);
}
