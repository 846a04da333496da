//! Chasing and fleeing.

use gripline::contract::{driver_mode, event_kind};
use gripline::{Controls, Match};
use serde_json::json;

use super::{grid, mode, town};
use crate::game::{Play, of_kind, plain};

fn apart_m(game: &mut Match, seat: usize) -> f64 {
    (game.point(0) - game.point(seat)).length()
}

#[test]
fn a_chaser_catches_a_slower_car_within_a_minute_from_anywhere_in_town() {
    let mut all = Vec::new();
    for seed in 0..12 {
        let quarry = json!({"driver": "commuter", "flee": (seed % 2 == 1).then_some(1)});
        let seats = json!([quarry, {"car": "muscle", "driver": "chaser", "chase": 0, "tactic": "ram"}, {"driver": "commuter", "count": ([1, 2, 3, 4, 5, 7][seed as usize / 2])}]);
        let mut game = town(grid(4, 100.0), seed, seats);
        let from_m = apart_m(&mut game, 1);
        let is_ram = |it: &gripline::MatchEvent| {
            (it.body, it.other) == (Some(gripline::Body::Car(0)), Some(gripline::Body::Car(1)))
        };
        all.push((
            from_m,
            (1..=60).find(|_| of_kind(&game.play(1.0, &[]), event_kind::IMPACT).iter().any(is_ram)),
        ));
    }
    println!("{all:.0?}");
    assert!(all.iter().all(|it| it.0 > 30.0 && it.1.is_some()), "{all:?}");
}

#[test]
fn on_open_ground_a_chaser_follows_a_person_without_touching_or_rams() {
    for (tactic, touches) in [("follow", false), ("ram", true)] {
        let mut game = plain(
            json!([{"position": [0, 0]}, {"car": "coupe", "driver": "racer", "chase": 0, "tactic": tactic, "position": [120, -80], "heading_rad": 3}]),
        );
        let events =
            game.play(40.0, &[Controls { throttle: 0.2, steer: 0.05, ..Controls::default() }]);
        assert_eq!(!of_kind(&events, event_kind::IMPACT).is_empty(), touches);
        assert!(touches || apart_m(&mut game, 1) < 12.0, "{}", apart_m(&mut game, 1));
        assert_eq!(mode(&mut game, 1), driver_mode::CHASING);
        game.order(json!({"command": "tune", "seat": 1, "chase": null}));
        game.play(10.0, &[]);
        assert!(game.velocity(1).length() < 0.1);
    }
}

#[test]
fn chasers_box_a_car_in_and_bring_it_to_a_stop() {
    for count in [1, 3] {
        let chasers = (0..count).map(|it| json!({"car": "muscle", "driver": "chaser", "chase": 0, "tactic": "box_in", "position": [2, -40 - 20 * it], "heading_rad": 0}));
        let seats = [json!({"driver": {"base": "commuter", "passing_mps": 300}, "position": [2, 0], "heading_rad": 0})].into_iter().chain(chasers);
        let mut game =
            town(json!([{"points": [[0, -200], [0, 3000]], "width_m": 10}]), 1, seats.collect());
        let mut hardest_mps = 0.0_f32;
        game.play(8.0, &[]);
        let stopped_s = (8..60).find(|_| {
            hardest_mps = of_kind(&game.play(1.0, &[]), event_kind::IMPACT)
                .iter()
                .fold(hardest_mps, |most, it| most.max(it.value));
            game.velocity(0).length() < 0.5
        });
        game.play(4.0, &[]);
        let places = Vec::from_iter((1..=count).map(|it| game.point(it as usize) - game.point(0)));
        println!("{count}: {stopped_s:?}, {hardest_mps}, {places:.1?}");
        assert!(
            stopped_s.is_some() && hardest_mps < 4.0 && places.iter().all(|it| it.length() < 12.0)
        );
        assert!(places.iter().any(|it| it.y > 3.0 && it.x.abs() < 1.8), "{places:?}");
    }
}

#[test]
fn a_faster_car_that_flees_gets_away() {
    let seats = json!([{"car": "coupe", "driver": "chaser", "flee": 1, "position": [2, 40], "heading_rad": 0}, {"car": "boxtruck", "driver": "commuter", "chase": 0, "position": [2, 10], "heading_rad": 0}]);
    for mut game in [town(grid(6, 120.0), 1, seats.clone()), plain(seats)] {
        game.play(30.0, &[]);
        assert!(
            apart_m(&mut game, 1) > 150.0 && mode(&mut game, 0) == driver_mode::FLEEING,
            "{}",
            apart_m(&mut game, 1)
        );
    }
}

#[test]
fn a_chaser_leaves_the_streets_for_a_quarry_that_has() {
    for place in [[50, 50], [-60, -40], [260, 120]] {
        let mut game = town(
            grid(3, 100.0),
            1,
            json!([{"position": place}, {"car": "muscle", "driver": "chaser", "chase": 0}]),
        );
        game.play(60.0, &[]);
        assert!(apart_m(&mut game, 1) < 12.0, "{place:?}: {}", apart_m(&mut game, 1));
    }
}

#[test]
fn a_quarry_that_is_no_other_seat_is_refused() {
    let mut game = town(grid(2, 100.0), 1, json!([{"driver": "chaser", "count": 2}]));
    for (key, words) in [(1, "its own seat"), (9, "there are 2 seats")] {
        let refusal =
            game.command(&json!({"command": "tune", "seat": 1, "chase": key}).to_string());
        assert!(refusal.unwrap_err().to_string().contains(words));
        let setup = json!({"version": 1, "seats": [{}, {"driver": "chaser", "flee": key}]});
        assert!(gripline::Match::new(&setup.to_string()).unwrap_err().to_string().contains(words));
    }
}
