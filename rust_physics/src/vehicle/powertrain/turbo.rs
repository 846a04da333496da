//! The turbocharger: boost follows load and engine speed, with a lag.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::math::{Bounded, follow, lerp};

/// Boost is vented in this share of the time that it takes to build.
const VENT_SHARE: f32 = 0.5;

/// A turbocharger.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct TurboSpec {
    /// Full boost, above the air's own pressure.
    #[garde(range(min = 1000.0, max = 1e6))]
    pub pressure_pa: f32,
    /// The share of the torque curve that is made with no boost.
    #[garde(range(min = 0.1, max = 1.0))]
    pub unboosted_share: f32,
    /// The lowest speed at which it reaches full boost. Below, boost goes as the square of speed.
    #[garde(range(min = 100.0, max = 30_000.0))]
    pub full_boost_rpm: f32,
    /// The time constant with which boost builds.
    #[garde(range(min = 0.0, max = 10.0))]
    pub spool_s: f32,
}

impl TurboSpec {
    #[inline(always)]
    pub(super) fn torque_share(&self, boost: f32) -> f32 {
        lerp(self.unboosted_share, 1.0, boost)
    }

    /// The share of full boost that the turbo settles at, at full load.
    #[inline(always)]
    pub(super) fn steady_boost(&self, rpm: f32) -> f32 {
        let flow = (rpm / self.full_boost_rpm).within(0.0, 1.0);
        flow * flow
    }

    #[inline(always)]
    pub(super) fn spool(&self, boost: f32, load: f32, rpm: f32, dt: f32) -> f32 {
        let target = load * self.steady_boost(rpm);
        let lag_s = if target > boost { self.spool_s } else { VENT_SHARE * self.spool_s };
        follow(boost, target, lag_s, dt)
    }
}
