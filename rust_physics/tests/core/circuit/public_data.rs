//! Real circuits and their published racing lines.

use std::fs;
use std::path::Path;

use gripline::math::Vec2;
use gripline::{Circuit, CircuitSpec};
use serde_json::Value;

use super::{assert_near, soundness};
use crate::public_data::files;

const CAR_WIDTH_M: f32 = 1.5;

/// Read apart from the reader that is under test.
fn rows(path: &Path) -> Vec<Vec<f64>> {
    let row = |line: &str| line.split(',').map(|cell| cell.parse().unwrap()).collect();
    fs::read_to_string(path).unwrap().lines().skip(1).map(row).collect()
}

fn point(row: &[f64]) -> Vec2 {
    Vec2::new(row[0], row[1])
}

/// The integral of squared curvature, from the circle through each three points, taken every 5 m.
fn bending(ring: &[Vec2]) -> f64 {
    let piece = |index: usize| (ring[index], ring[(index + 1) % ring.len()]);
    let piece_m = |index: usize| (piece(index).1 - piece(index).0).length();
    let length_m: f64 = (0..ring.len()).map(piece_m).sum();
    let count = (length_m / 5.0).round() as usize;
    let (step_m, mut index, mut along_m) = (length_m / count as f64, 0, 0.0);
    let mut samples = Vec::new();
    for _ in 0..count {
        while along_m > piece_m(index) {
            (along_m, index) = (along_m - piece_m(index), index + 1);
        }
        samples.push(piece(index).0.lerp(piece(index).1, along_m / piece_m(index)));
        along_m += step_m;
    }
    let curvature = |index: usize| {
        let [a, b, c] = [0, 1, 2].map(|step| samples[(index + step) % count]);
        2.0 * (b - a).cross(c - b) / ((b - a).length() * (c - b).length() * (c - a).length())
    };
    (0..count).map(|index| curvature(index).powi(2) * step_m).sum()
}

/// The least room between a line and the edges, on the file's own straight pieces and widths.
fn least_room_m(road: &[Vec<f64>], line: &[Vec2]) -> f64 {
    let (count, mut piece) = (road.len(), 0);
    let ends = |piece: usize| [piece, piece + 1].map(|index| &road[index % count]);
    let room_m = |&here: &Vec2| {
        let foot =
            |piece: usize| here.nearest_between(point(ends(piece)[0]), point(ends(piece)[1]));
        let gap_m = |piece: usize| (here - foot(piece)).length();
        let nearby = (piece + count - 6..piece + count + 8).map(|index| index % count);
        piece = nearby.min_by(|&a, &b| gap_m(a).total_cmp(&gap_m(b))).unwrap();
        let [from, to] = ends(piece);
        let along = point(to) - point(from);
        let share = (foot(piece) - point(from)).length() / along.length();
        let left_m = gap_m(piece).copysign(along.cross(here - point(from)));
        let width_m = |column: usize| from[column] + (to[column] - from[column]) * share;
        (width_m(2) + left_m).min(width_m(3) - left_m)
    };
    line.iter().map(room_m).fold(f64::MAX, f64::min)
}

#[test]
fn our_lines_bend_no_more_than_the_published_ones_and_stay_on_the_road() {
    let mut ratios = Vec::new();
    for path in files("tracks", "csv", "racing lines") {
        let circuit = Circuit::new(&CircuitSpec::load(&path).unwrap()).unwrap();
        let line = circuit.racing_line(CAR_WIDTH_M).unwrap();
        let published = rows(
            &path.parent().unwrap().with_file_name("racelines").join(path.file_name().unwrap()),
        );
        let published = Vec::from_iter(published.iter().map(|row| point(row)));
        let ratio = bending(line.points()) / bending(&published);
        let [spare_m, theirs_m] = [line.points(), &published]
            .map(|line| least_room_m(&rows(&path), line) - 0.5 * f64::from(CAR_WIDTH_M));
        println!(
            "{}: {ratio:.3}, {spare_m:.3} m to spare; published {theirs_m:.3}",
            circuit.name()
        );
        assert!(ratio <= 1.02 && spare_m >= 0.0);
        ratios.push(ratio);
    }
    let (sum, count) = (ratios.iter().sum::<f64>(), ratios.len() as f64);
    println!("mean: {:.3}", sum / count);
    assert!(ratios.is_empty() || sum < count);
}

#[test]
fn every_real_circuit_is_sound_as_it_is_and_reversed_and_mirrored() {
    for path in files("tracks", "csv", "real circuits") {
        let mut spec = CircuitSpec::load(&path).unwrap();
        for turned in [[false, false], [true, false], [false, true]] {
            println!("{} {turned:?}", spec.name);
            [spec.reversed, spec.mirrored] = turned;
            let circuit = Circuit::new(&spec).unwrap();
            soundness::assert_sound(&circuit);
            assert_eq!(circuit.crossings_m().len(), usize::from(spec.name == "Suzuka"));
            assert_eq!(circuit.grid_slots(8.0), 64);
            if ["Spa", "Shanghai"].contains(&spec.name.as_str()) {
                assert!(!circuit.narrowed_m().is_empty());
            }
        }
    }
}

#[test]
fn a_circuit_from_a_map_is_as_long_as_its_file_says() {
    for path in files("tracks", "geojson", "circuits from maps") {
        let file: Value = serde_json::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
        let properties = &file["features"][0]["properties"];
        let circuit = Circuit::new(&CircuitSpec::load(&path).unwrap()).unwrap();
        assert_eq!(circuit.name(), properties["Name"]);
        assert_near(
            circuit.centre().length_m() / properties["length"].as_f64().unwrap(),
            1.0,
            0.005,
        );
        soundness::assert_sound(&circuit);
    }
}
