//! The walls: the outline of all the ground that can be driven on.
//!
//! Each side's wall is a ring with that ground on its left. Where rings cross, the part that lies
//! on another stretch's ground is dropped and the ends are joined, so every wall is closed.

use std::collections::BTreeMap;

use super::crossing::Crossing;
use crate::math::{Bounded, Vec2, Vec3};
use crate::road::Path;
use crate::venue::cells::{self, Cells};

const PIECE_M: std::ops::RangeInclusive<f64> = 0.25..=8.0;
/// How far a piece may stray from the outline, where it can be short enough not to.
const STRAYING_M: f64 = 0.04;
/// A corner is rounded over about this much of each wall, which takes this many passes.
const CORNER_M: f64 = 4.0;
const ROUNDING_PASSES: usize = 60;
/// The outline is cut into steps of at most this before pieces are fitted to it.
const STEP_M: f64 = 0.5;
const CELL_M: f64 = 4.0;

type Point = Vec3<f64>;

/// Where a ring crosses a ring.
#[derive(Clone, Copy)]
struct Cut {
    piece: usize,
    share: f64,
    point: Point,
    /// The same for the two cuts that a crossing makes.
    joint: [usize; 2],
    /// Whether the ring passes onto the other's ground.
    enters: bool,
}

/// `edges` gives the ends of the run-off, to the left and to the right of a point of the centre line.
pub(super) fn build(
    centre: &Path,
    edges: impl Fn(usize) -> [Point; 2],
    crossings: &[Crossing],
) -> Vec<Vec<Point>> {
    let count = centre.points().len();
    let right = (0..count).map(|index| edges(index)[1]);
    let left = (0..count).rev().map(|index| edges(index)[0]);
    let points: Vec<Point> = right.chain(left).collect();

    let (mut outlines, mut runs) = (Vec::new(), BTreeMap::new());
    let mut cuts = cuts(&points, count);
    let is_at_a_bridge = |cut: &Cut| {
        let [a, b] =
            cut.joint.map(|piece| piece.min(2 * count - 1 - piece) as f64 * centre.spacing_m());
        let joins = |it: &Crossing| {
            (0..2).any(|pass| it.holds(centre, a)[pass] && it.holds(centre, b)[1 - pass])
        };
        crossings.iter().any(|it| it.upper.is_some() && joins(it))
    };
    cuts.retain(|cut| !is_at_a_bridge(cut));
    for (ring, points) in points.chunks(count).enumerate() {
        let cuts: Vec<Cut> = cuts.iter().filter(|cut| cut.piece / count == ring).copied().collect();
        if cuts.is_empty() {
            outlines.push(points.to_vec());
        }
        runs.extend(exposed(points, &cuts));
    }
    while let Some(mut joint) = runs.keys().next().copied() {
        let mut chain = Vec::new();
        while let Some((next, run)) = runs.remove(&joint) {
            chain.extend(run);
            joint = next;
        }
        outlines.push(chain);
    }
    outlines.iter().filter_map(|outline| in_pieces(&rounded(outline, centre, crossings))).collect()
}

/// Every cut in two rings of `count` points, in order along them.
fn cuts(points: &[Point], count: usize) -> Vec<Cut> {
    let next = |index: usize| index / count * count + (index + 1) % count;
    let piece = |index: usize| [points[index], points[next(index)]].map(Vec2::from_world);
    let cells = Cells::new(CELL_M, (0..points.len()).map(|index| cells::bounds(&piece(index))));
    let mut cuts = Vec::new();
    for first in 0..points.len() {
        let a = piece(first);
        let is_later = |&it: &usize| it > first && it != next(first) && next(it) != first;
        for second in cells.near(cells::bounds(&a)).filter(is_later) {
            let b = piece(second);
            if let Some(shares) = cells::intersection(a, b) {
                let (point, joint) =
                    (points[first].lerp(points[next(first)], shares[0]), [first, second]);
                let enters = (b[1] - b[0]).cross(a[1] - a[0]) > 0.0;
                cuts.push(Cut { piece: first, share: shares[0], point, joint, enters });
                cuts.push(Cut { piece: second, share: shares[1], point, joint, enters: !enters });
            }
        }
    }
    cuts.sort_by(|a, b| {
        a.piece.cmp(&b.piece).then(a.share.total_cmp(&b.share)).then(a.joint.cmp(&b.joint))
    });
    cuts.dedup_by_key(|cut| (cut.piece, cut.joint));
    cuts
}

/// A run of wall, with the joints that it starts and ends at.
type Run = ([usize; 2], ([usize; 2], Vec<Point>));

/// The runs of a ring, from cut to cut, that lie on no other ground.
fn exposed(ring: &[Point], cuts: &[Cut]) -> Vec<Run> {
    let step = |depth: &mut i32, cut: &Cut| {
        *depth += if cut.enters { 1 } else { -1 };
        Some(*depth)
    };
    let depths: Vec<i32> = cuts.iter().scan(0, step).collect();
    let least = depths.iter().min();
    let run = |index: usize| {
        let (from, to) = (cuts[index], cuts[(index + 1) % cuts.len()]);
        let last = to.piece + if index + 1 == cuts.len() { ring.len() } else { 0 };
        let between = (from.piece + 1..=last).map(|it| ring[it % ring.len()]);
        let points = [from.point].into_iter().chain(between).chain([to.point]);
        (from.joint, (to.joint, points.collect()))
    };
    (0..cuts.len()).filter(|&index| Some(&depths[index]) == least).map(run).collect()
}

/// Rounds the corners that jut out at a crossing, by averaging points with their neighbours. It
/// only ever adds ground. An apex is left sharp: a car that cut behind it would lose its place.
fn rounded(outline: &[Point], centre: &Path, crossings: &[Crossing]) -> Vec<Point> {
    let mut ring = in_steps(outline);
    let count = ring.len();
    let is_at_a_crossing = |&index: &usize| {
        let apart_m = |it: &Crossing| {
            (centre.point(it.distances_m[0], 0.0) - Vec2::from_world(ring[index])).length()
        };
        crossings.iter().any(|crossing| {
            crossing.upper.is_none() && apart_m(crossing) < crossing.reach_m + CORNER_M
        })
    };
    let loose: Vec<usize> = (0..count).filter(is_at_a_crossing).collect();
    for _ in 0..ROUNDING_PASSES {
        for &index in &loose {
            let [before, here, after] = [count - 1, 0, 1].map(|step| ring[(index + step) % count]);
            if (here - before).cross(after - here).y < 0.0 {
                ring[index] = here.lerp(before.lerp(after, 0.5), 0.5);
            }
        }
    }
    ring
}

fn in_steps(ring: &[Point]) -> Vec<Point> {
    let steps = ring.iter().zip(ring.iter().cycle().skip(1)).flat_map(|(&from, &to)| {
        let steps = ((to - from).norm() / STEP_M).ceil();
        (0..steps as usize).map(move |step| from.lerp(to, step as f64 / steps))
    });
    steps.collect()
}

/// A ring as few pieces, with its first point repeated. A speck of a ring gives none.
fn in_pieces(ring: &[Point]) -> Option<Vec<Point>> {
    let line = [ring, ring.get(..1)?].concat();
    let (shortest_m, longest_m) = PIECE_M.into_inner();
    let (mut wall, mut from) = (vec![line[0]], 0);
    while from + 1 < line.len() {
        let length_m = |to: usize| (line[to] - line[from]).norm();
        // There is slack in the length for the last piece to be merged into the one before.
        let fits = |to: usize| {
            let along = line[to] - line[from];
            let strays = |&point: &Point| {
                let share = (point - line[from]).dot(along) / along.dot(along).at_least(1e-12);
                (point - line[from] - along * share.within(0.0, 1.0)).norm() > STRAYING_M
            };
            length_m(to) <= longest_m - shortest_m && !line[from + 1..to].iter().any(strays)
        };
        let mut to = from + 1;
        while to + 1 < line.len() && (length_m(to) < shortest_m || fits(to + 1)) {
            to += 1;
        }
        while to + 1 == line.len() && wall.len() > 1 {
            if (line[to] - wall[wall.len() - 1]).norm() >= shortest_m {
                break;
            }
            wall.pop();
        }
        wall.push(line[to]);
        from = to;
    }
    (wall.len() > 3).then_some(wall)
}
