//! A whole car as data.

use std::collections::BTreeMap;

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::aero::AeroSpec;
use super::assists::AssistsSpec;
use super::body::BodySpec;
use super::brakes::BrakesSpec;
use super::corner::AxleSpec;
use super::damage::DamageSpec;
use super::motorcycle::MotorcycleSpec;
use super::powertrain::{
    BatterySpec, ClutchSpec, DrivetrainSpec, EngineSpec, FuelSpec, GearboxSpec,
};
use super::steering::SteeringSpec;
use super::towing::HitchSpec;
use crate::error::Error;
use crate::surface::{ConditionsSpec, SurfaceSpec};
use crate::tyre::{FittedTyre, Tyre};

/// Everything that describes a car. It is what a car file holds, once names of parts are looked up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct CarSpec {
    /// The version of the file format.
    pub version: u32,
    /// A short name.
    #[garde(length(chars, max = 200))]
    #[serde(default)]
    pub name: String,
    /// A line about the car.
    #[garde(length(chars, max = 2000))]
    #[serde(default)]
    pub description: String,
    /// Mass and size.
    #[garde(dive)]
    pub body: BodySpec,
    /// From front to back.
    #[garde(length(min = 1, max = 8), dive)]
    pub axles: Vec<AxleSpec>,
    /// Lock, geometry and feel.
    #[garde(dive)]
    #[serde(default)]
    pub steering: SteeringSpec,
    /// The engine. A trailer or a cart has none.
    #[garde(dive)]
    #[serde(default = "EngineSpec::none", skip_serializing_if = "EngineSpec::is_none")]
    pub engine: EngineSpec,
    /// The clutch.
    #[garde(dive)]
    #[serde(default)]
    pub clutch: ClutchSpec,
    /// The gearbox. An engine needs one.
    #[garde(dive)]
    #[serde(default = "GearboxSpec::none", skip_serializing_if = "GearboxSpec::is_none")]
    pub gearbox: GearboxSpec,
    /// Driven wheels and differentials.
    #[garde(dive)]
    #[serde(default)]
    pub drivetrain: DrivetrainSpec,
    /// The tank. It runs down only if `conditions.fuel_use` asks.
    #[garde(dive)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fuel: Option<FuelSpec>,
    /// The battery. It runs down only if `conditions.fuel_use` asks.
    #[garde(dive)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub battery: Option<BatterySpec>,
    /// The brakes.
    #[garde(dive)]
    pub brakes: BrakesSpec,
    /// Drag, downforce and boost.
    #[garde(dive)]
    #[serde(default)]
    pub aero: AeroSpec,
    /// The driving aids.
    #[garde(dive)]
    #[serde(default)]
    pub assists: AssistsSpec,
    /// Armour and dents.
    #[garde(dive)]
    #[serde(default)]
    pub damage: DamageSpec,
    /// The steering axis and the rider of a vehicle on two single wheels.
    #[garde(dive)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub motorcycle: Option<MotorcycleSpec>,
    /// What it tows by. If absent, a ball just behind its bodywork.
    #[garde(dive)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hitch: Option<HitchSpec>,
    /// What it is towed by. Having one makes it a trailer.
    #[garde(dive)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub coupling: Option<HitchSpec>,
    /// A trailer that comes with it: a built-in name, or its fields. The springs are set for its weight.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<serde_json::Value>")]
    pub trailer: Option<Box<CarSpec>>,
    /// Temperatures, and the effects of heat, pressure and wear.
    #[garde(dive)]
    #[serde(default)]
    pub conditions: ConditionsSpec,
    /// Your own surfaces, and changes to built-in ones, by name.
    #[garde(length(max = 256), dive)]
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub surfaces: BTreeMap<String, SurfaceSpec>,
}

impl CarSpec {
    /// Whether it has an engine or a main motor. With none, `engine` and `gearbox` stand for nothing.
    pub fn has_engine(&self) -> bool {
        !self.engine.is_none()
    }

    /// How many wheels it has, with twins counted as one, and without its trailer's.
    pub fn wheel_count(&self) -> usize {
        self.axles.iter().map(AxleSpec::wheel_count).sum()
    }
    /// The left tyre of an axle, by itself.
    ///
    /// # Errors
    /// If there is no such axle, or its tyre is not valid.
    pub fn tyre(&self, axle: usize) -> Result<Tyre, Error> {
        self.fitted_tyre(axle).map(|tyre| Tyre::fitted(&tyre))
    }

    /// What is valid in it, but is unlikely to be meant. Each says what to do.
    pub fn warnings(&self) -> Vec<String> {
        let of_axle = |(index, axle): (usize, &AxleSpec)| {
            let file = axle.tyre.tir.as_ref().filter(|_| axle.tyre.rolling_resistance.is_none())?;
            Some(format!("axles[{index}].tyre: {}", Tyre::from_tir(file).ok()?.warning()?))
        };
        self.axles.iter().enumerate().filter_map(of_axle).collect()
    }

    /// The share of an axle's change of load under braking that its links carry, and not its springs: anti-dive at the front, and anti-lift at the rear.
    ///
    /// # Panics
    /// If there is no such axle.
    pub fn anti_braking(&self, axle: usize) -> f32 {
        let (AxleSpec { suspension, ahead_m, .. }, bias) =
            (&self.axles[axle], self.brakes.front_bias);
        self.anti(
            *ahead_m,
            suspension.braked_patch_slope.or(suspension.hub_slope),
            if *ahead_m > 0.0 { bias } else { 1.0 - bias },
        )
    }

    /// The same under power: anti-lift at the front, and anti-squat at the rear.
    ///
    /// # Panics
    /// If there is no such axle.
    pub fn anti_driving(&self, axle: usize) -> f32 {
        let AxleSpec { suspension, ahead_m, .. } = &self.axles[axle];
        let slope =
            suspension.solid_axle.and(suspension.braked_patch_slope).or(suspension.hub_slope);
        self.anti(*ahead_m, slope, self.drivetrain.share_of_end(*ahead_m > 0.0))
    }

    /// `share` is this end's share of the force.
    fn anti(&self, ahead_m: f32, slope: Option<f32>, share: f32) -> f32 {
        let wheelbase_m = self.axles[0].ahead_m - self.axles[self.axles.len() - 1].ahead_m;
        slope.unwrap_or(0.0) * share * wheelbase_m.copysign(ahead_m)
            / self.body.centre_of_mass_height_m
    }

    pub(crate) fn fitted_tyre(&self, index: usize) -> Result<FittedTyre, Error> {
        let axle =
            self.axles.get(index).ok_or_else(|| Error::data(format!("no axles[{index}]")))?;
        FittedTyre::new(&axle.tyre, axle.wheel.radius_m, axle.wheel.rated_load_n)
            .map_err(|error| error.within(format_args!("axles[{index}].tyre")))
    }
}
