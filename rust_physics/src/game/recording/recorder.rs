//! A recording that is being made.

use std::sync::Arc;

use serde_json::Value;

use super::log::Log;
use super::trace::TraceWriter;
use super::{CHECK_EVERY, MAX_TICKS, Outcome, Recording, motion_hash, not_recording};
use crate::codec::InputWriter;
use crate::contract::event_kind;
use crate::error::Error;
use crate::files::document::ensure;
use crate::game::Match;
use crate::modes::Phase;
use crate::vehicle::Controls;
use crate::world::MatchEvent;

/// It stops once its inputs, commands and trace would take this much of its file. With the largest start, that can
/// still be read.
const MAX_BYTES: usize = 1 << 30;

/// How things stood as a tick began.
pub(crate) struct Beginning {
    pub phase: Phase,
    /// Of the first seat.
    pub rescues: Option<u32>,
}

#[derive(Clone)]
pub(crate) struct Recorder {
    start: Arc<Match>,
    ticks: u64,
    commands: Log,
    /// What the commands take as JSON text.
    command_bytes: usize,
    /// By seat: what has been set aside, and what follows that.
    inputs: Vec<(Log, InputWriter)>,
    /// The only car's controls, whoever drives it, for as long as they alone explain its run.
    pub(super) solo: Option<InputWriter>,
    hashes: Arc<Vec<u64>>,
    trace: TraceWriter,
    /// Once it has stopped.
    outcome: Option<Arc<Outcome>>,
}

impl Recorder {
    pub fn span(&self) -> [u64; 2] {
        [self.start.ticks(), self.start.ticks() + self.ticks]
    }

    pub fn is_growing(&self) -> bool {
        self.outcome.is_none()
    }

    #[inline]
    pub fn note_events(&mut self, events: &[MatchEvent]) {
        if self.is_growing() {
            self.trace.note(events, self.start.ticks());
        }
    }

    fn add_tick(&mut self, game: &Match, before: &Beginning) {
        let (seating, vehicles) = (&game.session.seating, &game.world.vehicles);
        self.inputs.resize_with(vehicles.len(), Default::default);
        seating
            .people(&game.world)
            .for_each(|seat| self.inputs[seat].1.push(vehicles[seat].controls));
        if let (Some(writer), [vehicle]) = (&mut self.solo, &vehicles[..])
            && before.phase != Phase::Over
        {
            let was_rescued = before.rescues != Some(seating.seats[0].rescues);
            let buttons = vehicle.controls.buttons | (u32::from(was_rescued) * Controls::RECOVER);
            writer.push(Controls { buttons, ..vehicle.controls });
        }
        self.ticks += 1;
        if self.trace.is_due(self.ticks) || game.phase() != before.phase {
            self.trace.add_frame(game, self.ticks);
        }
        if self.ticks.is_multiple_of(CHECK_EVERY) {
            Arc::make_mut(&mut self.hashes).push(motion_hash(game));
            self.inputs.iter_mut().for_each(|(log, writer)| log.extend(&writer.drain()));
        }
    }

    fn add_command(&mut self, game: &Match, command: &str) {
        let line = format!("{} {command}\n", self.ticks);
        self.commands.extend(line.as_bytes());
        self.command_bytes += Value::String(line).to_string().len();
        self.solo.take_if(|_| game.phase() != Phase::Over);
    }

    /// Stops at a limit, and gives the event that says so.
    fn stop_if_full(&mut self, game: &Match) -> Option<MatchEvent> {
        let coded = self.trace.size() + self.inputs.iter().map(|it| it.0.size()).sum::<usize>();
        let is_too_large = self.command_bytes + coded / 3 * 4 >= MAX_BYTES;
        (self.ticks == MAX_TICKS || is_too_large).then(|| {
            self.trace.add_frame(game, self.ticks);
            self.outcome = Some(Arc::new(Outcome::of(game)));
            MatchEvent::new(event_kind::RECORDING_STOPPED).with(is_too_large.into(), 0.0)
        })
    }

    fn finished(&self, game: &Match) -> Recording {
        let mut trace = self.trace.clone();
        if self.is_growing() {
            trace.add_frame(game, self.ticks);
        }
        Recording {
            revision: game.physics_revision(),
            ticks: self.ticks,
            start: self.start.clone(),
            commands: String::from_utf8(self.commands.to_vec()).unwrap_or_default(),
            inputs: self
                .inputs
                .iter()
                .map(|(log, writer)| [&log.to_vec(), &writer.bytes[..]].concat())
                .collect(),
            hashes: self.hashes.to_vec(),

            trace: Some(
                trace.finish(self.outcome.as_deref().cloned().unwrap_or_else(|| Outcome::of(game))),
            ),
        }
    }
}

impl Match {
    /// Whether a recording is being made, and has not reached its limit.
    pub fn is_recording(&self) -> bool {
        self.session.recorder.as_ref().is_some_and(|it| it.is_growing())
    }

    /// Starts to record, or starts again.
    pub(in crate::game) fn start_recording(&mut self) {
        let (playback, _) = (self.session.playback.take(), self.session.recorder.take());
        self.session.recorder = Some(Box::new(Recorder {
            start: Arc::new(self.copy()),
            ticks: 0,
            commands: Log::default(),
            command_bytes: 0,
            inputs: Vec::new(),
            solo: (self.ticks() == 0 && self.session.is_pristine && !self.is_hosted())
                .then(InputWriter::default),
            hashes: Arc::default(),
            trace: TraceWriter::new(self),
            outcome: None,
        }));
        self.session.playback = playback;
    }

    #[inline]
    pub(in crate::game) fn record_tick(&mut self, before: Beginning) {
        self.record(|recorder, game| recorder.add_tick(game, &before));
    }

    pub(in crate::game) fn record_command(&mut self, command: &str) {
        self.record(|recorder, game| recorder.add_command(game, command));
    }

    #[inline]
    fn record(&mut self, add: impl FnOnce(&mut Recorder, &Self)) {
        let Some(mut recorder) = self.session.recorder.take_if(|it| it.is_growing()) else {
            return;
        };
        add(&mut recorder, self);
        if let Some(event) = recorder.stop_if_full(self) {
            self.session.contest.events.push(event);
            self.session.contest.events.publish();
        }
        self.session.recorder = Some(recorder);
    }

    /// What has been recorded so far, or what is being played.
    pub(crate) fn whole_recording(&self) -> Result<Arc<Recording>, Error> {
        match (&self.session.recorder, &self.session.playback) {
            (Some(recorder), _) => Ok(Arc::new(recorder.finished(self))),
            (_, Some(playback)) if playback.recording.trace.is_some() => {
                Ok(playback.recording.clone())
            }
            (_, Some(playback)) => Self::record_again(playback.recording.clone()),
            _ => Err(not_recording()),
        }
    }

    /// Plays a recording that has no trace, to give it one.
    fn record_again(old: Arc<Recording>) -> Result<Arc<Recording>, Error> {
        let (theirs, ours, mode) = (old.revision, old.start.physics_revision(), old.start.mode());
        ensure(
            theirs == ours,
            &format!(
                "it has no trace, and only physics revision {theirs} of {mode} can make a true one; this Gripline has revision {ours}. CHANGELOG.md names the commit that can"
            ),
        )?;
        let mut game = old.start.copy();
        game.start_recording();
        game.begin_playback(old);
        while game.play_tick() {
            game.events().for_each(drop);
        }
        match game.session.playback.as_ref().and_then(|it| it.strayed_at) {
            Some(tick) => Err(Error::data(format!(
                "it strays from what was recorded by tick {tick}, so no true trace can be made"
            ))),
            None => game.whole_recording(),
        }
    }
}
