//! Arrays of records: checking those that a host passes in, and filling those that it reads.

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
    // With no early end, this is vectorised.
    let is_sound = |value: &f32| value.abs() <= MAX_SIZE;
    if values.iter().fold(true, |all, it| all & is_sound(it)) {
        return Ok(records);
    }
    let index = values.iter().take_while(|it| is_sound(it)).count();
    let slot = layout.slots.iter().find(|slot| slot.index == index % STRIDE);
    let (record, slot) =
        (index / STRIDE, slot.map_or("reserved", |slot| slot.name).to_ascii_lowercase());
    let message = format!(
        "{name}[{record}].{slot} is {}; it must be finite, and at most {MAX_SIZE:e} in size",
        values[index]
    );
    Err(Error::new(ErrorKind::InvalidInput, message))
}

/// Makes the records that fit, and counts the floats of all.
pub(crate) fn fill<T, const STRIDE: usize>(
    out: &mut [f32],
    items: impl Iterator<Item = T>,
    record: impl Fn(T) -> [f32; STRIDE],
) -> usize {
    let mut rooms = out.as_chunks_mut().0.iter_mut();
    items.map(|item| rooms.next().map(|room| *room = record(item))).count() * STRIDE
}

/// Each item, with the sum of the sizes of those before it.
pub(crate) fn numbered<'a, T: 'a>(
    items: impl Iterator<Item = &'a T>,
    size: fn(&T) -> usize,
) -> impl Iterator<Item = (usize, &'a T)> {
    items.scan(0, move |sum, item| Some((std::mem::replace(sum, *sum + size(item)), item)))
}

pub(crate) fn put<const N: usize>(out: &mut [f32], first: usize, values: [f32; N]) {
    out[first..first + N].copy_from_slice(&values);
}

/// A record, from its first slots. The rest are reserved.
pub(crate) fn padded<const STRIDE: usize>(slots: &[f32]) -> [f32; STRIDE] {
    std::array::from_fn(|slot| slots.get(slot).copied().unwrap_or(0.0))
}
