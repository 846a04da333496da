//! A hosted car's checkpoints and hash.

use std::sync::Arc;

use super::sim::PhysicsSim;
use crate::math::OutputHash;

/// A [`PhysicsSim`] as it was, in memory, to the last bit.
#[derive(Clone, Debug)]
pub struct SimCheckpoint(PhysicsSim);

impl PhysicsSim {
    /// Its whole state. The host keeps its own body's beside it.
    pub fn checkpoint(&self) -> SimCheckpoint {
        SimCheckpoint(Self::of(self.hosted.clone(), self.model.clone()))
    }

    /// Goes back to a checkpoint, and to the car that it was then.
    pub fn restore(&mut self, checkpoint: &SimCheckpoint) {
        self.turn_into(checkpoint.0.clone());
    }

    /// A hash of its whole state.
    pub fn hash(&self) -> OutputHash {
        let mut hash = OutputHash::default();
        hash.add_state(&self.hosted);
        self.hosted.car.hash_optional(&self.hosted.handover, &mut hash);
        hash
    }

    pub(crate) fn turn_into(&mut self, other: Self) {
        let (old, is_same_car) = (self.hosted.damage.dents, Arc::ptr_eq(&self.model, &other.model));
        self.replace(other);
        self.hosted.damage.dents.follow(&old, is_same_car);
    }
}
