//! Published tyre files, found through `GRIPLINE_TEST_DATA`.

use std::fs;
use std::path::Path;

use gripline::{Tyre, TyrePoint};

use super::{limits, worst_share};
use crate::public_data::files;

/// Implementations disagree on Mz when LFZO is not 1, as it is not in these.
const UNSETTLED_MZ: [&str; 3] = ["chrono_hmmwv", "chrono_polaris", "chrono_sedan"];

fn reference_rows(path: &Path) -> Vec<Vec<f64>> {
    let csv = fs::read_to_string(path).unwrap_or_else(|e| panic!("{}: {e}", path.display()));
    let mut lines = csv.lines();
    assert_eq!(lines.next(), Some("fz,kappa,alpha,gamma,fx,fy,mz"));
    lines.map(|line| line.split(',').map(|cell| cell.parse().unwrap()).collect()).collect()
}

#[test]
fn every_published_tyre_matches_its_reference_forces() {
    for path in files("tyres", "tir", "reference tyre forces") {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let tyre = Tyre::load(&path).unwrap();
        let rows = reference_rows(&path.with_file_name(format!("reference/{name}.csv")));
        assert!(!rows.is_empty(), "{name} has no reference points");
        let forces = |row: &[f64]| {
            let [load_n, slip_ratio, slip_angle_rad, camber_rad] =
                std::array::from_fn(|column| row[column] as f32);
            let got = tyre.forces(TyrePoint { load_n, slip_ratio, slip_angle_rad, camber_rad });
            [got.fx_n, got.fy_n, got.mz_nm]
        };
        let [fx, fy, mz] = std::array::from_fn(|i| {
            100.0 * worst_share(rows.iter().map(|row| (forces(row)[i], row[4 + i])))
        });
        println!("{name:<20} Fx {fx:.5} %  Fy {fy:.5} %  Mz {mz:.5} %");
        assert!(fx < 0.1 && fy < 0.1, "{name}: Fx is off by {fx} % of peak, and Fy by {fy} %");
        assert!(mz < 1.0 || UNSETTLED_MZ.contains(&name), "{name}: Mz is off by {mz} % of peak");
    }
}

#[test]
fn on_a_car_every_published_tyre_trades_grip_one_way_for_the_other() {
    for path in files("tyres", "tir", "published tyres on a car") {
        let tyre = Tyre::load(&path).unwrap().on_car().unwrap();
        // A weight whose curvature is 1 levels off, so some files' own fits keep over half.
        limits::assert_trades_grip(&path.display().to_string(), &tyre, 2.0 / 3.0);
    }
}
