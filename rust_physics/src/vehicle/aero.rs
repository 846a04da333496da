//! Drag, side force, downforce and boost.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::body::Wrench;
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, Vec3};

/// The air's forces. Each area is a coefficient times the frontal area.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AeroSpec {
    /// Drag, at the centre of mass and against its motion through the air.
    #[garde(range(min = 0.0, max = 30.0))]
    pub drag_area_m2: f32,
    /// Downforce at the first axle. Negative is lift.
    #[garde(range(min = -5.0, max = 20.0))]
    pub front_downforce_area_m2: f32,
    /// Downforce at the last axle. Negative is lift.
    #[garde(range(min = -5.0, max = 20.0))]
    pub rear_downforce_area_m2: f32,
    /// The share of drag and downforce that a full slipstream takes away.
    #[garde(range(min = 0.0, max = 1.0))]
    pub slipstream_share: f32,
    /// The air's density.
    #[garde(range(min = 0.0, max = 5.0))]
    pub air_density_kg_per_m3: f32,
    /// Thrust along the nose at full boost.
    #[garde(range(min = 0.0, max = 1e6))]
    pub boost_thrust_n: f32,
    /// Side force, for air from the side. At a small yaw it acts by the sine of the angle, and adds to drag.
    #[garde(range(min = 0.0, max = 200.0))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side_area_m2: Option<f32>,
    /// How far ahead of the centre of mass the side force acts. If absent, 0.
    #[garde(range(min = -10.0, max = 10.0))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub side_centre_ahead_m: Option<f32>,
    /// The share by which an axle's downforce grows for each metre that the body sinks there. It stays from none to double.
    #[garde(range(min = -50.0, max = 50.0))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ground_effect_per_m: Option<f32>,
}

impl AeroSpec {
    /// Drag over mass, and downforce over weight, each over the square of speed.
    pub(crate) fn effects(&self, mass_kg: f32) -> [f32; 2] {
        let downforce_area_m2 = self.front_downforce_area_m2 + self.rear_downforce_area_m2;
        [self.drag_area_m2, downforce_area_m2 / STANDARD_GRAVITY_MPS2]
            .map(|area_m2| 0.5 * self.air_density_kg_per_m3 * area_m2 / mass_kg)
    }
}

impl Default for AeroSpec {
    fn default() -> Self {
        Self {
            drag_area_m2: 0.7,
            front_downforce_area_m2: 0.0,
            rear_downforce_area_m2: 0.0,
            slipstream_share: 0.35,
            air_density_kg_per_m3: 1.225,
            boost_thrust_n: 4000.0,
            side_area_m2: None,
            side_centre_ahead_m: None,
            ground_effect_per_m: None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Aero {
    pub drag_n: f32,
    pub downforce_n: f32,
}

/// How a car meets the air.
pub(super) struct Airflow {
    /// The car's own, through the air.
    pub velocity: Vec3,
    pub slipstream: f32,
    /// How far ahead of the centre of mass the first and last axles are, and how far the body has sunk at each.
    pub ends_ahead_m: [f32; 2],
    pub sunk_m: [f32; 2],
}

impl Aero {
    #[inline(always)]
    pub(super) fn wrench(&mut self, spec: &AeroSpec, flow: &Airflow, boost: f32) -> Wrench {
        let Airflow { velocity, slipstream, ends_ahead_m, sunk_m } = *flow;
        let air = 0.5 * spec.air_density_kg_per_m3 * (1.0 - spec.slipstream_share * slipstream);
        let speed_mps = velocity.length();
        let drag_n_per_mps = air * spec.drag_area_m2 * speed_mps;
        let side_n_per_mps = air * spec.side_area_m2.unwrap_or(0.0) * velocity.x;
        let left_n = side_n_per_mps * speed_mps;
        let pressure_pa = air * velocity.z * velocity.z;
        let (mut front_n, mut rear_n) =
            (pressure_pa * spec.front_downforce_area_m2, pressure_pa * spec.rear_downforce_area_m2);
        if let Some(per_m) = spec.ground_effect_per_m {
            let [front, rear] = sunk_m.map(|it| (1.0 + per_m * it).within(0.0, 2.0));
            (front_n, rear_n) = (front_n * front, rear_n * rear);
        }
        *self = Self {
            drag_n: drag_n_per_mps * speed_mps + side_n_per_mps * velocity.x,
            downforce_n: front_n + rear_n,
        };
        Wrench {
            force: Vec3::new(-left_n, -self.downforce_n, -spec.boost_thrust_n * boost)
                - velocity * drag_n_per_mps,
            torque: Vec3::new(
                -(front_n * ends_ahead_m[0] + rear_n * ends_ahead_m[1]),
                left_n * spec.side_centre_ahead_m.unwrap_or(0.0),
                0.0,
            ),
        }
    }
}
