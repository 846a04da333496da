//! The racing line, where the answer is known.

use std::f64::consts::TAU;

use gripline::math::Vec2;
use gripline::route::{Path, racing_line};

use super::{assert_near, assert_refused, circle, curve, on_map};

fn line(centre: &Path, widths_m: [f32; 2]) -> Path {
    racing_line(centre, &vec![widths_m; centre.points().len()], 2.0).unwrap()
}

/// A circle bends by 2 pi over its radius, so the widest one wins.
#[test]
fn round_a_circle_it_keeps_to_the_outside() {
    let centre = Path::through(&on_map(&circle(60.0)), true, 1.0).unwrap();
    for point in line(&centre, [9.0, 4.0]).points() {
        assert_near(point.length(), 62.95, 0.05);
    }
}

#[test]
fn it_irons_out_a_wavy_road() {
    let radius_m = |angle: f64| 200.0 + 2.0 * (8.0 * angle).cos();
    let wavy = curve(200, |it| [radius_m(it) * it.cos(), radius_m(it) * it.sin()]);
    let line = line(&Path::through(&on_map(&wavy), true, 1.0).unwrap(), [6.0, 6.0]);
    assert_near(line.length_m() / TAU, 203.0, 0.1);
    // The road's own curvature swings by two thirds.
    line.curvatures().iter().for_each(|&curvature| assert_near(203.0 * curvature, 1.0, 0.05));
}

#[test]
fn on_an_open_road_it_runs_straight_through_a_chicane_from_end_to_end() {
    let points = [[0.0, 0.0], [40.0, 3.0], [80.0, -3.0], [120.0, 0.0]];
    let line = line(&Path::through(&on_map(&points), false, 1.0).unwrap(), [6.0, 6.0]);
    assert_near((line.points()[0] - Vec2::new(0.0, 0.0)).length(), 0.0, 1e-3);
    assert_near(line.length_m(), 120.0, 1e-3);
    line.points().iter().for_each(|point| assert_near(point.y, 0.0, 0.01));
}

#[test]
fn a_car_that_just_fits_goes_down_the_middle_and_a_wider_one_is_told_where() {
    let centre = Path::through(&on_map(&circle(60.0)), true, 1.0).unwrap();
    line(&centre, [0.5, 1.5]).points().iter().for_each(|it| assert_near(it.length(), 60.5, 0.05));
    let mut widths_m = vec![[5.0; 2]; centre.points().len()];
    widths_m[94] = [0.5, 1.0];
    assert_refused(racing_line(&centre, &widths_m, 2.0), "1.50 m wide at 94 m, point (0, 60)");
    assert_refused(racing_line(&centre, &widths_m, f32::NAN), "the car's width is NaN");
    assert_refused(racing_line(&centre, &widths_m[1..], 1.0), "376 pairs of widths for 377 points");
}
