//! A vehicle on two wheels: round tyres, a fork that turns under its own forces, and a rider.

mod fork;
mod rider;
mod spec;
mod tyres;

pub(crate) use fork::Fork;
use serde::Serialize;
pub use spec::{MotorcycleSpec, RiderSpec};
pub(crate) use tyres::Profile;

use super::corner::Corner;
use super::spec::CarSpec;
use crate::error::Error;

/// The lanes of its wheels.
const FRONT: usize = 0;
const REAR: usize = 2;

#[derive(Clone, Debug)]
pub(crate) struct MotorcycleModel {
    pub spec: MotorcycleSpec,
    fork: Fork,
    /// The mean radius of the tyres' cross-sections, and the height of the centre of mass above their middles.
    crown_m: f32,
    height_m: f32,
    wheelbase_m: f32,
    lock_rad: f32,
    /// The part of the mass that the front wheel carries.
    front_kg: f32,
}

/// Angles are positive to the left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Motorcycle {
    pub steer_rad: f32,
    pub steer_radps: f32,
    /// The lean that the rider is making for.
    pub aim_rad: f32,
    /// The rate of roll as the rider feels it, without its quickest shakes.
    pub roll_radps: f32,
    /// The steady part of the rider's torque, and all of it.
    pub trim_nm: f32,
    pub torque_nm: f32,
    /// From upright, and nose up from the road.
    pub lean_rad: f32,
    pub pitch_rad: f32,
    /// How much the rider's feet are holding it, 0 to 1.
    pub feet: f32,
    /// The brake that is asked for, and what the rider has squeezed on.
    pub wanted_brake: f32,
    pub brake: f32,
}

impl MotorcycleModel {
    pub fn new(car: &CarSpec, spec: MotorcycleSpec, corners: &[Corner]) -> Result<Self, Error> {
        let [front, rear] = [0, 1].map(|it| &corners[it].axle);
        let crown_m =
            0.5 * (Profile::crown_m(&spec, &front.wheel) + Profile::crown_m(&spec, &rear.wheel));
        let (wheelbase_m, height_m) =
            (front.ahead_m - rear.ahead_m, car.body.centre_of_mass_height_m - crown_m);
        if height_m < crown_m {
            return Err(Error::data(
                "body.centre_of_mass_height_m is too low for a motorcycle on such wide tyres",
            ));
        }
        Ok(Self {
            fork: Fork::new(car, &spec, &corners[0])?,
            crown_m,
            height_m,
            wheelbase_m,
            lock_rad: car.steering.lock_rad,
            front_kg: car.body.mass_kg * -rear.ahead_m / wheelbase_m,
            spec,
        })
    }
}
