//! Ground that a host shares with its cars.

use std::ffi::c_char;

use gripline::{GroundFilter, PiecePlacement, SharedGround};

use crate::buffers::{Array, Floats, answer, create, read_text};
use crate::guard::status_of;
use crate::transfer::give_floats;
use crate::{grounds, sims};

/// Makes a ground with nothing in it. On failure `*ground` is 0.
///
/// # Safety
/// `ground` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_ground_new(ground: *mut u64) -> i32 {
    // SAFETY: the caller's promise.
    unsafe { create("ground", ground, || grounds::insert(SharedGround::new())) }
}

/// Frees the handle. Cars that were given the ground keep it as it is.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_ground_free(ground: u64) -> i32 {
    status_of(|| grounds::remove(ground))
}

/// Adds a piece, and gives its number, or 0 on failure. `description` is a JSON object such as
/// `{"shape": "box", "size_m": [4, 0.1, 1], "position": [0, 0, -9], "materials": ["kerb"]}`.
///
/// `values` holds a mesh's vertices, a height field's heights or a convex shape's points. `triangles` holds a mesh's indices,
/// and `materials` a number for each triangle or cell. An array that is not needed may be null, with a count of 0. All are
/// copied. A large shape takes a while, but holds up no car, so it may be added from another thread.
///
/// # Safety
/// `description` is null or ends with a NUL. Each array is null or holds its count. `piece` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_ground_add(
    ground: u64,
    description: *const c_char,
    values: *const f32,
    value_count: usize,
    triangles: *const u32,
    index_count: usize,
    materials: *const u8,
    material_count: usize,
    piece: *mut u32,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        answer([piece], || {
            let values = Floats::optional("values", values, value_count)?.read();
            let triangles = Array::optional("triangles", triangles, index_count)?.read();
            let materials = Array::optional("materials", materials, material_count)?.read();
            let ground = grounds::with(ground, |it| it.clone())?;
            Ok([ground.add_json(
                read_text("description", description)?,
                &values,
                &triangles,
                &materials,
            )?])
        })
    }
}

/// Moves a piece, or gives it a velocity, by a record of `GRIPLINE_PLACEMENT_INPUT_STRIDE` floats. Call it before the cars
/// step, in each tick in which either has changed.
///
/// # Safety
/// `placement` is null or holds `count` floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_ground_place(
    ground: u64,
    piece: u32,
    placement: *const f32,
    count: usize,
) -> i32 {
    status_of(|| {
        // SAFETY: the caller's promise.
        let placement = PiecePlacement::from_record(&unsafe {
            Floats::new("placement", placement, count)?.read()
        })?;
        Ok(grounds::with(ground, |it| it.place(piece, &placement))??)
    })
}

/// Takes a piece away. A later one may be given its number.
#[unsafe(no_mangle)]
pub extern "C" fn gripline_ground_remove(ground: u64, piece: u32) -> i32 {
    status_of(|| Ok(grounds::with(ground, |it| it.remove(piece))??))
}

/// Has a car's wheels meet a ground, as well as whatever their rays find. With a `ground` of 0 they meet only that.
///
/// They stand on pieces that are on any of `wheel_layers`. Those that are also on any of `hull_layers` are what your own
/// collider for the car meets, and the car keeps that from passing through them at speed. It passes through the
/// `ignored` bodies.
///
/// # Safety
/// `ignored` is null or holds `ignored_count` numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_set_ground(
    sim: u64,
    ground: u64,
    wheel_layers: u32,
    hull_layers: u32,
    ignored: *const u32,
    ignored_count: usize,
) -> i32 {
    status_of(|| {
        let mut filter = GroundFilter::default();
        (filter.wheel_layers, filter.hull_layers) = (wheel_layers, hull_layers);
        // SAFETY: the caller's promise.
        filter.ignored_bodies =
            unsafe { Array::optional("ignored", ignored, ignored_count)?.read() }.into();
        let ground = (ground != 0).then(|| grounds::with(ground, |it| it.clone())).transpose()?;
        sims::with(sim, |sim| sim.set_ground(ground.as_ref(), &filter))
    })
}

/// What a wheel did in the last step to the rigid body that it stood on, which has this mass. `push` gets a record of
/// `GRIPLINE_PUSH_OUTPUT_STRIDE` floats, or as many as fit in `count`. The push on a light body is held down, so that it is
/// not shot away.
///
/// # Safety
/// `push` is null or has room for `count` floats.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_push_on_ground(
    sim: u64,
    wheel: u32,
    mass_kg: f32,
    push: *mut f32,
    count: usize,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        give_floats("push", push, count, |give| {
            let push = sims::with(sim, |sim| sim.push_on_ground(wheel as usize, mass_kg))??;
            give([push.force_n, push.position].as_flattened());
            Ok(())
        })
    }
}

/// The id of the surface that a material's name suggests to this car, as `M_Gravel` does, or -1 if it suggests none.
///
/// # Safety
/// `material` is null or ends with a NUL. `surface` is null or can be written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gripline_sim_surface_of(
    sim: u64,
    material: *const c_char,
    surface: *mut i32,
) -> i32 {
    // SAFETY: the caller's promise.
    unsafe {
        answer([surface], || {
            let material = read_text("material", material)?;
            sims::with(sim, |sim| [sim.spec().surface_of_material(material).map_or(-1, i32::from)])
        })
    }
}
