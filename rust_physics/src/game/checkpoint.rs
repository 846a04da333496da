//! Going back in time, in memory.

use super::events::Events;
use super::game::Match;
use crate::math::OutputHash;

/// A [`Match`] as it was, to the last bit, bots and contacts included. It lives only in memory.
#[derive(Clone, Debug)]
pub struct Checkpoint(Box<Match>);

impl Checkpoint {
    /// The [`Match::ticks`] at which it was taken.
    pub fn ticks(&self) -> u64 {
        self.0.ticks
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
    /// happens is told as new. Any match can take any checkpoint.
    pub fn restore(&mut self, checkpoint: &Checkpoint) {
        self.events.forget_after(checkpoint.ticks());
        self.turn_into(checkpoint.0.copy());
    }

    /// As [`Match::restore`], for stepping the same ticks again with better inputs. An event that happens again is
    /// not told twice, and one that does not is taken back by a `CANCELLED` event.
    pub fn roll_back(&mut self, checkpoint: &Checkpoint) {
        let clock = (self.spare_ticks, self.blend);
        self.events.doubt_after(checkpoint.ticks());
        self.turn_into(checkpoint.0.copy());
        (self.spare_ticks, self.blend) = clock;
    }

    fn turn_into(&mut self, other: Self) {
        let old = std::mem::replace(self, other);
        (self.events, self.is_paused, self.nearby) = (old.events, old.is_paused, old.nearby);
        self.events.tick = self.ticks;
        // What a host is showing is out of date only if it differs.
        for (seat, shown) in self.seats.iter_mut().zip(&old.seats) {
            let is_same_car = std::sync::Arc::ptr_eq(&seat.body.model, &shown.body.model);
            let is_same = is_same_car
                && (&seat.name, seat.is_present, seat.bot.is_some())
                    == (&shown.name, shown.is_present, shown.bot.is_some());
            seat.revision = shown.revision + u32::from(!is_same);
            seat.body.damage.dents.follow(&shown.body.damage.dents, is_same_car);
        }
    }

    fn copy(&self) -> Self {
        Self {
            venue: self.venue.clone(),
            road_map: self.road_map.clone(),
            seats: self.seats.clone(),
            scenery: self.scenery.clone(),
            race: self.race.clone(),
            rally: self.rally.clone(),
            football: self.football.clone(),
            contacts: self.contacts.clone(),
            bodies: self.bodies.clone(),
            rivals: Vec::new(),
            nearby: Default::default(),
            tape: self.tape.clone(),
            playback: self.playback.clone(),
            events: Events::empty(),
            keyframes: Vec::new(),
            ..*self
        }
    }
}
