//! Changing who and what is in a seat.

use gripline::contract::{driver_mode, driver_output, event_kind};

use super::*;
use crate::driving::*;

pub fn flip(game: &mut Match, seat: usize) {
    let Vec2 { x, y } = game.point(seat);
    let mass_kg = f64::from(game.car(seat).unwrap().body.mass_kg);
    game.order(json!({ "command": "impulse", "seat": seat, "impulse_ns": [0, 5.0 * mass_kg, 0], "position": [x + 0.25, y] }));
}

fn upright(game: &mut Match, seat: usize) -> f32 {
    let [x, _, z] = game.record(record_kind::POSES, seat)[pose_output::ORIENTATION_X..][..3] else {
        unreachable!()
    };
    1.0 - 2.0 * (x * x + z * z)
}

#[test]
fn a_car_can_lie_on_its_roof_and_be_righted_where_it_is() {
    let mut game = plain(json!([{}]));
    flip(&mut game, 0);
    game.play(6.0, &[]);
    assert!(upright(&mut game, 0) < -0.9 && game.velocity(0).length() < 0.05);
    let point = game.point(0);
    game.order(json!({ "command": "right", "seat": 0 }));
    assert_eq!(of_kind(&game.play(1.0, &[]), event_kind::RESPAWN).len(), 1);
    assert!(upright(&mut game, 0) > 0.999 && (game.point(0) - point).length() < 0.05);
}

#[test]
fn a_respawn_finds_a_clear_spot_and_gains_no_ground() {
    let mut game = race(ring(200.0, 6.0), 1, json!([{ "count": 3 }]));
    for (seat, distance_m, offset_m) in [(0, 100.0, 8.0), (1, 100.0, 0.0), (2, 94.0, 0.0)] {
        game.put(seat, distance_m, offset_m, 0.0);
    }
    game.order(json!({ "command": "respawn", "seat": 0 }));
    // It clears the last car by its own length of 4.5 m, and gives away no more than two lengths besides.
    let behind_m = 94.0 - game.standing(0).distance_m;
    assert!((4.5..3.0 * 4.5).contains(&behind_m), "{behind_m}");
    assert!(of_kind(&game.play(1.0, &[]), event_kind::IMPACT).is_empty());
    assert_eq!(game.standing(0).rescues, 0);
}

#[test]
fn a_person_and_a_bot_swap_in_the_middle_of_a_race() {
    let mut game = race(
        json!("test_loop"),
        1,
        json!([{ "name": "Bot", "driver": "drifter" }, { "name": "Player" }]),
    );
    game.play(10.0, &[]);
    assert_eq!([0, 1].map(|seat| game.car(seat).unwrap().assists.abs), [0.0, 0.8]);
    game.order(json!({ "command": "swap", "seat": 0, "with": 1 }));
    game.play(10.0, &[Controls { handbrake: 1.0, ..FULL_BRAKE }]);
    assert_eq!([0, 1].map(|seat| game.car(seat).unwrap().assists.abs), [0.8, 0.0]);
    assert!(game.velocity(0).length() < 0.1 && game.velocity(1).length() > 10.0);
    assert_eq!(
        game.record(record_kind::DRIVERS, 0)[driver_output::MODE],
        driver_mode::PERSON as f32
    );
    assert_eq!(game.results().cars[0].name, "Player");

    // The brake has selected reverse by the time that a bot takes over.
    game.play(1.5, &[FULL_BRAKE]);
    game.order(json!({ "command": "set_driver", "seat": 0, "driver": "racer" }));
    assert!(game.finish().iter().all(|it| it.laps == 1 && it.rescues == 0));
}

#[test]
fn cars_come_and_go_and_an_empty_seat_is_used_again() {
    let mut game = race(json!("oval"), 1, json!([{ "driver": "racer" }, {}, {}]));
    let truck =
        serde_json::from_str::<Value>(include_str!("../../../../examples/six_wheeler.json"))
            .unwrap();
    for seat in [1, 2] {
        game.order(json!({ "command": "remove_car", "seat": seat }));
    }
    assert_eq!(
        game.order(json!({ "command": "spawn", "car": truck, "driver": "commuter" })),
        Some(1)
    );
    let poses = [0, 1, 2].map(|seat| {
        game.record(record_kind::POSES, seat)[pose_output::PRESENT..=pose_output::WHEEL_COUNT]
            .to_vec()
    });
    assert_eq!(poses, [[1.0, 0.0, 4.0], [1.0, 4.0, 6.0], [0.0, 10.0, 4.0]]);
    let standings = game.finish();
    assert_eq!(
        standings.iter().map(|it| (it.position, it.laps)).collect::<Vec<_>>(),
        [(1, 1), (2, 1), (0, 0)]
    );
}

#[test]
fn a_car_changes_as_it_drives_and_keeps_the_match_s_conditions() {
    let mut game = set_up(json!({ "conditions": { "air_c": 3 }, "seats": [{}] }));
    game.play(4.0, &[FLAT_OUT]);
    for change in [json!({ "changes": { "engine": "v12" } }), json!({ "car": "van" })] {
        let (before, mut command) = (game.velocity(0), change);
        (command["command"], command["seat"]) = (json!("change_car"), json!(0));
        game.order(command);
        game.play(0.1, &[FLAT_OUT]);
        assert!((game.velocity(0) - before).length() < 0.8);
    }
    let car = game.car(0).unwrap();
    assert_eq!((car.name.as_str(), car.conditions.air_c), ("van", 3.0));
    assert_eq!(game.record(record_kind::POSES, 0)[pose_output::REVISION], 2.0);
}
