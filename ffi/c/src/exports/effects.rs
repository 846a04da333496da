//! Sound, bent meshes and debris.

use gripline::Part;
use gripline::contract::{bend_input, voice_output};
use gripline::effects::{self, DentedLattice, Heard, MeshPlacement, VOICES, VoiceLevel};

use crate::buffers::{Floats, answer};
use crate::guard::status_of;
use crate::sims;
use crate::status::{Failure, Status};
use crate::transfer::give_floats;

/// Samples in each second of `gripline_sound_clip`.
pub const GRIPLINE_CLIP_RATE_HZ: u32 = 22050;
const _: () = assert!(GRIPLINE_CLIP_RATE_HZ == effects::CLIP_RATE_HZ);

/// The mono samples of one voice, such as `GRIPLINE_VOICE_SQUEAL`. `cylinders` is from the car's description: up to 16, or 0
/// for an electric motor. `needed` gets how many there are, and as many as fit are written.
///
/// # Safety
/// `samples` is null or has room for `capacity` floats. `needed` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sound_clip(
    voice: u32,
    cylinders: u32,
    samples: *mut f32,
    capacity: usize,
    needed: *mut usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        answer([needed], || {
            let samples = Floats::optional("samples", samples, capacity)?;
            Ok([samples.give(effects::clip(voice as usize, cylinders as usize)?)])
        })
    }
}

/// Moves a car's sounds on by a frame of `dt` seconds. `voices` holds a record of the `GRIPLINE_VOICE_OUTPUT_` slots for each
/// of the six voices. Start it at zero, and keep it from frame to frame.
///
/// `gauges` and `wheels` are the car's records, hosted or from a match. With no gauges, every sound fades. The two speeds are
/// from its description. `hit_mps` is the closing speed of its hardest impact since the last frame, or 0: the crash's level is
/// above 0 only when it should be played. It allocates nothing.
///
/// # Safety
/// Each array is null or holds its count of floats, and `voices` can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sound_mix(
    gauges: *const f32,
    gauge_count: usize,
    wheels: *const f32,
    wheel_float_count: usize,
    idle_rpm: f32,
    limiter_rpm: f32,
    hit_mps: f32,
    dt: f32,
    voices: *mut f32,
    voice_float_count: usize,
) -> i32 {
    // SAFETY: the caller's promise. The inputs are no longer read once `voices` is written.
    status_of(|| unsafe {
        let records = Floats::new("voices", voices, voice_float_count)?;
        let before: [f32; VOICES * voice_output::STRIDE] = record("voices", records)?;
        let mut levels: [_; VOICES] = std::array::from_fn(|index| VoiceLevel {
            level: before[index * voice_output::STRIDE + voice_output::LEVEL],
            pitch: before[index * voice_output::STRIDE + voice_output::PITCH],
        });
        let gauges = &Floats::optional("gauges", gauges, gauge_count)?.read();
        let wheels = &Floats::optional("wheels", wheels, wheel_float_count)?.read();
        effects::mix(&mut levels, &Heard { gauges, wheels, idle_rpm, limiter_rpm, hit_mps }, dt);
        records.give(levels.into_iter().flat_map(|it| [it.level, it.pitch]));
        Ok(())
    })
}

/// Bends a mesh round a car's dents, in place. Always start from the mesh with no dents. `bend` is one record of the
/// `GRIPLINE_BEND_INPUT_` slots, and `dents` is as `gripline_sim_dents` gives it. `vertices` has x, y and z for each. So has
/// `normals`, which may be null.
///
/// # Safety
/// Each array is null or holds its count of floats. `vertices` and `normals` both hold `float_count`, and can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_dents_bend(
    bend: *const f32,
    bend_count: usize,
    dents: *const f32,
    dent_float_count: usize,
    vertices: *mut f32,
    normals: *mut f32,
    float_count: usize,
) -> i32 {
    // SAFETY: the caller's promise. The mesh is bent in copies, so the arrays may overlap.
    status_of(|| unsafe {
        let bend: [f32; bend_input::STRIDE] =
            record("bend", Floats::new("bend", bend, bend_count)?)?;
        let vector = |slot: usize| [bend[slot], bend[slot + 1], bend[slot + 2]];
        let lattice = DentedLattice::new(
            vector(bend_input::LEAST_X),
            vector(bend_input::MOST_X),
            Floats::new("dents", dents, dent_float_count)?.read().as_chunks().0,
        )?;
        let placement = MeshPlacement {
            position: vector(bend_input::POSITION_X),
            axes: [bend_input::RIGHT_X, bend_input::UP_X, bend_input::BACK_X].map(vector),
        };
        let vertices = Floats::optional("vertices", vertices, float_count)?;
        let normals =
            Floats::optional("normals", normals, if normals.is_null() { 0 } else { float_count })?;
        let [mut moved, mut turned] = [vertices, normals].map(|it| it.read().into_owned());
        lattice.bend(
            &placement,
            bend[bend_input::CRUMPLE],
            moved.as_chunks_mut().0,
            turned.as_chunks_mut().0,
        );
        vertices.give(moved);
        normals.give(turned);
        Ok(())
    })
}

/// Where to start the body of a part that fell off in the last step, and how it moves: one record of the
/// `GRIPLINE_THROW_OUTPUT_` slots, or as many floats as fit in `count`. It is turned as the car is.
///
/// # Safety
/// `thrown` is null or has room for `count` floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_throw_part(
    sim: u64,
    part: i32,
    thrown: *mut f32,
    count: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        give_floats("thrown", thrown, count, |give| {
            let part = Part::from_code(part.into())?;
            give(&sims::with(sim, |sim| sim.throw_part(part))??);
            Ok(())
        })
    }
}

/// # Safety
/// `floats` can be read.
unsafe fn record<const N: usize>(name: &str, floats: Floats) -> Result<[f32; N], Failure> {
    // SAFETY: the caller's promise.
    unsafe { floats.read() }.first_chunk().copied().ok_or_else(|| {
        Failure::new(
            Status::ShortInput,
            format!("{name} has {} floats; it needs {N}", floats.count()),
        )
    })
}
