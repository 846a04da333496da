//! A game of one's own: walls, props, patches, triggers and impulses.

use gripline::Body;
use gripline::contract::{event_kind, prop_output, surface, wheel_output};

use super::*;
use crate::driving::*;

#[test]
fn an_impulse_gives_its_momentum_and_turns_a_car_that_it_misses_the_middle_of() {
    let mut game = plain(json!([{}]));
    game.order(json!({ "command": "impulse", "seat": 0, "impulse_ns": [0, 1520 * 4, -1520 * 10] }));
    let pose = game.record(record_kind::POSES, 0);
    assert_eq!(
        pose[pose_output::VELOCITY_X..=pose_output::ANGULAR_VELOCITY_Z]
            .iter()
            .map(|it| it.round())
            .collect::<Vec<_>>(),
        [0.0, 4.0, -10.0, 0.0, 0.0, 0.0]
    );
    assert_near(
        of_kind(&game.play(2.0, &[]), event_kind::LANDING)[0].value,
        4.0,
        0.1,
        "the landing",
    );

    let mut game =
        plain(json!([{ "car": { "base": "coupe", "body.inertia_kgm2": [2000, 2500, 600] } }]));
    game.order(
        json!({ "command": "impulse", "seat": 0, "impulse_ns": [-1000, 0], "position": [0, 2] }),
    );
    assert_near(
        game.record(record_kind::POSES, 0)[pose_output::ANGULAR_VELOCITY_Y],
        2.0 * 1000.0 / 2500.0,
        1e-4,
        "yaw",
    );
}

#[test]
fn a_prop_slides_as_far_as_its_friction_allows_and_a_car_can_push_it() {
    let mut game = plain(json!([{}]));
    let id = game.order(json!({ "command": "add_prop", "position": [0, 20], "radius_m": 0.4, "mass_kg": 10, "ground_friction": 0.5 })).unwrap();
    game.order(json!({ "command": "impulse", "prop": id, "impulse_ns": [0, 100] }));
    game.play(3.0, &[]);
    let ahead_m = |game: &mut Match| -game.record(record_kind::PROPS, 0)[prop_output::POSITION_Z];
    assert_near(ahead_m(&mut game) - 20.0, 100.0 / (2.0 * 0.5 * G), 0.01, "the slide");

    let impacts = of_kind(&game.play(5.0, &[FLAT_OUT]), event_kind::IMPACT);
    assert_eq!((impacts[0].body, impacts[0].other), (Some(Body::Car(0)), Some(Body::Prop(id))));
    assert!(ahead_m(&mut game) > 40.0);
    game.order(json!({ "command": "rematch" }));
    assert_eq!(ahead_m(&mut game), 20.0);
    game.order(json!({ "command": "remove", "id": id }));
    assert!(of_kind(&game.play(5.0, &[FLAT_OUT]), event_kind::IMPACT).is_empty());
    assert!(game.records(record_kind::PROPS).unwrap().is_empty());
}

#[test]
fn a_patch_lies_under_only_the_wheels_on_it_and_the_later_one_is_on_top() {
    let mut game =
        set_up(json!({ "surfaces": { "oil": { "base": "ice", "id": 40 } }, "seats": [{}] }));
    let surfaces = |game: &mut Match| {
        game.play(0.1, &[]);
        [0, 1, 2, 3]
            .map(|wheel| game.record(record_kind::WHEELS, wheel)[wheel_output::SURFACE] as usize)
    };
    let left = game.order(
        json!({ "command": "add_patch", "surface": "Mud", "points": [[0, -9], [0, 9], [-9, 0]] }),
    );
    game.order(json!({ "command": "add_patch", "surface": "oil", "position": [0, 1.2], "size_m": [1, 9], "heading_rad": 1.57 }));
    assert_eq!(surfaces(&mut game), [40, 40, surface::MUD, surface::TARMAC]);
    game.order(json!({ "command": "remove", "id": left }));
    assert_eq!(surfaces(&mut game), [40, 40, surface::TARMAC, surface::TARMAC]);
}

#[test]
fn a_trigger_reports_each_entry_and_exit() {
    let mut game = plain(json!([{ "count": 2 }]));
    let id = game
        .order(json!({ "command": "add_trigger", "position": [0, 0, -30], "radius_m": 5 }))
        .unwrap();
    let events = game.play(6.0, &[FLAT_OUT; 2]);
    for (kind, at_m) in [(event_kind::ENTER, 25.0), (event_kind::LEAVE, 35.0)] {
        let [event] = of_kind(&events, kind)[..] else { panic!("{events:?}") };
        assert_eq!((event.number, event.body), (id, Some(Body::Car(0))));
        assert!((0.0..0.2).contains(&(event.point.y - at_m)));
    }
}

#[test]
fn a_wall_holds_until_it_is_removed() {
    let mut game = plain(json!([{}]));
    let id = game.order(json!({ "command": "add_wall", "points": [[-9, -9], [9, -9], [9, 9], [-9, 9]], "closed": true }));
    game.play(5.0, &[FLAT_OUT]);
    assert!((6.5..7.0).contains(&game.point(0).y), "{:?}", game.point(0));
    game.order(json!({ "command": "remove", "id": id }));
    game.play(3.0, &[FLAT_OUT]);
    assert!(game.point(0).y > 15.0);
}

#[test]
fn a_thin_trigger_is_never_jumped_and_every_entry_has_its_exit() {
    let mut game = plain(json!([{}]));
    let id =
        game.order(json!({ "command": "add_trigger", "position": [0, 20], "size_m": [20, 0.05] }));
    let kinds = |events: Vec<MatchEvent>| {
        events.iter().map(|it| it.kind).filter(|&it| it >= event_kind::ENTER).collect::<Vec<_>>()
    };
    let both = [event_kind::ENTER, event_kind::LEAVE];
    for (speed_mps, x) in (40..60).zip([0, 11].into_iter().cycle()) {
        game.order(
            json!({ "command": "respawn", "seat": 0, "position": [x, 0], "speed_mps": speed_mps }),
        );
        assert_eq!(kinds(game.play(1.0, &[])), both[..if x == 0 { 2 } else { 0 }]);
    }
    game.order(json!({ "command": "remove", "id": id }));
    for ending in ["rematch", "remove", "remove_car"] {
        game.order(json!({ "command": "respawn", "seat": 0, "position": [0, 50] }));
        let id =
            game.order(json!({ "command": "add_trigger", "position": [0, 50], "radius_m": 3 }));
        game.tick(&[]).unwrap();
        game.order(match ending {
            "rematch" => json!({ "command": ending }),
            "remove" => json!({ "command": ending, "id": id }),
            _ => json!({ "command": ending, "seat": 0 }),
        });
        assert_eq!(kinds(game.play(0.1, &[])), both, "{ending}");
        _ = game.command(&json!({ "command": "remove", "id": id }).to_string());
    }
}

#[test]
fn boost_does_nothing_unless_the_rules_give_it() {
    let speed_mps = |rules: Value, boost: f32| {
        let mut game = set_up(json!({ "rules": rules, "seats": [{ "car": "coupe" }] }));
        game.play(2.0, &[Controls { boost, ..FLAT_OUT }]);
        game.velocity(0).length()
    };
    let usual_mps = speed_mps(json!({}), 0.0);
    assert_eq!(
        [speed_mps(json!({}), 1.0), speed_mps(json!({ "boost": true }), 0.0)],
        [usual_mps; 2]
    );
    assert!(speed_mps(json!({ "boost": true }), 1.0) > usual_mps + 1.0);
}
