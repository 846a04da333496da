//! Every match with rules ends, whatever its drivers do.

use gripline::{Match, Phase};
use serde_json::{Value, json};

fn play_out(setup: &Value) -> Match {
    let mut game = Match::new(&setup.to_string()).unwrap();
    while game.phase() != Phase::Over {
        game.advance(&[], 1.0).unwrap();
        game.events().for_each(drop);
        assert!(game.results().time_s < 3600.0, "no end: {setup}");
    }
    game
}

#[test]
fn with_nobody_driving_each_mode_is_called_off_after_five_minutes() {
    for (venue, seats) in [("oval", 2), ("bowl", 2), ("stunt", 1), ("dunes", 1)] {
        let results =
            play_out(&json!({ "version": 1, "venue": venue, "seats": [{ "count": seats }] }))
                .results();
        // A derby is looked at once a second.
        assert!(
            (300.0..301.0).contains(&results.time_s) && results.winner.is_none(),
            "{venue}: {results:?}"
        );
    }
}

#[test]
fn a_derby_on_ice_is_won_on_score_after_twenty_minutes() {
    let arena = json!({ "base": "bowl", "surface": "ice" });
    let game = play_out(
        &json!({ "version": 1, "venue": { "arena": arena }, "seats": [{ "driver": "bot", "count": 3 }] }),
    );
    let best = (0..3).max_by_key(|&seat| game.standing(seat).score);
    assert_eq!((game.results().time_s, game.results().winner), (1200.0, best));
}

#[test]
fn a_save_remembers_how_long_a_derby_has_stood_still() {
    let mut game =
        Match::new(r#"{"version": 1, "venue": "bowl", "seats": [{"count": 2}]}"#).unwrap();
    (0..200).for_each(|_| _ = game.advance(&[], 1.0).unwrap());
    let resumed = play_out(&serde_json::from_str(&game.save()).unwrap());
    assert!((300.0..301.0).contains(&resumed.results().time_s));
}

#[test]
fn a_slow_car_that_keeps_going_is_waited_for_and_so_is_a_match_with_no_rules() {
    let seats = json!([{}, { "driver": "commuter" }]);
    let mut race =
        json!({ "version": 1, "venue": "oval", "rules": { "laps": 50 }, "seats": seats });
    for rules in [race["rules"].take(), json!("none")] {
        race["rules"] = rules;
        let mut game = Match::new(&race.to_string()).unwrap();
        (0..400).for_each(|_| _ = game.advance(&[], 1.0).unwrap());
        assert_eq!(game.phase(), Phase::Running);
    }
}
