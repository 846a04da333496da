//! Drag, downforce and boost.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::body::{Chassis, Wrench};
use crate::math::{STANDARD_GRAVITY_MPS2, Vec3};

/// The air's forces. Each area is a coefficient times the frontal area.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AeroSpec {
    /// Drag, at the centre of mass and against its motion.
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
        }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Aero {
    pub drag_n: f32,
    pub downforce_n: f32,
}

impl Aero {
    /// `ends_ahead_m` is how far ahead of the centre of mass the first and last axles are.
    #[inline(always)]
    pub fn wrench(
        &mut self,
        spec: &AeroSpec,
        ends_ahead_m: [f32; 2],
        chassis: &Chassis,
        slipstream: f32,
        boost: f32,
    ) -> Wrench {
        let air = 0.5 * spec.air_density_kg_per_m3 * (1.0 - spec.slipstream_share * slipstream);
        let speed_mps = chassis.velocity.length();
        let drag_n_per_mps = air * spec.drag_area_m2 * speed_mps;
        let pressure_pa = air * chassis.velocity.z * chassis.velocity.z;
        let front_n = pressure_pa * spec.front_downforce_area_m2;
        let rear_n = pressure_pa * spec.rear_downforce_area_m2;
        *self = Self { drag_n: drag_n_per_mps * speed_mps, downforce_n: front_n + rear_n };
        Wrench {
            force: Vec3::new(0.0, -self.downforce_n, -spec.boost_thrust_n * boost)
                - chassis.velocity * drag_n_per_mps,
            torque: Vec3::new(-(front_n * ends_ahead_m[0] + rear_n * ends_ahead_m[1]), 0.0, 0.0),
        }
    }
}
