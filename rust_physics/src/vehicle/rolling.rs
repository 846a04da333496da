//! Wheels through one step: they meet the ground, and then turn and push the body. It is the same for one car's and for four cars'.

use std::f32::consts::TAU;

use super::body::{Chassis, Footing, Wrench};
use super::brakes::Braked;
use super::contact::Contact;
use super::geometry::LevelLoads;
use super::suspension::HubLoads;
use super::wheels::Wheels;
use super::wheels_model::RunningGear;
use crate::math::{Bounded, Lanes, Mask, OneCar, Vec3, Width, pack};
use crate::tyre::ContactPatch;

/// The time constant of [`Wheels::carried_n`].
const CARCASS_S: f32 = 0.02;
/// A key can turn the wheels at once, but no rack can. Their gyroscopic torque goes by this rate at most.
const MOST_SWING_RADPS: f32 = 3.0;
/// It follows at once a change of up to this many standing loads a second. To lag that would keep a parked car rocking.
const PROMPT_PER_S: f32 = 5.0;

/// How the body moves through a step of `dt`, for each wheel.
#[derive(Clone, Copy)]
pub(super) struct Carriage<W: Width = OneCar> {
    velocity: Vec3<Lanes<W>>,
    spin: Vec3<Lanes<W>>,
    dt: Lanes<W>,
}

pack!(Carriage { velocity, spin, dt });

impl Carriage {
    #[inline(always)]
    pub fn new(chassis: &Chassis, dt: f32) -> Self {
        Self { velocity: chassis.velocity.splat(), spin: chassis.spin.splat(), dt: dt.into() }
    }
}

/// Where the wheels are, and what they are about to meet. See [`Footing`].
#[derive(Clone, Copy)]
pub(super) struct Approach<W: Width = OneCar> {
    hubs: Vec3<Lanes<W>>,
    steer: Lanes<W>,
    /// The body's acceleration at each hub along its Y axis, less gravity's.
    felt_mps2: Lanes<W>,
    height_m: Lanes<W>,
    normal: Vec3<Lanes<W>>,
    velocity: Vec3<Lanes<W>>,
    is_solid: Mask<W>,
}

pack!(Approach { hubs, steer, felt_mps2, height_m, normal, velocity, is_solid });

impl Approach {
    #[inline(always)]
    pub fn new(hubs: Vec3<Lanes>, steer: f32, felt_mps2: Lanes, footing: &Footing) -> Self {
        let &Footing { height_m, normal, velocity, is_solid, .. } = footing;
        let (steer, is_solid) = (steer.into(), Mask::from_fn(|_| is_solid));
        Self { hubs, steer, felt_mps2, height_m, normal, velocity, is_solid }
    }
}

/// What each wheel does to the body, and to the steering rack.
#[derive(Clone, Copy)]
pub(super) struct Thrust<W: Width = OneCar> {
    force: Vec3<Lanes<W>>,
    torque: Vec3<Lanes<W>>,
    steering_nm: Lanes<W>,
}

pack!(Thrust { force, torque, steering_nm });

impl Thrust {
    #[inline(always)]
    pub fn sum(&self) -> (Wrench, f32) {
        let Self { force, torque, steering_nm } = *self;
        let [fx, fy, fz, tx] = Lanes::sums([force.x, force.y, force.z, torque.x]).to_array();
        let [ty, tz, steering_nm, _] =
            Lanes::sums([torque.y, torque.z, steering_nm, Lanes::ZERO]).to_array();
        (Wrench { force: Vec3::new(fx, fy, fz), torque: Vec3::new(tx, ty, tz) }, steering_nm)
    }
}

impl<W: Width> Wheels<W> {
    /// Moves the hubs, and finds each tyre's load and how it moves over the ground.
    /// `turned` may steer the axles further.
    #[inline(always)]
    pub(super) fn touch(
        &mut self,
        model: &RunningGear<W>,
        chassis: &Carriage<W>,
        footing: &Approach<W>,
        turned: impl FnOnce(Vec3<Lanes<W>>) -> Vec3<Lanes<W>>,
    ) -> Contact<W> {
        let (&Approach { hubs, steer, felt_mps2, .. }, dt) = (footing, chassis.dt);
        let normal = footing.normal;
        let height_m = footing.height_m.at_least(0.0).at_most(model.radius_m);
        let point = hubs - normal * height_m;
        let mut velocity = chassis.velocity + chassis.spin.cross(point) - footing.velocity;

        let axle_before = self.axle;
        self.axle = turned(model.linkage.axles(
            steer,
            self.suspension.travel_m,
            self.harm.toe_rad,
            self.readings.left_n,
        ));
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

        let zero = dt.filled(0.0);
        Contact {
            // A leaning wheel touches the ground to one side of its hub.
            point: point + left * (height_m * sin_camber),
            forward,
            left,
            normal,
            hub_inertia_n,
            swing: match model.geometry {
                Some(_) => (self.axle - axle_before).map(
                    #[inline(always)]
                    |it| (it * (1.0 / dt)).within(-MOST_SWING_RADPS, MOST_SWING_RADPS),
                ),
                None => Vec3::new(zero, zero, zero),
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
        model: &RunningGear<W>,
        loads: &HubLoads<W>,
        dt: Lanes<W>,
    ) -> (Lanes<W>, Lanes<W>) {
        let speed_before_mps = self.suspension.speed_mps;
        let load_n = self.suspension.step(&model.suspension, loads, dt);
        let hub_mps2 = (self.suspension.speed_mps - speed_before_mps) * (1.0 / dt);
        let (change_n, most_n) =
            (load_n - self.carried_n, model.suspension.preload_n.abs() * (PROMPT_PER_S * dt));
        let lag_n = (change_n - change_n.within(-most_n, most_n)) * (CARCASS_S / (CARCASS_S + dt));
        self.carried_n = loads.has_rim.select((load_n - lag_n).snap(), load_n);
        self.readings.load_n = load_n;
        (
            loads.has_rim.select(load_n.above(0.0).keep(self.carried_n), load_n),
            model.present.keep(model.suspension.mass_kg * hub_mps2),
        )
    }

    /// Spins the wheels under `self.drive_nm`. `bogging_n` is soft ground's drag, forwards and to the left.
    #[inline(always)]
    pub(super) fn roll(
        &mut self,
        model: &RunningGear<W>,
        contact: &Contact<W>,
        braked: &Braked<W>,
        chassis: &Carriage<W>,
        bogging_n: [Lanes<W>; 2],
    ) -> Thrust<W> {
        let dt = chassis.dt;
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
        let (forward_n, left_n) = (grip.fx_n + bogging_n[0], grip.fy_n + bogging_n[1]);
        (self.readings.forward_n, self.readings.left_n) = (forward_n, left_n);
        let along_ground = contact.forward * forward_n + contact.left * left_n;
        let gyroscopic_nm =
            (chassis.spin.cross(self.axle) + contact.swing) * (model.inertia_kgm2 * spin_radps);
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
        let steering_nm = model.linkage.moment_nm(
            self.axle,
            contact,
            grip,
            brake_nm,
            contact.swing.y * (model.inertia_kgm2 * spin_radps),
        );
        Thrust { force, torque, steering_nm }
    }
}
