//! A continuously variable gearbox: its ratio moves to hold the engine at the speed that the throttle asks for.

use super::engine::EngineSpec;
use super::gearbox::{GearboxKind, GearboxSpec};
use crate::math::{Bounded, RADPS_PER_RPM, follow, lerp};

/// With no throttle it holds the engine this far up its range.
const GENTLE_REVS: f32 = 0.12;
/// Flat out it holds peak power, but no more than this share of the limiter's speed.
const LATEST_SHARE: f32 = 0.92;
const LEAST_LAG_S: f32 = 0.1;

#[derive(Clone, Debug)]
pub(super) struct Variator {
    /// Engine speed over wheel speed, at each end of its range.
    ratios: [f32; 2],
    engine_radps: [f32; 2],
    lag_s: f32,
}

/// Its `position` goes from 0 at the first ratio to 1 at the last.
impl Variator {
    pub fn new(spec: &GearboxSpec, engine: &EngineSpec, final_drive: f32) -> Option<Self> {
        (spec.kind == GearboxKind::Cvt && spec.ratios.len() > 1).then(|| Self {
            ratios: [0, spec.ratios.len() - 1].map(|it| spec.ratios[it] * final_drive),
            engine_radps: [
                lerp(engine.idle_rpm, engine.limiter_rpm, GENTLE_REVS),
                engine.peak_power().1.at_most(LATEST_SHARE * engine.limiter_rpm),
            ]
            .map(|rpm| rpm * RADPS_PER_RPM),
            lag_s: spec.shift_s.at_least(LEAST_LAG_S),
        })
    }

    pub fn ratio(&self, position: f32) -> f32 {
        lerp(self.ratios[0], self.ratios[1], position)
    }

    pub fn wanted_position(&self, throttle: f32, wheel_radps: f32) -> f32 {
        let ratio = lerp(self.engine_radps[0], self.engine_radps[1], throttle * throttle)
            / wheel_radps.at_least(0.1);
        ((ratio - self.ratios[0]) / (self.ratios[1] - self.ratios[0])).within(0.0, 1.0)
    }

    pub fn moved(&self, position: f32, throttle: f32, wheel_radps: f32, dt: f32) -> f32 {
        // Flat out it must not trail the car's rising speed into the limiter.
        let lag_s = if self.ratio(position) * wheel_radps > self.engine_radps[1] {
            0.5 * LEAST_LAG_S
        } else {
            self.lag_s
        };
        follow(position, self.wanted_position(throttle, wheel_radps), lag_s, dt)
    }
}
