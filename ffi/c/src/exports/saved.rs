//! Checkpoints, saves, recordings, and where two runs part.

use std::ffi::c_char;
use std::sync::Arc;

use gripline::{Checkpoint, Difference, Match, SimCheckpoint};
use serde_json::json;

use crate::buffers::{create, read_text, write_json, write_text};
use crate::guard::status_of;
use crate::handle::Kind;
use crate::status::Failure;
use crate::table::Table;
use crate::{matches, sims};

/// The longest save or recording that is read, in bytes.
pub const GRIPLINE_MAX_STORED_BYTES: usize = 2146435072;
const _: () = assert!(GRIPLINE_MAX_STORED_BYTES == gripline::MAX_STORED_BYTES);

#[derive(Clone)]
enum Kept {
    Sim(Arc<SimCheckpoint>),
    Match(Arc<Checkpoint>),
}

static CHECKPOINTS: Table<Kept> = Table::new(Kind::CHECKPOINT);

fn kept(checkpoint: u64) -> Result<Kept, Failure> {
    CHECKPOINTS.with(checkpoint, |kept| kept.clone())
}

fn go_to(game: u64, checkpoint: u64, how: fn(&mut Match, &Checkpoint)) -> Result<(), Failure> {
    match kept(checkpoint)? {
        Kept::Match(kept) => matches::with(game, |game| how(game, &kept)),
        Kept::Sim(_) => Err(Kind::CHECKPOINT.refusal(checkpoint, "is of a sim, not a match")),
    }
}

/// So that no call locks two matches at once.
pub(crate) fn copy(game: u64) -> Result<Match, Failure> {
    matches::with(game, |game| game.clone())
}

/// Keeps a car's whole state in memory. The host keeps its own body's beside it.
///
/// # Safety
/// `checkpoint` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_checkpoint(sim: u64, checkpoint: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        create("checkpoint", checkpoint, || {
            CHECKPOINTS.insert(Kept::Sim(Arc::new(sims::with(sim, |sim| sim.checkpoint())?)))
        })
    }
}

/// Goes back to a checkpoint of any car, and becomes the car that it was. The checkpoint may be
/// used again.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_sim_restore(sim: u64, checkpoint: u64) -> i32 {
    status_of(|| match kept(checkpoint)? {
        Kept::Sim(kept) => sims::with(sim, |sim| sim.restore(&kept)),
        Kept::Match(_) => Err(Kind::CHECKPOINT.refusal(checkpoint, "is of a match, not a sim")),
    })
}

/// The car and its whole state, as JSON to store or send. The buffer is filled as by
/// `gripline_sim_describe`.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_save(
    sim: u64,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    let make = || sims::with(sim, |sim| sim.save());
    // SAFETY: the caller's promise.
    status_of(|| unsafe { write_json(make(), json, capacity, needed) })
}

/// Becomes the car in a save. It may be of another kind, so read `gripline_sim_describe` and
/// `gripline_sim_counts` again. A refused save changes nothing.
///
/// # Safety
/// `save` is null or ends with a NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_load_save(sim: u64, save: *const c_char) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        status_of(|| {
            let save = read_text("save", save)?;
            Ok(sims::with(sim, |sim| sim.load_save(save))??)
        })
    }
}

/// A hash of a car's whole state, as text of `GRIPLINE_HASH_SIZE` bytes. The buffer is filled as by
/// `gripline_sim_describe`.
///
/// # Safety
/// `text` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_hash(
    sim: u64,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    let make = || sims::with(sim, |sim| sim.hash().to_string());
    // SAFETY: the caller's promise.
    status_of(|| unsafe { write_text("text", make(), text, capacity, needed) })
}

/// Keeps a match's whole state in memory, but for unread events and the pause.
///
/// # Safety
/// `checkpoint` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_match_checkpoint(r#match: u64, checkpoint: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        create("checkpoint", checkpoint, || {
            CHECKPOINTS
                .insert(Kept::Match(Arc::new(matches::with(r#match, |game| game.checkpoint())?)))
        })
    }
}

/// Goes back, or forward, to a checkpoint of any match. Unread events from after it are dropped,
/// and whatever then happens is told as new.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_match_restore(r#match: u64, checkpoint: u64) -> i32 {
    status_of(|| go_to(r#match, checkpoint, Match::restore))
}

/// As `gripline_match_restore`, for stepping the same ticks again. An event that happens again is
/// not told twice, and one that does not is taken back by `GRIPLINE_EVENT_KIND_CANCELLED`.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_match_roll_back(r#match: u64, checkpoint: u64) -> i32 {
    status_of(|| go_to(r#match, checkpoint, Match::roll_back))
}

/// Frees a checkpoint.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_checkpoint_free(checkpoint: u64) -> i32 {
    status_of(|| CHECKPOINTS.remove(checkpoint).map(drop))
}

/// The whole match as JSON to store or send. `gripline_match_new` loads it. The buffer is filled as
/// by `gripline_sim_describe`.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_match_save(
    r#match: u64,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    let make = || matches::with(r#match, |game| game.save());
    // SAFETY: the caller's promise.
    status_of(|| unsafe { write_json(make(), json, capacity, needed) })
}

/// What has been recorded since the "record" command, as JSON. `gripline_match_new` plays it back,
/// and that match takes the "seek" command. The buffer is filled as by `gripline_sim_describe`.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_match_recording(
    r#match: u64,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    let make = || Ok(matches::with(r#match, |game| game.recording())??);
    // SAFETY: the caller's promise.
    status_of(|| unsafe { write_json(make(), json, capacity, needed) })
}

/// The first thing in which two matches differ as they stand, as JSON: `null`, or `{"tick": 7,
/// "field": "state.seats[0].controls.steer", "values": ["0.0", "0.5"]}`. The buffer is filled as by
/// `gripline_sim_describe`.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_match_difference(
    first: u64,
    second: u64,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    let make = || Ok(json!(Difference::between(&copy(first)?, &copy(second)?)).to_string());
    // SAFETY: the caller's promise.
    status_of(|| unsafe { write_json(make(), json, capacity, needed) })
}

/// As `gripline_match_difference`, at the first tick in which two replays differ. Each call plays
/// copies of them from where they stand, and leaves them as they are. The buffer is filled as by
/// `gripline_sim_describe`.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_replay_difference(
    first: u64,
    second: u64,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    let make =
        || Ok(json!(Difference::in_replays(&mut copy(first)?, &mut copy(second)?)).to_string());
    // SAFETY: the caller's promise.
    status_of(|| unsafe { write_json(make(), json, capacity, needed) })
}

/// As `gripline_match_difference`, between two saves of matches or of cars.
///
/// # Safety
/// `first` is null or ends with a NUL. `second` is null or ends with a NUL. `json` is null or has
/// room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_save_difference(
    first: *const c_char,
    second: *const c_char,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    status_of(|| unsafe {
        let text = read_text("first", first).and_then(|first| {
            let found = Difference::between_saves(first, read_text("second", second)?)?;
            Ok(json!(found).to_string())
        });
        write_json(text, json, capacity, needed)
    })
}
