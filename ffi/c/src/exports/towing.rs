//! Trailers, ropes, and a game's own orders for single wheels.

use gripline::WheelOrder;

use crate::guard::status_of;
use crate::transfer::give_floats;
use crate::{sims, with_two_sims};

/// Says that a car tows a trailer. Call it in each tick, before they step, with the handbrake that the car is being given: it
/// passes the brakes on. Join the two bodies with a joint of your own, from the car's `hitch` to the trailer's `coupling`.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_sim_tow(sim: u64, trailer: u64, handbrake: f32) -> i32 {
    status_of(|| Ok(with_two_sims([sim, trailer], |sim, trailer| sim.tow(trailer, handbrake))??))
}

/// Says that it no longer does. The trailer puts down its stand, and holds its brakes on.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_sim_uncouple(sim: u64, trailer: u64) -> i32 {
    status_of(|| with_two_sims([sim, trailer], |sim, trailer| sim.uncouple(trailer)))
}

/// What a rope from a car's hitch to another's nose does to each, once both have stepped. `pulls` gets two records of
/// `GRIPLINE_PUSH_OUTPUT_STRIDE` floats, the tow car's first, or as many floats as fit in `count`.
///
/// # Safety
/// `pulls` is null or has room for `count` floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_rope_pull(
    sim: u64,
    towed: u64,
    length_m: f32,
    pulls: *mut f32,
    count: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        give_floats("pulls", pulls, count, |give| {
            let ends = with_two_sims([sim, towed], |sim, towed| sim.rope_pull(towed, length_m))??;
            give(ends.map(|it| [it.force_n, it.position]).as_flattened().as_flattened());
            Ok(())
        })
    }
}

/// Gives a wheel a drive torque, a brake and a steering angle of the game's own, until it is given others. Each is added to what
/// the driver gives. Positive drives it forwards, and turns it to the right.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_sim_set_wheel(
    sim: u64,
    wheel: u32,
    drive_nm: f32,
    brake_nm: f32,
    steer_rad: f32,
) -> i32 {
    let order = WheelOrder { drive_nm, brake_nm, steer_rad };
    status_of(|| Ok(sims::with(sim, |it| it.set_wheel(wheel as usize, order))??))
}
