//! Ghosts, recordings and comparisons.

use serde_json::{Value, json};

use crate::desk::Desk;

const LAP: &str = "race --track oval --car kart --cars 1 --laps 1";

#[test]
fn a_ghost_verifies_however_it_is_spaced_and_not_once_it_is_changed() {
    let desk = Desk::new();
    let race = desk.json(&format!("{LAP} --ghost lap.json"));
    let mut ghost: Value = serde_json::from_str(&desk.read("lap.json")).unwrap();
    assert_eq!(ghost["time_s"], race["cars"][0]["finish_s"]);
    ghost.sort_all_objects();
    desk.write("spaced.json", format!("\u{FEFF}{ghost:#}").replace('\n', "\r\n"));
    let [one, two] = [1, 2]
        .map(|threads| desk.json(&format!("verify lap.json spaced.json --threads {threads}")));
    assert!(one == two && one["verified"] == true && one["ghosts"][1]["time_s"] == ghost["time_s"]);

    ghost["time_s"] = json!(ghost["time_s"].as_f64().unwrap() - 1e-6);
    desk.write("quicker.json", ghost.to_string());
    let (status, text, _) = desk.run("verify lap.json quicker.json");
    assert!(status == Some(1) && text.contains("quicker.json: refused, since it claims"), "{text}");
    assert_eq!(
        ["lap", "quicker"].map(|it| desk.run(&format!("replay {it}.json")).0),
        [Some(0), Some(1)]
    );

    desk.write("car.json", r#"{"version": 1, "base": "kart"}"#);
    for file in ["car.json", "absent.json"] {
        let (status, _, error) = desk.run(&format!("verify quicker.json {file}"));
        assert!(status == Some(2) && error.contains(file), "{error}");
    }
    desk.refuses("race --cars 2 --ghost lap.json", "--cars 1");
}

#[test]
fn a_recording_plays_to_the_same_hash_and_diff_names_where_two_part() {
    let desk = Desk::new();
    let derby = desk.json("derby --cars 3 --time-limit 10 --record derby.json");
    assert_eq!(desk.json("replay derby.json")["hash"], derby["hash"]);
    assert_eq!(desk.json("diff derby.json derby.json"), json!({ "same": true }));

    desk.text(&format!("{LAP} --seed 1 --ghost one.json"));
    desk.text(&format!("{LAP} --seed 2 --ghost two.json"));
    let mut second: Value = serde_json::from_str(&desk.read("two.json")).unwrap();
    second["setup"]["seed"] = json!("1");
    desk.write("two.json", second.to_string());
    let (status, text, _) = desk.run("diff one.json two.json");
    assert!(status == Some(1) && text.contains("state.seats[0].controls."), "{text}");

    desk.text("replay derby.json --tick 500 --save early.json");
    desk.text("replay derby.json --tick 501 --save late.json");
    assert!(desk.run("diff early.json late.json").1.contains("state.ticks is 500 in one and 501"));
    desk.refuses("diff early.json derby.json", "only one is a save");
}

#[test]
fn diff_refuses_a_save_that_cannot_be_loaded() {
    let desk = Desk::new();
    for format in ["match_save", "car_save"] {
        desk.write("bad.json", json!({ "format": format, "version": 1 }).to_string());
        desk.refuses("diff bad.json bad.json", "bad.json: missing field");
    }
}

#[test]
fn a_course_is_named_once_and_is_not_written_over_by_a_ghosts_venue() {
    let desk = Desk::new();
    desk.write("run.venue.json", r#"{"version": 1, "blocks": [{"length_m": 30}]}"#);
    desk.refuses("attack --course run.venue.json --ghost run.json", "is an input of this command");
    desk.write("bad.json", r#"{"version": 1, "blocks": 3}"#);
    desk.refuses("attack --course bad.json", "error: bad.json: blocks: ");
}

#[test]
fn a_run_that_makes_no_ghost_leaves_the_other_outputs_alone() {
    let desk = Desk::new();
    desk.write("idle.json", r#"{"version": 1, "venue": "test_loop", "seats": [{}]}"#);
    desk.write("old.svg", "old");
    desk.refuses("race --setup idle.json --plot old.svg --ghost run.json", "not finished");
    assert_eq!(desk.read("old.svg"), "old");
}

#[test]
fn upgrade_writes_a_new_file_and_leaves_the_old_one() {
    let (desk, old) = (Desk::new(), include_str!("../../../tests/fixtures/derby-save-v1.json"));
    desk.write("old.json", old);
    assert_eq!(desk.json("upgrade old.json")["out"], "old.upgraded.json");
    let new: serde_json::Value = serde_json::from_str(&desk.read("old.upgraded.json")).unwrap();
    assert!(
        new["version"] == 2 && desk.text("diff old.json old.upgraded.json").contains("the same")
    );
    for (command, words) in
        [("upgrade old.json", "there already"), ("upgrade old.json --out old.json", "is an input")]
    {
        desk.refuses(command, words);
    }
    assert_eq!(desk.read("old.json"), old);
}

#[test]
fn a_recording_of_other_physics_is_played_from_its_trace() {
    let desk = Desk::new();
    let raced = desk.json("race --track oval --laps 1 --cars 2 --record race.json");
    let mut file: serde_json::Value = serde_json::from_str(&desk.read("race.json")).unwrap();
    file["revision"] = 1000.into();
    desk.write("race.json", file.to_string());
    let played = desk.json("replay race.json");
    assert_eq!(
        (&played["traced"], &played["winner"], &played["cars"][1]["finish_s"]),
        (&true.into(), &raced["winner"], &raced["cars"][1]["finish_s"])
    );
}
