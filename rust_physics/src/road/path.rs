//! A line on the map, as evenly spaced points.

use serde::{Deserialize, Serialize};

use super::spline::{Sample, Spline};
use crate::error::Error;
use crate::math::{Bounded, Vec2};

/// Points closer than this are one point.
const SAME_POINT_M: f64 = 1e-3;
/// A curve is flattened into pieces of this share of the spacing before it is measured.
const FLATTENING_SHARE: f64 = 0.25;
/// [`Path::follow`] moves by at most this many points in one call.
const MAX_FOLLOW_STEPS: usize = 64;

/// Where a point lies beside a path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Place {
    /// Along the path from its start.
    pub distance_m: f64,
    /// To the left of it. Negative is to the right.
    pub offset_m: f64,
}

/// An open or closed line, as evenly spaced points. Distances wrap round a closed path, and stop at
/// the ends of an open one.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    points: Vec<Vec2>,
    directions: Vec<Vec2>,
    curvatures: Vec<f32>,
    spacing_m: f64,
    closed: bool,
}

impl Path {
    /// The most points that a path may be given, or may have.
    pub const MAX_POINTS: usize = 200_000;
    /// The furthest that a point may be from the origin, on each axis. That allows for UTM.
    pub const MAX_COORDINATE_M: f64 = 1e8;

    /// The centripetal Catmull-Rom curve through `points`, about every `spacing_m`. Repeated points
    /// count once, and a closed path's last point may repeat its first.
    ///
    /// # Errors
    /// If there are under two points (three, if closed), if one is not finite, if the spacing is not
    /// from 0.01 to 1000 m, or past the limits above.
    pub fn through(points: &[Vec2], closed: bool, spacing_m: f64) -> Result<Self, Error> {
        Self::through_controls(points, closed, spacing_m).map(|(path, _)| path)
    }

    /// As [`Path::through`], along straight lines between the points.
    ///
    /// # Errors
    /// As for [`Path::through`].
    pub fn along(points: &[Vec2], closed: bool, spacing_m: f64) -> Result<Self, Error> {
        let (points, _) = distinct(points, closed, spacing_m)?;
        let ring = points.iter().chain(points.first().filter(|_| closed));
        let samples: Vec<_> = ring.map(|&point| Sample { point, control: 0.0 }).collect();
        let (samples, spacing_m) = evenly(&samples, closed, spacing_m);
        Ok(Self::of(samples.iter().map(|sample| sample.point).collect(), closed, spacing_m))
    }

    /// As [`Path::through`]. It also gives, for each of its points, the indices of the two given
    /// points that it lies between, and its share of the way from one to the other.
    pub(crate) fn through_controls(
        points: &[Vec2],
        closed: bool,
        spacing_m: f64,
    ) -> Result<(Self, Vec<Between>), Error> {
        let (points, indices) = distinct(points, closed, spacing_m)?;
        let curve = Spline { points: &points, closed };
        let (samples, spacing_m) =
            evenly(&curve.flatten(FLATTENING_SHARE * spacing_m), closed, spacing_m);
        // On the curve itself: the flattened pieces cut inside it, which would ripple the curvature.
        let points = samples.iter().map(|sample| curve.point(sample.control)).collect();
        let between = |&Sample { control, .. }: &Sample| Between {
            indices: [0, 1].map(|step| indices[(control as usize + step) % indices.len()]),
            share: control - control.floor(),
        };
        Ok((Self::of(points, closed, spacing_m), samples.iter().map(between).collect()))
    }

    /// The points must be `spacing_m` apart, and there must be two or more.
    pub(crate) fn of(points: Vec<Vec2>, closed: bool, spacing_m: f64) -> Self {
        let (directions, curvatures) =
            (0..points.len()).map(|index| bend(&points, index, closed)).unzip();
        Self { points, directions, curvatures, spacing_m, closed }
    }

    /// The points. A closed path's first is not repeated.
    pub fn points(&self) -> &[Vec2] {
        &self.points
    }

    /// The direction of travel at each point, of length one.
    pub fn directions(&self) -> &[Vec2] {
        &self.directions
    }

    /// One over the radius at each point. Positive turns left.
    pub fn curvatures(&self) -> &[f32] {
        &self.curvatures
    }

    /// From each point to the next.
    pub fn spacing_m(&self) -> f64 {
        self.spacing_m
    }

    /// Whether its end joins its start.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// From start to end, or once round.
    #[inline]
    pub fn length_m(&self) -> f64 {
        self.spans() as f64 * self.spacing_m
    }

    #[inline]
    fn spans(&self) -> usize {
        self.points.len() - usize::from(!self.closed)
    }

    #[inline]
    fn next(&self, index: usize) -> usize {
        if index + 1 == self.points.len() { 0 } else { index + 1 }
    }

    /// The two points that a distance lies between.
    #[inline]
    pub(crate) fn between(&self, distance_m: f64) -> Between {
        let (spans, mut steps) = (self.spans(), distance_m / self.spacing_m);
        if self.closed && !(0.0..spans as f64).contains(&steps) {
            steps -= (steps / spans as f64).floor() * spans as f64;
        }
        let index = (steps as usize).min(spans - 1);
        Between {
            indices: [index, self.next(index)],
            share: (steps - index as f64).within(0.0, 1.0),
        }
    }

    /// The point `offset_m` to the left of the path, at a distance along it.
    #[inline]
    pub fn point(&self, distance_m: f64, offset_m: f64) -> Vec2 {
        let Between { indices: [from, to], share } = self.between(distance_m);
        let beside = |index: usize| self.points[index] + self.directions[index].left() * offset_m;
        beside(from).lerp(beside(to), share)
    }

    /// The direction of travel at a distance along it.
    #[inline]
    pub fn direction(&self, distance_m: f64) -> Vec2 {
        let Between { indices: [from, to], share } = self.between(distance_m);
        self.directions[from].lerp(self.directions[to], share).normalised()
    }

    /// The curvature at a distance along it.
    #[inline]
    pub fn curvature(&self, distance_m: f64) -> f32 {
        self.between(distance_m).of(&self.curvatures)
    }

    /// How far `to_m` is ahead of `from_m`, by the shorter way round. Negative is behind.
    #[inline]
    pub fn ahead_m(&self, from_m: f64, to_m: f64) -> f64 {
        let (ahead_m, length_m) = (to_m - from_m, self.length_m());
        match self.closed && ahead_m.abs() > 0.5 * length_m {
            true => ahead_m - (ahead_m / length_m + 0.5).floor() * length_m,
            false => ahead_m,
        }
    }

    /// A place on it in words, for a message.
    pub(crate) fn locate(&self, distance_m: f64) -> String {
        let Vec2 { x, y } = self.point(distance_m, 0.0);
        let [x, y] = [x, y].map(|metres| (metres + 0.5).floor());
        format!("at {distance_m:.0} m, point ({x}, {y})")
    }

    /// A lane: the path that runs `offset_m` to the left of this one. Where a bend is too tight for
    /// that, the lane cuts the corner and does not loop.
    ///
    /// # Errors
    /// If nothing is left of it, or the offset is not finite.
    pub fn lane(&self, offset_m: f64) -> Result<Self, Error> {
        // A point of a loop is nearer to some other part of the bend than the offset.
        let reach = ((4.0 * offset_m.abs() / self.spacing_m) as usize)
            .min(self.points.len() / 2)
            .min(MAX_FOLLOW_STEPS * 8);
        let is_clear = |&(index, point): &(usize, Vec2)| {
            (1..=reach)
                .flat_map(|step| [-1.0, 1.0].map(|way| index as f64 + way * step as f64))
                .all(|steps| {
                    (self.point(steps * self.spacing_m, 0.0) - point).length()
                        > 0.999 * offset_m.abs()
                })
        };
        let beside = self
            .points
            .iter()
            .zip(&self.directions)
            .map(|(&point, way)| point + way.left() * offset_m);
        let points: Vec<Vec2> =
            beside.enumerate().filter(is_clear).map(|(_, point)| point).collect();
        Self::along(&points, self.closed, self.spacing_m)
            .map_err(|error| error.within(format_args!("an offset of {offset_m} m")))
    }

    /// The place on the whole path that is nearest to a point. It looks at every point; to track a
    /// moving car, use [`Path::follow`].
    pub fn nearest(&self, point: Vec2) -> Place {
        let squared =
            |index: &usize| (self.points[*index] - point).dot(self.points[*index] - point);
        let index =
            (0..self.points.len()).min_by(|a, b| squared(a).total_cmp(&squared(b))).unwrap_or(0);
        self.follow(point, index as f64 * self.spacing_m)
    }

    /// The place of a point that was last at `from_m`. It searches only from there, so another
    /// stretch that passes close by, or crosses, cannot claim it. The distance changes smoothly as
    /// the point moves, and is 0 exactly on the line across the start.
    #[inline]
    pub fn follow(&self, point: Vec2, from_m: f64) -> Place {
        let past_m = |index: usize| (point - self.points[index]).dot(self.directions[index]);
        let (spans, mut index) = (self.spans(), self.between(from_m).indices[0]);
        for _ in 0..MAX_FOLLOW_STEPS {
            if past_m(index) < 0.0 && (self.closed || index > 0) {
                index = index.checked_sub(1).unwrap_or(spans - 1);
            } else if past_m(self.next(index)) >= 0.0 && (self.closed || index + 1 < spans) {
                index = self.next(index);
            } else {
                break;
            }
        }
        let (next, past) = (self.next(index), past_m(index));
        let share = (past / (past - past_m(next)).at_least(1e-12)).within(0.0, 1.0);
        let direction = self.directions[index].lerp(self.directions[next], share);
        let offset_m = direction.cross(point - self.points[index].lerp(self.points[next], share));
        Place { distance_m: (index as f64 + share) * self.spacing_m, offset_m }
    }
}

/// A place between two entries of a list.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Between {
    pub indices: [usize; 2],
    pub share: f64,
}

impl Between {
    #[inline]
    pub fn of(&self, values: &[f32]) -> f32 {
        crate::math::lerp(values[self.indices[0]], values[self.indices[1]], self.share as f32)
    }
}

/// Samples at equal distances along a polyline, and that distance.
fn evenly(samples: &[Sample], closed: bool, spacing_m: f64) -> (Vec<Sample>, f64) {
    let piece_m = |index: usize| (samples[index + 1].point - samples[index].point).length();
    let length_m: f64 = (0..samples.len() - 1).map(piece_m).sum();
    let spans = ((length_m / spacing_m + 0.5) as usize).max(if closed { 3 } else { 1 });
    let spacing_m = length_m / spans as f64;
    let (mut index, mut passed_m) = (0, 0.0);
    let sample = |step: usize| {
        let distance_m = step as f64 * spacing_m;
        while index + 2 < samples.len() && passed_m + piece_m(index) < distance_m {
            passed_m += piece_m(index);
            index += 1;
        }
        let share = ((distance_m - passed_m) / piece_m(index)).within(0.0, 1.0);
        let (from, to) = (samples[index], samples[index + 1]);
        Sample {
            point: from.point.lerp(to.point, share),
            control: from.control + (to.control - from.control) * share,
        }
    };
    ((0..spans + usize::from(!closed)).map(sample).collect(), spacing_m)
}

/// The direction and the curvature of the circle through a point and its two neighbours.
fn bend(points: &[Vec2], index: usize, closed: bool) -> (Vec2, f32) {
    let count = points.len();
    if !closed && (index == 0 || index + 1 == count) {
        let inner = index.clamp(1, count.max(3) - 2);
        let chord = points[index.max(1)] - points[index.max(1) - 1];
        return (chord.normalised(), if count > 2 { bend(points, inner, false).1 } else { 0.0 });
    }
    let [before, here, after] = [count - 1, 0, 1].map(|step| points[(index + step) % count]);
    let (arriving, leaving) = ((here - before).normalised(), (after - here).normalised());
    let curvature =
        2.0 * arriving.cross(leaving) / (after - before).length().at_least(SAME_POINT_M);
    ((arriving + leaving).normalised(), crate::math::snap(curvature as f32))
}

/// The points that differ from the one before, and where each was in the list.
fn distinct(
    points: &[Vec2],
    closed: bool,
    spacing_m: f64,
) -> Result<(Vec<Vec2>, Vec<usize>), Error> {
    let (most, furthest) = (Path::MAX_POINTS, Path::MAX_COORDINATE_M);
    if !(0.01..=1000.0).contains(&spacing_m) {
        return Err(Error::data(format!(
            "the spacing is {spacing_m} m; it must be from 0.01 to 1000"
        )));
    }
    if points.len() > most {
        return Err(Error::data(format!("there are {} points; the limit is {most}", points.len())));
    }
    if let Some(index) =
        points.iter().position(|it| !(it.x.abs() <= furthest && it.y.abs() <= furthest))
    {
        let Vec2 { x, y } = points[index];
        return Err(Error::data(format!(
            "points[{index}] is ({x}, {y}); each must be within {furthest:e} m of 0"
        )));
    }
    let apart = |a: usize, b: usize| (points[a] - points[b]).length() >= SAME_POINT_M;
    let mut kept: Vec<usize> = (0..points.len()).collect();
    kept.dedup_by(|this, before| !apart(*this, *before));
    while closed && kept.len() > 1 && !apart(kept[0], kept[kept.len() - 1]) {
        kept.pop();
    }
    let least = if closed { 3 } else { 2 };
    if kept.len() < least {
        return Err(Error::data(format!(
            "there are {} different points; it takes at least {least}",
            kept.len()
        )));
    }
    let ring = kept.iter().zip(kept.iter().cycle().skip(1)).take(kept.len() - usize::from(!closed));
    let length_m: f64 = ring.map(|(&a, &b)| (points[b] - points[a]).length()).sum();
    if length_m > most as f64 * spacing_m {
        return Err(Error::data(format!(
            "it is {length_m:.0} m long; the limit is {:.0}",
            most as f64 * spacing_m
        )));
    }
    Ok((kept.iter().map(|&index| points[index]).collect(), kept))
}
