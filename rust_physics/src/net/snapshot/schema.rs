//! What each kind of sender sends. Any change to it is a new `SNAPSHOT_PROTOCOL`.

use super::scene::Note;
use crate::codec::bits::{Reader, Writer};
use crate::codec::tables::{
    DENTS, EVENTS, EXACT, GAUGES, MATCH_EVENTS, MATCH_TABLES, MAX_WHEELS, METRE, POSES, SEATS,
    WHEELS, table,
};
use crate::codec::{Base, Table};
use crate::contract::{
    DENT_NODES, event_output, fixture_output, gate_output, grid_output, note_output, record_kind,
    road_output, rung_output, strip_output, triangle_output,
};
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

/// The rest are these tables, which seldom change.
pub(super) const FIXED: [Table; 8] = [
    table! { STRIPS, strip_output, 1 << 16;
        Step, 1.0 => KIND SURFACE FIRST_RUNG RUNG_COUNT;
    },
    table! { RUNGS, rung_output, 1 << 19;
        Step, EXACT => LEFT_X LEFT_Y LEFT_Z RIGHT_X RIGHT_Y RIGHT_Z;
    },
    table! { GRID, grid_output, SEATS;
        Step, EXACT => POSITION_X POSITION_Y POSITION_Z HEADING_RAD;
    },
    table! { FIXTURES, fixture_output, 1 << 17;
        Step, METRE => POSITION_X POSITION_Y POSITION_Z HEADING_RAD RADIUS_M HEIGHT_M;
        Step, 1.0 => KIND;
    },
    table! { NOTES, note_output, 1 << 12;
        Step, 1.0 => KIND DIRECTION GRADE LONG TIGHTENS OPENS DONT_CUT CAUTION INTO DISTANCE_M;
        Step, EXACT => START_M END_M RADIUS_M;
    },
    table! { TRIANGLES, triangle_output, 1 << 18;
        Step, METRE => A_X A_Y A_Z B_X B_Y B_Z C_X C_Y C_Z;
        Step, 1.0 => SURFACE;
    },
    table! { GATES, gate_output, 1 << 11;
        Step, EXACT => POSITION_X POSITION_Y POSITION_Z FORWARD_X FORWARD_Y FORWARD_Z RADIUS_M DISTANCE_M;
    },
    table! { ROAD, road_output, 1 << 15;
        Step, METRE => POSITION_X POSITION_Y POSITION_Z HEADING_RAD WIDTH_M;
        Step, 65536.0 => CURVATURE_PER_M;
        Step, 1.0 => SURFACE LEFT_EDGE RIGHT_EDGE;
    },
];

pub(super) static MATCH: Schema = Schema {
    id: 0,
    name: "match",
    tables: &MATCH_TABLES,
    events: MATCH_EVENTS,
    notes: 2 + FIXED.len(),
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
