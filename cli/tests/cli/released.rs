//! The JSON of the last release still has all its fields.

use std::collections::BTreeSet;
use std::path::Path;

use gripline::{Match, PhysicsSim};
use serde_json::Value;

use crate::desk::Desk;

#[path = "../../../tests/released/kept.rs"]
mod kept;

/// In order, since some read what others wrote.
const COMMANDS: [&str; 19] = [
    "race --track test_loop --cars 1 --laps 1 --ghost lap.json",
    "verify lap.json",
    "replay lap.json --save end.json",
    "replay lap.json --tick 9 --save early.json",
    "diff end.json early.json",
    "",
    "derby --cars 3 --time-limit 10",
    "football --seed 1 --skill 1,0",
    "rally --stage pinewood-1",
    "rally --rally short.json",
    "rally --list",
    "attack --course stunt",
    "attack --list",
    "track figure_eight --car kart --notes",
    "tyre tyre.tir",
    "tyre tyre.tir --eval points.csv",
    "car list",
    "car show coupe",
    "car test kart",
];

fn list(value: &Value, path: String, lines: &mut BTreeSet<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, it)| list(it, format!("{path}.{key}"), lines));
        }
        Value::Array(items) => items.iter().for_each(|it| list(it, format!("{path}[]"), lines)),
        _ => {}
    }
    lines.insert(path);
}

#[test]
fn every_released_json_field_is_still_there() {
    let (desk, mut lines) = (Desk::new(), BTreeSet::new());
    desk.write("points.csv", "fz,kappa,alpha,gamma\n4000,0.1,0.1,0\n");
    let stages = r#"[{"id": "short-1", "seed": 1, "length_m": 500}]"#;
    desk.write("short.json", format!(r#"{{"version": 1, "theme": "forest", "stages": {stages}}}"#));
    for command in COMMANDS {
        let printed = serde_json::from_str(&desk.run(&format!("{command} --json")).1).unwrap();
        list(&printed, format!("gripline {command}:"), &mut lines);
    }
    let car = serde_json::to_value(PhysicsSim::new("coupe").unwrap().describe()).unwrap();
    list(&car, "a car's description:".into(), &mut lines);
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests");
    for mode in ["match", "derby", "football", "rally", "attack"] {
        let game = Match::load(tests.join(format!("fixtures/{mode}-v1.json"))).unwrap();
        for (what, json) in
            [("description", game.describe()), ("results", game.results().to_json())]
        {
            list(&serde_json::from_str(&json).unwrap(), format!("a match's {what}:"), &mut lines);
        }
    }
    kept::assert_offered(&tests.join("released/json.txt"), lines.into_iter().collect());
}
