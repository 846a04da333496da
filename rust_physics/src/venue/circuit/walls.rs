//! The walls: the outline of all the ground that can be driven on.
//!
//! Each side's wall is a ring with that ground on its left. Where rings cross, the part that lies
//! on another stretch's ground is dropped and the ends are joined, so every wall is closed.

use std::collections::BTreeMap;

use super::cells::{self, Cells};
use crate::math::{Bounded, Vec2};
use crate::route::Path;

const PIECE_M: std::ops::RangeInclusive<f64> = 1.0..=8.0;
/// How far a piece may stray from the outline, where it can be short enough not to.
const STRAYING_M: f64 = 0.04;
/// Where two walls meet, the corner is rounded from this far back along each.
const CORNER_M: f64 = 4.0;
const CORNER_POINTS: usize = 16;
/// The outline is cut into steps of at most this before pieces are fitted to it.
const STEP_M: f64 = 0.5;
const CELL_M: f64 = 4.0;

/// Where a ring crosses a ring.
#[derive(Clone, Copy)]
struct Cut {
    piece: usize,
    share: f64,
    point: Vec2,
    /// The same for the two cuts that a crossing makes.
    joint: [usize; 2],
    /// Whether the ring passes onto the other's ground.
    enters: bool,
}

pub(super) fn build(centre: &Path, limits_m: &[[f32; 2]]) -> Vec<Vec<Vec2>> {
    let count = limits_m.len();
    let beside = |index: usize, offset_m: f32| {
        centre.points()[index] + centre.directions()[index].left() * f64::from(offset_m)
    };
    let right = (0..count).map(|index| beside(index, -limits_m[index][1]));
    let left = (0..count).rev().map(|index| beside(index, limits_m[index][0]));
    let points: Vec<Vec2> = right.chain(left).collect();

    let (mut outlines, mut runs) = (Vec::new(), BTreeMap::new());
    let cuts = cuts(&points, count);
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
            chain.push(run);
            joint = next;
        }
        outlines.push(rounded(&chain));
    }
    outlines.iter().filter_map(|outline| in_pieces(outline)).collect()
}

/// Every cut in two rings of `count` points, in order along them.
fn cuts(points: &[Vec2], count: usize) -> Vec<Cut> {
    let next = |index: usize| index / count * count + (index + 1) % count;
    let piece = |index: usize| [points[index], points[next(index)]];
    let cells = Cells::new(CELL_M, (0..points.len()).map(|index| cells::bounds(&piece(index))));
    let mut cuts = Vec::new();
    for first in 0..points.len() {
        let a = piece(first);
        let is_later = |&it: &usize| it > first && it != next(first) && next(it) != first;
        for second in cells.near(cells::bounds(&a)).filter(is_later) {
            let b = piece(second);
            if let Some(shares) = cells::intersection(a, b) {
                let (point, joint) = (a[0].lerp(a[1], shares[0]), [first, second]);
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
type Run = ([usize; 2], ([usize; 2], Vec<Vec2>));

/// The runs of a ring, from cut to cut, that lie on no other ground.
fn exposed(ring: &[Vec2], cuts: &[Cut]) -> Vec<Run> {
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

/// Joins runs end to end round a ring, with a curve in place of each corner.
fn rounded(runs: &[Vec<Vec2>]) -> Vec<Vec2> {
    let trimmed: Vec<Vec<Vec2>> = (runs.iter())
        .map(|run| {
            let steps = in_steps(run);
            let length_m: f64 = run.windows(2).map(|it| (it[1] - it[0]).length()).sum();
            let back_m = CORNER_M.at_most(length_m / 3.0);
            let is_clear = |end: Vec2| move |point: &Vec2| (*point - end).length() >= back_m;
            let first = steps.iter().position(is_clear(run[0])).unwrap_or(0);
            let last = steps.iter().rposition(is_clear(run[run.len() - 1])).unwrap_or(0);
            steps[first..=last.max(first)].to_vec()
        })
        .collect();
    let mut outline = Vec::new();
    for (index, run) in trimmed.iter().enumerate() {
        let next = (index + 1) % runs.len();
        let (from, corner, to) = (run[run.len() - 1], runs[next][0], trimmed[next][0]);
        outline.extend(run);
        outline.extend((1..CORNER_POINTS).map(|step| {
            let share = step as f64 / CORNER_POINTS as f64;
            from.lerp(corner, share).lerp(corner.lerp(to, share), share)
        }));
    }
    outline
}

fn in_steps(line: &[Vec2]) -> Vec<Vec2> {
    let steps = line.windows(2).flat_map(|ends| {
        let steps = ((ends[1] - ends[0]).length() / STEP_M).ceil();
        (0..steps as usize).map(move |step| ends[0].lerp(ends[1], step as f64 / steps))
    });
    steps.chain(line.last().copied()).collect()
}

/// A ring as few pieces, with its first point repeated. A speck of a ring gives none.
fn in_pieces(ring: &[Vec2]) -> Option<Vec<Vec2>> {
    let line = in_steps(&[ring, &ring[..1]].concat());
    let (shortest_m, longest_m) = PIECE_M.into_inner();
    let (mut wall, mut from) = (vec![line[0]], 0);
    while from + 1 < line.len() {
        let length_m = |to: usize| (line[to] - line[from]).length();
        // There is slack in the length for the last piece to be merged into the one before.
        let fits = |to: usize| {
            let strays = |point: &Vec2| {
                (point.nearest_between(line[from], line[to]) - *point).length() > STRAYING_M
            };
            length_m(to) <= longest_m - shortest_m && !line[from + 1..to].iter().any(strays)
        };
        let mut to = from + 1;
        while to + 1 < line.len() && (length_m(to) < shortest_m || fits(to + 1)) {
            to += 1;
        }
        while to + 1 == line.len() && wall.len() > 1 {
            if (line[to] - wall[wall.len() - 1]).length() >= shortest_m {
                break;
            }
            wall.pop();
        }
        wall.push(line[to]);
        from = to;
    }
    (wall.len() > 3).then_some(wall)
}
