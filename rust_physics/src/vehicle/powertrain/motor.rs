//! An axle's own electric motor. It shares its torque evenly between the wheels, and takes over braking where it can.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::math::{Bounded, Lanes};
use crate::vehicle::corner::Corners;

/// An electric motor on one axle. It follows the throttle, the way that the gearbox is set. Beside an engine it makes a hybrid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MotorSpec {
    /// The most torque, at the two wheels together.
    #[garde(range(min = 0.0, max = 200_000.0))]
    pub torque_nm: f32,
    /// The most power.
    #[garde(range(min = 0.1, max = 5e6))]
    pub power_w: f32,
    /// The share of that torque and power with which it can take braking off the discs, and charge the battery.
    #[garde(range(min = 0.0, max = 1.0))]
    pub regeneration_share: f32,
}

impl Default for MotorSpec {
    fn default() -> Self {
        Self { torque_nm: 1500.0, power_w: 60_000.0, regeneration_share: 0.6 }
    }
}

/// For each of four wheels.
#[derive(Clone, Debug)]
pub(crate) struct Motors {
    pub torque_nm: Lanes,
    power_w: Lanes,
    /// One over the number of wheels on its axle.
    share: Lanes,
    regeneration_share: Lanes,
}

impl Motors {
    pub fn new(corners: &Corners) -> Option<Self> {
        let each = |value: fn(MotorSpec) -> f32| {
            corners.present().keep(corners.each(|c| c.axle.motor.map_or(0.0, value)))
        };
        let share = corners.each(|c| 1.0 / c.axle.wheel_count() as f32);
        corners.0.iter().any(|it| it.axle.motor.is_some()).then(|| Self {
            torque_nm: each(|it| it.torque_nm) * share,
            share,
            power_w: each(|it| it.power_w) * share,
            regeneration_share: each(|it| it.regeneration_share),
        })
    }

    #[inline(always)]
    pub fn most_nm(&self, spin_radps: Lanes) -> Lanes {
        let motor_radps = ((spin_radps + spin_radps.across_axle()) * self.share).abs();
        self.torque_nm.at_most(self.power_w / motor_radps.at_least(0.01))
    }

    /// The part of this braking that the motors can do.
    #[inline(always)]
    pub fn regained_nm(&self, brake_nm: Lanes, spin_radps: Lanes) -> Lanes {
        (self.most_nm(spin_radps) * self.regeneration_share)
            .at_most(brake_nm.at_most(brake_nm.across_axle()))
    }
}
