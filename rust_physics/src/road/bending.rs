//! The line through a row of gates that bends least.
//!
//! It minimises the integral of squared curvature by Gauss-Newton steps, inside a primal-dual
//! logarithmic barrier that is lowered in stages.

use super::band::Band;
use crate::math::{Bounded, Vec3};

/// The barrier's last weight, in the energy's unit of 1/m.
const LAST_BARRIER: f64 = 1e-10;
const BARRIER_FACTOR: f64 = 0.2;
const MAX_STEPS_A_STAGE: usize = 12;
const MAX_HALVINGS: usize = 12;
/// A stage ends when a step promises less than this share of the barrier's weight for each gate.
const SETTLED_SHARE: f64 = 0.01;
/// A step goes at most this share of the way to a gate's post.
const STEP_SHARE: f64 = 0.99;
/// The line starts at least this share of a gate's width from each post.
const START_SHARE: f64 = 0.1;

/// The line passes through `origin + across * offset`, for an offset between the two `posts_m`.
#[derive(Clone, Copy)]
pub(super) struct Corridor {
    pub origin: Vec3<f64>,
    pub across: Vec3<f64>,
    /// The road's normal. Only bending about that is counted.
    pub up: Vec3<f64>,
    pub posts_m: [f64; 2],
}

impl Corridor {
    fn gaps_m(&self, offset_m: f64) -> [f64; 2] {
        [offset_m - self.posts_m[0], self.posts_m[1] - offset_m]
    }
}

/// An offset in each gate. There must be at least five, each of some width. The nearer that the
/// origins are to the answer, the lower the `first_barrier` can be.
pub(super) fn least(gates: &[Corridor], closed: bool, first_barrier: f64) -> Vec<f64> {
    let start_m = |&Corridor { posts_m: [low, high], .. }: &Corridor| {
        0.0.within(low + START_SHARE * (high - low), high - START_SHARE * (high - low))
    };
    let offsets_m: Vec<f64> = gates.iter().map(start_m).collect();
    let push = |(gate, &at_m): (&Corridor, _)| gate.gaps_m(at_m).map(|gap_m| first_barrier / gap_m);
    let pushes = gates.iter().zip(&offsets_m).map(push).collect();
    let mut line = Line { gates, closed, offsets_m, pushes, barrier: first_barrier };
    let mut band = Band::new(gates.len());
    while line.barrier >= LAST_BARRIER {
        for _ in 0..MAX_STEPS_A_STAGE {
            if line.step(&mut band) < SETTLED_SHARE * line.barrier * gates.len() as f64 {
                break;
            }
        }
        line.barrier *= BARRIER_FACTOR;
    }
    line.offsets_m
}

struct Line<'a> {
    gates: &'a [Corridor],
    closed: bool,
    offsets_m: Vec<f64>,
    /// The dual variables: how hard each post pushes.
    pushes: Vec<[f64; 2]>,
    barrier: f64,
}

/// The turn at one gate.
struct Bending {
    gates: [usize; 3],
    chords: [Vec3<f64>; 2],
    lengths_m: [f64; 2],
    /// Twice the tangent of half the angle, which grows without bound as the line folds.
    turn: f64,
}

impl Bending {
    /// The length of line that the turn is spread over.
    fn span_m(&self) -> f64 {
        0.5 * (self.lengths_m[0] + self.lengths_m[1])
    }

    /// The root of the bend's energy, and its slope against each of the three offsets.
    fn residual(&self, gates: &[Corridor]) -> (f64, [f64; 3]) {
        let (span_m, turn) = (self.span_m(), self.turn);
        let scale = 1.0 / span_m.sqrt();
        let by_chord = |side: usize, sign: f64| {
            let direction = self.chords[side] * (1.0 / self.lengths_m[side]);
            let turning = sign * (1.0 + 0.25 * turn * turn) / self.lengths_m[side];
            (gates[self.gates[1]].up.cross(direction) * turning
                - direction * (0.25 * turn / span_m))
                * scale
        };
        let (arriving, leaving) = (by_chord(0, -1.0), by_chord(1, 1.0));
        let by_point = [-arriving, arriving - leaving, leaving];
        (turn * scale, [0, 1, 2].map(|k| by_point[k].dot(gates[self.gates[k]].across)))
    }
}

impl Line<'_> {
    fn bends<'a>(&'a self, offsets_m: &'a [f64]) -> impl Iterator<Item = Bending> + 'a {
        let count = self.gates.len();
        // Differences first, so that a map far from its origin loses nothing.
        let chord = move |from: usize, to: usize| {
            let (a, b) = (&self.gates[from], &self.gates[to]);
            (b.origin - a.origin) + (b.across * offsets_m[to] - a.across * offsets_m[from])
        };
        let ends = usize::from(!self.closed);
        (ends..count - ends).map(move |here| {
            let (before, up) = (here.checked_sub(1).unwrap_or(count - 1), self.gates[here].up);
            let after = if here + 1 == count { 0 } else { here + 1 };
            let chords @ [arriving, leaving] =
                [chord(before, here), chord(here, after)].map(|it| it - up * it.dot(up));
            let lengths_m = chords.map(|chord| chord.norm().at_least(1e-6));
            let ahead = (lengths_m[0] * lengths_m[1] + arriving.dot(leaving)).at_least(1e-12);
            let turn = 2.0 * arriving.cross(leaving).dot(up) / ahead;
            Bending { gates: [before, here, after], chords, lengths_m, turn }
        })
    }

    /// Half the energy, and the barrier.
    fn cost(&self, offsets_m: &[f64]) -> f64 {
        let energy: f64 = self.bends(offsets_m).map(|it| it.turn * it.turn / it.span_m()).sum();
        // One logarithm for eight gates.
        let room = |(gates, offsets_m): (&[Corridor], &[f64])| {
            libm::log(gates.iter().zip(offsets_m).flat_map(|(it, &at)| it.gaps_m(at)).product())
        };
        let room: f64 = self.gates.chunks(8).zip(offsets_m.chunks(8)).map(room).sum();
        0.5 * energy - self.barrier * room
    }

    /// Takes one step. Returns the fall in cost that it promised, or zero if it could not move.
    fn step(&mut self, band: &mut Band) -> f64 {
        let mut downhill = vec![0.0; self.gates.len()];
        for bend in self.bends(&self.offsets_m) {
            let (residual, slopes) = bend.residual(self.gates);
            for (k, &gate) in bend.gates.iter().enumerate() {
                downhill[gate] -= residual * slopes[k];
                for other in 0..=k {
                    band.add(gate, bend.gates[other], slopes[k] * slopes[other]);
                }
            }
        }
        for (index, gate) in self.gates.iter().enumerate() {
            let ([low, high], pushes) = (gate.gaps_m(self.offsets_m[index]), self.pushes[index]);
            downhill[index] += self.barrier / low - self.barrier / high;
            band.add(index, index, pushes[0] / low + pushes[1] / high);
        }
        let mut moves_m = downhill.clone();
        band.solve(&mut moves_m);

        let mut share = 1.0;
        for ((gate, &at_m), &move_m) in self.gates.iter().zip(&self.offsets_m).zip(&moves_m) {
            let gap_m = STEP_SHARE * gate.gaps_m(at_m)[usize::from(move_m > 0.0)];
            if share * move_m.abs() > gap_m {
                share = gap_m / move_m.abs();
            }
        }
        let cost = self.cost(&self.offsets_m);
        for _ in 0..MAX_HALVINGS {
            let moved = self.offsets_m.iter().zip(&moves_m).map(|(at_m, by_m)| at_m + share * by_m);
            let offsets_m: Vec<f64> = moved.collect();
            if self.cost(&offsets_m) < cost {
                self.update_pushes(&moves_m);
                self.offsets_m = offsets_m;
                return downhill.iter().zip(&moves_m).map(|(slope, by_m)| slope * by_m).sum();
            }
            share *= 0.5;
        }
        0.0
    }

    /// Newton's step towards `push * gap = barrier`, kept positive.
    fn update_pushes(&mut self, moves_m: &[f64]) {
        for (index, pushes) in self.pushes.iter_mut().enumerate() {
            let gaps_m = self.gates[index].gaps_m(self.offsets_m[index]);
            for (post, opening_m) in [moves_m[index], -moves_m[index]].into_iter().enumerate() {
                let push = (self.barrier - pushes[post] * opening_m) / gaps_m[post];
                pushes[post] = push.at_least(BARRIER_FACTOR * self.barrier / gaps_m[post]);
            }
        }
    }
}
