//! Brakes, ABS and traction control.

use gripline::Controls;
use gripline::contract::{output, wheel_output};

use crate::driving::*;

#[test]
fn brake_torque_follows_the_pedal_and_the_bias() {
    let mut rig =
        rig("coupe", &[r#"{"brakes": {"torque_nm": 6000, "front_bias": 0.6}}"#]).rolling(20.0);
    rig.hold(0.5, Controls { brake: 0.3, ..DECLUTCHED });
    let torques_nm = rig.wheels(wheel_output::BRAKE_TORQUE_NM);
    assert_near(torques_nm[0], 540.0, 1e-4, "front");
    assert_near(torques_nm[3], 360.0, 1e-4, "rear");
}

#[test]
fn abs_stops_shorter_than_locked_wheels_and_lets_the_car_steer() {
    for car in ["hatchback", "coupe", "rally"] {
        let stop = |aids: &str, steer: f32| {
            let (mut rig, mut acted) = (rig(car, &[aids]).rolling(25.0), 0.0_f32);
            rig.watch(0.5, FULL_BRAKE, |rig| acted = acted.max(rig.out(output::ABS)));
            let mut slide_rad = 0.0_f32;
            while rig.velocity.length() > 3.0 {
                rig.step(&Controls { steer, ..FULL_BRAKE }).unwrap();
                slide_rad = slide_rad.max(rig.slide_rad());
            }
            (rig.position, acted, slide_rad)
        };
        let ((with, acted, _), (without, idle, _)) = (stop("{}", 0.0), stop(NO_AIDS, 0.0));
        assert!(
            with.z > 0.9 * without.z && acted > 0.05 && idle == 0.0,
            "{car}: {with:?}, {without:?}"
        );
        let ((with, _, slide_rad), (without, ..)) = (stop("{}", 0.2), stop(NO_AIDS, 0.2));
        assert!(with.x > 2.0 && with.x > 3.0 * without.x.abs(), "{car}: {with:?}, {without:?}");
        assert!(slide_rad < 0.2, "{car} spun to {slide_rad} rad");
    }
}

#[test]
fn a_stronger_setting_allows_less_slip() {
    let slippery = r#"{"tyres.grip": 0.4}"#;
    for (assist, controls, wheel) in [("abs", FULL_BRAKE, 0), ("traction_control", FLAT_OUT, 2)] {
        let slips = [0.0, 0.2, 0.5, 1.0].map(|strength| {
            let mut rig =
                rig("coupe", &[slippery, &format!(r#"{{"assists.{assist}": {strength}}}"#)])
                    .rolling(16.0);
            rig.hold(1.2, controls);
            rig.wheel(wheel, wheel_output::SLIP_RATIO).abs()
        });
        assert!(slips.windows(2).all(|pair| pair[1] < 0.8 * pair[0]), "{assist}: {slips:?}");
    }
}

#[test]
fn traction_control_keeps_the_tail_behind_in_a_bend() {
    let mut rig = rig("coupe", &[]).rolling(11.0);
    rig.cruise(5.0, 11.0, 0.25);
    let mut acted = 0.0_f32;
    rig.watch(4.0, Controls { steer: 0.25, ..FLAT_OUT }, |rig| {
        assert!(rig.slide_rad() < 0.15, "slid {} rad", rig.slide_rad());
        acted = acted.max(rig.out(output::TRACTION_CONTROL));
    });
    assert!(acted > 0.1 && rig.speed_mps() > 15.0, "{acted}, {}", rig.speed_mps());
}
