//! A loose thing that slides on the ground: a cone, a crate, a ball.

use serde::Serialize;

use super::{Footprint, MAX_SPEED_MPS, Material, Outline, TICK_S};
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, Vec2};

const MAX_SPIN_RADPS: f64 = 60.0;
/// Unless it is given its own.
const FRICTION: f64 = 0.4;
const GROUND_FRICTION: f64 = 0.6;
const BOUNCE: f64 = 0.2;

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Prop {
    pub body: Footprint,
    /// The ground's friction, as a share of its weight.
    pub drag: f64,
}

impl Prop {
    /// Solid throughout, and at rest. It has no key yet.
    pub fn new(outline: Outline, mass_kg: f64, position: Vec2) -> Self {
        let [x, y] = outline.half_m;
        let gyration_m2 = if outline.is_round() { 0.5 * x * x } else { (x * x + y * y) / 3.0 };
        let material = Material {
            mass_kg,
            inertia_kgm2: mass_kg * gyration_m2,
            friction: FRICTION,
            bounce: BOUNCE,
        };
        let body = Footprint {
            key: 0,
            outline,
            material,
            position,
            nose: Vec2::NORTH,
            velocity: Vec2::ZERO,
            spin_radps: 0.0,
        };
        Self { body, drag: GROUND_FRICTION }
    }

    /// Slows it for one tick, and gives its footprint for that tick. It is then moved as if alone.
    pub fn slide(&mut self) -> Footprint {
        let (body, dt) = (&mut self.body, f64::from(TICK_S));
        let lost_mps = self.drag * f64::from(STANDARD_GRAVITY_MPS2) * dt;
        let speed_mps = body.velocity.length();
        let kept_mps = (speed_mps - lost_mps).within(0.0, MAX_SPEED_MPS.into());
        body.velocity =
            if kept_mps > 0.0 { body.velocity * (kept_mps / speed_mps) } else { Vec2::ZERO };
        let lost_radps = lost_mps / (body.material.inertia_kgm2 / body.material.mass_kg).sqrt();
        body.spin_radps -= body.spin_radps.within(-lost_radps, lost_radps);
        body.spin_radps = body.spin_radps.within(-MAX_SPIN_RADPS, MAX_SPIN_RADPS);

        let start = *body;
        body.position += body.velocity * dt;
        if body.spin_radps != 0.0 {
            body.nose = (body.nose + body.nose.left() * (body.spin_radps * dt)).normalised();
        }
        start
    }

    pub fn strike(&mut self, impulse_ns: Vec2, point: Vec2) {
        let body = &mut self.body;
        body.velocity += impulse_ns * (1.0 / body.material.mass_kg);
        body.spin_radps += (point - body.position).cross(impulse_ns) / body.material.inertia_kgm2;
    }
}
