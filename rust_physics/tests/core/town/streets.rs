//! A network of streets.

use std::collections::BTreeSet;

use gripline::contract::driver_mode;
use gripline::{Controls, Match};
use serde_json::json;

use super::{flow, grid, mode, town};
use crate::game::Play;

#[test]
fn forty_commuters_cross_a_grid_for_ten_minutes_with_no_collision_and_no_deadlock() {
    let mut all = Vec::new();
    for (seed, count, block_m) in [(1, 5, 100.0), (2, 4, 80.0), (3, 6, 50.0)] {
        let seats = json!(
            ["hatchback", "van", "suv", "pickup"]
                .map(|it| json!({"car": it, "driver": "commuter", "count": 10}))
        );
        let flow = flow(&mut town(grid(count, block_m), seed, seats), 600);
        println!("{count} by {block_m}: {flow:?}");
        all.push(flow);
    }
    // Three others take their turns in under 10 s each. At a walk of 2 m/s a car would go 1,200 m.
    assert!(
        all.iter().all(|it| it.hits == 0
            && it.rescues == 0
            && it.longest_wait_s < 30.0
            && it.least_m > 1200.0),
        "{all:?}"
    );
}

#[test]
fn a_bot_takes_branches_and_keeps_to_its_side_of_the_streets() {
    let (mut game, mut junctions) =
        (town(grid(3, 80.0), 5, json!([{"driver": "commuter"}])), BTreeSet::new());
    for _ in 0..2400 {
        game.play(0.25, &[]);
        let (point, way) = (game.point(0), game.velocity(0).normalised());
        let [x, y] = [point.x, point.y].map(|it| it - 80.0 * (it / 80.0).round());
        if x.abs().max(y.abs()) < 8.0 {
            junctions.insert([point.x, point.y].map(|it| (it / 80.0).round() as i32));
            assert!(x.abs().min(y.abs()) < 5.0, "it cut a corner at {point:?}");
        } else if x.abs().max(y.abs()) > 20.0 {
            let right_m = if x.abs() < y.abs() { x * way.y } else { -y * way.x };
            assert!((1.3..2.7).contains(&right_m), "{point:?}");
        }
    }
    assert_eq!(junctions.len(), 9);
}

#[test]
fn it_joins_streets_that_end_on_others_forks_and_one_way_rings_and_turns_round_in_a_dead_end() {
    let ring = Vec::from_iter(
        (0..24)
            .map(|it| (f64::from(it) * std::f64::consts::TAU / 24.0).sin_cos())
            .map(|(y, x)| [60.0 * x, 60.0 * y]),
    );
    let streets = json!([
        {"points": ring, "closed": true, "one_way": true},
        {"points": [[63, 0], [200, 0]]},
        {"points": [[200, 0], [260, 20], [260, 120], [0, 160], [0, 60]]},
    ]);
    let (mut game, mut furthest) = (
        town(streets, 1, json!([{"driver": "commuter", "position": [-60, 0], "heading_rad": 3.1}])),
        [0.0_f64; 2],
    );
    for _ in 0..400 {
        game.play(1.0, &[]);
        furthest = [furthest[0].max(game.point(0).x), furthest[1].max(game.point(0).y)];
    }
    assert!(
        furthest[0] > 250.0 && furthest[1] > 150.0 && game.standing(0).rescues == 0,
        "{furthest:?}"
    );

    let flow = flow(
        &mut town(json!([{"points": [[0, 0], [0, 150]]}]), 1, json!([{"driver": "commuter"}])),
        200,
    );
    assert!(flow.least_m > 600.0 && flow.rescues == 0, "{flow:?}");
}

#[test]
fn a_person_takes_the_seat_and_the_bot_that_takes_it_back_finds_the_nearest_street() {
    let mut game = town(
        grid(3, 100.0),
        1,
        json!([{"driver": "commuter", "position": [2, 20], "heading_rad": 0}]),
    );
    game.play(5.0, &[]);
    let before_mps = game.velocity(0).length();
    game.order(json!({"command": "set_driver", "seat": 0, "driver": "person"}));
    game.play(0.1, &[]);
    assert!(
        (game.velocity(0).length() - before_mps).abs() < 0.3
            && mode(&mut game, 0) == driver_mode::PERSON
    );
    game.play(1.5, &[Controls { steer: 0.4, ..Controls::default() }]);
    game.order(
        json!({"command": "respawn", "seat": 0, "position": [135, 80], "heading_rad": -1.2}),
    );
    game.order(json!({"command": "set_driver", "seat": 0, "driver": "commuter"}));
    let nearest_m = (0..150)
        .map(|_| {
            game.play(0.1, &[]);
            (game.point(0).y - 98.0).abs()
        })
        .fold(f64::MAX, f64::min);
    assert!(nearest_m < 1.0 && game.standing(0).rescues == 0, "{nearest_m}");
}

#[test]
fn traffic_is_saved_and_rolled_back() {
    let mut game = town(
        grid(3, 60.0),
        1,
        json!([{"driver": "commuter", "count": 10}, {"driver": "chaser", "chase": 0, "tactic": "box_in"}]),
    );
    for _ in 0..12 {
        let (mut loaded, checkpoint) = (Match::new(&game.save()).unwrap(), game.checkpoint());
        game.play(2.0, &[]);
        game.restore(&checkpoint);
        game.play(5.0, &[]);
        loaded.play(5.0, &[]);
        assert_eq!(game.hash(), loaded.hash());
    }
}

#[test]
fn bad_streets_are_refused_by_name() {
    for (venue, message) in [
        (json!({"streets": []}), "streets must be a list of 1 to 1024"),
        (json!({"streets": [{"points": [[0, 0], [0, 9]]}, {"points": [[0, 0]]}]}), "streets[1]"),
        (json!({"streets": [{"points": [[0, 0], [0, 9]], "one_way": 1}]}), "one_way"),
        (json!({"streets": vec![json!({"points": [[0, 0], [0, 150_000]]}); 2]}), "over 200 km"),
        (json!({"streets": grid(2, 50.0), "circuit": "oval"}), "free driving"),
    ] {
        let error = Match::new(&json!({"version": 1, "venue": venue, "seats": [{}]}).to_string())
            .unwrap_err()
            .to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn crowded_streets_keep_moving() {
    for (seed, count, block_m, cars) in [(0, 4, 40.0, 10), (0, 3, 50.0, 8)] {
        let seats = ["hatchback", "van", "suv", "pickup"]
            .map(|it| json!({"car": it, "driver": "commuter", "count": cars}));
        let flow = flow(&mut town(grid(count, block_m), seed, json!(seats)), 400);
        println!("{count} by {block_m}: {flow:?}");
        assert!(flow.hits + flow.rescues == 0 && flow.longest_wait_s < 90.0, "{flow:?}");
    }
}

#[test]
fn a_bot_that_stands_just_over_a_closed_line_stays_unless_it_is_in_the_junction() {
    // The line is 10 m from the junction's centre, and the nose 2 m ahead of the car's. A nose within 6 m has entered.
    for (over_m, stays) in [(1.0, true), (2.5, true), (5.0, false)] {
        let start = [82.0, 68.0 + over_m];
        let car = json!([{"driver": "commuter", "position": start, "heading_rad": 0}]);
        let mut game = town(grid(3, 80.0), 1, car);
        let id = game.order(json!({"command": "add_line", "position": [82, 70], "heading_rad": 0}));
        game.play(20.0, &[]);
        assert_eq!((game.point(0).y - start[1]).abs() < 0.2, stays, "{over_m}");
        game.order(json!({"command": "set_line", "id": id, "closed": false}));
        game.play(3.0, &[]);
        assert!(game.velocity(0).length() > 1.0, "{over_m}");
    }
}
