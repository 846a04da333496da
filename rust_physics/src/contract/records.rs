//! Checking an array of records that a host passed in.

use super::Layout;
use crate::error::{Error, ErrorKind};

const MAX_SIZE: f32 = 1e9;

/// The whole records in `values`. `name` is what a message calls the array.
pub(crate) fn records<'a, const STRIDE: usize>(
    values: &'a [f32],
    layout: &Layout,
    name: &str,
) -> Result<&'a [[f32; STRIDE]], Error> {
    let (records, []) = values.as_chunks() else {
        let message =
            format!("{name} holds {} floats; give {STRIDE} for each record", values.len());
        return Err(Error::new(ErrorKind::ShortInput, message));
    };
    let Some(index) = values.iter().position(|value| value.is_nan() || value.abs() > MAX_SIZE)
    else {
        return Ok(records);
    };
    let slot = layout.slots.iter().find(|slot| slot.index == index % STRIDE);
    let (record, slot) =
        (index / STRIDE, slot.map_or("reserved", |slot| slot.name).to_ascii_lowercase());
    let message = format!(
        "{name}[{record}].{slot} is {}; it must be finite, and at most {MAX_SIZE:e} in size",
        values[index]
    );
    Err(Error::new(ErrorKind::InvalidInput, message))
}
