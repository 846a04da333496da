//! How a driver would work the gears and the clutch, where the car does not.

use super::{Powertrain, PowertrainModel, Travel};
use crate::math::Bounded;

/// A shift is left this long to settle before the next.
const SETTLING_S: f32 = 0.4;
/// A driver changes down sooner than an automatic does.
const EAGERNESS: f32 = 0.87;
/// Moving off, the clutch closes as the engine goes between these shares of the way to its limiter.
const BITE_SHARES: [f32; 2] = [0.04, 0.5];
/// It is closed once the wheels would turn the engine this many times its idle speed.
const ROLLING_IDLES: f32 = 1.8;

impl Powertrain {
    /// At the wheels, in this gear: the drag with no throttle, and the drive with all of it.
    pub fn torques_nm(&self, model: &PowertrainModel) -> [f32; 2] {
        let ratio = if self.gearbox.gear == 1 {
            self.gearbox.ratio(&model.gearbox)
        } else {
            model.gearbox.ratio(self.gearbox.gear.max(1))
        };
        let (rpm, engine) = (self.engine.rpm(), &model.engine);
        let drag_nm = engine.braking_nm
            * self.clutch.engagement
            * (rpm / engine.limiter_rpm).within(0.0, 1.0);
        [drag_nm * ratio, engine.torque_nm(rpm) * ratio * model.drivetrain.efficiency]
    }

    /// The forward gear to be in, for a car that is driven this hard.
    pub fn best_gear(&self, model: &PowertrainModel, demand: f32, progress: &Travel) -> i8 {
        let (points, gear) = (&model.gearbox.points, self.gearbox.gear);
        match gear {
            ..1 => points.cruising_gear(progress.rolling_radps),
            _ if self.gearbox.shifting_s > -SETTLING_S => gear,
            _ => points.next_gear(gear, demand, EAGERNESS, progress).min(model.gearbox.top_gear),
        }
    }

    /// The clutch pedal that moves off without a stall.
    pub fn pedal(&self, model: &PowertrainModel, throttle: f32, progress: &Travel) -> f32 {
        let (idle_rpm, limiter_rpm) = (model.engine.idle_rpm, model.engine.limiter_rpm);
        let input_radps = self.gearbox.ratio(&model.gearbox) * progress.driven_radps;
        if !self.engine.running {
            return 1.0;
        } else if input_radps >= ROLLING_IDLES * idle_rpm * crate::math::RADPS_PER_RPM {
            return 0.0;
        }
        let ([from, full], revs) =
            (BITE_SHARES, (self.engine.rpm() - idle_rpm) / (limiter_rpm - idle_rpm));
        if throttle > 0.0 { ((full - revs) / (full - from)).within(0.0, 1.0) } else { 1.0 }
    }
}
