//! A match's snapshot server.

use std::ffi::c_char;

use gripline::Match;
use gripline::net::{SnapshotServer, packet_json};

use crate::buffers::{Floats, answer, create, write_json};
use crate::guard::status_of;
use crate::handle::Kind;
use crate::matches;
use crate::status::{Failure, Status};
use crate::table::Table;
use crate::transfer::read_bytes;

/// Room for any packet. Those of snapshots are at most 1,200 bytes.
pub const GRIPLINE_PACKET_CAPACITY: usize = 2048;
const _: () = assert!(GRIPLINE_PACKET_CAPACITY == gripline::net::PACKET_CAPACITY);

/// In place of a seat, for a client that watches.
pub const GRIPLINE_NO_SEAT: i32 = -1;

static SERVERS: Table<SnapshotServer> = Table::new(Kind::SERVER);

/// A match is always the last thing to be locked.
fn serve<R>(
    server: u64,
    game: u64,
    action: impl FnOnce(&mut SnapshotServer, &mut Match) -> R,
) -> Result<R, Failure> {
    SERVERS.with(server, |server| matches::with(game, |game| action(server, game)))?
}

fn seat_or_none(seat: i32) -> Result<Option<usize>, Failure> {
    (seat != GRIPLINE_NO_SEAT).then(|| usize::try_from(seat)).transpose().map_err(|_| {
        Failure::new(Status::InvalidInput, format!("seat is {seat}; it must be from 0, or -1"))
    })
}

/// Makes a snapshot server with no clients.
///
/// # Safety
/// `server` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_snapshot_server_new(server: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { create("server", server, || SERVERS.insert(SnapshotServer::new())) }
}

/// Frees a server.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_snapshot_server_free(server: u64) -> i32 {
    status_of(|| SERVERS.remove(server).map(drop))
}

/// Adds a client that drives a person's seat, or with `GRIPLINE_NO_SEAT` watches. Ids begin at 1,
/// and none is used twice.
///
/// # Safety
/// `id` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_snapshot_server_join(
    server: u64,
    seat: i32,
    id: *mut u32,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        answer([id], || {
            let seat = seat_or_none(seat)?;
            Ok([SERVERS.with(server, |server| server.join(seat))??])
        })
    }
}

/// Moves a client to another seat, or to `GRIPLINE_NO_SEAT`.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_snapshot_server_set_seat(server: u64, id: u32, seat: i32) -> i32 {
    status_of(|| {
        let seat = seat_or_none(seat)?;
        Ok(SERVERS.with(server, |server| server.set_seat(id, seat))??)
    })
}

/// Forgets a client. An unknown id is refused.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_snapshot_server_leave(server: u64, id: u32) -> i32 {
    SERVERS.leave(server, id, SnapshotServer::leave)
}

/// How long it is since a client joined or was last heard, so that you can drop it.
///
/// # Safety
/// `silence_s` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_snapshot_server_silence(
    server: u64,
    id: u32,
    silence_s: *mut f64,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { SERVERS.silence(server, id, silence_s, SnapshotServer::silence_s) }
}

/// Takes a packet from a client. One that is late or repeated is ignored, and a refused one changes
/// nothing.
///
/// # Safety
/// `packet` is null or holds `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_snapshot_server_receive(
    server: u64,
    id: u32,
    packet: *const u8,
    size: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { SERVERS.receive(server, packet, size, |it, bytes| it.receive(id, bytes)) }
}

/// The next packet that is due to a client. Call it until `*size` is 0. `capacity` must be at least
/// `GRIPLINE_PACKET_CAPACITY`.
///
/// # Safety
/// `packet` is null or has room for `capacity` bytes. `size` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_snapshot_server_packet(
    server: u64,
    id: u32,
    packet: *mut u8,
    capacity: usize,
    size: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { SERVERS.packet(server, packet, capacity, size, |it| it.packet(id)) }
}

/// As `gripline_match_tick`, where `controls` is for the seats that no client has.
///
/// # Safety
/// `controls` is null or holds `control_count` floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_snapshot_server_tick(
    server: u64,
    r#match: u64,
    controls: *const f32,
    control_count: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        status_of(|| {
            let controls =
                Match::controls(&Floats::optional("controls", controls, control_count)?.read())?;
            Ok(serve(server, r#match, |server, game| server.tick(game, &controls))??)
        })
    }
}

/// As `gripline_match_advance`, where `controls` is for the seats that no client has. Go on calling
/// it while the match is paused. The match's events are copied, and left for you to read.
///
/// # Safety
/// `controls` is null or holds `control_count` floats. `ticks` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_snapshot_server_advance(
    server: u64,
    r#match: u64,
    controls: *const f32,
    control_count: usize,
    dt: f64,
    ticks: *mut u32,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        answer([ticks], || {
            let controls =
                Match::controls(&Floats::optional("controls", controls, control_count)?.read())?;
            Ok([serve(server, r#match, |server, game| server.advance(game, &controls, dt))??])
        })
    }
}

/// Copies the match's new events. It is needed only between giving the match a command and reading
/// its events.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_snapshot_server_notice(server: u64, r#match: u64) -> i32 {
    status_of(|| serve(server, r#match, |server, game| server.notice(game)))
}

/// Any packet of a server, a client, a sender or a receiver, as JSON for debugging. The buffer is
/// filled as by `gripline_sim_describe`.
///
/// # Safety
/// `packet` is null or holds `size` bytes. `json` is null or has room for `capacity` bytes.
/// `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_packet_json(
    packet: *const u8,
    size: usize,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    status_of(|| unsafe {
        let text = read_bytes("packet", packet, size).and_then(|it| Ok(packet_json(&it)?));
        write_json(text, json, capacity, needed)
    })
}
