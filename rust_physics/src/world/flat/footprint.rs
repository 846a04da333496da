//! A body as contacts see it.

use serde::Serialize;

use crate::math::{Bounded, Vec2};
use crate::vehicle::CarModel;

/// Bodywork, against other bodywork and walls.
const ROUNDING_SHARE: f64 = 0.15;
const FRICTION: f64 = 0.2;
const BOUNCE: f64 = 0.2;

/// A box with rounded corners. With no size it is a circle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Outline {
    /// Half the width and half the length, rounding included.
    pub half_m: [f64; 2],
    pub rounding_m: f64,
    /// From the centre of mass to the box's middle, along the nose.
    pub ahead_m: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Material {
    pub mass_kg: f64,
    pub inertia_kgm2: f64,
    pub friction: f64,
    /// The share of its closing speed with which it rebounds.
    pub bounce: f64,
}

/// A body at the start of a tick, with the velocity that it will cross the tick at.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Footprint {
    /// What the body is known by from tick to tick. Keys are small.
    pub key: usize,
    pub outline: Outline,
    pub material: Material,
    pub position: Vec2,
    pub nose: Vec2,
    pub velocity: Vec2,
    /// Positive to the left.
    pub spin_radps: f64,
}

impl Outline {
    pub fn circle(radius_m: f64) -> Self {
        Self { half_m: [radius_m; 2], rounding_m: radius_m, ahead_m: 0.0 }
    }

    pub fn is_round(&self) -> bool {
        self.half_m == [self.rounding_m; 2]
    }

    /// No part is further than this from the centre of mass.
    #[inline]
    pub fn reach_m(&self) -> f64 {
        Vec2::new(self.half_m[0], self.half_m[1] + self.ahead_m.abs()).length()
    }
}

impl Footprint {
    /// At rest at the origin.
    #[inline]
    pub fn of_car(key: usize, model: &CarModel) -> Self {
        let (body, [first_m, last_m]) = (&model.spec.body, model.ends_ahead_m);
        let half_m = [0, 2].map(|axis| 0.5 * f64::from(body.size_m[axis]));
        let rounding_m = 2.0 * ROUNDING_SHARE * half_m[0].at_most(half_m[1]);
        let (mass_kg, inertia_kgm2) = (body.mass_kg.into(), model.inertia_kgm2.y.into());
        Self {
            key,
            outline: Outline { half_m, rounding_m, ahead_m: (0.5 * (first_m + last_m)).into() },
            material: Material { mass_kg, inertia_kgm2, friction: FRICTION, bounce: BOUNCE },
            position: Vec2::ZERO,
            nose: Vec2::NORTH,
            velocity: Vec2::ZERO,
            spin_radps: 0.0,
        }
    }

    #[inline]
    pub fn middle(&self) -> Vec2 {
        self.position + self.nose * self.outline.ahead_m
    }

    /// Half its extent along a unit direction.
    #[inline]
    pub fn half_along(&self, direction: Vec2) -> f64 {
        let [half_width_m, half_length_m] = self.outline.half_m;
        half_width_m * self.nose.cross(direction).abs()
            + half_length_m * self.nose.dot(direction).abs()
    }

    #[inline]
    pub fn velocity_at(&self, point: Vec2) -> Vec2 {
        self.velocity + (point - self.position).left() * self.spin_radps
    }

    pub fn energy_j(&self) -> f64 {
        let Material { mass_kg, inertia_kgm2, .. } = self.material;
        0.5 * (mass_kg * self.velocity.dot(self.velocity)
            + inertia_kgm2 * self.spin_radps * self.spin_radps)
    }

    /// The gap to another is at least this. It is negative if they may overlap.
    pub fn gap_m(&self, other: &Self) -> f64 {
        let apart = other.middle() - self.middle();
        [self.nose, self.nose.left(), other.nose, other.nose.left()]
            .map(|axis| apart.dot(axis).abs() - self.half_along(axis) - other.half_along(axis))
            .into_iter()
            .fold(f64::MIN, Bounded::at_least)
    }

    /// The same, to a straight piece of wall.
    pub fn gap_to_wall_m(&self, [from, to]: [Vec2; 2], along: Vec2) -> f64 {
        let (apart, half) = (from.lerp(to, 0.5) - self.middle(), (to - from) * 0.5);
        [self.nose, self.nose.left(), along, along.left()]
            .map(|axis| apart.dot(axis).abs() - self.half_along(axis) - half.dot(axis).abs())
            .into_iter()
            .fold(f64::MIN, Bounded::at_least)
    }
}
