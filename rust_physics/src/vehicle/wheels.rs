//! Four wheels through one step: they meet the ground, resist the powertrain, and push the body.

use std::f32::consts::TAU;

use serde::Serialize;

use super::assists::AntiLock;
use super::body::{Chassis, Footing, WheelGround, Wrench};
use super::brakes::Braked;
use super::contact::Contact;
use super::damage::WheelHarm;
use super::geometry::LevelLoads;
use super::orders::Orders;
use super::shaft::Shaft;
use super::suspension::{HubLoads, Suspension};
use super::underfoot::Underfoot;
pub(crate) use super::wheels_model::WheelsModel;
use crate::math::{Bounded, Lanes, Vec3};
use crate::tyre::{Carcass, ContactPatch, Life};

/// The time constant of [`Wheels::carried_n`].
const CARCASS_S: f32 = 0.02;
/// A key can turn the wheels at once, but no rack can. Their gyroscopic torque goes by this rate at most.
const MOST_SWING_RADPS: f32 = 3.0;
/// It follows at once a change of up to this many standing loads a second. To lag that would keep a parked car rocking.
const PROMPT_PER_S: f32 = 5.0;

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Wheels {
    pub suspension: Suspension,
    pub carcass: Carcass,
    pub life: Life,
    pub underfoot: Underfoot,
    pub harm: WheelHarm,
    pub spin_radps: Lanes,
    /// From -pi to pi.
    pub rotation_rad: Lanes,
    pub axle: Vec3<Lanes>,
    pub drive_nm: Lanes,
    /// From an axle's own motor.
    pub motor_nm: Lanes,
    /// Each brake's temperature, above the air's.
    pub brake_heat_k: Lanes,
    /// The part of the tyre's grip, and of the links' forces, that lies along the hub's line of travel.
    pub lift_n: Lanes,
    /// The load as the carcass passes it to the tread, without the peaks of impacts. Only solid ground has those.
    pub carried_n: Lanes,
    pub readings: Readings,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub orders: Option<Orders>,
}

/// What the last step found, kept for the host.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Readings {
    pub load_n: Lanes,
    pub height_m: Lanes,
    pub forward_mps: Lanes,
    pub left_mps: Lanes,
    /// From grip and bogging together.
    pub forward_n: Lanes,
    pub left_n: Lanes,
    pub brake_nm: Lanes,
    /// The share of the pedal's torque that ABS took away.
    pub abs_release: Lanes,
}

impl Wheels {
    /// Rolling freely at `speed_mps`.
    pub fn new(model: &WheelsModel, speed_mps: f32) -> Self {
        let life = Life::new(&model.life);
        let underfoot = Underfoot::new(&model.surfaces, Lanes::ZERO);
        Self {
            suspension: Suspension::default(),
            carcass: Carcass::new(&model.tyres, underfoot.purchase(&life, Lanes::ONE)),
            harm: WheelHarm::NONE,
            life,
            underfoot,
            spin_radps: model.present.keep(speed_mps * model.per_radius),
            rotation_rad: Lanes::ZERO,
            axle: model.linkage.axles(0.0, Lanes::ZERO, Lanes::ZERO, Lanes::ZERO),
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
        match &model.geometry {
            Some(geometry) => geometry.hubs(upright, self.suspension.travel_m),
            None => model.profile.as_ref().map_or(upright, |it| it.hubs(model.rest, self)),
        }
    }

    /// Each tyre's peak side force over its load, at its nominal load.
    #[inline(always)]
    pub fn friction(&self, model: &WheelsModel) -> Lanes {
        model.tyres.friction * self.carcass.purchase.grip_y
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
        self.suspension =
            Suspension::seated(&model.suspension, squash_m, alignment.at_least(0.0), felt_mps2);
        self.axle = model.linkage.axles(
            steer,
            self.suspension.travel_m,
            self.harm.toe_rad,
            self.readings.left_n,
        );
    }

    /// Moves the hubs, and finds each tyre's load and how it moves over the ground.
    /// `felt_mps2` is the body's acceleration at each hub along its Y axis, less gravity's.
    #[inline(always)]
    pub fn touch<const IS_USUAL: bool>(
        &mut self,
        model: &WheelsModel,
        steer: f32,
        chassis: &Chassis,
        footing: &Footing,
        felt_mps2: Lanes,
        dt: f32,
    ) -> Contact {
        let normal = footing.normal;
        let height_m = footing.height_m.within(Lanes::ZERO, model.radius_m);
        let point = self.hubs(model) - normal * height_m;
        let mut velocity =
            chassis.velocity.splat() + chassis.spin.splat().cross(point) - footing.velocity;

        let axle_before = self.axle;
        self.axle = model.linkage.axles(
            steer,
            self.suspension.travel_m,
            self.harm.toe_rad,
            self.readings.left_n,
        );
        if !IS_USUAL && let Some(orders) = &self.orders {
            self.axle = orders.turned(self.axle);
        }
        let sin_camber = -self.axle.dot(normal);
        // A series, within 0.1 % up to 20 degrees. A tyre far over on its side grips less for it.
        let lean = sin_camber.squared();
        let per_cos_camber = 1.0 + lean * (0.5 + 0.375 * lean);
        let forward = normal.cross(self.axle) * per_cos_camber;
        let left = normal.cross(forward);

        let loads = HubLoads {
            squash_m: model.radius_m - footing.height_m,
            closing_mps: -velocity.dot(normal),
            alignment: normal.y,
            other_n: self.lift_n + self.harm.sag_n - model.suspension.mass_kg * felt_mps2,
            damping: self.harm.damping,
            has_rim: footing.is_solid,
        };
        let (load_n, hub_inertia_n) = self.bear(model, &loads, dt);
        velocity.y += self.suspension.speed_mps;
        if let Some(geometry) = &model.geometry {
            velocity = geometry.scrubbed(
                velocity,
                self.suspension.speed_mps,
                normal.y * height_m * chassis.spin.z,
            );
        }

        let patch = ContactPatch {
            load_n,
            camber_rad: sin_camber,
            forward_mps: velocity.dot(forward).snap(),
            left_mps: velocity.dot(left).snap(),
        };

        self.readings.height_m = footing.height_m;
        self.readings.forward_mps = patch.forward_mps;
        self.readings.left_mps = patch.left_mps;

        Contact {
            // A leaning wheel touches the ground to one side of its hub.
            point: point + left * (height_m * sin_camber),
            forward,
            left,
            normal,
            hub_inertia_n,
            swing: match model.geometry {
                Some(_) => (self.axle - axle_before)
                    .map(|it| (it * (1.0 / dt)).within(-MOST_SWING_RADPS, MOST_SWING_RADPS)),
                None => Vec3::default(),
            },
            closing_mps: loads.closing_mps,
            over_ground_mps: footing.velocity.z - chassis.velocity.z,
            patch,
            pull: self.carcass.pull(&model.tyres, &patch, self.spin_radps, dt),
        }
    }

    /// Moves the hubs. It gives the load that reaches each tread, and the force that it took to move each hub.
    #[inline(always)]
    pub(super) fn bear(
        &mut self,
        model: &WheelsModel,
        loads: &HubLoads,
        dt: f32,
    ) -> (Lanes, Lanes) {
        let speed_before_mps = self.suspension.speed_mps;
        let load_n = self.suspension.step(&model.suspension, loads, dt);
        let hub_mps2 = (self.suspension.speed_mps - speed_before_mps) * (1.0 / dt);
        self.carried_n = match loads.has_rim {
            true => {
                let (change_n, most_n) = (
                    load_n - self.carried_n,
                    model.suspension.preload_n.abs() * (PROMPT_PER_S * dt),
                );
                (load_n
                    - (change_n - change_n.within(-most_n, most_n))
                        * (CARCASS_S / (CARCASS_S + dt)))
                    .snap()
            }
            false => load_n,
        };
        self.readings.load_n = load_n;
        (
            if loads.has_rim { load_n.above(0.0).keep(self.carried_n) } else { load_n },
            model.present.keep(model.suspension.mass_kg * hub_mps2),
        )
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
        let per_give = (model.inertia_kgm2 + contact.pull.inertia_kgm2) * (1.0 / dt);
        let give = 1.0 / per_give;
        let mut pull_nm = contact.pull.torque_nm;
        if let Some(geometry) = &model.geometry {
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

    /// Spins the wheels under `self.drive_nm`, and returns what they do to the body and to the steering rack.
    #[inline(always)]
    pub fn roll(
        &mut self,
        model: &WheelsModel,
        contact: &Contact,
        braked: &Braked,
        chassis: &Chassis,
        dt: f32,
    ) -> (Wrench, f32) {
        let friction_nm = braked.friction_nm(self.drive_nm);
        let turning = !braked.holds(friction_nm);
        let spin_radps = turning.keep(braked.wheel.speed_radps(self.drive_nm + friction_nm)).snap();
        let spin_change_radps = spin_radps - self.spin_radps;
        let rolling_nm = friction_nm.within(-braked.rolling_nm, braked.rolling_nm);
        let brake_nm = friction_nm - rolling_nm;
        self.readings.brake_nm = brake_nm.abs();
        self.spin_radps = spin_radps;
        self.rotation_rad = (self.rotation_rad + spin_radps * dt).wrapped(TAU);
        self.carcass.grip(&model.tyres, &contact.patch, &contact.pull, spin_change_radps, dt);

        let grip = &self.carcass.grip;
        let (mut forward_n, mut left_n) = (grip.fx_n, grip.fy_n);
        if self.underfoot.is_soft {
            let bogging_n = self.underfoot.bogging_n(&contact.patch);
            forward_n += bogging_n[0];
            left_n += bogging_n[1];
        }
        (self.readings.forward_n, self.readings.left_n) = (forward_n, left_n);
        let along_ground = contact.forward * forward_n + contact.left * left_n;
        let gyroscopic_nm = (chassis.spin.splat().cross(self.axle) + contact.swing)
            * (model.inertia_kgm2 * spin_radps);
        self.lift_n = along_ground.y;
        if let Some(geometry) = &model.geometry {
            self.lift_n += geometry.lift_n(&LevelLoads {
                grip_n: along_ground,
                brake_nm,
                leaning_nm: grip.mx_nm - gyroscopic_nm.z,
                drive_nm: self.drive_nm + self.motor_nm,
            });
        }
        let mut force = along_ground + contact.normal * self.readings.load_n;
        force.y = force.y - contact.hub_inertia_n;

        // Torque that spins a wheel up, or turns its axle, is torque that the body does not get.
        // A wheel that rolls forwards spins about the negative of its axle.
        let spin_up_nm = model.inertia_kgm2 * spin_change_radps * (1.0 / dt);
        let torque = contact.point.cross(force)
            + contact.forward * grip.mx_nm
            + contact.normal * grip.mz_nm
            + self.axle * (spin_up_nm - rolling_nm)
            + gyroscopic_nm;
        let [fx, fy, fz, tx] = Lanes::sums([force.x, force.y, force.z, torque.x]).to_array();
        let steering_nm = model.linkage.moment_nm(
            self.axle,
            contact,
            grip,
            brake_nm,
            contact.swing.y * (model.inertia_kgm2 * spin_radps),
        );
        let [ty, tz, steering_nm, _] =
            Lanes::sums([torque.y, torque.z, steering_nm, Lanes::ZERO]).to_array();
        (Wrench { force: Vec3::new(fx, fy, fz), torque: Vec3::new(tx, ty, tz) }, steering_nm)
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
