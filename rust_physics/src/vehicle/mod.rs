//! The one car model. It takes controls, the chassis's motion and the ground under each wheel, and
//! returns a force and a torque. Whoever owns the rigid body integrates them.

pub(crate) mod aero;
mod assisting;
mod assists;
pub(crate) mod body;
pub(crate) mod body_assists;
mod brakes;
mod check;
mod cockpit;
mod contact;
pub(crate) mod controls;
mod corner;
pub(crate) mod damage;
mod discs;
mod events;
pub(crate) mod file;
pub(crate) mod fit;
mod geometry;
mod groups;
pub(crate) mod handover;
mod keys;
mod model;
pub(crate) mod motorcycle;
pub(crate) mod orders;
mod pack;
pub(crate) mod powertrain;
mod propulsion;
pub(crate) mod rack;
mod refit;
mod rolling;
mod shaft;
mod shared;
mod spec;
pub(crate) mod state;
mod statics;
mod steering;
mod step;
mod stride;
pub(crate) mod suspension;
pub(crate) mod towing;
pub(crate) mod underfoot;
mod wheel_condition;
pub(crate) mod wheels;
mod wheels_model;

pub(crate) use body::{Chassis, Footing, WheelGround, Wrench};
pub(crate) use cockpit::{Feel, Intent};
pub use controls::Controls;
pub(crate) use controls::{PEDAL_STEPS, STEER_STEPS};
pub(crate) use events::{Event, MAX_EVENTS};
pub(crate) use handover::Handover;
pub(crate) use keys::Fingers;
pub(crate) use model::CarModel;
pub use orders::WheelOrder;
pub(crate) use pack::Packer;
pub(crate) use state::Car;
pub(crate) use step::Step;
pub use stride::Detail;
pub(crate) use stride::STEP_HZ;
pub(crate) use wheels::{Wheels, WheelsModel};

pub(crate) const MAX_AXLES: usize = 8;
pub(crate) const MAX_WHEELS: usize = 2 * MAX_AXLES;
/// Wheels are stepped four at a time. Each axle has two lanes, and a single wheel leaves its second empty.
pub(crate) const MAX_GROUPS: usize = MAX_AXLES / 2;

/// Calls a function that is generic over the number of groups, for a model.
macro_rules! by_groups {
    ($model:expr, $function:ident($($argument:expr),*)) => {
        match $model.wheels.len() {
            1 => $function::<1>($($argument),*),
            2 => $function::<2>($($argument),*),
            _ => $function::<{ $crate::vehicle::MAX_GROUPS }>($($argument),*),
        }
    };
}
pub(crate) use by_groups;

/// The types that make up a car file.
pub mod specs {
    pub use super::aero::AeroSpec;
    pub use super::assists::{AssistsSpec, Shifting};
    pub use super::body::{BodySpec, ShapeSpec};
    pub use super::body_assists::BodyAssistsSpec;
    pub use super::brakes::BrakesSpec;
    pub use super::corner::{AxleSpec, WheelLayout, WheelSpec};
    pub use super::damage::{CarEnd, DamageSpec};
    pub use super::discs::DiscsSpec;
    pub use super::motorcycle::{MotorcycleSpec, RiderSpec};
    pub use super::powertrain::{
        BatterySpec, ClutchSpec, DifferentialKind, DifferentialSpec, DriveLayout, DrivetrainSpec,
        EngineMounting, EngineSpec, FuelSpec, GearboxKind, GearboxSpec, MotorSpec,
        SkidSteeringSpec, SuperchargerSpec, TurboSpec,
    };
    pub use super::spec::CarSpec;
    pub use super::steering::SteeringSpec;
    pub use super::suspension::{DamperKneeSpec, SolidAxleSpec, SuspensionSpec};
    pub use super::towing::{Hitch, HitchKind, HitchSpec};
    pub use crate::surface::{ConditionsSpec, SurfaceFamily, SurfaceSpec};
    pub use crate::tyre::{TyreLaw, TyreSpec};
}
