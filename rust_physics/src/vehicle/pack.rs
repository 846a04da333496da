//! Up to four cars through one step together.
//!
//! One car's step is a chain of operations that wait for each other. So the wheels of four go through it side by side, in wider
//! lanes, by the same code and to the same bits. Their powertrains take turns.

use std::array;

use arrayvec::ArrayVec;
use fearless_simd::Simd;

use super::rolling::Carriage;
use super::wheels_model::RunningGear;
use super::{Step, WheelGround, Wheels, Wrench};
use crate::math::{Four, FourCars, Pack};

/// It keeps the constants of the last four cars.
pub(crate) struct Packer<S: Simd> {
    models: [u64; 4],
    running: Option<RunningGear<FourCars<S>>>,
}

impl<S: Simd> Packer<S> {
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub const EMPTY: Self = Self { models: [0; 4], running: None };

    /// As [`Step::take`] for each of one to four steps, whose cars have the same [form](super::Car::form).
    #[inline(never)]
    pub fn take(&mut self, simd: S, steps: &mut [Step<impl WheelGround>]) -> [Wrench; 4] {
        simd.vectorize(
            #[inline(always)]
            || self.stages(simd, steps),
        )
    }

    #[inline(always)]
    fn stages(&mut self, simd: S, steps: &mut [Step<impl WheelGround>]) -> [Wrench; 4] {
        let own = self.running(simd, steps);
        let (mut driving, mut approaches, mut carriages) =
            (ArrayVec::<_, 4>::new(), ArrayVec::<_, 4>::new(), ArrayVec::<_, 4>::new());
        for Step { car, model, controls, chassis, ground, dt, .. } in steps.iter_mut() {
            driving.push(car.begin_step::<true>(model, controls, chassis, *dt));
            approaches.push(car.approach(&model.wheels[0], 0, ground));
            carriages.push(Carriage::new(chassis, *dt));
        }
        let (carriage, mut wheels) = (Pack::pack(simd, four(&carriages)), pack(simd, steps));
        let contact = wheels.touch(own, &carriage, &Pack::pack(simd, four(&approaches)), |it| it);

        let (mut braked, mut bogging_n) = (ArrayVec::<_, 4>::new(), ArrayVec::<_, 4>::new());
        for (index, Step { car, model, chassis, dt, .. }) in steps.iter_mut().enumerate() {
            car.wheels[0].take_touch(&wheels, index);
            let contacts = [Pack::unpack::<S>(&contact, index)];
            braked.push(
                car.work_pedals::<1, true>(model, &driving[index], chassis, &contacts, *dt)[0],
            );
            bogging_n.push(car.wheels[0].underfoot.bogging_n(&contacts[0].patch));
        }
        for (index, (Step { car, model, dt, .. }, braked)) in
            steps.iter_mut().zip(&mut braked).enumerate()
        {
            let (contacts, braked) =
                ([Pack::unpack::<S>(&contact, index)], array::from_mut(braked));
            car.drive::<1, true>(model, &driving[index].controls, &contacts, braked, *dt);
        }
        let Wheels { drive_nm, motor_nm, .. } = pack(simd, steps);
        (wheels.drive_nm, wheels.motor_nm) = (drive_nm, motor_nm);
        let (braked, bogging_n) =
            (Pack::pack(simd, four(&braked)), Pack::pack(simd, four(&bogging_n)));
        let thrust = wheels.roll(own, &contact, &braked, &carriage, bogging_n);

        let mut wrenches = [Wrench::default(); 4];
        for (index, Step { car, model, chassis, ground, dt, .. }) in steps.iter_mut().enumerate() {
            car.wheels[0].take_roll(&wheels, index);
            let outcome =
                (&[Pack::unpack::<S>(&contact, index)], &[Pack::unpack::<S>(&thrust, index)]);
            wrenches[index] =
                car.end_step::<1, true>(model, &driving[index], chassis, ground, outcome, *dt);
        }
        wrenches
    }

    #[inline(always)]
    fn running(&mut self, simd: S, steps: &[Step<impl WheelGround>]) -> &RunningGear<FourCars<S>> {
        let [a, b, c, d] = four(steps);
        let models = [a.model, b.model, c.model, d.model];
        if steps.iter().zip(self.models).any(|(step, id)| step.model.id != id) {
            self.models = models.map(|it| it.id);
            self.running = Some(Pack::pack(simd, models.map(|it| &it.wheels[0].running)));
        }
        self.running.as_ref().expect("no model's id is 0, so the first are packed")
    }
}

/// The last stands in for any that are missing.
#[inline(always)]
fn four<T>(cars: &[T]) -> Four<'_, T> {
    let car = |index: usize| &cars[index.min(cars.len() - 1)];
    [car(0), car(1), car(2), car(3)]
}

#[inline(always)]
fn pack<S: Simd>(simd: S, steps: &[Step<impl WheelGround>]) -> Wheels<FourCars<S>> {
    let [a, b, c, d] = four(steps).map(|it| &it.car.wheels[0]);
    macro_rules! of {
        ($($field:ident),*) => {
            Wheels {
                $($field: Pack::pack(simd, [&a.$field, &b.$field, &c.$field, &d.$field]),)*
                life: (),
                underfoot: (),
                orders: None,
            }
        };
    }
    of!(
        suspension,
        carcass,
        harm,
        spin_radps,
        rotation_rad,
        axle,
        drive_nm,
        motor_nm,
        brake_heat_k,
        lift_n,
        carried_n,
        readings
    )
}

/// Copies these fields from one car's share of a pack.
macro_rules! take {
    ($own:ident, $pack:ident, $car:ident: $($($field:ident).+),*) => {
        $($own.$($field).+ = Pack::unpack::<S>(&$pack.$($field).+, $car);)*
    };
}

impl Wheels {
    /// All that [`Wheels::touch`] changes.
    #[inline(always)]
    fn take_touch<S: Simd>(&mut self, pack: &Wheels<FourCars<S>>, car: usize) {
        take!(self, pack, car: axle, suspension, carried_n, carcass.tan_angle);
        take!(self, pack, car: readings.load_n, readings.height_m, readings.forward_mps, readings.left_mps);
    }

    /// All that [`Wheels::roll`] changes.
    #[inline(always)]
    fn take_roll<S: Simd>(&mut self, pack: &Wheels<FourCars<S>>, car: usize) {
        take!(self, pack, car: spin_radps, rotation_rad, lift_n);
        take!(self, pack, car: carcass.wound_ratio, carcass.wound_tan_angle, carcass.ratio, carcass.grip, carcass.owed_ns);
        take!(self, pack, car: readings.brake_nm, readings.forward_n, readings.left_n);
    }
}
