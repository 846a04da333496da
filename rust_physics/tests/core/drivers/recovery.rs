//! Obstacles, stand-offs, spins and rescues.

use gripline::contract::{driver_mode, event_kind};
use serde_json::json;

use super::*;
use crate::driving::*;
use crate::game::seats::flip;
use crate::game::*;

fn modes(game: &mut Match, seconds: u32) -> Vec<usize> {
    let mut modes: Vec<usize> =
        (0..10 * seconds).map(|_| (game.play(0.1, &[HANDBRAKE; 8]), mode(game, 0)).1).collect();
    modes.dedup();
    modes
}

#[test]
fn everyone_goes_round_a_stopped_car_without_touching_it() {
    for driver in gripline::Shelf::Personalities.names() {
        for (ahead_m, speed_mps, width_m) in
            [(90.0, 12.0, 10.0), (7.0, 0.0, 10.0), (60.0, 8.0, 4.0)]
        {
            let mut game = race(ring(300.0, width_m), 9, json!([{ "driver": driver }, {}]));
            game.put(0, 0.0, 0.0, speed_mps);
            let offset_m = {
                let mut alone = game.clone();
                while alone.standing(0).distance_m < ahead_m {
                    alone.play(0.05, &[]);
                }
                300.0 - alone.point(0).length()
            };
            game.put(1, ahead_m, offset_m, 0.0);
            let events = game.play(30.0, &[HANDBRAKE; 2]);
            assert!(game.standing(0).distance_m > ahead_m + 30.0, "{driver} from {ahead_m} m");
            assert!(
                of_kind(&events, event_kind::IMPACT).is_empty() && game.standing(0).rescues == 0,
                "{driver} from {ahead_m} m"
            );
        }
    }
}

#[test]
fn it_backs_away_from_a_wall_and_turns_round_from_any_angle() {
    for car in ["kart", "hatchback", "muscle", "boxtruck"] {
        for eighth in 1..8 {
            let mut game = race(ring(300.0, 10.0), 9, json!([{ "car": car, "driver": "racer" }]));
            let heading_rad = f64::from(eighth) * std::f64::consts::FRAC_PI_4;
            game.order(json!({ "command": "respawn", "seat": 0, "position": [309, 0], "heading_rad": heading_rad }));
            game.play(35.0, &[]);
            let standing = game.standing(0);
            assert!(
                standing.distance_m > 40.0 && standing.rescues == 0,
                "{car}, {eighth}/8: {standing:?}"
            );
        }
    }
}

#[test]
fn two_bots_nose_to_nose_sort_themselves_out() {
    let mut game = race(ring(300.0, 9.0), 9, json!([{ "driver": "racer", "count": 2 }]));
    game.put(0, 50.0, 0.0, 0.0);
    game.put(1, 54.6, 0.0, -0.01);
    game.play(35.0, &[]);
    assert!(
        [0, 1]
            .map(|seat| game.standing(seat))
            .iter()
            .all(|it| it.distance_m > 120.0 && it.rescues == 0)
    );
}

#[test]
fn it_catches_a_slide_with_no_assists() {
    let car = json!({ "base": "coupe", "assists": "simulation" });
    let slide = |driver: &str| {
        let mut game = race(
            ring(2000.0, 30.0),
            1,
            json!([{ "car": car, "driver": driver, "lane_m": 0, "speed_limit_mps": 35 }]),
        );
        game.put(0, 0.0, 0.0, 35.0);
        game.order(json!({ "command": "impulse", "seat": 0, "impulse_ns": [1900, 0], "position": [2000, -2] }));
        let slip = |_| {
            (
                game.play(0.1, &[]),
                game.record(record_kind::POSES, 0)[gripline::contract::pose_output::SLIP_RAD].abs(),
            )
                .1
        };
        (0..40).map(slip).fold(0.0, f32::max)
    };
    assert!(slide("person") > 0.8, "left alone it slides {}", slide("person"));
    assert!(slide("racer") < 0.5, "{}", slide("racer"));
}

#[test]
fn a_flipped_bot_is_rescued_after_two_seconds() {
    let mut game = race(ring(300.0, 10.0), 9, json!([{ "driver": "racer" }]));
    flip(&mut game, 0);
    let rescues = of_kind(&game.play(10.0, &[]), event_kind::RESCUE);
    assert!(
        rescues.len() == 1 && (2.0..3.0).contains(&(rescues[0].tick as f32 / 120.0)),
        "{rescues:?}"
    );
    assert!(game.standing(0).rescues == 1 && game.velocity(0).length() > 15.0);
}

#[test]
fn a_bot_that_is_walled_in_tries_to_back_out_before_it_is_rescued() {
    let mut game = race(ring(300.0, 10.0), 9, json!([{ "driver": "racer", "position": [309, 0] }]));
    let pen = [[307.5, -4.0], [310.5, -4.0], [310.5, 3.0], [307.5, 3.0]];
    game.order(json!({ "command": "add_wall", "points": pen, "closed": true }));
    let tries = modes(&mut game, 45).iter().filter(|&&it| it == driver_mode::REVERSING).count();
    assert!(
        tries >= 3 && game.standing(0).rescues == 1 && game.standing(0).distance_m > 50.0,
        "{tries}: {:?}",
        game.standing(0)
    );
}
