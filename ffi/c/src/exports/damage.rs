//! A hosted car's damage. Its contacts go in the step's inputs.

use gripline::Part;

use crate::buffers::{Floats, answer};
use crate::guard::status_of;
use crate::sims;

/// In place of a part, for `gripline_sim_repair`.
pub const GRIPLINE_WHOLE_CAR: i32 = -1;

/// The health of one part, such as `GRIPLINE_PART_ENGINE`, from 1 (whole) to 0 (destroyed). It is 0
/// on failure. Each step's outputs hold every part's too.
///
/// # Safety
/// `health` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_health(sim: u64, part: i32, health: *mut f32) -> i32 {
    let read = || {
        let part = Part::from_code(part.into())?;
        sims::with(sim, |sim| [sim.health(part)])
    };
    // SAFETY: the caller's promise.
    unsafe { answer([health], read) }
}

/// Sets a part's health, from 0 to 1. Its dents stay. The next step gives the events that follow.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_sim_set_health(sim: u64, part: i32, health: f32) -> i32 {
    status_of(|| {
        let part = Part::from_code(part.into())?;
        Ok(sims::with(sim, |sim| sim.set_health(part, health))??)
    })
}

/// Makes a part as new and beats out its dents, or all of them with `GRIPLINE_WHOLE_CAR`.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_sim_repair(sim: u64, part: i32) -> i32 {
    status_of(|| {
        let part =
            (part != GRIPLINE_WHOLE_CAR).then(|| Part::from_code(part.into())).transpose()?;
        sims::with(sim, |sim| sim.repair(part))
    })
}

/// How far each node of the dent lattice has moved: `GRIPLINE_DENT_NODES` records of the
/// `GRIPLINE_DENT_OUTPUT_` slots. Read it when `GRIPLINE_OUTPUT_DENT_REVISION` changes. `dents` is
/// filled as the outputs of `gripline_sim_step` are. It allocates nothing.
///
/// # Safety
/// `dents` is null or has room for its count of floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_dents(sim: u64, dents: *mut f32, float_count: usize) -> i32 {
    status_of(|| {
        let dents = Floats::new("dents", dents, float_count)?;
        // SAFETY: the caller's promise.
        unsafe {
            dents.zero();
            dents.give(sims::with(sim, |sim| sim.dents())?.into_iter().flatten());
        }
        Ok(())
    })
}

/// Sets the health of any wheel's tyre, from 1 (whole) to 0 (gone). The `TYRE_HEALTH` output of that wheel gives it.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_sim_set_tyre_health(sim: u64, wheel: u32, health: f32) -> i32 {
    status_of(|| Ok(sims::with(sim, |it| it.set_tyre_health(wheel as usize, health))??))
}
