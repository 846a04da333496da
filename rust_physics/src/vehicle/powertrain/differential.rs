//! A differential: it splits torque in fixed shares, and friction moves some to the slower side.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::math::Bounded;
use crate::vehicle::shaft::Shaft;

/// How much a differential resists its two sides turning at different speeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DifferentialKind {
    /// Not at all.
    Open,
    /// Up to its preload or its bias ratio, whichever allows more.
    #[serde(alias = "lsd")]
    LimitedSlip,
    /// Completely.
    Locked,
}

/// A differential.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct DifferentialSpec {
    /// A short name.
    #[garde(length(chars, max = 200))]
    #[serde(default)]
    pub name: String,
    /// A line about it.
    #[garde(length(chars, max = 2000))]
    #[serde(default)]
    pub description: String,

    /// Open, limited-slip or locked.
    #[serde(deserialize_with = "crate::files::json::word")]
    pub kind: DifferentialKind,
    /// Limited-slip: the difference in torque that it holds with no drive.
    #[garde(range(min = 0.0, max = 100_000.0))]
    pub preload_nm: f32,
    /// Limited-slip: the slower side's torque over the faster side's, under power.
    #[garde(range(min = 1.0, max = 20.0))]
    pub bias: f32,
    /// Limited-slip: the same, off the throttle.
    #[garde(range(min = 1.0, max = 20.0))]
    pub coast_bias: f32,
}

impl Default for DifferentialSpec {
    fn default() -> Self {
        Self {
            name: String::new(),
            description: String::new(),
            kind: DifferentialKind::Open,
            preload_nm: 60.0,
            bias: 2.5,
            coast_bias: 1.5,
        }
    }
}

/// With input torque `T` and locking torque `L`, the sides get `share * T + L` and the rest.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Differential {
    share: f32,
    preload_nm: f32,
    /// The most locking torque for each newton metre of input, under power and coasting.
    locking: [f32; 2],
    is_open: bool,
}

impl Differential {
    pub fn new(spec: &DifferentialSpec, share: f32) -> Self {
        // The sides' torques differ by 2L, so a bias ratio B allows L = T (B - 1) / (2 (B + 1)).
        let locking = [spec.bias, spec.coast_bias].map(|bias| 0.5 * (bias - 1.0) / (bias + 1.0));
        let preload_nm = match spec.kind {
            DifferentialKind::Locked => f32::MAX,
            _ => 0.5 * spec.preload_nm,
        };
        Self { share, preload_nm, locking, is_open: spec.kind == DifferentialKind::Open }
    }

    /// The same gears with no friction.
    #[inline(always)]
    pub fn opened(self) -> Self {
        Self { is_open: true, ..self }
    }

    /// The input shaft, locked or slipping as last step's torque would leave it.
    #[inline(always)]
    pub fn join(&self, [a, b]: [Shaft; 2], last_torque_nm: f32) -> Shaft {
        let (share, rest) = (self.share, 1.0 - self.share);
        let mut lock_nm = 0.0;
        if !self.is_open {
            let (needed_nm, capacity_nm) = self.friction([a, b], last_torque_nm);
            if needed_nm.abs() < capacity_nm {
                let per_give = 1.0 / (a.give + b.give);
                let free = (a.free * b.give + b.free * a.give) * per_give;
                return Shaft { free, give: a.give * b.give * per_give };
            }
            lock_nm = needed_nm.within(-capacity_nm, capacity_nm);
        }
        Shaft {
            free: share * a.speed_radps(lock_nm) + rest * b.speed_radps(-lock_nm),
            give: share * share * a.give + rest * rest * b.give,
        }
    }

    /// The torque that each side gets.
    #[inline(always)]
    pub fn split(&self, sides: [Shaft; 2], torque_nm: f32) -> [f32; 2] {
        let mut lock_nm = 0.0;
        if !self.is_open {
            let (needed_nm, capacity_nm) = self.friction(sides, torque_nm);
            lock_nm = needed_nm.within(-capacity_nm, capacity_nm);
        }
        [self.share * torque_nm + lock_nm, (1.0 - self.share) * torque_nm - lock_nm]
    }

    /// The locking torque that would make both sides turn together, and the most that there can be.
    #[inline(always)]
    fn friction(&self, [a, b]: [Shaft; 2], torque_nm: f32) -> (f32, f32) {
        let gap_radps =
            b.speed_radps((1.0 - self.share) * torque_nm) - a.speed_radps(self.share * torque_nm);
        let locking = self.locking[usize::from(torque_nm < 0.0)];
        (gap_radps / (a.give + b.give), (locking * torque_nm.abs()).at_least(self.preload_nm))
    }
}
