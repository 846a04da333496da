//! What each kind of sender sends. Any change to it is a new `SNAPSHOT_PROTOCOL`.

use super::scene::Note;
use crate::codec::bits::{Reader, Writer};
use crate::codec::tables::{
    DENTS, EVENTS, EXACT, GAUGES, MATCH_EVENTS, MATCH_TABLES, MAX_WHEELS, POSES, SEATS, WHEELS,
    table,
};
use crate::codec::{Base, Table};
use crate::contract::{DENT_NODES, event_output, grid_output, record_kind};
use crate::error::Error;

/// What one kind of sender sends.
#[derive(Debug)]
pub(super) struct Schema {
    /// It tells this schema's packets from another's.
    pub id: u8,
    pub name: &'static str,
    pub tables: &'static [Table<'static>],
    pub events: Table<'static>,
    /// How many notes its scene has.
    pub notes: usize,
}

impl Schema {
    pub fn table_of(&self, kind: usize) -> Option<usize> {
        self.tables.iter().position(|it| it.kind == kind)
    }
}

/// The first note of every scene is a description. A match's next is the client's own seat and car.
pub(super) const DESCRIPTION_NOTE: usize = 0;

pub(super) const SEAT_NOTE: usize = 1;

/// Then come the hash of the venue, its set-up if that is sent, the grid, and the walls and patches that the game has added.
pub(super) const HASH_NOTE: usize = 2;
pub(super) const VENUE_NOTE: usize = 3;
pub(super) const GRID_NOTE: usize = 4;
pub(super) const ADDITIONS_NOTE: usize = 5;

pub(super) const GRID: Table = table! { GRID, grid_output, SEATS;
    Step, EXACT => POSITION_X POSITION_Y POSITION_Z HEADING_RAD;
};

pub(super) static MATCH: Schema = Schema {
    id: 0,
    name: "match",
    tables: &MATCH_TABLES,
    events: MATCH_EVENTS,
    notes: ADDITIONS_NOTE + 1,
};

pub(super) static HOSTED: Schema = Schema {
    id: 1,
    name: "car",
    tables: &[
        Table { max_records: 1, ..POSES },
        Table { max_records: 1, ..GAUGES },
        Table { max_records: MAX_WHEELS, ..WHEELS },
        Table { max_records: DENT_NODES, ..DENTS },
    ],
    events: table! { EVENTS, event_output, EVENTS;
        Step, 1.0 => KIND NUMBER ENERGY_J;
        Step, 64.0 => POSITION_X POSITION_Y POSITION_Z;
        Step, 4096.0 => DAMAGE;
        Step, EXACT => VALUE;
    },
    notes: 1,
};

/// By id.
pub(super) static SCHEMAS: [&Schema; 2] = [&MATCH, &HOSTED];

impl Table<'_> {
    /// Records as a note of a scene.
    pub(super) fn as_note(&self, records: &[f32]) -> Result<Note, Error> {
        let (count, mut steps, mut bytes) = (records.len() / self.stride, Vec::new(), Vec::new());
        if count > self.max_records {
            return Err(Error::data(format!(
                "the scene has {count} {} records; the most that can be sent is {}",
                self.layout.name, self.max_records
            )));
        }
        self.quantise(records, &mut steps);
        Base::none(*self).write(&steps, &mut Writer::new(&mut bytes));
        Ok(bytes.into())
    }

    /// The records of such a note. There are none if it is unsound.
    pub(super) fn of_note(&self, note: &[u8]) -> Vec<f32> {
        let mut steps = Vec::new();
        if Base::none(*self).read(&mut Reader::new(note), &mut steps).is_err() {
            return Vec::new();
        }
        let mut records = vec![0.0; self.floats_in(&steps)];
        (steps.chunks(self.columns.len()).zip(records.chunks_mut(self.stride)))
            .for_each(|(steps, record)| self.restore(steps, record));
        records
    }
}
