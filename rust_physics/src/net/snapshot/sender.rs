//! The end that sends snapshots, to any number of peers.

use std::collections::{BTreeMap, VecDeque};

use super::controls::Command;
use super::frame::{Frame, Head};
use super::packet::{Packet, Piece};
use super::scene::Outbox;
use super::schema::Schema;
use super::{HISTORY, SNAPSHOT_HZ};
use crate::codec::bits::Writer;
use crate::codec::{Table, bad_packet};
use crate::error::{Error, ErrorKind};

const MAX_PEERS: usize = 1024;
/// A peer that falls further behind than this many events misses some.
const KEPT_EVENTS: usize = 8192;

#[derive(Clone, Debug, Default)]
pub(super) struct Peer<T> {
    pub own: T,
    pub scene: Outbox,
    pub lead_ticks: Option<i32>,
    /// See [`Reply::lacks`](super::packet::Reply::lacks).
    pub lacks: u32,
    /// Its newest reply, and the newest snapshot when that came.
    reply: u32,
    heard: u32,
    /// The newest snapshots that it has acknowledged, and been sent.
    acknowledged: u32,
    sent: u32,
    /// How many events there had been when it joined, and how many it has acknowledged since.
    joined_events: u64,
    events: u64,
    body: Vec<u8>,
    next_piece: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Sender<T> {
    schema: &'static Schema,
    pub peers: BTreeMap<u32, Peer<T>>,
    last_id: u32,
    frames: VecDeque<Frame>,
    /// The steps of the last events, and how many events there have been.
    events: VecDeque<i32>,
    event_count: u64,
    steps: Vec<i32>,
    packet: Vec<u8>,
}

impl<T: Default> Sender<T> {
    pub fn new(schema: &'static Schema) -> Self {
        Self {
            schema,
            peers: BTreeMap::new(),
            last_id: 0,
            frames: VecDeque::new(),
            events: VecDeque::with_capacity(KEPT_EVENTS * schema.events.columns.len()),
            event_count: 0,
            steps: Vec::new(),
            packet: Vec::new(),
        }
    }

    fn newest(&self) -> u32 {
        self.frames.back().map_or(0, |it| it.number)
    }

    pub fn join(&mut self, own: T) -> Result<u32, Error> {
        let Some(id) = self.last_id.checked_add(1).filter(|_| self.peers.len() < MAX_PEERS) else {
            let message = format!("there are {MAX_PEERS} clients already, which is the most");
            return Err(Error::new(ErrorKind::InvalidInput, message));
        };
        let (heard, joined_events) = (self.newest(), self.event_count);
        self.peers.insert(id, Peer { own, heard, sent: heard, joined_events, ..Peer::default() });
        self.last_id = id;
        Ok(id)
    }

    pub fn peer(&mut self, id: u32) -> Result<&mut Peer<T>, Error> {
        self.peers.get_mut(&id).ok_or_else(|| {
            Error::new(ErrorKind::InvalidInput, format!("client {id} has not joined, or has left"))
        })
    }

    pub fn silence_s(&self, id: u32) -> Option<f64> {
        Some(f64::from(self.newest() - self.peers.get(&id)?.heard) / f64::from(SNAPSHOT_HZ))
    }

    /// Those that have not been heard for longer than this.
    pub fn silent_for(&mut self, time_s: f64) -> impl Iterator<Item = &mut T> {
        let since = self.newest().saturating_sub((time_s * f64::from(SNAPSHOT_HZ)) as u32);
        self.peers.values_mut().filter(move |it| it.heard < since).map(|it| &mut it.own)
    }

    pub fn add_event(&mut self, record: &[f32]) {
        let columns = self.schema.events.columns;
        if self.events.len() == KEPT_EVENTS * columns.len() {
            self.events.drain(..columns.len());
        }
        self.events.extend(columns.iter().map(|it| it.quantise(record[it.slot])));
        self.event_count += 1;
    }

    /// Takes a snapshot. `fill` appends each table's steps.
    pub fn capture(&mut self, time_s: f64, mut fill: impl FnMut(&Table, &mut Vec<i32>)) {
        let number = self.newest().saturating_add(1);
        let oldest = (self.frames.len() == HISTORY).then(|| self.frames.pop_front());
        let mut frame = oldest.flatten().unwrap_or_default();
        (frame.number, frame.time_us) = (number, (time_s * 1e6 + 0.5) as u64);
        frame.tables.resize(self.schema.tables.len(), Vec::new());
        for (table, steps) in self.schema.tables.iter().zip(&mut frame.tables) {
            steps.clear();
            fill(table, steps);
        }
        self.frames.push_back(frame);
    }

    /// Takes a reply, and gives its controls unless a later one has overtaken it.
    pub fn receive(&mut self, id: u32, bytes: &[u8]) -> Result<Option<Command>, Error> {
        let (schema, newest, event_count) = (self.schema, self.newest(), self.event_count);
        let peer = self.peer(id)?;
        let Packet::Reply(reply) = Packet::read(schema, bytes)? else {
            return Err(bad_packet("it is for a client, not from one"));
        };
        if reply.number <= peer.reply {
            return Ok(None);
        }
        let events = peer.events + u64::from(reply.events.wrapping_sub(peer.events as u32));
        if reply.snapshot > peer.sent
            || peer.joined_events + events > event_count
            || !peer.scene.could_give(&reply.scene)
        {
            return Err(bad_packet("it acknowledges what was never sent"));
        }
        (peer.reply, peer.heard) = (reply.number, newest);
        (peer.acknowledged, peer.events) = (reply.snapshot, events);
        peer.scene.take(&reply.scene);
        peer.lacks = reply.lacks;
        Ok(reply.command)
    }

    /// The next packet that is due. Only the newest snapshot ever is.
    pub fn packet(&mut self, id: u32) -> Option<&[u8]> {
        let (peer, frame) = (self.peers.get_mut(&id)?, self.frames.back()?);
        // One that has gone quiet gets a snapshot a second, and nothing else.
        let is_quiet = frame.number - peer.heard > HISTORY as u32;
        let scene = if is_quiet { None } else { peer.scene.piece(frame.number) };
        if let Some(piece) = scene {
            Packet::Scene(piece).write(self.schema, &mut self.packet);
            return Some(&self.packet);
        }
        let is_done = Piece::nth(&peer.body, peer.sent, peer.next_piece).is_none();
        if is_done && frame.number - peer.sent >= if is_quiet { SNAPSHOT_HZ } else { 1 } {
            let Table { columns, max_records, .. } = self.schema.events;
            let oldest = self.event_count - (self.events.len() / columns.len()) as u64;
            let first = oldest.max(peer.joined_events + peer.events);
            let waiting = self.events.range((first - oldest) as usize * columns.len()..);
            self.steps.clear();
            self.steps.extend(waiting.take(max_records * columns.len()));

            let base = self.frames.iter().find(|it| it.number == peer.acknowledged);
            let head = Head {
                time_us: frame.time_us,
                base_age: base.map_or(0, |it| frame.number - it.number),
                scene: peer.scene.wanted.revision,
                first_event: (first - peer.joined_events) as u32,
                lead_ticks: peer.lead_ticks,
            };
            peer.body.clear();
            let mut out = Writer::new(&mut peer.body);
            head.write(&mut out);
            frame.write(self.schema, base, &self.steps, &mut out);
            (peer.sent, peer.next_piece) = (frame.number, 0);
        }
        let piece = Piece::nth(&peer.body, peer.sent, peer.next_piece)?;
        Packet::Snapshot(piece).write(self.schema, &mut self.packet);
        peer.next_piece += 1;
        Some(&self.packet)
    }
}
