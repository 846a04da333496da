//! A vehicle's wheels, in groups of four.

use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

use super::Wheels;

/// The first group is held in place, so a vehicle of one or two axles is copied with no allocation.
#[derive(Clone, Debug)]
pub(crate) struct Groups {
    first: Wheels,
    rest: Vec<Wheels>,
}

impl Groups {
    /// `room` is memory to reuse.
    pub fn new(count: usize, mut room: Vec<Wheels>, group: impl Fn(usize) -> Wheels) -> Self {
        room.clear();
        room.extend((1..count).map(&group));
        Self { first: group(0), rest: room }
    }

    /// Gives up its memory, for the groups that are to replace it.
    pub fn take_room(&mut self) -> Vec<Wheels> {
        std::mem::take(&mut self.rest)
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = &Wheels> {
        std::iter::once(&self.first).chain(&self.rest)
    }

    #[inline(always)]
    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Wheels> {
        std::iter::once(&mut self.first).chain(&mut self.rest)
    }
}

impl Index<usize> for Groups {
    type Output = Wheels;

    #[inline(always)]
    fn index(&self, group: usize) -> &Wheels {
        if group == 0 { &self.first } else { &self.rest[group - 1] }
    }
}

impl IndexMut<usize> for Groups {
    #[inline(always)]
    fn index_mut(&mut self, group: usize) -> &mut Wheels {
        if group == 0 { &mut self.first } else { &mut self.rest[group - 1] }
    }
}

impl Serialize for Groups {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}
