//! Long ticks, saves with a body, and warnings.

use gripline::contract::input;

use super::*;

#[test]
fn ticks_of_up_to_a_quarter_of_a_second_keep_every_car_on_its_springs() {
    for (car, dt, is_shared) in every_car().flat_map(|it| {
        [(it, 4.0 / 60.0, false), (it, 0.25, false), (it, 0.12, true), (it, 0.25, true)]
    }) {
        let make =
            || if is_shared { on(&plane(), car) } else { rig(car, &[NO_REVERSE]).at_hz(60.0) };
        let (mut slow, mut usual, controls) =
            (make(), make(), Controls { throttle: 0.3, steer: 0.02, ..COAST });
        let height_m = slow.position.y;
        slow.dt = dt;
        slow.watch(6.0, controls, |it| {
            assert!((it.position.y - height_m).abs() < 0.05, "{car} at {dt} s: {:?}", it.position)
        });
        usual.hold(6.0, controls);
        assert_near(slow.speed_mps(), usual.speed_mps(), 0.05, car);
    }
}

#[test]
fn one_late_frame_in_a_bend_leaves_no_bounce() {
    let mut rig = on(&plane(), "coupe");
    rig.cruise(8.0, 20.0, 0.06);
    let height_m = rig.position.y;
    rig.dt = 0.25;
    rig.cruise(0.25, 20.0, 0.06);
    rig.dt = 1.0 / 60.0;
    for _ in 0..60 {
        rig.cruise(rig.dt, 20.0, 0.06);
        assert!((rig.position.y - height_m).abs() < 0.005, "{:?}", rig.position);
    }
}

#[test]
fn a_save_with_a_body_gives_that_back_and_a_car_keeps_its_ground() {
    let ground = recorded_ground();
    let (mut first, mut second, mut motion) =
        (on(&ground, "rally"), on(&ground, "kart"), [0.0; input::STRIDE]);
    first.hold(3.0, FLAT_OUT);
    let save = first.sim.save_with_body(first.inputs()).unwrap();
    assert!(second.sim.load_save_with_body(&save, &mut motion).unwrap());
    assert_eq!(motion[input::POSITION_X..], first.inputs()[input::POSITION_X..input::STRIDE]);
    assert!(!second.sim.load_save_with_body(&first.sim.save(), &mut motion).unwrap());

    let mut outputs = first.outputs().to_vec();
    first.step(&FLAT_OUT).unwrap();
    second.sim.step(first.inputs(), first.dt, &mut outputs).unwrap();
    // Loading tells a renderer to read the dents again.
    outputs[output::DENT_REVISION] = first.out(output::DENT_REVISION);
    assert_eq!(outputs, first.outputs());
}

#[test]
fn a_tyre_whose_rolling_resistance_would_hold_a_car_back_is_warned_of() {
    let sound = include_str!("../../../../tests/fixtures/made_up.tir");
    let warnings =
        |tyres: Value| spec("coupe", &[&json!({ "tyres": tyres }).to_string()]).warnings();
    let draggy = sound.replace("QSY4 = 6e-05", "QSY4 = 0.05");
    let found = warnings(json!({ "tir": draggy }));
    assert!(
        found.len() == 2
            && found[0].starts_with("axles[0].tyre")
            && found[0].contains("rolling resistance"),
        "{found:?}"
    );
    assert!(warnings(json!({ "tir": sound })).is_empty());
    assert!(warnings(json!({ "tir": draggy, "rolling_resistance": 0.012 })).is_empty());
}

#[test]
fn of_the_published_tyres_just_those_that_hold_a_coupe_under_150_kmh_are_warned_of() {
    for file in crate::public_data::files("tyres", "tir", "published tyres") {
        let tir = gripline::text::decode(&std::fs::read(&file).unwrap());
        let car = spec("coupe", &[&json!({ "tyres": { "tir": tir } }).to_string()]);
        let top_kmh = gripline::FlatOut::run(&car, 0).unwrap().top_speed_kmh;
        assert_eq!(!car.warnings().is_empty(), top_kmh < 150.0, "{file:?}: {top_kmh} km/h");
    }
}
