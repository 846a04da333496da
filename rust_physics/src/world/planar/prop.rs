//! A loose thing that slides on the ground: a cone, a crate, a ball.

use super::footprint::Footprint;
use super::{MAX_SPEED_MPS, TICK_S};
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, Vec2};

const MAX_SPIN_RADPS: f64 = 60.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Prop {
    pub body: Footprint,
    /// The ground's friction, as a share of its weight.
    pub drag: f64,
}

impl Prop {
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
