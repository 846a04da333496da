//! A recording's file.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::replay::recording::{Outcome, Recording, TracedTable};
use super::stored::Bits;
use crate::codec;
use crate::contract::record_kind;
use crate::error::Error;
use crate::files::document;
use crate::files::document::ensure;
use crate::game::Match;
use crate::game::recording::{self, MAX_TICKS, split_command};
use crate::modes::Standing;
use crate::world::MAX_SEATS;

pub(super) const FORMAT: &str = "replay";
const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
struct Replay<Start> {
    format: String,
    version: u32,
    revision: u32,
    /// How many ticks it lasts. Every other tick here is counted from its start too.
    ticks: u64,
    /// A save.
    start: Start,
    commands: String,
    inputs: Vec<Bytes>,
    hashes: Vec<Bits>,
    /// Only one that was migrated from version 1 has none.
    trace: Option<Trace>,
}

#[derive(Serialize, Deserialize)]
struct Bytes(#[serde(with = "crate::files::document::base64_bytes")] Vec<u8>);

#[derive(Serialize, Deserialize)]
struct Trace {
    tables: Vec<Table>,
    events: Table,
    frames: Bytes,
    time_us: u64,
    winner: Option<usize>,
    standings: Vec<Standing>,
}

/// A `record_kind`, and for each column its slot, its steps to a unit, and how it is blended.
#[derive(Serialize, Deserialize)]
struct Table {
    kind: usize,
    columns: Vec<(usize, f32, Blend)>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Blend {
    Step,
    Key,
    Line,
    Clock,
    Angle,
    Place(Option<usize>),
    Turn(usize),
    Rolled(usize),
}

impl Table {
    fn store(live: &TracedTable) -> Self {
        let column = |it: &codec::Column| {
            let blend = match it.blend {
                codec::Blend::Step => Blend::Step,
                codec::Blend::Key => Blend::Key,
                codec::Blend::Line => Blend::Line,
                codec::Blend::Clock => Blend::Clock,
                codec::Blend::Angle => Blend::Angle,
                codec::Blend::Place(slot) => Blend::Place(slot),
                codec::Blend::Turn(slot) => Blend::Turn(slot),
                codec::Blend::Rolled(slot) => Blend::Rolled(slot),
            };
            (it.slot, it.steps, blend)
        };
        Self { kind: live.table().kind, columns: live.table().columns.iter().map(column).collect() }
    }

    fn load(self) -> Result<TracedTable, Error> {
        let column = |(slot, steps, blend)| {
            let blend = match blend {
                Blend::Step => codec::Blend::Step,
                Blend::Key => codec::Blend::Key,
                Blend::Line => codec::Blend::Line,
                Blend::Clock => codec::Blend::Clock,
                Blend::Angle => codec::Blend::Angle,
                Blend::Place(slot) => codec::Blend::Place(slot),
                Blend::Turn(slot) => codec::Blend::Turn(slot),
                Blend::Rolled(slot) => codec::Blend::Rolled(slot),
            };
            codec::Column { slot, steps, blend }
        };
        TracedTable::new(self.kind, self.columns.into_iter().map(column).collect())
    }
}

impl Trace {
    fn store(live: &recording::Trace) -> Self {
        let Outcome { time_us, winner, standings } = live.outcome.clone();
        Self {
            tables: live.tables.iter().map(Table::store).collect(),
            events: Table::store(&live.events),
            frames: Bytes(live.frames.clone()),
            time_us,
            winner,
            standings,
        }
    }

    fn load(self) -> Result<recording::Trace, Error> {
        let Self { time_us, winner, standings, .. } = self;
        ensure(
            self.events.kind == record_kind::EVENTS && self.tables.len() <= MAX_TABLES,
            "its tables are not those of a match",
        )?;
        let tables = self.tables.into_iter().map(Table::load).collect::<Result<_, _>>()?;
        let trace = recording::Trace {
            tables,
            events: self.events.load()?,
            frames: self.frames.0,
            outcome: Outcome { time_us, winner, standings },
        };
        ensure(trace.has_first_frame(), "frames is damaged").map(|()| trace)
    }
}

const MAX_TABLES: usize = 32;

impl Match {
    /// What has been recorded since the `record` command, as JSON. [`Match::new`] plays it back.
    ///
    /// A replay gives what it plays, in today's version of the format. If that has no trace, it is driven from start to end
    /// to make one.
    ///
    /// # Errors
    /// If it is neither recording nor a replay, or no true trace can be made.
    pub fn recording(&self) -> Result<String, Error> {
        let live = self.whole_recording()?;
        let file = Replay {
            format: FORMAT.into(),
            version: VERSION,
            revision: live.revision,
            ticks: live.ticks,
            start: live.start.saved(),
            commands: live.commands.clone(),
            inputs: live.inputs.iter().cloned().map(Bytes).collect(),
            hashes: live.hashes.iter().copied().map(Bits).collect(),
            trace: live.trace.as_ref().map(Trace::store),
        };
        Ok(serde_json::to_string(&file).unwrap_or_default())
    }
}

pub(super) fn read(mut fields: Map<String, Value>) -> Result<Recording, Error> {
    let version = document::version(&fields, FORMAT, VERSION)?;
    // The start is large, so it is moved and not copied.
    let start = fields
        .insert("start".into(), Value::Null)
        .ok_or_else(|| Error::data("start is missing"))?;
    let mut file = Value::Object(fields);
    if version == 1 {
        super::version_1::replay(&mut file);
    }
    let Replay { revision, ticks, commands, inputs, hashes, trace, start: (), .. } =
        document::parse(file)?;
    ensure(ticks <= MAX_TICKS, &format!("ticks must be at most {MAX_TICKS}"))?;
    ensure(inputs.len() <= MAX_SEATS, &format!("inputs has over {MAX_SEATS} seats"))?;
    let command_ticks = commands.lines().map(|line| split_command(line).map(|it| it.0));
    ensure(
        command_ticks.clone().all(|it| it.is_some()) && command_ticks.is_sorted(),
        "commands are not in order of tick",
    )?;
    let start = super::match_save::read(if let Value::Object(fields) = start {
        fields
    } else {
        Map::new()
    });
    Ok(Recording {
        revision,
        ticks,
        commands,
        start: Arc::new(start.map_err(|error| error.within("start"))?),
        inputs: inputs.into_iter().map(|it| it.0).collect(),
        hashes: hashes.into_iter().map(|it| it.0).collect(),

        trace: trace.map(Trace::load).transpose().map_err(|error| error.within("trace"))?,
    })
}
