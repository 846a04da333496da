//! Checks the input array, and turns it into what the car takes.

use super::Motion;
use super::planes::RayHits;
use crate::contract::{input, put, read_controls, wheel_input, wheel_input_index};
use crate::error::{Error, ErrorKind};
use crate::math::{Bounded, Lanes, Quat, Vec3, snap};
use crate::vehicle::{CarModel, Controls};

/// The greatest size of each component of a position, a velocity and an angular velocity.
const MAX_POSITION_M: f32 = 1e9;
pub(super) const MAX_SPEED_MPS: f32 = 2000.0;
pub(super) const MAX_SPIN_RADPS: f32 = 500.0;
/// A quaternion or a normal is scaled to length one, if no component is larger than this, and its
/// length is no smaller than one over this.
const MAX_DIRECTION: f32 = 1000.0;

const LIMITS: [f32; input::STRIDE] = {
    let mut limits = [f32::MAX; input::STRIDE];
    let mut slot = input::POSITION_X;
    while slot < input::STRIDE {
        limits[slot] = match slot {
            input::POSITION_X..=input::POSITION_Z => MAX_POSITION_M,
            input::ORIENTATION_X..=input::ORIENTATION_W => MAX_DIRECTION,
            input::VELOCITY_X..=input::VELOCITY_Z => MAX_SPEED_MPS,
            _ => MAX_SPIN_RADPS,
        };
        slot += 1;
    }
    limits
};

const WHEEL_LIMITS: [f32; wheel_input::STRIDE] = {
    let (normal, speed) = (MAX_DIRECTION, MAX_SPEED_MPS);
    [f32::MAX, normal, normal, normal, speed, speed, speed, f32::MAX]
};

pub(super) struct Inputs<const GROUPS: usize> {
    pub controls: Controls,
    pub slipstream: f32,
    pub motion: Motion,
    pub hits: [RayHits; GROUPS],
}

#[inline(always)]
pub(super) fn read<const GROUPS: usize>(
    values: &[f32],
    model: &CarModel,
) -> Result<Inputs<GROUPS>, Error> {
    let needed = wheel_input_index(model.wheel_count(), 0);
    let Some((car, wheels)) = values.get(..needed).and_then(<[f32]>::split_first_chunk) else {
        let message = format!("{} inputs were given; this car needs {needed}", values.len());
        return Err(Error::new(ErrorKind::ShortInput, message));
    };
    let wheels: &[[f32; wheel_input::STRIDE]] = wheels.as_chunks().0;
    let in_range = |all, wheel| all & within(wheel, &WHEEL_LIMITS);
    if !wheels.iter().fold(within(car, &LIMITS), in_range) {
        return Err(out_of_range(&values[..needed]));
    }
    let mut hits = [RayHits::default(); GROUPS];
    for (hits, numbers) in hits.iter_mut().zip(model.wheel_at.as_chunks().0) {
        *hits = read_hits(wheels, numbers.map(usize::from))?;
    }
    Ok(Inputs {
        controls: read_controls(car),
        slipstream: snap(car[input::SLIPSTREAM].within(0.0, 1.0)),
        motion: read_motion(car)?,
        hits,
    })
}

/// False for NaN too.
#[inline(always)]
fn within<const N: usize>(values: &[f32; N], limits: &[f32; N]) -> bool {
    values.iter().zip(limits).fold(true, |all, (value, limit)| all & (value.abs() <= *limit))
}

#[cold]
fn out_of_range(values: &[f32]) -> Error {
    let limits = LIMITS.iter().chain(WHEEL_LIMITS.iter().cycle());
    let names = super::describe::input_names((values.len() - input::STRIDE) / wheel_input::STRIDE);
    let faults = values.iter().zip(limits).zip(names).enumerate();
    let message = faults
        .filter(|(_, ((value, limit), _))| value.is_nan() || value.abs() > **limit)
        .map(|(slot, ((value, limit), name))| match value.is_finite() {
            true => format!("input {slot} ({name}) is {value:e}; its size must be at most {limit}"),
            false => format!("input {slot} ({name}) is {value}; it must be finite"),
        })
        .next();
    Error::new(ErrorKind::InvalidInput, message.unwrap_or_default())
}

/// The body's motion alone, from inputs whose wheels need not be filled in yet.
pub(crate) fn motion(values: &[f32]) -> Result<Motion, Error> {
    match values.first_chunk() {
        Some(car) if within(car, &LIMITS) => read_motion(car),
        Some(car) => Err(out_of_range(car)),
        None => {
            let message =
                format!("{} inputs were given; a driver needs {}", values.len(), input::STRIDE);
            Err(Error::new(ErrorKind::ShortInput, message))
        }
    }
}

/// Puts a body's motion in inputs that are long enough.
pub(crate) fn write_motion(body: &Motion, inputs: &mut [f32]) {
    put(inputs, input::POSITION_X, body.position.to_array());
    put(inputs, input::ORIENTATION_X, body.orientation.to_array());
    put(inputs, input::VELOCITY_X, body.velocity.to_array());
    put(inputs, input::ANGULAR_VELOCITY_X, body.spin.to_array());
}

#[inline(always)]
fn read_motion(car: &[f32; input::STRIDE]) -> Result<Motion, Error> {
    // Four slots at a time, ending at `last`.
    let snapped = |last: usize| Lanes::from_fn(|lane| car[last - 3 + lane]).snap().to_array();
    let vector = |last: usize| {
        let [_, x, y, z] = snapped(last);
        Vec3::new(x, y, z)
    };
    let [x, y, z, w] = snapped(input::ORIENTATION_W);
    let orientation = Quat { xyz: Vec3::new(x, y, z), w };
    if orientation.dot(orientation) < 1.0 / (MAX_DIRECTION * MAX_DIRECTION) {
        let message =
            "inputs 12 to 15 (orientation) are a zero quaternion; no rotation is 0, 0, 0, 1";
        return Err(Error::new(ErrorKind::InvalidInput, message));
    }
    Ok(Motion {
        position: vector(input::POSITION_Z),
        orientation: orientation.normalised(),
        velocity: vector(input::VELOCITY_Z),
        spin: vector(input::ANGULAR_VELOCITY_Z),
    })
}

#[inline(always)]
fn read_hits(wheels: &[[f32; wheel_input::STRIDE]], numbers: [usize; 4]) -> Result<RayHits, Error> {
    const NO_HIT: [f32; wheel_input::STRIDE] = [-1.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
    let wheels: [_; 4] = std::array::from_fn(|lane| wheels.get(numbers[lane]).unwrap_or(&NO_HIT));
    let columns = |first: usize| {
        Lanes::transpose(wheels.map(|wheel| Lanes::from_fn(|slot| wheel[first + slot]).snap()))
    };
    let [distance_m, x, y, z] = columns(wheel_input::DISTANCE_M);
    let normal = Vec3::new(x, y, z);
    let [x, y, z, surface] = columns(wheel_input::GROUND_VELOCITY_X);

    let no_normal = normal.dot(normal).below(1.0 / (MAX_DIRECTION * MAX_DIRECTION));
    let faulty = no_normal & !distance_m.below(0.0);
    if faulty.any() {
        let lane = (0..4).find(|&lane| faulty.keep(1.0).lane(lane) > 0.0).unwrap_or(0);
        return Err(zero_normal(numbers[lane]));
    }
    Ok(RayHits { distance_m, normal, velocity: Vec3::new(x, y, z), surface })
}

#[cold]
pub(super) fn check_surfaces(model: &CarModel, group: usize, ids: Lanes) -> Result<(), Error> {
    let Some(lane) = (0..4).find(|&lane| !model.wheels[group].surfaces.knows(ids.lane(lane)))
    else {
        return Ok(());
    };
    let (wheel, id) = (model.wheel_at[4 * group + lane].into(), ids.lane(lane));
    let slot = wheel_input_index(wheel, wheel_input::SURFACE);
    let message = format!(
        "input {slot} (wheel{wheel}.surface) is {id}; no surface has that id. Use a built-in one, or add it to the car's surfaces"
    );
    Err(Error::new(ErrorKind::InvalidInput, message))
}

#[cold]
fn zero_normal(wheel: usize) -> Error {
    let slot = wheel_input_index(wheel, wheel_input::NORMAL_X);
    let message = format!(
        "inputs {slot} to {} (wheel{wheel}.normal) are zero; for no hit, give a negative distance",
        slot + 2
    );
    Error::new(ErrorKind::InvalidInput, message)
}
