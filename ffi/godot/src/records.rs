//! What a match, a snapshot client and a rollback session all take and give.

use godot::prelude::*;
use gripline::contract::event_kind;
use gripline::{Body, Controls, MatchEvent, RayHit};
use gripline_abi::Failure;

use crate::json;
use crate::status::whole;

/// Every record of a kind, from a `read` that says how much room it needs.
pub fn read(
    kind: i64,
    mut read: impl FnMut(usize, &mut [f32]) -> Result<usize, gripline::Error>,
) -> Result<PackedFloat32Array, Failure> {
    let kind = whole(kind, "the kind of record")?;
    let mut records = PackedFloat32Array::new();
    records.resize(read(kind, &mut [])?);
    read(kind, records.as_mut_slice())?;
    Ok(records)
}

/// A `RAY_OUTPUT_` record. A ray that was refused met nothing.
pub fn ray(answer: Option<Option<RayHit>>) -> PackedFloat32Array {
    RayHit::record(answer.flatten()).into()
}

/// One player's, from one record or none.
pub fn own_controls(record: &PackedFloat32Array) -> Result<Controls, Failure> {
    if record.len() > gripline::contract::control_input::STRIDE {
        return Err(crate::status::invalid("controls must hold one record: the player's own"));
    }
    Ok(gripline::Match::controls(record.as_slice())?[0])
}

/// It is empty for a client that has heard nothing yet.
pub fn description(text: &str) -> Result<VarDictionary, Failure> {
    if text.is_empty() {
        return Ok(VarDictionary::new());
    }
    let mut description = json::to_dictionary(text)?;
    description.set("seats", &json::with_vectors(description.get_or_nil("seats")));
    description.set("arena", &json::with_map_points(description.get_or_nil("arena")));
    Ok(description)
}

/// It is empty if none is due.
pub fn packet(bytes: Option<&[u8]>) -> PackedByteArray {
    bytes.unwrap_or_default().into()
}

pub fn event(event: MatchEvent) -> VarDictionary {
    let seat_and_prop = |body| match body {
        Some(Body::Car(seat)) => (seat as i64, -1),
        Some(Body::Prop(id)) => (-1, id.into()),
        _ => (-1, -1_i64),
    };
    let ((seat, prop), (other_seat, other_prop)) =
        (seat_and_prop(event.body), seat_and_prop(event.other));
    vdict! {
        "kind" => event.kind as i64,
        "name" => event_name(event.kind),
        "value" => event.value,
        "number" => event.number,
        "tick" => event.tick.cast_signed(),
        "sequence" => event.sequence.cast_signed(),
        "seat" => seat,
        "prop" => prop,
        "other_seat" => other_seat,
        "other_prop" => other_prop,
        "position" => Vector3::from_array(event.point.to_world(event.height_m).to_array()),
        "damage" => event.damage[0],
        "other_damage" => event.damage[1],
        "energy_j" => event.energy_j,
    }
}

/// From a hosted car's event record, with the same keys as a match's.
pub fn hosted_event(record: &[f32]) -> VarDictionary {
    use gripline::contract::event_output::*;
    vdict! {
        "kind" => record[KIND] as i64,
        "name" => event_name(record[KIND] as usize),
        "value" => record[VALUE],
        "number" => record[NUMBER] as i64,
        "position" => Vector3::new(record[POSITION_X], record[POSITION_Y], record[POSITION_Z]),
        "damage" => record[DAMAGE],
        "energy_j" => record[ENERGY_J],
    }
}

fn event_name(kind: usize) -> String {
    let slot = event_kind::LAYOUT.slots.iter().find(|slot| slot.index == kind);
    slot.map(|slot| slot.name.to_ascii_lowercase()).unwrap_or_default()
}
