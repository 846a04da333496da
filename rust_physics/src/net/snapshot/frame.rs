//! One snapshot, and its body on the wire.

use super::schema::Schema;
use crate::codec::Base;
use crate::codec::bits::{Reader, Writer, fold, unfold};
use crate::error::Error;

/// The sender's time takes this many bits, which last eight years.
const TIME_BITS: u32 = 48;

/// Every table at one moment, in whole steps, record after record.
#[derive(Clone, Debug, Default)]
pub(super) struct Frame {
    /// From 1.
    pub number: u32,
    pub time_us: u64,
    /// At the receiver, the revision of the scene that it belongs to.
    pub scene: u32,
    pub tables: Vec<Vec<i32>>,
}

/// What a snapshot says to one receiver, before its tables.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Head {
    pub time_us: u64,
    /// How many snapshots earlier its base is. With 0 it has none, and is a full one.
    pub base_age: u32,
    pub scene: u32,
    /// How many events were meant for this receiver before the first that it holds.
    pub first_event: u32,
    /// The client's tick less the server's, when its last controls came.
    pub lead_ticks: Option<i32>,
}

impl Head {
    pub fn write(&self, out: &mut Writer) {
        out.bits(self.time_us, TIME_BITS);
        out.number(self.base_age, 3);
        out.number(self.scene, 1);
        out.number(self.first_event, 10);
        out.flag(self.lead_ticks.is_some());
        self.lead_ticks.into_iter().for_each(|it| out.number(fold(it), 10));
    }

    pub fn read(from: &mut Reader) -> Result<Self, Error> {
        Ok(Self {
            time_us: from.bits(TIME_BITS)?,
            base_age: from.number(3)?,
            scene: from.number(1)?,
            first_event: from.number(10)?,
            lead_ticks: if from.flag()? { Some(unfold(from.number(10)?)) } else { None },
        })
    }
}

impl Frame {
    pub fn time_s(&self) -> f64 {
        self.time_us as f64 / 1e6
    }

    pub fn write(&self, schema: &Schema, base: Option<&Self>, events: &[i32], out: &mut Writer) {
        for (base, now) in bases(schema, base, self.time_us).zip(&self.tables) {
            base.write(now, out);
        }
        Base::none(schema.events).write(events, out);
    }

    /// Reads its tables, once it has its time.
    pub fn read(
        &mut self,
        schema: &Schema,
        base: Option<&Self>,
        events: &mut Vec<i32>,
        from: &mut Reader,
    ) -> Result<(), Error> {
        self.tables.resize(schema.tables.len(), Vec::new());
        for (base, now) in bases(schema, base, self.time_us).zip(&mut self.tables) {
            base.read(from, now)?;
        }
        Base::none(schema.events).read(from, events)?;
        from.end()
    }

    /// One record, if there is such a one. `STRIDE` is its kind's.
    pub fn record<const STRIDE: usize>(
        &self,
        schema: &Schema,
        kind: usize,
        index: usize,
    ) -> Option<[f32; STRIDE]> {
        let (place, mut record) = (schema.table_of(kind)?, [0.0; STRIDE]);
        let table = &schema.tables[place];
        table.restore(self.tables[place].chunks(table.columns.len()).nth(index)?, &mut record);
        Some(record)
    }
}

fn bases<'a>(
    schema: &'a Schema,
    base: Option<&'a Frame>,
    now_us: u64,
) -> impl Iterator<Item = Base<'a>> {
    schema.tables.iter().enumerate().map(move |(index, &table)| Base {
        table,
        steps: base.map_or(&[], |it| &it.tables[index]),
        age_s: base.map_or(0.0, |it| now_us.saturating_sub(it.time_us) as f64 / 1e6),
    })
}
