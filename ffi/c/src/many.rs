//! Stepping many of the live cars at once.

use std::sync::{PoisonError, RwLock};

use arrayvec::ArrayVec;
use gripline::{BATCH, Job, PhysicsSim, Share, Workers, step_batch};

use crate::handle::Kind;
use crate::status::{Failure, Status};
use crate::table::{CAPACITY, Lent};
use crate::{guard, sims};

/// Steps share the lock, so replacing the workers waits for every step.
static WORKERS: RwLock<Workers> = RwLock::new(Workers::new(0));

/// [`Workers::step`] for the cars behind these handles. A car that is listed again is refused there.
///
/// # Errors
/// As for [`Workers::step`].
pub fn step(
    handles: &[u64],
    inputs: &[f32],
    dt: f32,
    outputs: &mut [f32],
) -> Result<Vec<(usize, Failure)>, Failure> {
    let repeats = repeats(handles);
    let listing = |index: usize| {
        let repeat = repeats.binary_search_by_key(&index, |it| it.0).ok();
        (handles[index], repeat.map(|it| repeats[it].1))
    };
    let workers = WORKERS.read().unwrap_or_else(PoisonError::into_inner);
    let cars = &mut vec![(); handles.len()];
    Ok(workers.step_with(cars, inputs, dt, outputs, |shares| step_shares(shares, listing, dt))?)
}

/// The place of each handle that is listed again, and the place where it was first.
fn repeats(handles: &[u64]) -> Vec<(usize, usize)> {
    let mut seen = [0_u64; CAPACITY / 64];
    let repeat = |(index, &handle): (usize, &u64)| {
        let slot = Kind::SIM.key(handle).map_or(0, |key| usize::from(key.index));
        let (word, bit) = (&mut seen[slot / 64], 1 << (slot % 64));
        let is_taken = std::mem::replace(word, *word | bit) & bit != 0;
        // A freed handle may share its slot with a live one, so the bit only says when to look.
        Some((index, is_taken.then(|| handles[..index].iter().position(|&it| it == handle))??))
    };
    handles.iter().enumerate().filter_map(repeat).collect()
}

/// `listing` gives the handle at a place, and the place where that was first listed, if this is not it.
fn step_shares(
    shares: &mut [Share<(), Failure>],
    listing: impl Fn(usize) -> (u64, Option<usize>),
    dt: f32,
) {
    let lend = |share: &Share<_, _>| {
        let (handle, first) = listing(share.index);
        first.is_none().then(|| sims::TABLE.try_lend(handle))?
    };
    let mut sims: ArrayVec<_, BATCH> = shares.iter().map(lend).collect();
    let stepped = guard(|| {
        let lent = sims.iter_mut().zip(&mut *shares);
        let jobs = lent
            .filter_map(|(sim, it)| Some(Job::new(sim.as_mut()?.get()?, it.inputs, it.outputs)));
        let mut jobs: ArrayVec<_, BATCH> = jobs.collect();
        step_batch(&mut jobs, dt);
        Ok(jobs.into_iter().map(|it| it.refusal).collect::<ArrayVec<_, BATCH>>())
    });
    let (were_lent, mut refusals): (ArrayVec<_, BATCH>, _) =
        (sims.into_iter().map(|it| it.is_some()).collect(), stepped.map(IntoIterator::into_iter));
    for (Share { index, inputs, outputs, refusal, .. }, was_lent) in
        shares.iter_mut().zip(were_lent)
    {
        let (handle, first) = listing(*index);
        // One that is stale or repeated is refused here. One that another thread has is waited for, now that no other is held.
        let step_alone = || {
            sims::with(handle, |sim| match first {
                Some(first) => Err(repeated(first)),
                None => Ok(sim.step(inputs, dt, outputs)?),
            })?
        };
        *refusal = match (&mut refusals, was_lent) {
            (Ok(refusals), true) => refusals.next().flatten().map(Failure::from),
            (Err(panic), true) => Some(panic.clone()),
            (_, false) => guard(step_alone).err(),
        };
    }
}

/// Locks a car for as long as the result lives, so that several can be given to [`step_batch`].
///
/// # Errors
/// If the handle is not that of a live one.
#[inline]
pub fn lend(handle: u64) -> Result<Lent<'static, PhysicsSim>, Failure> {
    sims::TABLE.lend(handle)
}

/// Ends the worker threads, once no step is using them. Later steps use at most `most` threads,
/// counting the caller's, or with 0 one for each core.
///
/// # Errors
/// If that is over [`Workers::MAX_THREADS`].
pub fn set_threads(most: usize) -> Result<(), Failure> {
    if most > Workers::MAX_THREADS {
        let message = format!("threads is {most}; it must be from 0 to {}", Workers::MAX_THREADS);
        return Err(Failure::new(Status::InvalidInput, message));
    }
    *WORKERS.write().unwrap_or_else(PoisonError::into_inner) = Workers::new(most);
    Ok(())
}

#[cold]
fn repeated(first: usize) -> Failure {
    Failure::new(Status::InvalidInput, format!("this car is also sims[{first}]; list each once"))
}
