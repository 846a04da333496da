//! The countdown, laps, order, gaps and the finish.

use gripline::Body;
use gripline::contract::{event_kind, output, state_output};

use super::*;
use crate::driving::*;

#[test]
fn cars_are_held_through_the_countdown_and_go_on_its_last_tick() {
    let seats: Vec<_> = every_car().map(|car| json!({ "car": car })).collect();
    for held in [FLAT_OUT, FULL_BRAKE] {
        let mut game = set_up(json!({ "venue": "oval", "seats": seats }));
        let starts: Vec<Vec2> = (0..12).map(|seat| game.point(seat)).collect();
        assert_eq!(game.record(record_kind::STATE, 0)[state_output::TIME_S], -3.0);
        let events = game.play(3.0, &[Controls { boost: 1.0, ..held }; 12]);
        let beeps = of_kind(&events, event_kind::COUNTDOWN);
        assert_eq!(
            beeps.iter().map(|it| (it.number, it.tick)).collect::<Vec<_>>(),
            [(3, 1), (2, 121), (1, 241)]
        );
        for (seat, start) in starts.into_iter().enumerate() {
            assert!((game.point(seat) - start).length() < 0.05, "seat {seat} crept");
            assert_eq!(game.record(record_kind::GAUGES, seat)[output::GEAR], 1.0, "seat {seat}");
        }
        assert_eq!(game.phase(), Phase::Running);
        let events = game.play(1.5, &[FLAT_OUT; 12]);
        assert_eq!(of_kind(&events, event_kind::GO)[0].tick, 361);
        assert!((0..12).all(|seat| game.velocity(seat).length() > 1.0));
    }
}

/// Both cars have done all but the last metres of a lap of a wide ring.
fn at_the_finish(short_m: [f64; 2]) -> Match {
    let mut game = race(ring(400.0, 20.0), 1, json!([{ "count": 2 }]));
    for (seat, short_m) in short_m.into_iter().enumerate() {
        let lap_m = game.circuit().unwrap().centre().length_m();
        for distance_m in [0.3 * lap_m, 0.6 * lap_m, lap_m - short_m] {
            game.put(seat, distance_m, [4.0, -4.0][seat], 30.0);
        }
    }
    game
}

#[test]
fn two_cars_that_finish_in_one_tick_are_ordered_and_timed_within_it() {
    for short_m in [[0.20, 0.05], [0.05, 0.20]] {
        let mut game = at_the_finish(short_m);
        let events = of_kind(&game.play(1.0 / 120.0, &[]), event_kind::FINISH);
        let winner = usize::from(short_m[1] < short_m[0]);
        assert_eq!(
            events.iter().map(|it| (it.body, it.number)).collect::<Vec<_>>(),
            [(Some(Body::Car(winner)), 1), (Some(Body::Car(1 - winner)), 2)]
        );
        assert_eq!((game.results().winner, game.phase()), (Some(winner), Phase::Over));
        for (seat, offset_m) in [4.0, -4.0].into_iter().enumerate() {
            let by_hand_s = short_m[seat] * (400.0 - offset_m) / 400.0 / 30.0;
            let finish_s = game.standing(seat).finish_s.unwrap();
            assert!((finish_s - by_hand_s).abs() < 1e-5, "{finish_s} for {by_hand_s}");
        }
    }
}

#[test]
fn the_others_have_a_set_time_once_the_winner_is_home() {
    let seats = json!([{ "driver": "racer" }, { "driver": "racer", "speed_limit_mps": 4 }]);
    let mut game = set_up(
        json!({ "venue": { "circuit": ring(40.0, 12.0) }, "rules": { "laps": 2 }, "seats": seats }),
    );
    let standings = game.finish();
    let results = game.results();
    assert!((results.time_s - standings[0].finish_s.unwrap() - 30.0).abs() <= 1.0 / 120.0);
    assert_eq!(
        (standings[1].finish_s, standings[1].position, standings[1].laps_behind),
        (None, 2, 1)
    );
    assert_eq!(of_kind(&game.play(20.0, &[]), event_kind::OVER).len(), 1);
    assert_eq!(game.results().cars, results.cars, "the results stand while the cars drive on");
}

#[test]
fn laps_sectors_and_gaps_agree_with_a_steady_speed() {
    let bot = |limit| json!({ "driver": "racer", "speed_limit_mps": limit, "lane_m": 0 });
    let mut game = race(ring(100.0, 12.0), 3, json!([bot(15.0), bot(12.0)]));
    let events = game.play(100.0, &[]);
    let (lap_m, [first, second]) =
        (game.circuit().unwrap().centre().length_m(), [0, 1].map(|it| game.standing(it)));
    assert!((first.last_lap_s.unwrap() * 15.0 / lap_m - 1.0).abs() < 0.01, "{first:?}");
    assert!(
        (second.gap_s.unwrap() - (first.distance_m - second.distance_m) / 15.0).abs() < 0.3,
        "{second:?}"
    );
    assert_eq!((first.gap_s, second.interval_s), (Some(0.0), second.gap_s));

    let own = |kind| of_kind(&events, kind).into_iter().filter(|it| it.body == Some(Body::Car(0)));
    let sectors: Vec<_> = own(event_kind::SECTOR).take(6).collect();
    assert_eq!(sectors.iter().map(|it| it.number).collect::<Vec<_>>(), [1, 2, 3, 1, 2, 3]);
    for (lap, sectors) in own(event_kind::LAP).zip(sectors.chunks(3)) {
        assert!((lap.value - sectors.iter().map(|it| it.value).sum::<f32>()).abs() < 1e-4);
    }
}

#[test]
fn going_to_and_fro_over_the_line_earns_no_lap() {
    let mut game = race(ring(400.0, 20.0), 3, json!([{}]));
    let mut crossings = 0;
    for _ in 0..3 {
        for (controls, is_past) in [(FLAT_OUT, true), (FULL_BRAKE, false)] {
            while (game.standing(0).distance_m > 0.0) != is_past {
                assert!(of_kind(&game.play(0.1, &[controls]), event_kind::SECTOR).is_empty());
                assert!(game.ticks() < 10_000);
            }
            crossings += 1;
        }
    }
    assert_eq!((crossings, game.standing(0).laps), (6, 0));
}

#[test]
fn facing_and_going_backwards_is_the_wrong_way_and_reversing_is_not() {
    let mut game = race(ring(400.0, 20.0), 3, json!([{}]));
    assert!(of_kind(&game.play(4.0, &[FULL_BRAKE]), event_kind::WRONG_WAY).is_empty());
    assert!(game.velocity(0).y < -3.0);
    game.put(0, 100.0, 0.0, -10.0);
    assert_eq!(of_kind(&game.play(3.0, &[]), event_kind::WRONG_WAY).len(), 1);
    assert!(game.standing(0).wrong_way && game.standing(0).distance_m < 75.0);
    game.play(0.1, &[Controls { buttons: Controls::RECOVER, ..COAST }]);
    assert!(!game.standing(0).wrong_way);
}

#[test]
fn the_other_road_at_a_crossing_cannot_claim_a_car() {
    let mut game = race(json!("figure_eight"), 2, json!([{ "driver": "racer", "count": 4 }]));
    let mut before_m = [f64::MIN; 4];
    game.watch(|game| {
        for (seat, before_m) in before_m.iter_mut().enumerate() {
            let now_m = game.standing(seat).distance_m;
            assert!(*before_m == f64::MIN || (-0.1..6.0).contains(&(now_m - *before_m)));
            *before_m = now_m;
        }
    });

    // A car that turns down the other road gains nothing by it.
    let mut game = race(json!("figure_eight"), 2, json!([{}]));
    let [first_m, second_m] = game.circuit().unwrap().crossings_m()[0];
    let heading_rad = game.circuit().unwrap().centre().direction(second_m).heading_rad();
    game.put(0, first_m - 20.0, 0.0, 20.0);
    game.play(1.0, &[]);
    game.order(
        json!({ "command": "respawn", "seat": 0, "heading_rad": heading_rad, "speed_mps": 20 }),
    );
    let turned_m = game.standing(0).distance_m;
    game.play(2.0, &[]);
    assert!(game.standing(0).off_course && (game.standing(0).distance_m - turned_m).abs() < 15.0);
}

#[test]
fn a_shortcut_earns_nothing_and_a_respawn_undoes_it() {
    let mut circuit = ring(60.0, 10.0);
    circuit["walls"] = json!(false);
    circuit["run_off_surface"] = json!("tarmac");
    let mut game = race(circuit, 3, json!([{ "position": [60, 0], "heading_rad": 1.2 }]));
    while game.point(0).length() < 59.0 || game.ticks() < 240 {
        game.play(0.05, &[FLAT_OUT]);
    }
    assert!(game.standing(0).off_course && game.standing(0).distance_m < 10.0);
    game.order(json!({ "command": "respawn", "seat": 0 }));
    assert!(!game.standing(0).off_course && (game.point(0) - Vec2::new(60.0, 0.0)).length() < 10.0);
}

#[test]
fn a_car_close_behind_has_less_drag_and_one_beside_does_not() {
    let mut game = plain(json!([{ "count": 3 }]));
    for (seat, position) in [[0, 0], [0, -10], [4, -10]].into_iter().enumerate() {
        game.order(
            json!({ "command": "respawn", "seat": seat, "position": position, "speed_mps": 50 }),
        );
    }
    game.play(0.1, &[]);
    let [leader, behind, beside] =
        [0, 1, 2].map(|it| game.record(record_kind::GAUGES, it)[output::DRAG_N]);
    assert_eq!(leader, beside);
    // 5.65 m of a wake that is 50 m long, which takes up to 35 %.
    assert_near(behind / leader, 1.0 - 0.35 * (1.0 - 5.65 / 50.0), 0.01, "drag in the wake");
}

#[test]
fn a_circuit_in_far_off_coordinates_is_moved_to_the_origin() {
    let mut circuit = ring(50.0, 12.0);
    for point in circuit["points"].as_array_mut().unwrap() {
        *point = json!([
            point[0].as_f64().unwrap() + 500_000.0,
            point[1].as_f64().unwrap() + 5_400_000.0
        ]);
    }
    let mut game = race(circuit, 1, json!([{ "driver": "racer" }]));
    let description: Value = serde_json::from_str(&game.describe()).unwrap();
    assert_eq!(description["origin"], json!([500_050.0, 5_400_000.0]));
    assert!(game.point(0).length() < 10.0 && game.finish()[0].laps == 1);
}

#[test]
fn a_winner_who_leaves_is_still_the_winner() {
    let mut game = at_the_finish([1.0, 10.0]);
    game.play(0.1, &[]);
    let won = game.standing(0);
    game.order(json!({ "command": "remove_car", "seat": 0 }));
    assert_eq!(of_kind(&game.play(1.0, &[]), event_kind::OVER)[0].body, Some(Body::Car(0)));
    assert_eq!(game.order(json!({ "command": "spawn" })), Some(2));
    assert_eq!(
        (game.standing(0), game.standing(1).position, game.results().winner),
        (won, 2, Some(0))
    );
}
