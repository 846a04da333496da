//! Finding out how hard this car really corners and brakes.

use serde::Serialize;

use super::view::View;
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, Vec2, Vec3, follow, lerp};
use crate::road::GripLimits;
use crate::world::Footprint;

/// What it first expects, and the bounds of what it will believe.
const FIRST_GUESS: [f32; 2] = [0.8, 0.85];
const BOUNDS: [f32; 2] = [0.35, 1.1];
/// The tyres tell nothing of their limit under this share of their peak slip.
const TELLING: f32 = 0.4;
/// They tell it that it believes too much only from this share.
const WARNING: f32 = 0.5;
/// Factors on the limit that they tell of. A hairpin is soon over, but a fast bend overheats them.
const HAIRPIN_DARING: f32 = 1.12;
const CAUTION_S2_PER_M2: f32 = 3e-5;
const BRAKING_TRUST: f32 = 0.98;
/// See [`learn`].
const EARLY_GRIP: f32 = 0.36;
const LEARNING_S: f32 = 2.2;
/// A tall car is held to this many times what its assists would allow it.
const TIPPING_MARGIN: f32 = 1.1;
const RADII_M: [f32; 2] = [45.0, 18.0];
const LEAST_MPS: f32 = 6.0;
/// Over a crest or on a wall, what the tyres tell is no guide.
const LEAST_LOAD: f32 = 0.7;

/// Each is a share of the tyres' friction, so it carries over to other ground and to worn tyres.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Learning {
    /// In open bends and in hairpins, which a locked differential makes very different.
    pub cornering: [f32; 2],
    pub braking: f32,
    /// How the tyres and the air have been pushing the car: along its path, and to the left of it.
    pub felt_mps2: [f32; 2],
    pub velocity: Vec2,
    pub climb_mps: f32,
}

impl Default for Learning {
    fn default() -> Self {
        let [cornering, braking] = FIRST_GUESS;
        Self {
            cornering: [cornering; 2],
            braking,
            felt_mps2: [0.0; 2],
            velocity: Vec2::ZERO,
            climb_mps: 0.0,
        }
    }
}

impl Learning {
    /// All the grip that it believes in, on ground with these factors along and across, in a bend.
    #[inline(always)]
    pub(super) fn grip(
        &self,
        view: &View,
        [along, across]: [f32; 2],
        curvature: f32,
    ) -> GripLimits {
        let cornering = lerp(self.cornering[0], self.cornering[1], tightness(curvature));
        let tipping_g = view.senses.car.tipping_g(view.senses.model);
        let [drag_per_m, downforce_s2_per_m2] = view.air;
        let cornering_g =
            (cornering * view.feel.friction * across).at_most(TIPPING_MARGIN * tipping_g);
        let braking_mps2 = self.braking * view.feel.friction * along * STANDARD_GRAVITY_MPS2;
        GripLimits {
            cornering_mps2: super::assisted::cornering_mps2(
                view,
                cornering_g * STANDARD_GRAVITY_MPS2,
                across,
                curvature,
            ),
            braking_mps2: braking_mps2.at_most(view.feel.brakes_mps2).at_least(0.05),
            downforce_s2_per_m2,
            drag_per_m,
            relief: view.station.relief,
        }
    }

    /// `brake` is the pedal that it has been giving. It learns only while `is_calm`.
    pub(super) fn observe(&mut self, view: &View, brake: f32, is_calm: bool) {
        let (&Footprint { velocity, climb_mps, .. }, feel, dt) =
            (view.senses.body, &view.feel, view.dt);
        let gained = (velocity - std::mem::replace(&mut self.velocity, velocity))
            .at_height((climb_mps - std::mem::replace(&mut self.climb_mps, climb_mps)).into());
        let change = view.frame.flattened(
            gained * f64::from(1.0 / dt) + Vec3::VERTICAL * f64::from(STANDARD_GRAVITY_MPS2),
        );
        let way = view.body.velocity.normalised();
        for (felt, now) in self.felt_mps2.iter_mut().zip([way.dot(change), way.cross(change)]) {
            *felt = follow(*felt, (now as f32).within(-30.0, 30.0), 0.05, dt);
        }
        // Body assists do what no tyre could, so there is nothing to learn of those.
        if !is_calm
            || view.senses.model.body_assists.is_some_and(|it| it.drift > 0.0)
            || view.forward_mps < LEAST_MPS
            || view.is_off_road()
        {
            return;
        }
        let curvature = view.yaw_radps / view.speed_mps;
        let believed = self.grip(view, [feel.ground; 2], curvature);
        let squared = view.speed_mps * view.speed_mps;
        let load = believed.load(squared);
        if load < LEAST_LOAD || view.station.relief.upright < LEAST_LOAD {
            return;
        }
        let cornering = self.felt_mps2[1].abs() / (believed.cornering_mps2 * load);
        let braking =
            (-self.felt_mps2[0] - believed.drag_per_m * squared) / (believed.braking_mps2 * load);

        let slip = [0, 1].map(|end| feel.slip[end].abs() / feel.peak_slip[end]);
        if braking.abs() < 0.4 && feel.wheelspin < 0.4 && view.senses.model.steers_by_wheels() {
            let tightness = tightness(curvature);
            let trust = lerp(1.0, HAIRPIN_DARING, tightness) - CAUTION_S2_PER_M2 * squared;
            for (belief, share) in self.cornering.iter_mut().zip([1.0 - tightness, tightness]) {
                learn(belief, trust * cornering, slip[0].at_least(slip[1]), share * dt);
            }
        } else if cornering < 0.2 && brake > 0.0 {
            learn(
                &mut self.braking,
                BRAKING_TRUST * braking,
                if brake < 1.0 { feel.locking } else { 1.0 },
                dt,
            );
        }
    }
}

/// From 0 in an open bend to 1 in a hairpin.
#[inline]
fn tightness(curvature: f32) -> f32 {
    let [open, tight] = RADII_M.map(|radius_m| 1.0 / radius_m);
    ((curvature.abs() - open) * (1.0 / (tight - open))).within(0.0, 1.0)
}

/// `got` is a share of what it believed, and `effort` a share of the tyres' peak slip. Grip rises with
/// slip much as 2x / (1 + x²) does, for an x between that share and its root. So a point on the way up shows where the top is.
fn learn(belief: &mut f32, got: f32, effort: f32, dt: f32) {
    if effort > TELLING && got > 0.5 {
        let effort = effort.at_most(1.0);
        let x = lerp(effort, effort.sqrt(), EARLY_GRIP);
        let top = got * (1.0 + x * x) / (2.0 * x);
        *belief = follow(
            *belief,
            *belief * top.within(if effort < WARNING { 1.0 } else { 0.0 }, 1.2),
            LEARNING_S,
            dt,
        )
        .within(BOUNDS[0], BOUNDS[1]);
    }
}
