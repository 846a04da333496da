//! The assists for a keyboard or a pad.

use gripline::contract::{output, wheel_output};
use gripline::{Controls, Rig};

use crate::driving::*;

const RIGHT: Controls = Controls { steer: 1.0, ..COAST };

#[test]
fn the_ramp_takes_its_time_to_full_lock_and_half_of_it_back() {
    let mut rig = rig("coupe", &[r#"{"assists.steering_ramp_s": 0.5}"#]);
    assert_near(rig.until(RIGHT, |rig| rig.out(output::STEER) == 1.0), 0.5, 0.02, "out");
    assert_near(rig.until(COAST, |rig| rig.out(output::STEER) == 0.0), 0.25, 0.02, "back");
}

#[test]
fn full_steer_at_speed_uses_the_front_tyres_grip_and_no_more() {
    let limited = r#"{"assists": {"speed_sensitive_lock": 1, "steering_ramp_s": 0.5}}"#;
    for (surface, speed_mps, least_mps2) in
        [("tarmac", 20.0, 7.0), ("tarmac", 40.0, 7.0), ("snow", 15.0, 2.0)]
    {
        let [free, helped] = ["{}", limited].map(|changes| {
            let mut rig = rig("hatchback", &[changes]).on(surface).rolling(speed_mps);
            rig.cruise(4.0, speed_mps, 1.0);
            [rig.wheel(0, wheel_output::SLIP_ANGLE_RAD), -rig.angular_velocity.y * rig.speed_mps()]
        });
        assert!(helped[0] < 0.6 * free[0] && helped[1] > least_mps2, "{helped:?} and {free:?}");
    }
    let mut parked = rig("hatchback", &[limited]);
    parked.hold(1.0, RIGHT);
    assert_eq!(parked.out(output::STEER), 1.0);
}

fn worst_slide_rad(rig: &mut Rig, seconds: f32, controls: Controls) -> f32 {
    let mut worst = 0.0_f32;
    rig.watch(seconds, controls, |rig| {
        if rig.velocity.length() > 6.0 {
            worst = worst.max(rig.slide_rad());
        }
    });
    worst
}

#[test]
fn countersteer_catches_a_slide_that_would_be_a_spin() {
    let [alone, helped] = [0.0, 1.0].map(|strength| {
        let help = format!(r#"{{"assists.countersteer": {strength}}}"#);
        let mut rig = rig("coupe", &[NO_AIDS, &help]).on("wet_tarmac").rolling(25.0);
        rig.hold(0.5, COAST);
        rig.angular_velocity.y = 1.5;
        worst_slide_rad(&mut rig, 4.0, Controls { throttle: 0.4, ..COAST })
    });
    assert!(alone > 1.0 && helped < 0.6, "{alone} and {helped}");
}

/// A swerve each way with the throttle shut, as in the test that regulators use.
fn swerve(rig: &mut Rig, steer: f32) -> f32 {
    let turns = [(0.7, steer), (1.2, -steer), (3.0, 0.0)];
    turns
        .map(|(seconds, steer)| worst_slide_rad(rig, seconds, Controls { steer, ..COAST }))
        .into_iter()
        .fold(0.0, f32::max)
}

#[test]
fn stability_control_brakes_the_outer_front_wheel_and_keeps_the_tail_behind() {
    let on = r#"{"assists.stability_control": 1}"#;
    let [alone, helped] = [r#"{"assists.stability_control": 0}"#, on]
        .map(|it| swerve(&mut rig("hatchback", &[PLAIN_SUSPENSION, it]).rolling(33.0), 0.25));
    assert!(alone > 0.5 && helped < 0.2, "{alone} and {helped}");

    let mut rig = rig("hatchback", &[on, r#"{"assists.shifting": "sequential"}"#]).rolling(25.0);
    rig.watch(3.0, Controls { steer: 0.05, ..COAST }, |rig| {
        assert_eq!(rig.out(output::STABILITY_CONTROL), 0.0)
    });
    rig.angular_velocity.y = -1.2;
    rig.hold(0.1, FLAT_OUT);
    let brakes_nm = rig.wheels(wheel_output::BRAKE_TORQUE_NM);
    assert!(brakes_nm[0] > 300.0 && brakes_nm[1..] == [0.0; 3], "{brakes_nm:?}");
    assert!(rig.out(output::ENGINE_LOAD) < 0.2);
}

#[test]
fn with_the_arcade_preset_a_keyboard_spins_no_car() {
    let mut random = gripline::math::Random::new(3);
    for (car, surface) in
        every_car().flat_map(|car| ["tarmac", "gravel", "snow"].map(|it| (car, it)))
    {
        let mut rig = rig(car, &[r#"{"assists": "arcade"}"#, NO_REVERSE])
            .on(surface)
            .at_hz(60.0)
            .rolling(28.0);
        let mut worst_rad = 0.0_f32;
        for _ in 0..60 {
            let steer = (random.bits() % 3) as f32 - 1.0;
            let pedals =
                [FLAT_OUT, FLAT_OUT, FLAT_OUT, COAST, FULL_BRAKE][random.bits() as usize % 5];
            worst_rad = worst_rad.max(worst_slide_rad(
                &mut rig,
                random.between(0.2, 1.2),
                Controls { steer, ..pedals },
            ));
        }
        let upright = rig.orientation.rotate(gripline::math::Vec3::UP).y;
        assert!(worst_rad < 0.6 && upright > 0.95, "{car} on {surface}: {worst_rad} rad");
    }
}
