//! What a car is driven in: the weather, and what runs down.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Temperatures, wind, the use of fuel, and which of a tyre's readings change its grip. With all three effects off, heat
/// and wear are not worked out at all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct ConditionsSpec {
    /// The air's temperature, in degrees Celsius.
    #[garde(range(min = -60.0, max = 70.0))]
    pub air_c: f32,
    /// The ground's temperature.
    #[garde(range(min = -60.0, max = 100.0))]
    pub road_c: f32,
    /// The temperature of new tyres, as from warmers. If absent, the air's.
    #[garde(range(min = -60.0, max = 200.0))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub new_tyre_c: Option<f32>,
    /// Whether the tread's temperature changes grip.
    pub heat: bool,
    /// Whether pressure changes grip.
    pub pressure: bool,
    /// Whether wear changes grip.
    pub wear: bool,
    /// The air's velocity, in world axes.
    #[garde(inner(inner(range(min = -100.0, max = 100.0))))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wind_mps: Option<[f32; 3]>,
    /// A factor on the use of fuel and charge. 1 is real. If absent, neither is used.
    #[garde(range(min = 0.0, max = 1000.0))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fuel_use: Option<f32>,
}

impl Default for ConditionsSpec {
    fn default() -> Self {
        Self {
            air_c: 20.0,
            road_c: 20.0,
            new_tyre_c: None,
            heat: true,
            pressure: true,
            wear: true,
            wind_mps: None,
            fuel_use: None,
        }
    }
}
