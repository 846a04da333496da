//! What art and effects show of a car, so that they need run only when that changes.

use godot::prelude::*;
use gripline::contract::{output, wheel_output};

/// The brake lamps have this many steps.
const LAMP_STEPS: f32 = 4.0;
/// A tyre leaves no mark below this much skid.
pub const LEAST_SKID: f32 = 0.1;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Looks {
    lamps: u8,
    dent_revision: f32,
    smokes: bool,
    skids: bool,
    hazard: bool,
    footprint: Vector3,
}

impl Looks {
    pub fn new(gauges: &[f32], wheels: &[f32], hazard: bool, footprint: Vector3) -> Self {
        let gauge = |slot: usize| gauges.get(slot).copied().unwrap_or_default();
        let mut wheels = wheels.chunks_exact(wheel_output::STRIDE);
        Self {
            lamps: (gauge(output::BRAKE) * LAMP_STEPS).ceil() as u8,
            dent_revision: gauge(output::DENT_REVISION),
            smokes: gauge(output::SMOKE) + gauge(output::FIRE) > 0.0,
            skids: wheels.any(|it| it[wheel_output::SKID] >= LEAST_SKID),
            hazard,
            footprint,
        }
    }
}
