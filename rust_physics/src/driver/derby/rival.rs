//! Sizing up the other cars in an arena.

use crate::driver::view::angle_rad;
use crate::math::{Bounded, Vec2, lerp};
use crate::vehicle::CarModel;
use crate::vehicle::damage::{Damage, ENGINE_SHARE, Part};
use crate::world::Footprint;

/// In choosing, each of these counts as this many metres further to go: a radian to turn, a whole engine,
/// a car that has its engine turned away, and leaving the present target.
const TURN_M: f32 = 7.0;
const HEALTH_M: f32 = 20.0;
const GUARDED_M: f32 = 6.0;
const FICKLE_M: f32 = 8.0;
/// Where each corner and side is aimed at, as shares of the car's half width to the right and half length ahead.
const SPOTS: [Vec2; 6] = [
    Vec2::new(-0.8, 0.8),
    Vec2::new(0.8, 0.8),
    Vec2::new(-0.8, -0.8),
    Vec2::new(0.8, -0.8),
    Vec2::new(-0.8, 0.0),
    Vec2::new(0.8, 0.0),
];
/// A part with less health than this will not stop all of a hit.
const FLIMSY: f32 = 0.25;
/// A spot that faces the chaser is worth this much more exposure.
const FACING: f32 = 0.4;
const MAX_LEAD_S: f64 = 1.5;
/// It expects to average at least this speed on the way.
const LEAST_CHARGE_MPS: f64 = 8.0;

/// What anyone can see of a car.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rival {
    pub(super) body: Footprint,
    pub(super) engine: f32,
    /// 1 for the nose, and -1 for the tail.
    pub(super) engine_ahead: f32,
    /// The share of a hit that would reach its engine: at each corner and each side, in the order of the parts.
    exposure: [f32; 6],
}

impl Rival {
    pub fn new(body: &Footprint, model: &CarModel, damage: &Damage) -> Self {
        let engine_ahead = model.spec.damage.engine_ahead();
        let exposure = std::array::from_fn(|part| {
            let (own, left) = (
                if SPOTS[part].y * f64::from(engine_ahead) > 0.0 { ENGINE_SHARE } else { 0.0 },
                damage.health[part],
            );
            lerp(1.0, own, (left * (1.0 / FLIMSY)).at_most(1.0))
        });
        Self { body: *body, engine: damage.health(Part::Engine), engine_ahead, exposure }
    }

    /// The same for a hit with its nose (1) or its tail (-1).
    pub(super) fn exposure_of_end(&self, sign: f32) -> f32 {
        let left = if sign > 0.0 { Part::FrontLeft } else { Part::RearLeft } as usize;
        0.5 * (self.exposure[left] + self.exposure[left + 1])
    }

    /// The index of the best car to go for, for one that leads in this direction.
    pub(super) fn choose(
        rivals: &[Self],
        own: usize,
        leading: Vec2,
        present: Option<usize>,
        skill: f32,
    ) -> Option<usize> {
        let cost_m = |rival: &Self| {
            let apart = rival.body.position - rivals[own].body.position;
            let guarded = rival.engine_ahead * rival.body.nose.dot(apart.normalised()) as f32;
            apart.length() as f32
                + TURN_M * angle_rad(leading, apart).abs()
                + skill * (HEALTH_M * rival.engine + GUARDED_M * guarded)
                + FICKLE_M * f32::from(present != Some(rival.body.key))
        };
        let running =
            rivals.iter().enumerate().filter(|(index, rival)| *index != own && rival.engine > 0.0);
        running
            .map(|(index, rival)| (index, cost_m(rival)))
            .min_by(|a, b| a.1.total_cmp(&b.1))
            .map(|it| it.0)
    }

    /// Where its weak spot will be when this car gets there. With no skill, where its middle is now.
    pub(super) fn aim(&self, chaser: &Footprint, skill: f32) -> Vec2 {
        let body = &self.body;
        let ([half_width_m, half_length_m], towards) =
            (body.outline.half_m, (chaser.position - body.middle()).normalised());
        let place = |part: usize, across: f64, along: f64| {
            body.nose * (SPOTS[part].y * along) - body.nose.left() * (SPOTS[part].x * across)
        };
        let worth = |&part: &usize| {
            self.exposure[part] + FACING * place(part, 1.0, 1.0).normalised().dot(towards) as f32
        };
        let weakest = (0..SPOTS.len()).max_by(|a, b| worth(a).total_cmp(&worth(b))).unwrap_or(0);
        let spot = body.middle() + place(weakest, half_width_m, half_length_m) * f64::from(skill);
        let apart = spot - chaser.position;
        let closing_mps = chaser.velocity.length().at_least(LEAST_CHARGE_MPS)
            - body.velocity.dot(apart.normalised());
        let gap_m = (apart.length() - chaser.outline.half_m[1]).at_least(0.0);
        spot + body.velocity
            * (f64::from(skill) * (gap_m / closing_mps.at_least(1.0)).at_most(MAX_LEAD_S))
    }
}
