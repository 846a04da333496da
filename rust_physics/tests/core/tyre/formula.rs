//! The vector Magic Formula against the printed one.

use gripline::Tyre;

use super::book::Book;
use super::{MADE_UP, edited, random_points, worst_share};

const NAMES: [&str; 5] = ["Fx", "Fy", "Mx", "My", "Mz"];
/// Of each column's peak.
const TOLERANCE: f64 = 1e-4;

fn errors(tyre: &Tyre, book: &Book, count: usize) -> [f64; 5] {
    let pair = |point| {
        let got = tyre.forces(point);
        ([got.fx_n, got.fy_n, got.mx_nm, got.my_nm, got.mz_nm], book.forces(point))
    };
    let pairs: Vec<_> = random_points(count).map(pair).collect();
    std::array::from_fn(|i| worst_share(pairs.iter().map(|(got, want)| (got[i], want[i]))))
}

#[track_caller]
fn assert_follows_the_book(what: &str, tir: &str, count: usize) {
    let errors = errors(&Tyre::from_tir(tir).unwrap(), &Book::new(tir), count);
    for (name, error) in NAMES.into_iter().zip(errors) {
        println!("{what}: {name} is within {:.5} % of peak", 100.0 * error);
        assert!(error < TOLERANCE, "{what}: {name} is off by {error} of its peak");
    }
}

#[test]
fn forces_and_moments_follow_the_published_equations() {
    assert_follows_the_book("5.2", MADE_UP, 10_000);
    assert_follows_the_book("6.1", &edited(&[("FITTYP", "61")]), 10_000);
}

#[test]
fn each_scaling_factor_scales_its_own_terms() {
    let section = MADE_UP.lines().skip_while(|line| *line != "[SCALING_COEFFICIENTS]").skip(1);
    let factors: Vec<_> = section.map_while(|line| Some(line.split_once(" = ")?.0)).collect();
    assert_eq!(factors.len(), 24);
    for factor in factors {
        let tir = edited(&[(factor, "1.5")]);
        assert_follows_the_book(factor, &tir, 500);
        let from_unscaled = errors(&Tyre::from_tir(&tir).unwrap(), &Book::new(MADE_UP), 500);
        assert!(from_unscaled.iter().any(|&change| change > 5.0 * TOLERANCE), "{factor} is idle");
    }
}

/// The core skips work when these coefficients have their usual values.
#[test]
fn a_plain_tyre_follows_the_same_equations() {
    let unused = "RHX1 RHY1 RHY2 RVY6 QSX4 QSX10 QSX12 QSX13 QSX14";
    let changes: Vec<_> = unused.split(' ').map(|key| (key, "0")).chain([("PKY4", "2")]).collect();
    assert_follows_the_book("plain", &edited(&changes), 2000);
}

#[test]
fn curvature_factors_stop_at_one() {
    let changes = ["PEX1", "PEY1", "REX1", "REY1", "QEZ1"].map(|key| (key, "1.3"));
    assert_follows_the_book("capped", &edited(&changes), 2000);
}
