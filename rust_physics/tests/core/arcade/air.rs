//! Hops, tumbles, steering in the air, and getting off the roof.

use gripline::contract::{event_kind, output, pose_output, record_kind};
use gripline::math::{Quat, Random, Vec3};
use gripline::{Controls, Match};
use serde_json::{Value, json};

use super::{TWELVE, car, gauge, keys, rolling, upright};
use crate::game::{Play, of_kind};

fn throw(game: &mut Match, height_m: f32, orientation: Quat, velocity: [f32; 3], spin: [f32; 3]) {
    game.order(json!({"command": "set_motion", "seat": 0, "position": [0, height_m, 0], "orientation": orientation.to_array(), "velocity": velocity, "angular_velocity": spin}));
}

/// How many of 100 tumbles first touch the ground upright, and stay so.
fn landings(assists: &str) -> usize {
    let lands = |seed: &usize| {
        let (mut game, mut random) =
            (rolling(car(TWELVE[seed % 12], assists), 0.0), Random::new(*seed as u64));
        let mut vector = |most: f32| [0; 3].map(|_| random.between(-most, most));
        let (axis, angle, [x, y, z], spin) =
            (Vec3::from(vector(1.0)).normalised(), vector(3.15)[0], vector(1.0), vector(8.0));
        throw(
            &mut game,
            5.0,
            Quat::from_axis_angle(axis, angle),
            [15.0 * x, 5.0 + 3.0 * y, 15.0 * z],
            spin,
        );
        let mut has_landed = false;
        for _ in 0..120 * 4 {
            let events = game.play(1.0 / 120.0, &[]);
            has_landed |= events
                .iter()
                .any(|it| [event_kind::LANDING, event_kind::IMPACT].contains(&it.kind));
            if has_landed && upright(&mut game) < 0.8 {
                return false;
            }
        }
        has_landed && gauge(&mut game, output::WHEELS_ON_GROUND) == 4.0
    };
    (0..100).filter(lands).count()
}

#[test]
fn a_stunt_car_lands_a_tumble_on_its_wheels_and_a_real_one_seldom_does() {
    let (stunt, real) = (landings("stunt"), landings("simulation"));
    println!("{stunt} against {real}");
    assert!(stunt >= 95 && real < 20, "{stunt}, {real}");
}

#[test]
fn the_controls_turn_a_car_in_the_air_but_a_throttle_that_was_left_down_does_not() {
    let spin = |before: Controls, then: Controls| {
        let mut game = rolling(car("coupe", "stunt"), 0.0);
        game.play(0.1, &[before]);
        throw(&mut game, 50.0, Quat::IDENTITY, [0.0, 10.0, -10.0], [0.0; 3]);
        game.play(0.3, &[before]);
        game.play(0.25, &[then]);
        Vec3::from(
            <[f32; 3]>::try_from(
                &game.record(record_kind::POSES, 0)[pose_output::ANGULAR_VELOCITY_X..][..3],
            )
            .unwrap(),
        )
    };
    let (idle, [throttle]) = (Controls::default(), keys(1.0, 0.0, 0.0));
    for (before, then, wanted) in [
        (idle, throttle, [-5.0, 0.0, 0.0]),
        (idle, Controls { brake: 1.0, ..idle }, [5.0, 0.0, 0.0]),
        (idle, keys(0.0, 1.0, 0.0)[0], [0.0, -5.0, 0.0]),
        (idle, keys(0.0, 1.0, 1.0)[0], [0.0, 0.0, -5.0]),
        (throttle, throttle, [0.0; 3]),
    ] {
        let got = spin(before, then);
        assert!((got - Vec3::from(wanted)).length() < 0.5, "{then:?}: {got:?}");
    }
}

#[test]
fn a_car_on_its_roof_or_its_side_gets_back_on_its_wheels_where_it_lies() {
    let righting = |strength: f32| -> Value { json!({"body": {"righting": strength}}) };
    for (name, angle_rad) in
        TWELVE.into_iter().flat_map(|it| [(it, std::f32::consts::PI), (it, 1.6)])
    {
        for assists in [righting(0.1), "open_world".into()] {
            let mut game = rolling(car(name, assists.clone()), 0.0);
            let size_m = game.car(0).unwrap().body.size_m;
            let height_m = if angle_rad > 2.0 {
                size_m[1] - game.car(0).unwrap().body.centre_of_mass_height_m
            } else {
                0.5 * size_m[0]
            };
            throw(
                &mut game,
                height_m + 0.05,
                Quat::from_axis_angle(Vec3::FORWARD, angle_rad),
                [0.0; 3],
                [0.0; 3],
            );
            let events = game.play(7.0, &[]);
            assert!(
                upright(&mut game) > 0.99 && game.point(0).length() < 6.0,
                "{name} at {angle_rad} with {assists}: {} {:?}",
                upright(&mut game),
                game.point(0)
            );
            assert!(of_kind(&events, event_kind::RIGHTING).len() <= 1, "{name}");
        }
    }
    let mut game = rolling(car("coupe", json!({"body": {"levelling": 0.2}})), 0.0);
    throw(&mut game, 0.9, Quat::from_axis_angle(Vec3::FORWARD, 3.1), [0.0; 3], [0.0; 3]);
    game.play(8.0, &[]);
    assert!(upright(&mut game) < 0.0, "only righting does that");
}

#[test]
fn a_hop_is_about_as_high_as_its_data_says() {
    for name in ["kart", "coupe", "boxtruck"] {
        let mut game = rolling(car(name, json!({"body": {"hop_m": 0.8}})), 15.0);
        let height_m =
            |game: &mut Match| game.record(record_kind::POSES, 0)[pose_output::POSITION_Y];
        let (rest_m, mut top_m) = (height_m(&mut game), 0.0_f32);
        for _ in 0..120 {
            game.tick(&keys(0.0, 0.0, 1.0)).unwrap();
            top_m = top_m.max(height_m(&mut game));
        }
        // The springs go on pushing for as long as the wheels take to drop, which is 0.15 m at most.
        assert!((0.78..0.95).contains(&(top_m - rest_m)), "{name}: {}", top_m - rest_m);
    }
}
