//! What happened, kept until the host has read it.

use std::collections::VecDeque;

use super::{ContactKind, World};
use crate::contract::{match_event_output, put};
use crate::math::{Vec2, Vec3};

/// Past this many unread events, the oldest are dropped.
const MAX_UNREAD: usize = 1 << 18;
/// Room for this many is made at the start, so that a host that reads them causes no allocation.
const USUAL_UNREAD: usize = 1024;

/// Something that moves in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Body {
    /// The car in this seat, or the trailer that came with it.
    Car(usize),
    /// The prop with this id.
    Prop(u32),
}

impl Body {
    /// As records give them, with -1 for neither.
    pub(super) fn seat_and_prop(body: Option<Self>) -> [f32; 2] {
        match body {
            Some(Self::Car(seat)) => [seat as f32, -1.0],
            Some(Self::Prop(id)) => [-1.0, id as f32],
            None => [-1.0; 2],
        }
    }
}

/// One thing that happened. [`event_kind`](crate::contract::event_kind) says what its fields mean.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MatchEvent {
    /// An [`event_kind`](crate::contract::event_kind) code.
    pub kind: usize,
    /// A measure.
    pub value: f32,
    /// A count or an id.
    pub number: u32,
    /// The tick that it happened in, from 1. What a command causes has the tick before.
    pub tick: u64,
    /// One more than the event before, from 0. A rematch does not start it again.
    pub sequence: u64,
    /// What it happened to.
    pub body: Option<Body>,
    /// In an impact or a scrape, what that hit. `None` is a wall. For a wreck, the car to thank.
    pub other: Option<Body>,
    /// Where, on the map.
    pub point: Vec2,
    /// And how high. It is 0 on level ground under flat contact.
    pub height_m: f32,
    /// In an impact, how many whole parts' worth the body lost, and the other.
    pub damage: [f32; 2],
    /// In an impact, the energy that the two shared.
    pub energy_j: f32,
}

const WRAP: u64 = 1 << 24;

impl MatchEvent {
    /// As a `match_event_output`. Counts wrap where a float stops being exact.
    pub(crate) fn record(&self) -> [f32; match_event_output::STRIDE] {
        let mut out = [0.0; match_event_output::STRIDE];
        out[match_event_output::KIND] = self.kind as f32;
        out[match_event_output::VALUE] = self.value;
        out[match_event_output::NUMBER] = self.number as f32;
        out[match_event_output::TICK] = (self.tick % WRAP) as f32;
        out[match_event_output::SEQUENCE] = (self.sequence % WRAP) as f32;
        put(&mut out, match_event_output::SEAT, Body::seat_and_prop(self.body));
        put(&mut out, match_event_output::OTHER_SEAT, Body::seat_and_prop(self.other));
        put(
            &mut out,
            match_event_output::POSITION_X,
            self.point.to_world(self.height_m).to_array(),
        );
        put(&mut out, match_event_output::DAMAGE, self.damage);
        out[match_event_output::ENERGY_J] = self.energy_j;
        out
    }

    pub(crate) fn from_record(record: [f32; match_event_output::STRIDE]) -> Self {
        use match_event_output::*;
        let body = |seat: usize, prop: usize| match (record[seat], record[prop]) {
            (seat @ 0.0.., _) => Some(Body::Car(seat as usize)),
            (_, id @ 0.0..) => Some(Body::Prop(id as u32)),
            _ => None,
        };
        Self {
            kind: record[KIND] as usize,
            value: record[VALUE],
            number: record[NUMBER] as u32,
            tick: record[TICK] as u64,
            sequence: record[SEQUENCE] as u64,
            body: body(SEAT, PROP),
            other: body(OTHER_SEAT, OTHER_PROP),
            point: Vec2::new(record[POSITION_X].into(), (-record[POSITION_Z]).into()),
            height_m: record[POSITION_Y],
            damage: [record[DAMAGE], record[OTHER_DAMAGE]],
            energy_j: record[ENERGY_J],
        }
    }

    pub(crate) fn new(kind: usize) -> Self {
        Self { kind, ..Self::default() }
    }

    pub(crate) fn at(kind: usize, position: Vec3<f64>) -> Self {
        Self {
            kind,
            point: Vec2::from_world(position),
            height_m: position.y as f32,
            ..Self::default()
        }
    }

    pub(crate) fn of_car(kind: usize, seat: usize, point: Vec2) -> Self {
        Self { kind, body: Some(Body::Car(seat)), point, ..Self::default() }
    }

    pub(crate) fn with(self, number: u32, value: f32) -> Self {
        Self { number, value, ..self }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Events {
    pub unread: VecDeque<MatchEvent>,
    pub dropped: u64,
    pub tick: u64,
    sequence: u64,
    /// What has happened since the last [`Events::publish`].
    pub pending: Vec<MatchEvent>,
    /// The latest that were told, and those of them that a rollback has yet to confirm. Each is in order of tick.
    told: VecDeque<MatchEvent>,
    doubted: VecDeque<MatchEvent>,
}

impl Default for Events {
    fn default() -> Self {
        let [unread, told] = [(); 2].map(|()| VecDeque::with_capacity(USUAL_UNREAD));
        Self { unread, told, pending: Vec::with_capacity(USUAL_UNREAD), ..Self::empty() }
    }
}

impl Events {
    /// With no room made.
    pub fn empty() -> Self {
        Self {
            unread: VecDeque::new(),
            dropped: 0,
            tick: 0,
            sequence: 0,
            pending: Vec::new(),
            told: VecDeque::new(),
            doubted: VecDeque::new(),
        }
    }

    pub fn push(&mut self, event: MatchEvent) {
        self.pending.push(MatchEvent { tick: self.tick, ..event });
    }

    /// Hands the pending events to the host.
    #[inline]
    pub fn publish(&mut self) {
        (0..self.pending.len()).for_each(|index| self.tell_once(self.pending[index]));
        self.pending.clear();
    }

    /// One that was told before a rollback is not told again.
    fn tell_once(&mut self, event: MatchEvent) {
        let gist = |it: &MatchEvent| (it.tick, it.kind, it.number, it.body, it.other);
        let known = self.doubted.iter().position(|it| gist(it) == gist(&event));
        let told =
            known.and_then(|index| self.doubted.remove(index)).unwrap_or_else(|| self.tell(event));
        if self.told.len() == USUAL_UNREAD {
            self.told.pop_front();
        }
        self.told.push_back(told);
    }

    fn tell(&mut self, event: MatchEvent) -> MatchEvent {
        if self.unread.len() == MAX_UNREAD {
            self.unread.pop_front();
            self.dropped += 1;
        }
        let event = MatchEvent { sequence: self.sequence, ..event };
        self.unread.push_back(event);
        self.sequence += 1;
        event
    }

    /// Gives the pending events that have no height of their own that of their car, or else of the ground.
    pub fn lift(&mut self, world: &World) {
        for event in &mut self.pending {
            event.height_m = match event.body {
                _ if world.contact == ContactKind::Flat && world.ground.is_level() => 0.0,
                _ if event.height_m != 0.0 || event.other.is_some() => continue,
                Some(Body::Car(seat)) => world.vehicles[seat].body.rigid.pose.position.y,
                _ => world.ground.height_m(event.point, None),
            } as f32;
        }
    }

    /// After a tick, takes back what was told of it and has not happened this time.
    #[inline]
    pub fn cancel_the_rest(&mut self) {
        while let Some(event) = self.doubted.pop_front_if(|it| it.tick <= self.tick) {
            let number = (event.sequence % (1 << 24)) as u32;
            self.tell(MatchEvent {
                kind: crate::contract::event_kind::CANCELLED,
                value: event.kind as f32,
                number,
                ..event
            });
        }
    }

    pub fn doubt_after(&mut self, tick: u64) {
        while let Some(event) = self.told.pop_back_if(|it| it.tick > tick) {
            self.doubted.push_front(event);
        }
    }

    pub fn forget_after(&mut self, tick: u64) {
        self.unread.retain(|it| it.tick <= tick);
        self.forget_told();
    }

    /// Says that no rollback will reach back past now.
    pub fn forget_told(&mut self) {
        self.told.clear();
        self.doubted.clear();
    }
}
