//! The front of a motorcycle as a second body, hinged to the first.
//!
//! Its owner knows only one rigid body, with no product of inertia. So the two are solved together here, and the owner is given
//! the force and torque that move its one body as the frame would move.

use super::{FRONT, Motorcycle, MotorcycleModel, MotorcycleSpec, Profile};
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Bounded, Quat, Vec3, snap};
use crate::vehicle::contact::Contact;
use crate::vehicle::corner::{Corner, Corners};
use crate::vehicle::spec::CarSpec;
use crate::vehicle::{Chassis, Wheels, WheelsModel, Wrench};

/// In car axes, with the wheel straight ahead.
#[derive(Clone, Debug)]
pub(crate) struct Fork {
    pub axis: Vec3,
    pub pivot: Vec3,
    mass_kg: f32,
    centre: Vec3,
    /// Its angular momentum about that centre, for each rad/s of steering.
    momentum_kgm2: Vec3,
    /// About the steering axis.
    pub inertia_kgm2: f32,
    /// Of the whole machine.
    whole_kg: f32,
    whole_kgm2: Vec3,
    product_kgm2: f32,
}

/// How steering and the frame's motion are tied together, at one angle of steer.
struct Coupling {
    /// The momentum, and the angular momentum, of each rad/s of steering.
    linear: Vec3,
    angular: Vec3,
    /// How far steering has moved the whole machine's centre of mass.
    shift_m: Vec3,
    /// The fork's inertia, with the frame free to give way.
    free_kgm2: f32,
}

impl Fork {
    pub fn new(car: &CarSpec, spec: &MotorcycleSpec, front: &Corner) -> Result<Self, Error> {
        let (wheel, profile) =
            (&front.axle.wheel, Profile::new(spec, &Corners::new(std::slice::from_ref(front))));
        let hub = Vec3::new(
            0.0,
            front.loaded_radius_m() - car.body.centre_of_mass_height_m,
            -front.axle.ahead_m,
        );
        let (axis, pivot) = (profile.slide.lane(FRONT), profile.pivot(hub.splat()));
        let mass_kg = spec.fork_mass_kg.unwrap_or(2.0 * wheel.mass_kg);
        let centre = hub
            + spec.fork_centre_m.map_or(axis * (0.5 * wheel.radius_m), |[ahead_m, above_m]| {
                Vec3::new(0.0, above_m, -ahead_m)
            });
        let usual_kgm2 =
            0.5 * wheel.inertia_kgm2 + 0.08 * mass_kg * wheel.radius_m * wheel.radius_m;
        let [roll, yaw, product] = spec.fork_inertia_kgm2.unwrap_or([usual_kgm2, usual_kgm2, 0.0]);
        let (momentum_kgm2, swept) = (
            Vec3::new(0.0, yaw * axis.y + product * axis.z, product * axis.y + roll * axis.z),
            axis.cross(centre - pivot),
        );
        let fork = Self {
            axis,
            pivot,
            mass_kg,
            centre,
            momentum_kgm2,
            inertia_kgm2: axis.dot(momentum_kgm2) + mass_kg * swept.dot(swept),
            whole_kg: car.body.mass_kg,
            whole_kgm2: car.body.inertia(),
            product_kgm2: spec.product_of_inertia_kgm2,
        };
        ensure(
            fork.product_kgm2 * fork.product_kgm2 < 0.8 * fork.whole_kgm2.y * fork.whole_kgm2.z,
            "motorcycle.product_of_inertia_kgm2 is too large for body.inertia_kgm2",
        )?;
        let is_light = [0.0, car.steering.lock_rad]
            .iter()
            .all(|&it| fork.coupling(it).free_kgm2 > 0.2 * fork.inertia_kgm2.abs());
        ensure(
            is_light,
            "motorcycle.fork_mass_kg or fork_inertia_kgm2 is impossible on this body",
        )?;
        Ok(fork)
    }

    /// The whole machine's angular acceleration under a torque.
    fn turning(&self, torque: Vec3) -> Vec3 {
        let (Vec3 { x: pitch, y: yaw, z: roll }, product) = (self.whole_kgm2, self.product_kgm2);
        let per = 1.0 / (yaw * roll - product * product);
        Vec3::new(
            torque.x / pitch,
            (roll * torque.y - product * torque.z) * per,
            (yaw * torque.z - product * torque.y) * per,
        )
    }

    fn coupling(&self, steer_rad: f32) -> Coupling {
        let turn = Quat::from_axis_angle(self.axis, steer_rad);
        let arm = turn.rotate(self.centre - self.pivot);
        let linear = self.axis.cross(arm) * self.mass_kg;
        let angular = turn.rotate(self.momentum_kgm2) + (self.pivot + arm).cross(linear);
        Coupling {
            linear,
            angular,
            shift_m: (self.pivot + arm - self.centre) * (self.mass_kg / self.whole_kg),
            free_kgm2: self.inertia_kgm2
                - linear.dot(linear) / self.whole_kg
                - angular.dot(self.turning(angular)),
        }
    }

    /// What the road and the wheel's spin do about the steering axis, once the wheels have rolled.
    pub(in crate::vehicle) fn moment_nm(
        &self,
        model: &WheelsModel,
        wheels: &Wheels,
        contact: &Contact,
        chassis: &Chassis,
    ) -> f32 {
        let (readings, grip) = (&wheels.readings, &wheels.carcass.grip);
        let force = contact.forward * readings.forward_n
            + contact.left * readings.left_n
            + contact.normal * readings.load_n;
        let gyroscopic_nm = (chassis.spin.splat().cross(wheels.axle) + contact.swing)
            * (model.running.inertia_kgm2 * wheels.spin_radps);
        let torque = (contact.point - self.pivot.splat()).cross(force)
            + contact.forward * grip.mx_nm
            + contact.normal * grip.mz_nm
            + gyroscopic_nm;
        torque.lane(FRONT).dot(self.axis)
    }
}

impl Motorcycle {
    /// Turns the fork under a moment and a damper. `outside` acts on the whole machine, and what comes back is for its owner's body.
    pub(super) fn swing(
        &mut self,
        model: &MotorcycleModel,
        outside: Wrench,
        moment_nm: f32,
        damping_nms: f32,
        dt: f32,
    ) -> Wrench {
        let (fork, Coupling { linear, angular, shift_m, free_kgm2 }) =
            (&model.fork, model.fork.coupling(self.steer_rad));
        let torque = outside.torque - shift_m.cross(outside.force);
        let free_nm = moment_nm
            - linear.dot(outside.force) / fork.whole_kg
            - angular.dot(fork.turning(torque));
        let free_radps =
            (free_kgm2 * self.steer_radps + free_nm * dt) / (free_kgm2 + damping_nms * dt);
        let [least, most] = [-model.lock_rad, model.lock_rad].map(|it| (it - self.steer_rad) / dt);
        let before_radps = std::mem::replace(
            &mut self.steer_radps,
            snap(free_radps.within(least.at_most(0.0), most.at_least(0.0))),
        );
        self.steer_rad = snap(self.steer_rad + self.steer_radps * dt);
        let steer_radps2 = (self.steer_radps - before_radps) / dt;
        Wrench {
            force: outside.force - linear * steer_radps2,
            torque: fork.turning(torque - angular * steer_radps2).scaled_by(fork.whole_kgm2),
        }
    }
}
