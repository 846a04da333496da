//! Walls: lines of no thickness, solid from both sides.

use parry2d_f64::bounding_volume::Aabb;
use parry2d_f64::math::Vector;
use parry2d_f64::partitioning::{Bvh, BvhBuildStrategy};

use crate::math::{Bounded, Vec2};

/// A normal may lean this far past a neighbouring piece's and still be believed.
const JOINT_TOLERANCE: f64 = 1e-4;
/// A contact this near an end is at the joint.
const JOINT_M: f64 = 0.05;

/// One straight piece of a wall.
#[derive(Clone, Copy, Debug)]
pub(super) struct WallSegment {
    pub ends: [Vec2; 2],
    pub along: Vec2,
    /// The directions of the pieces before and after it, where there are any.
    neighbours: [Option<Vec2>; 2],
}

impl WallSegment {
    /// Whether the wall really faces this way here. A body that slides along a wall meets the end of
    /// each next piece, and would snag on it if that counted.
    pub fn faces(&self, normal: Vec2, point: Vec2) -> bool {
        let is_at = |end: usize| (point - self.ends[end]).dot(self.along).abs() < JOINT_M;
        let [before, after] = [0, 1].map(|end| self.neighbours[end].filter(|_| is_at(end)));
        match normal.dot(self.along) {
            lean if lean > JOINT_TOLERANCE => {
                after.is_none_or(|it| normal.dot(it) < JOINT_TOLERANCE)
            }
            lean if lean < -JOINT_TOLERANCE => {
                before.is_none_or(|it| normal.dot(it) > -JOINT_TOLERANCE)
            }
            _ => true,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Walls {
    pieces: Vec<WallSegment>,
    tree: Bvh,
}

impl Walls {
    /// A line whose last point is its first is closed.
    pub fn new(lines: impl Iterator<Item = Vec<Vec2>>) -> Self {
        let mut pieces = Vec::new();
        for line in lines {
            let ends: Vec<[Vec2; 2]> =
                line.windows(2).map(|it| [it[0], it[1]]).filter(|[from, to]| from != to).collect();
            let closed = line.first() == line.last();
            let along = |index: usize| (ends[index][1] - ends[index][0]).normalised();
            pieces.extend((0..ends.len()).map(|index| {
                let (first, last) = (index == 0, index + 1 == ends.len());
                let before =
                    (closed || !first).then(|| along((index + ends.len() - 1) % ends.len()));
                let after = (closed || !last).then(|| along((index + 1) % ends.len()));
                WallSegment { ends: ends[index], along: along(index), neighbours: [before, after] }
            }));
        }
        let bounds = |piece: &WallSegment| {
            let [from, to] = piece.ends;
            let least = Vec2::new(from.x.at_most(to.x), from.y.at_most(to.y));
            Aabb::new(
                vector(least),
                vector(Vec2::new(from.x.at_least(to.x), from.y.at_least(to.y))),
            )
        };
        let bounds: Vec<Aabb> = pieces.iter().map(bounds).collect();
        Self { tree: Bvh::from_leaves(BvhBuildStrategy::Binned, &bounds), pieces }
    }

    pub(super) fn piece(&self, index: usize) -> &WallSegment {
        &self.pieces[index]
    }

    /// Visits every piece within `reach_m` of a point, and perhaps some more.
    pub(super) fn near(
        &self,
        point: Vec2,
        reach_m: f64,
        mut visit: impl FnMut(usize, &WallSegment),
    ) {
        let square = Aabb::from_half_extents(vector(point), vector(Vec2::new(reach_m, reach_m)));
        self.tree
            .intersect_aabb(&square)
            .for_each(|index| visit(index as usize, self.piece(index as usize)));
    }
}

fn vector(point: Vec2) -> Vector {
    Vector::new(point.x, point.y)
}
