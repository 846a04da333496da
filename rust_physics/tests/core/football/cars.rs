//! The ball, boost, dodges and demolitions.

use gripline::contract::pad_output;
use gripline::math::Random;

use super::*;

#[test]
fn a_ball_that_is_struck_at_15_leaves_near_22_wherever_in_the_tick_that_is() {
    for gap_m in [3.0, 3.03, 3.06, 3.09] {
        let mut game = practice(json!({}));
        put(&mut game, 0, [0.0, -gap_m], NORTH, 15.0);
        until(&mut game, event_kind::TOUCH, &[Controls { throttle: 0.1, ..COAST }]);
        // (1 + 0.55) * 15 * 1050 / (1050 + 60)
        assert_near(ball(&mut game)[1].y as f32, 22.0, 0.025, "the ball's speed");
        assert_eq!(game.records(record_kind::BALL).unwrap()[ball_output::RADIUS_M], 0.875);
    }
}

#[test]
fn the_ball_is_damped_bounces_off_walls_takes_spin_and_curls() {
    let mut game = practice(json!({}));
    roll(&mut game, [0.0, 0.0], [20.0, 0.0]);
    game.play(2.0, &[]);
    assert_near(ball(&mut game)[1].x as f32, 20.0 * (-0.7_f32).exp(), 0.005, "damping");
    roll(&mut game, [38.5, 0.0], [20.0, 0.0]);
    game.play(0.1, &[]);
    assert_near(ball(&mut game)[1].x as f32, -0.55 * 20.0 * (-0.035_f32).exp(), 0.01, "bounce");

    // Going north with the wall on its right, it rolls along that, and so spins to the right.
    roll(&mut game, [38.5, 0.0], [20.0, 20.0]);
    game.play(0.1, &[]);
    assert!(game.records(record_kind::BALL).unwrap()[ball_output::SPIN_RADPS] < -8.0);
    game.order(json!({ "command": "place_ball", "position": [0, 0], "velocity": [0, 20], "spin_radps": 20 }));
    game.play(1.0, &[]);
    assert_near(
        ball(&mut game)[1].heading_rad() as f32,
        0.02 * 20.0 * (1.0 - (-0.8_f32).exp()) / 0.8,
        0.02,
        "curl",
    );
}

#[test]
fn the_ball_never_leaves_or_stays_wedged_however_it_is_rammed() {
    let mut random = Random::new(4);
    for trial in 0..60 {
        let mut game = practice(json!({}));
        let pitch = game.pitch().unwrap().clone();
        let way = Vec2::from_heading(random.between(3.3, 6.1).into());
        let spot = (0..999)
            .map(|step| way * (0.1 * f64::from(step)))
            .find(|&it| pitch.clearance_m(it) < 1.0 + f64::from(trial % 3))
            .unwrap();
        let nose = Vec2::from_heading(way.heading_rad() + f64::from(random.between(-0.3, 0.3)));
        roll(
            &mut game,
            [spot.x, spot.y],
            if trial % 4 == 0 { [60.0 * way.x, 60.0 * way.y] } else { [0.0; 2] },
        );
        put(&mut game, 0, [spot.x - 7.0 * nose.x, spot.y - 7.0 * nose.y], nose.heading_rad(), 44.0);
        let mut furthest_m = 0.0_f64;
        for _ in 0..600 {
            game.tick(&[Controls { throttle: 1.0, ..BOOST }]).unwrap();
            let position = ball(&mut game)[0];
            assert!(pitch.clearance_m(position) > 0.75, "trial {trial}: {position:?}");
            furthest_m = furthest_m.max((position - spot).length());
        }
        assert!(
            furthest_m > 1.5 && pitch.clearance_m(game.point(0)) > 0.0,
            "trial {trial}: {furthest_m}, {:?}",
            game.point(0)
        );
    }
    let mut game = practice(json!({}));
    roll(&mut game, [39.1, 0.0], [0.0; 2]);
    put(&mut game, 0, [36.3, 0.0], -WEST, 0.0);
    game.play(3.9, &[FLAT_OUT]);
    assert!(ball(&mut game)[0].x > 39.0);
    game.play(0.5, &[FLAT_OUT]);
    assert!(ball(&mut game)[0].x < 32.0);
}

#[test]
fn boost_burns_33_a_second_for_13_up_to_34() {
    let speed_after = |controls: Controls, from_mps: f64| {
        let mut game = practice(json!({}));
        put(&mut game, 0, [4.0, -24.0], NORTH, from_mps);
        assert_eq!(player(&mut game, 0, player_output::BOOST), 34.0);
        game.play(0.5, &[controls]);
        (game.velocity(0).y as f32, game)
    };
    let ((coasting_mps, _), (boosted_mps, mut game)) =
        (speed_after(COAST, 10.0), speed_after(BOOST, 10.0));
    // The wheels and the motor must be spun up too, which takes 6 % of it.
    assert_near(boosted_mps - coasting_mps, 0.94 * 13.0 * 0.5, 0.03, "the gain");
    assert_near(player(&mut game, 0, player_output::BOOST), 34.0 - 16.5, 1e-4, "the tank");
    game.play(0.6, &[BOOST]);
    assert_eq!(
        [player_output::BOOST, player_output::BOOSTING].map(|slot| player(&mut game, 0, slot)),
        [0.0; 2]
    );
    assert_near(speed_after(BOOST, 32.0).0, 34.0, 0.002, "the top speed");
}

#[test]
fn six_big_pads_fill_the_tank_and_sixteen_small_give_12_and_each_returns() {
    for (big, count, gain, wait_s) in [(1.0, 6, 66.0, 10.0), (0.0, 16, 12.0, 4.0)] {
        let mut game = practice(json!({}));
        let pads = game.records(record_kind::PADS).unwrap();
        let own: Vec<_> = pads
            .chunks(pad_output::STRIDE)
            .filter(|it| it[pad_output::BIG] == big)
            .map(on_map)
            .collect();
        put(&mut game, 0, [own[0].x, own[0].y], NORTH, 0.0);
        let first = of_kind(&until(&mut game, event_kind::PAD, &[]), event_kind::PAD)[0];
        assert_eq!(
            (own.len(), first.value, player(&mut game, 0, player_output::BOOST)),
            (count, gain, 34.0 + gain)
        );
        game.order(json!({ "command": "set_boost", "seat": 0, "boost": 0 }));
        let second = of_kind(&until(&mut game, event_kind::PAD, &[]), event_kind::PAD)[0];
        assert_eq!((second.tick - first.tick) as f32, 120.0 * wait_s);
    }
}

#[test]
fn a_dodge_adds_its_speed_the_way_that_is_asked_flies_and_then_rests() {
    for (steer, brake, way) in
        [(0.0, 0.0, [0.0, 1.0]), (1.0, 0.0, [1.0, 0.0]), (-1.0, 1.0, [-0.707, -0.707])]
    {
        let mut game = practice(json!({}));
        put(&mut game, 0, [4.0, -24.0], NORTH, 5.0);
        game.play(TICK_S, &[Controls { steer, brake, ..DODGE }]);
        assert!((game.velocity(0) - Vec2::new(0.0, 5.0) - Vec2::from(way) * 9.5).length() < 0.1);
        until(&mut game, event_kind::LANDING, &[]);
        assert_near(game.ticks() as f32 / 120.0, 0.42, 0.06, "the flight");
        while of_kind(
            &game.play(TICK_S, &[if game.ticks().is_multiple_of(2) { DODGE } else { COAST }]),
            event_kind::DODGE,
        )
        .is_empty()
        {}
        assert_near((game.ticks() - 1) as f32 / 120.0, 0.42 + 0.8, 0.015, "the rest");
    }
}

#[test]
fn the_first_touch_of_a_dodge_kicks_harder() {
    let [rolled_mps, kicked_mps] = [(15.0, COAST), (5.5, DODGE)].map(|(speed_mps, controls)| {
        let mut game = practice(json!({}));
        put(&mut game, 0, [0.0, -3.2], NORTH, speed_mps);
        until(&mut game, event_kind::TOUCH, &[controls]);
        ball(&mut game)[1].y as f32
    });
    assert_near(kicked_mps - rolled_mps, 5.0, 0.08, "the kick");
}

#[test]
fn only_an_opponent_hit_nose_first_at_30_is_demolished_and_it_returns_by_its_goal() {
    let crash = |victim: usize, heading_rad: f64, speed_mps: f64| {
        let mut game = practice(json!({}));
        put(&mut game, victim, [20.0, 0.0], WEST, 0.0);
        put(&mut game, 0, [20.0, -4.0], heading_rad, speed_mps);
        until(&mut game, event_kind::IMPACT, &[]);
        game
    };
    for mut game in [crash(2, NORTH, 29.5), crash(1, NORTH, 34.0), crash(2, SOUTH, -34.0)] {
        assert!((0..4).all(|seat| player(&mut game, seat, player_output::DEMOLISHED_S) == 0.0));
    }
    let mut game = crash(2, NORTH, 30.5);
    let (stats, hit_tick) = (game.player(0).unwrap(), game.ticks());
    assert_eq!(
        (stats.demolitions, stats.points, game.record(record_kind::POSES, 2)[pose_output::PRESENT]),
        (1, 25, 0.0)
    );
    assert!(game.velocity(0).y > 25.0);
    until(&mut game, event_kind::RESPAWN, &[FULL_BRAKE]);
    assert_eq!(
        (game.ticks() - hit_tick, game.record(record_kind::POSES, 2)[pose_output::PRESENT]),
        (360, 1.0)
    );
    assert!((game.point(2) - Vec2::new(0.0, 60.0)).length() < 15.0);
}

#[test]
fn a_bad_game_is_refused_by_its_field() {
    for (setup, words) in [
        (json!({ "rules": "football", "seats": [{ "count": 3 }] }), "2, 4, 6 or 8"),
        (json!({ "venue": "cage", "seats": [{ "count": 10 }] }), "2, 4, 6 or 8"),
        (json!({ "venue": "oval", "rules": "football" }), "needs a venue with a pitch"),
        (
            json!({ "venue": "cage", "rules": { "football": { "ball_mass_kg": 0 } } }),
            "rules.football: ball_mass_kg is 0",
        ),
        (json!({ "venue": { "pitch": { "goal_width_m": 70 } } }), "venue.pitch: goal_width_m"),
    ] {
        let mut setup = setup;
        setup["version"] = 1.into();
        let error = Match::new(&setup.to_string()).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    let mut game = practice(json!({}));
    for command in [
        json!({ "command": "remove", "id": 1 }),
        json!({ "command": "spawn" }),
        json!({ "command": "place_ball", "position": [50, 0] }),
    ] {
        assert!(game.command(&command.to_string()).is_err(), "{command}");
    }
}
