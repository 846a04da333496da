//! What drives a car in one step: its engine, its axles' motors, and the fuel and charge that they take.

use super::Wheels;
use super::brakes::Braked;
use super::contact::Contact;
use super::controls::Controls;
use super::corner::Corners;
use super::model::CarModel;
use super::powertrain::{Axles, EnergyModel, Request};
use super::state::Car;
use crate::math::{Bounded, Lanes, each};

/// A governor closes the throttle over this much speed.
const GOVERNING_MPS: f32 = 0.5;
/// An axle's motor eases off this far short of the engine's limiter, or it would drive the engine past that.
const EASING_RPM: f32 = 100.0;

impl Car {
    /// Hands the wheels to the powertrain axle by axle, and takes back their drive torques.
    #[inline(always)]
    pub(super) fn drive<const GROUPS: usize, const IS_USUAL: bool>(
        &mut self,
        model: &CarModel,
        controls: &Controls,
        contacts: &[Contact; GROUPS],
        braked: &mut [Braked; GROUPS],
        dt: f32,
    ) {
        let mut throttle = self.pedals.throttle * (1.0 - self.stabilising.abs());
        if let Some(most_mps) = model.spec.drivetrain.governor_mps {
            throttle = throttle.at_most(
                ((most_mps - self.progress.speed_mps.abs()) * (1.0 / GOVERNING_MPS)).at_least(0.0),
            );
        }
        let (mut power, mut motors) =
            (self.harm.power, self.harm.power * throttle * (1.0 - controls.clutch));
        let (declutched, mut controls) = (Controls { clutch: 1.0, ..*controls }, controls);
        if let Some(energy) = &model.energy {
            let has_charge = self.spent.has_charge(energy);
            power *= f32::from(if model.spec.engine.is_electric() {
                has_charge
            } else {
                self.spent.has_fuel(energy)
            });
            motors *= f32::from(has_charge);
            // An engine with no fuel is not dragged along.
            if !self.spent.has_fuel(energy) {
                controls = &declutched;
            }
        }
        for group in (0..GROUPS).filter(|&it| model.wheels[it].motors.is_some()) {
            self.run_motors(model, group, &contacts[group], &mut braked[group], motors);
        }
        if !IS_USUAL {
            self.obey_orders(model, braked);
            if !model.has_engine {
                self.powertrain.engine.running = false;
                return;
            }
        }
        // Backwards, a side is slowed to turn the tail that way, as a car's steering does.
        let way = if self.powertrain.gearbox.gear < 0 { -1.0 } else { 1.0 };
        let turn = [self.steer * way, power * f32::from(self.powertrain.engine.running)];
        let mut axles = Axles::new(braked, each(|group| self.wheels[group].drive_nm));
        let request = Request {
            controls,
            throttle,
            turn,
            power,
            progress: &self.progress,
            allowed_slip_radps: self.allowed_slip_radps(model, contacts),
        };
        self.powertrain.drive(&model.powertrain, &request, &mut axles, &mut self.events, dt);
        for (group, drive_nm) in axles.drive_nm.into_iter().enumerate() {
            self.wheels[group].drive_nm = Lanes::new(drive_nm);
        }
        if !IS_USUAL && model.spec.drivetrain.skid_steering.is_some() {
            let apart = |of: fn(&Wheels) -> Lanes| {
                self.wheels.iter().map(|it| (of(it) * Corners::SIDE).sum()).sum::<f32>()
            };
            let steering_w =
                apart(|it| it.drive_nm) * apart(|it| it.spin_radps) / model.wheel_count() as f32;
            self.powertrain.engine.work_j += steering_w.at_least(0.0) * dt;
        }
    }

    /// Adds a game's own torques, as if each wheel had a motor and a brake for them.
    fn obey_orders(&mut self, model: &CarModel, braked: &mut [Braked]) {
        for ((wheels, model), braked) in self.wheels.iter_mut().zip(&model.wheels).zip(braked) {
            let Some(orders) = wheels.orders else { return };
            wheels.motor_nm = orders.drive_nm
                + if model.motors.is_some() { wheels.motor_nm } else { Lanes::ZERO };
            braked.wheel.free = braked.wheel.speed_radps(orders.drive_nm);
            braked.capacity_nm += orders.brake_nm;
        }
    }

    /// Gives the wheels this share of their motors' torque, or as much as traction control allows.
    #[inline(always)]
    fn run_motors(
        &mut self,
        model: &CarModel,
        group: usize,
        contact: &Contact,
        braked: &mut Braked,
        share: f32,
    ) {
        let spare_rpm = model.spec.engine.limiter_rpm - self.powertrain.engine.rpm();
        let (limit, model, wheels) =
            (&model.traction_control, &model.wheels[group], &mut self.wheels[group]);
        let Some(motors) = &model.motors else { return };
        let way = f32::from(self.powertrain.gearbox.gear.signum());
        let mut torque_nm = motors.most_nm(wheels.spin_radps)
            * (share * (spare_rpm * (1.0 / EASING_RPM)).within(0.0, 1.0));
        if let Some(limit) = limit {
            let forward_mps = contact.patch.forward_mps;
            let fastest_radps = (forward_mps * way
                + limit.allowed_mps(&wheels.carcass, forward_mps.abs()))
                * model.per_radius;
            let spare_nm = (fastest_radps - braked.wheel.speed_radps(wheels.drive_nm) * way)
                * braked.per_give
                + braked.capacity_nm;
            torque_nm =
                torque_nm.at_most(((spare_nm + spare_nm.across_axle()) * 0.5).at_least(0.0));
        }
        wheels.motor_nm = (torque_nm * way).snap();
        braked.wheel.free = braked.wheel.speed_radps(wheels.motor_nm);
    }

    /// Traction control's limit, if it is on and a driven wheel is on the ground.
    #[inline(always)]
    fn allowed_slip_radps(&self, model: &CarModel, contacts: &[Contact]) -> Option<f32> {
        let limit = model.traction_control.as_ref()?;
        let (mut slip_radps, mut gripping) = (0.0, false);
        for (group, (contact, model)) in contacts.iter().zip(&model.wheels).enumerate() {
            let wheels = &self.wheels[group];
            let forward_mps = contact.patch.forward_mps;
            // A locked axle must spin its inner wheel for the outer one to drive.
            let scrub_mps =
                model.locked.keep((forward_mps - forward_mps.across_axle()).abs() * 0.5);
            let slip_mps = limit.allowed_mps(&wheels.carcass, forward_mps.abs()) + scrub_mps;
            slip_radps += (model.drive_share * slip_mps * model.per_radius).sum();
            gripping |= (model.drive_share * contact.patch.load_n).above(0.0).any();
        }
        gripping.then_some(slip_radps)
    }

    /// The braking that a group's motors do in place of its discs. A full battery takes none.
    #[inline(always)]
    pub(super) fn regained_nm(&self, model: &CarModel, group: usize) -> Lanes {
        match (&model.wheels[group].motors, &self.wheels[group]) {
            (Some(motors), wheels) if model.energy.is_none() || self.spent.charge > 0.0 => {
                motors.regained_nm(wheels.readings.brake_nm, wheels.spin_radps)
            }
            _ => Lanes::ZERO,
        }
    }

    /// What the axles' motors give the wheels. It is negative as they brake.
    pub fn motors_w(&self, model: &CarModel) -> f32 {
        let of_group = |(group, wheels): (usize, &Wheels)| {
            (wheels.motor_nm * wheels.spin_radps
                - self.regained_nm(model, group) * wheels.spin_radps.abs())
            .sum()
        };
        self.wheels.iter().enumerate().map(of_group).sum()
    }

    /// Takes one step's fuel and charge, and returns the full car's mass over this one's.
    ///
    /// The body keeps its full mass, since a host may own it. Forces are scaled up by that instead.
    #[inline(never)]
    pub(super) fn spend(&mut self, model: &CarModel, energy: &EnergyModel, dt: f32) -> f32 {
        let (engine, spec) = (&self.powertrain.engine, &model.spec.engine);
        let (burnt_w, electric_w) = if spec.is_electric() {
            (0.0, engine.torque_nm * engine.speed_radps)
        } else {
            (engine.gross_w(spec), 0.0)
        };
        self.spent.take(energy, burnt_w * dt, (electric_w + self.motors_w(model)) * dt);
        1.0 / (1.0 - energy.tank_share * self.spent.fuel as f32)
    }
}
