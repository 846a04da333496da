//! The one step that every body drives a car by.

use multiversion::multiversion;

use super::aero::Airflow;
use super::assists::StabilityControl;
use super::body::{Chassis, WheelGround, Wrench};
use super::brakes::Braked;
use super::contact::Contact;
use super::controls::{Controls, Pedals};
use super::model::CarModel;
use super::powertrain::Travel;
use super::rolling::{Approach, Carriage, Thrust};
use super::state::{Car, FLIGHT_S};
use super::{Handover, WheelsModel};
use crate::math::{Bounded, Lanes, each, snap};

/// One step of a car. `dt` is no more than its [`Car::stride`] allows.
pub(crate) struct Step<'a, Ground> {
    pub car: &'a mut Car,
    pub handover: &'a mut Handover,
    pub model: &'a CarModel,
    pub controls: &'a Controls,
    pub chassis: Chassis,
    pub ground: Ground,
    pub dt: f32,
}

impl<Ground: WheelGround> Step<'_, Ground> {
    /// Takes it, and returns what acts on the body meanwhile.
    #[inline(always)]
    pub fn take<const GROUPS: usize>(&mut self) -> Wrench {
        let Self { car, handover, model, controls, chassis, ground, dt } = self;
        if handover.is_under_way() {
            handover.step::<GROUPS>((model, car), controls, chassis, ground, *dt)
        } else if const { GROUPS == 1 } && car.form(model, handover).is_some() {
            step_usual(car, model, controls, chassis, ground, *dt)
        } else {
            car.step_any::<GROUPS>(model, controls, chassis, ground, *dt)
        }
    }
}

/// Each copy of the stages takes long to compile, so only usual cars of two axles get one for each processor.
///
/// AVX2 needs fewer instructions than the baseline. It runs the same IEEE operations in the same order, since Rust never fuses a
/// multiply with an add, so the bits are the same.
#[multiversion(targets("x86_64+avx2"))]
fn step_usual<Ground: WheelGround>(
    car: &mut Car,
    model: &CarModel,
    controls: &Controls,
    chassis: &Chassis,
    ground: &Ground,
    dt: f32,
) -> Wrench {
    car.stages::<1, true>(model, controls, chassis, ground, dt)
}

/// The controls of a step that is under way.
#[derive(Clone, Copy)]
pub(super) struct Driving {
    given: Controls,
    /// As the assists leave them.
    pub controls: Controls,
    steer_before: f32,
}

impl Car {
    /// Cars that have the same can be stepped together. Only a usual car of two axles has one.
    #[inline(always)]
    pub fn form(&self, model: &CarModel, handover: &Handover) -> Option<u32> {
        model.form.filter(|_| self.wheels[0].orders.is_none() && !handover.is_under_way())
    }

    #[inline(never)]
    pub(super) fn step_any<const GROUPS: usize>(
        &mut self,
        model: &CarModel,
        controls: &Controls,
        chassis: &Chassis,
        ground: &dyn WheelGround,
        dt: f32,
    ) -> Wrench {
        self.stages::<GROUPS, false>(model, controls, chassis, ground, dt)
    }

    /// With `IS_USUAL`, all that only other vehicles need is left out. [`Packer`](super::Packer) takes four cars through the same stages.
    #[inline(always)]
    fn stages<const GROUPS: usize, const IS_USUAL: bool>(
        &mut self,
        model: &CarModel,
        controls: &Controls,
        chassis: &Chassis,
        ground: &(impl WheelGround + ?Sized),
        dt: f32,
    ) -> Wrench {
        let driving = self.begin_step::<IS_USUAL>(model, controls, chassis, dt);
        let contacts: [Contact; GROUPS] = each(
            #[inline(always)]
            |group| self.touch::<IS_USUAL>(model, group, chassis, ground, dt),
        );
        let mut braked =
            self.work_pedals::<GROUPS, IS_USUAL>(model, &driving, chassis, &contacts, dt);
        self.drive::<GROUPS, IS_USUAL>(model, &driving.controls, &contacts, &mut braked, dt);
        let thrusts: [Thrust; GROUPS] = each(
            #[inline(always)]
            |group| {
                let (wheels, contact) = (&mut self.wheels[group], &contacts[group]);
                let (own, bogging_n) =
                    (&model.wheels[group].running, wheels.underfoot.bogging_n(&contact.patch));
                wheels.roll(own, contact, &braked[group], &Carriage::new(chassis, dt), bogging_n)
            },
        );
        self.end_step::<GROUPS, IS_USUAL>(
            model,
            &driving,
            chassis,
            ground,
            (&contacts, &thrusts),
            dt,
        )
    }

    #[inline(always)]
    pub(super) fn begin_step<const IS_USUAL: bool>(
        &mut self,
        model: &CarModel,
        controls: &Controls,
        chassis: &Chassis,
        dt: f32,
    ) -> Driving {
        let steer_before = self.steer;
        let given = match !IS_USUAL && model.coupling.is_some() {
            true => self.trailer_controls(controls),
            false => *controls,
        };
        self.assist(model, given.steer, chassis, dt);
        let controls = match model.roll_control.is_some() || model.body_assists.is_some() {
            true => self.restrain(model, &given, chassis),
            false => given,
        };
        self.steer = (self.steer * self.harm.steering).within(self.harm.lock[0], self.harm.lock[1]);
        Driving { given, controls, steer_before }
    }

    /// Once the wheels have met the ground: the gears and the brakes.
    #[inline(always)]
    pub(super) fn work_pedals<const GROUPS: usize, const IS_USUAL: bool>(
        &mut self,
        model: &CarModel,
        Driving { controls, .. }: &Driving,
        chassis: &Chassis,
        contacts: &[Contact; GROUPS],
        dt: f32,
    ) -> [Braked; GROUPS] {
        self.track_progress(model, contacts, dt);
        self.pedals = match IS_USUAL || model.is_driven() {
            true => self.powertrain.select_gear(
                &model.powertrain,
                controls,
                &self.progress,
                self.harm.power,
                &mut self.events,
                dt,
            ),
            false => Pedals { throttle: 0.0, brake: controls.brake },
        };
        if let (false, Some(own)) = (IS_USUAL, &model.motorcycle) {
            self.ease_pedals(own, model, chassis, dt);
        }
        each(
            #[inline(always)]
            |group| self.brake(model, group, &contacts[group], controls.handbrake, dt),
        )
    }

    /// Once the wheels have turned: all that acts on the body.
    #[inline(always)]
    pub(super) fn end_step<const GROUPS: usize, const IS_USUAL: bool>(
        &mut self,
        model: &CarModel,
        Driving { given, controls, steer_before }: &Driving,
        chassis: &Chassis,
        ground: &(impl WheelGround + ?Sized),
        (contacts, thrusts): (&[Contact; GROUPS], &[Thrust; GROUPS]),
        dt: f32,
    ) -> Wrench {
        let boost = if self.harm.power > 0.0 { controls.boost } else { 0.0 };
        let flow = self.airflow(model, chassis, ground);
        let (mut wrench, mut steering_nm) = (self.aero.wrench(&model.aero, &flow, boost), 0.0);
        for (group, (contact, thrust)) in contacts.iter().zip(thrusts).enumerate() {
            let (push, moment_nm) = thrust.sum();
            (wrench, steering_nm) = (wrench + push, steering_nm + moment_nm);
            // The slide of a held drift is for show, and must not cook the tyres.
            if self.assists.drift.hold == 0.0 {
                let regained_nm = self.regained_nm(model, group);
                self.wheels[group].age(&model.wheels[group], &contact.patch, regained_nm, dt);
            }
        }
        if let (false, Some(own)) = (IS_USUAL, &model.motorcycle) {
            (wrench, steering_nm) =
                self.ride((own, model), &contacts[0], chassis, ground, wrench, dt);
        }
        if let (false, Some(coupling), None) = (IS_USUAL, &model.coupling, self.train.brake) {
            wrench = wrench + Self::stand(model, coupling, chassis, ground);
        }
        self.rack.step(
            &model.rack,
            self.steer - steer_before,
            steering_nm,
            self.progress.speed_mps,
            dt,
        );
        if let Some(mounting) = model.spec.drivetrain.mounting {
            wrench.torque += self.powertrain.reaction_nm(mounting);
        }
        if let Some(energy) = &model.energy {
            wrench.force = wrench.force * self.spend(model, energy, dt);
        }
        if model.body_assists.is_some() {
            wrench = self.assist_body(model, given, chassis, ground, wrench, dt);
        }
        for (group, own) in model.wheels[..GROUPS].iter().enumerate() {
            if let Some(geometry) = &own.running.geometry {
                self.wheels[group].lift_n += geometry.inertia_n(wrench.force * model.per_mass);
            }
        }
        let turning = wrench.torque.scaled_by(model.per_inertia);
        self.felt = [wrench.force.y * model.per_mass, turning.x, turning.z].map(snap);
        if !IS_USUAL {
            self.feel_hitch(model);
        }
        wrench
    }

    #[inline(always)]
    fn airflow(
        &self,
        model: &CarModel,
        chassis: &Chassis,
        ground: &(impl WheelGround + ?Sized),
    ) -> Airflow {
        let mut flow = Airflow {
            velocity: chassis.velocity,
            slipstream: self.slipstream,
            ends_ahead_m: model.ends_ahead_m,
            sunk_m: [0.0; 2],
        };
        if let Some(wind_mps) = model.spec.conditions.wind_mps {
            flow.velocity = flow.velocity - ground.pose().1.to_local(wind_mps.into());
        }
        if model.aero.ground_effect_per_m.is_some() {
            flow.sunk_m = [0, model.last_lane()].map(|left| {
                let travel_m = self.wheels[left / 4].suspension.travel_m;
                0.5 * (travel_m.lane(left % 4) + travel_m.lane(left % 4 + 1))
            });
        }
        flow
    }

    #[inline(always)]
    fn brake(
        &mut self,
        model: &CarModel,
        group: usize,
        contact: &Contact,
        handbrake: f32,
        dt: f32,
    ) -> Braked {
        let (wheels, abs, model) =
            (&mut self.wheels[group], model.abs.as_ref(), &model.wheels[group]);
        let mut pedal_nm = model.brakes.pedal_nm * self.pedals.brake;
        if self.stabilising != 0.0 {
            let grip_nm = wheels.friction(model) * contact.patch.load_n * model.rolling_radius_m;
            let asked_nm = StabilityControl::brake_nm(self.stabilising, group, pedal_nm, grip_nm);
            pedal_nm = asked_nm.at_most(model.brakes.pedal_nm);
        }
        wheels.brake(model, contact, pedal_nm * self.harm.braking, handbrake, abs, dt)
    }

    #[inline(always)]
    fn touch<const IS_USUAL: bool>(
        &mut self,
        model: &CarModel,
        group: usize,
        chassis: &Chassis,
        ground: &(impl WheelGround + ?Sized),
        dt: f32,
    ) -> Contact {
        let own = &model.wheels[group];
        if let (false, Some(motorcycle), Some(profile)) =
            (IS_USUAL, &model.motorcycle, &own.profile)
        {
            let (felt_mps2, wheels) = (self.felt_mps2(own), &mut self.wheels[group]);
            return self.motorcycle.touch(
                (motorcycle, own, profile),
                wheels,
                chassis,
                ground,
                felt_mps2,
                dt,
            );
        }
        let (approach, wheels) = (self.approach(own, group, ground), &mut self.wheels[group]);
        let orders = wheels.orders.filter(|_| !IS_USUAL);
        let turned = |axles| orders.map_or(axles, |it| it.turned(axles));
        wheels.touch(&own.running, &Carriage::new(chassis, dt), &approach, turned)
    }

    #[inline(always)]
    pub(super) fn approach(
        &mut self,
        own: &WheelsModel,
        group: usize,
        ground: &(impl WheelGround + ?Sized),
    ) -> Approach {
        let (felt_mps2, wheels) = (self.felt_mps2(own), &mut self.wheels[group]);
        Approach::new(wheels.hubs(own), self.steer, felt_mps2, &wheels.footing(own, group, ground))
    }

    #[inline(always)]
    fn felt_mps2(&self, own: &WheelsModel) -> Lanes {
        let [heave, pitch, roll] = self.felt;
        heave + roll * own.rest.x - pitch * own.rest.z
    }

    #[inline(always)]
    fn track_progress(&mut self, model: &CarModel, contacts: &[Contact], dt: f32) {
        let mut sums = Lanes::ZERO;
        let mut grounded = false;
        for (group, (contact, model)) in contacts.iter().zip(&model.wheels).enumerate() {
            let wheels = &self.wheels[group];
            let rolling_radps = contact.patch.forward_mps * model.per_radius;
            sums += Lanes::sums([
                model.present.keep(contact.over_ground_mps),
                model.drive_share * wheels.spin_radps,
                model.drive_share * rolling_radps,
                wheels.drive_nm,
            ]);
            grounded |= contact.patch.load_n.above(0.0).any();
        }
        let [speeds_mps, driven_radps, rolling_radps, drive_nm] = sums.to_array();
        if grounded && self.progress.grounded && self.pedals.brake == 0.0 {
            self.powertrain.weigh(
                &model.powertrain,
                drive_nm,
                rolling_radps - self.progress.rolling_radps,
                dt,
            );
        }
        let speed_mps = speeds_mps / model.wheel_count() as f32;
        self.progress = Travel { speed_mps, driven_radps, rolling_radps, grounded };

        if grounded && self.airborne_s >= FLIGHT_S {
            self.events.push(Contact::landing(contacts));
        }
        self.airborne_s = if grounded { 0.0 } else { (self.airborne_s + dt).at_most(FLIGHT_S) };
    }
}
