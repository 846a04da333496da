//! The way from one gate to the next: an A* search over the mesh, which keeps to the road if it can.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f64::consts::SQRT_2;

use super::walker::{Foothold, Walker};
use super::{Paving, Station};
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, Vec3};
use crate::venue::Gate;

type Vector = Vec3<f64>;

const STEP_M: f64 = 2.0;
/// It keeps one place in each cube of this size, which any step leaves.
const CUBE_M: f64 = 1.4;
const ARRIVED_M: f64 = 3.0;
/// It overrates the distance that is left by this, or on open ground it would try every zigzag of equal length.
const HASTE: f64 = 1.1;
/// The most places that one search tries.
const MAX_PLACES: usize = 250_000;
/// It may not go back through this slab behind the gate that it leaves, which is at least this wide to each side.
const BEHIND_M: [f64; 2] = [1.5, 5.0];
const ACROSS_M: f64 = 12.0;
/// What a metre costs: beside an edge, on other paving, in the air, and off the road.
const EDGE: f64 = 3.0;
const OTHER_PAVING: f64 = 5.0;
const FLYING: f64 = 20.0;
const OFF_ROAD: f64 = 100.0;
/// What one step over a painted line or a ledge costs, in metres.
const STUMBLE_M: f64 = 2000.0;
/// A jump takes off up at least this slope, is at most this long, and lands at most this far above and below.
const RAMP: f64 = 0.04;
const JUMP_M: f64 = 60.0;
const LANDING_M: [f64; 2] = [2.0, 15.0];
/// With no ramp, a car at this speed must fall no further than this below the far edge.
const FASTEST_JUMP_MPS: f64 = 30.0;
const CLIMBED_M: f64 = 0.15;

/// What a search may cross. Each is tried only if the one before finds no way.
#[derive(Clone, Copy, PartialEq)]
enum Licence {
    /// Only what the gates stand on.
    Road,
    /// Any paving, and jumps from ramps.
    Paving,
    Anything,
}

#[derive(Clone, Copy)]
struct Node {
    at: Foothold,
    /// A direction in its plane, which is carried from step to step.
    ahead: Vector,
    parent: usize,
    cost_m: f64,
    has_stumbled: bool,
    has_jumped: bool,
}

pub(super) struct Leg<'a> {
    pub walker: Walker<'a>,
    pub paving: &'a Paving,
    pub from: Foothold,
    /// The way that it leaves, and the radius of that gate.
    pub way: Vector,
    pub radius_m: f64,
    pub to: Foothold,
    /// The gates that are not its own.
    pub others: Vec<&'a Gate>,
}

#[derive(Default)]
struct Frontier {
    nodes: Vec<Node>,
    /// The cheapest in each cube.
    #[expect(
        clippy::disallowed_types,
        reason = "it is only looked up in, so its order is never seen"
    )]
    cubes: std::collections::HashMap<[i32; 3], usize>,
    queue: BinaryHeap<Reverse<(u64, usize)>>,
}

fn cube(position: Vector) -> [i32; 3] {
    position.to_array().map(|it| (it / CUBE_M + 0.37).floor() as i32)
}

impl Frontier {
    fn is_beaten(&self, position: Vector, cost_m: f64) -> bool {
        self.cubes
            .get(&cube(position))
            .is_some_and(|&it| self.nodes[it].cost_m <= cost_m + 0.5 * STEP_M)
    }

    fn offer(&mut self, node: Node, goal: Vector) {
        if !self.is_beaten(node.at.position, node.cost_m) {
            self.cubes.insert(cube(node.at.position), self.nodes.len());
            self.queue.push(Reverse((
                (node.cost_m + HASTE * (goal - node.at.position).norm()).to_bits(),
                self.nodes.len(),
            )));
            self.nodes.push(node);
        }
    }

    fn way_to(&self, last: usize) -> Vec<Station> {
        let back = std::iter::successors(Some(last), |&it| (it > 0).then(|| self.nodes[it].parent));
        let mut stations = Vec::new();
        for node in Vec::from_iter(back).into_iter().rev().map(|it| &self.nodes[it]) {
            if node.has_jumped {
                stations.extend(
                    Station::line(self.nodes[node.parent].at.position, node.at.position, STEP_M)
                        .map(|it| Station { is_gap: true, ..it }),
                );
            }
            stations.push(Station::on(&node.at));
        }
        stations
    }
}

impl Leg<'_> {
    /// The way, which stops a little short of the gate, and whether it leaves the road. `budget` is how many more places all searches may try.
    pub fn find(&self, budget: &mut usize) -> Option<(Vec<Station>, bool)> {
        [Licence::Road, Licence::Paving, Licence::Anything].into_iter().find_map(|licence| {
            let mut frontier = Frontier::default();
            let last = self.search(licence, &mut frontier, MAX_PLACES.min(*budget));
            *budget = budget.saturating_sub(frontier.nodes.len());
            last.map(|it| (frontier.way_to(it), licence == Licence::Anything))
        })
    }

    fn search(&self, licence: Licence, frontier: &mut Frontier, most: usize) -> Option<usize> {
        let goal = self.to.position;
        frontier.offer(
            Node {
                at: self.from,
                ahead: self.from.along(self.way),
                parent: 0,
                cost_m: 0.0,
                has_stumbled: false,
                has_jumped: false,
            },
            goal,
        );
        while let Some(Reverse((_, parent))) =
            frontier.queue.pop().filter(|_| frontier.nodes.len() < most)
        {
            let node = frontier.nodes[parent];
            if (node.at.position - goal).norm() < ARRIVED_M
                && self.walker.is_clear(&node.at, goal, self.to.normal)
            {
                return Some(parent);
            } else if frontier.cubes[&cube(node.at.position)] != parent {
                continue;
            }
            let (left, mut is_at_edge) = (node.at.normal.cross(node.ahead), false);
            let steps = [(1, 0), (1, 1), (1, -1), (0, 1), (0, -1), (-1, 1), (-1, -1), (-1, 0)].map(
                |(ahead, aside): (i8, i8)| {
                    let (way, step_m) = (
                        node.ahead * f64::from(ahead) + left * f64::from(aside),
                        if ahead * aside == 0 { STEP_M } else { SQRT_2 * STEP_M },
                    );
                    if frontier.is_beaten(node.at.position + way * STEP_M, node.cost_m + step_m) {
                        return None;
                    }
                    let to = self.walker.step(&node.at, way, step_m);
                    is_at_edge |= to.is_none_or(|it| {
                        it.class != node.at.class || !node.at.is_smooth_to(&it, step_m)
                    });
                    to.map(|it| (it, false))
                        .or_else(|| Some((self.jump(&node.at, way.unit(), licence)?, true)))
                },
            );
            for (at, has_jumped) in steps.into_iter().flatten() {
                let step_m = (at.position - node.at.position).norm();
                let has_stumbled = licence == Licence::Road
                    && !(self.paving.is_road(&at) && node.at.is_smooth_to(&at, step_m));
                let Some(rate) = self
                    .rate(&node.at, &at, licence)
                    .filter(|_| !(has_stumbled && node.has_stumbled))
                else {
                    continue;
                };
                let rate = rate.at_least(if has_jumped {
                    FLYING
                } else if is_at_edge {
                    EDGE
                } else {
                    1.0
                });
                let cost_m =
                    node.cost_m + rate * step_m + if has_stumbled { STUMBLE_M } else { 0.0 };
                frontier.offer(
                    Node {
                        at,
                        ahead: at.along(node.ahead),
                        parent,
                        cost_m,
                        has_stumbled,
                        has_jumped,
                    },
                    goal,
                );
            }
        }
        None
    }

    /// What each metre of a step costs, if it is allowed.
    fn rate(&self, from: &Foothold, to: &Foothold, licence: Licence) -> Option<f64> {
        let apart = to.position - self.from.position;
        let is_behind = (BEHIND_M[0]..BEHIND_M[1]).contains(&-apart.dot(self.way))
            && apart.norm() < self.radius_m.at_least(ACROSS_M)
            && apart.dot(self.from.normal).abs() < ARRIVED_M;
        let is_through = |gate: &&Gate| {
            gate.ground_m.is_some_and(|it| (it - to.position.y).abs() < ARRIVED_M)
                && gate.crossed(from.position, to.position).is_some()
        };
        match licence {
            _ if is_behind || self.others.iter().any(is_through) => {
                (licence == Licence::Anything).then_some(OFF_ROAD)
            }
            Licence::Road => Some(1.0),
            _ if self.paving.is_road(to) => Some(1.0),
            _ if Paving::is_paved(to) => Some(OTHER_PAVING),
            _ => (licence == Licence::Anything).then_some(OFF_ROAD),
        }
    }

    /// Where a car would come down, from where the ground ends.
    fn jump(&self, from: &Foothold, way: Vector, licence: Licence) -> Option<Foothold> {
        // It goes up the ramp, and not off its side.
        let is_ramp = way.y > RAMP && way.y * way.y > 0.8 * (1.0 - from.normal.y * from.normal.y);
        let level = Vec3 { y: 0.0, ..way }.unit();
        let may_jump = from.normal.y > 0.7
            && (licence == Licence::Anything || (licence == Licence::Paving && is_ramp));
        if !(may_jump
            && self.walker.is_clear(from, from.position + way * (2.0 * STEP_M), from.normal))
        {
            return None;
        }
        let mut landings = (2..=(JUMP_M / STEP_M) as u32).filter_map(|step| {
            self.walker.land(
                from.position + level * (STEP_M * f64::from(step)),
                Vec3::VERTICAL,
                LANDING_M,
            )
        });
        let is_in_reach = |to: &Foothold| {
            let flight = to.position - from.position;
            let (level_m, time_s) = (flight.dot(level), flight.dot(level) / FASTEST_JUMP_MPS);
            flight.y
                < level_m * way.y / way.dot(level)
                    - 0.5 * f64::from(STANDARD_GRAVITY_MPS2) * time_s * time_s
                    + CLIMBED_M
        };
        landings
            .find(|it| self.paving.is_road(it) || Paving::is_paved(it))
            .filter(|it| is_ramp || is_in_reach(it))
    }
}
