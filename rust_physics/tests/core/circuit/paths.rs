//! Resampling, curvature, lanes and nearest points.

use std::f64::consts::{PI, TAU};

use gripline::math::{Random, Vec2};
use gripline::route::Path;

use super::{assert_near, assert_refused, circle, eight, on_map, stadium};

fn ring(points: &[[f64; 2]]) -> Path {
    Path::through(&on_map(points), true, 1.0).unwrap()
}

#[test]
fn a_circle_has_its_own_length_and_curvature_at_even_steps() {
    let path = ring(&circle(50.0));
    assert_near(path.length_m(), TAU * 50.0, 0.01);
    for (ends, &curvature) in path.points().windows(2).zip(path.curvatures()) {
        assert_near((ends[1] - ends[0]).length(), TAU * 50.0 / 314.0, 1e-3);
        assert_near(curvature, 1.0 / 50.0, 1e-4);
    }
    // Half a lap on, a lap early, and 3 m towards the middle.
    assert_near((path.point(-PI * 50.0, 3.0) - Vec2::new(-47.0, 0.0)).length(), 0.0, 0.01);
    assert_near(path.ahead_m(310.0, 5.0), TAU * 50.0 - 305.0, 0.01);
}

/// Barry and Goldman's pyramid, with knots spaced by the root of each chord.
#[test]
fn the_curve_is_the_centripetal_catmull_rom() {
    let p = on_map(&[[0.0, 0.0], [90.0, 5.0], [100.0, 20.0], [20.0, 200.0]]);
    let t = [0, 1, 2, 3].map(|to| (0..to).map(|i| (p[i + 1] - p[i]).length().sqrt()).sum::<f64>());
    let path = Path::through(&p, false, 0.05).unwrap();
    for share in [0.0, 0.2, 0.5, 0.9] {
        let at = t[1] + share * (t[2] - t[1]);
        let mix =
            |a: Vec2, b, from: usize, to: usize| a.lerp(b, (at - t[from]) / (t[to] - t[from]));
        let [a, b, c] = [0, 1, 2].map(|i| mix(p[i], p[i + 1], i, i + 1));
        assert_near(path.nearest(mix(mix(a, b, 0, 2), mix(b, c, 1, 3), 1, 2)).offset_m, 0.0, 1e-3);
    }
}

#[test]
fn an_open_path_stops_at_its_ends() {
    let path = Path::along(&on_map(&[[0.0, 0.0], [30.0, 0.0], [30.0, 40.0]]), false, 1.0).unwrap();
    assert_eq!((path.length_m(), path.points().len()), (70.0, 71));
    assert_eq!(path.point(500.0, 0.0), Vec2::new(30.0, 40.0));
    assert_eq!(path.nearest(Vec2::new(-9.0, 2.0)).distance_m, 0.0);
    let place = path.nearest(Vec2::new(33.0, 10.5));
    assert_eq!([place.distance_m, place.offset_m], [40.5, -3.0]);
}

#[test]
fn a_lane_is_shorter_by_a_turn_of_its_offset_and_never_loops() {
    assert_near(ring(&circle(50.0)).lane(4.0).unwrap().length_m(), TAU * 46.0, 0.02);
    assert_refused(ring(&circle(5.0)).lane(8.0), "an offset of 8 m");
    let corners = on_map(&[[0.0, 0.0], [100.0, 0.0], [100.0, 100.0], [0.0, 100.0]]);
    let lane = Path::along(&corners, true, 1.0).unwrap().lane(10.0).unwrap();
    assert_near(lane.length_m(), 4.0 * 80.0, 0.5);
}

#[test]
fn a_point_is_found_where_it_was_put_even_on_a_utm_grid() {
    let far = Vec::from_iter(stadium(20.0).iter().map(|[x, y]| [x + 5e5, y + 9e6]));
    let (path, mut random) = (ring(&far), Random::new(1));
    for _ in 0..200 {
        let [at_m, aside_m] = [(1.0, 520.0), (-9.0, 9.0)].map(|(a, b)| random.between(a, b).into());
        let place = path.nearest(path.point(at_m, aside_m));
        assert_near(place.distance_m, at_m, 0.01);
        assert_near(place.offset_m, aside_m, 0.01);
    }
}

#[test]
fn the_other_road_at_a_crossing_cannot_claim_a_point_that_is_followed() {
    let path = ring(&eight(90.0));
    let first_m = 0.25 * path.length_m();
    let point = path.point(first_m, 5.0);
    assert_near(path.nearest(point).offset_m, 0.0, 0.01);
    let place = path.follow(point, first_m - 3.0);
    assert_near(place.distance_m, first_m, 0.01);
    assert_near(place.offset_m, 5.0, 0.01);
}

#[test]
fn points_that_make_no_path_are_refused() {
    let through = |points: &[[f64; 2]], spacing_m| Path::through(&on_map(points), true, spacing_m);
    assert_refused(through(&[[0.0, 0.0], [9.0, 0.0], [0.0, 0.0]], 1.0), "2 different points");
    assert_refused(through(&[[0.0, 0.0], [f64::NAN, 0.0]], 1.0), "points[1] is (NaN, 0)");
    assert_refused(through(&circle(9.0), 0.0), "the spacing is 0 m");
    assert_refused(through(&circle(1e6), 1.0), "the limit is 200000");
}
