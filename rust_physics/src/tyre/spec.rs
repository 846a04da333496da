//! A tyre as a car file gives it.

use std::collections::BTreeMap;

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The rule that turns slip into force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TyreLaw {
    /// Pacejka's Magic Formula, from `tir`, `tir_file` or `coefficients`.
    MagicFormula,
    /// Grip times load in any direction, and a lower share of that when sliding.
    FrictionCircle,
}

/// A tyre.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct TyreSpec {
    /// A short name. A car that changes to tyres of another name gets new ones.
    #[garde(length(chars, max = 200))]
    pub name: String,
    /// A line about it.
    #[garde(length(chars, max = 2000))]
    pub description: String,
    /// The rule that turns slip into force.
    #[serde(deserialize_with = "crate::files::json::word")]
    pub law: TyreLaw,
    /// The friction circle's coefficient of friction, or a factor on the Magic Formula's.
    #[garde(range(min = 0.02, max = 5.0))]
    pub grip: f32,
    /// A .tir file, relative to the car's file. Only a car loaded from a path may name one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tir_file: Option<String>,
    /// The text of a .tir file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tir: Option<String>,
    /// Magic Formula coefficients by their .tir names, in SI units. They override a .tir file's.
    pub coefficients: BTreeMap<String, f32>,
    /// Friction circle: the share of grip that is left in a full slide.
    #[garde(range(min = 0.1, max = 1.0))]
    pub sliding_share: f32,
    /// Friction circle: the slip ratio of greatest grip, on tarmac.
    #[garde(range(min = 0.03, max = 1.0))]
    pub peak_slip_ratio: f32,
    /// Friction circle: the slip angle of greatest grip, on tarmac.
    #[garde(range(min = 0.03, max = 1.0))]
    pub peak_slip_angle_rad: f32,
    /// Rolling resistance over load. If absent, it comes from the coefficients, or is 0.012.
    #[garde(range(min = 0.0, max = 0.5))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rolling_resistance: Option<f32>,
    /// How far the tyre rolls while force builds, along and across, at its rated load. If absent,
    /// it comes from the coefficients, or from the radius.
    #[garde(inner(inner(range(min = 0.02, max = 3.0))))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub relaxation_length_m: Option<[f32; 2]>,
    /// Factors on grip, by the name of a surface or of its family. A surface's own name wins, and
    /// one that is not named has 1.
    #[garde(length(max = 300))]
    pub affinity: BTreeMap<String, f32>,
    /// The tread temperatures between which it has full grip, in degrees Celsius.
    #[garde(inner(range(min = -60.0, max = 300.0)))]
    pub working_range_c: [f32; 2],
    /// The share of grip that is left 60 degrees or more below that range.
    #[garde(range(min = 0.1, max = 1.0))]
    pub cold_grip: f32,
    /// The share of grip that is left 60 degrees or more above it.
    #[garde(range(min = 0.1, max = 1.0))]
    pub hot_grip: f32,
    /// The energy of slow sliding that wears it out, for each square metre of tread.
    #[garde(range(min = 1000.0, max = 1e12))]
    pub life_j_per_m2: f32,
    /// Its grooves when new, which clear water. 0 is a slick. If absent, its grip in the wet does not depend on speed.
    #[garde(range(min = 0.0, max = 0.1))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tread_depth_m: Option<f32>,
    /// The heat that its carcass loses through the rim, over what it loses through its sidewalls. If absent, 0.
    #[garde(range(min = 0.0, max = 20.0))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rim_cooling: Option<f32>,
}

impl Default for TyreSpec {
    fn default() -> Self {
        Self {
            name: String::new(),
            description: String::new(),
            law: TyreLaw::MagicFormula,
            grip: 1.0,
            tir_file: None,
            tir: None,
            coefficients: BTreeMap::new(),
            sliding_share: 0.8,
            peak_slip_ratio: 0.14,
            peak_slip_angle_rad: 0.16,
            rolling_resistance: None,
            relaxation_length_m: None,
            affinity: BTreeMap::new(),
            working_range_c: [10.0, 100.0],
            cold_grip: 0.9,
            hot_grip: 0.75,
            life_j_per_m2: 1e8,
            tread_depth_m: None,
            rim_cooling: None,
        }
    }
}
