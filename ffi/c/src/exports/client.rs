//! A match's snapshot client.

use std::ffi::c_char;

use gripline::net::SnapshotClient;

use crate::GRIPLINE_NO_SEAT;
use crate::buffers::{answer, create, write_if_wanted};
use crate::guard::status_of;
use crate::handle::Kind;
use crate::matches;
use crate::table::Table;
use crate::transfer::own_controls;

pub(super) static CLIENTS: Table<SnapshotClient> = Table::new(Kind::CLIENT);

/// Makes a snapshot client that has heard nothing yet. Each joining needs a new one.
///
/// # Safety
/// `client` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_snapshot_client_new(client: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { create("client", client, || CLIENTS.insert(SnapshotClient::new())) }
}

/// Frees a client.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_snapshot_client_free(client: u64) -> i32 {
    status_of(|| CLIENTS.remove(client).map(drop))
}

/// Gives it the venue of a match, so that a server with the same one need not send it. A venue whose set-up is over
/// 12 MiB is never sent. The match may then be freed.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_snapshot_client_add_venue(client: u64, r#match: u64) -> i32 {
    status_of(|| {
        CLIENTS.with(client, |client| matches::with(r#match, |game| client.add_venue_of(game)))?
    })
}

/// Takes a packet from the server. One that is late or repeated is ignored.
///
/// # Safety
/// `packet` is null or holds `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_snapshot_client_receive(
    client: u64,
    packet: *const u8,
    size: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { CLIENTS.receive(client, packet, size, SnapshotClient::receive) }
}

/// Lets a frame of 0 to 60 seconds pass, and draws the match anew. `controls` holds one seat's, or
/// none.
///
/// # Safety
/// `controls` is null or holds `control_count` floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_snapshot_client_advance(
    client: u64,
    controls: *const f32,
    control_count: usize,
    dt: f64,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        status_of(|| {
            let own = own_controls(controls, control_count)?;
            Ok(CLIENTS.with(client, |client| client.advance(&own, dt))??)
        })
    }
}

/// The packet for the server, or a `*size` of 0 if none is due. Call it after each advance, even
/// when watching. `capacity` must be at least `GRIPLINE_PACKET_CAPACITY`.
///
/// # Safety
/// `packet` is null or has room for `capacity` bytes. `size` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_snapshot_client_packet(
    client: u64,
    packet: *mut u8,
    capacity: usize,
    size: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { CLIENTS.packet(client, packet, capacity, size, SnapshotClient::packet) }
}

/// `*revision` is 0 until it has records to read, and changes when the description, the venue, the
/// grid or its own seat does. `*seat` gets the seat that it drives, or `GRIPLINE_NO_SEAT`.
///
/// # Safety
/// Each of `revision` and `seat` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_snapshot_client_scene(
    client: u64,
    revision: *mut u32,
    seat: *mut i32,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        write_if_wanted(seat, GRIPLINE_NO_SEAT);
        answer([revision], || {
            CLIENTS.with(client, |client| {
                write_if_wanted(seat, client.seat().map_or(GRIPLINE_NO_SEAT, |it| it as i32));
                [client.scene_revision()]
            })
        })
    }
}

/// Unless `predicting` is 0, draws its own car where the controls will have taken it. It starts
/// off.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_snapshot_client_set_predicting(client: u64, predicting: i32) -> i32 {
    status_of(|| CLIENTS.with(client, |client| client.set_predicting(predicting != 0)))
}

/// As `gripline_match_read`. Slots that are not sent read as zero.
///
/// # Safety
/// `records` is null or has room for `capacity` floats. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_snapshot_client_read(
    client: u64,
    kind: u32,
    records: *mut f32,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { CLIENTS.records(client, kind, records, capacity, needed, SnapshotClient::read) }
}

/// As `gripline_match_describe`. It is "" until the client is ready. The buffer is filled as by
/// `gripline_sim_describe`.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_snapshot_client_describe(
    client: u64,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { CLIENTS.json(client, json, capacity, needed, SnapshotClient::describe) }
}

/// The newest snapshot as JSON, for debugging. The buffer is filled as by `gripline_sim_describe`.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_snapshot_client_snapshot(
    client: u64,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { CLIENTS.json(client, json, capacity, needed, SnapshotClient::snapshot_json) }
}
