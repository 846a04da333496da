//! What the ground does to a car.

use gripline::contract::{output, surface, wheel_input, wheel_input_index, wheel_output};
use gripline::{CarSpec, Controls, ErrorKind, Rig, RoadTest, Shelf};

use crate::driving::*;

fn stop_m(changes: &str, surface: &str) -> f32 {
    let car = spec("hatchback", &[changes]);
    RoadTest::stop_m(&car, car.surface_id(surface).unwrap()).unwrap().unwrap()
}

fn on_tyres(name: &str) -> String {
    format!(r#"{{"tyres": "{name}"}}"#)
}

#[test]
fn the_slot_codes_are_the_surfaces_ids() {
    let ids = rig("coupe", &[]).description().surfaces.clone();
    assert_eq!([ids.len(), surface::LAYOUT.slots.len()], [Shelf::Surfaces.names().count(); 2]);
    for slot in surface::LAYOUT.slots {
        assert_eq!(usize::from(ids[&slot.name.to_lowercase()]), slot.index);
    }
}

#[test]
fn the_hatchback_stops_as_a_real_one_does_on_each_surface() {
    let tarmac_m = stop_m("{}", "tarmac");
    assert!((13.5..=17.5).contains(&tarmac_m), "{tarmac_m}");
    for (surface, multiples) in [
        ("concrete", 0.95..=1.15),
        ("cobbles", 1.1..=1.4),
        ("sand", 1.1..=1.7),
        ("gravel", 1.2..=1.6),
        ("dirt", 1.25..=1.6),
        ("wet_tarmac", 1.25..=1.6),
        ("mud", 1.3..=2.1),
        ("grass", 1.5..=2.4),
        ("snow", 2.0..=3.5),
        ("ice", 5.5..=8.0),
    ] {
        let multiple = stop_m("{}", surface) / tarmac_m;
        assert!(multiples.contains(&multiple), "{surface}: {multiple}");
    }
}

#[test]
fn sand_and_mud_owe_part_of_their_stop_to_bogging() {
    for surface in ["sand", "mud"] {
        let firm = format!(r#"{{"surfaces.{surface}.bogging_s_per_m": 0}}"#);
        assert!(stop_m(&firm, surface) > 1.1 * stop_m("{}", surface), "{surface}");
    }
}

#[test]
fn no_tyre_makes_snow_or_ice_as_good_as_a_wet_road() {
    let wet_m = stop_m("{}", "wet_tarmac");
    for (tyres, surface) in Shelf::Tyres.names().flat_map(|tyres| [(tyres, "snow"), (tyres, "ice")])
    {
        assert!(stop_m(&on_tyres(tyres), surface) > 1.05 * wet_m, "{tyres} on {surface}");
    }
}

/// The most force over load that a front tyre gives as the brake comes on ever harder.
fn peak_friction(tyres: &str, surface: &str) -> f32 {
    let smooth = format!(
        r#"{{"surfaces.{surface}": {{"bogging_s_per_m": 0, "bump_height_m": 0}},
        "body.centre_of_mass_height_m": 0.05, "brakes.torque_nm": 4500}}"#
    );
    let mut rig = rig("hatchback", &[NO_AIDS, &on_tyres(tyres), &smooth]).on(surface).rolling(35.0);
    let mut peak = 0.0_f32;
    for step in 0..250 {
        rig.hold(0.02, Controls { brake: step as f32 / 250.0, ..DECLUTCHED });
        peak = peak
            .max(-rig.wheel(0, wheel_output::FORWARD_FORCE_N) / rig.wheel(0, wheel_output::LOAD_N));
    }
    peak
}

#[test]
fn the_right_tyre_multiplies_grip() {
    let loose =
        ["grass", "dirt", "gravel", "gravel_trap", "sand", "mud"].map(|it| ("offroad", it, 1.35));
    for (tyres, surface, factor) in
        [("studded", "ice", 4.2), ("snow", "snow", 1.9)].into_iter().chain(loose)
    {
        let got = peak_friction(tyres, surface) / peak_friction("road", surface);
        assert_near(got, factor, 0.03, surface);
    }
}

const OIL: &str = r#"{"surfaces.oil": {"id": 40, "grip_along": 0.2, "grip_across": 0.5}}"#;
const CIRCLE: &str = r#"{"tyres": {"law": "friction_circle", "grip": 1, "sliding_share": 1}}"#;

#[test]
fn a_users_surface_has_its_own_grip_along_and_across() {
    let sliding = |changes: &str, along_mps, across_mps| {
        let mut rig = rig("hatchback", &[OIL, CIRCLE, NO_AIDS, NO_TYRE_EFFECTS, changes])
            .on("oil")
            .rolling(along_mps);
        rig.velocity.x = across_mps;
        rig.hold(0.4, Controls { handbrake: 1.0, ..FULL_BRAKE });
        assert_eq!(rig.wheel(0, wheel_output::SURFACE), 40.0);
        [wheel_output::FORWARD_FORCE_N, wheel_output::LEFT_FORCE_N]
            .map(|slot| rig.wheel(0, slot).abs() / rig.wheel(0, wheel_output::LOAD_N))
    };
    assert_near(sliding("{}", 20.0, 0.0)[0], 0.2, 0.001, "along");
    assert_near(sliding("{}", 0.0, 20.0)[1], 0.5, 0.001, "across");
    let by_family = r#"{"tyres.affinity.paved": 2}"#;
    assert_near(sliding(by_family, 20.0, 0.0)[0], 0.4, 0.001, "by its family");
    let by_name = r#"{"tyres.affinity": {"paved": 2, "oil": 3}}"#;
    assert_near(sliding(by_name, 20.0, 0.0)[0], 0.6, 0.001, "by its name");
}

#[test]
fn rolling_resistance_and_bogging_slow_a_coasting_car_by_their_formulas() {
    let marsh =
        r#"{"surfaces.marsh": {"id": 32, "rolling_resistance": 0.05, "bogging_s_per_m": 0.01}}"#;
    let light_wheels = r#"{"axles[*].wheel.inertia_kgm2": 0.05}"#;
    let mut rig = rig("coupe", &[NO_LOSSES, marsh, light_wheels]).on("marsh").rolling(20.0);
    rig.hold(1.5, DECLUTCHED);
    let expected_n = rig.description().mass_kg * G * (0.05 + 0.01 * rig.speed_mps());
    assert_near(rig.out(output::FORCE_Z), expected_n, 0.01, "drag");
    let from_wheels_n: f32 = rig.wheels(wheel_output::FORWARD_FORCE_N).iter().sum();
    assert_near(-from_wheels_n, expected_n, 0.01, "the wheels' own readings");
}

/// The front left wheel's height above the host's ground, every 10 cm for 30 m.
fn profile_m(mut rig: Rig, from_x: f64, speed_mps: f32) -> Vec<f32> {
    rig.place(0.0, speed_mps).unwrap();
    rig.position.x = from_x;
    let height = |step: u32| {
        while rig.position.z > -0.1 * f64::from(step) {
            rig.cruise(rig.dt, speed_mps, 0.0);
            (rig.position.x, rig.orientation.xyz.y) = (from_x, 0.0);
        }
        let hub = rig.orientation.rotate(
            rig.vector(gripline::contract::wheel_output_index(0, wheel_output::POSITION_X)),
        );
        rig.position.y as f32 + hub.y
    };
    (20..320).map(height).collect()
}

#[test]
fn bumps_stay_where_they_are_at_any_speed_and_tick() {
    let car = || rig("coupe", &[]).on("dirt");
    let gap_m =
        |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max);
    let slow = profile_m(car(), 0.0, 1.0);
    let range_m = gap_m(&slow, &[slow.iter().copied().fold(f32::MAX, f32::min); 300]);
    assert!((0.015..0.033).contains(&range_m), "dirt's bumps are 15 mm each way: {range_m}");
    assert!(gap_m(&slow, &profile_m(car().at_hz(60.0), 0.0, 2.0)) < 0.003);
    assert!(gap_m(&slow, &profile_m(car(), 3.0, 1.0)) > 0.008, "another line has other bumps");
    let level = profile_m(car().on("tarmac"), 0.0, 1.0);
    assert!(gap_m(&level, &[level[0]; 300]) < 0.001);
}

#[test]
fn a_car_stops_and_stays_on_every_surface() {
    for (surface, car) in
        Shelf::Surfaces.names().zip(every_car().collect::<Vec<_>>().into_iter().cycle())
    {
        let mut rig = rig(car, &[]).on(surface).at_hz(60.0).rolling(8.0);
        rig.position.x = 15_000.0;
        rig.until(FULL_BRAKE, |rig| rig.speed_mps() < 0.01);
        rig.hold(4.0, HANDBRAKE);
        let parked = rig.position;
        rig.hold(30.0, HANDBRAKE);
        assert!(rig.distance_from(parked) < 0.001, "{car} crept on {surface}");
    }
}

#[test]
fn ice_under_one_side_turns_a_braking_car_towards_the_grip() {
    let mut rig = rig("hatchback", &[NO_AIDS]).rolling(20.0);
    rig.hold(0.5, Controls { brake: 0.5, clutch: 1.0, ..COAST });
    let (mut inputs, mut outputs) = (rig.inputs().to_vec(), rig.outputs().to_vec());
    for left in [0, 2] {
        inputs[wheel_input_index(left, wheel_input::SURFACE)] = surface::ICE as f32;
    }
    rig.sim.step(&inputs, 0.03, &mut outputs).unwrap();
    // The right-hand brakes still give 1,250 N m on 0.3 m, 0.76 m from the middle. The ice takes a sixth of that back.
    assert_near(outputs[output::TORQUE_Y], -1250.0 / 0.3 * 0.76 * 5.0 / 6.0, 0.2, "the moment");
}

#[test]
fn an_unknown_surface_is_refused_unless_the_ray_missed() {
    let mut rig = rig("coupe", &[]);
    rig.hold(0.1, COAST);
    let (mut inputs, mut outputs) = (rig.inputs().to_vec(), rig.outputs().to_vec());
    for id in [17.0, 2.5, -1.0, 256.0] {
        inputs[wheel_input_index(2, wheel_input::SURFACE)] = id;
        let error = rig.sim.step(&inputs, 0.01, &mut outputs).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidInput);
        assert!(error.to_string().starts_with(&format!("input 45 (wheel2.surface) is {id};")));
    }
    inputs[wheel_input_index(2, wheel_input::DISTANCE_M)] = -1.0;
    rig.sim.step(&inputs, 0.01, &mut outputs).unwrap();
}

#[test]
fn surfaces_are_added_changed_and_checked_by_name() {
    let car = spec(
        "coupe",
        &[r#"{"surfaces": {"slush": {"base": "snow", "id": 33}, "kerb": "ice",
        "gravel": {"grip_along": 0.5}}}"#],
    );
    let all = car.all_surfaces();
    assert_eq!((all["slush"].id, all["slush"].family), (33, all["snow"].family));
    assert_eq!((all["kerb"].id, all["kerb"].grip_along), (6, all["ice"].grip_along));
    assert_eq!(
        (all["gravel"].id, all["gravel"].grip_along, all["gravel"].grip_across),
        (10, 0.5, 0.63)
    );
    assert_eq!(CarSpec::new(&car.to_json()).unwrap(), car);
    assert_eq!([" Slush", "33"].map(|name| car.surface_id(name)), [Ok(33), Ok(33)]);
    assert!(car.surface_id("lava").unwrap_err().to_string().contains("sand, slush, snow"));
    for (changes, words) in [
        (r#"{"surfaces.oil": "ice"}"#, "surfaces.oil.id is 15; give a new surface an id from 32"),
        (r#"{"surfaces.oil.id": 33}"#, "id is 33, and so is"),
        (r#"{"surfaces.ice.id": 50}"#, "surfaces.ice.id is 50; a built-in surface keeps its id"),
        (r#"{"surfaces.ice.grip_along": 0}"#, "surfaces.ice.grip_along is 0; it must be at least"),
        (r#"{"tyres.affinity.lava": 2}"#, "axles[0].tyre.affinity.lava names no surface"),
        (r#"{"tyres.affinity.slush": 0}"#, "affinity.slush is 0; it must be from"),
    ] {
        let message = car.with(changes).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}
