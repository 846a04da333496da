//! The centripetal Catmull-Rom curve, which passes through its points and never loops between two.

use crate::math::{Bounded, Vec2};

/// A point of the curve, and how far it is through the control points: 2.5 is half way from the
/// third to the fourth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub point: Vec2,
    pub control: f64,
}

/// The curve as a polyline whose pieces are about `piece_m` long. It ends at the last point, which
/// for a closed curve is the first again. Neighbouring points must differ.
pub(super) fn flatten(points: &[Vec2], closed: bool, piece_m: f64) -> Vec<Sample> {
    let count = points.len() as isize;
    let point = |index: isize| match index {
        _ if closed => points[index.rem_euclid(count) as usize],
        -1 => points[0] * 2.0 - points[1],
        _ if index == count => points[points.len() - 1] * 2.0 - points[points.len() - 2],
        _ => points[index as usize],
    };
    let spans = if closed { count } else { count - 1 };
    let mut samples = Vec::new();
    for span in 0..spans {
        let [before, from, to, after] = [-1, 0, 1, 2].map(|step| point(span + step));
        let knot = |a: Vec2, b: Vec2| (b - a).length().sqrt();
        let [early, own, late] = [knot(before, from), knot(from, to), knot(to, after)];
        // The same curve as a cubic Hermite piece.
        let slope = |outer: Vec2, outer_knot: f64| {
            (outer * (own / outer_knot) + (to - from) * (outer_knot / own))
                * (own / (own + outer_knot))
        };
        let (leaving, arriving) = (slope(from - before, early), slope(after - to, late));
        let pieces = (own * own / piece_m).at_least(1.0).ceil();
        samples.extend((0..pieces as usize).map(|piece| {
            let (t, u) = (piece as f64 / pieces, 1.0 - piece as f64 / pieces);
            let point = from
                + (to - from) * (t * t * (3.0 - 2.0 * t))
                + (leaving * u - arriving * t) * (t * u);
            Sample { point, control: span as f64 + t }
        }));
    }
    samples.push(Sample { point: point(spans), control: spans as f64 });
    samples
}
