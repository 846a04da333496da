//! The state of four wheels, the ground under them, and their brakes.

use serde::Serialize;

use super::assists::AntiLock;
use super::body::{Footing, WheelGround};
use super::brakes::Braked;
use super::contact::Contact;
use super::damage::WheelHarm;
use super::orders::Orders;
use super::shaft::Shaft;
use super::suspension::Suspension;
use super::underfoot::Underfoot;
pub(crate) use super::wheels_model::WheelsModel;
use crate::math::{Bounded, Lanes, OneCar, Vec3, Width, pack};
use crate::tyre::{Carcass, Life};

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(bound = "W: Serialize, W::Narrow<Life>: Serialize, W::Narrow<Underfoot>: Serialize")]
pub(crate) struct Wheels<W: Width = OneCar> {
    pub suspension: Suspension<W>,
    pub carcass: Carcass<W>,
    pub life: W::Narrow<Life>,
    pub underfoot: W::Narrow<Underfoot>,
    pub harm: WheelHarm<W>,
    pub spin_radps: Lanes<W>,
    /// From -pi to pi.
    pub rotation_rad: Lanes<W>,
    pub axle: Vec3<Lanes<W>>,
    pub drive_nm: Lanes<W>,
    /// From an axle's own motor.
    pub motor_nm: Lanes<W>,
    /// Each brake's temperature, above the air's.
    pub brake_heat_k: Lanes<W>,
    /// The part of the tyre's grip, and of the links' forces, that lies along the hub's line of travel.
    pub lift_n: Lanes<W>,
    /// The load as the carcass passes it to the tread, without the peaks of impacts. Only solid ground has those.
    pub carried_n: Lanes<W>,
    pub readings: Readings<W>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub orders: Option<Orders>,
}

/// What the last step found, kept for the host.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Readings<W: Width = OneCar> {
    pub load_n: Lanes<W>,
    pub height_m: Lanes<W>,
    pub forward_mps: Lanes<W>,
    pub left_mps: Lanes<W>,
    /// From grip and bogging together.
    pub forward_n: Lanes<W>,
    pub left_n: Lanes<W>,
    pub brake_nm: Lanes<W>,
    /// The share of the pedal's torque that ABS took away.
    pub abs_release: Lanes<W>,
}

pack!(Readings {
    load_n,
    height_m,
    forward_mps,
    left_mps,
    forward_n,
    left_n,
    brake_nm,
    abs_release
});

impl Wheels {
    /// Rolling freely at `speed_mps`.
    pub fn new(model: &WheelsModel, speed_mps: f32) -> Self {
        let life = Life::new(&model.life);
        let underfoot = Underfoot::new(&model.surfaces, Lanes::ZERO);
        Self {
            suspension: Suspension::default(),
            carcass: Carcass::new(&model.running.tyres, underfoot.purchase(&life, Lanes::ONE)),
            harm: WheelHarm::NONE,
            life,
            underfoot,
            spin_radps: model.present.keep(speed_mps * model.per_radius),
            rotation_rad: Lanes::ZERO,
            axle: model.running.linkage.axles(0.0, Lanes::ZERO, Lanes::ZERO, Lanes::ZERO),
            motor_nm: Lanes::ZERO,
            brake_heat_k: Lanes::ZERO,
            drive_nm: Lanes::ZERO,
            lift_n: Lanes::ZERO,
            carried_n: Lanes::ZERO,
            orders: None,
            readings: Readings { height_m: (-Footing::NO_GROUND_M).into(), ..Readings::default() },
        }
    }

    /// The ground under each hub, with its bumps.
    #[inline(always)]
    pub fn footing(
        &mut self,
        model: &WheelsModel,
        group: usize,
        ground: &(impl WheelGround + ?Sized),
    ) -> Footing {
        let hubs = self.hubs(model);
        let mut footing = ground.under(group, hubs);
        if !model.present.all() {
            footing.height_m = model.present.select(footing.height_m, Footing::NO_GROUND_M);
            footing.surface = model.present.select(footing.surface, footing.surface.across_axle());
        }
        if footing.surface != self.underfoot.id {
            self.meet(model, footing.surface);
        }
        if self.underfoot.is_bumpy {
            let speed_mps = self.readings.forward_mps.abs() + self.readings.left_mps.abs();
            self.underfoot.roughen(&mut footing, ground, hubs, speed_mps);
        }
        // A smaller wheel is a whole one over lower ground.
        footing.height_m += self.harm.shrunk_m;
        footing
    }

    #[inline(always)]
    pub fn hubs(&self, model: &WheelsModel) -> Vec3<Lanes> {
        let upright = Vec3 { y: model.rest.y + self.suspension.travel_m, ..model.rest };
        match &model.running.geometry {
            Some(geometry) => geometry.hubs(upright, self.suspension.travel_m),
            None => model.profile.as_ref().map_or(upright, |it| it.hubs(model.rest, self)),
        }
    }

    /// Each tyre's peak side force over its load, at its nominal load.
    #[inline(always)]
    pub fn friction(&self, model: &WheelsModel) -> Lanes {
        model.running.tyres.friction * self.carcass.purchase.grip_y
    }

    /// Puts the hubs where they would rest on this ground.
    pub fn seat(
        &mut self,
        model: &WheelsModel,
        group: usize,
        ground: &impl WheelGround,
        steer: f32,
        felt_mps2: f32,
    ) {
        self.suspension = Suspension::default();
        let footing = self.footing(model, group, ground);
        let (squash_m, alignment) = (model.radius_m - footing.height_m, footing.normal.y);
        self.suspension = Suspension::seated(
            &model.running.suspension,
            squash_m,
            alignment.at_least(0.0),
            felt_mps2,
        );
        self.axle = model.running.linkage.axles(
            steer,
            self.suspension.travel_m,
            self.harm.toe_rad,
            self.readings.left_n,
        );
    }

    /// The wheels under their tyres' pull and their brakes.
    #[inline(always)]
    pub fn brake(
        &mut self,
        model: &WheelsModel,
        contact: &Contact,
        mut pedal_nm: Lanes,
        handbrake: f32,
        abs: Option<&AntiLock>,
        dt: f32,
    ) -> Braked {
        let per_give = (model.running.inertia_kgm2 + contact.pull.inertia_kgm2) * (1.0 / dt);
        let give = 1.0 / per_give;
        let mut pull_nm = contact.pull.torque_nm;
        if let Some(geometry) = &model.running.geometry {
            pull_nm = pull_nm - self.carcass.grip.fx_n * geometry.shortened_m(contact.patch.load_n);
        }
        let wheel = Shaft { free: self.spin_radps - give * pull_nm, give };

        self.readings.abs_release = Lanes::ZERO;
        if pedal_nm.above(0.0).any() {
            if let Some(discs) = &model.brakes.discs {
                pedal_nm = pedal_nm * discs.bite(self.brake_heat_k);
            }
            if let Some(abs) = abs {
                let most_nm = abs.most_nm((model, self), contact, wheel, per_give);
                self.readings.abs_release =
                    most_nm.below(pedal_nm).keep(1.0 - most_nm.at_most(pedal_nm) / pedal_nm);
                pedal_nm = pedal_nm.at_most(most_nm);
            }
        }
        let brakes_nm = pedal_nm + model.brakes.handbrake_nm * handbrake;
        let rolling_nm = self.carcass.grip.rolling_nm
            + (self.underfoot.rolling_resistance + self.harm.rolling_resistance)
                * model.rolling_radius_m
                * contact.patch.load_n;
        Braked { wheel, per_give, rolling_nm, capacity_nm: brakes_nm + rolling_nm }
    }

    /// What ground with this normal did to one wheel in the last step, in car axes.
    pub fn ground_force_n(&self, lane: usize, normal: Vec3) -> Vec3 {
        let (Readings { load_n, forward_n, left_n, .. }, forward) =
            (&self.readings, normal.cross(self.axle.lane(lane)));
        normal * load_n.lane(lane)
            + forward * forward_n.lane(lane)
            + normal.cross(forward) * left_n.lane(lane)
    }
}
