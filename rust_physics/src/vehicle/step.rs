//! The one step that every body drives a car by.

use super::aero::Airflow;
use super::assists::StabilityControl;
use super::body::{Chassis, WheelGround, Wrench};
use super::brakes::Braked;
use super::contact::Contact;
use super::controls::{Controls, Pedals};
use super::model::CarModel;
use super::powertrain::Travel;
use super::state::{Car, FLIGHT_S};
use crate::math::{Bounded, Lanes, each, snap};

impl Car {
    /// Advances by `dt`, which is no more than its [`Car::stride`] allows, and returns what acts on the body meanwhile.
    ///
    /// Each inlined copy takes long to compile, so only usual cars of two axles get one for each body and processor.
    #[inline(always)]
    pub fn step<const GROUPS: usize>(
        &mut self,
        model: &CarModel,
        controls: &Controls,
        chassis: &Chassis,
        ground: &impl WheelGround,
        dt: f32,
    ) -> Wrench {
        if const { GROUPS == 1 } && model.is_usual && self.wheels[0].orders.is_none() {
            self.stages::<GROUPS, true>(model, controls, chassis, ground, dt)
        } else {
            self.step_out_of_line::<GROUPS>(model, controls, chassis, ground, dt)
        }
    }

    #[inline(never)]
    pub(super) fn step_out_of_line<const GROUPS: usize>(
        &mut self,
        model: &CarModel,
        controls: &Controls,
        chassis: &Chassis,
        ground: &dyn WheelGround,
        dt: f32,
    ) -> Wrench {
        self.stages::<GROUPS, false>(model, controls, chassis, ground, dt)
    }

    /// With `IS_USUAL`, all that only other vehicles need is left out.
    #[inline(always)]
    fn stages<const GROUPS: usize, const IS_USUAL: bool>(
        &mut self,
        model: &CarModel,
        controls: &Controls,
        chassis: &Chassis,
        ground: &(impl WheelGround + ?Sized),
        dt: f32,
    ) -> Wrench {
        let steer_before = self.steer;
        let towed;
        let controls = match !IS_USUAL && model.coupling.is_some() {
            true => {
                towed = self.trailer_controls(controls);
                &towed
            }
            false => controls,
        };
        let motorcycle = model.motorcycle.as_ref().filter(|_| !IS_USUAL);
        self.assist(model, controls.steer, chassis, dt);
        let restrained;
        let (given, controls) = match model.roll_control.is_some() || model.body_assists.is_some() {
            true => {
                restrained = self.restrain(model, controls, chassis);
                (controls, &restrained)
            }
            false => (controls, controls),
        };
        self.steer = (self.steer * self.harm.steering).within(self.harm.lock[0], self.harm.lock[1]);
        let contacts: [Contact; GROUPS] = each(
            #[inline(always)]
            |group| self.touch::<IS_USUAL>(model, group, chassis, ground, dt),
        );
        self.track_progress(model, &contacts, dt);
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
        if let Some(own) = motorcycle {
            self.ease_pedals(own, model, chassis, dt);
        }

        let mut braked: [Braked; GROUPS] = each(
            #[inline(always)]
            |group| self.brake(model, group, &contacts[group], controls.handbrake, dt),
        );
        self.drive::<GROUPS, IS_USUAL>(model, controls, &contacts, &mut braked, dt);

        let boost = if self.harm.power > 0.0 { controls.boost } else { 0.0 };
        let flow = self.airflow(model, chassis, ground);
        let (mut wrench, mut steering_nm) = (self.aero.wrench(&model.aero, &flow, boost), 0.0);
        for (group, (contact, braked)) in contacts.iter().zip(&braked).enumerate() {
            let (push, moment_nm) =
                self.wheels[group].roll(&model.wheels[group], contact, braked, chassis, dt);
            (wrench, steering_nm) = (wrench + push, steering_nm + moment_nm);
            // The slide of a held drift is for show, and must not cook the tyres.
            if self.assists.drift.hold == 0.0 {
                let regained_nm = self.regained_nm(model, group);
                self.wheels[group].age(&model.wheels[group], &contact.patch, regained_nm, dt);
            }
        }
        if let Some(own) = motorcycle {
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
            if let Some(geometry) = &own.geometry {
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
        let (wheels, motorcycle, model) =
            (&mut self.wheels[group], &model.motorcycle, &model.wheels[group]);
        let [heave, pitch, roll] = self.felt;
        let felt_mps2 = heave + roll * model.rest.x - pitch * model.rest.z;
        if let (false, Some(own), Some(profile)) = (IS_USUAL, motorcycle, &model.profile) {
            return self.motorcycle.touch(
                (own, model, profile),
                wheels,
                chassis,
                ground,
                felt_mps2,
                dt,
            );
        }
        let footing = wheels.footing(model, group, ground);
        wheels.touch::<IS_USUAL>(model, self.steer, chassis, &footing, felt_mps2, dt)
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
