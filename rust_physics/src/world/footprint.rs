//! A body as seen from above: by flat contact, and by bots.

use serde::Serialize;

use super::{Material, RigidBody};
use crate::math::{Basis, Bounded, Vec2, Vec3};
use crate::road::Frame;
use crate::vehicle::CarModel;

/// A car's corners are rounded by this share of its width.
const ROUNDING_SHARE: f64 = 0.15;
/// Bodies that are this far above each other, beyond what a slope of this explains, are on different levels.
const LEVEL_M: f64 = 3.0;
const SLOPE: f64 = 0.15;

/// A box with rounded corners. With no size it is a circle.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Outline {
    /// Half the width and half the length, rounding included.
    pub half_m: [f64; 2],
    pub rounding_m: f64,
    /// From the centre of mass to the box's middle, along the nose.
    pub ahead_m: f64,
}

/// In flat contact it is as the tick begins, with the velocity that it will cross the tick at.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Footprint {
    /// What the body is known by from tick to tick. Keys are small.
    pub key: usize,
    pub outline: Outline,
    pub mass_kg: f64,
    pub inertia_kgm2: f64,
    pub material: Material,
    pub position: Vec2,
    pub nose: Vec2,
    pub velocity: Vec2,
    /// Positive to the left.
    pub spin_radps: f64,
    /// What the map leaves out: the height of its centre of mass, how fast that rises, and the sine of its nose's slope.
    pub height_m: f64,
    pub climb_mps: f32,
    pub rise: f32,
    /// Vehicles that are hitched together have the same.
    #[serde(skip)]
    pub train: Option<usize>,
}

impl Outline {
    pub fn circle(radius_m: f64) -> Self {
        Self { half_m: [radius_m; 2], rounding_m: radius_m, ahead_m: 0.0 }
    }

    #[inline]
    pub fn of_car(model: &CarModel) -> Self {
        let ([first_m, last_m], size_m) = (model.ends_ahead_m, model.spec.body.size_m);
        let cut_m = model.spec.overhang_m();
        let half_m = [size_m[0], size_m[2] - cut_m].map(|it| 0.5 * f64::from(it));
        Self {
            half_m,
            rounding_m: 2.0 * ROUNDING_SHARE * half_m[0].at_most(half_m[1]),
            ahead_m: (0.5 * (first_m + last_m)
                + model.spec.body.shape.map_or(0.0, |it| it.ahead_m)
                - 0.5 * cut_m)
                .into(),
        }
    }

    /// No part is further than this from the centre of mass.
    #[inline]
    pub fn reach_m(&self) -> f64 {
        Vec2::new(self.half_m[0], self.half_m[1] + self.ahead_m.abs()).length()
    }
}

impl Footprint {
    #[inline]
    pub fn new(key: usize, outline: Outline, body: &RigidBody) -> Self {
        let nose = -Basis::from(body.pose.orientation).z;
        Self {
            key,
            outline,
            mass_kg: (1.0 / body.inertia.per_kg).into(),
            inertia_kgm2: body.inertia.moments_kgm2.y.into(),
            material: body.material,
            position: Vec2::from_world(body.pose.position),
            nose: Vec2::from_world(nose).normalised(),
            velocity: Vec2::from_world(body.velocity),
            spin_radps: body.spin.y.into(),
            height_m: body.pose.position.y,
            climb_mps: body.velocity.y,
            rise: nose.y,
            train: None,
        }
    }

    /// For a body that is only looked at: at rest at the origin, and of no mass that matters.
    pub fn of_shape(key: usize, outline: Outline) -> Self {
        let (position, nose, material) = (Vec2::ZERO, Vec2::NORTH, super::Prop::MATERIAL);
        Self {
            key,
            outline,
            mass_kg: 1.0,
            inertia_kgm2: 1.0,
            material,
            position,
            nose,
            velocity: position,
            spin_radps: 0.0,
            height_m: 0.0,
            climb_mps: 0.0,
            rise: 0.0,
            train: None,
        }
    }

    /// Its centre of mass in the world.
    #[inline]
    pub fn in_world(&self) -> Vec3<f64> {
        self.position.at_height(self.height_m)
    }

    #[inline]
    pub fn nose_in_world(&self) -> Vec3<f64> {
        let rise = f64::from(self.rise);
        (self.nose * (1.0 - rise * rise).at_least(0.0).sqrt()).at_height(rise)
    }

    /// The same body as seen from over a road, whichever way up that is. The road runs north from the origin.
    #[inline(always)]
    pub fn seen_from(&self, frame: &Frame) -> Self {
        let (nose, apart) = (self.nose_in_world(), self.in_world() - frame.position);
        Self {
            position: frame.flattened(apart),
            nose: frame.flattened(nose).normalised(),
            velocity: frame.flattened(self.velocity.at_height(self.climb_mps.into())),
            height_m: apart.dot(frame.up),
            ..*self
        }
    }

    #[inline]
    pub fn is_hitched_to(&self, other: &Self) -> bool {
        self.train.is_some() && self.train == other.train
    }

    /// Whether neither is on a bridge over the other, nor hitched to it.
    #[inline]
    pub fn can_meet(&self, other: &Self) -> bool {
        let over_m = (self.height_m - other.height_m).abs() - LEVEL_M;
        (over_m < 0.0 || over_m < SLOPE * (self.position - other.position).length())
            && !self.is_hitched_to(other)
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
        let Self { mass_kg, inertia_kgm2, .. } = self;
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
