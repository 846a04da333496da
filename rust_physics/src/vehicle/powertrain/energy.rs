//! Fuel and charge: how much the car holds, and how much it has used.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::error::Error;
use crate::files::document::ensure;
use crate::math::Bounded;
use crate::vehicle::spec::CarSpec;

/// Petrol's and diesel's, near enough.
const FUEL_J_PER_KG: f32 = 43e6;
const J_PER_KWH: f32 = 3.6e6;

/// The fuel for an engine that is not electric.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct FuelSpec {
    /// What a full tank holds. It is part of `body.mass_kg`, and the car grows lighter as it burns. A litre of petrol is 0.74 kg.
    #[garde(range(min = 0.01, max = 5000.0))]
    pub capacity_kg: f32,
    /// The share of the fuel's heat that becomes work, before the engine's own friction.
    #[garde(range(min = 0.05, max = 0.7))]
    pub efficiency: f32,
}

impl Default for FuelSpec {
    fn default() -> Self {
        Self { capacity_kg: 40.0, efficiency: 0.37 }
    }
}

/// The battery for an electric engine, and for the axles' motors. Its mass is part of `body.mass_kg`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct BatterySpec {
    /// What it holds when full.
    #[garde(range(min = 0.001, max = 5000.0))]
    pub capacity_kwh: f32,
    /// From the battery to the shaft, and the same on the way back.
    #[garde(range(min = 0.3, max = 1.0))]
    pub efficiency: f32,
}

impl Default for BatterySpec {
    fn default() -> Self {
        Self { capacity_kwh: 60.0, efficiency: 0.9 }
    }
}

/// The share of each store that a joule of work takes. It is 0 for one that the car lacks.
#[derive(Clone, Debug)]
pub(crate) struct EnergyModel {
    fuel_per_j: f32,
    /// When driving, and when braking.
    charge_per_j: [f32; 2],
    /// A full tank's share of the car's mass.
    pub tank_share: f32,
}

impl EnergyModel {
    /// There is none unless the conditions ask for it.
    pub fn new(spec: &CarSpec) -> Option<Self> {
        let rate = spec.conditions.fuel_use.filter(|it| *it > 0.0)?;
        let fuel = spec.fuel.filter(|_| !spec.engine.is_electric());
        Some(Self {
            fuel_per_j: fuel
                .map_or(0.0, |it| rate / (it.efficiency * FUEL_J_PER_KG * it.capacity_kg)),
            charge_per_j: spec.battery.map_or([0.0; 2], |it| {
                [1.0 / it.efficiency, it.efficiency]
                    .map(|loss| rate * loss / (it.capacity_kwh * J_PER_KWH))
            }),
            tank_share: fuel.map_or(0.0, |it| it.capacity_kg / spec.body.mass_kg),
        })
    }
}

/// The share of each store that has been used. One step's use is too small for an `f32` to add.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Spent {
    pub fuel: f64,
    pub charge: f64,
}

impl Spent {
    /// With these shares left.
    pub fn leaving(fuel: f32, charge: f32) -> Result<Self, Error> {
        for (name, share) in [("fuel", fuel), ("charge", charge)] {
            ensure(
                (0.0..=1.0).contains(&share),
                &format!("{name} is {share}; it must be from 0 (empty) to 1 (full)"),
            )?;
        }
        Ok(Self { fuel: 1.0 - f64::from(fuel), charge: 1.0 - f64::from(charge) })
    }

    pub fn has_fuel(&self, model: &EnergyModel) -> bool {
        self.fuel < 1.0 || model.fuel_per_j == 0.0
    }

    pub fn has_charge(&self, model: &EnergyModel) -> bool {
        self.charge < 1.0 || model.charge_per_j[0] == 0.0
    }

    /// Takes the work of burning fuel, and that of motors, which is negative when they brake.
    pub fn take(&mut self, model: &EnergyModel, burnt_j: f32, electric_j: f32) {
        let charge = electric_j * model.charge_per_j[usize::from(electric_j < 0.0)];
        self.fuel = (self.fuel + f64::from(burnt_j * model.fuel_per_j)).within(0.0, 1.0);
        self.charge = (self.charge + f64::from(charge)).within(0.0, 1.0);
    }
}
