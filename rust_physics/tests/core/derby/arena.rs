//! Arenas, from their data.

use gripline::contract::{prop_output, surface, wheel_output};
use gripline::{ArenaSpec, Shelf};

use super::*;

#[test]
fn the_bowl_has_a_solid_pillar_tyre_stacks_that_move_and_mud() {
    let mut game =
        set_up(json!({ "venue": "Bowl", "rules": "none", "seats": [{ "car": "hauler" }] }));
    send(&mut game, 0, [0.0, -8.0], NORTH, [0.0, 40.0]);
    assert_eq!(of_kind(&game.play(1.0, &[]), event_kind::IMPACT)[0].other, None);
    assert!(game.point(0).y < -3.0);

    send(&mut game, 0, [-15.0, 3.0], NORTH, [0.0, 12.0]);
    game.play(1.0, &[]);
    assert!(game.record(record_kind::PROPS, 2)[prop_output::POSITION_Z] < -11.0);

    for (position, ground) in [([-18.0, -12.0], surface::MUD), ([18.0, -12.0], surface::DIRT)] {
        send(&mut game, 0, position, NORTH, [0.0; 2]);
        game.play(0.1, &[]);
        assert_eq!(game.record(record_kind::WHEELS, 0)[wheel_output::SURFACE], ground as f32);
    }
}

#[test]
fn a_full_field_starts_clear_of_everything() {
    for arena in Shelf::Arenas.names() {
        let mut game =
            set_up(json!({ "venue": arena, "seats": [{ "car": "hauler", "count": 64 }] }));
        assert!(of_kind(&game.play(0.5, &[]), event_kind::IMPACT).is_empty(), "{arena}");
        assert!((0..64).all(|seat| game.velocity(seat).length() < 0.05));
    }
}

#[test]
fn the_stored_arena_opens_whole() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/arena-v1.json");
    let stored: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    assert_eq!(json!(ArenaSpec::load(path).unwrap()), stored);
    let game = set_up(json!({ "venue": { "arena": path }, "seats": [{ "count": 2 }] }));
    assert_eq!(game.arena().unwrap().name, "stored");
}

#[test]
fn a_bad_arena_or_derby_is_refused_by_name() {
    let arena = |changes: &str| {
        format!(r#""venue": {{"arena": {{"base": "bowl", {changes}}}}}, "seats": [{{"count": 2}}]"#)
    };
    for (fields, message) in [
        (arena(r#""radius_m": 5"#), "venue.arena: radius_m is 5; it must be at least 10"),
        (
            arena(r#""radius_m": 15"#),
            "tyre_stacks[0].position is [15, 9]; it must lie inside the wall",
        ),
        (arena(r#""tyre_stacks": [{"position": [1, 1]}]"#), "it stands in pillars[0]"),
        (
            arena(r#""patches": [{"position": [9, 9], "radius_m": 2, "surface": "jam"}]"#),
            "patches[0].surface: \"jam\" is not a surface",
        ),
        (
            arena(r#""tire_stacks": [], "pillars": [{"position": [0, 0], "radius_m": 41}]"#),
            "no room to start",
        ),
        (arena(r#""version": 2"#), "version is 2"),
        (r#""venue": {"arena": "colosseum"}"#.into(), "built-in arenas: bowl, quarry"),
        (r#""venue": {"arena": "bowl", "circuit": "oval"}"#.into(), "give one"),
        (
            r#""venue": "bowl", "rules": "race", "seats": [{}]"#.into(),
            "a race needs a venue with a circuit, a stage or a course",
        ),
        (r#""rules": "derby", "seats": [{}]"#.into(), "two cars or more"),
        (
            r#""rules": "derby", "seats": [{}, {"position": [50, 0]}]"#.into(),
            "seats[1]: position is [50, 0]",
        ),
        (
            r#""venue": "oval", "rules": {"time_limit_s": 9}, "seats": [{}]"#.into(),
            "only for a derby",
        ),
    ] {
        let error = Match::new(&format!(r#"{{"version": 1, {fields}}}"#)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
