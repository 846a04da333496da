//! The caller's memory. Every raw pointer is read or written here, and none needs to be aligned.

use std::ffi::{CStr, c_char};
use std::{ptr, slice};

use crate::GRIPLINE_MAX_FLOATS;
use crate::status::{Failure, Status};

pub fn require<T>(name: &str, pointer: *const T) -> Result<(), Failure> {
    match pointer.is_null() {
        true => Err(Failure::new(Status::NullPointer, format!("{name} is null"))),
        false => Ok(()),
    }
}

/// # Safety
/// `place` is null or can be written.
pub unsafe fn write_if_wanted<T>(place: *mut T, value: T) {
    if !place.is_null() {
        // SAFETY: the caller's promise.
        unsafe { place.write_unaligned(value) }
    }
}

/// # Safety
/// `text` is null or ends with a NUL, and is left alone for `'a`.
pub unsafe fn read_text<'a>(name: &str, text: *const c_char) -> Result<&'a str, Failure> {
    require(name, text)?;
    // SAFETY: the caller's promise.
    unsafe { CStr::from_ptr(text) }.to_str().map_err(|error| {
        let message = format!("{name} is not UTF-8, from byte {}", error.valid_up_to());
        Failure::new(Status::InvalidData, message)
    })
}

/// Hands text to the caller whole or not at all, so that half a JSON document is never parsed.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes, and `needed` is null or can be written.
pub unsafe fn write_json(
    text: Result<String, Failure>,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> Result<(), Failure> {
    let size = text.as_ref().map_or(0, |text| text.len() + 1);
    // SAFETY: the caller's promise.
    unsafe {
        write_if_wanted(needed, size);
        if capacity > 0 {
            write_if_wanted(json, 0);
        }
    }
    let text = text?;
    let only_asks_for_size = json.is_null() && capacity == 0 && !needed.is_null();
    if only_asks_for_size {
        return Ok(());
    }
    require("json", json)?;
    if capacity < size {
        let message = format!("capacity is {capacity} bytes; the text needs {size}");
        return Err(Failure::new(Status::BufferTooSmall, message));
    }
    // SAFETY: there is room for `size` bytes, and `text` is our own memory.
    unsafe {
        ptr::copy_nonoverlapping(text.as_ptr(), json.cast(), text.len());
        json.add(text.len()).write(0);
    }
    Ok(())
}

/// One of the caller's float arrays.
#[derive(Clone, Copy)]
pub struct Floats {
    start: *mut f32,
    count: usize,
}

impl Floats {
    /// The limit catches a negative count before anything is written on its word.
    #[inline]
    pub fn new(name: &str, start: *const f32, count: usize) -> Result<Self, Failure> {
        require(name, start)?;
        if count > GRIPLINE_MAX_FLOATS {
            let message = format!("{name} has a count of {count}, over {GRIPLINE_MAX_FLOATS}");
            return Err(Failure::new(Status::InvalidInput, message));
        }
        Ok(Self { start: start.cast_mut(), count })
    }

    fn bytes(self) -> usize {
        self.count * size_of::<f32>()
    }

    fn overlaps(self, other: Self) -> bool {
        let starts_within =
            |a: Self, b: Self| a.start.addr().wrapping_sub(b.start.addr()) < b.bytes();
        starts_within(self, other) || starts_within(other, self)
    }

    /// # Safety
    /// The array can be written.
    pub unsafe fn zero(self) {
        // SAFETY: the caller's promise.
        unsafe { self.start.cast::<u8>().write_bytes(0, self.bytes()) }
    }
}

/// Lends both arrays as slices: in place where Rust's rules allow it, and otherwise as copies.
///
/// # Safety
/// `inputs` can be read and `outputs` written, and no other thread writes to them meanwhile.
#[inline]
pub unsafe fn lend<R>(
    inputs: Floats,
    outputs: Floats,
    action: impl FnOnce(&[f32], &mut [f32]) -> R,
) -> R {
    if inputs.start.is_aligned() && outputs.start.is_aligned() && !inputs.overlaps(outputs) {
        // SAFETY: the caller's promise, and the checks above.
        return unsafe {
            action(
                slice::from_raw_parts(inputs.start, inputs.count),
                slice::from_raw_parts_mut(outputs.start, outputs.count),
            )
        };
    }
    let (mut read, mut written) = (vec![0.0; inputs.count], vec![0.0; outputs.count]);
    // SAFETY: the caller's promise. Bytes need no alignment, and the copies are as long as the arrays.
    unsafe {
        ptr::copy_nonoverlapping::<u8>(
            inputs.start.cast(),
            read.as_mut_ptr().cast(),
            inputs.bytes(),
        );
        let result = action(&read, &mut written);
        ptr::copy_nonoverlapping::<u8>(
            written.as_ptr().cast(),
            outputs.start.cast(),
            outputs.bytes(),
        );
        result
    }
}
