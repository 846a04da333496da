//! The centripetal Catmull-Rom curve, which passes through its points and never loops between two.

use crate::math::{Bounded, Vec3};

/// A point of the curve, and how far it is through the control points: 2.5 is half way from the
/// third to the fourth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sample {
    pub point: Vec3<f64>,
    pub control: f64,
}

/// The curve through points of which no two neighbours are the same.
pub(super) struct Spline<'a> {
    pub points: &'a [Vec3<f64>],
    pub closed: bool,
}

impl Spline<'_> {
    fn spans(&self) -> usize {
        self.points.len() - usize::from(!self.closed)
    }

    /// An open curve goes straight on past its ends.
    fn control(&self, index: isize) -> Vec3<f64> {
        let (points, count) = (self.points, self.points.len());
        match index {
            _ if self.closed => points[index.rem_euclid(count as isize) as usize],
            -1 => points[0] * 2.0 - points[1],
            _ if index as usize == count => points[count - 1] * 2.0 - points[count - 2],
            _ => points[index as usize],
        }
    }

    /// From one control point to the next, as a cubic Hermite piece over 0 to 1.
    fn span(&self, span: usize) -> impl Fn(f64) -> Vec3<f64> {
        let [before, from, to, after] =
            [-1, 0, 1, 2].map(|step| self.control(span as isize + step));
        let knot = |a: Vec3<f64>, b: Vec3<f64>| (b - a).norm().sqrt();
        let [early, own, late] = [knot(before, from), knot(from, to), knot(to, after)];
        let slope = |outer: Vec3<f64>, outer_knot: f64| {
            (outer * (own / outer_knot) + (to - from) * (outer_knot / own))
                * (own / (own + outer_knot))
        };
        let (leaving, arriving) = (slope(from - before, early), slope(after - to, late));
        move |t| {
            let u = 1.0 - t;
            from + (to - from) * (t * t * (3.0 - 2.0 * t)) + (leaving * u - arriving * t) * (t * u)
        }
    }

    /// The point at a [`Sample::control`].
    pub fn point(&self, control: f64) -> Vec3<f64> {
        let span = (control as usize).min(self.spans() - 1);
        self.span(span)(control - span as f64)
    }

    /// The curve as a polyline whose pieces are about `piece_m` long. It ends at the last point,
    /// which for a closed curve is the first again.
    pub fn flatten(&self, piece_m: f64) -> Vec<Sample> {
        let mut samples = Vec::new();
        for span in 0..self.spans() {
            let chord = self.control(span as isize + 1) - self.control(span as isize);
            let (curve, pieces) = (self.span(span), (chord.norm() / piece_m).at_least(1.0).ceil());
            samples.extend((0..pieces as usize).map(|piece| {
                let t = piece as f64 / pieces;
                Sample { point: curve(t), control: span as f64 + t }
            }));
        }
        let end = self.spans();
        samples.push(Sample { point: self.control(end as isize), control: end as f64 });
        samples
    }
}
