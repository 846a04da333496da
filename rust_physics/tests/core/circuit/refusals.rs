//! Circuits that cannot be driven, and fields that are out of range.

use gripline::{Circuit, CircuitSpec};
use serde_json::json;

use super::{assert_refused, circle, curve, eight, stadium, try_build};

#[test]
fn a_road_that_turns_back_on_the_spot_folds_its_wall() {
    let spike = curve(200, |it| [200.0 * it.cos(), it.sin() * (5.0 + 60.0 * (1.0 + it.cos()))]);
    let message = try_build(&spike, json!({"narrow_to_fit": true})).unwrap_err().to_string();
    assert!(message.contains("the left wall folds over itself at"), "{message}");
    assert!(message.contains("point (-19"), "{message}");
}

#[test]
fn two_points_in_the_wrong_order_are_found() {
    let mut points = curve(400, |angle| [300.0 * angle.cos(), 300.0 * angle.sin()]);
    points.swap(100, 101);
    let message = try_build(&points, json!({})).unwrap_err().to_string();
    assert!(message.contains(" at 47") && message.contains(", 300)"), "{message}");
}

#[test]
fn a_loop_too_small_to_hold_its_wall_is_refused() {
    // A limaçon, whose inner loop reaches 4 m from the origin.
    let radius_m = |angle: f64| 20.0 + 24.0 * angle.cos();
    let looped = curve(200, |it| [radius_m(it) * it.cos(), radius_m(it) * it.sin()]);
    assert_refused(
        try_build(&looped, json!({})),
        "point (0, 0): the road crosses itself in a loop",
    );
}

#[test]
fn two_stretches_that_overlap_are_both_named() {
    let words = "two stretches overlap at 0 m, point (0, 0), and at 213 m: their centres are 8.0 m";
    assert_refused(try_build(&stadium(4.0), json!({})), words);
    assert_refused(try_build(&stadium(1.2), json!({"narrow_to_fit": true})), "overlap at 0 m");
    assert_refused(try_build(&circle(90.0).repeat(2), json!({})), "two stretches overlap");
    assert_refused(try_build(&circle(40.0).repeat(150), json!({})), "overlap");
}

#[test]
fn a_crossing_under_45_degrees_or_on_the_grid_is_refused() {
    assert_refused(
        try_build(&eight(44.0), json!({})),
        "point (0, 0), and at 682 m: they cross at 4",
    );
    let mut points = eight(90.0);
    points.rotate_left(27);
    assert_refused(try_build(&points, json!({})), "point (0, 0), is on the grid");
    // The other way round, the same crossing comes after the line.
    assert!(try_build(&points, json!({"reversed": true})).is_ok());
}

#[test]
fn a_bad_field_is_named() {
    let stretch = |from_m, surface| json!([{"from_m": from_m, "to_m": 9, "surface": surface}]);
    for (fields, words) in [
        (json!({"version": 2, "banking": 1}), "version is 2"),
        (json!({"widht_m": 9}), "widht_m"),
        (json!({"width_m": 1}), "width_m is 1; it must be at least 3"),
        (json!({"run_off_m": "far"}), "run_off_m: invalid type: string \"far\", expected a number"),
        (json!({"surface": "lava"}), "surface: \"lava\" is not a surface; there are"),
        (json!({"stretches": stretch(1, "lava")}), "stretches[0].surface: \"lava\""),
        (json!({"stretches": stretch(900, "ice")}), "stretches[0].from_m is 900"),
        (json!({"sectors_m": [300, 200]}), "sectors_m[1] is 200"),
        (json!({"base": "nowhere"}), "base: \"nowhere\" is not among the built-in circuits"),
        (json!({"base": "lap.csv"}), "base: \"lap.csv\" is a file, which only a file can name"),
    ] {
        assert_refused(try_build(&circle(100.0), fields), words);
    }
}

#[test]
fn the_limits_on_size_hold() {
    assert_refused(try_build(&circle(9.0), json!({})), "the lap is 56.5 m long");
    assert_refused(try_build(&circle(0.001), json!({})), "the lap is 0.0 m long");
    assert_refused(try_build(&circle(1e7), json!({})), "it must be from 60 to 50000 m");
    assert_refused(
        try_build(&circle(1e9), json!({})),
        "points[0]: the point is (1000000000.0, 0.0)",
    );
    assert_refused(try_build(&[[0.0; 2]; 50_001], json!({})), "there are 50001 points");
    assert_refused(CircuitSpec::new(&" ".repeat(9 << 20)), "larger than the limit of 8192 KiB");
}

#[test]
fn a_spec_that_was_edited_is_checked_again() {
    let edited = |edit: fn(&mut CircuitSpec)| {
        let mut spec = CircuitSpec::new("oval").unwrap();
        edit(&mut spec);
        Circuit::new(&spec)
    };
    assert_refused(edited(|spec| spec.points[3].truncate(1)), "points[3]: give [x, y]");
    assert_refused(edited(|spec| spec.points[3].push(f64::NAN)), "points[3]: the road is NaN m");
    assert_refused(edited(|spec| spec.run_off_m = f64::NAN), "run_off_m");
}
