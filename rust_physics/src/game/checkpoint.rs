//! Going back in time, in memory.

use std::sync::Arc;

use super::{Match, Session};
use crate::math::OutputHash;

/// A [`Match`] as it was, to the last bit, bots and contacts included. It lives only in memory.
#[derive(Clone, Debug)]
pub struct Checkpoint(Box<Match>);

impl Checkpoint {
    /// The [`Match::ticks`] at which it was taken.
    pub fn ticks(&self) -> u64 {
        self.0.ticks()
    }

    /// The [`Match::hash`] then.
    pub fn hash(&self) -> OutputHash {
        self.0.hash()
    }
}

impl Match {
    /// Its whole state, but for unread events and the host's pause.
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint(Box::new(self.copy()))
    }

    /// Goes back, or forward, to a checkpoint. Unread events from after it are dropped, and whatever then
    /// happens is told as new. Any match can take any checkpoint. A match that is recording goes on doing so.
    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        self.session.contest.events.forget_after(checkpoint.ticks());
        self.turn_into(checkpoint.0.copy());
    }

    /// As [`Match::restore`], for stepping the same ticks again with better inputs. An event that happens again is
    /// not told twice, and one that does not is taken back by a `CANCELLED` event.
    pub fn roll_back(&mut self, checkpoint: &Checkpoint) {
        let frames = self.session.frames;
        self.session.contest.events.doubt_after(checkpoint.ticks());
        self.turn_into(checkpoint.0.copy());
        self.session.frames = frames;
    }

    fn turn_into(&mut self, other: Self) {
        let Self { world: shown, session: old, .. } = std::mem::replace(self, other);
        let Self { world, session: Session { contest, seating, frames, .. }, .. } = self;
        (contest.events, frames.is_paused) = (old.contest.events, old.frames.is_paused);
        contest.events.tick = contest.clock.ticks;
        // What a host is showing is out of date only if it differs.
        let pairs = world.vehicles.iter_mut().zip(&mut seating.seats);
        for ((vehicle, seat), (was, old)) in
            pairs.zip(shown.vehicles.iter().zip(&old.seating.seats))
        {
            let is_same_car = Arc::ptr_eq(&vehicle.body.model, &was.body.model);
            let is_same_driver = (&seat.name, vehicle.is_seated(), seat.bot.is_some())
                == (&old.name, was.is_seated(), old.bot.is_some());
            seat.revision = old.revision + u32::from(!is_same_car || !is_same_driver);
            vehicle.body.damage.dents.follow(&was.body.damage.dents, is_same_car);
        }
        world.take_workspace(shown);
        if old.recorder.is_some()
            && self.session.recorder.is_none()
            && self.session.playback.is_none()
        {
            self.start_recording();
        }
    }

    pub(super) fn copy(&self) -> Self {
        Self { world: self.world.clone(), mode: self.mode.clone(), session: self.session.copy() }
    }
}
