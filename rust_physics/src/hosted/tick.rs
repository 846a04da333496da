//! One tick, from the input array to the output array, compiled as a whole for each processor.
//!
//! AVX2 needs fewer instructions than the baseline. It runs the same IEEE operations in the same
//! order, since Rust never fuses a multiply with an add, so the bits are the same.

use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::before::Before;
use super::ground::MAX_STOPS;
use super::impacts::HostContact;
use super::pushes::Footholds;
use super::{HostedCar, Motion, PhysicsSim, contacts, inputs, outputs};
use crate::contract::{CONTACT_CAPACITY, wheel_input_index, wheel_output, wheel_output_index};
use crate::error::{Error, ErrorKind};
use crate::math::Lanes;
use crate::vehicle::{CarModel, Wrench};

/// The car is made for ticks of 1/1000 to 1/30 s. Slow motion, fast forward and a late frame may stray this far.
const DT_RANGE_S: RangeInclusive<f32> = 1e-5..=0.25;

const EASED_M: f32 = 0.05;

/// The car has `GROUPS` groups of wheels, and `outputs` has exactly its length.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn tick<const GROUPS: usize>(
    sim: &mut PhysicsSim,
    inputs: &[f32],
    dt: f32,
    outputs: &mut [f32],
) -> Result<(), Error> {
    let PhysicsSim { model: shared_model, hosted, footholds, ground, detail } = sim;
    let model: &CarModel = shared_model;
    let extra = inputs.get(wheel_input_index(model.wheel_count(), 0)..).unwrap_or_default();
    let inputs = inputs::read::<GROUPS>(inputs, model)?;
    check_dt(dt)?;
    for (group, hits) in inputs.hits.iter().enumerate() {
        let wheels = &hosted.car.wheels[group];
        let surface = (!hits.distance_m.below(0.0)).select(hits.surface, wheels.underfoot.id);
        if surface != wheels.underfoot.id {
            inputs::check_surfaces(model, group, surface)?;
        }
    }
    let (mut body, mut stops) =
        (hosted.true_motion(&inputs.motion), ArrayVec::<_, MAX_STOPS>::new());
    let mut view = ground.as_mut().map(
        #[inline(always)]
        |link| {
            let surfaces = std::array::from_fn(|group| {
                inputs.hits.get(group).map_or(Lanes::ZERO, |it| it.surface)
            });
            let above_m = hosted.handover.above_m();
            let view = link.view(shared_model, &body, surfaces, above_m, dt);
            // While it is eased to another ride height, its hull is not yet where its data says.
            if above_m.abs() < EASED_M {
                view.guard(model, &mut body, dt, |it| stops.push(it));
            }
            view
        },
    );
    match contacts::any(extra) || !stops.is_empty() {
        true => touch(model, hosted, &inputs.motion, extra, &stops, dt)?,
        false => hosted.impacts.none(dt),
    }
    hosted.car.slipstream = inputs.slipstream;
    let wrench = hosted.tick(model, (&inputs, *detail), &body, view.as_mut(), footholds, dt);
    if !(wrench.force.dot(wrench.force) + wrench.torque.dot(wrench.torque)).is_finite() {
        return Err(diverged(model, hosted));
    }
    outputs::write::<GROUPS>(model, hosted, &wrench, dt, outputs);
    if view.is_some() {
        write_ground_bodies(model, footholds, outputs);
    }
    Ok(())
}

pub(super) fn rest<const GROUPS: usize>(
    sim: &mut PhysicsSim,
    dt: f32,
    outputs: &mut [f32],
) -> Result<(), Error> {
    let PhysicsSim { model, hosted, footholds, .. } = sim;
    hosted.car.rest(model, check_dt(dt)?);
    let wrench = match &hosted.before {
        Before::Tick(tick) => tick.wrench(model),
        Before::Created | Before::Reset => Wrench::default(),
    };
    hosted.impacts.none(dt);
    outputs::write::<GROUPS>(model, hosted, &wrench, dt, outputs);
    write_ground_bodies(model, footholds, outputs);
    Ok(())
}

#[inline(always)]
fn write_ground_bodies(model: &CarModel, footholds: &Footholds, outputs: &mut [f32]) {
    for (wheel, body) in footholds.by_wheel(model).enumerate() {
        outputs[wheel_output_index(wheel, wheel_output::GROUND_BODY)] = body as f32;
    }
}

/// Takes the contacts that the host found in its last tick, and the `stops` that the car makes for itself in this one.
#[cold]
#[inline(never)]
fn touch(
    model: &CarModel,
    hosted: &mut HostedCar,
    body: &Motion,
    extra: &[f32],
    stops: &[HostContact],
    dt: f32,
) -> Result<(), Error> {
    let mut all = ArrayVec::<_, { CONTACT_CAPACITY + MAX_STOPS }>::new();
    if contacts::any(extra) {
        contacts::read(extra, |it| all.push(it))?;
    }
    all.extend(stops.iter().copied());
    hosted.impacts.take((model, &mut hosted.damage, &mut hosted.car.assists), body, &all, dt);
    Ok(())
}

#[inline(always)]
pub(crate) fn check_dt(dt: f32) -> Result<f32, Error> {
    if DT_RANGE_S.contains(&dt) { Ok(dt) } else { Err(bad_dt(dt)) }
}

#[cold]
fn bad_dt(dt: f32) -> Error {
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
