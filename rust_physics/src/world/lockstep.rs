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
        use std::cell::RefCell;

        use fearless_simd::{Avx2, Avx512, Level};
        // They are kept from tick to tick, since packing constants takes as long as a step.
        thread_local! {
            static WIDE: RefCell<Packer<Avx512>> = const { RefCell::new(Packer::EMPTY) };
            static NARROW: RefCell<Packer<Avx2>> = const { RefCell::new(Packer::EMPTY) };
        }
        let level = Level::new();
        if let Some(simd) = level.as_avx512() {
            return WIDE.with_borrow_mut(|packer| run_together(simd, packer, cars, workspace));
        } else if let Some(simd) = level.as_avx2() {
            return NARROW.with_borrow_mut(|packer| run_together(simd, packer, cars, workspace));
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
fn run_together<S: Simd, T: Ticking>(
    simd: S,
    packer: &mut Packer<S>,
    cars: &mut [T],
    workspace: &mut T::Workspace,
) {
    let mut waiting = (1_u64 << cars.len()) - 1;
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
            steps => packer.take(simd, steps),
        };
        drop(steps);
        for (&index, &local) in chosen.iter().zip(&wrenches) {
            waiting ^= u64::from(!cars[index].advance(local, workspace)) << index;
        }
    }
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;
    use crate::ground::WheelPlanes;
    use crate::math::{Basis, Quat, Random, Vec3};
    use crate::vehicle::{Car, CarModel, Chassis, Controls, Handover};

    /// A car that is dragged over level ground, for a number of steps of its own.
    #[derive(Clone)]
    struct Dragged<'a> {
        model: &'a CarModel,
        car: Car,
        handover: Handover,
        controls: Controls,
        planes: [WheelPlanes; 1],
        basis: Basis,
        random: Random,
        steps: usize,
        wrenches: Vec<Wrench>,
    }

    impl Ticking for Dragged<'_> {
        type Workspace = ();

        fn form(&self) -> Option<u32> {
            self.car.form(self.model, &self.handover)
        }

        fn next_step(&mut self, (): &mut ()) -> Step<'_, Below<'_>> {
            let Self { model, car, handover, controls, planes, basis, random, .. } = self;
            let dt = random.between(1.0, 4.0) / 240.0;
            let mut shake = || Vec3::from([(); 3].map(|()| random.between(-0.5, 0.5)));
            let chassis = Chassis { velocity: shake() + Vec3::FORWARD * 10.0, spin: shake() };
            let ground = Below { planes, position: Vec3::ZERO, basis };
            Step { car, handover, model, controls, chassis, ground, dt }
        }

        fn advance(&mut self, local: Wrench, (): &mut ()) -> bool {
            self.wrenches.push(local);
            self.wrenches.len() < self.steps
        }
    }

    fn together(simd: impl Simd, cars: &mut [Dragged]) {
        run_together(simd, &mut { Packer::EMPTY }, cars, &mut ());
    }

    /// Other tests use only the widest lanes that the processor has.
    #[test]
    fn each_set_of_instructions_gives_the_bits_of_one_car_at_a_time() {
        let names =
            ["coupe", "kart", "van", "buggy", "electric", "kart", "rally", "motorbike", "drift"];
        let models = names.map(|it| CarModel::parse(it).unwrap());
        let cars = Vec::from_iter(models.iter().zip(0_u8..).map(|(model, index)| Dragged {
            model,
            car: Car::new(model, 9.0),
            handover: Handover::default(),
            controls: Controls {
                throttle: 0.6,
                steer: 0.05 * f32::from(index),
                ..Controls::default()
            },
            planes: [WheelPlanes {
                normal: Vec3::UP.splat(),
                clearance_m: model.spec.body.centre_of_mass_height_m.into(),
                is_solid: index % 2 == 0,
                ..WheelPlanes::default()
            }],
            basis: Quat::IDENTITY.into(),
            random: Random::new(index.into()),
            steps: 40 + 7 * usize::from(index % 4),
            wrenches: Vec::new(),
        }));
        let outcome = |run: &dyn Fn(&mut [Dragged])| {
            let mut cars = cars.clone();
            run(&mut cars);
            Vec::from_iter(cars.iter().map(|it| format!("{:?}", (&it.car, &it.wrenches))))
        };
        let (alone, level) =
            (outcome(&|cars| run_in_turn(cars, &mut ())), fearless_simd::Level::new());
        assert!(alone.iter().all(|it| !it.contains("NaN")));
        assert!(level.as_avx2().is_none_or(|simd| outcome(&|cars| together(simd, cars)) == alone));
        assert!(
            level.as_avx512().is_none_or(|simd| outcome(&|cars| together(simd, cars)) == alone)
        );
    }
}
