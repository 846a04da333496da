//! The cars of one world, sorted from west to east, so that a crowd's neighbours are quick to find.

use std::collections::BTreeMap;

use godot::prelude::*;

const STRIP_M: f32 = 8.0;

pub struct Visitor {
    pub rid: Rid,
    /// Round the car itself, and round all that it can meet before its next search.
    pub own: Aabb,
    pub reach: Aabb,
    /// The look in which it last searched.
    pub look: usize,
}

#[derive(Default)]
pub struct Visitors {
    by_strip: BTreeMap<(i32, u64), Visitor>,
    strips: BTreeMap<u64, i32>,
    /// No reach is wider than this.
    widest_m: f32,
}

fn strip(x: f32) -> i32 {
    (x / STRIP_M).floor() as i32
}

impl Visitors {
    /// Says whether it is new.
    pub fn put(&mut self, visitor: Visitor) -> bool {
        let (id, now) = (visitor.rid.to_u64(), strip(visitor.own.center().x));
        let before = self.strips.insert(id, now);
        if let Some(before) = before.filter(|&it| it != now) {
            self.by_strip.remove(&(before, id));
        }
        self.widest_m = self.widest_m.max(visitor.reach.size.x);
        self.by_strip.insert((now, id), visitor);
        before.is_none()
    }

    pub fn get_mut(&mut self, rid: Rid) -> Option<&mut Visitor> {
        self.by_strip.get_mut(&(*self.strips.get(&rid.to_u64())?, rid.to_u64()))
    }

    pub fn remove(&mut self, rid: Rid) {
        if let Some(strip) = self.strips.remove(&rid.to_u64()) {
            self.by_strip.remove(&(strip, rid.to_u64()));
        }
    }

    /// Says whether all stayed.
    pub fn retain(&mut self, stays: impl Fn(&Visitor) -> bool) -> bool {
        let Self { by_strip, strips, widest_m } = self;
        let count = strips.len();
        by_strip.retain(|key, it| stays(it) || strips.remove(&key.1).is_none());
        *widest_m = by_strip.values().map(|it| it.reach.size.x).fold(0.0, f32::max);
        strips.len() == count
    }

    pub fn all(&self) -> impl Iterator<Item = &Visitor> {
        self.by_strip.values()
    }

    /// Those whose reach touches a box, and some more.
    pub fn near(&self, bounds: Aabb) -> impl Iterator<Item = &Visitor> {
        let (west, east) = (bounds.position.x, bounds.end().x);
        let [first, last] = [west - 0.5 * self.widest_m, east + 0.5 * self.widest_m].map(strip);
        self.by_strip.range((first, 0)..=(last.max(first), u64::MAX)).map(|it| it.1)
    }
}
