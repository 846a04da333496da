//! What is large and seldom changes: a few notes of bytes, delivered whatever is lost.
//!
//! One change is under way at a time. It gives each note as the middle part that differs from what the
//! receiver has, and its pieces are sent again until each is acknowledged.

use std::sync::Arc;

use super::packet::{Jigsaw, MAX_SCENE_PIECES, PIECE_BYTES, Piece, Receipt};
use crate::codec::bad_packet;
use crate::codec::bits::{Reader, Writer};
use crate::error::Error;

/// The most that a scene's notes take together. A change to it fits its pieces.
pub(super) const MAX_SCENE_BYTES: usize = 16 << 20;
const _: () = assert!(MAX_SCENE_BYTES + PIECE_BYTES <= MAX_SCENE_PIECES * PIECE_BYTES);
/// How many pieces may be under way.
const WINDOW: usize = 64;
/// A piece goes again after this many snapshots.
const PATIENCE: u32 = 15;
/// That of a change this small goes with every other snapshot, since drawing waits for it.
const SMALL_PIECES: usize = 2;

pub(super) type Note = Arc<[u8]>;

#[derive(Clone, Debug, Default)]
pub(super) struct Scene {
    /// From 1.
    pub revision: u32,
    pub notes: Vec<Note>,
}

impl Scene {
    pub fn note(&self, index: usize) -> &[u8] {
        self.notes.get(index).map_or(&[], |it| it)
    }

    fn write_change(&self, from: &Self, bytes: &mut Vec<u8>) {
        Writer::new(bytes).number(self.revision, 7);
        for (index, new) in self.notes.iter().enumerate() {
            let old = from.note(index);
            let start = old.iter().zip(new.iter()).take_while(|(a, b)| a == b).count();
            let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
            let end = ends.take_while(|(a, b)| a == b).count();
            let (middle, mut out) = (&new[start..new.len() - end], Writer::new(bytes));
            [start, end, middle.len()].into_iter().for_each(|it| out.number(it as u32, 7));
            bytes.extend_from_slice(middle);
        }
    }

    fn changed(&self, notes: usize, bytes: &[u8]) -> Result<Self, Error> {
        let (from, mut room) = (&mut Reader::new(bytes), MAX_SCENE_BYTES);
        let mut scene = Self { revision: from.number(7)?, notes: Vec::new() };
        from.bytes(0)?;
        for old in (0..notes).map(|index| self.note(index)) {
            let start = from.count(7, old.len().min(room), "a note's start")?;
            let end = from.count(7, old.len().min(room) - start, "a note's end")?;
            let middle = from.count(7, room - start - end, "a note's length")?;
            let parts = [&old[..start], from.bytes(middle)?, &old[old.len() - end..]];
            scene.notes.push(parts.concat().into());
            room -= start + middle + end;
        }
        from.end().map(|()| scene)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Outbox {
    pub wanted: Scene,
    /// What the receiver will have once the change under way is done.
    sent: Scene,
    change: u32,
    bytes: Vec<u8>,
    /// For each piece, the snapshot with which it is next due, or `None` once it has come.
    due: Vec<Option<u32>>,
}

impl Outbox {
    pub fn set(&mut self, notes: Vec<Note>) {
        if notes != self.wanted.notes {
            self.wanted = Scene { revision: self.wanted.revision + 1, notes };
        }
    }

    pub fn could_give(&self, receipt: &Receipt) -> bool {
        receipt.change <= self.change
    }

    pub fn take(&mut self, receipt: &Receipt) {
        for (index, due) in self.due.iter_mut().enumerate() {
            let bit = index.checked_sub(receipt.pieces as usize);
            let has_come = bit.is_none_or(|bit| bit < WINDOW && receipt.later >> bit & 1 == 1);
            *due = due.filter(|_| receipt.change != self.change || !has_come);
        }
    }

    /// The next piece that is due with the snapshot `now`.
    pub fn piece(&mut self, now: u32) -> Option<Piece<'_>> {
        if self.due.iter().all(Option::is_none) {
            (self.bytes, self.due) = (Vec::new(), Vec::new());
            if self.sent.revision != self.wanted.revision {
                self.wanted.write_change(&self.sent, &mut self.bytes);
                self.due = vec![Some(0); self.bytes.len().div_ceil(PIECE_BYTES)];
                (self.sent, self.change) = (self.wanted.clone(), self.change + 1);
            }
        }
        let wait = if self.due.len() <= SMALL_PIECES { 2 } else { PATIENCE };
        let open = self.due.iter_mut().enumerate().skip_while(|(_, due)| due.is_none());
        let (index, due) = open.take(WINDOW).find(|(_, due)| due.is_some_and(|it| it <= now))?;
        *due = Some(now.saturating_add(wait));
        Piece::nth(&self.bytes, self.change, index)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Inbox {
    pub scene: Scene,
    /// How many changes it has made.
    changes: u32,
    jigsaw: Jigsaw,
}

impl Inbox {
    pub fn take(&mut self, piece: &Piece, notes: usize) -> Result<(), Error> {
        if piece.of <= self.changes {
            return Ok(());
        } else if piece.of - 1 != self.changes {
            return Err(bad_packet("it changes a scene that this end was never sent"));
        } else if self.jigsaw.add(piece) {
            self.scene = self.scene.changed(notes, &std::mem::take(&mut self.jigsaw).bytes)?;
            self.changes = piece.of;
        }
        Ok(())
    }

    pub fn receipt(&self) -> Receipt {
        let has = &self.jigsaw.has;
        let Some(pieces) = has.iter().position(|it| !it) else {
            return Receipt { change: self.changes, pieces: MAX_SCENE_PIECES as u32, later: 0 };
        };
        let later = has[pieces..].iter().take(WINDOW).rfold(0, |all, &it| all << 1 | u64::from(it));
        Receipt { change: self.jigsaw.of, pieces: pieces as u32, later }
    }
}
