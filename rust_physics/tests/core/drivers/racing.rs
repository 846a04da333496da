//! Lap times, whole fields, and poor grip.

use gripline::contract::event_kind;
use gripline::route::{Performance, SpeedPlan};
use gripline::{Shelf, Standing};
use serde_json::{Value, json};

use super::*;
use crate::driving::*;
use crate::game::*;

const CARS: [&str; 4] = ["coupe", "muscle", "hatchback", "kart"];

fn circuits(check: &str) -> Vec<String> {
    let public = crate::public_data::files("tracks", "csv", check)
        .into_iter()
        .map(|it| it.display().to_string());
    Shelf::Circuits.names().map(str::to_owned).chain(public).collect()
}

/// The best of three laps, over the ideal.
fn lone_lap(circuit: &str, car: &str) -> f64 {
    let (mut game, spec) =
        (race(json!(circuit), 3, json!([{ "car": car, "driver": "racer" }])), spec(car, &[]));
    let line = game.circuit().unwrap().racing_line(spec.body.size_m[0]).unwrap();
    game.finish()[0].best_lap_s.unwrap()
        / SpeedPlan::new(&line, &Performance::measure(&spec, 0).unwrap()).time_s
}

fn assert_clean(standings: &[Standing], what: impl std::fmt::Display) {
    assert!(
        standings.iter().all(|it| it.finish_s.is_some() && it.rescues == 0),
        "{what}: {standings:#?}"
    );
}

/// `way` is 0 as it is, 1 reversed and 2 mirrored.
fn field(circuit: &str, car: &str, way: usize) {
    let circuit = json!({ "base": circuit, "reversed": way == 1, "mirrored": way == 2 });
    let standings =
        race(circuit.clone(), 3, json!([{ "car": car, "driver": "racer", "count": 8 }])).finish();
    assert_clean(&standings, format_args!("{car} on {circuit}"));
}

#[test]
fn a_lone_racer_is_within_five_per_cent_of_the_ideal_on_a_sample() {
    for (circuit, car) in circuits("lap times").iter().step_by(2).zip(CARS.iter().cycle()) {
        let ratio = lone_lap(circuit, car);
        assert!((0.97..1.05).contains(&ratio), "the {car} on {circuit}: {ratio}");
    }
}

#[test]
fn eight_racers_finish_with_no_rescue_on_a_sample() {
    let is_sample = |it: &String| {
        ["test_loop", "figure_eight", "Norisring", "Suzuka"].iter().any(|name| it.contains(name))
    };
    for (index, circuit) in circuits("whole fields").into_iter().filter(is_sample).enumerate() {
        field(&circuit, CARS[3 - index], index % 3);
    }
}

/// The source of the figures in docs/guides/drivers.md.
#[test]
#[ignore = "takes minutes"]
fn every_circuit_with_every_car_each_way() {
    let mut ratios = Vec::new();
    for circuit in circuits("every circuit") {
        for car in CARS {
            ratios.push((lone_lap(&circuit, car), car, circuit.clone()));
            (0..3).for_each(|way| field(&circuit, car, way));
        }
    }
    ratios.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mean = ratios.iter().map(|it| it.0).sum::<f64>() / ratios.len() as f64;
    println!("{} lone races: mean {mean:.3}, worst {:.3?}", ratios.len(), &ratios[..4]);
}

#[test]
fn a_faster_car_started_last_gets_through_the_field() {
    let seats = json!([{ "car": "hatchback", "driver": "racer", "count": 7 }, { "car": "coupe", "driver": "racer" }]);
    let mut game = race(json!("parkland"), 3, seats);
    assert_eq!(game.finish()[7].position, 1);
    assert!(of_kind(&game.play(0.0, &[]), event_kind::IMPACT).iter().all(|it| it.value < 4.0));
}

#[test]
fn the_aggressive_lean_on_each_other_far_more_than_racers_touch() {
    let touches = |driver| {
        let mut game = race(json!("test_loop"), 1, json!([{ "driver": driver, "count": 16 }]));
        assert_clean(&game.finish(), driver);
        of_kind(&game.play(0.0, &[]), event_kind::IMPACT).len()
    };
    assert!(touches("aggressive") > 5 * touches("racer").max(2));
}

#[test]
fn bots_slow_down_and_finish_on_a_wet_or_icy_circuit() {
    let time_s = |surface: &str| {
        let seats: Vec<Value> = CARS.map(|car| json!({ "car": car, "driver": "racer" })).into();
        let standings =
            race(json!({ "base": "test_loop", "surface": surface }), 1, json!(seats)).finish();
        assert_clean(&standings, surface);
        standings[0].finish_s.unwrap()
    };
    let [dry_s, wet_s, icy_s] = ["tarmac", "wet_tarmac", "ice"].map(time_s);
    assert!(wet_s > 1.1 * dry_s && icy_s > 2.5 * dry_s, "{dry_s}, {wet_s}, {icy_s}");
}

#[test]
fn it_sees_a_patch_of_ice_ahead_and_is_slow_enough_when_it_gets_there() {
    let mut game = race(ring(150.0, 12.0), 1, json!([{ "driver": "racer" }]));
    game.order(
        json!({ "command": "add_patch", "surface": "ice", "position": [-150, 0], "radius_m": 50 }),
    );
    let mut fastest_mps = [0.0; 2];
    game.watch(|game| {
        let (point, speed_mps) = (game.point(0), game.velocity(0).length());
        let on_ice = usize::from((point - gripline::math::Vec2::new(-150.0, 0.0)).length() < 48.0);
        fastest_mps[on_ice] = speed_mps.max(fastest_mps[on_ice]);
        assert!((point.length() - 150.0).abs() < 6.5);
    });
    assert!(fastest_mps[0] > 30.0 && fastest_mps[1] < 13.0, "{fastest_mps:?}");
}

#[test]
fn it_learns_what_its_car_really_has() {
    // Poor front tyres, and no brakes at the rear.
    let spoilt = json!({ "base": "coupe", "axles[0].tyre.grip": 0.8, "brakes.front_bias": 1.0 });
    for car in [json!("coupe"), spoilt] {
        let mut game = race(json!("parkland"), 2, json!([{ "car": car, "driver": "racer" }]));
        let (real, mut beliefs) =
            (Performance::measure(game.car(0).unwrap(), 0).unwrap(), [vec![], vec![]]);
        game.watch(|game| {
            beliefs[0].push(state(game, 0, driver_output::CORNERING_MPS2));
            beliefs[1].push(state(game, 0, driver_output::BRAKING_MPS2));
        });
        let [cornering, braking] = beliefs.map(|all| median(all[all.len() / 2..].to_vec()));
        assert_near(cornering, real.cornering_mps2, 0.08, &format!("cornering of {car}"));
        assert_near(braking, real.braking_mps2, 0.12, &format!("braking of {car}"));
    }
}

#[test]
fn it_works_any_gearbox_and_steers_through_any_assist() {
    let lap_s = |assists: Value| {
        let standings = race(
            json!("test_loop"),
            1,
            json!([{ "car": { "base": "coupe", "assists": assists }, "driver": "racer" }]),
        )
        .finish();
        assert_clean(&standings, &assists);
        standings[0].finish_s.unwrap() as f32
    };
    let usual_s = lap_s(json!({}));
    for assists in [
        json!({ "shifting": "sequential" }),
        json!({ "shifting": "h_pattern", "auto_clutch": false }),
        json!("arcade"),
        json!("simulation"),
    ] {
        assert_near(lap_s(assists.clone()), usual_s, 0.04, &assists.to_string());
    }
}
