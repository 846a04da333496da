//! A match's client.

use std::fmt;
use std::sync::Arc;

use super::controls::Command;
use super::prediction::Prediction;
use super::receiver::Receiver;
use super::scene::Note;
use super::schema::{
    ADDITIONS_NOTE, DESCRIPTION_NOTE, GRID, GRID_NOTE, HASH_NOTE, MATCH, SEAT_NOTE, VENUE_NOTE,
};
use super::venue::{self, Atlas};
use super::{SLACK_S, check_dt, debug};
use crate::contract::{match_event_output, record_kind, state_output};
use crate::error::{Error, ErrorKind};
use crate::game::Match;
use crate::ground::Ray;
use crate::math::Bounded;
use crate::store::read_additions;
use crate::vehicle::Controls;
use crate::venue::Site;
use crate::world::{ContactKind, MatchEvent, RayHit, World};

/// Draws a match from a [`SnapshotServer`](super::SnapshotServer)'s packets, 85 ms behind them, and
/// sends it a player's controls. It is read as a [`Match`] is.
#[derive(Clone)]
pub struct SnapshotClient {
    receiver: Receiver,
    atlas: Atlas,
    /// Once it has its scene and that scene's venue.
    setting: Option<Setting>,
    /// Whether a venue has been added since it last looked for that.
    should_look: bool,
    revision: u32,
    /// The controls as they are, and as they were last sent.
    command: Command,
    sent: Command,
    buttons: u32,
    is_predicting: bool,
    prediction: Option<Box<Prediction>>,
}

/// What stands still.
#[derive(Clone)]
struct Setting {
    site: Arc<Site>,
    /// With the game's walls and patches, and no bodies.
    world: World,
    grid: Vec<f32>,
    /// The notes whose change a host must be told of.
    shown: Vec<Note>,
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
            atlas: Atlas::default(),
            setting: None,
            should_look: false,
            revision: 0,
            command: Command::default(),
            sent: Command::default(),
            buttons: 0,
            is_predicting: false,
            prediction: None,
        }
    }

    /// Gives it the venue of a set-up, so that a server with the same one need not send it. That saves seconds on a large
    /// mesh, and one whose set-up is over 12 MiB is never sent. The `conditions` and `surfaces` must be the server's too.
    ///
    /// # Errors
    /// If the set-up is not valid. It can name no file.
    pub fn add_venue(&mut self, setup: &str) -> Result<(), Error> {
        self.atlas.add(venue::build(setup)?);
        self.should_look = true;
        Ok(())
    }

    /// The same for the venue of a match, which is shared and not built again.
    pub fn add_venue_of(&mut self, game: &Match) {
        self.atlas.add(game.site().clone());
        self.should_look = true;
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
    /// If a control is not finite, or `dt_s` is not from 0 to 60. Nothing has then changed. Also, once, if it cannot get the
    /// server's venue; it is then not ready until it is given that.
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

        let is_new = self.receiver.advance(dt_s) | std::mem::take(&mut self.should_look);
        if is_new && self.receiver.is_ready() {
            self.take_scene()?;
        }
        let Receiver { timeline, lead_ticks, .. } = &mut self.receiver;
        if let Some(prediction) = &mut self.prediction {
            prediction.advance(timeline, self.sent, *lead_ticks, dt_s);
        }
        Ok(())
    }

    fn take_scene(&mut self) -> Result<(), Error> {
        let (scene, old, prediction) =
            (&self.receiver.scene, self.setting.take(), self.prediction.take());
        let site = self.atlas.find(scene.note(HASH_NOTE), scene.note(VENUE_NOTE))?;
        self.receiver.lacks = if site.is_none() { scene.revision } else { 0 };
        let Some(site) = site else { return Ok(()) };
        let mut world = site.world(ContactKind::None);
        read_additions(scene.note(ADDITIONS_NOTE), &mut world.scenery, &world.ground)?;
        let shown = [DESCRIPTION_NOTE, SEAT_NOTE, HASH_NOTE, GRID_NOTE]
            .map(|it| scene.notes[it].clone())
            .to_vec();
        self.revision += u32::from(old.is_none_or(|it| it.shown != shown));
        (self.setting, self.prediction) = (
            Some(Setting { site, world, grid: GRID.of_note(scene.note(GRID_NOTE)), shown }),
            prediction,
        );
        self.fit_prediction();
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

    /// Whether it has its scene, its venue and a snapshot. Until then it has no records, and no description.
    pub fn is_ready(&self) -> bool {
        self.setting.is_some()
    }

    /// The seat that it drives, once it is ready.
    pub fn seat(&self) -> Option<usize> {
        self.receiver.scene.note(SEAT_NOTE).first().filter(|_| self.is_ready()).map(|&it| it.into())
    }

    /// It changes when the description, the venue, the grid or its own seat does. It is 0 until ready.
    pub fn scene_revision(&self) -> u32 {
        if self.is_ready() { self.revision } else { 0 }
    }

    /// Draws its own car where the controls will have taken it, and not 85 ms behind. It starts off.
    pub fn set_predicting(&mut self, is_predicting: bool) {
        if std::mem::replace(&mut self.is_predicting, is_predicting) != is_predicting {
            self.fit_prediction();
        }
    }

    fn fit_prediction(&mut self) {
        let (note, old) = (self.receiver.scene.note(SEAT_NOTE), self.prediction.take());
        let Some(Setting { world, .. }) = self.setting.as_ref().filter(|_| self.is_predicting)
        else {
            return;
        };
        self.prediction = old
            .filter(|it| it.is_for(note))
            .or_else(|| Prediction::new(note, self.sent).map(Box::new));
        self.prediction.iter_mut().for_each(|it| it.set_ground(world));
    }

    /// As [`Match::cast_ray`], among the ground and the walls alone. It meets nothing until it is ready.
    ///
    /// # Errors
    /// As for [`Match::cast_ray`].
    pub fn cast_ray(&self, from: [f32; 3], to: [f32; 3]) -> Result<Option<RayHit>, Error> {
        Ok(Ray::between(from, to)?
            .zip(self.setting.as_ref())
            .and_then(|(ray, it)| it.world.cast(&ray, 1.0, |_| false)))
    }

    /// As [`Match::describe`]. It is empty until ready.
    pub fn describe(&self) -> String {
        if self.is_ready() { self.receiver.describe() } else { String::new() }
    }

    /// As [`Match::read`]. Slots that are not sent read as zero.
    ///
    /// # Errors
    /// If there is no such kind.
    pub fn read(&mut self, kind: usize, out: &mut [f32]) -> Result<usize, Error> {
        let (receiver, Some(setting)) = (&mut self.receiver, &self.setting) else {
            return if kind < record_kind::LAYOUT.slots.len() {
                Ok(0)
            } else {
                Err(no_such_kind(kind))
            };
        };
        if kind == record_kind::EVENTS {
            let needed = receiver.events_due() * match_event_output::STRIDE;
            let events = std::iter::from_fn(|| receiver.event::<{ match_event_output::STRIDE }>());
            out.as_chunks_mut().0.iter_mut().zip(events).for_each(|(room, event)| *room = event);
            return Ok(needed);
        }
        let drawn = MATCH.tables.iter().zip(&receiver.timeline.records);
        let Some((table, records)) =
            drawn.chain([(&GRID, &setting.grid)]).find(|(table, _)| table.kind == kind)
        else {
            return setting
                .site
                .read(kind, out)
                .or([record_kind::ADVICE, record_kind::HULLS].contains(&kind).then_some(0))
                .ok_or_else(|| no_such_kind(kind));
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

fn no_such_kind(kind: usize) -> Error {
    Error::new(
        ErrorKind::InvalidInput,
        format!("the kind of record is {kind}; it must be a record_kind code"),
    )
}
