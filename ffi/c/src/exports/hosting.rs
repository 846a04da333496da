//! What a host that moves its own cars asks of the library, beside their steps.

use crate::buffers::{Array, Floats, answer, lend};
use crate::guard::status_of;
use crate::{matches, sims};

/// Writes the contacts in a car's `inputs`, which must already hold its body's motion, and have room for
/// `GRIPLINE_CONTACT_CAPACITY` contacts. `touches` has a record of `GRIPLINE_TOUCH_INPUT_STRIDE` floats for each point that
/// your engine found in its last tick, which lasted `dt`. The points against one body become one contact.
///
/// # Safety
/// Each array is null or holds its count of floats, and `inputs` can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_merge_touches(
    sim: u64,
    touches: *const f32,
    touch_count: usize,
    dt: f32,
    inputs: *mut f32,
    input_count: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    status_of(|| unsafe {
        let (touches, inputs) = (
            Floats::optional("touches", touches, touch_count)?,
            Floats::new("inputs", inputs, input_count)?,
        );
        Ok(sims::with(sim, |sim| {
            lend(touches, inputs, |touches, inputs| sim.merge_touches(touches, dt, inputs))
        })??)
    })
}

/// Runs the rules of a match whose `rules.contact` is `hosted`, for one of your ticks. Call it before the cars step.
///
/// `sims` has a car for each seat. That of seat `i` has `input_stride` floats at `inputs + i * input_stride`, with its
/// body's motion and any person's controls. Those controls are replaced by what is to act: a bot's, or the brakes in a countdown.
///
/// `*placed` gets a bit for each seat whose car must be put somewhere, on the grid or back on the road. That car has been
/// reset, and its new motion is in its inputs. Give its body that motion before you cast its rays.
///
/// # Safety
/// `sims` is null or holds `count` handles. `inputs` is null or holds `count` strides, and can be written. `placed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_match_host(
    r#match: u64,
    sims: *const u64,
    count: usize,
    inputs: *mut f32,
    input_stride: usize,
    dt: f64,
    placed: *mut u64,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        answer([placed], || {
            let handles = Array::optional("sims", sims, count)?.read();
            lend(
                Floats::EMPTY,
                Floats::optional("inputs", inputs, count.saturating_mul(input_stride))?,
                |_, inputs| {
                    matches::with(r#match, |game| {
                        game.host_with(count, inputs, dt, |seat, action| {
                            sims::with(handles[seat], action)
                        })
                    })?
                    .map(|it| [it])
                },
            )
        })
    }
}
