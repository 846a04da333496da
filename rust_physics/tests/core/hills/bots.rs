//! What bots do about heights, walls and each other.

use gripline::contract::driver_output;

use super::*;

#[test]
fn a_bot_that_falls_from_a_raised_road_is_rescued_and_earns_nothing_beneath_it() {
    let mut ring = crate::game::ring(80.0, 12.0);
    ring["heights_m"] = json!(vec![6; 72]);
    let mut mesh = modelled(&circuit(&ring), |kind| (kind == StripKind::Road).then_some("Road"));
    mesh["course"]["height_fields"] = json!([{ "origin": [-200, 0, -200], "spacing_m": 400, "columns": 2, "heights_m": [0, 0, 0, 0] }]);
    let mut game = race_on(mesh, 3, json!([{ "driver": "racer" }, {}]));
    for (seat, x) in [(0, 80), (1, 77)] {
        game.order(json!({ "command": "set_motion", "seat": seat, "position": [x, 0.6, 0] }));
    }
    // The person follows the road from below, for more than a lap.
    let mut rescued_s = None;
    for tick in 0..120 * 60 {
        let (point, velocity) = (game.point(1), game.velocity(1));
        let steer = (0.03 * (80.0 - point.length())
            - 0.05 * point.normalised().dot(velocity)
            - 0.05) as f32;
        game.tick(&[
            COAST,
            Controls { throttle: 0.15 * (13.0 - velocity.length() as f32), steer, ..COAST },
        ])
        .unwrap();
        rescued_s = rescued_s.or((game.standing(0).rescues > 0).then_some(tick / 120));
    }
    assert!(
        rescued_s < Some(4)
            && rescued_s.is_some()
            && game.standing(0).rescues == 1
            && height_m(&mut game, 0) > 6.0
    );
    assert!((game.point(1).length() - 80.0).abs() < 4.0 && game.velocity(1).length() > 9.0);
    assert!(
        game.standing(1).off_course && game.standing(1).distance_m < 1.0,
        "{:?}",
        game.standing(1)
    );
}

#[test]
fn bots_steer_round_added_walls_and_stop_at_one_that_closes_the_road() {
    for venue in [json!("parkland"), json!("ridgeway"), ridgeway_mesh()] {
        let mut game = race_on(venue, 1, racers(3));
        let centre = game.road().unwrap().centre().clone();
        let wall = |game: &mut Match, at_m: f64, offsets_m: [f64; 2]| {
            game.order(json!({ "command": "add_wall", "points": offsets_m.map(|it| centre.point(at_m, it)) }))
        };
        // A chicane, and then a wall right across.
        wall(&mut game, 100.0, [-30.0, 1.0]);
        wall(&mut game, 160.0, [30.0, -1.0]);
        let closing = wall(&mut game, 230.0, [30.0, -30.0]);
        let hits = of_kind(&game.play(45.0, &[]), event_kind::IMPACT);
        let leader_m = (0..3).map(|seat| game.standing(seat).distance_m).fold(0.0, f64::max);
        assert!(
            hits.iter().all(|it| it.other.is_some()) && (215.0..228.0).contains(&leader_m),
            "{leader_m} m: {hits:?}"
        );
        game.order(json!({ "command": "remove", "id": closing }));
        let mut loaded = Match::new(&game.save()).unwrap();
        assert_eq!((game.play(5.0, &[]), game.hash()).1, (loaded.play(5.0, &[]), loaded.hash()).1);
        finish_unaided(game);
    }
}

#[test]
fn two_equal_bots_settle_who_goes_first_within_10_s() {
    for (name, seed) in ["oval", "parkland", "ridgeway"]
        .into_iter()
        .flat_map(|it| (0..4).map(move |seed| (it, seed)))
    {
        let mut game = set_up(
            json!({ "seed": seed, "venue": name, "rules": { "laps": 2, "countdown_s": 0 }, "seats": racers(2) }),
        );
        (0..2).for_each(|seat| game.put(seat, 10.0, 5.0 * seat as f64 - 2.5, 25.0));
        let (mut abreast_s, mut longest_s) = (0.0, 0.0_f64);
        game.watch(|game| {
            let is_abreast = (game.standing(0).distance_m - game.standing(1).distance_m).abs()
                < 4.5
                && game.standing(0).finish_s.is_none()
                && game.standing(1).finish_s.is_none();
            abreast_s = if is_abreast { abreast_s + 0.1 } else { 0.0 };
            longest_s = longest_s.max(abreast_s);
        });
        assert!((1.0..10.0).contains(&longest_s), "{name}, seed {seed}: {longest_s} s");
    }
}

#[test]
fn a_bot_brakes_before_a_crest_for_the_bend_that_follows_it() {
    let points = [
        [0, 0],
        [100, 0],
        [200, 0],
        [260, 0],
        [280, 0],
        [300, 0],
        [320, 0],
        [340, 8],
        [348, 30],
        [340, 52],
        [315, 60],
        [150, 60],
        [-80, 60],
        [-110, 30],
        [-80, 0],
    ];
    let heights_m = [0.0, 0.0, 0.0, 1.0, 3.5, 4.0, 1.5, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
    let mut game = race_on(
        json!({ "circuit": { "points": points, "heights_m": heights_m, "width_m": 9 } }),
        3,
        json!([{ "car": "muscle", "driver": "racer" }]),
    );
    let mut widest_m = 0.0_f32;
    game.watch(|game| {
        widest_m = widest_m.max(game.record(record_kind::DRIVERS, 0)[driver_output::OFFSET_M].abs())
    });
    assert!(widest_m < 4.5, "{widest_m}");
}

#[test]
fn in_a_bend_of_facets_a_bot_often_holds_its_wheel_still_from_one_thought_to_the_next() {
    let mut game = race_on(ridgeway_mesh(), 2, racers(1));
    let steers = Vec::from_iter((0..120 * 60).map(|_| {
        game.tick(&[]).unwrap();
        game.record(record_kind::DRIVERS, 0)[driver_output::STEER]
    }));
    // A thought lasts five ticks.
    let bends = Vec::from_iter(steers.windows(6).filter(|it| it[0].abs() > 0.05));
    let held = bends.iter().filter(|it| it[0] == it[5]).count();
    assert!(bends.len() > 2000 && held > bends.len() / 8, "{held} of {}", bends.len());
}

#[test]
fn grip_along_and_across_goes_by_the_road() {
    let stop_m = |heading_rad: f64| {
        let surfaces = json!({ "ruts": { "id": 32, "base": "tarmac", "grip_along": 0.8, "grip_across": 0.4 } });
        let mut ring = crate::game::ring(3000.0, 60.0);
        ring["surface"] = "ruts".into();
        let mut game = set_up(
            json!({ "venue": { "circuit": ring }, "surfaces": surfaces, "rules": "none", "seats": [{ "car": spec("coupe", &[NO_REVERSE]) }] }),
        );
        game.order(json!({ "command": "respawn", "seat": 0, "position": [2985, 0], "heading_rad": heading_rad, "speed_mps": 15 }));
        let from = game.point(0);
        game.play(6.0, &[FULL_BRAKE]);
        (game.point(0) - from).length() as f32
    };
    assert_near(stop_m(-0.25 * TAU) / stop_m(0.0), 2.0, 0.15, "the stop across the ruts");
}
