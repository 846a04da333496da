//! What belongs to no handle.

use std::ffi::c_char;

use crate::buffers::{read_text, write_json, write_text};
use crate::catalogue;
use crate::guard::{last_error_pointer, status_of};
use crate::status::Status;
use crate::transfer::read_bytes;

/// Goes up when a function or a slot is added. Nothing is ever changed or taken away.
pub const GRIPLINE_ABI_VERSION: u32 = 2;

/// How many handles of one kind may be live at once.
pub const GRIPLINE_MAX_HANDLES: usize = 65536;
const _: () = assert!(GRIPLINE_MAX_HANDLES == crate::table::CAPACITY);

/// The greatest count that an array may be given with.
pub const GRIPLINE_MAX_FLOATS: usize = 16777216;

/// The library's `GRIPLINE_ABI_VERSION`. A program works with any library whose version is at
/// least its header's.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_abi_version() -> u32 {
    GRIPLINE_ABI_VERSION
}

/// The message of the last call that failed on this thread, in UTF-8, or "" if none has. It is
/// never null, and lasts until another call fails on this thread or the thread ends.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_last_error() -> *const c_char {
    last_error_pointer()
}

/// A status's name, such as "INVALID_HANDLE", or "UNKNOWN". It lasts as long as the library.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_status_name(status: i32) -> *const c_char {
    Status::from_code(status).map_or(c"UNKNOWN", Status::c_name).as_ptr()
}

/// The built-in names as JSON, such as `{"cars": ["coupe"], "tyres": ["road"]}`. The buffer is
/// filled as by `gripline_sim_describe`.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_catalogue(
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    status_of(|| unsafe { write_json(Ok(catalogue::names()), json, capacity, needed) })
}

/// One shelf of the catalogue, such as "engines", as JSON:
/// `{"key": "engine", "entries": [{"name": "v8", "description": "...", "json": "..."}]}`.
///
/// `key` fits an entry to a car, as in `{"engine": "v8"}`, and is null for what is no part of
/// a car. An entry's `json` is the text of its file. The buffer is filled as
/// by `gripline_sim_describe`.
///
/// # Safety
/// `shelf` is null or ends with a NUL. `json` is null or has room for `capacity` bytes. `needed` is
/// null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_catalogue_shelf(
    shelf: *const c_char,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    status_of(|| unsafe {
        let text = read_text("shelf", shelf).and_then(catalogue::shelf);
        write_json(text, json, capacity, needed)
    })
}

/// A file's bytes as UTF-8, from any encoding that Gripline reads: UTF-8, UTF-16 with a byte order mark, or Windows-1252.
/// It is for a host that reads its own files. The buffer is filled as by `gripline_sim_describe`.
///
/// # Safety
/// `bytes` is null or holds `size` of them. `text` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_decode_text(
    bytes: *const u8,
    size: usize,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    status_of(|| unsafe {
        let decoded = read_bytes("bytes", bytes, size).map(|it| gripline::text::decode(&it));
        write_text("text", decoded, text, capacity, needed)
    })
}
