//! What passes between the car and whoever owns its rigid body. Everything is in car axes, about
//! the centre of mass.

use std::ops::Add;

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::math::{Basis, Lanes, Vec3};

/// The whole car as a rigid body, wheels and driver included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BodySpec {
    /// The mass of everything.
    #[garde(range(min = 1.0, max = 100_000.0))]
    pub mass_kg: f32,
    /// Width, height and length.
    #[garde(inner(range(min = 0.03, max = 30.0)))]
    pub size_m: [f32; 3],
    /// Above the road, at rest.
    #[garde(range(min = 0.01, max = 5.0))]
    pub centre_of_mass_height_m: f32,
    /// In pitch, yaw and roll. If absent, it is estimated from the mass and size.
    #[garde(inner(inner(range(min = 1e-4, max = 1e7))))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inertia_kgm2: Option<[f32; 3]>,
    /// In a match, the bodywork's friction against the ground and walls. Against another body it is the square of this. If absent, 0.45.
    #[garde(range(min = 0.0, max = 2.0))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hull_friction: Option<f32>,
    /// The outline of the bodywork within its size. If absent, it is a saloon's, or square if the car is taller than it is wide.
    #[garde(dive)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shape: Option<ShapeSpec>,
}

/// The outline of the bodywork. Its sides are upright as far as the belt, and slope from there to the roof.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ShapeSpec {
    /// How far its middle is ahead of the point midway between the outer axles.
    #[garde(range(min = -15.0, max = 15.0))]
    #[serde(default)]
    pub ahead_m: f32,
    /// The top of the upright part, above the road.
    #[garde(range(min = 0.0, max = 30.0))]
    pub belt_height_m: f32,
    /// The roof's width.
    #[garde(range(min = 0.05, max = 30.0))]
    pub roof_width_m: f32,
    /// The roof's length.
    #[garde(range(min = 0.05, max = 30.0))]
    pub roof_length_m: f32,
    /// How far the roof's middle is ahead of the bodywork's.
    #[garde(range(min = -15.0, max = 15.0))]
    #[serde(default)]
    pub roof_ahead_m: f32,
}

impl BodySpec {
    pub(crate) fn shape(&self) -> ShapeSpec {
        let [width_m, height_m, length_m] = self.size_m;
        let [belt, width, length] =
            if height_m > width_m { [0.9, 0.95, 0.85] } else { [0.62, 0.85, 0.5] };
        self.shape.unwrap_or(ShapeSpec {
            ahead_m: 0.0,
            belt_height_m: belt * height_m,
            roof_width_m: width * width_m,
            roof_length_m: length * length_m,
            roof_ahead_m: 0.0,
        })
    }

    pub(crate) fn inertia(&self) -> Vec3 {
        // A car's mass lies nearer its middle than a solid box's does.
        const SHARE_OF_BOX: f32 = 0.85;
        let [width, height, length] = self.size_m.map(|size| size * size);
        let estimate = Vec3::new(height + length, width + length, width + height);
        self.inertia_kgm2.map_or(estimate * (SHARE_OF_BOX * self.mass_kg / 12.0), Vec3::from)
    }
}

/// How the body moves.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chassis {
    pub velocity: Vec3,
    pub spin: Vec3,
}

/// A force and a torque.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Wrench {
    pub force: Vec3,
    pub torque: Vec3,
}

impl Add for Wrench {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self { force: self.force + other.force, torque: self.torque + other.torque }
    }
}

impl Wrench {
    #[inline(always)]
    pub fn scaled(self, force: f32, torque: Vec3) -> Self {
        Self { force: self.force * force, torque: self.torque.scaled_by(torque) }
    }
}

/// The ground, as a body's owner knows it.
pub(crate) trait WheelGround {
    /// What lies under the hubs of one group of four wheels.
    fn under(&self, group: usize, hubs: Vec3<Lanes>) -> Footing;

    /// Where the body is in the world, and how it is turned.
    fn pose(&self) -> (Vec3, &Basis);
}

/// The ground under four wheels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Footing {
    /// From the ground to the hub, along the normal. [`Footing::NO_GROUND_M`] where there is none.
    pub height_m: Lanes,
    pub normal: Vec3<Lanes>,
    pub velocity: Vec3<Lanes>,
    pub surface: Lanes,
    /// Whether it was found for a wheel with volume, on ground that may have steps in it. The rim can then touch.
    pub is_solid: bool,
}

impl Footing {
    pub const NO_GROUND_M: f32 = 1000.0;
}
