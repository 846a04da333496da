//! Fitting a car to a model.

use std::ffi::c_char;

use gripline::{Fit, ModelPart};

use crate::buffers::{Array, Floats, read_text, write_json};
use crate::guard::status_of;
use crate::status::{Failure, Status};

/// Finds a model's wheels, and scales a car to it. The model has `part_count` meshes. `names` has a line for each, and
/// `point_counts` says how many vertices each has. `points` has x, y and z for all of those in turn, in the model's axes, in
/// metres, with Y up. `options` is a JSON object, or empty.
///
/// The JSON that it gives has the `car`, its `centre_of_mass` and `heading_rad` in the model's axes, and the `parts` and `hub`
/// of each of its `wheels`. The buffer is filled as by `gripline_sim_describe`.
///
/// # Safety
/// Each text is null or ends with a NUL. Each array is null or holds its count. `json` is null or has room for `capacity`
/// bytes. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_fit(
    names: *const c_char,
    point_counts: *const u32,
    part_count: usize,
    points: *const f32,
    float_count: usize,
    options: *const c_char,
    json: *mut c_char,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    let fit = || unsafe {
        let counts = Array::optional("point_counts", point_counts, part_count)?.read();
        let (points, total) = (
            Floats::optional("points", points, float_count)?.read(),
            counts.iter().map(|&it| u64::from(it)).sum::<u64>(),
        );
        if 3 * total != float_count as u64 {
            return Err(Failure::new(
                Status::ShortInput,
                format!(
                    "points has {float_count} floats; point_counts adds up to {total} points, of three each"
                ),
            ));
        }
        let names = read_text("names", names)?;
        let lines = names.lines().count();
        if !names.is_empty() && lines != part_count && names.split('\n').count() != part_count {
            return Err(Failure::new(
                Status::ShortInput,
                format!(
                    "names has {lines} lines; give one for each of the {part_count} parts, or none"
                ),
            ));
        }
        let (mut names, mut points) = (names.lines(), points.as_chunks().0.iter().copied());
        let part = |&count: &u32| {
            ModelPart::new(
                names.next().unwrap_or_default(),
                points.by_ref().take(count as usize).collect(),
            )
        };
        Ok(Fit::new(&Vec::from_iter(counts.iter().map(part)), read_text("options", options)?)?
            .to_json())
    };
    // SAFETY: the caller's promise.
    status_of(|| unsafe { write_json(fit(), json, capacity, needed) })
}
