//! A kind of ground.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Lower ids are kept for built-in surfaces.
pub(crate) const FIRST_USER_SURFACE: u8 = 32;

/// A group of surfaces that a tyre treats alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SurfaceFamily {
    /// Hard and dry.
    Paved,
    /// Hard, under water.
    Wet,
    /// Ground that a tread can dig into.
    Loose,
    /// Packed snow.
    Snow,
    /// Ice.
    Ice,
}

impl SurfaceFamily {
    pub(crate) const ALL: [Self; 5] = [Self::Paved, Self::Wet, Self::Loose, Self::Snow, Self::Ice];

    /// As a file writes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Paved => "paved",
            Self::Wet => "wet",
            Self::Loose => "loose",
            Self::Snow => "snow",
            Self::Ice => "ice",
        }
    }
}

/// A kind of ground. Its factors are 1 for dry tarmac.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct SurfaceSpec {
    /// What the host writes in a wheel's surface input. New surfaces take 32 to 255.
    pub id: u8,
    /// A line about it.
    #[garde(length(chars, max = 2000))]
    pub description: String,
    /// The group that a tyre's `affinity` may name it by.
    #[serde(deserialize_with = "crate::files::json::word")]
    pub family: SurfaceFamily,
    /// A factor on the tyre's friction along the wheel, or in a match with a road, along that.
    #[garde(range(min = 0.01, max = 3.0))]
    pub grip_along: f32,
    /// A factor on the tyre's friction across the wheel, or in a match with a road, across that.
    #[garde(range(min = 0.01, max = 3.0))]
    pub grip_across: f32,
    /// A factor on the tyre's slip stiffness. Ground that gives way needs more slip for its grip.
    #[garde(range(min = 0.05, max = 2.0))]
    pub stiffness: f32,
    /// Rolling resistance over load, on top of the tyre's own.
    #[garde(range(min = 0.0, max = 0.5))]
    pub rolling_resistance: f32,
    /// Drag over load for each m/s, as the wheel ploughs. It stops growing at 0.8 of the load.
    #[garde(range(min = 0.0, max = 0.5))]
    pub bogging_s_per_m: f32,
    /// The most that bumps rise above, and dip below, the ground that the host reports.
    #[garde(range(min = 0.0, max = 0.1))]
    pub bump_height_m: f32,
    /// From crest to crest of the shortest bumps. The longest are about three times this.
    #[garde(range(min = 0.6, max = 100.0))]
    pub bump_length_m: f32,
    /// A factor on how well the ground conducts heat from the tyre.
    #[garde(range(min = 0.0, max = 20.0))]
    pub cooling: f32,
    /// A factor on tyre wear.
    #[garde(range(min = 0.0, max = 20.0))]
    pub abrasion: f32,
    /// The water that stands on it. A tyre with a `tread_depth_m` loses grip on it with speed, up to aquaplaning.
    #[garde(range(min = 0.0, max = 1.0))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub water_depth_m: Option<f32>,
}

impl Default for SurfaceSpec {
    fn default() -> Self {
        Self {
            id: 0,
            description: String::new(),
            family: SurfaceFamily::Paved,
            grip_along: 1.0,
            grip_across: 1.0,
            stiffness: 1.0,
            rolling_resistance: 0.0,
            bogging_s_per_m: 0.0,
            bump_height_m: 0.0,
            bump_length_m: 2.0,
            cooling: 1.0,
            abrasion: 1.0,
            water_depth_m: None,
        }
    }
}
