//! What every test on the rig has in common.

use super::Rig;
use crate::error::Error;
use crate::files::document::ensure;
use crate::hosted::PhysicsSim;
use crate::math::Bounded;
use crate::vehicle::specs::{CarSpec, Shifting};

pub(super) const KMH_PER_MPS: f32 = 3.6;
/// No run goes on for longer than this.
pub(super) const TIME_LIMIT_S: f32 = 400.0;
/// A car with more of its speed than this sideways is out of control.
const MAX_SLIDE: f32 = 0.35;

/// The test driver steers for itself, and leaves the gears to the car.
pub(super) fn test_rig(spec: &CarSpec, surface: u8) -> Result<Rig, Error> {
    ensure(
        spec.has_engine() || spec.axles.iter().any(|it| it.motor.is_some()),
        "it has no engine, so it cannot be tested by itself",
    )?;
    let mut spec = spec.clone();
    // The rig has one body, so a tow car is tested alone, on springs that are set for that.
    spec.trailer = None;
    spec.assists.shifting = Shifting::Automatic;
    spec.assists.auto_clutch = true;
    spec.assists.auto_reverse = false;
    spec.assists.steering_ramp_s = 0.0;
    spec.assists.speed_sensitive_lock = 0.0;
    let mut rig = Rig::new(PhysicsSim::from_spec(&spec)?);
    rig.surface = surface;
    Ok(rig)
}

pub(super) fn ticks(rig: &Rig, seconds: f32) -> u32 {
    (seconds / rig.dt + 0.5) as u32
}

/// The steer that holds the car's nose along -Z.
pub(super) fn hold_straight(rig: &Rig) -> f32 {
    const HEADING_GAIN: f32 = 20.0;
    const YAW_GAIN: f32 = 3.0;
    let turning_left = HEADING_GAIN * rig.orientation.xyz.y + YAW_GAIN * rig.angular_velocity.y;
    match rig.sim.spec().motorcycle {
        // Its steer is a lean, which bends its path less the faster it goes.
        Some(_) => 0.05 * rig.orientation.xyz.y * rig.speed_mps(),
        None => turning_left / rig.speed_mps().at_least(10.0),
    }
}

pub(super) fn is_sliding(rig: &Rig, speed_mps: f32) -> bool {
    rig.own_velocity().x.abs() > MAX_SLIDE * speed_mps
}
