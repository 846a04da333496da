//! A tyre as a car file gives it.

use std::collections::BTreeMap;

use garde::Validate;
use serde::{Deserialize, Serialize};

/// The rule that turns slip into force.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TyreLaw {
    /// Pacejka's Magic Formula, from `tir`, `tir_file` or `coefficients`.
    MagicFormula,
    /// Grip times load in any direction, and a lower share of that when sliding.
    FrictionCircle,
}

/// A tyre.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct TyreSpec {
    /// The rule that turns slip into force.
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
}

impl Default for TyreSpec {
    fn default() -> Self {
        Self {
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
        }
    }
}
