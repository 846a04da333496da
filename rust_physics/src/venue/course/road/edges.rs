//! How far the road reaches to each side of a place on it.

use super::Paving;
use super::walker::{Foothold, Walker};
use crate::math::Vec3;

const STEP_M: f64 = 1.0;
const HALVINGS: u32 = 4;
/// It looks no further than this for an edge, and this much further for the end of the run-off.
pub(super) const REACH_M: f64 = 20.0;
pub(super) const RUN_OFF_M: f64 = 8.0;
/// Another surface that is narrower than this is paint.
const PAINT_M: f64 = 0.5;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub width_m: f64,
    /// The last of the road.
    pub at: Foothold,
}

impl Walker<'_> {
    pub(super) fn edge(&self, paving: &Paving, from: &Foothold, mut way: Vec3<f64>) -> Edge {
        let is_road = |it: &Foothold| {
            paving.is_road(it)
                || it.class == from.class
                || !(paving.is_road(from) || Paving::is_paved(from))
        };
        let step = |at: &Foothold, way, step_m: f64| {
            self.step(at, way, step_m)
                .filter(|it| is_road(it) && at.is_smooth_across_to(it, STEP_M))
        };
        let mut edge = Edge { width_m: 0.0, at: *from };
        while edge.width_m < REACH_M {
            let onward = [STEP_M, STEP_M + PAINT_M]
                .into_iter()
                .find_map(|step_m| Some((step_m, step(&edge.at, way, step_m)?)));
            let Some((step_m, at)) = onward else { break };
            (edge, way) = (Edge { width_m: edge.width_m + step_m, at }, at.along(way));
        }
        for step_m in (1..=HALVINGS).map(|it| STEP_M / f64::from(1 << it)) {
            edge = step(&edge.at, way, step_m)
                .filter(|_| edge.width_m < REACH_M)
                .map_or(edge, |at| Edge { width_m: edge.width_m + step_m, at });
        }
        edge
    }

    /// How far a car could go on past an edge.
    pub(super) fn run_off_m(&self, edge: &Edge, way: Vec3<f64>) -> f64 {
        let (mut at, mut gone_m) = (edge.at, 0.0);
        for step_m in [0.5, 0.5, 1.0, 2.0, 2.0, 2.0] {
            let Some(next) = self.step(&at, way, step_m) else { break };
            (at, gone_m) = (next, gone_m + step_m);
        }
        gone_m
    }
}
