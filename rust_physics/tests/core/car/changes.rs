//! Changing a car as it drives.

use gripline::contract::{output, wheel_output};
use gripline::math::Vec3;
use gripline::{Controls, Rig};

use crate::driving::*;

const BEND: Controls = Controls { throttle: 0.35, steer: 0.05, ..COAST };

/// A shift, or the limiter's cut, is a jolt of its own.
const STEADY: &str = r#"{"assists.shifting": "sequential", "engine.limiter_cut_s": 0}"#;

const NUMBERS: [&str; 14] = [
    r#"{"body.mass_kg": 2100}"#,
    r#"{"body.centre_of_mass_height_m": 0.6}"#,
    r#"{"body.inertia_kgm2": [5000, 5000, 1200]}"#,
    r#"{"axles[*].wheel.radius_m": 0.4}"#,
    r#"{"axles[0].ahead_m": 0.9}"#,
    r#"{"axles[*].track_m": 1.9}"#,
    r#"{"axles[*].suspension.spring_n_per_m": 120000}"#,
    r#"{"axles[0].suspension.toe_rad": 0.04}"#,
    r#"{"steering.lock_rad": 1.0}"#,
    r#"{"drivetrain.final_drive": 6}"#,
    r#"{"drivetrain.layout": "front"}"#,
    r#"{"aero.rear_downforce_area_m2": 8}"#,
    r#"{"surfaces.tarmac": "wet_tarmac"}"#,
    r#"{"base": "van"}"#,
];

fn acceleration(rig: &Rig) -> Vec3 {
    rig.vector(output::FORCE_X) * (1.0 / rig.description().mass_kg)
}

/// The greatest change of acceleration from one tick to the next, in m/s^2.
fn worst_jolt(rig: &mut Rig, seconds: f32, mut each_tick: impl FnMut(&mut Rig)) -> f32 {
    let mut worst = 0.0_f32;
    for _ in 0..(seconds / rig.dt) as u32 {
        let before = acceleration(rig);
        each_tick(rig);
        rig.step(&BEND).unwrap();
        worst = worst.max((acceleration(rig) - before).length());
    }
    worst
}

/// In a bend at 20 m/s.
fn cornering(car: &str) -> Rig {
    let mut rig = rig(car, &[STEADY]).at_hz(60.0).rolling(20.0);
    rig.hold(3.0, Controls { buttons: Controls::SHIFT_UP, ..BEND });
    rig
}

#[test]
fn any_part_or_number_changes_in_a_bend_with_no_jolt() {
    for car in ["coupe", "suv", "electric"] {
        for change in every_part().chain(NUMBERS.map(String::from)) {
            let mut rig = cornering(car);
            let mut change_once = Some(&change);
            let jolt = worst_jolt(&mut rig, 3.0, |rig| {
                if let Some(change) = change_once.take() {
                    rig.change(change).unwrap();
                    rig.change(STEADY).unwrap();
                }
            });
            assert!(jolt < 0.5, "{car} with {change}: {jolt} m/s^2 in a tick");
        }
    }
}

#[test]
fn a_new_car_in_its_place_would_jolt() {
    let mut rig = cornering("coupe");
    let mut new = Some(gripline::PhysicsSim::new("coupe").unwrap());
    assert!(
        worst_jolt(&mut rig, 0.5, |rig| if let Some(new) = new.take() {
            rig.sim = new
        }) > 1.0
    );
}

#[test]
fn a_slider_may_change_the_car_on_every_tick() {
    let (mut rig, mut radius_m) = (cornering("coupe"), 0.33);
    let jolt = worst_jolt(&mut rig, 2.0, |rig| {
        radius_m += 0.0005;
        rig.change(&format!(r#"{{"axles[*].wheel.radius_m": {radius_m}}}"#)).unwrap();
    });
    assert!(jolt < 0.5, "{jolt}");
}

#[test]
fn a_changed_car_ends_up_as_one_that_was_made_that_way() {
    for change in every_part().chain(NUMBERS.map(String::from)) {
        let settled = |mut rig: Rig| {
            rig.cruise(25.0, 10.0, 0.1);
            [rig.position.y as f32, rig.angular_velocity.y, rig.wheel(0, wheel_output::LOAD_N)]
        };
        let mut changed = rig("coupe", &[]).rolling(10.0);
        changed.hold(1.0, COAST);
        changed.change(&change).unwrap();
        for (got, want) in
            settled(changed).into_iter().zip(settled(rig("coupe", &[&change]).rolling(10.0)))
        {
            assert_near(got, want, 0.02, &change);
        }
    }
}

#[test]
fn a_change_keeps_the_gear_the_revs_and_the_boost() {
    let mut rig = rig("rally", &[]);
    rig.hold(3.5, FLAT_OUT);
    let mut changed = rig.clone();
    changed.change(r#"{"assists.abs": 0}"#).unwrap();
    for rig in [&mut rig, &mut changed] {
        rig.hold(0.2, FLAT_OUT);
    }
    for slot in [output::GEAR, output::RPM, output::TURBO_PA, output::FORCE_Z] {
        assert_near(changed.out(slot), rig.out(slot), 1e-3, "a gauge");
    }
}

#[test]
fn a_refused_change_leaves_the_car_as_it_was() {
    let mut rig = cornering("coupe");
    let mut untouched = rig.clone();
    let third_axle = r#"{"axles": [{}, {}, {"ahead_m": -2, "track_m": 1.5, "tyre": "road", "wheel":
        {"radius_m": 0.3, "width_m": 0.2, "mass_kg": 30, "inertia_kgm2": 1, "rated_load_n": 4000},
        "suspension": {"spring_n_per_m": 30000, "bump_damping_ns_per_m": 2000,
        "rebound_damping_ns_per_m": 3000, "bump_travel_m": 0.1, "droop_travel_m": 0.1}}]}"#;
    for (change, words) in
        [(r#"{"engine": "w16"}"#, "i4, turbo4"), (third_axle, "axles has 3 entries")]
    {
        let message = rig.change(change).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
    rig.hold(1.0, BEND);
    untouched.hold(1.0, BEND);
    assert_eq!(rig.outputs(), untouched.outputs());
}
