//! Each kind of gearbox, and the electric motor.

use std::f32::consts::TAU;

use gripline::contract::{event_kind, output, wheel_output};
use gripline::{Controls, Rig};

use crate::driving::*;

fn wheel_torque_nm(rig: &Rig) -> f32 {
    rig.wheels(wheel_output::DRIVE_TORQUE_NM).iter().sum()
}

/// Through the rally car's shift from second to third: how long drive is cut, how long the ignition
/// is, and the least boost.
fn upshift(gearbox: &str) -> [f32; 3] {
    let mut rig = rig("rally", &[&format!(r#"{{"gearbox": "{gearbox}"}}"#)]);
    rig.until(FLAT_OUT, |rig| rig.events(event_kind::SHIFT) == [3.0]);
    let [mut no_drive_s, mut cut_s, mut least_pa] = [0.0, 0.0, f32::MAX];
    rig.watch(0.6, FLAT_OUT, |rig| {
        no_drive_s += if wheel_torque_nm(rig) < 100.0 { rig.dt } else { 0.0 };
        cut_s += rig.out(output::IGNITION_CUT) * rig.dt;
        least_pa = least_pa.min(rig.out(output::TURBO_PA));
    });
    [no_drive_s, cut_s, least_pa]
}

#[test]
fn a_manual_lifts_a_sequential_cuts_and_an_automatic_drives_through() {
    let [no_drive_s, cut_s, least_pa] = upshift("manual6");
    assert!((0.29..0.32).contains(&no_drive_s) && cut_s == 0.0 && least_pa < 60_000.0);
    let [no_drive_s, cut_s, least_pa] = upshift("sequential");
    assert!((0.07..0.09).contains(&no_drive_s) && cut_s == no_drive_s && least_pa > 130_000.0);
    assert_eq!(upshift("auto")[..2], [0.0, 0.0]);
}

#[test]
fn a_converter_held_on_the_brakes_stalls_at_its_speed_and_multiplies_torque() {
    let mut rig =
        rig("pickup", &[NO_AIDS, r#"{"brakes": {"torque_nm": 60000, "front_bias": 0.5}}"#]);
    rig.hold(3.0, Controls { brake: 1.0, ..FLAT_OUT });
    // 30 % of the way from 650 to 6,600 rpm, and first gear is 4.0 by 3.08 at 85 %.
    assert_near(rig.out(output::RPM), 2435.0, 0.01, "stall speed");
    let expected_nm = rig.out(output::ENGINE_TORQUE_NM) * 1.9 * 4.0 * 3.08 * 0.85;
    assert_near(wheel_torque_nm(&rig), expected_nm, 0.01, "torque");
}

#[test]
fn a_converter_slips_to_move_off_locks_at_speed_and_never_stalls() {
    let mut rig = rig("suv", &[r#"{"assists.auto_clutch": false}"#, NO_REVERSE]);
    let slip = |rig: &Rig| {
        let spec = rig.sim.spec();
        let ratio =
            spec.gearbox.ratios[rig.out(output::GEAR) as usize - 1] * spec.drivetrain.final_drive;
        1.0 - rig.wheel(2, wheel_output::SPIN_RADPS) * ratio / (rig.out(output::RPM) * TAU / 60.0)
    };
    rig.hold(0.7, Controls { throttle: 0.3, ..COAST });
    assert!(slip(&rig) > 0.3, "{}", slip(&rig));
    rig.cruise(30.0, 30.0, 0.0);
    assert!(slip(&rig).abs() < 0.002, "{}", slip(&rig));
    rig.watch(8.0, FULL_BRAKE, |rig| assert_eq!(rig.out(output::ENGINE_RUNNING), 1.0));
    assert_near(rig.out(output::RPM), 750.0, 0.01, "idle");
}

#[test]
fn a_motor_stands_still_pulls_at_once_and_reverses() {
    let mut rig = rig("electric", &[]);
    rig.hold(1.0, COAST);
    assert_eq!([output::RPM, output::ENGINE_RUNNING].map(|slot| rig.out(slot)), [0.0, 1.0]);
    rig.hold(0.3, Controls { throttle: 0.5, ..COAST });
    // Half of its 560 N m, less half of its drag at a standstill.
    assert_near(rig.out(output::ENGINE_TORQUE_NM), 280.0 - 0.5 * 22.5, 0.01, "torque");
    rig.watch(20.0, FLAT_OUT, |rig| assert!(rig.events(event_kind::SHIFT).is_empty()));
    rig.until(FULL_BRAKE, |rig| rig.speed_mps() < -3.0);
}
