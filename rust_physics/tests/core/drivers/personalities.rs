//! Each personality drives as it is said to, and each setting does what it says.

use gripline::contract::{driver_mode, event_kind, pose_output};
use gripline::{PersonalitySpec, Shelf};
use serde_json::{Value, json};

use super::*;
use crate::driving::*;
use crate::game::*;

#[test]
fn every_car_finishes_the_test_loop_with_every_personality() {
    for driver in Shelf::Personalities.names() {
        for car in every_car() {
            let [standing] =
                race(json!("test_loop"), 1, json!([{ "car": car, "driver": driver }])).finish()[..]
            else {
                panic!()
            };
            assert_eq!((standing.laps, standing.rescues), (1, 0), "{driver} in the {car}");
        }
    }
}

#[test]
fn the_drifter_holds_about_28_degrees_with_its_assists_off() {
    let (mut game, mut slips) =
        (race(json!("test_loop"), 3, json!([{ "car": "drift", "driver": "drifter" }])), Vec::new());
    let mut samples = 0;
    game.watch(|game| {
        samples += 1;
        slips.push(game.record(record_kind::POSES, 0)[pose_output::SLIP_RAD].abs().to_degrees());
    });
    slips.retain(|&degrees| degrees > 12.0);
    assert!(slips.len() > samples / 6, "it slid for {} of {samples} samples", slips.len());
    assert!(slips.iter().all(|&degrees| degrees < 45.0));
    assert_near(median(slips), 28.0, 0.1, "the slip angle");
    assert_eq!(game.car(0).unwrap().assists.traction_control, 0.0);
}

#[test]
fn the_commuter_keeps_15_mps_in_its_lane_and_brakes_gently() {
    let (mut game, mut speeds, mut lanes) = (
        race(json!("parkland"), 1, json!([{ "car": "hatchback", "driver": "commuter" }])),
        Vec::new(),
        Vec::new(),
    );
    game.watch(|game| {
        speeds.push(game.velocity(0).length() as f32);
        lanes.push(state(game, 0, driver_output::OFFSET_M));
    });
    assert!(speeds.windows(6).all(|it| it[0] - it[5] < 0.5 * 3.0), "over 3 m/s²");
    assert!(
        speeds.iter().all(|&it| it < 15.4)
            && lanes[100..].iter().all(|it| (-4.5..-1.5).contains(it))
    );
    assert_near(median(speeds), 15.0, 0.02, "its speed");
}

#[test]
fn each_keeps_its_own_gap_to_a_car_that_it_cannot_pass() {
    for (driver, gap_s) in [("aggressive", 0.35), ("racer", 0.5), ("commuter", 2.5)] {
        let speed_mps = if driver == "commuter" { 10.0 } else { 25.0 };
        let seats =
            json!([{ "driver": "racer", "speed_limit_mps": speed_mps }, { "driver": driver }]);
        let mut game = race(ring(300.0, 4.0), 9, seats);
        assert!(of_kind(&game.play(40.0, &[]), event_kind::IMPACT).is_empty());
        let gap_m = (game.point(0) - game.point(1)).length() as f32 - 4.35;
        assert_near(gap_m / speed_mps, gap_s, 0.06, driver);
    }
}

#[test]
fn the_tourist_wanders_stops_and_comes_back_from_a_missed_turn_with_its_hazards_on() {
    let (mut game, mut modes, mut offsets) = (
        race(json!("test_loop"), 3, json!([{ "car": "van", "driver": "tourist" }])),
        Vec::new(),
        Vec::new(),
    );
    let standings = game.watch(|game| {
        let (mode, speed_mps) = (mode(game, 0), game.velocity(0).length());
        assert!(speed_mps < 10.5);
        assert_eq!(state(game, 0, driver_output::HAZARD) == 1.0, mode > driver_mode::DRIFTING);
        modes.push((mode, speed_mps < 0.3));
        offsets.extend(
            (mode == driver_mode::DRIVING).then(|| state(game, 0, driver_output::OFFSET_M)),
        );
    });
    assert!(modes.contains(&(driver_mode::SIGHTSEEING, true)) && standings[0].rescues == 0);
    assert!(
        modes
            .windows(2)
            .any(|it| (it[0].0, it[1].0) == (driver_mode::MISSING_TURN, driver_mode::REVERSING))
    );
    let usual_m = median(offsets.clone());
    assert!(median(offsets.iter().map(|it| (it - usual_m).abs()).collect()) > 0.3);
}

fn lap_s(mut seat: Value) -> f64 {
    seat["driver"] = seat.get("driver").cloned().unwrap_or(json!("racer"));
    race(json!("test_loop"), 1, json!([seat])).finish()[0].finish_s.unwrap()
}

#[test]
fn more_skill_and_more_pace_are_faster() {
    for key in ["skill", "pace"] {
        let times_s = [0.5, 0.75, 1.0].map(|value| lap_s(json!({ key: value })));
        assert!(times_s.windows(2).all(|it| it[0] > 1.02 * it[1]), "{key}: {times_s:?}");
    }
    assert!(lap_s(json!({ "skill": 0 })) > 1.02 * lap_s(json!({ "skill": 0.25 })));
}

#[test]
fn lane_aim_and_speed_limit_act_at_once_and_null_undoes_them() {
    let mut game = race(ring(300.0, 14.0), 9, json!([{ "driver": "commuter" }]));
    for (mut command, offset_m, speed_mps) in [
        (json!({ "lane_m": 4, "speed_limit_mps": 8 }), 4.0, 8.0),
        (json!({ "aim_m": -1.5 }), 2.5, 8.0),
        (json!({ "speed_limit_mps": 0 }), 2.5, 0.0),
        (json!({ "aim_m": null, "lane_m": -2, "speed_limit_mps": null }), -2.0, 15.0),
    ] {
        (command["command"], command["seat"]) = (json!("tune"), json!(0));
        game.order(command);
        game.play(15.0, &[]);
        let (offset_now_m, speed_now_mps) =
            (300.0 - game.point(0).length(), game.velocity(0).length());
        assert!(
            (offset_now_m - offset_m).abs() < 0.2 && (speed_now_mps - speed_mps).abs() < 0.2,
            "{offset_now_m}, {speed_now_mps}"
        );
    }
    assert_eq!(game.standing(0).rescues, 0);
}

#[test]
fn a_personality_can_be_extended_and_the_stored_form_still_opens() {
    let stored = include_str!("../../../../tests/fixtures/personality-v1.json");
    let spec = PersonalitySpec::new(stored).unwrap();
    assert_eq!(
        serde_json::to_value(&spec).unwrap(),
        serde_json::from_str::<Value>(stored).unwrap()
    );
    let own = PersonalitySpec::new(r#"{"base": "Commuter", "cruise_mps": 9}"#).unwrap();
    assert_eq!((own.cruise_mps, own.gap_s), (9.0, 2.5));
    assert!(lap_s(json!({ "driver": { "base": "commuter", "cruise_mps": 9 } })) > 1200.0 / 9.2);
}

#[test]
fn no_aim_or_pace_takes_a_racer_off_the_road() {
    for (key, value) in [("aim_m", 3.0_f32), ("aim_m", -2.0), ("aim_m", -20.0), ("pace", 1.2)] {
        let mut game = race(json!("test_loop"), 2, json!([{ "driver": "racer", key: value }]));
        let mut offsets = Vec::new();
        game.watch(|game| {
            let point = game.point(0);
            assert_ne!(
                usize::from(game.circuit().unwrap().surface_at(point)),
                gripline::contract::surface::GRASS,
                "{key} {value}"
            );
            offsets.push(state(game, 0, driver_output::OFFSET_M));
        });
        assert!(key == "pace" || median(offsets) / value.signum() > 1.0, "{value}");
    }
}

#[test]
fn a_personality_with_assists_of_its_own_leaves_a_cars_body_assists_alone() {
    let assists_after = |preset: &str| {
        let car = serde_json::json!({ "version": 1, "base": "coupe", "assists": preset });
        let mut sim = gripline::PhysicsSim::new(&car.to_string()).unwrap();
        gripline::Driver::new(&mut sim, r#"{"circuit": "oval", "personality": "drifter"}"#)
            .unwrap();
        sim.spec().assists.name.clone()
    };
    assert_eq!(assists_after("kart_racer"), "kart_racer");
    assert_ne!(assists_after("arcade"), "arcade");
}
