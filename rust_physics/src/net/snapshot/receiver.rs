//! The end that takes snapshots, acknowledges them, and draws them.

use std::collections::VecDeque;

use super::controls::Command;
use super::frame::{Frame, Head};
use super::packet::{Jigsaw, Packet, Reply};
use super::scene::{Inbox, Scene};
use super::schema::{DESCRIPTION_NOTE, Schema};
use super::timeline::Timeline;
use super::{HISTORY, SLACK_S};
use crate::codec::bad_packet;
use crate::codec::bits::Reader;
use crate::error::Error;

/// Replies go at least this often, and on a change up to twice as often.
const REPLY_S: f64 = 0.1;
/// Past this many unread events, the oldest are dropped.
const MAX_UNREAD: usize = 1 << 16;
/// How many snapshots may be in pieces at once.
const JIGSAWS: usize = 8;

#[derive(Clone, Debug)]
pub(super) struct Receiver {
    schema: &'static Schema,
    pub timeline: Timeline,
    /// The scene of what is drawn.
    pub scene: Scene,
    inbox: Inbox,
    jigsaws: [Jigsaw; JIGSAWS],
    spare: Frame,
    steps: Vec<i32>,
    /// The steps of the events that have not been read, and the snapshot that brought each.
    events: VecDeque<i32>,
    carriers: VecDeque<u32>,
    event_count: u32,
    pub events_dropped: u64,
    pub lead_ticks: Option<i32>,
    /// See [`Reply::lacks`].
    pub lacks: u32,
    replies: u32,
    /// The earliest and the latest time for the next reply.
    reply_s: [f64; 2],
    packet: Vec<u8>,
}

impl Receiver {
    pub fn new(schema: &'static Schema) -> Self {
        Self {
            schema,
            timeline: Timeline::new(schema),
            scene: Scene::default(),
            inbox: Inbox::default(),
            jigsaws: Default::default(),
            spare: Frame::default(),
            steps: Vec::new(),
            events: VecDeque::new(),
            carriers: VecDeque::new(),
            event_count: 0,
            events_dropped: 0,
            lead_ticks: None,
            lacks: 0,
            replies: 0,
            reply_s: [0.0; 2],
            packet: Vec::new(),
        }
    }

    pub fn receive(&mut self, bytes: &[u8]) -> Result<(), Error> {
        match Packet::read(self.schema, bytes)? {
            Packet::Reply(_) => Err(bad_packet("it is from a client, not for one")),
            Packet::Scene(piece) => self.inbox.take(&piece, self.schema.notes),
            Packet::Snapshot(piece) if !self.timeline.wants(piece.of) => Ok(()),
            Packet::Snapshot(piece) if piece.count == 1 => self.take(piece.of, piece.bytes),
            Packet::Snapshot(piece) => {
                let place = piece.of as usize % JIGSAWS;
                let mut jigsaw = std::mem::take(&mut self.jigsaws[place]);
                let is_whole = jigsaw.add(&piece);
                let taken = if is_whole { self.take(piece.of, &jigsaw.bytes) } else { Ok(()) };
                self.jigsaws[place] = jigsaw;
                taken
            }
        }
    }

    fn take(&mut self, number: u32, body: &[u8]) -> Result<(), Error> {
        let from = &mut Reader::new(body);
        let head = Head::read(from)?;
        let frames = &self.timeline.frames;
        let base = frames.iter().find(|it| Some(it.number) == number.checked_sub(head.base_age));
        if head.base_age as usize >= HISTORY {
            return Err(bad_packet("its base is too old"));
        } else if head.base_age > 0 && base.is_none() {
            // It was so long on its way that its base has been let go.
            return Ok(());
        }
        let frame = &mut self.spare;
        (frame.number, frame.time_us, frame.scene) = (number, head.time_us, head.scene);
        frame.read(self.schema, base, &mut self.steps, from)?;
        if self.timeline.add(&mut self.spare)? {
            self.lead_ticks = head.lead_ticks;
        }
        self.take_events(number, head.first_event);
        Ok(())
    }

    fn take_events(&mut self, carrier: u32, first: u32) {
        let width = self.schema.events.columns.len();
        let ahead = first.wrapping_sub(self.event_count) as i32;
        if ahead > 0 {
            self.events_dropped += ahead as u64;
            self.event_count = first;
        }
        for event in self.steps.chunks(width).skip(ahead.min(0).unsigned_abs() as usize) {
            if self.carriers.len() == MAX_UNREAD {
                self.carriers.pop_front();
                self.events.drain(..width);
                self.events_dropped += 1;
            }
            self.events.extend(event);
            self.carriers.push_back(carrier);
            self.event_count = self.event_count.wrapping_add(1);
        }
    }

    /// Says whether the scene changed.
    pub fn advance(&mut self, dt_s: f64) -> bool {
        let scene = &self.inbox.scene;
        let is_new = self.timeline.advance(dt_s, scene.revision) > self.scene.revision;
        if is_new {
            self.scene.clone_from(scene);
        }
        is_new
    }

    pub fn is_ready(&self) -> bool {
        self.scene.revision > 0
    }

    pub fn describe(&self) -> String {
        String::from_utf8_lossy(self.scene.note(DESCRIPTION_NOTE)).into_owned()
    }

    /// How many unread events the drawing has reached.
    pub fn events_due(&self) -> usize {
        self.carriers.iter().take_while(|&&it| it <= self.timeline.drawn_number).count()
    }

    /// Takes the oldest of those. `STRIDE` is that of the schema's events.
    pub fn event<const STRIDE: usize>(&mut self) -> Option<[f32; STRIDE]> {
        self.carriers.front().filter(|&&it| it <= self.timeline.drawn_number)?;
        self.carriers.pop_front();
        let (columns, mut record) = (self.schema.events.columns, [0.0; STRIDE]);
        for (column, steps) in columns.iter().zip(self.events.drain(..columns.len())) {
            record[column.slot] = column.value(steps);
        }
        Some(record)
    }

    /// A reply, if one is due.
    pub fn packet(&mut self, command: Option<Command>, is_changed: bool) -> Option<&[u8]> {
        let (now_s, [earliest_s, latest_s]) = (self.timeline.now_s, self.reply_s);
        if now_s + SLACK_S < if is_changed { earliest_s } else { latest_s } {
            return None;
        }
        // Counting from when it was due keeps the rate, whatever the length of a frame.
        let since_s = now_s.clamp(latest_s, latest_s + 0.5 * REPLY_S) - latest_s;
        self.reply_s = [now_s + 0.5 * REPLY_S, now_s + REPLY_S - since_s];
        self.replies = self.replies.saturating_add(1);
        let reply = Reply {
            number: self.replies,
            snapshot: self.timeline.frames.back().map_or(0, |it| it.number),
            events: self.event_count,
            scene: self.inbox.receipt(),
            lacks: self.lacks,
            command,
        };
        Packet::Reply(reply).write(self.schema, &mut self.packet);
        Some(&self.packet)
    }
}
