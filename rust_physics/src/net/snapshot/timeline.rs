//! The snapshots that have come, and the records drawn between them.

use std::collections::VecDeque;

use super::HISTORY;
use super::frame::Frame;
use super::schema::Schema;
use crate::codec::{Blend, Interpolation, bad_packet};
use crate::error::Error;
use crate::math::Bounded;

/// How far behind the usual arrival of snapshots the drawing is.
const DELAY_S: f64 = 0.085;
/// With no later snapshot, bodies go on for this long, and then stand.
const COAST_S: f64 = 0.1;
/// Each snapshot's arrival moves the estimate of the sender's clock by this share of the difference.
const CLOCK_GAIN: f64 = 0.05;
/// The drawing's clock closes on that at this rate, so it runs at most a quarter fast or slow.
const SLEW_PER_S: f64 = 1.0;
/// A clock that is further out than this is set.
const RESET_S: f64 = 0.25;

#[derive(Clone, Debug)]
pub(super) struct Timeline {
    schema: &'static Schema,
    /// In order.
    pub frames: VecDeque<Frame>,
    /// This end's own time, and how far the sender's is ahead of it.
    pub now_s: f64,
    ahead_s: f64,
    /// The moment that is drawn, in the sender's time; the last snapshot up to it; and how long after that it is.
    drawn_s: f64,
    pub drawn_number: u32,
    pub past_s: f64,
    /// By table.
    pub records: Vec<Vec<f32>>,
}

impl Timeline {
    pub fn new(schema: &'static Schema) -> Self {
        Self {
            schema,
            frames: VecDeque::new(),
            now_s: 0.0,
            ahead_s: 0.0,
            drawn_s: 0.0,
            drawn_number: 0,
            past_s: 0.0,
            records: vec![Vec::new(); schema.tables.len()],
        }
    }

    pub fn wants(&self, number: u32) -> bool {
        let newest = self.frames.back().map_or(0, |it| it.number);
        number > newest.saturating_sub(HISTORY as u32)
            && self.frames.iter().all(|it| it.number != number)
    }

    /// Takes a frame that it wants, leaves a spare one in its place, and says whether it is the newest.
    pub fn add(&mut self, frame: &mut Frame) -> Result<bool, Error> {
        let place = self.frames.partition_point(|it| it.number < frame.number);
        let before = place.checked_sub(1).map(|it| &self.frames[it]);
        if before.is_some_and(|it| it.time_us >= frame.time_us)
            || self.frames.get(place).is_some_and(|it| it.time_us <= frame.time_us)
        {
            return Err(bad_packet("its time is out of order"));
        }
        let (is_newest, error_s) =
            (place == self.frames.len(), frame.time_s() - self.now_s - self.ahead_s);
        let is_lost = self.frames.is_empty() || (is_newest && error_s.abs() > RESET_S);
        self.ahead_s +=
            if is_lost { error_s } else { CLOCK_GAIN * error_s.within(-RESET_S, RESET_S) };
        self.frames.insert(place, std::mem::take(frame));
        if self.frames.len() > HISTORY {
            *frame = self.frames.pop_front().unwrap_or_default();
        }
        Ok(is_newest)
    }

    /// How overdue the snapshot after the newest is.
    pub fn silence_s(&self) -> f64 {
        self.frames.back().map_or(0.0, |it| self.now_s + self.ahead_s - it.time_s())
    }

    /// The records of a kind, as drawn.
    pub fn of(&mut self, kind: usize) -> Option<&mut [f32]> {
        Some(&mut self.records[self.schema.table_of(kind)?])
    }

    /// Draws from the snapshots of scenes up to `scene`. It gives the scene drawn, or 0 if there is none.
    pub fn advance(&mut self, dt_s: f64, scene: u32) -> u32 {
        self.now_s += dt_s;
        let (was_s, wanted_s) = (self.drawn_s, self.now_s + self.ahead_s - DELAY_S);
        let error_s = wanted_s - (was_s + dt_s);
        self.drawn_s = match self.drawn_number == 0 || error_s.abs() > RESET_S {
            true => wanted_s,
            false => was_s + dt_s + error_s * (SLEW_PER_S * dt_s).at_most(1.0),
        };
        let usable = self.frames.iter().take_while(|it| it.scene <= scene).count();
        let Some(last) = usable.checked_sub(1) else { return 0 };
        // What has been drawn is never taken back.
        let is_reached = |it: &Frame| it.time_s() <= self.drawn_s || it.number <= self.drawn_number;
        let place = self.frames.partition_point(is_reached).saturating_sub(1).min(last);
        let other = if place < last { place + 1 } else { place.saturating_sub(1) };
        let (from, to) = (&self.frames[place], &self.frames[other]);
        let (span_s, old_past_s) = (to.time_s() - from.time_s(), self.past_s);
        self.past_s = (self.drawn_s - from.time_s()).at_least(0.0);
        if place == last {
            self.past_s = self.past_s.at_most(COAST_S);
        }
        let is_moved = from.number != self.drawn_number;
        let between = Interpolation {
            share: if other == place { 0.0 } else { (self.past_s / span_s) as f32 },
            span_s: span_s as f32,
            dt_s: if is_moved || self.past_s != old_past_s { dt_s as f32 } else { 0.0 },
        };
        for (index, table) in self.schema.tables.iter().enumerate() {
            if is_moved || table.columns.iter().any(|it| it.blend != Blend::Step) {
                self.records[index].resize(table.floats_in(&from.tables[index]), 0.0);
                between.draw(
                    table,
                    &from.tables[index],
                    &to.tables[index],
                    &mut self.records[index],
                );
            }
        }
        self.drawn_number = from.number;
        from.scene
    }
}
