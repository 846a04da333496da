//! `gripline race`, and `gripline` alone.

use gripline::{Match, Phase, Shelf};
use serde_json::{Value, json};

use crate::desk::Desk;
use crate::track::desk;

/// One field of every car.
pub fn column(race: &Value, field: &str) -> Value {
    race["cars"].as_array().unwrap().iter().map(|car| car[field].clone()).collect()
}

/// Runs a match to its end.
pub fn results(game: &mut Match) -> Value {
    while game.phase() != Phase::Over {
        game.tick(&[]).unwrap();
    }
    serde_json::from_str(&game.results().to_json()).unwrap()
}

#[track_caller]
fn assert_is_the_librarys(race: &Value, mut game: Match) {
    let want = results(&mut game);
    assert_eq!([&race["hash"], &race["winner"]], [&want["hash"], &want["winner"]]);
    for field in ["car", "driver", "position", "laps", "best_lap_s", "finish_s", "rescues"] {
        assert_eq!(column(race, field), column(&want, field), "{field}");
    }
}

#[test]
fn with_no_arguments_it_runs_a_mixed_race_and_draws_it() {
    let desk = Desk::new();
    let (text, json) = (desk.text(""), desk.json(""));
    assert!(text.contains(json["hash"].as_str().unwrap()), "{text}");
    // A chaser needs a quarry, and races nobody.
    let mut racers = Shelf::Personalities.names().filter(|name| *name != "chaser");
    assert!(racers.all(|name| text.contains(name)), "{text}");
    assert!(column(&json, "finish_s").as_array().unwrap().iter().all(Value::is_number));
    let picture = json["picture"].as_str().unwrap();
    assert!(text.contains(picture) && desk.read(picture).contains("(van, tourist)"));
    let suggestions: Vec<_> = text.lines().filter_map(|l| l.strip_prefix("  gripline ")).collect();
    assert!(!suggestions.is_empty());
    for command in suggestions {
        desk.text(command);
    }
}

#[test]
fn a_picture_that_cannot_be_written_does_not_cost_the_results() {
    let desk = Desk::new();
    desk.write("gripline-race.svg/in the way", "");
    let text = desk.text("");
    assert!(text.contains("Best lap") && text.contains("No picture: cannot write"), "{text}");
}

#[test]
fn the_hash_and_the_results_are_the_librarys() {
    let race = Desk::new().json("race --track figure_eight --car kart --cars 3 --laps 1 --seed 7");
    let setup = json!({
        "version": 1, "seed": 7, "venue": "figure_eight", "rules": {"laps": 1, "finish_within_s": 1e6},
        "seats": [{"car": "kart", "driver": "racer", "count": 3}],
    });
    assert_is_the_librarys(&race, Match::new(&setup.to_string()).unwrap());
}

#[test]
fn every_option_reaches_the_match_and_lists_are_dealt_round_the_grid() {
    let desk = desk();
    desk.write("my,car.json", r#"{"version": 1, "base": "van", "name": "mine"}"#);
    desk.write("brisk.json", "\u{FEFF}{\"base\": \"commuter\",\r\n\"cruise_mps\": 19.3}");
    let race = desk.json(
        "race --track ring.csv --reverse --mirror --surface wet_tarmac --laps 1 --cars 4 --seed 5 \
        --car Coupe,muscle --car my,car.json --tyres sport --set body.mass_kg=1700 \
        --personality aggressive,brisk.json --skill 1,0.3,80% --damage 0.25",
    );
    let brisk = json!({"base": "commuter", "cruise_mps": 19.3});
    let seat = |car: &str, driver: &Value, skill: f64| {
        let car = json!({"base": car, "tyres": "sport", "body.mass_kg": 1700});
        json!({"car": car, "driver": driver, "skill": skill})
    };
    let circuit = json!({"base": "ring.csv", "reversed": true, "mirrored": true});
    let setup = json!({
        "version": 1, "seed": 5, "rules": {"laps": 1, "finish_within_s": 1e6, "damage": 0.25},
        "venue": {"circuit": circuit, "surface": "wet_tarmac"},
        "seats": [
            seat("coupe", &json!("aggressive"), 1.0), seat("muscle", &brisk, 0.3),
            seat("my,car.json", &json!("aggressive"), 0.8), seat("coupe", &brisk, 1.0),
        ],
    });
    assert_eq!(column(&race, "skill"), json!([1.0, 0.3, 0.8, 1.0]));
    assert_is_the_librarys(&race, Match::with_files(&setup.to_string(), desk.path("")).unwrap());
}

#[test]
fn a_match_file_runs_as_written_and_takes_another_seed() {
    let desk = desk();
    let setup = |seed: u32| {
        let seats = json!([{"driver": "racer"}, {"driver": "tourist"}, {"name": "Me"}]);
        let rules = json!({"laps": 1, "finish_within_s": 1});
        json!({"version": 1, "seed": seed, "venue": "../ring.csv", "rules": rules, "seats": seats})
    };
    desk.write("in/one.json", setup(1).to_string());
    desk.write("in/two.json", setup(2).to_string());
    let race = desk.json("race --setup in/one.json");
    assert_is_the_librarys(&race, Match::load(desk.path("in/one.json")).unwrap());
    let why = column(&race, "unfinished");
    assert!(why[0].is_null() && why[1].as_str().unwrap().contains("finish_within_s"));
    assert!(why[2].as_str().unwrap().contains("nobody drives it"));
    let reseeded = desk.json("race --setup in/one.json --seed 2");
    assert_eq!(reseeded, desk.json("race --setup in/two.json"));
    assert_ne!(reseeded["hash"], race["hash"]);
    desk.refuses("race --setup in/one.json --trace ring.csv", "ring.csv is an input");
}

#[test]
fn it_waits_for_a_slow_car_but_not_for_one_that_goes_nowhere() {
    let desk = desk();
    desk.write("slow.json", r#"{"cruise_mps": 1.5}"#);
    let race = desk.json("race --track ring.csv --laps 1 --cars 2 --personality racer,slow.json");
    assert_eq!(column(&race, "driver"), json!(["racer", "slow.json"]));
    assert!(race["cars"][1]["finish_s"].as_f64().unwrap() > 360.0);

    let seats = json!([{"driver": "racer", "speed_limit_mps": 0}]);
    desk.write("parked.json", json!({"version": 1, "venue": "oval", "seats": seats}).to_string());
    let race = desk.json("race --setup parked.json");
    assert_eq!([&race["duration_s"], &race["winner"]], [&json!(300.0), &Value::Null]);
    assert_eq!(column(&race, "finish_s"), json!([null]));
    let text = desk.text("race --setup parked.json");
    assert!(text.contains("Car 1 did not finish, after 0 m: it made no headway in 300 s."));
}

#[test]
fn a_wrecked_car_is_shown_as_such_and_without_damage_none_is_wrecked() {
    let desk = desk();
    // They cannot turn, so they meet the wall.
    let race = "race --track ring.csv --laps 1 --cars 2 --set steering.lock_rad=0.01 --damage";
    let (json, text) =
        (desk.json(&format!("{race} 100")), desk.text(&format!("{race} 100 --plot race.svg")));
    assert!(column(&json, "wrecked_s").as_array().unwrap().iter().all(Value::is_number), "{json}");
    assert!(text.contains(" wrecked  ") && text.contains(" m: it was wrecked "), "{text}");
    assert!(desk.read("race.svg").contains("Car 1: wrecked"));
    assert_eq!(column(&desk.json(&format!("{race} 0")), "wrecked_s"), json!([null, null]));
}

#[test]
fn each_car_is_compared_with_its_own_ideal_lap() {
    let desk = desk();
    let race = desk.json("race --track ring.csv --surface dirt --laps 1 --cars 3 --car rally,van");
    let ideal = |car| {
        desk.json(&format!("track ring.csv --surface dirt --car {car}"))["plan"]["ideal_lap_s"]
            .take()
    };
    assert_eq!(column(&race, "ideal_lap_s"), json!(["rally", "van", "rally"].map(ideal)));
}

#[test]
fn a_long_race_shows_its_progress_on_standard_error_only() {
    // 24 commuters take over 400 s for this, which is 1.15 million ticks of one car.
    let (status, out, error) =
        Desk::new().run("race --track oval --cars 24 --laps 4 --personality commuter --json");
    assert_eq!(status, Some(0));
    assert_eq!(column(&serde_json::from_str(&out).unwrap(), "laps"), json!(vec![4; 24]));
    assert!(error.starts_with("Racing: ") && error.ends_with(" of 24 home\n"), "{error}");
}

#[test]
fn the_help_lists_the_personalities() {
    let help = Desk::new().text("race --help");
    assert!(Shelf::Personalities.names().all(|name| help.contains(&format!("\n  {name} "))));
}

#[test]
fn bad_input_is_refused_before_the_start_and_leaves_the_outputs_alone() {
    let desk = desk();
    desk.write("trace.csv", "old");
    desk.write("rash.json", r#"{"gap_s": 0}"#);
    desk.write("mine.json", r#"{"base": "racer"}"#);
    desk.write("bowl.json", r#"{"version": 1, "venue": "bowl", "seats": [{"count": 2}]}"#);
    desk.write("plain.json", r#"{"version": 1}"#);
    for (arguments, words) in [
        ("--cars 0", "--cars"),
        ("--cars 65", "--cars"),
        ("--laps 0", "--laps"),
        ("--skill 1,-0.5", "a skill is from 0 to 1"),
        ("--car coupe,yacht", "yacht: no such file, and not among the built-in cars"),
        ("--personality calm", "not among the built-in personalities: racer"),
        ("--personality rash.json", "rash.json: gap_s"),
        ("--personality ring.csv", "ring.csv: expected a JSON object"),
        ("--surface lava", "--surface: \"lava\" is not a surface"),
        ("--damage -1", "a factor from 0, for none, to 100"),
        ("--setup bowl.json", "bowl.json: this match is in an arena; run it with `gripline derby`"),
        ("--trace-rate 7", "it must divide 120"),
        ("--trace-rate 0", "it must divide 120"),
        ("--setup plain.json", "plain.json: this match has no end"),
        ("--setup plain.json --mirror", "cannot be used with"),
        // These would race for hours.
        ("--laps 9999 --cars 64 --plot no/race.svg", "cannot write no/race.svg"),
        ("--laps 9999 --cars 64 --plot .", "cannot write ."),
        ("--laps 9999 --cars 64 --plot ./trace.csv", "is named for two outputs"),
        ("--laps 9999 --cars 64 --personality racer,mine.json --plot mine.json", "is an input"),
    ] {
        desk.refuses(&format!("race {arguments} --trace trace.csv"), words);
        assert_eq!(desk.read("trace.csv"), "old");
    }
}

#[test]
fn an_option_for_a_circuit_is_refused_by_name_on_a_course() {
    let desk = Desk::new();
    desk.write("own.glb", include_bytes!("../../../tests/fixtures/course.glb"));
    for given in ["--reverse", "--mirror", "--level", "--road-width 9", "--surface ice"] {
        let option = given.split(' ').next().unwrap();
        let words = format!("{option} is for a circuit, and own.glb is a course");
        desk.refuses(&format!("race --track own.glb {given}"), &words);
    }
}

#[test]
fn a_course_file_with_no_name_is_named_after_itself_and_not_its_base() {
    let desk = Desk::new();
    desk.write("own.glb", include_bytes!("../../../tests/fixtures/course.glb"));
    for (fields, name) in [
        (r#""base": "own.glb""#, "evening"),
        (r#""base": "velodrome""#, "evening"),
        (r#""base": "own.glb", "name": "Dusk""#, "Dusk"),
    ] {
        desk.write("evening.json", format!(r#"{{"version": 1, {fields}}}"#));
        assert_eq!(desk.json("attack --course evening.json")["course"]["name"], name);
    }
}

#[test]
fn a_race_runs_on_a_glb_and_lists_its_materials() {
    let desk = Desk::new();
    desk.write("own.glb", include_bytes!("../../../tests/fixtures/course.glb"));
    let race = desk.json("race --track own.glb --cars 2");
    assert!(column(&race, "finish_s").as_array().unwrap().iter().all(Value::is_number), "{race}");
    let text = desk.text("race --track own.glb --cars 2");
    let materials = race["course"]["materials"].as_array().unwrap();
    assert!(
        !materials.is_empty()
            && materials.iter().all(|it| text.contains(it["name"].as_str().unwrap())),
        "{text}"
    );
}

#[test]
fn a_race_on_a_mesh_is_the_librarys() {
    let (desk, setup) = (
        Desk::new(),
        include_str!("../../../tests/fixtures/mesh-v1.json").replace("person", "racer"),
    );
    desk.write("race.json", &setup);
    assert_is_the_librarys(&desk.json("race --setup race.json"), Match::new(&setup).unwrap());
}
