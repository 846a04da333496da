//! Braking on split grip, and brakes that heat.

use std::collections::VecDeque;

use gripline::contract::{surface, wheel_output};
use gripline::{Controls, Rig};

use crate::driving::*;

fn on_split_grip(car: &str, changes: &str) -> Rig {
    let mut rig = rig(car, &[changes, NO_REVERSE]).at_hz(60.0).rolling(80.0 / 3.6);
    rig.left_surface = Some(surface::SNOW as u8);
    rig
}

#[test]
fn a_driver_who_is_late_keeps_a_car_on_split_grip_within_ten_degrees() {
    for car in ROAD_CARS {
        let mut rig = on_split_grip(car, r#"{"assists": "road"}"#);
        let (mut seen, mut turned_rad, mut most_rad) = (VecDeque::from([0.0; 18]), 0.0, 0.0_f32);
        while rig.velocity.length() > 0.2 {
            turned_rad += rig.angular_velocity.y * rig.dt;
            most_rad = most_rad.max(f32::abs(turned_rad));
            seen.push_back(0.3 * turned_rad + 0.05 * rig.angular_velocity.y);
            let steer = seen.pop_front().unwrap() / rig.sim.spec().steering.lock_rad;
            rig.step(&Controls { steer, ..FULL_BRAKE }).unwrap();
        }
        // On snow alone it would take 84 m.
        assert!(
            most_rad.to_degrees() < 10.0 && rig.position.z > -72.0,
            "{car}: {} degrees, {:?}",
            most_rad.to_degrees(),
            rig.position
        );
    }
}

#[test]
fn abs_brakes_the_rear_by_its_lower_grip() {
    let mut rig = on_split_grip("hatchback", "{}");
    rig.hold(0.5, FULL_BRAKE);
    let used = |wheel| {
        rig.wheel(wheel, wheel_output::BRAKE_TORQUE_NM) / rig.wheel(wheel, wheel_output::LOAD_N)
    };
    assert!(used(3) < 1.35 * used(2) && used(1) > 1.35 * used(0), "{:?}", [0, 1, 2, 3].map(used));
}

#[test]
fn at_full_pedal_stability_control_releases_the_inner_wheels() {
    let turned_rad = |strength: f32| {
        let mut rig = rig("coupe", &[&format!(r#"{{"assists.stability_control": {strength}}}"#)])
            .rolling(35.0);
        rig.angular_velocity.y = 1.6;
        let mut turned_rad = 0.0;
        rig.watch(1.5, FULL_BRAKE, |it| turned_rad += it.angular_velocity.y * it.dt);
        turned_rad
    };
    assert!(turned_rad(0.8) < 0.75 * turned_rad(0.0), "{}, {}", turned_rad(0.8), turned_rad(0.0));
}

#[test]
fn the_discs_take_a_stops_energy_and_then_fade() {
    let discs = r#"{"brakes.discs": {"mass_kg": 4, "fade_from_c": 300, "cooling": 0}, "brakes.front_bias": 0.5}"#;
    let mut rig = rig("coupe", &[discs, NO_LOSSES, NO_REVERSE]).rolling(35.0);
    let braking = Controls { brake: 0.4, clutch: 1.0, ..COAST };
    rig.hold(0.2, braking);
    let cold_nm = rig.wheel(0, wheel_output::BRAKE_TORQUE_NM);
    rig.until(braking, |it| it.speed_mps() < 1.0);
    // 1,520 kg and 49 kg of spinning wheels at 35 m/s, less 2 % of slip, into 4 kg of iron.
    let heat_k = 0.98 * 0.5 * 1569.0 * 35.0 * 35.0 / (4.0 * 480.0);
    assert_near(rig.wheel(0, wheel_output::BRAKE_C) - 20.0, heat_k, 0.02, "heat");
    let bite = 1.0 - 0.6 * (heat_k + 20.0 - 300.0) / 300.0;
    assert_near(rig.wheel(0, wheel_output::BRAKE_BITE), bite, 0.04, "bite");
    assert_near(rig.wheel(0, wheel_output::BRAKE_TORQUE_NM), bite * cold_nm, 0.04, "torque");
}
