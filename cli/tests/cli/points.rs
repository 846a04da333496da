//! `gripline tyre --eval`, and the CSV files that it reads.

use std::process::Stdio;

use gripline::{Tyre, TyrePoint};

use crate::desk::{Desk, MADE_UP};

const EVAL: &str = "tyre tyre.tir --eval points.csv";
const HEADINGS: &str = "fz,kappa,alpha,gamma\n";
/// The last row's load and camber are past what a car would follow the file to.
const CLEAN: &str = "fz,kappa,alpha,gamma\n4000,0.25,-0.1,0\n0,0,0.1,0\n20000,-1,0.5,0.3\n";

fn desk_with(points: &str) -> Desk {
    let desk = Desk::new();
    desk.write("points.csv", points);
    desk
}

#[test]
fn each_row_gets_the_files_own_forces_unclamped_and_unmirrored() {
    let desk = desk_with(CLEAN);
    desk.write("tyre.tir", MADE_UP.replace("'LEFT'", "'RIGHT'"));
    let tyre = Tyre::from_tir(MADE_UP).unwrap();
    let mut want = "fz,kappa,alpha,gamma,fx,fy,mz\n".to_owned();
    for row in CLEAN.lines().skip(1) {
        let cells: Vec<f32> = row.split(',').map(|cell| cell.parse().unwrap()).collect();
        let [load_n, slip_ratio, slip_angle_rad, camber_rad] = cells.try_into().unwrap();
        let forces = tyre.forces(TyrePoint { load_n, slip_ratio, slip_angle_rad, camber_rad });
        want += &format!("{row},{},{},{}\n", forces.fx_n, forces.fy_n, forces.mz_nm);
    }
    assert_eq!(desk.text(EVAL), want);
    assert_ne!(desk.text(&format!("{EVAL} --on-car")), want);
    assert_eq!(desk.json(EVAL)["points"][2]["fz"], 20_000.0);
}

#[test]
fn a_file_as_a_spreadsheet_saves_it_reads_like_a_clean_one() {
    let want = desk_with(CLEAN).text(EVAL);
    let reversed = |row: &str| format!("\"a, b\",{}\n", Vec::from_iter(row.rsplit(',')).join(","));
    for points in [
        format!("\u{FEFF}{}", CLEAN.replace('\n', "\r\n")),
        format!("Rig 2, run 7\n\n{}", CLEAN.to_uppercase().replace('\n', "\n,,,\n\n")),
        format!("# {CLEAN}# the end"),
        CLEAN.replace(',', ";").replace('.', ",").replace("20000", "20.000"),
        CLEAN.replace(',', "\t"),
        CLEAN.replace(',', " , "),
        CLEAN.lines().map(reversed).collect(),
        CLEAN.replace("fz", "Fz [kN]").replace("000,", ",").replace("0.25", "25%"),
        want.clone(),
    ] {
        assert_eq!(desk_with(&points).text(EVAL), want, "{points}");
    }
}

#[test]
fn degrees_in_a_heading_are_converted() {
    let json = desk_with("fz,kappa,alpha (deg),gamma\n4000,0,9,0").json(EVAL);
    assert!((json["points"][0]["alpha"].as_f64().unwrap() - 9_f64.to_radians()).abs() < 1e-12);
}

#[test]
fn an_error_names_the_line_and_the_column() {
    for (points, words) in [
        ("", "expected a CSV file headed fz, kappa, alpha, gamma"),
        ("fz,kappa,alpha\n1,0,0", "line 1: no column is headed gamma"),
        ("fz,fz,kappa,alpha,gamma", "line 1: 2 columns are headed fz"),
        ("fz [lb],kappa,alpha,gamma", "line 1, column 1 (fz): the unit must be"),
        ("fz;kappa;alpha;gamma\n4,500;0;0;0", "line 2, column 1 (fz): \"4,500\" could be"),
    ] {
        desk_with(points).refuses(EVAL, &format!("points.csv: {words}"));
    }
    for (rows, words) in [
        ("1,0,0,0\n\n1,x,0,0", "line 4, column 2 (kappa): \"x\" is not a number"),
        ("1,0,NaN,0", "line 2, column 3 (alpha)"),
        ("1,0,0", "line 2, column 4 (gamma): the cell is empty"),
        ("1,0,5,0,0", "line 2: 5 cells under 4 headings"),
        ("1,\"0,0,0\n1,0,0,0", "line 2: a quote is opened and not closed"),
        ("1e30,0,0,0", "line 2: the tyre's formula has no finite result"),
    ] {
        desk_with(&format!("{HEADINGS}{rows}")).refuses(EVAL, &format!("points.csv: {words}"));
    }
}

#[test]
fn a_file_may_have_a_million_rows_and_no_more() {
    let desk = desk_with(&(HEADINGS.to_owned() + &"1,0,0,0\n".repeat(1_000_001)));
    desk.refuses(EVAL, "line 1000002: more than the limit of 1000000 rows");
}

#[test]
fn a_reader_that_stops_early_is_no_error() {
    let desk = desk_with(&(HEADINGS.to_owned() + &"4000,0.1,0.1,0\n".repeat(10_000)));
    let mut child = desk.command(EVAL).stdout(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_line_of_endless_cells_is_refused_by_its_length() {
    let desk = Desk::new();
    desk.write("wide.csv", format!("{CLEAN}{}", "1,".repeat(40_000)));
    desk.refuses("tyre tyre.tir --eval wide.csv", "line 5: longer than the limit of 64 KiB");
}
