//! Ghosts, and recording those of hosted cars.

use std::ffi::c_char;
use std::sync::Arc;

use gripline::math::Vec3;
use gripline::{Ghost, GhostRecorder};

use crate::buffers::{Floats, create, read_text, write_json, write_text};
use crate::guard::status_of;
use crate::handle::Kind;
use crate::status::{Failure, Status};
use crate::table::Table;
use crate::transfer::{give_floats, seat_index};
use crate::{matches, sims};

static GHOSTS: Table<Arc<Ghost>> = Table::new(Kind::GHOST);
static RECORDERS: Table<GhostRecorder> = Table::new(Kind::RECORDER);

pub(crate) fn keep(ghost: Ghost) -> Result<u64, Failure> {
    GHOSTS.insert(Arc::new(ghost))
}

/// It is not left locked, so it can be drawn while another thread verifies it.
pub(crate) fn shared(ghost: u64) -> Result<Arc<Ghost>, Failure> {
    GHOSTS.with(ghost, |ghost| Arc::clone(ghost))
}

fn finite(name: &str, value: f64) -> Result<f64, Failure> {
    let refusal =
        || Failure::new(Status::InvalidInput, format!("{name} is {value}; it must be finite"));
    value.is_finite().then_some(value).ok_or_else(refusal)
}

/// Opens a ghost of any physics revision from JSON text. That proves nothing about its time: see
/// `gripline_verifier_verify`.
///
/// # Safety
/// `source` is null or ends with a NUL. `ghost` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_ghost_new(source: *const c_char, ghost: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { create("ghost", ghost, || keep(Ghost::new(read_text("source", source)?)?)) }
}

/// As `gripline_ghost_new`, from a file.
///
/// # Safety
/// `path` is null or ends with a NUL. `ghost` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_ghost_load(path: *const c_char, ghost: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { create("ghost", ghost, || keep(Ghost::load(read_text("path", path)?)?)) }
}

/// The ghost of a finished race of one car that was recorded from its start.
///
/// # Safety
/// `ghost` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_match_ghost(r#match: u64, ghost: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { create("ghost", ghost, || keep(matches::with(r#match, |game| game.ghost())??)) }
}

/// A smaller copy that gives its venue only by hash, for a verifier that has been given that venue.
///
/// # Safety
/// `smaller` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_ghost_without_venue(ghost: u64, smaller: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { create("smaller", smaller, || keep(Ghost::clone(&*shared(ghost)?).without_venue())) }
}

/// Frees a ghost.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_ghost_free(ghost: u64) -> i32 {
    status_of(|| GHOSTS.remove(ghost).map(drop))
}

/// The whole ghost, to store or send. The buffer is filled as by `gripline_sim_describe`.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_ghost_json(
    ghost: u64,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    let make = || Ok(shared(ghost)?.to_json());
    // SAFETY: the caller's promise.
    status_of(|| unsafe { write_json(make(), json, capacity, needed) })
}

/// As JSON: its `mode`, `revision`, `time_s`, `steps`, `name`, `venue_hash` and `has_venue`, and
/// its `car` as a match describes one. The buffer is filled as by `gripline_sim_describe`.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_ghost_describe(
    ghost: u64,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    let make = || Ok(shared(ghost)?.describe());
    // SAFETY: the caller's promise.
    status_of(|| unsafe { write_json(make(), json, capacity, needed) })
}

/// A hash of the path that it drove. A copy has the same one, even under another name. The buffer
/// is filled as by `gripline_sim_describe`.
///
/// # Safety
/// `text` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_ghost_run_id(
    ghost: u64,
    text: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    let make = || Ok(shared(ghost)?.run_id());
    // SAFETY: the caller's promise.
    status_of(|| unsafe { write_text("text", make(), text, capacity, needed) })
}

/// Where to draw it at a time since the start: the `GRIPLINE_GHOST_OUTPUT_` slots, with no gap.
/// `record` is filled as the outputs of `gripline_sim_step` are. It allocates nothing.
///
/// # Safety
/// `record` is null or has room for `float_count` floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_ghost_at(
    ghost: u64,
    time_s: f64,
    record: *mut f32,
    float_count: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        give_floats("record", record, float_count, |give| {
            give(&shared(ghost)?.at(finite("time_s", time_s)?));
            Ok(())
        })
    }
}

/// As `gripline_ghost_at`, with the gap to a player who has got this far by this time.
///
/// # Safety
/// `record` is null or has room for `float_count` floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_ghost_against(
    ghost: u64,
    time_s: f64,
    distance_m: f64,
    record: *mut f32,
    float_count: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        give_floats("record", record, float_count, |give| {
            give(
                &shared(ghost)?
                    .against(finite("time_s", time_s)?, finite("distance_m", distance_m)?),
            );
            Ok(())
        })
    }
}

/// As `gripline_ghost_at`, with the gap to a seat of a match, in step with its blended poses.
///
/// # Safety
/// `record` is null or has room for `float_count` floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_ghost_beside(
    ghost: u64,
    r#match: u64,
    seat: i32,
    record: *mut f32,
    float_count: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        give_floats("record", record, float_count, |give| {
            let (ghost, seat) = (shared(ghost)?, seat_index(seat)?);
            give(&matches::with(r#match, |game| ghost.beside(game, seat))??);
            Ok(())
        })
    }
}

/// As `gripline_ghost_at`, with the gap to a hosted player at a point in the world. `near_m` is the
/// last call's `GRIPLINE_GHOST_OUTPUT_PLAYER_DISTANCE_M`, or 0 at the start.
///
/// # Safety
/// `record` is null or has room for `float_count` floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_ghost_chased_by(
    ghost: u64,
    time_s: f64,
    x: f64,
    y: f64,
    z: f64,
    near_m: f64,
    record: *mut f32,
    float_count: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        give_floats("record", record, float_count, |give| {
            let position = Vec3::new(finite("x", x)?, finite("y", y)?, finite("z", z)?);
            let (time_s, near_m) = (finite("time_s", time_s)?, finite("near_m", near_m)?);
            give(&shared(ghost)?.chased_by(time_s, position, near_m));
            Ok(())
        })
    }
}

/// The run as a match that drives itself. A hosted car's ghost is refused, and so is one without
/// its venue.
///
/// # Safety
/// `match` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_ghost_replay(ghost: u64, r#match: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { create("match", r#match, || matches::insert(shared(ghost)?.replay()?)) }
}

/// Starts a hosted car's ghost, under a driver's name. It can be drawn but not verified.
///
/// # Safety
/// `name` is null or ends with a NUL. `recorder` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_recorder_new(
    sim: u64,
    name: *const c_char,
    recorder: *mut u64,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        create("recorder", recorder, || {
            let name = read_text("name", name)?;
            RECORDERS.insert(sims::with(sim, |sim| GhostRecorder::new(sim, name))?)
        })
    }
}

/// Takes the inputs and the `dt` of one step.
///
/// # Safety
/// `inputs` is null or holds `input_count` floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_recorder_add(
    recorder: u64,
    inputs: *const f32,
    input_count: usize,
    dt: f32,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        status_of(|| {
            let inputs = Floats::new("inputs", inputs, input_count)?.read();
            Ok(RECORDERS.with(recorder, |recorder| recorder.add(&inputs, dt))??)
        })
    }
}

/// The run so far. It needs at least one step.
///
/// # Safety
/// `ghost` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_recorder_ghost(recorder: u64, ghost: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        create("ghost", ghost, || keep(RECORDERS.with(recorder, |recorder| recorder.ghost())??))
    }
}

/// Frees a recorder.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_recorder_free(recorder: u64) -> i32 {
    status_of(|| RECORDERS.remove(recorder).map(drop))
}
