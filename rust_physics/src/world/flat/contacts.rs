//! Finding which bodies may touch within a tick. Usually none does.

use std::sync::{Arc, OnceLock};

use super::hits::HitTracker;
use super::solver::Solver;
use super::walls::Walls;
use crate::math::{Bounded, Vec2};
use crate::world::{Footprint, TICK_S};

/// Bodies this close are solved together, however slowly they close.
const MARGIN_M: f64 = 0.05;
/// How far round a body walls are looked for. It need not look again until it has gone that far.
const LOOKOUT_M: f64 = 8.0;
const USUAL_PIECES: usize = 64;

/// It holds nothing from one tick to the next that can change a result.
#[derive(Default)]
pub(crate) struct FlatSolver {
    solver: Solver,
    /// By key: a point, and how far from it there is no wall, among these.
    clearings: Vec<(Vec2, f64)>,
    walls: Arc<OnceLock<Walls>>,
    /// Each body's span along one axis, and its index.
    spans: Vec<([f64; 2], usize)>,
    /// The pieces of wall that one body is near.
    pieces: Vec<usize>,
}

impl FlatSolver {
    /// Calls `pushed` with the index and the end-of-tick state of each body that was pushed.
    pub fn solve(
        &mut self,
        bodies: &[Footprint],
        walls: &Arc<OnceLock<Walls>>,
        hits: &mut HitTracker,
        pushed: impl FnMut(usize, &Footprint),
    ) {
        if !Arc::ptr_eq(&self.walls, walls) {
            self.walls = walls.clone();
            self.clearings.clear();
        }
        let Some(walls) = walls.get() else { return };
        self.solver.begin_tick(bodies.len());
        hits.make_room(bodies.len());
        self.spans.clear();
        for (index, body) in bodies.iter().enumerate() {
            let reach_m = body.outline.reach_m() + move_m(body);
            // Along a diagonal, since roads and grids so often lie along an axis.
            let middle = 0.8 * body.position.x + 0.6 * body.position.y;
            self.spans.push(([middle - reach_m, middle + reach_m], index));
        }
        self.find_pairs(bodies);
        // No solver holds a light body against a heavy one, so the walls come last, and have the last word.
        for (index, body) in bodies.iter().enumerate() {
            let knock_m = self.solver.knock_m(index);
            self.find_walls(body, walls, body.outline.reach_m(), move_m(body) + knock_m);
            for piece in self.pieces.drain(..) {
                self.solver.add_wall(bodies, index, walls.piece(piece), knock_m);
            }
        }
        self.solver.end_tick(bodies, hits, pushed);
    }

    fn find_walls(&mut self, body: &Footprint, walls: &Walls, reach_m: f64, move_m: f64) {
        if self.clearings.len() <= body.key {
            self.clearings.resize(body.key + 1, (Vec2::ZERO, 0.0));
        }
        let (from, clear_m) = &mut self.clearings[body.key];
        if *clear_m - (body.position - *from).length() < reach_m + move_m + MARGIN_M {
            (*from, *clear_m) = (body.position, reach_m + move_m + LOOKOUT_M);
            self.pieces.reserve(USUAL_PIECES);
            walls.near(body.position, *clear_m, |number, piece| {
                let apart_m = (body.position.nearest_between(piece.ends[0], piece.ends[1])
                    - body.position)
                    .length();
                *clear_m = clear_m.at_most(apart_m);
                if apart_m < reach_m + move_m
                    && body.gap_to_wall_m(piece.ends, piece.along) < move_m
                {
                    self.pieces.push(number);
                }
            });
            self.pieces.sort_unstable();
        }
    }

    fn find_pairs(&mut self, bodies: &[Footprint]) {
        self.spans.sort_unstable_by(|a, b| a.0[0].total_cmp(&b.0[0]).then(a.1.cmp(&b.1)));
        for (place, &(span, first)) in self.spans.iter().enumerate() {
            for &(other_span, second) in
                self.spans[place + 1..].iter().take_while(|it| it.0[0] < span[1])
            {
                let (a, b) = (&bodies[first], &bodies[second]);
                let (between, reach_m) = (
                    b.position - a.position,
                    0.5 * (span[1] - span[0] + other_span[1] - other_span[0]),
                );
                if between.dot(between) < reach_m * reach_m && !a.is_hitched_to(b) {
                    let (first, second) =
                        if a.key < b.key { (first, second) } else { (second, first) };
                    self.solver.add_pair(bodies, first, second);
                }
            }
        }
    }
}

/// No point of it goes further in this tick, unless it is hit.
fn move_m(body: &Footprint) -> f64 {
    (body.velocity.length() + body.spin_radps.abs() * body.outline.reach_m()) * f64::from(TICK_S)
        + MARGIN_M
}
