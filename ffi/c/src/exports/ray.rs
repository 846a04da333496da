//! Casting a ray into a match's world.

use gripline::{Body, Error, Match, RayHit};

use super::client::CLIENTS;
use super::rollback::SESSIONS;
use crate::buffers::Floats;
use crate::matches;
use crate::status::Failure;
use crate::transfer::give_floats;

type Point = [f32; 3];

/// # Safety
/// `from` and `to` are null or hold three floats, and `hit` is null or has room for `count`.
unsafe fn cast(
    [from, to]: [*const f32; 2],
    hit: *mut f32,
    count: usize,
    cast: impl FnOnce(Point, Point) -> Result<Result<Option<RayHit>, Error>, Failure>,
) -> i32 {
    // SAFETY: the caller's promise.
    let point = |name, start| unsafe {
        Floats::new(name, start, 3).map(|it| it.read()).map(|it| [it[0], it[1], it[2]])
    };
    // The points are read first, since they may lie in `hit`.
    let (from, to) = (point("from", from), point("to", to));
    // SAFETY: the caller's promise.
    unsafe {
        give_floats("hit", hit, count, |give| {
            cast(from?, to?)?.map(|it| give(&RayHit::record(it))).map_err(Failure::from)
        })
    }
}

fn in_match(
    game: &Match,
    [from, to]: [Point; 2],
    bodies: i32,
    skipped_seat: i32,
) -> Result<Option<RayHit>, Error> {
    let skipped = usize::try_from(skipped_seat).ok().map(Body::Car);
    game.cast_ray(from, to, |body| bodies != 0 && Some(body) != skipped)
}

/// The first thing on the line between two points of the world, each given as x, y and z, and up to 10 km apart.
/// It meets the ground and the walls. Unless `bodies` is 0 it also meets props, and every car but that of `skipped_seat`,
/// which may be `GRIPLINE_NO_SEAT`. `hit` gets a record of `GRIPLINE_RAY_OUTPUT_STRIDE` floats, or as many as fit in
/// `hit_count`. Its distance is -1 if nothing was met. It allocates nothing.
///
/// # Safety
/// `from` and `to` are null or hold three floats. `hit` is null or has room for `hit_count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_match_cast_ray(
    r#match: u64,
    from: *const f32,
    to: *const f32,
    bodies: i32,
    skipped_seat: i32,
    hit: *mut f32,
    hit_count: usize,
) -> i32 {
    let ray =
        |from, to| matches::with(r#match, |game| in_match(game, [from, to], bodies, skipped_seat));
    // SAFETY: the caller's promise.
    unsafe { cast([from, to], hit, hit_count, ray) }
}

/// As `gripline_match_cast_ray`, in the match as this peer draws it.
///
/// # Safety
/// `from` and `to` are null or hold three floats. `hit` is null or has room for `hit_count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_rollback_cast_ray(
    rollback: u64,
    from: *const f32,
    to: *const f32,
    bodies: i32,
    skipped_seat: i32,
    hit: *mut f32,
    hit_count: usize,
) -> i32 {
    let ray = |from, to| {
        SESSIONS.with(rollback, |it| in_match(it.game(), [from, to], bodies, skipped_seat))
    };
    // SAFETY: the caller's promise.
    unsafe { cast([from, to], hit, hit_count, ray) }
}

/// As `gripline_match_cast_ray`, among the ground and the walls alone. It meets nothing until the client is ready.
///
/// # Safety
/// `from` and `to` are null or hold three floats. `hit` is null or has room for `hit_count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_snapshot_client_cast_ray(
    client: u64,
    from: *const f32,
    to: *const f32,
    hit: *mut f32,
    hit_count: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        cast([from, to], hit, hit_count, |from, to| {
            CLIENTS.with(client, |it| it.cast_ray(from, to))
        })
    }
}
