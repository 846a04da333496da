//! A line along a road, as evenly spaced points.

use serde::{Deserialize, Serialize};

use super::Frame;
use super::sampling::{distinct, evenly};
use super::spline::{Sample, Spline};
use crate::error::Error;
use crate::math::{Bounded, Vec2, Vec3, snap};

/// A curve is flattened into pieces of this share of the spacing before it is measured.
const FLATTENING_SHARE: f64 = 0.25;
/// A lane looks this many points each way for a loop.
const MAX_LANE_REACH: usize = 512;

/// Where a point lies beside a path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Place {
    /// Along the path from its start.
    pub distance_m: f64,
    /// To the left of it. Negative is to the right.
    pub offset_m: f64,
    /// Above its surface. It is 0 for a point on the map.
    #[serde(default)]
    pub height_m: f64,
}

impl Place {
    pub(crate) fn new(distance_m: f64, offset_m: f64) -> Self {
        Self { distance_m, offset_m, height_m: 0.0 }
    }
}

/// An open or closed line, as evenly spaced points. Distances wrap round a closed path, and stop at
/// the ends of an open one. One that comes from a circuit has that circuit's heights and banking.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    points: Vec<Vec2>,
    directions: Vec<Vec2>,
    frames: Vec<Frame>,
    curvatures: Vec<f32>,
    /// How it bends out of its own surface. A dip is positive, and a crest negative.
    dips: Vec<f32>,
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
        Self::through_controls(&level(points), &[], closed, spacing_m).map(|(path, _)| path)
    }

    /// As [`Path::through`], along straight lines between the points.
    ///
    /// # Errors
    /// As for [`Path::through`].
    pub fn along(points: &[Vec2], closed: bool, spacing_m: f64) -> Result<Self, Error> {
        Self::along_in_space(&level(points), closed, spacing_m)
    }

    pub(crate) fn along_in_space(
        points: &[Vec3<f64>],
        closed: bool,
        spacing_m: f64,
    ) -> Result<Self, Error> {
        let (points, _) = distinct(points, closed, spacing_m)?;
        let ring = points.iter().chain(points.first().filter(|_| closed));
        let samples: Vec<_> = ring.map(|&point| Sample { point, control: 0.0 }).collect();
        let (samples, spacing_m) = evenly(&samples, closed, spacing_m);
        Ok(Self::of(
            samples.iter().map(|sample| sample.point).collect(),
            |_| Vec3::VERTICAL,
            closed,
            spacing_m,
        ))
    }

    /// As [`Path::through`], in the world, with the road's normal at each point or with none. It also gives, for each of its points, the indices of the two given
    /// points that it lies between, and its share of the way from one to the other.
    pub(crate) fn through_controls(
        points: &[Vec3<f64>],
        ups: &[Vec3<f64>],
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
        let sources: Vec<_> = samples.iter().map(between).collect();
        let up = |index: usize| match sources[index] {
            _ if ups.is_empty() => Vec3::VERTICAL,
            Between { indices: [from, to], share } => ups[from].lerp(ups[to], share),
        };
        Ok((Self::of(points, up, closed, spacing_m), sources))
    }

    /// There must be two or more points, `spacing_m` apart. `up` gives roughly the road's normal at each.
    pub(crate) fn of(
        points: Vec<Vec3<f64>>,
        up: impl Fn(usize) -> Vec3<f64>,
        closed: bool,
        spacing_m: f64,
    ) -> Self {
        let count = points.len();
        // The direction and the bend of the circle through a point and its two neighbours.
        let circle = |index: usize| {
            let [before, here, after] =
                [count - 1, 0, 1].map(|step| points[(index + step) % count]);
            let (arriving, leaving) = ((here - before).unit(), (after - here).unit());
            (
                (arriving + leaving).unit(),
                (leaving - arriving)
                    * (2.0 / ((here - before).norm() + (after - here).norm()).at_least(1e-3)),
            )
        };
        let mut path = Self {
            points: Vec::new(),
            directions: Vec::new(),
            frames: Vec::new(),
            curvatures: Vec::new(),
            dips: Vec::new(),
            spacing_m,
            closed,
        };
        for index in 0..count {
            let (forward, bend) = match closed || (1..count - 1).contains(&index) {
                true => circle(index),
                false => (
                    (points[index.max(1)] - points[index.max(1) - 1]).unit(),
                    if count > 2 { circle(index.clamp(1, count - 2)).1 } else { Vec3::default() },
                ),
            };
            let frame = Frame::new(points[index], forward, up(index));
            // Adding zero keeps a host from being given -0.
            path.points.push(Vec2::from_world(frame.position) + Vec2::ZERO);
            path.directions.push(Vec2::from_world(forward).normalised());
            path.curvatures.push(snap(bend.dot(frame.left) as f32));
            path.dips.push(snap(bend.dot(frame.up) as f32));
            path.frames.push(frame);
        }
        path
    }

    /// The same line on the map, with a height at each point, and a banking that raises the left edge.
    pub(crate) fn raised(
        &self,
        height_m: impl Fn(usize) -> f64,
        banking_rad: impl Fn(usize) -> f64,
    ) -> Self {
        let points: Vec<_> = self
            .points
            .iter()
            .enumerate()
            .map(|(index, it)| it.at_height(height_m(index)))
            .collect();
        let sloped = Self::of(points.clone(), |_| Vec3::VERTICAL, self.closed, self.spacing_m);
        let up = |index: usize| {
            sloped.frames[index]
                .forward
                .cross(self.directions[index].left().at_height(libm::tan(banking_rad(index))))
        };
        Self {
            directions: self.directions.clone(),
            ..Self::of(points, up, self.closed, self.spacing_m)
        }
    }

    pub(crate) fn frames(&self) -> &[Frame] {
        &self.frames
    }

    pub(super) fn dips(&self) -> &[f32] {
        &self.dips
    }

    /// The points. A closed path's first is not repeated.
    pub fn points(&self) -> &[Vec2] {
        &self.points
    }

    /// The direction of travel at each point, of length one.
    pub fn directions(&self) -> &[Vec2] {
        &self.directions
    }

    /// One over the radius at each point, in the road's own surface. Positive turns left.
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
    pub(super) fn spans(&self) -> usize {
        self.points.len() - usize::from(!self.closed)
    }

    #[inline]
    pub(super) fn next(&self, index: usize) -> usize {
        if index + 1 == self.points.len() { 0 } else { index + 1 }
    }

    /// The two points that a distance lies between.
    #[inline]
    pub(crate) fn between(&self, distance_m: f64) -> Between {
        let (spans, mut steps) = (self.spans(), distance_m / self.spacing_m);
        if self.closed && !(0.0..spans as f64).contains(&steps) {
            steps -= (steps / spans as f64).floor() * spans as f64;
        }
        // These casts take one instruction, as those of a `usize` do not.
        let index = (steps as u32).min(spans as u32 - 1);
        let (share, index) = ((steps - f64::from(index)).within(0.0, 1.0), index as usize);
        Between { indices: [index, self.next(index)], share }
    }

    /// The point `offset_m` to the left of the path, at a distance along it.
    #[inline]
    pub fn point(&self, distance_m: f64, offset_m: f64) -> Vec2 {
        let Between { indices: [from, to], share } = self.between(distance_m);
        let beside = |index: usize| self.points[index] + self.directions[index].left() * offset_m;
        beside(from).lerp(beside(to), share)
    }

    /// The road's height at a distance along it.
    pub fn height_m(&self, distance_m: f64) -> f64 {
        self.frame(distance_m).position.y
    }

    /// How far the road's left edge is raised there. Negative lowers it.
    pub fn banking_rad(&self, distance_m: f64) -> f64 {
        self.frame(distance_m).banking_rad()
    }

    #[inline]
    pub(crate) fn frame(&self, distance_m: f64) -> Frame {
        let Between { indices: [from, to], share } = self.between(distance_m);
        self.frames[from].lerp(&self.frames[to], share)
    }

    /// As [`Path::point`], in the world, with the offset along the road's surface.
    #[inline]
    pub(crate) fn position(&self, distance_m: f64, offset_m: f64) -> Vec3<f64> {
        let Frame { position, left, .. } = self.frame(distance_m);
        position + left * offset_m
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
            .min(MAX_LANE_REACH);
        let is_clear = |&(index, point): &(usize, Vec3<f64>)| {
            (1..=reach)
                .flat_map(|step| [-1.0, 1.0].map(|way| index as f64 + way * step as f64))
                .all(|steps| {
                    (self.position(steps * self.spacing_m, 0.0) - point).norm()
                        > 0.999 * offset_m.abs()
                })
        };
        let beside = self.frames.iter().map(|it| it.position + it.left * offset_m);
        let points: Vec<_> = beside.enumerate().filter(is_clear).map(|(_, point)| point).collect();
        Self::along_in_space(&points, self.closed, self.spacing_m)
            .map_err(|error| error.within(format_args!("an offset of {offset_m} m")))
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

fn level(points: &[Vec2]) -> Vec<Vec3<f64>> {
    points.iter().map(|it| it.at_height(0.0)).collect()
}
