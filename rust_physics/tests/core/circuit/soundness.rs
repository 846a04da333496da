//! What holds on every circuit that is not refused.

use gripline::contract::surface::TARMAC;
use gripline::math::{Random, Vec2};
use gripline::{Circuit, Error};
use serde_json::json;

use super::{curve, try_build};

#[track_caller]
pub fn assert_sound(circuit: &Circuit) {
    walls_enclose_the_road(circuit);
    a_car_that_hugs_a_wall_keeps_its_place(circuit);
    the_line_is_on_the_road(circuit);
    the_grid_is_on_the_road_with_room_for_each_car(circuit);
}

fn cross(a: &[Vec2], b: &[Vec2]) -> bool {
    let parts = |a: &[Vec2], b: &[Vec2]| {
        (a[1] - a[0]).cross(b[0] - a[0]) * (a[1] - a[0]).cross(b[1] - a[0]) < 0.0
    };
    (a[0].x - b[0].x).abs() < 16.0 && parts(a, b) && parts(b, a)
}

fn walls_enclose_the_road(circuit: &Circuit) {
    assert!(circuit.walls().iter().all(|wall| wall.first() == wall.last()));
    let pieces: Vec<&[Vec2]> = circuit.walls().iter().flat_map(|wall| wall.windows(2)).collect();
    for (index, piece) in pieces.iter().enumerate() {
        assert!(!pieces[..index].iter().any(|other| cross(piece, other)), "walls cross: {piece:?}");
    }
    // With the circuit on their left, the walls wind once round any point of the road.
    let winding = |point: Vec2| {
        let passes = pieces.iter().filter(|it| (it[0].y > point.y) != (it[1].y > point.y));
        let sides =
            passes.map(|it| (it[1].y > it[0].y, (it[1] - it[0]).cross(point - it[0]) > 0.0));
        sides.map(|(up, left)| i32::from(up && left) - i32::from(!up && !left)).sum::<i32>()
    };
    let centre = circuit.centre();
    for (index, &[left_m, right_m]) in circuit.widths_m().iter().enumerate() {
        for offset_m in [left_m - 0.05, 0.05 - right_m] {
            let edge = centre.point((index as f64 + 0.01) * centre.spacing_m(), offset_m.into());
            assert_eq!(winding(edge), 1, "the road is walled off at {index} m, {edge:?}");
            assert_eq!(usize::from(circuit.surface_at(edge)), TARMAC, "at {index} m");
        }
    }
}

/// Away from crossings, where a wall passes from one road to the other.
fn a_car_that_hugs_a_wall_keeps_its_place(circuit: &Circuit) {
    let centre = circuit.centre();
    let crossings = Vec::from_iter(circuit.crossings_m().iter().map(|it| centre.point(it[0], 0.0)));
    for wall in circuit.walls() {
        let mut last_m = None;
        for piece in wall.windows(2) {
            let car =
                piece[0].lerp(piece[1], 0.5) + (piece[1] - piece[0]).normalised().left() * 0.6;
            let place = last_m.map_or_else(|| centre.nearest(car), |at_m| centre.follow(car, at_m));
            let is_clear = crossings.iter().all(|&it| (it - car).length() > 50.0);
            last_m = is_clear.then_some(place.distance_m);
            let limits_m = circuit.limits_m();
            let index = (place.distance_m / centre.spacing_m()) as usize % limits_m.len();
            let limit_m = f64::from(limits_m[index][usize::from(place.offset_m < 0.0)]);
            assert!(!is_clear || place.offset_m.abs() < limit_m + 0.5, "{place:?} for {car:?}");
        }
    }
}

fn the_line_is_on_the_road(circuit: &Circuit) {
    let line = circuit.racing_line(1.5).unwrap();
    for (&point, way) in line.points().iter().zip(line.directions()) {
        for side in [point + way.left() * 0.7, point - way.left() * 0.7] {
            assert_eq!(usize::from(circuit.surface_at(side)), TARMAC, "the line at {point:?}");
        }
    }
    let start = circuit.centre().follow(line.points()[0], 0.0).distance_m;
    assert!(circuit.centre().ahead_m(0.0, start).abs() < 0.01, "the line starts at {start} m");
}

fn the_grid_is_on_the_road_with_room_for_each_car(circuit: &Circuit) {
    let centre = circuit.centre();
    // A car of 5 by 2 m, as three discs.
    let discs = |slot| {
        let place = circuit.grid(slot, 5.0);
        let middle = centre.point(place.distance_m, place.offset_m);
        [-1.5, 0.0, 1.5].map(|by_m| middle + centre.direction(place.distance_m) * by_m)
    };
    let cars: Vec<_> = (0..circuit.grid_slots(5.0)).map(discs).collect();
    for (slot, car) in cars.iter().enumerate() {
        assert_eq!(usize::from(circuit.surface_at(car[1])), TARMAC, "slot {slot}");
        let is_clear = |other: &Vec2| car.iter().all(|&disc| (disc - *other).length() > 2.0);
        assert!(cars[..slot].iter().flatten().all(is_clear), "slot {slot} is on another");
    }
}

/// A loop with random harmonics, which may have hairpins, near misses and crossings.
fn scribble(seed: u64) -> Result<Circuit, Error> {
    let mut random = Random::new(seed);
    let mut between = |low, high| f64::from(random.between(low, high));
    let waves = [1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 5.0, -7.0].map(|turns: f64| {
        (
            turns,
            if turns == 1.0 { 130.0 } else { between(0.0, 90.0) / turns.abs() },
            between(0.0, 6.3),
        )
    });
    let points = curve(between(12.0, 200.0) as u32, |angle| {
        [0.0, 1.57]
            .map(|lag| waves.iter().map(|(n, size, at)| size * (n * angle + at - lag).cos()).sum())
    });
    let (width_m, run_off_m) = (between(5.0, 20.0), between(0.0, 20.0));
    try_build(
        &points,
        json!({"width_m": width_m, "run_off_m": run_off_m, "narrow_to_fit": seed.is_multiple_of(2)}),
    )
}

#[test]
fn a_random_circuit_is_sound_or_is_refused_with_a_place() {
    let (mut built, mut narrowed, mut crossed) = (0, 0, 0);
    for seed in 0..300 {
        println!("seed {seed}");
        match scribble(seed) {
            Ok(circuit) => {
                assert_sound(&circuit);
                built += 1;
                narrowed += circuit.narrowed_m().len().min(1);
                crossed += circuit.crossings_m().len().min(1);
            }
            Err(error) => assert!(error.to_string().contains(" m, point ("), "{error}"),
        }
    }
    assert!(built > 60 && narrowed > 10 && crossed > 10, "{built}, {narrowed}, {crossed}");
}
