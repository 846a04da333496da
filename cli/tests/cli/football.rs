//! `gripline football`.

use serde_json::{Value, json};

use crate::desk::Desk;

fn score(game: &Value) -> [usize; 2] {
    serde_json::from_value(game["score"].clone()).unwrap()
}

#[test]
fn the_better_team_wins_in_150_seconds_and_the_goals_add_up() {
    let desk = Desk::new();
    for (skills, better) in [("1,0", 0), ("0,1", 1)] {
        let game = desk.json(&format!("football --seed 1 --skill {skills}"));
        let (score, goals) = (score(&game), game["goals"].as_array().unwrap());
        assert!(score[better] > score[1 - better] && game["duration_s"] == 150.0, "{game}");
        assert_eq!(game["winner"].as_u64().unwrap() as usize / 2, better);
        let by = |team: u64| goals.iter().filter(|it| it["team"] == team).count();
        assert_eq!([by(0), by(1)], score);
        assert!(goals.iter().map(|it| it["time_s"].as_f64()).is_sorted());
        for car in game["cars"].as_array().unwrap() {
            let count = |field: &str| goals.iter().filter(|it| it[field] == car["seat"]).count();
            assert!(car["goals"] == count("scorer") && car["own_goals"] == count("own_goal"));
            assert_eq!(car["skill"] == 1.0, car["team"] == better);
        }
    }
}

#[test]
fn options_make_the_same_game_as_a_file_and_its_recording_replays() {
    let desk = Desk::new();
    let options =
        "football --pitch cage --cars 2 --car keeper,winger --skill 1,0.25 --time-limit 40s";
    let game = desk.json(&format!("{options} --seed 3 --record game.json"));
    let seats = [("keeper", 1.0), ("winger", 0.25)]
        .map(|(car, skill)| json!({ "car": car, "driver": "bot", "skill": skill }));
    let setup =
        json!({ "version": 1, "venue": "cage", "rules": { "time_limit_s": 40 }, "seats": seats });
    desk.write("setup.json", setup.to_string());
    assert_eq!(desk.json("football --setup setup.json --seed 3"), game);
    assert_eq!(desk.json("replay game.json")["hash"], game["hash"]);

    let (text, [blue, orange]) = (desk.text(&format!("{options} --seed 3")), score(&game));
    assert!(text.contains(&format!("Blue {blue}, orange {orange}")), "{text}");
    assert_eq!(text.matches("km/h.").count(), blue + orange, "{text}");
    desk.refuses("race --setup setup.json", "gripline football");
}

#[test]
fn a_game_that_no_one_plays_is_drawn_after_overtime() {
    let desk = Desk::new();
    let rules = json!({ "time_limit_s": 2, "football": { "overtime_s": 3 } });
    let setup = json!({ "version": 1, "venue": "cage", "rules": rules, "seats": [{ "count": 2 }] });
    desk.write("idle.json", setup.to_string());
    let game = desk.json("football --setup idle.json");
    assert!(game["winner"].is_null() && game["overtime"] == true && game["duration_s"] == 5.0);
    assert!(desk.text("football --setup idle.json").contains("A draw."));
}

#[test]
fn bad_input_is_refused() {
    let desk = Desk::new();
    desk.write("tiny.json", r#"{"length_m": 5}"#);
    desk.write("derby.json", r#"{"version": 1, "venue": "bowl", "seats": [{"count": 2}]}"#);
    for (arguments, words) in [
        ("--cars 3", "2, 4, 6 or 8"),
        ("--cars 10", "2, 4, 6 or 8"),
        ("--skill 1,1,1", "one for each team"),
        ("--skill 1,-1", "from 0 to 1"),
        ("--time-limit 0", "from 0.01"),
        ("--pitch oval", "not among the built-in pitches"),
        ("--pitch tiny.json", "tiny.json: length_m"),
        ("--setup derby.json", "derby.json: this match is not football"),
        ("--setup derby.json --cars 2", "cannot be used with"),
        ("--record absent/game.json", "cannot write"),
    ] {
        desk.refuses(&format!("football {arguments}"), words);
    }
}
