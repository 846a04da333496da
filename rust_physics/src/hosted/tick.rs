//! One tick of a car or of a batch, from the input array to the output array.

use std::ops::RangeInclusive;
use std::sync::Arc;

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::before::Before;
use super::ground::{Link, MAX_STOPS, Pieces, Sight};
use super::impacts::HostContact;
use super::prediction::{Parts, Prediction};
use super::pushes::Footholds;
use super::{HostedCar, Motion, PhysicsSim, SharedGround, contacts, inputs, outputs};
use crate::contract::{CONTACT_CAPACITY, wheel_input_index, wheel_output, wheel_output_index};
use crate::error::{Error, ErrorKind};
use crate::math::{Lanes, prefetch};
use crate::vehicle::{CarModel, Detail, Wrench};
use crate::world::lockstep::{self, BATCH};

/// The car is made for ticks of 1/1000 to 1/30 s. Slow motion, fast forward and a late frame may stray this far.
const DT_RANGE_S: RangeInclusive<f32> = 1e-5..=0.25;

const EASED_M: f32 = 0.05;

/// A car with its share of the arrays, and why it was refused, if it was.
#[doc(hidden)]
#[derive(Debug)]
pub struct Job<'a> {
    pub sim: &'a mut PhysicsSim,
    pub inputs: &'a [f32],
    pub outputs: &'a mut [f32],
    pub refusal: Option<Error>,
}

impl<'a> Job<'a> {
    #[inline]
    pub fn new(sim: &'a mut PhysicsSim, inputs: &'a [f32], outputs: &'a mut [f32]) -> Self {
        Self { sim, inputs, outputs, refusal: None }
    }
}

/// The car has `GROUPS` groups of wheels, and `outputs` has exactly its length.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn tick<const GROUPS: usize>(
    sim: &mut PhysicsSim,
    inputs: &[f32],
    dt: f32,
    outputs: &mut [f32],
) -> Result<(), Error> {
    let PhysicsSim { model, hosted, footholds, ground, detail } = sim;
    let (pieces, ground) = match ground {
        Some(link) => (Some(link.ground.read()), Some(&mut link.sight)),
        None => (None, None),
    };
    let parts = Parts { hosted, model, footholds, shared: None, detail: *detail };
    let mut prediction =
        predict::<GROUPS>(parts, model, ground.zip(pieces.as_deref()), inputs, dt)?;
    prediction.begin();
    lockstep::run_alone::<GROUPS, _>(&mut prediction, &mut ());
    conclude(&mut prediction, dt, outputs)
}

/// As [`PhysicsSim::step`] for each of up to [`BATCH`] cars.
#[doc(hidden)]
pub fn step_batch(jobs: &mut [Job], dt: f32) {
    let ground = jobs.iter().find_map(|it| Some(it.sim.ground.as_ref()?.ground.clone()));
    let is_usual = |Job { sim, .. }: &Job| {
        let is_there = |it: &Link| ground.as_ref().is_some_and(|ground| ground.is(&it.ground));
        sim.model.form.is_some() && sim.ground.as_deref().is_none_or(is_there)
    };
    let mut usual = ArrayVec::<_, BATCH>::new();
    for job in jobs {
        // Cars in low detail come in crowds, which do not fit in the processor's cache.
        if job.sim.detail == Detail::Low {
            prefetch(job.sim);
            prefetch(job.outputs);
            job.sim.ground.iter().for_each(|it| it.sight.prefetch());
        }
        match is_usual(job) {
            true => usual.push(job),
            false => job.refusal = job.sim.step(job.inputs, dt, job.outputs).err(),
        }
    }
    tick_together(&mut usual, ground.as_ref().map(SharedGround::read).as_deref(), dt);
}

#[multiversion(targets("x86_64+avx2"))]
fn tick_together(jobs: &mut [&mut Job], pieces: Option<&Pieces>, dt: f32) {
    let (mut predictions, mut results) = (ArrayVec::<_, BATCH>::new(), ArrayVec::<_, BATCH>::new());
    for Job { sim, inputs, outputs, refusal } in jobs.iter_mut().map(|it| &mut **it) {
        let PhysicsSim { model, hosted, footholds, ground, detail } = sim;
        let parts = Parts { hosted, model, footholds, shared: None, detail: *detail };
        match predict::<1>(
            parts,
            model,
            ground.as_mut().map(|it| &mut it.sight).zip(pieces),
            inputs,
            dt,
        ) {
            Ok(prediction) => {
                predictions.push(prediction);
                predictions[results.len()].begin();
                results.push((outputs, refusal));
            }
            Err(error) => {
                outputs.fill(0.0);
                *refusal = Some(error);
            }
        }
    }
    lockstep::run(&mut predictions, &mut ());
    for (prediction, (outputs, refusal)) in predictions.iter_mut().zip(&mut results) {
        let count = wheel_output_index(prediction.parts.model.wheel_count(), 0);
        **refusal = outputs::fitted(
            count,
            outputs,
            #[inline(always)]
            |it| conclude(prediction, dt, it),
        )
        .err();
    }
}

/// Checks the inputs, looks round the car, and takes its contacts.
#[inline(always)]
fn predict<'a, const GROUPS: usize>(
    mut parts: Parts<'a>,
    model: &Arc<CarModel>,
    ground: Option<(&'a mut Sight, &'a Pieces)>,
    inputs: &[f32],
    dt: f32,
) -> Result<Prediction<'a, GROUPS>, Error> {
    let hosted = &mut *parts.hosted;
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
    if let Some((sight, pieces)) = ground {
        let surfaces = std::array::from_fn(|group| {
            inputs.hits.get(group).map_or(Lanes::ZERO, |it| it.surface)
        });
        let above_m = hosted.handover.above_m();
        let view = parts.shared.insert(sight.view(pieces, model, &body, surfaces, above_m, dt));
        // While it is eased to another ride height, its hull is not yet where its data says.
        if above_m.abs() < EASED_M {
            view.guard(model, &mut body, dt, |it| stops.push(it));
        }
    }
    match contacts::any(extra) || !stops.is_empty() {
        true => touch(model, hosted, &inputs.motion, extra, &stops, dt)?,
        false => hosted.impacts.none(dt),
    }
    hosted.car.slipstream = inputs.slipstream;
    Ok(Prediction::new(parts, &inputs, body, dt))
}

#[inline(always)]
fn conclude<const GROUPS: usize>(
    prediction: &mut Prediction<GROUPS>,
    dt: f32,
    outputs: &mut [f32],
) -> Result<(), Error> {
    let (wrench, Parts { hosted, model, footholds, shared, .. }) =
        (prediction.end(), &mut prediction.parts);
    if !(wrench.force.dot(wrench.force) + wrench.torque.dot(wrench.torque)).is_finite() {
        return Err(diverged(model, hosted));
    }
    outputs::write::<GROUPS>(model, hosted, &wrench, dt, outputs);
    if shared.is_some() {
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
