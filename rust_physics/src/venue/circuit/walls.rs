//! The walls: the outline of all the ground that can be driven on.
//!
//! Each side's wall is a ring with that ground on its left. Where rings cross, the part that lies
//! on another stretch's ground is dropped and the ends are joined, so every wall is closed.

use std::collections::BTreeMap;

use super::crossing::Crossing;
use crate::math::Vec2;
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

pub(super) fn build(
    centre: &Path,
    limits_m: &[[f32; 2]],
    crossings: &[Crossing],
) -> Vec<Vec<Vec2>> {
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
            chain.extend(run);
            joint = next;
        }
        outlines.push(chain);
    }
    outlines.iter().filter_map(|outline| in_pieces(&rounded(outline, centre, crossings))).collect()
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

/// Rounds the corners that jut out at a crossing, by averaging points with their neighbours. It
/// only ever adds ground. An apex is left sharp: a car that cut behind it would lose its place.
fn rounded(outline: &[Vec2], centre: &Path, crossings: &[Crossing]) -> Vec<Vec2> {
    let mut ring = in_steps(outline);
    let count = ring.len();
    let is_at_a_crossing = |&index: &usize| {
        let apart_m = |it: &Crossing| (centre.point(it.distances_m[0], 0.0) - ring[index]).length();
        crossings.iter().any(|crossing| apart_m(crossing) < crossing.reach_m + CORNER_M)
    };
    let loose: Vec<usize> = (0..count).filter(is_at_a_crossing).collect();
    for _ in 0..ROUNDING_PASSES {
        for &index in &loose {
            let [before, here, after] = [count - 1, 0, 1].map(|step| ring[(index + step) % count]);
            if (here - before).cross(after - here) < 0.0 {
                ring[index] = here.lerp(before.lerp(after, 0.5), 0.5);
            }
        }
    }
    ring
}

fn in_steps(ring: &[Vec2]) -> Vec<Vec2> {
    let steps = ring.iter().zip(ring.iter().cycle().skip(1)).flat_map(|(&from, &to)| {
        let steps = ((to - from).length() / STEP_M).ceil();
        (0..steps as usize).map(move |step| from.lerp(to, step as f64 / steps))
    });
    steps.collect()
}

/// A ring as few pieces, with its first point repeated. A speck of a ring gives none.
fn in_pieces(ring: &[Vec2]) -> Option<Vec<Vec2>> {
    let line = [ring, ring.get(..1)?].concat();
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
