//! Packets and snapshots as JSON, for people to read.

use serde_json::{Map, Value, json};

use super::frame::{Frame, Head};
use super::packet::{Packet, Piece, Reply};
use super::schema::Schema;
use crate::codec::bits::Reader;
use crate::codec::{Blend, Column, Table};
use crate::error::Error;

/// Any packet of a snapshot server, client, car sender or car receiver, as JSON for debugging.
///
/// A full snapshot in one piece shows its `records`. One with a base shows its `changes`: how far each
/// slot is from what the base suggests, in its steps, where that is not zero.
///
/// # Errors
/// If it is not such a packet.
pub fn packet_json(packet: &[u8]) -> Result<String, Error> {
    let (schema, read) = Packet::read_any(packet)?;
    let mut all = json!({ "version": packet[0], "about": schema.name, "bytes": packet.len() });
    let piece = |it: Piece| json!({ "number": it.of, "piece": it.index, "pieces": it.count });
    match read {
        Packet::Reply(it) => all["reply"] = reply(&it),
        Packet::Scene(it) => all["scene"] = piece(it),
        Packet::Snapshot(it) => {
            all["snapshot"] = piece(it);
            if it.count == 1 {
                body(schema, &it, &mut all["snapshot"])?;
            }
        }
    }
    Ok(all.to_string())
}

pub(super) fn snapshot_json(schema: &Schema, frame: Option<&Frame>) -> String {
    let show = |frame: &Frame| {
        let records = tables(schema, frame, value);
        json!({ "number": frame.number, "time_s": frame.time_s(), "records": records })
    };
    frame.map_or(Value::Null, show).to_string()
}

fn reply(reply: &Reply) -> Value {
    let controls = reply.command.map(|command| {
        let it = command.controls;
        json!({
            "tick": command.tick, "throttle": it.throttle, "brake": it.brake, "steer": it.steer,
            "handbrake": it.handbrake, "clutch": it.clutch, "boost": it.boost,
            "gear_lever": it.gear_lever, "presses": command.presses,
        })
    });
    json!({
        "number": reply.number, "snapshot": reply.snapshot, "events": reply.events,
        "scene": { "number": reply.scene.change, "pieces": reply.scene.pieces },
        "controls": controls,
    })
}

fn body(schema: &Schema, piece: &Piece, all: &mut Value) -> Result<(), Error> {
    let (from, mut events) = (&mut Reader::new(piece.bytes), Vec::new());
    let head = Head::read(from)?;
    let mut frame = Frame { time_us: head.time_us, ..Frame::default() };
    frame.read(schema, None, &mut events, from)?;
    all["time_s"] = frame.time_s().into();
    all["scene"] = head.scene.into();
    all["first_event"] = head.first_event.into();
    all["events"] = records(&schema.events, &events, value);
    if head.base_age == 0 {
        all["records"] = tables(schema, &frame, value);
    } else {
        all["base"] = piece.of.wrapping_sub(head.base_age).into();
        all["changes"] = tables(schema, &frame, |_, steps| (steps != 0).then(|| steps.into()));
    }
    Ok(())
}

type Show = fn(&Column, i32) -> Option<Value>;

fn value(column: &Column, steps: i32) -> Option<Value> {
    // By way of text, so that 0.1 stays 0.1.
    let text = column.value(steps).to_string();
    serde_json::from_str(&text).ok().filter(|_| !matches!(column.blend, Blend::Rolled(_)))
}

fn tables(schema: &Schema, frame: &Frame, show: Show) -> Value {
    let tables = schema.tables.iter().zip(&frame.tables).filter(|(_, steps)| !steps.is_empty());
    tables.map(|(table, steps)| (table.layout.name, records(table, steps, show))).collect()
}

fn records(table: &Table, steps: &[i32], show: Show) -> Value {
    let slot = |(column, &steps): (&Column, &i32)| {
        let slot = table.layout.slots.iter().find(|it| it.index == column.slot)?;
        Some((slot.name.to_ascii_lowercase(), show(column, steps)?))
    };
    let record = |steps| table.columns.iter().zip(steps).filter_map(slot).collect::<Map<_, _>>();
    steps.chunks(table.columns.len()).map(record).collect()
}
