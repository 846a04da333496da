//! A match that drives itself from a recording, or from inputs as they arrive.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::{FORMAT, HASH_EVERY, InputReader, MAX_TICKS, Reel, VERSION};
use crate::error::Error;
use crate::files::document;
use crate::game::MAX_SEATS;
use crate::game::game::Match;
use crate::vehicle::Controls;

/// A seek starts from the last keyframe. They are this far apart, or further if there would be more than this many.
const KEYFRAME_TICKS: u64 = 600;
const MAX_KEYFRAMES: u64 = 128;

#[derive(Clone, Debug)]
pub(in crate::game) struct Playback {
    pub(super) reel: Arc<Reel>,
    first_tick: u64,
    played: u64,
    commands_done: usize,
    readers: Vec<InputReader>,
    /// For a relayed run: how far its inputs have been counted.
    pub(super) arrived: Option<InputReader>,
    /// The first tick at which the recording's hash or one of its commands did not hold.
    pub strayed_at: Option<u64>,
}

impl Playback {
    pub(super) fn new(reel: Reel, first_tick: u64) -> Box<Self> {
        let readers = vec![InputReader::default(); reel.inputs.len()];
        Box::new(Self {
            reel: Arc::new(reel),
            first_tick,
            played: 0,
            commands_done: 0,
            readers,
            arrived: None,
            strayed_at: None,
        })
    }

    pub fn span(&self) -> [u64; 2] {
        [self.first_tick, self.first_tick + self.reel.ticks]
    }

    pub fn revision(&self) -> u32 {
        self.reel.revision
    }

    pub fn is_at_end(&self) -> bool {
        self.played == self.reel.ticks
    }
}

impl Match {
    pub(in crate::game) fn from_replay(fields: Map<String, Value>) -> Result<Self, Error> {
        let reel: Reel = document::read(fields, FORMAT, VERSION)?;
        document::ensure(reel.ticks <= MAX_TICKS, &format!("ticks must be at most {MAX_TICKS}"))?;
        document::ensure(
            reel.inputs.len() <= MAX_SEATS,
            &format!("inputs has over {MAX_SEATS} seats"),
        )?;
        document::ensure(
            reel.commands.is_sorted_by_key(|it| it.0),
            "commands are not in order of tick",
        )?;
        let start = reel.start.as_object().cloned().unwrap_or_default();
        let mut game = Self::from_save(start).map_err(|error| error.within("start"))?;
        game.playback = Some(Playback::new(reel, game.ticks));
        game.play_commands();
        Ok(game)
    }

    /// Plays one tick, if there is one.
    pub(crate) fn play_tick(&mut self) -> bool {
        let Some(playback) = self.playback.as_deref().filter(|it| !it.is_at_end()) else {
            return false;
        };
        let spacing = KEYFRAME_TICKS.max(playback.reel.ticks.div_ceil(MAX_KEYFRAMES));
        if playback.played == self.keyframes.len() as u64 * spacing && playback.arrived.is_none() {
            self.keyframes.push(self.checkpoint());
        }
        let (Some(playback), mut controls) = (&mut self.playback, [Controls::default(); MAX_SEATS])
        else {
            return false;
        };
        let drivers = self
            .seats
            .iter()
            .zip(&mut controls)
            .zip(playback.readers.iter_mut().zip(&playback.reel.inputs));
        for ((_, controls), (reader, bytes)) in drivers.filter(|it| it.0.0.is_driven_by_hand()) {
            *controls = reader.next(&bytes.0).unwrap_or_default();
        }
        playback.played += 1;
        let due =
            playback.played.is_multiple_of(HASH_EVERY).then(|| playback.played / HASH_EVERY - 1);
        let claimed = due.and_then(|index| playback.reel.hashes.get(index as usize).copied());
        self.step(&controls);
        if claimed.is_some_and(|claimed| claimed.0 != self.hash().bits()) {
            self.stray();
        }
        self.play_commands();
        true
    }

    fn play_commands(&mut self) {
        while let Some(playback) = &mut self.playback
            && let Some((_, command)) = playback
                .reel
                .commands
                .get(playback.commands_done)
                .filter(|it| it.0 <= playback.played)
        {
            let fields = command.as_object().cloned().unwrap_or_default();
            playback.commands_done += 1;
            if self.replay_command(fields).is_err() {
                self.stray();
            }
        }
    }

    fn stray(&mut self) {
        self.playback
            .iter_mut()
            .for_each(|playback| _ = playback.strayed_at.get_or_insert(self.ticks));
    }

    /// Goes to a tick of a replay, or as near as it has. Events on the way are not told.
    pub(in crate::game) fn seek(&mut self, tick: u64) -> Result<(), Error> {
        let playback =
            self.playback.as_ref().ok_or_else(|| Error::data("only a replay can seek"))?;
        let ([first, last], now) = (playback.span(), self.ticks);
        let tick = tick.clamp(first, last);
        let keyframes = std::mem::take(&mut self.keyframes);
        match keyframes
            .iter()
            .rfind(|it| it.ticks() <= tick)
            .filter(|it| tick < now || it.ticks() > now)
        {
            Some(keyframe) => self.restore(keyframe),
            None if tick < now => return Err(Error::data("a relayed run cannot go back")),
            None => {}
        }
        self.keyframes = keyframes;
        while self.ticks < tick && self.play_tick() {}
        self.events.unread.clear();
        (self.spare_ticks, self.blend) = (0.0, 1.0);
        Ok(())
    }
}
