//! Rollback between a few peers.

use std::ffi::c_char;

use gripline::net::Rollback;

use super::saved::copy;
use crate::buffers::{answer, create};
use crate::guard::status_of;
use crate::handle::Kind;
use crate::matches;
use crate::table::Table;
use crate::transfer::{own_controls, seat_index};

pub(super) static SESSIONS: Table<Rollback> = Table::new(Kind::ROLLBACK);

/// Starts one peer's session on a copy of a match. Every seat with a person in it is a peer, up to
/// 8, and this one drives `seat`. Its controls act `delay` ticks late, 0 to 60. It waits for the
/// others once it has guessed `window` ticks, 1 to 60.
///
/// # Safety
/// `rollback` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_rollback_new(
    r#match: u64,
    seat: i32,
    delay: u32,
    window: u32,
    rollback: *mut u64,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        create("rollback", rollback, || {
            SESSIONS.insert(Rollback::new(copy(r#match)?, seat_index(seat)?, delay, window)?)
        })
    }
}

/// Frees a session.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_rollback_free(rollback: u64) -> i32 {
    status_of(|| SESSIONS.remove(rollback).map(drop))
}

/// Puts right what was guessed wrong, and lets a frame pass. `controls` holds one seat's, or none.
/// `*ticks` gets how many new ticks that held: none while it waits for a peer.
///
/// # Safety
/// `controls` is null or holds `control_count` floats. `ticks` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_rollback_advance(
    rollback: u64,
    controls: *const f32,
    control_count: usize,
    dt: f64,
    ticks: *mut u32,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        answer([ticks], || {
            let own = own_controls(controls, control_count)?;
            Ok([SESSIONS.with(rollback, |rollback| rollback.advance(&own, dt))??])
        })
    }
}

/// What to send to every other peer, after each frame. `capacity` must be at least
/// `GRIPLINE_PACKET_CAPACITY`.
///
/// # Safety
/// `packet` is null or has room for `capacity` bytes. `size` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_rollback_packet(
    rollback: u64,
    packet: *mut u8,
    capacity: usize,
    size: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { SESSIONS.packet(rollback, packet, capacity, size, |it| Some(it.packet())) }
}

/// Takes another peer's packet, which is trusted to say whose it is. A refused one changes nothing.
///
/// # Safety
/// `packet` is null or holds `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_rollback_receive(
    rollback: u64,
    packet: *const u8,
    size: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { SESSIONS.receive(rollback, packet, size, Rollback::receive) }
}

/// As `gripline_match_read`. `GRIPLINE_EVENT_KIND_CANCELLED` takes back an event that was guessed
/// wrong.
///
/// # Safety
/// `records` is null or has room for `capacity` floats. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_rollback_read(
    rollback: u64,
    kind: u32,
    records: *mut f32,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { SESSIONS.records(rollback, kind, records, capacity, needed, Rollback::read) }
}

/// The match's ticks up to `*confirmed_ticks` are certain. `*desync_tick` gets the first at which a
/// peer's hash was found to differ, or `UINT64_MAX` if there is none. Both are 0 on failure.
///
/// # Safety
/// Each of `confirmed_ticks` and `desync_tick` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_rollback_progress(
    rollback: u64,
    confirmed_ticks: *mut u64,
    desync_tick: *mut u64,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        answer([confirmed_ticks, desync_tick], || {
            SESSIONS
                .with(rollback, |it| [it.confirmed_ticks(), it.desync_tick().unwrap_or(u64::MAX)])
        })
    }
}

/// `*is_over` gets 1 once the match has ended for certain, so that every peer has the same results, and otherwise 0.
///
/// # Safety
/// `is_over` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_rollback_is_over(rollback: u64, is_over: *mut i32) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { answer([is_over], || SESSIONS.with(rollback, |it| [i32::from(it.is_over())])) }
}

/// As `gripline_match_describe`. The buffer is filled as by `gripline_sim_describe`.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_rollback_describe(
    rollback: u64,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { SESSIONS.json(rollback, json, capacity, needed, |it| it.game().describe()) }
}

/// A copy of the match as it is guessed to be now, for its results, its hash or a save.
///
/// # Safety
/// `match` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_rollback_match(rollback: u64, r#match: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        create("match", r#match, || {
            matches::insert(SESSIONS.with(rollback, |rollback| rollback.game().clone())?)
        })
    }
}
