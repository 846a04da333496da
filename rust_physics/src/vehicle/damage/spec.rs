//! How a car stands up to hits, as its file gives it.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// One end of a car.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum CarEnd {
    /// The nose.
    Front,
    /// The tail.
    Rear,
}

/// How the car stands up to hits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DamageSpec {
    /// A factor on the energy that each part takes to destroy.
    #[garde(range(min = 1e-4, max = 1000.0))]
    pub armour: f32,
    /// A factor on the damage and the dents from hits and landings. 0 is none. A match's rules have their own too.
    #[garde(range(min = 0.0, max = 100.0))]
    pub scale: f32,
    /// Where the engine is.
    #[garde(skip)]
    #[serde(deserialize_with = "crate::files::json::word")]
    pub engine_end: CarEnd,
    /// A factor on the depth of dents, which is only for show. About 0.7 gives a real car's crush.
    #[garde(range(min = 0.0, max = 10.0))]
    pub dent_scale: f32,
}

impl Default for DamageSpec {
    fn default() -> Self {
        Self { armour: 1.0, scale: 1.0, engine_end: CarEnd::Front, dent_scale: 0.18 }
    }
}

impl DamageSpec {
    /// 1 if the engine is in the nose, and -1 if it is in the tail.
    pub(crate) fn engine_ahead(&self) -> f32 {
        if self.engine_end == CarEnd::Front { 1.0 } else { -1.0 }
    }
}
