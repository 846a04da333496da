//! The clutch: dry friction between crank and gearbox, worked by the pedal or by the car.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::engine::EngineSpec;
use crate::math::{Bounded, RADPS_PER_RPM, lerp, snap};
use crate::vehicle::shaft::Shaft;

/// A clutch that is not given a capacity carries this many times the engine's peak torque.
const USUAL_MARGIN: f32 = 1.5;
/// An automatic clutch closes as the engine speeds up, over this share of its range.
const BAND_SHARE: f32 = 0.15;
/// It begins to bite at the first multiple of idle speed with no throttle, so the car does not
/// creep, and at the second from `LIGHT_THROTTLE` on, so a touch is enough to move off.
const RESTING_BITE: f32 = 1.05;
const CREEPING_BITE: f32 = 0.85;
const LIGHT_THROTTLE: f32 = 0.1;

/// The clutch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ClutchSpec {
    /// The most that it carries. If absent, 1.5 times the engine's peak torque.
    #[garde(range(min = 0.001, max = 200_000.0))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub capacity_nm: Option<f32>,
    /// Where the automatic clutch holds the engine in a full-throttle start, from idle (0) to the
    /// limiter (1).
    #[garde(range(min = 0.15, max = 0.9))]
    pub launch_revs: f32,
    /// How long it takes to close after a shift.
    #[garde(range(min = 0.005, max = 2.0))]
    pub engage_s: f32,
}

impl Default for ClutchSpec {
    fn default() -> Self {
        Self { capacity_nm: None, launch_revs: 0.5, engage_s: 0.1 }
    }
}

#[derive(Clone, Debug)]
pub(super) struct ClutchModel {
    pub capacity_nm: f32,
    pub per_engage_s: f32,
    pub launch_radps: f32,
    idle_radps: f32,
    band_radps: f32,
}

impl ClutchModel {
    pub fn new(spec: &ClutchSpec, engine: &EngineSpec) -> Self {
        let idle_radps = engine.idle_rpm * RADPS_PER_RPM;
        let range_radps = engine.limiter_rpm * RADPS_PER_RPM - idle_radps;
        Self {
            capacity_nm: spec.capacity_nm.unwrap_or(USUAL_MARGIN * engine.peak_torque_nm()),
            per_engage_s: 1.0 / spec.engage_s,
            launch_radps: match engine.is_electric() {
                true => 0.0,
                false => idle_radps + spec.launch_revs * range_radps,
            },
            idle_radps,
            band_radps: BAND_SHARE * range_radps,
        }
    }

    /// How far an automatic clutch is closed, given the speed of its faster side. It closes with
    /// speed like a centrifugal one, so it slips to move off and opens before the engine can stall.
    #[inline(always)]
    pub fn automatic(&self, speed_radps: f32, throttle: f32, launching: bool) -> f32 {
        if self.idle_radps == 0.0 {
            return 1.0;
        }
        let touch = touch(throttle);
        let mut bite_radps = self.idle_radps * lerp(RESTING_BITE, CREEPING_BITE, touch);
        if launching {
            bite_radps = lerp(bite_radps, self.launch_radps - self.band_radps, throttle * throttle);
        }
        ((speed_radps - bite_radps) / self.band_radps).within(0.0, 1.0)
    }
}

/// From 0 with no throttle to 1 with enough to move off.
#[inline(always)]
pub(super) fn touch(throttle: f32) -> f32 {
    (throttle * (1.0 / LIGHT_THROTTLE)).at_most(1.0)
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Clutch {
    /// From the engine to the gearbox.
    pub torque_nm: f32,
    /// The share of its capacity that it could carry.
    pub engagement: f32,
    pub locked: bool,
}

impl Clutch {
    /// Carries the torque that brings both sides to one speed, within `[least, most]`.
    #[inline(always)]
    pub(super) fn couple(&mut self, crank: Shaft, gearbox: Shaft, [least, most]: [f32; 2]) {
        let locking_nm = (crank.free - gearbox.free) / (crank.give + gearbox.give);
        self.torque_nm = snap(locking_nm.within(least, most));
        self.locked = least < locking_nm && locking_nm < most;
    }
}
