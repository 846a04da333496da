//! The car's state, and the one step that every body drives it by.

use std::array::from_fn;

use serde::Serialize;

use super::MAX_GROUPS;
use super::aero::{Aero, Airflow};
use super::assists::StabilityControl;
use super::body::{Chassis, WheelGround, Wrench};
use super::body_assists::BodyAssists;
use super::brakes::Braked;
use super::contact::Contact;
use super::controls::{Controls, Pedals};
use super::damage::Harm;
use super::events::CarEvents;
use super::model::CarModel;
use super::powertrain::{Powertrain, Spent, Travel};
use super::rack::Rack;
use super::wheels::Wheels;
use crate::math::{Bounded, Lanes, STANDARD_GRAVITY_MPS2, each, snap};

/// Touching down counts as a landing after this long in the air.
const FLIGHT_S: f32 = 0.1;
const SAME_GROUND_M: f32 = 0.01;

/// Plain data: copying it saves the car.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Car {
    /// Only those of the model are in use, so [`Car::hash_optional`] hashes them.
    #[serde(skip)]
    pub wheels: [Wheels; MAX_GROUPS],
    pub powertrain: Powertrain,
    pub spent: Spent,
    pub rack: Rack,
    pub aero: Aero,
    pub pedals: Pedals,
    pub harm: Harm,
    /// The driver's steer after the ramp, and the share of full lock after every assist.
    pub held_steer: f32,
    pub steer: f32,
    /// See [`StabilityControl::demand`].
    pub stabilising: f32,
    pub progress: Travel,
    #[serde(skip)]
    pub events: CarEvents,
    /// How far the car is in another's wake, 0 to 1.
    pub slipstream: f32,
    pub airborne_s: f32,
    /// What the car's own forces did to the body in the last step: its acceleration upwards, in
    /// pitch and in roll. The hubs ride on that.
    pub felt: [f32; 3],
    /// [`Car::hash_optional`] hashes these.
    #[serde(skip)]
    pub assists: BodyAssists,
}

impl Car {
    /// Rolling freely along its nose, with the engine running.
    pub fn new(model: &CarModel, speed_mps: f32) -> Self {
        let last = model.wheels.len() - 1;
        let wheels: [Wheels; MAX_GROUPS] =
            from_fn(|group| Wheels::new(&model.wheels[group.min(last)], speed_mps));
        let driven_radps = (model.wheels.iter().zip(&wheels))
            .map(|(model, wheels)| (model.drive_share * wheels.spin_radps).sum())
            .sum();
        Self {
            wheels,
            powertrain: Powertrain::new(&model.powertrain, speed_mps, driven_radps),
            spent: Spent::default(),
            rack: Rack::default(),
            aero: Aero::default(),
            pedals: Pedals::default(),
            harm: Harm::NONE,
            held_steer: 0.0,
            steer: 0.0,
            stabilising: 0.0,
            progress: Travel::default(),
            events: CarEvents::NONE,
            slipstream: 0.0,
            airborne_s: 0.0,
            felt: [0.0; 3],
            assists: BodyAssists::default(),
        }
    }

    /// Whether it has been off the ground for long enough to land.
    pub fn is_flying(&self) -> bool {
        self.airborne_s >= FLIGHT_S
    }

    /// Forgets what is reported tick by tick.
    #[inline(always)]
    pub fn begin_tick(&mut self) {
        self.events.clear();
        self.powertrain.engine.work_j = 0.0;
    }

    /// Puts the hubs in balance with the ground, for a car that has just been placed.
    pub fn seat(&mut self, model: &CarModel, ground: &impl WheelGround) {
        let grounded = (model.wheels.iter().enumerate()).any(|(group, wheels)| {
            ground.under(group, wheels.rest).height_m.below(wheels.radius_m).any()
        });
        self.felt = [if grounded { STANDARD_GRAVITY_MPS2 } else { 0.0 }, 0.0, 0.0];
        self.airborne_s = 0.0;
        for (group, wheels) in model.wheels.iter().enumerate() {
            self.wheels[group].seat(wheels, group, ground, self.steer, self.felt[0]);
        }
    }

    /// Whether every hub is about as high above this ground as it was in the last step.
    pub fn stands_on(&mut self, model: &CarModel, ground: &impl WheelGround) -> bool {
        (model.wheels.iter().zip(&mut self.wheels).enumerate()).all(|(group, (model, wheels))| {
            let height_m = wheels.footing(model, group, ground).height_m;
            (height_m - wheels.readings.height_m).abs().below(SAME_GROUND_M).all()
        })
    }

    /// Advances by `dt`, which is 1/240 s or less, and returns what acts on the body meanwhile.
    ///
    /// Each inlined copy takes long to compile, so only cars of two axles get one for each body and processor.
    #[inline(always)]
    pub fn step<const GROUPS: usize>(
        &mut self,
        model: &CarModel,
        controls: &Controls,
        chassis: &Chassis,
        ground: &impl WheelGround,
        dt: f32,
    ) -> Wrench {
        if const { GROUPS == 1 } {
            self.stages::<GROUPS>(model, controls, chassis, ground, dt)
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
        self.stages::<GROUPS>(model, controls, chassis, ground, dt)
    }

    #[inline(always)]
    fn stages<const GROUPS: usize>(
        &mut self,
        model: &CarModel,
        controls: &Controls,
        chassis: &Chassis,
        ground: &(impl WheelGround + ?Sized),
        dt: f32,
    ) -> Wrench {
        let steer_before = self.steer;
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
            |group| self.touch(model, group, chassis, ground, dt),
        );
        self.track_progress(model, &contacts, dt);
        self.pedals = self.powertrain.select_gear(
            &model.powertrain,
            controls,
            &self.progress,
            self.harm.power,
            &mut self.events,
            dt,
        );

        let mut braked: [Braked; GROUPS] = each(
            #[inline(always)]
            |group| self.brake(model, group, &contacts[group], controls.handbrake, dt),
        );
        self.drive(model, controls, &contacts, &mut braked, dt);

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
                self.wheels[group].age(&model.wheels[group], contact, regained_nm, dt);
            }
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
        for (wheels, own) in self.wheels.iter_mut().zip(&model.wheels[..GROUPS]) {
            if let Some(geometry) = &own.geometry {
                wheels.lift_n += geometry.inertia_n(wrench.force * model.per_mass);
            }
        }
        let turning = wrench.torque.scaled_by(model.per_inertia);
        self.felt = [wrench.force.y * model.per_mass, turning.x, turning.z].map(snap);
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
            flow.sunk_m = [0, model.wheel_count() - 2].map(|left| {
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
    fn touch(
        &mut self,
        model: &CarModel,
        group: usize,
        chassis: &Chassis,
        ground: &(impl WheelGround + ?Sized),
        dt: f32,
    ) -> Contact {
        let (wheels, model) = (&mut self.wheels[group], &model.wheels[group]);
        let [heave, pitch, roll] = self.felt;
        let felt_mps2 = heave + roll * model.rest.x - pitch * model.rest.z;
        let footing = wheels.footing(model, group, ground);
        wheels.touch(model, self.steer, chassis, &footing, felt_mps2, dt)
    }

    #[inline(always)]
    fn track_progress(&mut self, model: &CarModel, contacts: &[Contact], dt: f32) {
        let mut sums = Lanes::ZERO;
        let mut grounded = false;
        for ((contact, wheels), model) in contacts.iter().zip(&self.wheels).zip(&model.wheels) {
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
