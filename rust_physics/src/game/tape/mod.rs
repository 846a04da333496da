//! Recording a match as its start, its inputs and its commands, and playing that back.

mod inputs;
mod playback;
mod relay;

use std::sync::Arc;

pub(crate) use inputs::{InputReader, InputWriter};
pub(super) use playback::Playback;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::game::Match;
use crate::error::Error;
use crate::files::{document, json};
use crate::vehicle::Controls;
use crate::world::planar::{Contacts, TICK_HZ};

pub(super) const FORMAT: &str = "replay";
const VERSION: u32 = 1;
/// A recording stops after two hours.
pub(crate) const MAX_TICKS: u64 = 2 * 3600 * TICK_HZ as u64;
const HASH_EVERY: u64 = 5 * TICK_HZ as u64;

/// The list and the tick that a command is stored in.
const COMMAND_WEIGHT: usize = 2;

/// A replay's file.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Reel {
    format: String,
    version: u32,
    revision: u32,
    /// How many ticks it lasts. Every other tick here is counted from its start too.
    ticks: u64,
    /// A save.
    start: Arc<Value>,
    /// Each comes before its tick.
    commands: Vec<(u64, Arc<Value>)>,
    /// By seat, for each tick in which a person drove it.
    inputs: Vec<Bytes>,
    /// After every `HASH_EVERY` ticks.
    hashes: Vec<Hash>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Bytes(#[serde(with = "document::base64_bytes")] Vec<u8>);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Hash(#[serde(with = "document::as_text")] u64);

/// A recording that is being made.
#[derive(Clone, Debug)]
pub(super) struct Tape {
    reel: Reel,
    first_tick: u64,
    people: Vec<InputWriter>,
    /// The only car's controls, whoever drives it, for as long as they alone explain its run.
    solo: Option<InputWriter>,
    /// Of its commands, as a reader counts values.
    weight: usize,
}

impl Tape {
    /// It stops before its file is more than can be read again.
    fn has_room(&self) -> bool {
        self.reel.ticks < MAX_TICKS && self.weight < json::MAX_VALUES / 2
    }
}

impl Match {
    /// Starts to record, or starts again. Contacts are built afresh, as they will be in the replay.
    pub(super) fn start_tape(&mut self) {
        self.contacts = Contacts::default();
        let start = Arc::new(self.save_value());
        let (format, revision) = (FORMAT.into(), self.physics_revision());
        self.tape = Some(Box::new(Tape {
            reel: Reel {
                format,
                version: VERSION,
                revision,
                ticks: 0,
                start,
                commands: Vec::new(),
                inputs: Vec::new(),
                hashes: Vec::new(),
            },
            first_tick: self.ticks,
            weight: 0,
            people: vec![InputWriter::default(); self.seats.len()],
            solo: (self.ticks == 0 && self.is_pristine).then(InputWriter::default),
        }));
    }

    pub(super) fn tape_command(&mut self, command: Value) {
        if let Some(tape) = self.tape.as_mut().filter(|tape| tape.has_room()) {
            tape.weight += COMMAND_WEIGHT + json::weight(&command);
            tape.reel.commands.push((tape.reel.ticks, Arc::new(command)));
            tape.people.resize(self.seats.len(), InputWriter::default());
            tape.solo.take_if(|_| self.ended_us.is_none());
        }
    }

    /// After a tick. `was_rescued` says whether a bot had its car put back in it.
    pub(super) fn tape_tick(&mut self, was_over: bool, was_rescued: bool) {
        let is_due = self.tape.as_ref().is_some_and(|tape| {
            tape.has_room() && (tape.reel.ticks + 1).is_multiple_of(HASH_EVERY)
        });
        let hash = is_due.then(|| Hash(self.hash().bits()));
        let Some(tape) = self.tape.as_mut().filter(|tape| tape.has_room()) else {
            return;
        };
        for (writer, seat) in
            tape.people.iter_mut().zip(&self.seats).filter(|it| it.1.is_driven_by_hand())
        {
            writer.push(seat.controls);
        }
        if let (Some(writer), [seat], false) = (&mut tape.solo, &self.seats[..], was_over) {
            writer.push(Controls {
                buttons: seat.controls.buttons | (u32::from(was_rescued) * Controls::RECOVER),
                ..seat.controls
            });
        }
        tape.reel.ticks += 1;
        tape.reel.hashes.extend(hash);
    }

    /// What has been recorded since the `record` command, as JSON. [`Match::new`] plays it back.
    ///
    /// # Errors
    /// If it is not recording.
    pub fn recording(&self) -> Result<String, Error> {
        let tape = self.tape.as_ref().ok_or_else(not_recording)?;
        let inputs = tape.people.iter().map(|writer| Bytes(writer.bytes.clone())).collect();
        Ok(serde_json::to_string(&Reel { inputs, ..tape.reel.clone() }).unwrap_or_default())
    }

    /// The ticks that a recording or a replay spans.
    pub(super) fn tape_span(&self) -> Option<[u64; 2]> {
        let recorded =
            self.tape.as_ref().map(|tape| [tape.first_tick, tape.first_tick + tape.reel.ticks]);
        recorded.or(self.playback.as_ref().map(|playback| playback.span()))
    }
}

fn not_recording() -> Error {
    Error::data("the match is not recording; give it {\"command\": \"record\"} before it starts")
}
