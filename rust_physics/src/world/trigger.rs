//! Areas that tell when a body enters or leaves them.

use serde::Serialize;

use super::{Bodies, Body, Events, MatchEvent, RigidBody};
use crate::contract::event_kind;
use crate::ground::Area;

const WORDS: usize = Bodies::FIRST_DEBRIS / 16;

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Trigger {
    pub id: u32,
    pub area: Area,
    /// A bit for each key, set while that body's centre of mass is inside.
    #[serde(serialize_with = "crate::math::hash_slice")]
    pub inside: [u16; WORDS],
}

/// A body, as triggers know it.
#[derive(Clone, Copy)]
pub(crate) struct Visitor<'a> {
    pub key: usize,
    pub body: Body,
    pub rigid: &'a RigidBody,
}

impl Trigger {
    /// A body that passes right through it within the tick enters it and leaves it.
    #[inline]
    pub(super) fn watch(&mut self, visitor: Visitor, events: &mut Events) {
        let (from, to) = (visitor.rigid.before.position, visitor.rigid.pose.position);
        let is_inside = self.area.holds(to);
        if !is_inside && !self.area.holds(from) && self.area.is_crossed(from, to) {
            self.mark(visitor, true, events);
        }
        self.mark(visitor, is_inside, events);
    }

    #[inline]
    pub(super) fn mark(
        &mut self,
        Visitor { key, body, rigid }: Visitor,
        is_inside: bool,
        events: &mut Events,
    ) {
        let (word, bit) = (&mut self.inside[key / 16], 1 << (key % 16));
        if is_inside != (*word & bit != 0) {
            *word ^= bit;
            let kind = if is_inside { event_kind::ENTER } else { event_kind::LEAVE };
            events.push(MatchEvent {
                number: self.id,
                body: Some(body),
                ..MatchEvent::at(kind, rigid.pose.position)
            });
        }
    }
}
