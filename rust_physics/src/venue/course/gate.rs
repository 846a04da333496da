//! A start, a checkpoint or a finish, as it is built.

use super::GateSpec;
use crate::ground::Ground;
use crate::math::{Bounded, Vec3};
use crate::road::{Path, Place};

/// Ground is looked for from this far above a gate, to this far below that.
const REACH_M: [f64; 2] = [1.0, 12.0];
/// A road that passes a gate twice meets it the first time, unless the second is this much nearer.
const NEARER_M: f64 = 3.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Gate {
    pub position: Vec3<f64>,
    pub forward: Vec3,
    pub radius_m: f32,
    /// How far along the road it is.
    pub along_m: f64,
    /// The height of the ground under it, if a car could stand there.
    pub ground_m: Option<f64>,
}

impl Gate {
    pub(super) fn new(spec: &GateSpec, ground: &Ground) -> Self {
        let position = Vec3::from(spec.position).double();
        let ground_m = ground
            .within_reach(position + Vec3::VERTICAL * REACH_M[0], REACH_M[1])
            .map(|it| it.height_m);
        Self {
            position,
            forward: Vec3::from(spec.forward).normalised(),
            radius_m: spec.radius_m,
            along_m: 0.0,
            ground_m,
        }
    }

    /// If a move passes through it, either way, the share of the move at which it does.
    #[inline]
    pub fn crossed(&self, from: Vec3<f64>, to: Vec3<f64>) -> Option<f64> {
        let [before_m, after_m] =
            [from, to].map(|it| (it - self.position).dot(self.forward.map(f64::from)));
        let share =
            ((before_m < 0.0) != (after_m < 0.0)).then(|| before_m / (before_m - after_m))?;
        let apart = from + (to - from) * share - self.position;
        (apart.dot(apart) <= f64::from(self.radius_m * self.radius_m)).then_some(share)
    }

    /// Where each gate stands beside a path that begins at the first. Each is looked for from the one before.
    pub(super) fn places(gates: &[Self], path: &Path) -> Vec<Place> {
        let (mut places, frames) =
            (vec![Place { distance_m: 0.0, ..path.track(gates[0].position, 0.0) }], path.frames());
        for gate in &gates[1..gates.len() - usize::from(path.is_closed())] {
            let first = path.between(places[places.len() - 1].distance_m).indices[0];
            let apart_m = |index: usize| (frames[index].position - gate.position).norm();
            let nearest_m = (first..frames.len()).map(apart_m).fold(f64::MAX, Bounded::at_most);
            let index = (first..frames.len())
                .find(|&it| apart_m(it) < nearest_m + NEARER_M)
                .unwrap_or(first);
            places.push(path.track(gate.position, index as f64 * path.spacing_m()));
        }
        places.extend(path.is_closed().then(|| Place { distance_m: path.length_m(), ..places[0] }));
        places
    }
}
