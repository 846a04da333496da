//! One tick, from the input array to the output array, compiled as a whole for each processor.
//!
//! AVX2 needs fewer instructions than the baseline. It runs the same IEEE operations in the same
//! order, since Rust never fuses a multiply with an add, so the bits are the same.

use std::ops::RangeInclusive;

use multiversion::multiversion;

use super::impacts::HostContact;
use super::{HostedCar, Motion, contacts, inputs, outputs};
use crate::contract::{CONTACT_CAPACITY, wheel_input_index};
use crate::error::{Error, ErrorKind};
use crate::vehicle::CarModel;

/// The car is made for ticks of 1/1000 to 1/30 s. Slow motion and a late frame may stray this far.
pub(crate) const DT_RANGE_S: RangeInclusive<f32> = 1e-5..=0.05;

/// The car has `GROUPS` groups of wheels, and `outputs` has exactly its length.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn tick<const GROUPS: usize>(
    model: &CarModel,
    hosted: &mut HostedCar,
    inputs: &[f32],
    dt: f32,
    outputs: &mut [f32],
) -> Result<(), Error> {
    let extra = inputs.get(wheel_input_index(model.wheel_count(), 0)..).unwrap_or_default();
    let inputs = inputs::read::<GROUPS>(inputs, model.wheel_count())?;
    if !DT_RANGE_S.contains(&dt) {
        return Err(bad_dt(dt));
    }
    for (group, (hits, wheels)) in inputs.hits.iter().zip(&hosted.car.wheels).enumerate() {
        if hits.surface != wheels.underfoot.id {
            inputs::check_surfaces(model, group, hits.surface)?;
        }
    }
    match contacts::any(extra) {
        true => touch(model, hosted, &inputs.motion, extra, dt)?,
        false => hosted.impacts.none(dt),
    }
    hosted.car.slipstream = inputs.slipstream;
    let wrench = hosted.tick(model, &inputs.controls, &inputs.motion, &inputs.hits, dt);
    if !(wrench.force.dot(wrench.force) + wrench.torque.dot(wrench.torque)).is_finite() {
        return Err(diverged(model, hosted));
    }
    outputs::write::<GROUPS>(model, hosted, &wrench, dt, outputs);
    Ok(())
}

/// Takes the contacts that the host found in its last tick.
#[cold]
#[inline(never)]
fn touch(
    model: &CarModel,
    hosted: &mut HostedCar,
    body: &Motion,
    extra: &[f32],
    dt: f32,
) -> Result<(), Error> {
    let mut room = [HostContact::default(); CONTACT_CAPACITY];
    hosted.impacts.take((model, &mut hosted.damage), body, contacts::read(extra, &mut room)?, dt);
    Ok(())
}

#[cold]
pub(crate) fn bad_dt(dt: f32) -> Error {
    let (least, most) = DT_RANGE_S.into_inner();
    Error::new(
        ErrorKind::InvalidTimeStep,
        format!("dt is {dt} s; it must be from {least} to {most}"),
    )
}

#[cold]
fn diverged(model: &CarModel, hosted: &mut HostedCar) -> Error {
    *hosted = HostedCar::new(model);
    let message = "the car's forces stopped being finite, so it was reset; \
                   check its data for extreme values";
    Error::new(ErrorKind::Diverged, message)
}
