//! A match that drives itself from a recording, or from inputs as they arrive.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::{CHECK_EVERY, Recording, TracePlayer, split_command};
use crate::codec::InputReader;
use crate::error::Error;
use crate::files::json;
use crate::game::{Match, Session};
use crate::modes::Contest;
use crate::vehicle::Controls;
use crate::world::{ContactKind, Events, MAX_SEATS, MatchEvent};

/// A seek starts from the last keyframe. They are this far apart, or further if there would be more than this many.
const KEYFRAME_TICKS: u64 = 600;
const MAX_KEYFRAMES: u64 = 128;

#[derive(Clone)]
pub(crate) struct Playback {
    pub recording: Arc<Recording>,
    played: u64,
    /// Where the next command's line begins.
    command_at: usize,
    readers: Vec<InputReader>,
    /// If the physics that made it is not today's, or was a host's, it is shown and not driven.
    trace: Option<TracePlayer>,
    /// For a relayed run: how far its inputs have been counted.
    pub(super) arrived: Option<InputReader>,
    /// The first tick at which the recording's hash, its trace or one of its commands did not hold.
    pub strayed_at: Option<u64>,
}

impl Playback {
    pub fn span(&self) -> [u64; 2] {
        let first = self.recording.start.ticks();
        [first, first + self.recording.ticks]
    }

    pub fn is_at_end(&self) -> bool {
        self.played == self.recording.ticks
    }

    /// The next command that is due. Beside a trace, one waits for the first frame that shows it.
    fn next_command(&mut self) -> Option<Result<Map<String, Value>, Error>> {
        let line = self.recording.commands[self.command_at..].split_inclusive('\n').next()?;
        let (tick, command) = split_command(line)?;
        let is_due = self
            .trace
            .as_ref()
            .map_or(tick <= self.played, |it| tick < it.shown_tick() || it.is_at_end());
        is_due.then(|| {
            self.command_at += line.len();
            json::object(command)
        })
    }

    fn stray(&mut self) {
        self.strayed_at.get_or_insert(self.span()[0] + self.played);
    }
}

impl Match {
    pub(crate) fn playing(recording: Recording) -> Self {
        let mut game = recording.start.copy();
        game.session.contest.events = Events::default();
        game.session.contest.events.tick = game.ticks();
        game.begin_playback(Arc::new(recording));
        game
    }

    /// For a match that is at a recording's start.
    pub(super) fn begin_playback(&mut self, recording: Arc<Recording>) {
        let can_drive = recording.revision == self.physics_revision()
            && self.world.contact != ContactKind::Hosted;
        let trace = Some(recording.clone()).filter(|_| !can_drive).and_then(TracePlayer::new);
        // With no trace, other physics cannot show what happened.
        let strayed_at = (trace.is_none() && !can_drive).then(|| self.ticks());
        let readers = vec![InputReader::default(); recording.inputs.len()];
        self.session.playback = Some(Box::new(Playback {
            recording,
            played: 0,
            command_at: 0,
            readers,
            trace,
            arrived: None,
            strayed_at,
        }));
        self.play_commands();
    }

    #[inline]
    pub(crate) fn traced(&self) -> Option<&TracePlayer> {
        self.session.playback.as_ref()?.trace.as_ref()
    }

    /// Plays up to this many ticks, and says how many there were.
    pub(crate) fn play(&mut self, ticks: u64) -> u64 {
        let played = (0..ticks).take_while(|_| self.play_tick()).count();
        let Session { playback, contest, .. } = &mut self.session;
        if let Some(trace) = playback.as_ref().and_then(|it| it.trace.as_ref()) {
            trace.apply(&mut self.world, &mut contest.clock);
        }
        played as u64
    }

    pub(super) fn play_tick(&mut self) -> bool {
        let Some(playback) = self.session.playback.as_deref().filter(|it| !it.is_at_end()) else {
            return false;
        };
        let spacing = KEYFRAME_TICKS.max(playback.recording.ticks.div_ceil(MAX_KEYFRAMES));
        if playback.played == self.session.keyframes.len() as u64 * spacing
            && playback.arrived.is_none()
        {
            self.session.keyframes.push(self.checkpoint());
        }
        let Some(mut playback) = self.session.playback.take() else { return false };
        playback.played += 1;
        let holds = match &mut playback.trace {
            Some(trace) => self.show_tick(trace, playback.recording.start.ticks()),
            None => self.drive_tick(&mut playback),
        };
        if !holds {
            playback.stray();
        }
        self.session.playback = Some(playback);
        self.play_commands();
        true
    }

    /// Says whether it still agrees with the recording.
    fn drive_tick(&mut self, Playback { recording, readers, played, .. }: &mut Playback) -> bool {
        let mut controls = [Controls::default(); MAX_SEATS];
        for seat in
            self.session.seating.people(&self.world).filter(|&seat| seat < recording.inputs.len())
        {
            controls[seat] = readers[seat].next(&recording.inputs[seat]).unwrap_or_default();
        }
        self.step(&controls);
        let claimed = played
            .is_multiple_of(CHECK_EVERY)
            .then(|| recording.hashes.get((*played / CHECK_EVERY) as usize - 1));
        claimed.flatten().is_none_or(|&hash| hash == super::motion_hash(self))
    }

    fn show_tick(&mut self, trace: &mut TracePlayer, first_tick: u64) -> bool {
        let Contest { clock, events, .. } = &mut self.session.contest;
        clock.ticks += 1;
        events.tick = clock.ticks;
        let shown = trace.advance(|event| {
            events.pending.push(MatchEvent { tick: first_tick + event.tick, ..event })
        });
        events.publish();
        shown.is_some()
    }

    /// Beside a trace they only change what is described, and the trace has their events.
    fn play_commands(&mut self) {
        while let Some(command) = self.session.playback.as_mut().and_then(|it| it.next_command()) {
            let told = self
                .traced()
                .is_some()
                .then(|| std::mem::replace(&mut self.session.contest.events, Events::empty()));
            let has_failed = command.and_then(|fields| self.replay_command(fields)).is_err();
            match told {
                Some(told) => self.session.contest.events = told,
                None if has_failed => self.session.playback.iter_mut().for_each(|it| it.stray()),
                None => {}
            }
        }
    }

    /// Goes to a tick of a replay, or as near as it has. Events on the way are not told.
    pub(in crate::game) fn seek(&mut self, tick: u64) -> Result<(), Error> {
        let playback =
            self.session.playback.as_ref().ok_or_else(|| Error::data("only a replay can seek"))?;
        let ([first, last], now) = (playback.span(), self.ticks());
        let tick = tick.clamp(first, last);
        let keyframes = std::mem::take(&mut self.session.keyframes);
        match keyframes
            .iter()
            .rfind(|it| it.ticks() <= tick)
            .filter(|it| tick < now || it.ticks() > now)
        {
            Some(keyframe) => self.restore(keyframe),
            None if tick < now => return Err(Error::data("a relayed run cannot go back")),
            None => {}
        }
        self.session.keyframes = keyframes;
        self.play(tick - self.ticks());
        self.session.contest.events.unread.clear();
        self.session.frames.catch_up();
        Ok(())
    }
}
