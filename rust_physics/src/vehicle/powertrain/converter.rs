//! An automatic's torque converter: a fluid coupling that multiplies torque as it slips, with a
//! clutch that locks it once the car is under way.

use super::clutch::touch;
use super::engine::EngineSpec;
use super::gearbox::{GearboxKind, GearboxSpec};
use crate::math::{Bounded, RADPS_PER_RPM, follow, lerp};
use crate::vehicle::shaft::Shaft;

/// The speed ratio at which the stator freewheels, and torque is no longer multiplied.
const COUPLING_RATIO: f32 = 0.85;
/// The pump takes `K w^2 (1 - s) (1 + SHOULDER s^2)` at speed ratio `s`: nearly level to 0.6, then
/// falling to nothing.
const SHOULDER: f32 = 3.0;
/// The lock-up clutch closes, with this lag, once the turbine is this far up the engine's range.
const LOCK_UP_REVS: f32 = 0.12;
const LOCK_UP_S: f32 = 0.6;
/// It opens again this quickly.
const RELEASE_S: f32 = 0.05;

#[derive(Clone, Debug)]
pub(super) struct Converter {
    /// `K`: the pump's torque at stall, over the square of its speed.
    capacity: f32,
    stall_ratio: f32,
    idle_radps: f32,
    lock_up_radps: f32,
}

impl Converter {
    /// A motor pulls from rest, so it is given none.
    pub fn new(spec: &GearboxSpec, engine: &EngineSpec) -> Option<Self> {
        let rpm_at = |revs| lerp(engine.idle_rpm, engine.limiter_rpm, revs);
        let stall_radps = rpm_at(spec.stall_revs) * RADPS_PER_RPM;
        (spec.kind == GearboxKind::Automatic && !engine.is_electric()).then(|| Self {
            capacity: engine.steady_torque_nm(rpm_at(spec.stall_revs))
                / (stall_radps * stall_radps),
            stall_ratio: spec.stall_torque_ratio,
            idle_radps: engine.idle_rpm * RADPS_PER_RPM,
            lock_up_radps: rpm_at(LOCK_UP_REVS) * RADPS_PER_RPM,
        })
    }

    /// How far the fluid is coupled. At rest with no throttle the box slips into neutral, so that the
    /// car does not creep. It also lets go of an engine that is being dragged under its idle speed.
    pub fn filling(&self, throttle: f32, pump_radps: f32, turbine_radps: f32) -> f32 {
        let rolling = turbine_radps / self.idle_radps - 1.0;
        let running = 4.0 * pump_radps / self.idle_radps - 2.5;
        touch(throttle).at_least(rolling).at_most(running).within(0.0, 1.0)
    }

    /// The turbine's torque over the pump's, when driving.
    pub fn multiplication(&self, pump_radps: f32, turbine_radps: f32) -> f32 {
        let slipping = 1.0 - speed_ratio(pump_radps, turbine_radps) * (1.0 / COUPLING_RATIO);
        lerp(1.0, self.stall_ratio, slipping.at_least(0.0))
    }

    /// What the fluid takes from the crank, solved implicitly as a damper between the two shafts.
    pub fn pump_nm(
        &self,
        [pump_radps, turbine_radps]: [f32; 2],
        crank: Shaft,
        gearbox: Shaft,
    ) -> f32 {
        let ratio = speed_ratio(pump_radps, turbine_radps);
        let damping = self.capacity
            * pump_radps.at_least(turbine_radps).abs()
            * (1.0 + SHOULDER * ratio * ratio);
        damping * (crank.free - gearbox.free) / (1.0 + damping * (crank.give + gearbox.give))
    }

    /// How far the lock-up clutch is closed after this step.
    pub fn lock_up(&self, closed: f32, gear: i8, turbine_radps: f32, dt: f32) -> f32 {
        match gear > 1 && turbine_radps > self.lock_up_radps {
            true => follow(closed, 1.0, LOCK_UP_S, dt),
            false => follow(closed, 0.0, RELEASE_S, dt),
        }
    }
}

fn speed_ratio(pump_radps: f32, turbine_radps: f32) -> f32 {
    (turbine_radps / pump_radps.at_least(1.0)).within(0.0, 1.0)
}
