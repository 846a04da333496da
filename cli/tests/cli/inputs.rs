//! No command replaces a file that it has read.

use std::fs;

use base64::prelude::*;
use serde_json::{Value, json};

use crate::desk::{Desk, MADE_UP};

const GLTF: &str = include_str!("../../../tests/fixtures/course.gltf");
const CIRCUIT: &str = include_str!("../../../tests/fixtures/circuit-v1.json");
const COUPE: &str = r#"{"version": 1, "base": "coupe"}"#;

#[track_caller]
fn assert_kept(desk: &Desk, command: &str, output: &str) {
    let before = fs::read(desk.path(output)).unwrap();
    desk.refuses(&format!("{command} {output}"), &format!("{output} is an input"));
    assert_eq!(fs::read(desk.path(output)).unwrap(), before, "{command}");
}

#[test]
fn the_files_that_a_car_names_are_kept_by_every_command_that_takes_a_car() {
    let desk = Desk::new();
    let parent = json!({ "version": 1, "base": "root.json", "tyres": { "tir_file": "own.tir" } });
    desk.write("parts/root.json", COUPE);
    desk.write("parts/own.tir", MADE_UP);
    desk.write("parts/parent.json", parent.to_string());
    desk.write("car.json", r#"{"version": 1, "base": "parts/parent.json"}"#);
    let seats = json!([{ "driver": "bot", "car": "car.json" }]);
    desk.write("setup.json", json!({ "version": 1, "venue": "oval", "seats": seats }).to_string());
    for (command, output) in [
        ("car test car.json --plot", "parts/parent.json"),
        ("track oval --car car.json --save", "parts/root.json"),
        ("race --car car.json --trace", "parts/own.tir"),
        ("race --setup setup.json --record", "parts/root.json"),
        ("derby --car car.json --plot", "parts/parent.json"),
        ("football --car car.json --record", "parts/own.tir"),
        ("rally --car car.json --road-book", "parts/root.json"),
        ("attack --car car.json --telemetry", "parts/parent.json"),
    ] {
        assert_kept(&desk, command, output);
    }
}

#[test]
fn the_files_that_a_venue_names_are_kept() {
    let desk = Desk::new();
    desk.write("ring.json", CIRCUIT);
    desk.write("back.json", r#"{"version": 1, "base": "ring.json", "reversed": true}"#);
    assert_kept(&desk, "track back.json --save", "ring.json");
    desk.write("dish.json", r#"{"version": 1, "base": "bowl"}"#);
    desk.write("mine.json", r#"{"version": 1, "base": "dish.json"}"#);
    assert_kept(&desk, "derby --arena mine.json --record", "dish.json");

    let mut model: Value = serde_json::from_str(GLTF).unwrap();
    let uri = std::mem::replace(&mut model["buffers"][0]["uri"], "mesh%2B1.bin".into());
    let encoded = uri.as_str().unwrap().split_once(',').unwrap().1;
    desk.write("mesh+1.bin", BASE64_STANDARD.decode(encoded).unwrap());
    desk.write("course.gltf", model.to_string());
    assert_kept(&desk, "attack --course course.gltf --plot", "mesh+1.bin");
}

#[test]
fn an_input_is_known_through_a_link_and_a_copy_is_another_file() {
    let desk = Desk::new();
    fs::hard_link(desk.path("tyre.tir"), desk.path("hard.svg")).unwrap();
    assert_kept(&desk, "tyre tyre.tir --plot", "hard.svg");
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("hard.svg", desk.path("soft.svg")).unwrap();
        assert_kept(&desk, "tyre tyre.tir --plot", "soft.svg");
        assert_kept(&desk, "tyre soft.svg --plot", "tyre.tir");
    }
    desk.write("copy.svg", MADE_UP);
    desk.text("tyre tyre.tir --plot copy.svg");
    assert!(desk.read("copy.svg").contains("<svg"));
}

#[test]
fn car_new_replaces_a_file_only_when_forced() {
    let desk = Desk::new();
    let command =
        "car new mine.json --mass 1200 --power 90kW --layout front --wheelbase 2.6 --top-speed 190";
    desk.write("mine.json", COUPE);
    desk.refuses(command, "mine.json already exists; give another name, or add --force");
    assert_eq!(desk.read("mine.json"), COUPE);
    desk.text(&format!("{command} --force"));
    assert_eq!(desk.json("car show mine.json")["body"]["mass_kg"], 1200.0);
}
