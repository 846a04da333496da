//! Whole cars through the standard manoeuvres, and beside a multibody model.

use std::fs;

use gripline::{CarSpec, Cue, Handling, Response};

use crate::driving::*;
use crate::public_data;

#[test]
fn road_cars_understeer_stay_straight_and_weigh_their_rims_as_real_ones_do() {
    for car in ROAD_CARS {
        let it = Handling::run(&spec(car, &[r#"{"assists": "road"}"#]), 0).unwrap();
        let least = if FAMILY_CARS.contains(&car) { 2.0 } else { 1.0 };
        let figures = serde_json::to_string(&it).unwrap();
        assert!((least..=4.0).contains(&it.understeer_deg_per_g.unwrap()), "{car}: {figures}");
        assert!(it.split_stop_deg <= 45.0 && it.sine_with_dwell.passed, "{car}: {figures}");
        assert!((2.0..=6.0).contains(&it.parked_rim_nm), "{car}: {figures}");
        assert!((2.5..=5.0).contains(&it.cornering_rim_nm.unwrap()), "{car}: {figures}");
    }
    assert!(FAMILY_CARS.iter().all(|car| spec(car, &[]).assists.name == "road"));
}

#[test]
fn a_car_that_is_tail_heavy_and_has_no_help_fails_the_sine_with_dwell() {
    let changes = r#"{"assists": "simulation", "axles[1].tyre.grip": 0.8}"#;
    let it = Handling::run(&spec("coupe", &[changes]), 0).unwrap();
    assert!(!it.sine_with_dwell.passed && it.sine_with_dwell.yaw_left[0] > 0.35);
    assert!(it.split_stop_deg > 90.0, "{}", it.split_stop_deg);
}

#[test]
fn the_understeer_gradient_is_the_difference_of_the_axles_compliances() {
    // Bushes that turn the front wheels by 0.004 rad a kN add that times their 3.955 kN, for each g.
    let gradient = |per_kn: f32| {
        let change = format!(r#"{{"axles[0].suspension.compliance_steer_rad_per_kn": {per_kn}}}"#);
        Handling::run(&spec("coupe", &[&change]), 0).unwrap().understeer_deg_per_g.unwrap()
    };
    assert_near(
        gradient(-0.004) - gradient(0.0),
        (0.004_f32 * 3.955).to_degrees(),
        0.1,
        "understeer",
    );
}

#[test]
fn it_agrees_with_chronos_multibody_cars() {
    for path in public_data::files("handling", "csv", "agreement with Chrono") {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let (car, manoeuvre) = name.split_once('_').unwrap();
        let geometry =
            fs::read_to_string(path.with_file_name(format!("{car}_geometry.json"))).unwrap();
        let spec = CarSpec::load(path.with_file_name(format!("{car}.json")))
            .unwrap()
            .with(&geometry)
            .unwrap();
        let rows: Vec<Vec<f32>> =
            csv::Reader::from_path(&path).unwrap().deserialize().map(Result::unwrap).collect();
        let cues = Vec::from_iter(rows.iter().map(|it| Cue {
            time_s: it[0],
            steer_rad: it[1],
            hold_mps: it[2],
            throttle: it[3],
            brake: it[4],
        }));
        for tick_hz in [60.0, 240.0] {
            let own = Response::to_cues(&spec, &cues, tick_hz).unwrap();
            let check = |column: usize, read: fn(&Response) -> f32, most: f32| {
                let error = Response::error(
                    &Vec::from_iter(own.iter().map(read)),
                    &Vec::from_iter(rows.iter().map(|it| it[column])),
                );
                assert!(error <= most, "{name} at {tick_hz} Hz, column {column}: {error}");
            };
            match manoeuvre {
                "accel" => {}
                "brake" => check(11, |it| it.pitch_rad, 0.15),
                _ => {
                    // The bus at 2 Hz misses the aims, and is held to the figures that the manual gives for it.
                    let is_missed = name == "bus_sine2";
                    check(6, |it| it.yaw_radps, if is_missed { 0.05 } else { 0.03 });
                    check(
                        10,
                        |it| it.roll_rad,
                        if is_missed && tick_hz == 60.0 { 0.115 } else { 0.1 },
                    );
                }
            }
        }
    }
}

#[test]
fn an_error_is_the_rms_of_the_changes_over_the_peak() {
    assert_eq!(Response::error(&[5.0, 6.0, 9.0, 5.0], &[1.0, 3.0, 5.0, 1.0]), 0.5 / 4.0);
}
