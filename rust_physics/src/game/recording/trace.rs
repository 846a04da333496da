//! What a recorded match looked like: ten frames of its records a second, and its events.
//!
//! A frame is its distance in ticks from the one before, each table's differences from that, and the events between.

use std::sync::Arc;

use super::log::Log;
use crate::codec::bits::Writer;
use crate::codec::tables::{MATCH_EVENTS, MATCH_TABLES};
use crate::codec::{Base, Blend, Column, Table};
use crate::contract::record_kind;
use crate::error::Error;
use crate::files::document::ensure;
use crate::game::Match;
use crate::modes::Standing;
use crate::world::{MatchEvent, TICK_HZ};

const FRAME_TICKS: u64 = 12;
/// A frame's events are cut off here, as a host's unread ones are.
const MAX_EVENTS: usize = 1 << 18;

/// The columns that a trace keeps of one kind of record.
#[derive(Clone, Debug)]
pub(crate) struct TracedTable {
    known: Table<'static>,
    columns: Vec<Column>,
}

/// How things stood at the end, exactly.
#[derive(Clone, Debug)]
pub(crate) struct Outcome {
    pub time_us: u64,
    pub winner: Option<usize>,
    pub standings: Vec<Standing>,
}

#[derive(Clone, Debug)]
pub(crate) struct Trace {
    pub tables: Vec<TracedTable>,
    pub events: TracedTable,
    pub frames: Vec<u8>,
    pub outcome: Outcome,
}

impl TracedTable {
    /// Refuses a kind that is never traced, and columns that could not be drawn.
    pub fn new(kind: usize, columns: Vec<Column>) -> Result<Self, Error> {
        let known = MATCH_TABLES.into_iter().chain([events_table()]).find(|it| it.kind == kind);
        let known = known.ok_or_else(|| {
            Error::data(format!("kind is {kind}, which this Gripline does not trace"))
        })?;
        let is_sound = |column: &Column| {
            let last_slot = match column.blend {
                Blend::Place(Some(rate)) | Blend::Rolled(rate) => rate,
                Blend::Turn(first) => first.saturating_add(3),
                _ => 0,
            };
            column.slot.max(last_slot) < known.stride
                && (column.steps == 0.0 || (1e-6..=1e6).contains(&column.steps))
        };
        ensure(
            (1..=known.stride).contains(&columns.len()) && columns.iter().all(is_sound),
            "columns do not fit its kind of record",
        )?;
        Ok(Self { known, columns })
    }

    pub fn table(&self) -> Table<'_> {
        Table { columns: &self.columns, ..self.known }
    }
}

impl Outcome {
    pub fn of(game: &Match) -> Self {
        let contest = &game.session.contest;
        Self {
            time_us: contest.clock.time_us(),
            winner: game.mode.winner(contest),
            standings: (0..game.seat_count()).map(|seat| game.standing(seat)).collect(),
        }
    }
}

fn events_table() -> Table<'static> {
    Table { max_records: MAX_EVENTS, ..MATCH_EVENTS }
}

#[derive(Clone, Debug)]
pub(super) struct TraceWriter {
    frames: Log,
    /// The last frame: its tick, and its tables.
    tick: u64,
    tables: Vec<Arc<[i32]>>,
    /// The sum of the dents' revisions then. Dents are slow to work out, and seldom change.
    dent_revisions: Option<u64>,
    /// Since then.
    events: Vec<i32>,
}

impl TraceWriter {
    pub fn new(game: &Match) -> Self {
        let tables = vec![Arc::default(); MATCH_TABLES.len()];
        let mut writer = Self {
            frames: Log::default(),
            tick: 0,
            tables,
            dent_revisions: None,
            events: Vec::new(),
        };
        writer.add_frame(game, 0);
        writer
    }

    pub fn size(&self) -> usize {
        self.frames.size() + size_of_val(&self.events[..])
    }

    pub fn is_due(&self, tick: u64) -> bool {
        tick >= self.tick + FRAME_TICKS
    }

    /// Ticks are kept from `first_tick`, and sequences not at all.
    pub fn note(&mut self, events: &[MatchEvent], first_tick: u64) {
        let room = MAX_EVENTS - self.events.len() / MATCH_EVENTS.columns.len();
        for event in events.iter().take(room) {
            let event = MatchEvent { tick: event.tick.saturating_sub(first_tick), ..*event };
            MATCH_EVENTS.quantise(&event.record(), &mut self.events);
        }
    }

    pub fn add_frame(&mut self, game: &Match, tick: u64) {
        let (mut bytes, mut floats, mut steps) = (Vec::new(), Vec::new(), Vec::new());
        let (out, age_s) =
            (&mut Writer::new(&mut bytes), (tick - self.tick) as f64 / f64::from(TICK_HZ));
        let revisions =
            game.world.vehicles.iter().map(|it| 1 + u64::from(it.body.damage.dents.revision)).sum();
        let has_same_dents = self.dent_revisions.replace(revisions) == Some(revisions);
        out.number((tick - self.tick) as u32, 4);
        for (table, last) in MATCH_TABLES.into_iter().zip(&mut self.tables) {
            if table.kind == record_kind::DENTS && has_same_dents {
                out.flag(false);
                continue;
            }
            floats.resize(game.read_at(table.kind, 1.0, &mut []).unwrap_or(0), 0.0);
            game.read_at(table.kind, 1.0, &mut floats);
            steps.clear();
            table.quantise(&floats, &mut steps);
            Base { table, steps: last, age_s }.write(&steps, out);
            *last = steps.as_slice().into();
        }
        Base::none(events_table()).write(&std::mem::take(&mut self.events), out);
        self.frames.extend(&bytes);
        self.tick = tick;
    }

    pub fn finish(&self, outcome: Outcome) -> Trace {
        let traced = |known: Table<'static>| TracedTable { known, columns: known.columns.to_vec() };
        Trace {
            tables: MATCH_TABLES.map(traced).into(),
            events: traced(events_table()),
            frames: self.frames.to_vec(),
            outcome,
        }
    }
}
