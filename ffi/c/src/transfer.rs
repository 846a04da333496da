//! Records, controls and packets, on their way to and from the caller's arrays.

use std::borrow::Cow;

use gripline::contract::control_input;
use gripline::{Controls, Match};

use crate::buffers::{Array, Floats, answer, fill_or_zero, lend};
use crate::guard::status_of;
use crate::status::{Failure, Status};

/// # Safety
/// `bytes` is null or holds `size` of them, and is left alone for `'a`.
pub unsafe fn read_bytes<'a>(
    name: &str,
    bytes: *const u8,
    size: usize,
) -> Result<Cow<'a, [u8]>, Failure> {
    // SAFETY: the caller's promise.
    Ok(unsafe { Array::optional(name, bytes, size)?.read() })
}

pub fn seat_index(seat: i32) -> Result<usize, Failure> {
    usize::try_from(seat).map_err(|_| {
        Failure::new(Status::InvalidInput, format!("seat is {seat}; it must be from 0"))
    })
}

/// One seat's controls, or with none the pedals up.
///
/// # Safety
/// `controls` is null or holds `count` floats.
pub unsafe fn own_controls(controls: *const f32, count: usize) -> Result<Controls, Failure> {
    if count > control_input::STRIDE {
        let message =
            format!("controls has {count} floats; one seat has {}", control_input::STRIDE);
        return Err(Failure::new(Status::InvalidInput, message));
    }
    // SAFETY: the caller's promise.
    let floats = unsafe { Floats::optional("controls", controls, count)?.read() };
    Ok(Match::controls(&floats)?[0])
}

/// Runs a call that gives some floats. Those that fit are written, and the rest are zeroed.
///
/// # Safety
/// `floats` is null or has room for `count` of them.
pub unsafe fn give_floats(
    name: &str,
    floats: *mut f32,
    count: usize,
    call: impl FnOnce(&dyn Fn(&[f32])) -> Result<(), Failure>,
) -> i32 {
    // SAFETY: the caller's promise.
    status_of(|| unsafe {
        let room = Floats::new(name, floats, count)?;
        room.zero();
        call(&|values| _ = room.give(values.iter().copied()))
    })
}

/// Runs a read of records, as `gripline_match_read` describes it.
///
/// # Safety
/// `records` is null or has room for `capacity` floats, and `needed` is null or can be written.
#[inline]
pub unsafe fn give_records(
    records: *mut f32,
    capacity: usize,
    needed: *mut usize,
    read: impl FnOnce(&mut [f32]) -> Result<usize, Failure>,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        answer([needed], || {
            fill_or_zero(Floats::optional("records", records, capacity)?, |records| {
                Ok([lend(Floats::EMPTY, records, |_, records| read(records))?])
            })
        })
    }
}
