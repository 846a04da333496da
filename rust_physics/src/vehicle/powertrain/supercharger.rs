//! The supercharger: boost that follows the throttle at once.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::math::Bounded;

/// The torque gained for each pascal, as a share. Heat, and the work of driving it, leave three quarters of what the air's own pressure would give.
const GAIN_PER_PA: f32 = 0.75 / 101_325.0;

/// A supercharger. It adds to the torque curve: 37 % for 50,000 Pa.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SuperchargerSpec {
    /// Full boost, above the air's own pressure.
    #[garde(range(min = 1000.0, max = 500_000.0))]
    pub pressure_pa: f32,
    /// The lowest speed at which it reaches full boost. Below, boost goes as the square of speed. A Roots blower's is low, and a centrifugal one's is the limiter's.
    #[garde(range(min = 100.0, max = 30_000.0))]
    pub full_boost_rpm: f32,
}

impl Default for SuperchargerSpec {
    fn default() -> Self {
        Self { pressure_pa: 50_000.0, full_boost_rpm: 1500.0 }
    }
}

impl SuperchargerSpec {
    /// At full throttle.
    #[inline]
    pub(crate) fn boost_pa(&self, rpm: f32) -> f32 {
        let flow = (rpm / self.full_boost_rpm).within(0.0, 1.0);
        self.pressure_pa * flow * flow
    }

    #[inline]
    pub(super) fn torque_gain(&self, rpm: f32) -> f32 {
        1.0 + GAIN_PER_PA * self.boost_pa(rpm)
    }
}
