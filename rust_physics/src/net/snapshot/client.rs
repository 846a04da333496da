//! A match's client.

use std::fmt;

use super::controls::Command;
use super::prediction::Prediction;
use super::receiver::Receiver;
use super::schema::{FIXED, MATCH, SEAT_NOTE};
use super::{SLACK_S, check_dt, debug};
use crate::contract::{match_event_output, record_kind, state_output};
use crate::error::{Error, ErrorKind};
use crate::game::Match;
use crate::math::Bounded;
use crate::vehicle::Controls;
use crate::world::MatchEvent;

/// Draws a match from a [`SnapshotServer`](super::SnapshotServer)'s packets, 85 ms behind them, and
/// sends it a player's controls. It is read as a [`Match`] is.
#[derive(Clone)]
pub struct SnapshotClient {
    receiver: Receiver,
    /// The records of the scene's tables.
    fixed: [Vec<f32>; FIXED.len()],
    /// The controls as they are, and as they were last sent.
    command: Command,
    sent: Command,
    buttons: u32,
    is_predicting: bool,
    prediction: Option<Box<Prediction>>,
}

impl fmt::Debug for SnapshotClient {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SnapshotClient")
            .field("is_ready", &self.is_ready())
            .field("seat", &self.seat())
            .finish_non_exhaustive()
    }
}

impl Default for SnapshotClient {
    fn default() -> Self {
        Self::new()
    }
}

impl SnapshotClient {
    /// One that has heard nothing yet. Each joining needs a new one.
    pub fn new() -> Self {
        Self {
            receiver: Receiver::new(&MATCH),
            fixed: Default::default(),
            command: Command::default(),
            sent: Command::default(),
            buttons: 0,
            is_predicting: false,
            prediction: None,
        }
    }

    /// Takes a packet from the server. One that is late or repeated is ignored.
    ///
    /// # Errors
    /// If it is not such a packet. Nothing that is drawn has then changed.
    pub fn receive(&mut self, packet: &[u8]) -> Result<(), Error> {
        self.receiver.receive(packet)
    }

    /// Lets a frame's time pass with these controls, and draws the match anew.
    ///
    /// # Errors
    /// If a control is not finite, or `dt_s` is not from 0 to 60. Nothing has then changed.
    pub fn advance(&mut self, controls: &Controls, dt_s: f64) -> Result<(), Error> {
        check_dt(dt_s)?;
        let Controls { throttle, brake, steer, handbrake, clutch, boost, buttons, .. } = *controls;
        if ![throttle, brake, steer, handbrake, clutch, boost].iter().all(|it| it.is_finite()) {
            let message = format!("the controls are {controls:?}; each must be finite");
            return Err(Error::new(ErrorKind::InvalidInput, message));
        }
        let pressed = buttons & !std::mem::replace(&mut self.buttons, buttons);
        for (bit, count) in self.command.presses.iter_mut().enumerate() {
            *count = count.wrapping_add((pressed >> bit & 1) as u8);
        }
        self.command.controls = Controls { buttons: 0, ..controls.quantised() };

        if self.receiver.advance(dt_s) {
            let note = |place| self.receiver.scene.note(SEAT_NOTE + 1 + place);
            self.fixed = std::array::from_fn(|place| FIXED[place].of_note(note(place)));
            self.fit_prediction();
        }
        let Receiver { timeline, lead_ticks, .. } = &mut self.receiver;
        if let Some(prediction) = &mut self.prediction {
            prediction.advance(timeline, self.sent, *lead_ticks, dt_s);
        }
        Ok(())
    }

    /// The packet for the server, if one is due: on a change of the controls at most 20 times a second,
    /// and 10 times a second in any case. Call it after each advance, even when spectating.
    pub fn packet(&mut self) -> Option<&[u8]> {
        let is_changed = self.sent != Command { tick: self.sent.tick, ..self.command };
        let ticks = (self.receiver.timeline.now_s + SLACK_S) * f64::from(Match::TICK_HZ);
        self.command.tick = ticks as u64 as u32;
        let packet = self.receiver.packet(Some(self.command), is_changed)?;
        self.sent = self.command;
        Some(packet)
    }

    /// Whether it has its scene and a snapshot. Until then it has no records, and no description.
    pub fn is_ready(&self) -> bool {
        self.receiver.is_ready()
    }

    /// The seat that it drives, once it is ready.
    pub fn seat(&self) -> Option<usize> {
        self.receiver.scene.note(SEAT_NOTE).first().map(|&it| it.into())
    }

    /// It changes when the description, the venue, the grid or its own seat does. It is 0 until ready.
    pub fn scene_revision(&self) -> u32 {
        self.receiver.scene.revision
    }

    /// Draws its own car where the controls will have taken it, and not 85 ms behind. It starts off.
    pub fn set_predicting(&mut self, is_predicting: bool) {
        if std::mem::replace(&mut self.is_predicting, is_predicting) != is_predicting {
            self.fit_prediction();
        }
    }

    fn fit_prediction(&mut self) {
        let (note, old) = (self.receiver.scene.note(SEAT_NOTE), self.prediction.take());
        self.prediction = match old {
            _ if !self.is_predicting => None,
            Some(old) if old.is_for(note) => Some(old),
            _ => Prediction::new(note, self.sent).map(Box::new),
        };
        let [strips, rungs, ..] = &self.fixed;
        self.prediction.iter_mut().for_each(|it| it.set_walls(strips, rungs));
    }

    /// As [`Match::describe`]. It is empty until ready.
    pub fn describe(&self) -> String {
        self.receiver.describe()
    }

    /// As [`Match::read`]. Slots that are not sent read as zero.
    ///
    /// # Errors
    /// If there is no such kind.
    pub fn read(&mut self, kind: usize, out: &mut [f32]) -> Result<usize, Error> {
        let receiver = &mut self.receiver;
        if kind == record_kind::EVENTS {
            let needed = receiver.events_due() * match_event_output::STRIDE;
            let events = std::iter::from_fn(|| receiver.event::<{ match_event_output::STRIDE }>());
            out.as_chunks_mut().0.iter_mut().zip(events).for_each(|(room, event)| *room = event);
            return Ok(needed);
        }
        let drawn = MATCH.tables.iter().zip(&receiver.timeline.records);
        let Some((table, records)) =
            drawn.chain(FIXED.iter().zip(&self.fixed)).find(|(table, _)| table.kind == kind)
        else {
            let message = format!("the kind of record is {kind}; it must be a record_kind code");
            return Err(Error::new(ErrorKind::InvalidInput, message));
        };
        let count = out.len().min(records.len()) / table.stride * table.stride;
        out[..count].copy_from_slice(&records[..count]);
        if kind == record_kind::STATE && count > 0 {
            finish_state(receiver, out);
        }
        Ok(records.len())
    }

    /// As [`Match::records`].
    ///
    /// # Errors
    /// If there is no such kind.
    pub fn records(&mut self, kind: usize) -> Result<Vec<f32>, Error> {
        let mut all = vec![0.0; self.read(kind, &mut [])?];
        self.read(kind, &mut all).map(|_| all)
    }

    /// As [`Match::events`]: those since it joined that the drawing has reached, each once, in order.
    pub fn events(&mut self) -> impl Iterator<Item = MatchEvent> {
        std::iter::from_fn(|| self.receiver.event().map(MatchEvent::from_record))
    }

    /// The newest snapshot as JSON, with every slot that is sent by name, for debugging.
    pub fn snapshot_json(&self) -> String {
        debug::snapshot_json(&MATCH, self.receiver.timeline.frames.back())
    }
}

/// Fills the slots of the state that are this end's own.
fn finish_state(receiver: &Receiver, state: &mut [f32]) {
    let is_paused = state[state_output::PAUSED] != 0.0;
    let past = receiver.timeline.past_s * f64::from(Match::TICK_HZ);
    let past = if is_paused { 0.0 } else { past as f32 };
    state[state_output::TICK] += past.ceil();
    state[state_output::BLEND] = (1.0 + past - past.ceil()).at_most(1.0);
    state[state_output::EVENT_COUNT] = receiver.events_due() as f32;
    state[state_output::EVENTS_DROPPED] = receiver.events_dropped as f32;
}
