//! Finding out how hard this car really corners and brakes.

use super::view::View;
use crate::car::CarModel;
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, Vec2, follow};
use crate::route::Grip;

/// What it first expects, and the bounds of what it will believe.
const FIRST_GUESS: [f32; 2] = [0.84, 0.85];
const BOUNDS: [f32; 2] = [0.35, 1.1];
/// It is at its limit from this share of what it believes.
const TRYING: f32 = 0.85;
/// With tyres under the first share of their peak slip there is more to come, and over the second there is none.
const EASY: f32 = 0.62;
const SPENT: f32 = 0.85;
const RISE_PER_S: f32 = 0.03;
const FALL_S: f32 = 1.5;
/// A tall car is held to this many times what its assists would allow it.
const TIPPING_MARGIN: f32 = 1.1;
const LEAST_MPS: f32 = 6.0;

/// Each is a share of the tyres' friction, so it carries over to other ground and to worn tyres.
#[derive(Clone, Copy, Debug)]
pub(super) struct Learning {
    pub cornering: f32,
    pub braking: f32,
    /// How the car has been accelerating: along its path, and to the left of it.
    pub felt_mps2: [f32; 2],
    velocity: Vec2,
}

impl Default for Learning {
    fn default() -> Self {
        let [cornering, braking] = FIRST_GUESS;
        Self { cornering, braking, felt_mps2: [0.0; 2], velocity: Vec2::ZERO }
    }
}

impl Learning {
    /// All the grip that it believes in, on ground with these factors along and across.
    pub fn grip(&self, view: &View, [along, across]: [f32; 2]) -> Grip {
        let CarModel { spec, tipping_g, .. } = view.senses.model;
        let [drag_per_m, downforce_s2_per_m2] = spec.aero.effects(spec.body.mass_kg);
        let cornering_g =
            (self.cornering * view.feel.friction * across).at_most(TIPPING_MARGIN * tipping_g);
        let braking_mps2 = self.braking * view.feel.friction * along * STANDARD_GRAVITY_MPS2;
        Grip {
            cornering_mps2: cornering_g * STANDARD_GRAVITY_MPS2,
            braking_mps2: braking_mps2.at_most(view.feel.brakes_mps2).at_least(0.05),
            downforce_s2_per_m2,
            drag_per_m,
        }
    }

    /// `brake` is the pedal that it has been giving. It learns only while `is_calm`.
    pub fn observe(&mut self, view: &View, brake: f32, is_calm: bool) {
        let (velocity, feel, dt) = (view.senses.body.velocity, &view.feel, view.dt);
        let change =
            (velocity - std::mem::replace(&mut self.velocity, velocity)) * f64::from(1.0 / dt);
        let way = velocity.normalised();
        for (felt, now) in self.felt_mps2.iter_mut().zip([way.dot(change), way.cross(change)]) {
            *felt = follow(*felt, (now as f32).within(-30.0, 30.0), 0.05, dt);
        }
        if !is_calm || view.forward_mps < LEAST_MPS || view.is_off_road() {
            return;
        }
        let believed = self.grip(view, [feel.ground; 2]);
        let squared = view.speed_mps * view.speed_mps;
        let load = 1.0 + believed.downforce_s2_per_m2 * squared;
        let cornering = self.felt_mps2[1].abs() / (believed.cornering_mps2 * load);
        let braking =
            (-self.felt_mps2[0] - believed.drag_per_m * squared) / (believed.braking_mps2 * load);

        let slip = [0, 1].map(|end| feel.slip[end].abs() / feel.peak_slip[end]);
        if braking.abs() < 0.3 && feel.wheelspin < 0.4 {
            learn(&mut self.cornering, cornering, slip[0].at_least(slip[1]), dt);
        } else if cornering < 0.3 && brake > 0.0 {
            learn(&mut self.braking, braking, if brake < 1.0 { feel.locking } else { 1.0 }, dt);
        }
    }
}

/// `got` is a share of what it believed, and `effort` a share of the tyres' peak slip.
fn learn(belief: &mut f32, got: f32, effort: f32, dt: f32) {
    if effort > SPENT && got > 0.5 {
        *belief = follow(*belief, *belief * got.at_most(1.0) * 0.97, FALL_S, dt);
    } else if effort < EASY && got > TRYING {
        *belief += RISE_PER_S * dt;
    }
    *belief = belief.within(BOUNDS[0], BOUNDS[1]);
}
