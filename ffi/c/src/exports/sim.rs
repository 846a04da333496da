//! A car on the host's rigid body.

use std::ffi::c_char;

use gripline::{CarSpec, PhysicsSim};

use crate::buffers::{Floats, answer, create, fill_or_zero, lend, read_text, write_json};
use crate::guard::status_of;
use crate::sims;
use crate::transfer::give_floats;

/// Makes a car from a catalogue name or from JSON text. On failure `*sim` is 0, which is never a
/// handle.
///
/// # Safety
/// `car` is null or ends with a NUL. `sim` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_new(car: *const c_char, sim: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { create("sim", sim, || sims::insert(PhysicsSim::new(read_text("car", car)?)?)) }
}

/// Makes a car from a JSON file, and any .tir files that it names. `path` is UTF-8 on every
/// system. On failure `*sim` is 0.
///
/// # Safety
/// `path` is null or ends with a NUL. `sim` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_load(path: *const c_char, sim: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        create("sim", sim, || {
            sims::insert(PhysicsSim::from_spec(&CarSpec::load(read_text("path", path)?)?)?)
        })
    }
}

/// Frees a car. If another thread is stepping it, that step finishes first.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_sim_free(sim: u64) -> i32 {
    status_of(|| sims::remove(sim))
}

/// The body, rays and slot names that the host needs, as JSON.
///
/// `*needed` gets the text's size with its closing NUL. To ask for that alone, pass a null `json`
/// and a `capacity` of 0. A buffer that is too small gets "" and `GRIPLINE_BUFFER_TOO_SMALL`.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_describe(
    sim: u64,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    let text = || sims::with(sim, |sim| sim.describe().to_json());
    // SAFETY: the caller's promise.
    status_of(|| unsafe { write_json(text(), json, capacity, needed) })
}

/// The complete car as JSON, which `gripline_sim_new` takes back. The buffer is filled as by
/// `gripline_sim_describe`.
///
/// # Safety
/// `json` is null or has room for `capacity` bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_spec(
    sim: u64,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    let text = || sims::with(sim, |sim| sim.spec().to_json());
    // SAFETY: the caller's promise.
    status_of(|| unsafe { write_json(text(), json, capacity, needed) })
}

/// How many inputs a step needs without contacts, and how many outputs it gives.
/// Both are 0 on failure.
///
/// # Safety
/// Each pointer can be written, or is null if that count is not wanted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_counts(
    sim: u64,
    input_count: *mut usize,
    output_count: *mut usize,
) -> i32 {
    let counts = || sims::with(sim, |sim| [sim.input_count(), sim.output_count()]);
    // SAFETY: the caller's promise.
    unsafe { answer([input_count, output_count], counts) }
}

/// Advances the car by one tick of `dt` seconds. Contacts may follow the last wheel's inputs: see
/// `GRIPLINE_CONTACT_INPUT_INDEX`.
///
/// A shorter `outputs` gets the slots that fit, and the rest of a longer one is zeroed. A refused
/// step leaves the car as it was and zeroes the outputs. A good step allocates nothing, unless
/// the arrays overlap or are misaligned, when they are copied.
///
/// # Safety
/// Each array is null or holds its count of floats, and no other thread writes to it meanwhile.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_step(
    sim: u64,
    inputs: *const f32,
    input_count: usize,
    dt: f32,
    outputs: *mut f32,
    output_count: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    status_of(|| unsafe {
        fill_or_zero(Floats::new("outputs", outputs, output_count)?, |outputs| {
            let inputs = Floats::new("inputs", inputs, input_count)?;
            Ok(sims::with(sim, |sim| {
                lend(inputs, outputs, |inputs, outputs| sim.step(inputs, dt, outputs))
            })??)
        })
    })
}

/// Changes parts, assists or single numbers while the car drives on, with no jolt. `changes` is a
/// JSON object such as `{"engine": "v8", "body.mass_kg": 1400}`.
///
/// The mass, the inertia and the rays may have changed: read `gripline_sim_describe` again before
/// the next step. A change that gives a bad car, or another number of axles, changes nothing.
///
/// # Safety
/// `changes` is null or ends with a NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_change(sim: u64, changes: *const c_char) -> i32 {
    status_of(|| {
        // SAFETY: the caller's promise.
        let changes = unsafe { read_text("changes", changes) }?;
        Ok(sims::with(sim, |sim| sim.change(changes))??)
    })
}

/// Fits new tyres of the same kind, as a pit stop does.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_sim_renew_tyres(sim: u64) -> i32 {
    status_of(|| sims::with(sim, PhysicsSim::renew_tyres))
}

/// With `is_low` other than 0, steps the car in low detail, as suits traffic and far cars. It may be changed in any tick.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_sim_set_low_detail(sim: u64, is_low: i32) -> i32 {
    let detail = if is_low == 0 { gripline::Detail::Full } else { gripline::Detail::Low };
    status_of(|| sims::with(sim, |it| it.set_detail(detail)))
}

/// Takes the place of a step while the car's body sleeps. Do not apply the force that it gives.
/// Once the body wakes, a control moves or the `AT_REST` output is 0, call `gripline_sim_resync` and step again.
///
/// # Safety
/// `outputs` is null or has room for `output_count` floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_rest(
    sim: u64,
    dt: f32,
    outputs: *mut f32,
    output_count: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        give_floats("outputs", outputs, output_count, |give| {
            let mut all = [0.0; gripline::contract::wheel_output_index(16, 0)];
            let count = sims::with(sim, |it| it.rest(dt, &mut all).map(|()| it.output_count()))??;
            give(&all[..count]);
            Ok(())
        })
    }
}

/// Sets how full the tank and the battery are, each from 0 to 1. They run down only if the car's
/// `conditions.fuel_use` asks.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_sim_refill(sim: u64, fuel: f32, charge: f32) -> i32 {
    status_of(|| Ok(sims::with(sim, |it| it.refill(fuel, charge))??))
}

/// Sets what is in the car's tank of boost, up to 100, and gives it a burst of this many seconds, as a pickup or a
/// pad does. The `BOOST_TANK` output gives what is there now.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_sim_set_boost(sim: u64, level: f32, burst_s: f32) -> i32 {
    status_of(|| Ok(sims::with(sim, |it| it.set_boost(level, burst_s))??))
}

/// Says that the host has corrected the body, as netcode does, so that the change since the last
/// step is not read as a force.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_sim_resync(sim: u64) -> i32 {
    status_of(|| sims::with(sim, PhysicsSim::resync))
}

/// Respawns the car at a speed along its nose, on new tyres, with wheel spin and gear to match.
/// Its damage stays. The host moves its body and sets its velocity itself.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_sim_reset(sim: u64, speed_mps: f32) -> i32 {
    status_of(|| Ok(sims::with(sim, |sim| sim.reset(speed_mps))??))
}

/// Makes a car fit to be driven by keys. If it has no steering aids, and no preset of assists but "road", it takes the steering
/// aids of this preset, such as "arcade". Its ABS and traction control stay as they are.
///
/// # Safety
/// `preset` is null or ends with a NUL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_aid_steering(sim: u64, preset: *const c_char) -> i32 {
    status_of(|| {
        // SAFETY: the caller's promise.
        let preset = unsafe { read_text("preset", preset) }?;
        Ok(sims::with(sim, |sim| sim.aid_steering(preset))??)
    })
}
