//! Bad set-ups, commands and controls.

use gripline::contract::control_input;

use super::*;
use crate::driving::*;

#[test]
fn a_bad_set_up_is_refused_by_its_field() {
    for (fields, message) in [
        (json!({ "version": 2 }), "this Gripline reads version 1"),
        (json!({ "venue": "nowhere" }), "venue.circuit: \"nowhere\" is not among"),
        (json!({ "venue": "track.csv" }), "is a file"),
        (json!({ "venue": { "surface": "jam" } }), "venue.surface"),
        (json!({ "rules": "race" }), "a race needs a venue with a circuit"),
        (json!({ "venue": "oval" }), "seats is empty"),
        (json!({ "rules": { "laps": 0 } }), "rules: laps is 0"),
        (json!({ "rules": "chess" }), "rules: mode"),
        (json!({ "seed": -1 }), "seed: -1 is not a whole number"),
        (json!({ "seets": [] }), "seets"),
        (json!({ "conditions": { "air_c": 500 } }), "conditions.air_c is 500"),
        (json!({ "seats": [{}, { "car": "yacht" }] }), "seats[1]: car: \"yacht\""),
        (json!({ "seats": [{ "car": "car.json" }] }), "cannot name a file"),
        (json!({ "seats": [{ "skill": 2 }] }), "seats[0]: skill is 2"),
        (json!({ "seats": [{ "driver": "ace" }] }), "racer, aggressive"),
        (json!({ "seats": [{ "driver": { "base": "racer", "gap_s": 0 } }] }), "gap_s is 0"),
        (json!({ "seats": [{ "position": [1e9, 0] }] }), "position"),
        (json!({ "seats": [{ "count": 64 }, {}] }), "65 cars"),
        (
            json!({ "venue": { "circuit": ring(30.0, 8.0) }, "seats": [{ "count": 64 }] }),
            "grid takes at most",
        ),
    ] {
        let mut setup = json!({ "version": 1 });
        setup.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        let error = Match::new(&setup.to_string()).unwrap_err().to_string();
        assert!(error.contains(message), "{fields}: {error}");
    }
    assert!(Match::new("{}").unwrap_err().to_string().contains("version is missing"));
}

#[test]
fn a_refused_command_or_control_changes_nothing() {
    let mut game = race(json!("oval"), 1, json!([{ "driver": "racer" }, {}, {}]));
    game.order(json!({ "command": "remove_car", "seat": 2 }));
    game.play(1.0, &[]);
    let mut untouched = game.clone();
    for (command, message) in [
        (json!({ "command": "fly" }), "give one of pause"),
        (json!({ "command": "pause", "seat": 0 }), "unknown field `seat`"),
        (json!({ "command": "right" }), "right: seat is missing"),
        (json!({ "command": "right", "seat": 3 }), "there are 3 seats"),
        (json!({ "command": "right", "seat": -1 }), "there are 3 seats"),
        (json!({ "command": "right", "seat": 2 }), "was removed"),
        (json!({ "command": "tune", "seat": 0, "pace": 0.5, "skil": 1 }), "`skil`"),
        (json!({ "command": "set_driver", "seat": 0, "skill": 0, "driver": "ace" }), "\"ace\""),
        (
            json!({ "command": "change_car", "seat": 0, "changes": { "body.mass_kg": 0 } }),
            "body.mass_kg is 0",
        ),
        (
            json!({ "command": "follow", "seat": 0, "path": { "points": [[0, 0], [0, 0]] } }),
            "path: points",
        ),
        (json!({ "command": "respawn", "seat": 0, "speed_mps": 1e9 }), "speed_mps"),
        (json!({ "command": "impulse", "seat": 0, "impulse_ns": [1e30, 0] }), "impulse_ns[0]"),
        (json!({ "command": "impulse", "prop": 7, "impulse_ns": [1, 0] }), "no prop has that id"),
        (json!({ "command": "add_wall", "points": [[1, 1], [1, 1]] }), "needs a length"),
        (
            json!({ "command": "add_prop", "position": [0, 0], "mass_kg": 1 }),
            "radius_m or a size_m",
        ),
        (
            json!({ "command": "add_patch", "surface": "jam", "position": [0, 0], "radius_m": 1 }),
            "\"jam\"",
        ),
        (json!({ "command": "add_trigger", "position": [0, 0] }), "radius_m or a size_m"),
        (json!({ "command": "remove", "id": 1 }), "id is 1"),
    ] {
        let error = game.command(&command.to_string()).unwrap_err().to_string();
        assert!(error.contains(message), "{command}: {error}");
    }
    assert!(
        game.tick(&[COAST, Controls { steer: f32::NAN, ..COAST }])
            .unwrap_err()
            .to_string()
            .contains("controls[1]")
    );
    assert!([f64::NAN, -0.1, 61.0].iter().all(|&dt_s| game.advance(&[], dt_s).is_err()));
    assert!(game.read(99, &mut []).is_err() && Match::controls(&[0.0; 5]).is_err());
    let mut records = [0.0; 2 * control_input::STRIDE];
    records[control_input::STRIDE + control_input::BRAKE] = f32::INFINITY;
    assert!(Match::controls(&records).unwrap_err().to_string().contains("controls[1].brake"));

    assert_eq!(game.play(2.0, &[]), untouched.play(2.0, &[]));
    assert_eq!(game.hash(), untouched.hash());
}

#[test]
fn there_is_a_limit_to_cars_and_to_each_kind_of_scenery() {
    let mut game = plain(json!([{ "count": 64 }]));
    assert!(
        game.command(r#"{"command": "spawn"}"#).unwrap_err().to_string().contains("all 64 seats")
    );
    let trigger = r#"{"command": "add_trigger", "position": [0, 0], "radius_m": 1}"#;
    assert_eq!((0..2000).take_while(|_| game.command(trigger).is_ok()).count(), 1024);
}
