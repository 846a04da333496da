//! Engine, clutch, gearbox and differentials.

use std::f32::consts::TAU;

use gripline::contract::{event_kind, output, wheel_output};
use gripline::{Controls, Rig};

use crate::driving::*;

const BY_HAND: &str = r#"{"assists": {"shifting": "h_pattern", "auto_clutch": false}}"#;
const SEQUENTIAL: &str = r#"{"assists.shifting": "sequential"}"#;

fn tap(rig: &mut Rig, buttons: u32) {
    rig.hold(0.5, Controls { buttons, ..COAST });
    rig.hold(0.05, COAST);
}

#[test]
fn in_the_air_driven_wheels_reach_the_limiter_and_the_brake_stops_them_all() {
    for car in every_car() {
        let mut rig = rig(car, &[PLAIN_WHEELS, NO_LOSSES]).rolling(3.0);
        rig.position.y = 2000.0;
        let spec = rig.sim.spec().clone();
        let limit_radps = spec.engine.limiter_rpm * TAU
            / 60.0
            / (spec.gearbox.ratios[0] * spec.drivetrain.final_drive);
        let mut fastest = rig.wheels(wheel_output::SPIN_RADPS);
        rig.watch(6.0, FLAT_OUT, |rig| {
            let spins = rig.wheels(wheel_output::SPIN_RADPS);
            fastest.iter_mut().zip(spins).for_each(|(most, spin)| *most = most.max(spin));
        });
        for (index, wheel) in rig.description().wheels.iter().enumerate() {
            if wheel.driven {
                assert_near(fastest[index], limit_radps, 0.01, car);
            } else {
                assert_near(
                    rig.wheel(index, wheel_output::SPIN_RADPS),
                    3.0 / wheel.radius_m,
                    1e-4,
                    car,
                );
            }
        }
        rig.hold(3.0, FULL_BRAKE);
        assert!(rig.wheels(wheel_output::SPIN_RADPS).iter().all(|&spin| spin == 0.0), "{car}");
    }
}

#[test]
fn throttle_and_brake_together_make_a_burnout() {
    let mut rig = rig("coupe", &[NO_AIDS]);
    rig.hold(4.0, Controls { throttle: 1.0, ..FULL_BRAKE });
    let spins = rig.wheels(wheel_output::SPIN_RADPS);
    assert!(spins[0] == 0.0 && spins[1] == 0.0 && spins[2] > 20.0 && spins[3] > 20.0, "{spins:?}");
    assert!(rig.position.z.abs() < 0.3, "the car moved {} m", rig.position.z);
}

#[test]
fn a_free_engine_idles_revs_against_its_inertia_and_bounces_off_the_limiter() {
    let flat =
        r#"{"engine": {"torque_curve": [[0, 200]], "inertia_kgm2": 0.4, "limiter_cut_s": 0.1}}"#;
    let mut rig = rig("coupe", &[BY_HAND, flat]);
    rig.hold(3.0, COAST);
    assert_near(rig.out(output::RPM), 750.0, 0.002, "idle");
    rig.hold(1.0, FLAT_OUT);
    assert_near(rig.out(output::RPM), 750.0 + 200.0 / 0.4 * 60.0 / TAU, 0.002, "after a second");

    rig.until(FLAT_OUT, |rig| rig.out(output::LIMITER) == 1.0);
    let (mut cuts, mut lowest, mut highest) = (0, f32::MAX, 0.0_f32);
    rig.watch(2.0, FLAT_OUT, |rig| {
        cuts += rig.events(event_kind::LIMITER).len();
        (lowest, highest) = (lowest.min(rig.out(output::RPM)), highest.max(rig.out(output::RPM)));
    });
    // Each cut loses 0.1 s of engine braking, which takes 75 / 200 of that time to win back.
    assert!((13..=15).contains(&cuts), "{cuts} cuts");
    assert_near(highest, 7500.0, 1e-4, "the limiter");
    assert_near(highest - lowest, 75.0 / 0.4 * 0.1 * 60.0 / TAU, 0.05, "the dip");
}

#[test]
fn engine_braking_reaches_the_wheels_through_the_gears() {
    let mut rig = rig("coupe", &[BY_HAND, r#"{"engine.inertia_kgm2": 0.01}"#]).rolling(30.0);
    rig.hold(1.0, Controls { gear_lever: 3, ..COAST });
    let braking_nm = 75.0 * (0.25 + 0.75 * rig.out(output::RPM) / 7500.0);
    let at_wheels_nm: f32 = rig.wheels(wheel_output::DRIVE_TORQUE_NM).iter().sum();
    assert_near(at_wheels_nm, -braking_nm * 1.6 * 3.9 / 0.9, 0.01, "engine braking");
}

#[test]
fn boost_builds_with_the_turbos_lag_and_brings_the_torque_with_it() {
    let mut rig = rig("rally", &[BY_HAND, r#"{"engine.torque_curve": [[0, 400]]}"#]).rolling(38.0);
    rig.hold(1.0, Controls { gear_lever: 5, ..COAST });
    let flat_out = Controls { gear_lever: 5, ..FLAT_OUT };
    rig.hold(0.45, flat_out);
    assert_near(rig.out(output::TURBO_PA), 150_000.0 * 0.632, 0.01, "after one time constant");
    assert_near(rig.out(output::ENGINE_TORQUE_NM), 400.0 * (0.48 + 0.52 * 0.632), 0.01, "torque");
    rig.hold(3.0, flat_out);
    assert_near(rig.out(output::TURBO_PA), 150_000.0, 0.01, "full boost");
}

#[test]
fn a_dropped_clutch_stalls_the_engine_and_a_gentle_one_does_not() {
    let first = Controls { gear_lever: 1, ..COAST };
    let mut rig = rig("hatchback", &[BY_HAND]);
    rig.until(first, |rig| !rig.events(event_kind::STALL).is_empty());
    rig.hold(3.0, Controls { throttle: 1.0, ..first });
    assert!(rig.out(output::ENGINE_RUNNING) == 0.0 && rig.out(output::RPM) < 1.0);

    rig.hold(2.0, Controls { clutch: 1.0, ..first });
    assert_eq!(rig.out(output::ENGINE_RUNNING), 1.0, "the pedal restarts it");
    for step in (0..=100).rev() {
        rig.hold(0.03, Controls { throttle: 0.4, clutch: step as f32 / 100.0, ..first });
        assert_eq!(rig.out(output::ENGINE_RUNNING), 1.0);
    }
    assert!(rig.speed_mps() > 3.0);
}

#[test]
fn the_automatic_clutch_never_stalls_or_creeps_and_answers_a_light_foot() {
    for car in every_car() {
        let mut rig = rig(car, &[NO_AIDS, NO_REVERSE]).rolling(20.0);
        rig.watch(8.0, FULL_BRAKE, |rig| assert_eq!(rig.out(output::ENGINE_RUNNING), 1.0, "{car}"));
        rig.hold(5.0, COAST);
        assert!(rig.speed_mps().abs() < 0.001, "{car} creeps");
        rig.hold(4.0, Controls { throttle: 0.1, ..COAST });
        // A tenth of the pedal moves it a car's length in a quarter of a minute, and gives under 0.2 g.
        assert!((0.3..8.0).contains(&rig.speed_mps()), "{car} reached {} m/s", rig.speed_mps());
    }
}

#[test]
fn the_automatic_goes_up_through_the_gears_without_hunting() {
    for (car, throttle) in every_car().flat_map(|car| [(car, 0.3), (car, 0.6), (car, 1.0)]) {
        let (mut rig, mut gears) = (rig(car, &[]).at_hz(60.0), vec![1.0]);
        rig.watch(60.0, Controls { throttle, ..COAST }, |rig| {
            gears.extend(rig.events(event_kind::SHIFT))
        });
        assert!(gears.windows(2).all(|pair| pair[1] == pair[0] + 1.0), "{car}: {gears:?}");
        assert!(gears.len() >= rig.description().gears.min(3), "{car}: {gears:?}");
    }
}

#[test]
fn kickdown_skips_gears() {
    let mut rig = rig("coupe", &[]).rolling(24.0);
    rig.cruise(10.0, 24.0, 0.0);
    assert_eq!(rig.out(output::GEAR), 6.0);
    rig.until(FLAT_OUT, |rig| rig.out(output::GEAR) != 6.0);
    assert_eq!(rig.out(output::GEAR), 3.0);
}

#[test]
fn a_sequential_shifts_once_a_press_and_refuses_to_over_rev() {
    let mut rig = rig("coupe", &[SEQUENTIAL]).rolling(40.0);
    rig.hold(0.1, COAST);
    let gear = rig.out(output::GEAR);
    tap(&mut rig, Controls::SHIFT_UP);
    assert_eq!(rig.out(output::GEAR), gear + 1.0);
    (0..6).for_each(|_| tap(&mut rig, Controls::SHIFT_DOWN));
    assert_eq!(rig.out(output::GEAR), 3.0, "second would pass the limiter");

    let mut rig = rig.rolling(0.0);
    (0..3).for_each(|_| tap(&mut rig, Controls::SHIFT_DOWN));
    rig.hold(2.0, FLAT_OUT);
    assert!(rig.out(output::GEAR) == -1.0 && rig.speed_mps() < -3.0);
}

#[test]
fn drive_is_cut_for_the_time_that_a_shift_takes() {
    let mut rig = rig("hatchback", &[]);
    rig.until(FLAT_OUT, |rig| !rig.events(event_kind::SHIFT).is_empty());
    let cut_s = rig.until(FLAT_OUT, |rig| rig.wheel(0, wheel_output::DRIVE_TORQUE_NM) != 0.0);
    assert_near(cut_s, 0.3, 0.03, "the cut");
}

#[test]
fn the_brake_held_at_rest_selects_reverse_and_the_handbrake_never_does() {
    let mut rig = rig("coupe", &[]).at_hz(60.0);
    rig.hold(2.0, HANDBRAKE);
    assert_eq!(rig.out(output::GEAR), 1.0);
    assert!((rig.until(FULL_BRAKE, |rig| rig.out(output::GEAR) == -1.0) - 0.3).abs() < 0.02);
    rig.hold(2.0, FULL_BRAKE);
    assert!(rig.speed_mps() < -3.0, "the brake drives it backwards");
    rig.hold(0.1, FLAT_OUT);
    assert_eq!([rig.out(output::THROTTLE), rig.out(output::BRAKE)], [0.0, 1.0]);
    rig.hold(4.0, FLAT_OUT);
    assert!(rig.speed_mps() > 3.0, "the throttle stops it and drives on");

    let mut rig = crate::driving::rig("coupe", &[NO_REVERSE]);
    rig.hold(2.0, FULL_BRAKE);
    assert_eq!(rig.out(output::GEAR), 1.0);
}

/// The rear wheels' drive torques and spins, in a slow turn where the left one has further to go.
fn rear_axle_in_a_turn(differential: &str, controls: Controls) -> ([f32; 2], [f32; 2]) {
    let changes = format!(r#"{{"drivetrain.rear": {differential}}}"#);
    let mut rig = rig("coupe", &[NO_AIDS, SEQUENTIAL, &changes]).rolling(3.0);
    rig.hold(0.8, Controls { steer: 1.0, ..controls });
    let rear = |slot| [rig.wheel(2, slot), rig.wheel(3, slot)];
    (rear(wheel_output::DRIVE_TORQUE_NM), rear(wheel_output::SPIN_RADPS))
}

#[test]
fn each_kind_of_differential_keeps_its_own_rule() {
    let driving = Controls { throttle: 0.2, ..COAST };
    let (torque, spin) = rear_axle_in_a_turn(r#"{"kind": "open"}"#, driving);
    assert!(torque[0] == torque[1] && torque[0] > 50.0 && spin[0] > 1.2 * spin[1]);

    let (_, spin) = rear_axle_in_a_turn(r#"{"kind": "locked"}"#, driving);
    assert_near(spin[0], spin[1], 1e-4, "locked");

    let limited = r#"{"kind": "limited_slip", "preload_nm": 40, "bias": 3}"#;
    let (torque, _) = rear_axle_in_a_turn(limited, driving);
    assert_near(torque[1] / torque[0], 3.0, 1e-3, "bias");
    let (torque, _) = rear_axle_in_a_turn(limited, DECLUTCHED);
    assert_near(torque[1] - torque[0], 40.0, 1e-3, "preload");
}

#[test]
fn a_locked_centre_turns_both_axles_together_even_when_one_has_no_grip() {
    let speed_mps = |centre: &str| {
        let changes =
            format!(r#"{{"drivetrain.centre.kind": "{centre}", "axles[0].tyre.grip": 0.05}}"#);
        let mut rig = rig("rally", &[NO_AIDS, &changes]);
        rig.hold(2.0, FLAT_OUT);
        let spins = rig.wheels(wheel_output::SPIN_RADPS);
        (rig.speed_mps(), (spins[0] + spins[1]) / (spins[2] + spins[3]))
    };
    let ((open_mps, open_ratio), (locked_mps, locked_ratio)) =
        (speed_mps("open"), speed_mps("locked"));
    assert_near(locked_ratio, 1.0, 1e-3, "front over rear");
    assert!(open_ratio > 5.0 && locked_mps > 3.0 * open_mps, "{open_mps}, {locked_mps}");
}

#[test]
fn an_automatic_always_finds_its_way_back_to_driving_forwards() {
    for car in every_car() {
        for setting in ["{}", NO_REVERSE] {
            let mut backwards = rig(car, &[setting]).rolling(-5.0);
            assert!(backwards.until(FLAT_OUT, |rig| rig.speed_mps() > 3.0) < 8.0, "{car}");
        }
        let mut neutral = rig(car, &[]);
        tap(&mut neutral, Controls::SHIFT_DOWN);
        assert_eq!(neutral.out(output::GEAR), 0.0);
        assert!(neutral.until(FLAT_OUT, |rig| rig.speed_mps() > 3.0) < 8.0, "{car}");
    }
}

#[test]
fn wheels_that_raced_in_the_air_earn_no_upshift_on_landing() {
    for car in ["hatchback", "coupe", "rally"] {
        let mut rig = rig(car, &[]).rolling(30.0);
        rig.hold(0.5, FLAT_OUT);
        let gear = rig.out(output::GEAR);
        rig.velocity.y = 5.0;
        rig.until(FLAT_OUT, |rig| !rig.events(event_kind::LANDING).is_empty());
        rig.watch(0.5, FLAT_OUT, |rig| assert_eq!(rig.out(output::GEAR), gear, "{car}"));
    }
}

#[test]
fn a_locked_axle_turns_as_one_while_the_engine_fights_the_brakes() {
    for brake in [0.2, 0.5, 1.0] {
        let mut rig = rig("drift", &[r#"{"engine": "v12"}"#]);
        rig.watch(3.0, Controls { brake, ..FLAT_OUT }, |rig| {
            let spins = rig.wheels(wheel_output::SPIN_RADPS);
            assert!((spins[2] - spins[3]).abs() < 0.5, "{spins:?}");
        });
    }
}
