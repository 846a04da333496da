//! The rows, read back by their headings.

use std::collections::BTreeMap;

use gripline::contract::{output, record_kind, wheel_output};
use gripline::telemetry::{Csv, Sample, Sampler};
use gripline::{CarSpec, Controls, PhysicsSim, Rig};
use serde_json::json;

use super::sample_after;
use crate::driving::*;
use crate::game::{Play, race, ring};

/// The last row's cells by heading. An empty one is left out.
fn last_row(samples: &[&Sample]) -> BTreeMap<String, f32> {
    let mut rows = Csv::default();
    let text = Vec::from_iter(samples.iter().flat_map(|sample| rows.row(sample).to_vec()));
    // It refuses a row of another length than the headings.
    let mut reader = ::csv::Reader::from_reader(&text[..]);
    let headings = reader.headers().unwrap().clone();
    let records: Vec<_> = reader.records().map(Result::unwrap).collect();
    assert_eq!(records.len(), samples.len());
    let cells = headings.iter().zip(&records[samples.len() - 1]).filter(|it| !it.1.is_empty());
    cells.map(|(name, cell)| (name.to_owned(), cell.parse().unwrap())).collect()
}

#[test]
fn a_column_that_is_named_as_an_output_holds_that_output_exactly() {
    let mut rig = rig("rally", &[]).rolling(15.0);
    let row = last_row(&[&sample_after(&mut rig, 2.0, Controls { steer: -0.06, ..FLAT_OUT })]);
    let outputs = rig.description().outputs.iter().zip(rig.outputs());
    let shared = Vec::from_iter(outputs.filter(|(name, _)| row.contains_key(*name)));
    assert_eq!((shared.len(), row.len()), (54 + 4 * 33, 20 + 54 + 4 * 33));
    shared.iter().for_each(|&(name, value)| assert_eq!(row[name], *value, "{name}"));

    assert_near(row["time_s"], 479.0 / 240.0, 1e-5, "time");
    assert_near(row["position_z_m"], rig.position.z as f32, 0.01, "position");
    assert_near(row["forward_mps"], rig.speed_mps(), 0.01, "speed");
    assert!(row["heading_rad"] > 0.1 && row["yaw_radps"] > 0.1 && row["right_mps2"] < -1.0);
    assert!(row["roll_rad"] < 0.0, "it leans out of a left turn");
}

#[test]
fn a_seats_row_holds_its_own_car_and_its_place() {
    let mut game = race(ring(60.0, 12.0), 2, json!([{}, { "car": "van", "driver": "racer" }]));
    game.play(6.0, &[]);
    let row = last_row(&[&Sampler::new(60.0).unwrap().seat(&game, 1).unwrap().unwrap()]);
    assert_eq!(row["rpm"], game.record(record_kind::GAUGES, 1)[output::RPM]);
    assert_eq!(row["wheel2.load_n"], game.record(record_kind::WHEELS, 6)[wheel_output::LOAD_N]);
    let standing = game.standing(1);
    let expected = [6.0, 1.0, 0.0, standing.lap_s as f32, standing.distance_m as f32];
    assert_eq!(["match_s", "position", "laps", "lap_s", "course_m"].map(|it| row[it]), expected);
}

#[test]
fn the_columns_stay_when_the_car_gains_or_loses_an_axle() {
    let mut spec = CarSpec::new("coupe").unwrap();
    spec.axles.push(spec.axles[1].clone());
    spec.axles[2].ahead_m -= 0.8;
    spec.body.size_m[2] += 0.8;
    let mut long = Rig::new(PhysicsSim::from_spec(&spec).unwrap());
    let [four, six] = [&mut rig("coupe", &[]), &mut long].map(|rig| sample_after(rig, 0.5, COAST));
    assert_eq!(last_row(&[&six])["wheel5.load_n"], long.wheel(5, wheel_output::LOAD_N));
    assert_eq!(last_row(&[&six, &four]), last_row(&[&four]));
    assert!(!last_row(&[&four, &six]).contains_key("wheel4.load_n"));
    let rear_left_m = super::float(&six.forza_dash(), 204);
    assert_eq!(rear_left_m, long.wheel(4, wheel_output::TRAVEL_M), "Forza gets the last axle");
}
