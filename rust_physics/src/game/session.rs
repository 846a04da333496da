//! Everything in a match but its physics and its rules.

use super::frames::FrameClock;
use super::recording::{Playback, Recorder};
use super::{Checkpoint, Seating};
use crate::modes::Contest;
use crate::world::Events;

#[derive(Clone)]
pub(crate) struct Session {
    pub contest: Contest,
    pub seating: Seating,
    pub frames: FrameClock,
    /// Whether no command has changed what the set-up made.
    pub is_pristine: bool,
    pub recorder: Option<Box<Recorder>>,
    pub playback: Option<Box<Playback>>,
    /// In a replay, the checkpoints that a seek starts from.
    pub keyframes: Vec<Checkpoint>,
}

impl Session {
    pub fn new(contest: Contest, seating: Seating) -> Self {
        Self {
            contest,
            seating,
            frames: FrameClock::default(),
            is_pristine: true,
            recorder: None,
            playback: None,
            keyframes: Vec::new(),
        }
    }

    /// Without what only its host has: events, and keyframes.
    pub fn copy(&self) -> Self {
        Self {
            contest: Contest {
                site: self.contest.site.clone(),
                events: Events::empty(),
                ..self.contest
            },
            seating: self.seating.clone(),
            recorder: self.recorder.clone(),
            playback: self.playback.clone(),
            keyframes: Vec::new(),
            ..*self
        }
    }
}
