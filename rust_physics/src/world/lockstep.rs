//! Takes cars through a tick, four at a time where the processor has wide lanes, to the same bits as one by one.

use arrayvec::ArrayVec;
use fearless_simd::Simd;
use multiversion::multiversion;

use crate::ground::Below;
use crate::vehicle::{Packer, Step, Wrench};

/// So many cars are begun, stepped and ended together. They then stay in the processor's cache.
pub const BATCH: usize = 32;

/// A car and its body, on their way through a tick.
pub(crate) trait Ticking {
    /// Memory that the cars of a batch share.
    type Workspace;

    /// See [`Car::form`](crate::vehicle::Car::form).
    fn form(&self) -> Option<u32>;

    fn next_step(&mut self, workspace: &mut Self::Workspace) -> Step<'_, Below<'_>>;

    /// Moves the body by what that step gave, and says whether another is due.
    fn advance(&mut self, local: Wrench, workspace: &mut Self::Workspace) -> bool;
}

#[inline(always)]
pub(crate) fn run_alone<const GROUPS: usize, T: Ticking>(
    car: &mut T,
    workspace: &mut T::Workspace,
) {
    loop {
        let local = car.next_step(workspace).take::<GROUPS>();
        if !car.advance(local, workspace) {
            break;
        }
    }
}

/// For up to [`BATCH`] cars, each of one group of wheels.
#[inline(always)]
pub(crate) fn run<T: Ticking>(cars: &mut [T], workspace: &mut T::Workspace) {
    #[cfg(target_arch = "x86_64")]
    if cars.len() > 1 {
        let level = fearless_simd::Level::new();
        if let Some(simd) = level.as_avx512() {
            return run_together(simd, cars, workspace);
        } else if let Some(simd) = level.as_avx2() {
            return run_together(simd, cars, workspace);
        }
    }
    run_in_turn(cars, workspace);
}

#[multiversion(targets("x86_64+avx2"))]
fn run_in_turn<T: Ticking>(cars: &mut [T], workspace: &mut T::Workspace) {
    for car in cars {
        run_alone::<1, T>(car, workspace);
    }
}

/// A car whose tick is over gives its lanes to the next of the same form.
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
#[multiversion(targets("x86_64+avx2"))]
fn run_together<S: Simd, T: Ticking>(simd: S, cars: &mut [T], workspace: &mut T::Workspace) {
    let (mut packer, mut waiting) = (Packer::new(simd), (1_u64 << cars.len()) - 1);
    while waiting != 0 {
        let first = waiting.trailing_zeros() as usize;
        let (mut steps, mut chosen) = (ArrayVec::<_, 4>::new(), ArrayVec::<_, 4>::new());
        let form = cars[first].form();
        for (index, car) in (first..).zip(&mut cars[first..]) {
            if waiting >> index & 1 == 1 && car.form() == form {
                steps.push(car.next_step(workspace));
                chosen.push(index);
                if steps.is_full() || form.is_none() {
                    break;
                }
            }
        }
        let wrenches = match &mut steps[..] {
            [step] => [step.take::<1>(); 4],
            steps => packer.take(steps),
        };
        drop(steps);
        for (&index, &local) in chosen.iter().zip(&wrenches) {
            waiting ^= u64::from(!cars[index].advance(local, workspace)) << index;
        }
    }
}
