//! Finding which bodies may touch within a tick. Usually none does, and rapier is not stepped.

use super::footprint::Footprint;
use super::hits::Hit;
use super::solver::Solver;
use super::walls::Walls;
use crate::math::Bounded;
use crate::world::TICK_S;

/// Bodies this close are solved together, however slowly they close.
const MARGIN_M: f64 = 0.05;
/// How far round a body walls are looked for. It need not look again until it has gone that far.
const LOOKOUT_M: f64 = 8.0;

#[derive(Clone, Default)]
pub(crate) struct Contacts {
    solver: Solver,
    /// By key: how far each body may yet move before it could reach a wall.
    clear_m: Vec<f64>,
    /// Each body's span along one axis, and its index.
    spans: Vec<([f64; 2], usize)>,
    crowded: Vec<bool>,
    pieces: Vec<usize>,
}

impl Contacts {
    /// Says that a body has jumped or changed its size.
    pub fn forget(&mut self, key: usize) {
        if let Some(clear_m) = self.clear_m.get_mut(key) {
            *clear_m = 0.0;
        }
    }

    /// Says that the walls have changed.
    pub fn forget_walls(&mut self) {
        self.clear_m.clear();
        self.solver.drop_walls();
    }

    /// The pairs that pressed on each other in the last tick.
    pub fn hits(&self) -> &[Hit] {
        &self.solver.hits.done
    }

    /// Whether the last tick slowed a body for a hit that will be told in the next.
    pub fn is_closing_on(&self, key: usize) -> bool {
        self.solver.hits.has_begun(key)
    }

    /// Calls `pushed` with the index and the end-of-tick state of each body that was near another.
    /// Those whose keys are under `apart` pass through each other.
    pub fn solve(
        &mut self,
        bodies: &[Footprint],
        apart: usize,
        walls: &Walls,
        pushed: impl FnMut(usize, &Footprint),
    ) {
        self.crowded.clear();
        self.crowded.resize(bodies.len(), false);
        self.pieces.clear();
        self.spans.clear();
        for (index, body) in bodies.iter().enumerate() {
            let reach_m = body.outline.reach_m();
            let move_m =
                (body.velocity.length() + body.spin_radps.abs() * reach_m) * f64::from(TICK_S);
            self.find_walls(index, body, walls, reach_m, move_m);
            // Along a diagonal, since roads and grids so often lie along an axis.
            let middle = 0.8 * body.position.x + 0.6 * body.position.y;
            let half = reach_m + move_m + MARGIN_M;
            self.spans.push(([middle - half, middle + half], index));
        }
        self.find_pairs(bodies, apart);
        self.pieces.sort_unstable();
        self.pieces.dedup();
        self.solver.step(bodies, apart, &self.crowded, walls, &self.pieces, pushed);
    }

    fn find_walls(
        &mut self,
        index: usize,
        body: &Footprint,
        walls: &Walls,
        reach_m: f64,
        move_m: f64,
    ) {
        if self.clear_m.len() <= body.key {
            self.clear_m.resize(body.key + 1, 0.0);
        }
        let clear_m = &mut self.clear_m[body.key];
        if *clear_m < move_m + MARGIN_M {
            *clear_m = LOOKOUT_M;
            walls.near(body.position, reach_m + LOOKOUT_M, |number, piece| {
                let gap_m = body.gap_to_wall_m(piece.ends, piece.along);
                *clear_m = clear_m.at_most(gap_m);
                if gap_m < move_m + MARGIN_M {
                    self.pieces.push(number);
                    self.crowded[index] = true;
                }
            });
        }
        *clear_m -= move_m;
    }

    fn find_pairs(&mut self, bodies: &[Footprint], apart: usize) {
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
                if between.dot(between) < reach_m * reach_m
                    && a.key.max(b.key) >= apart
                    && may_touch(a, b)
                {
                    // Either may now be pushed further than it meant to go.
                    for index in [first, second] {
                        self.crowded[index] = true;
                        self.clear_m[bodies[index].key] = 0.0;
                    }
                }
            }
        }
    }
}

fn may_touch(a: &Footprint, b: &Footprint) -> bool {
    let swing_mps = |it: &Footprint| it.spin_radps.abs() * it.outline.reach_m();
    let closing_mps = (a.velocity - b.velocity).length() + swing_mps(a) + swing_mps(b);
    a.gap_m(b) < closing_mps * f64::from(TICK_S) + MARGIN_M
}
