//! `race --trace` and `race --plot`.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::desk::Desk;
use crate::race::column;
use crate::track::desk;

const NAME: &str = "=1+1, \"<b>\"";

/// One lap of the ring, moved 500 km east. A commuter starts ahead of a racer.
fn race(options: &str) -> (Desk, Value) {
    let desk = desk();
    let moved = |row: &str| {
        let (x, rest) = row.split_once(',').unwrap();
        format!("{},{rest}\n", x.parse::<f64>().unwrap() + 499_000.0)
    };
    desk.write("far.csv", String::from_iter(desk.read("ring.csv").lines().skip(1).map(moved)));
    let seats = json!([{"name": NAME, "driver": "commuter"}, {"driver": "racer"}]);
    let rules = json!({"laps": 1, "finish_within_s": 600});
    let setup = json!({"version": 1, "venue": "far.csv", "rules": rules, "seats": seats});
    desk.write("race.json", setup.to_string());
    let race = desk.json(&format!("race --setup race.json {options}"));
    (desk, race)
}

#[test]
fn watching_a_race_does_not_change_it() {
    assert_eq!(race("--plot race.svg --trace race.csv").1, race("").1);
}

#[test]
fn the_trace_follows_each_car_in_the_circuits_own_frame() {
    let (desk, race) = race("--trace race.csv --trace-rate 20");
    let mut reader = csv::Reader::from_path(desk.path("race.csv")).unwrap();
    let rows: Vec<HashMap<String, String>> = reader.deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.len(), 2 * (1 + (20.0 * race["duration_s"].as_f64().unwrap()) as usize));
    assert_eq!([&rows[0]["name"], &rows[1]["name"]], [&format!("'{NAME}"), "Car 2"]);
    let number = |row: usize, key: &str| rows[row][key].parse::<f64>().unwrap();
    for row in 2..rows.len() {
        let change = |key| number(row, key) - number(row - 2, key);
        let radius_m = (number(row, "x_m") - 500_000.0).hypot(number(row, "y_m"));
        assert!((90.0..110.0).contains(&radius_m), "row {row}");
        assert!(change("seat") == 0.0 && (change("time_s") - 0.05).abs() < 1e-6, "row {row}");
        let speed_mps = change("x_m").hypot(change("y_m")) / 0.05;
        assert!((speed_mps - number(row, "speed_mps")).abs() < 1.0, "row {row}");
    }
    let last = &rows[rows.len() - 1];
    assert_eq!([&last["position"], &last["laps"]], ["1", "1"]);
    assert!(rows.iter().any(|row| row["mode"] == "driving" && row["gear"] == "2"));
}

#[test]
fn the_plot_shows_the_pass_and_names_stay_text() {
    let (desk, race) = race("--plot race.svg");
    assert_eq!(column(&race, "position"), json!([2, 1]));
    let svg = desk.read("race.svg");
    assert!(svg.contains("2. =1+1, \"&lt;b&gt;\" (coupe, commuter)") && !svg.contains("<b>"));
    // Two places share 300 pixels. The winner's line is first, and runs from second to first.
    let chart = svg.split_once(">Positions<").unwrap().1;
    let mut lines = chart.split("<polyline points=\"").skip(1);
    for (start, end) in [("0.0,225.0 ", ",75.0 "), ("0.0,75.0 ", ",225.0 ")] {
        let points = lines.next().unwrap().split_once('"').unwrap().0;
        assert!(points.starts_with(start) && points.ends_with(end), "{points}");
        assert_eq!(points.split_whitespace().count(), 61);
    }
}
