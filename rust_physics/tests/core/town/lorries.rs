//! Articulated lorries among other traffic.

use gripline::Match;
use gripline::contract::driver_mode;
use serde_json::{Value, json};

use super::{flow, grid, mode, town};
use crate::game::Play;

fn traffic() -> Value {
    json!([{"driver": "commuter", "count": 16}, {"driver": "commuter", "car": "semi", "count": 2}])
}

/// North along x = 0, and then east along y = 0, with a lorry on its way to the corner.
fn corner() -> Match {
    let streets = json!([{"points": [[0, -150], [0, 0]]}, {"points": [[0, 0], [150, 0]]}]);
    let lorry =
        json!({"driver": "commuter", "car": "semi", "position": [2, -70], "heading_rad": 0});
    town(streets, 1, json!([lorry, {"position": [60, 60]}]))
}

/// Stands the second seat's car in the oncoming lane of the street that leads east, with its nose 8 m from the junction's centre.
fn block_the_mouth(game: &mut Match) {
    let west_rad = gripline::math::Vec2::new(-1.0, 0.0).heading_rad();
    game.order(
        json!({"command": "respawn", "seat": 1, "position": [10, 2], "heading_rad": west_rad}),
    );
}

#[test]
fn traffic_with_lorries_has_no_collision_and_no_wait_of_a_minute() {
    for seed in [1, 2, 3] {
        let flow = flow(&mut town(grid(4, 96.0), seed, traffic()), 300);
        println!("lorries, seed {seed}: {flow:?}");
        // At a third of its cruising speed of 15 m/s, a vehicle would go 1,500 m.
        assert!(
            flow.hits + flow.rescues == 0 && flow.longest_wait_s < 60.0 && flow.least_m > 1500.0,
            "{flow:?}"
        );
    }
}

#[test]
fn a_lorry_waits_well_back_until_the_mouth_of_its_turn_is_clear() {
    let mut game = corner();
    block_the_mouth(&mut game);
    let waiting = flow(&mut game, 40);
    // The outer line is 4 + 3.5 + 12 m from the centre, and its nose is 2.5 m ahead of its centre of mass.
    assert!((game.point(0).y + 22.0).abs() < 1.5, "{:?}", game.point(0));
    assert_eq!(mode(&mut game, 0), driver_mode::GIVING_WAY);

    game.order(json!({"command": "respawn", "seat": 1, "position": [60, 60]}));
    let going = flow(&mut game, 20);
    assert!(game.point(0).x > 30.0, "{:?}", game.point(0));
    assert_eq!([waiting.hits, waiting.rescues, going.hits, going.rescues], [0; 4]);
}

#[test]
fn a_lorry_that_is_blocked_in_a_junction_stops_short_and_is_put_back_outside_it() {
    let mut game = corner();
    while game.point(0).y < -8.0 {
        game.play(0.1, &[]);
    }
    block_the_mouth(&mut game);
    // It gives up after standing for 12 s.
    let flow = flow(&mut game, 25);
    assert!(flow.hits == 0 && flow.rescues == 1 && game.point(0).y < -19.5, "{flow:?}");
}

#[test]
fn a_lorry_that_does_not_fit_its_turn_goes_another_way() {
    let streets = json!([{"points": [[0, -150], [0, 150]]}, {"points": [[0, 0], [150, 0]]}]);
    let mut longest_wait_s = 0.0_f64;
    for seed in 0..8 {
        let lorry =
            json!({"driver": "commuter", "car": "semi", "position": [2, -70], "heading_rad": 0});
        let mut game = town(streets.clone(), seed, json!([lorry, {"position": [60, 60]}]));
        block_the_mouth(&mut game);
        // Each 12 s it chooses straight on with odds of two to one, so six tries fail once in 700.
        let time_s = (1..100).find(|_| {
            assert_eq!(flow(&mut game, 1).hits, 0);
            game.point(0).y > 20.0
        });
        longest_wait_s = longest_wait_s.max(time_s.expect("it stayed").into());
    }
    assert!(longest_wait_s > 24.0, "no seed chose the turn");
}

#[test]
fn traffic_with_lorries_is_saved() {
    let mut game = town(grid(3, 96.0), 1, traffic());
    for _ in 0..8 {
        let mut loaded = Match::new(&game.save()).unwrap();
        game.play(7.0, &[]);
        loaded.play(7.0, &[]);
        assert_eq!(game.hash(), loaded.hash());
    }
}

#[test]
fn traffic_goes_round_a_parked_lorry_without_taking_it_for_a_queue() {
    let parked = json!({"car": "semi", "position": [98, 150], "heading_rad": 0});
    let car = json!({"driver": "commuter", "position": [98, 110], "heading_rad": 0});
    for seed in 0..4 {
        let mut game = town(grid(4, 96.0), seed, json!([parked, car]));
        // It waits 6 s for an obstacle, and 90 s for a queue. The lorry's nose is at 152.5 m.
        let flow = flow(&mut game, 25);
        assert!(flow.hits + flow.rescues == 0 && game.point(1).y > 160.0, "{seed}: {flow:?}");
    }
    for seed in [5, 6] {
        let seats = json!([parked, {"driver": "commuter", "count": 18}]);
        let flow = flow(&mut town(grid(4, 96.0), seed, seats), 400);
        assert!(flow.hits + flow.rescues == 0, "{seed}: {flow:?}");
    }
}
