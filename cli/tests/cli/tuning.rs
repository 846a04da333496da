//! The tuning guide's figures are what `car test` gives.

use std::collections::BTreeMap;

use serde_json::Value;

use crate::desk::Desk;

const GUIDE: &str = include_str!("../../../docs/guides/tuning.md");
/// Each unit's field, and whether more of it is better.
const FIGURES: [(&str, &str, bool); 4] = [
    ("s", "zero_to_100_s", false),
    ("m", "brake_60_to_0_m", false),
    ("km/h", "top_speed_kmh", true),
    ("g", "skidpad_g", true),
];
/// A little more than the guide's rounding.
const TOLERANCE: f64 = 0.015;

#[test]
fn each_cure_in_the_tuning_guide_works_and_gives_its_figures() {
    let desk = Desk::new();
    let mut tests = BTreeMap::<String, Value>::new();
    let mut rows = 0;
    for line in GUIDE.lines().filter(|line| line.starts_with("| ") && line.contains('=')) {
        let cells: Vec<_> = line.split('|').map(str::trim).collect();
        let ["", symptom, _, car, changes, from, to, ""] = cells[..] else { panic!("{line}") };
        let stock = format!("car test {}", car.replace(" on ", " --surface "));
        let sets = changes.split(' ').map(|it| format!(" --set {}", it.trim_matches('`')));
        let cured = format!("{stock}{}", sets.collect::<String>());
        let [before, after] = [(stock, from), (cured, to)].map(|(command, cell)| {
            let (figure, unit) = cell.split_once(' ').unwrap();
            let (_, field, more_is_better) = FIGURES.iter().find(|it| it.0 == unit).unwrap();
            let test = tests.entry(command).or_insert_with_key(|command| desk.json(command));
            let found = test[*field].as_f64().unwrap();
            let error = found / figure.parse::<f64>().unwrap() - 1.0;
            assert!(error.abs() < TOLERANCE, "{symptom}: {found}, not {cell}");
            if *more_is_better { found } else { -found }
        });
        assert!(after > before, "{symptom}: the cure does not help");
        rows += 1;
    }
    assert_eq!(rows, 12);
}
