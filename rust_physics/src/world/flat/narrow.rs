//! Where two rounded boxes on the map are nearest, by separating axes and clipping.

use arrayvec::ArrayVec;

use super::walls::WallSegment;
use crate::math::{Bounded, Vec2};
use crate::world::Footprint;

/// A side of the second box must part them by this much more to count, so that the choice does not flicker.
const BIAS_M: f64 = 1e-4;
/// The way between two corners is the sides' own if it is within this cosine of that.
const SQUARE: f64 = 1.0 - 1e-9;
/// Points that are nearer than this are one.
const APART_M: f64 = 1e-3;

/// All within `rounding_m` of a box. A circle's box is a point, and a wall's is a line.
#[derive(Clone, Copy)]
pub(super) struct RoundedBox {
    middle: Vec2,
    /// Across it and along it, each with half the box's size that way.
    axes: [(Vec2, f64); 2],
    rounding_m: f64,
}

/// A point on the first box's skin, the way from there to the second, and the gap.
#[derive(Clone, Copy, Debug)]
pub(super) struct Touch {
    pub point: Vec2,
    pub normal: Vec2,
    pub gap_m: f64,
}

impl From<&Footprint> for RoundedBox {
    fn from(body: &Footprint) -> Self {
        let rounding_m = body.outline.rounding_m;
        let [across_m, along_m] = body.outline.half_m.map(|it| it - rounding_m);
        let axes = [(body.nose.left(), across_m), (body.nose, along_m)];
        Self { middle: body.middle(), axes, rounding_m }
    }
}

impl From<&WallSegment> for RoundedBox {
    fn from(&WallSegment { ends: [from, to], along, .. }: &WallSegment) -> Self {
        let axes = [(along.left(), 0.0), (along, 0.5 * (to - from).length())];
        Self { middle: from.lerp(to, 0.5), axes, rounding_m: 0.0 }
    }
}

impl RoundedBox {
    /// Where it may touch another as it moves by `step` over that. They count as touching from `margin_m`.
    pub fn touches(&self, other: &Self, step: Vec2, margin_m: f64) -> ArrayVec<Touch, 2> {
        let (apart, rounding_m) = (other.middle - self.middle, self.rounding_m + other.rounding_m);
        let is_missed =
            |normal: Vec2, gap_m: f64| gap_m - normal.dot(step).at_least(0.0) > margin_m;
        let (mut normal, mut best_m, mut is_own) = (Vec2::NORTH, f64::MIN, true);
        for (index, (axis, _)) in self.axes.into_iter().chain(other.axes).enumerate() {
            let axis = if axis.dot(apart) < 0.0 { -axis } else { axis };
            let gap_m = axis.dot(apart) - self.half_along(axis) - other.half_along(axis);
            if is_missed(axis, gap_m - rounding_m) {
                return ArrayVec::new();
            } else if gap_m > best_m + BIAS_M {
                (normal, best_m, is_own) = (axis, gap_m, index < 2);
            }
        }
        let (own, theirs) = (self.side(normal), other.side(-normal));
        let touch = |on_box: Vec2, normal: Vec2, gap_m: f64| Touch {
            point: on_box + normal * self.rounding_m,
            normal,
            gap_m: gap_m - rounding_m,
        };
        let (from, to) = nearest(own, theirs);
        let way = (to - from).normalised();
        let mut touches = ArrayVec::new();
        if best_m > APART_M && way.dot(normal) < SQUARE {
            touches.push(touch(from, way, (to - from).length()));
        } else if is_own {
            touches.extend(
                clipped(theirs, own, normal)
                    .map(|(at, gap_m)| touch(at - normal * gap_m, normal, gap_m)),
            );
        } else {
            touches
                .extend(clipped(own, theirs, -normal).map(|(at, gap_m)| touch(at, normal, gap_m)));
        }
        touches.retain(|it| !is_missed(it.normal, it.gap_m));
        touches
    }

    fn half_along(&self, way: Vec2) -> f64 {
        self.axes.iter().map(|(axis, half_m)| half_m * axis.dot(way).abs()).sum()
    }

    /// The ends of the side that most nearly faces a way.
    fn side(&self, way: Vec2) -> [Vec2; 2] {
        let [first, second] = self.axes;
        let is_first = first.0.dot(way).abs() >= second.0.dot(way).abs();
        let ((out, out_m), (along, along_m)) =
            if is_first { (first, second) } else { (second, first) };
        let middle = self.middle + out * out_m.copysign(out.dot(way));
        [middle - along * along_m, middle + along * along_m]
    }
}

/// The nearest points of two sides that do not cross.
fn nearest([a, b]: [Vec2; 2], [c, d]: [Vec2; 2]) -> (Vec2, Vec2) {
    let squared = |(from, to): (Vec2, Vec2)| (to - from).dot(to - from);
    let others =
        [(b, b.nearest_between(c, d)), (c.nearest_between(a, b), c), (d.nearest_between(a, b), d)];
    let first = (a, a.nearest_between(c, d));
    others.into_iter().fold(first, |best, it| if squared(it) < squared(best) { it } else { best })
}

/// The ends of the part of a side that lies over a face, each with its height over that.
fn clipped(
    [from, to]: [Vec2; 2],
    face: [Vec2; 2],
    normal: Vec2,
) -> impl Iterator<Item = (Vec2, f64)> {
    let place = |point: Vec2| normal.cross(point - from);
    let (run_m, [first_m, second_m]) = (place(to), face.map(place));
    let share = |at_m: f64| if run_m.abs() > 1e-9 { (at_m / run_m).within(0.0, 1.0) } else { 0.0 };
    let ends = [first_m, second_m].map(|it| from.lerp(to, share(it)));
    let count = if (ends[1] - ends[0]).length() > APART_M { 2 } else { 1 };
    ends.into_iter().take(count).map(move |it| (it, normal.dot(it - face[0])))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::Random;

    fn distance_m(shape: &RoundedBox, point: Vec2) -> f64 {
        let [x, y] = shape
            .axes
            .map(|(axis, half_m)| (axis.dot(point - shape.middle).abs() - half_m).at_least(0.0));
        Vec2::new(x, y).length() - shape.rounding_m
    }

    /// Two convex polygons that are apart are nearest at a corner of one.
    #[test]
    fn the_least_gap_is_that_from_the_nearest_corner() {
        let (mut random, mut tried) = (Random::new(5), 0);
        let mut shape = |kind: usize| {
            let mut between = |low, high| f64::from(random.between(low, high));
            let nose = Vec2::from_heading(between(-4.0, 4.0));
            let [across_m, along_m, rounding_m] =
                [[1.0, 1.0, 1.0], [0.0, 0.0, 1.0], [0.0, 1.0, 0.0], [1.0, 1.0, 0.0]][kind % 4];
            RoundedBox {
                middle: Vec2::new(between(-4.0, 4.0), between(-4.0, 4.0)),
                axes: [
                    (nose.left(), across_m * between(0.2, 1.0)),
                    (nose, along_m * between(0.2, 3.0)),
                ],
                rounding_m: rounding_m * between(0.1, 0.5),
            }
        };
        for case in 0..16_000 {
            let (own, other) = (shape(case), shape(case / 4));
            let from_corners = |from: &RoundedBox, to: &RoundedBox| {
                let [across, along] = from.axes.map(|(axis, half_m)| axis * half_m);
                [across + along, across - along, -across + along, -across - along]
                    .map(|it| distance_m(to, from.middle + it) - from.rounding_m)
            };
            let corners = from_corners(&own, &other).into_iter().chain(from_corners(&other, &own));
            let (exact_m, touches) =
                (corners.fold(f64::MAX, Bounded::at_most), own.touches(&other, Vec2::ZERO, 100.0));
            let least = touches.iter().min_by(|a, b| a.gap_m.total_cmp(&b.gap_m)).unwrap();
            let crosses = (0..=400).any(|it| {
                let along = |shape: &RoundedBox| {
                    shape.middle
                        + shape.axes[1].0 * (shape.axes[1].1 * (f64::from(it) / 200.0 - 1.0))
                };
                distance_m(&other, along(&own)) < 0.01 || distance_m(&own, along(&other)) < 0.01
            });
            if exact_m > 0.01 && !crosses && least.gap_m > 0.0 {
                tried += 1;
                assert!(
                    (least.gap_m - exact_m).abs() < 2e-3,
                    "case {case}: {least:?}, not {exact_m}"
                );
                assert!(distance_m(&own, least.point).abs() < 2e-3, "case {case}");
                assert!(
                    distance_m(&other, least.point + least.normal * least.gap_m).abs() < 2e-3,
                    "case {case}"
                );
            }
        }
        assert!(tried > 12_000, "{tried}");
    }
}
