//! From any points to evenly spaced ones.

use super::Path;
use super::spline::Sample;
use crate::error::Error;
use crate::math::{Bounded, Vec2, Vec3};

/// Points closer than this are one point.
const SAME_POINT_M: f64 = 1e-3;

/// Each value becomes the mean of itself and of its neighbours' mean, this many times. That spreads it with a variance of half
/// a step squared for each pass. The ends of an open line stay.
pub(crate) fn averaged<T: Copy + std::ops::Add<Output = T> + std::ops::Mul<f64, Output = T>>(
    mut values: Vec<T>,
    closed: bool,
    passes: usize,
) -> Vec<T> {
    let (count, mut next) = (values.len(), values.clone());
    for _ in 0..if count < 3 { 0 } else { passes } {
        let mean = |before: usize, here: usize, after: usize| {
            values[here] * 0.5 + (values[before] + values[after]) * 0.25
        };
        (1..count - 1).for_each(|index| next[index] = mean(index - 1, index, index + 1));
        if closed {
            (next[0], next[count - 1]) = (mean(count - 1, 0, 1), mean(count - 2, count - 1, 0));
        }
        std::mem::swap(&mut values, &mut next);
    }
    values
}

/// As [`averaged`]. That cuts inside a bend, so what it took away is averaged too, and put back.
pub(crate) fn smoothed<T: Copy + std::ops::Add<Output = T> + std::ops::Mul<f64, Output = T>>(
    values: &[T],
    closed: bool,
    passes: usize,
) -> Vec<T> {
    let once = averaged(values.to_vec(), closed, passes);
    let lost = averaged(
        values.iter().zip(&once).map(|(&given, &once)| given + once * -1.0).collect(),
        closed,
        passes,
    );
    once.into_iter().zip(lost).map(|(once, lost)| once + lost).collect()
}

/// Samples at equal distances along a polyline, and that distance.
pub(super) fn evenly(samples: &[Sample], closed: bool, spacing_m: f64) -> (Vec<Sample>, f64) {
    let piece_m = |index: usize| (samples[index + 1].point - samples[index].point).norm();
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

/// The points that differ from the one before, and where each was in the list.
pub(super) fn distinct(
    points: &[Vec3<f64>],
    closed: bool,
    spacing_m: f64,
) -> Result<(Vec<Vec3<f64>>, Vec<usize>), Error> {
    let (most, furthest) = (Path::MAX_POINTS, Path::MAX_COORDINATE_M);
    if !(0.01..=1000.0).contains(&spacing_m) {
        return Err(Error::data(format!(
            "the spacing is {spacing_m} m; it must be from 0.01 to 1000"
        )));
    }
    if points.len() > most {
        return Err(Error::data(format!("there are {} points; the limit is {most}", points.len())));
    }
    if let Some(index) = points.iter().position(|it| {
        !(it.x.abs() <= furthest && it.y.abs() <= furthest && it.z.abs() <= furthest)
    }) {
        let Vec2 { x, y } = Vec2::from_world(points[index]);
        return Err(Error::data(format!(
            "points[{index}] is ({x}, {y}); each must be within {furthest:e} m of 0"
        )));
    }
    let apart = |a: usize, b: usize| (points[a] - points[b]).norm() >= SAME_POINT_M;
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
    let length_m: f64 = ring.map(|(&a, &b)| (points[b] - points[a]).norm()).sum();
    if length_m > most as f64 * spacing_m {
        return Err(Error::data(format!(
            "it is {length_m:.0} m long; the limit is {:.0}",
            most as f64 * spacing_m
        )));
    }
    Ok((kept.iter().map(|&index| points[index]).collect(), kept))
}
