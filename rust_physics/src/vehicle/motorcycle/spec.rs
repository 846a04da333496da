//! A motorcycle's steering and its rider, as a car file gives them.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// What a vehicle on two single wheels has. The rider is part of `body`, and does not move on it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct MotorcycleSpec {
    /// The steering axis's lean backwards. The front wheel rises along it.
    #[garde(range(min = 0.0, max = 0.9))]
    pub rake_rad: f32,
    /// How far behind that axis the front tyre touches the road.
    #[garde(range(min = 0.01, max = 0.4))]
    pub trail_m: f32,
    /// All that turns with the handlebars, the front wheel included. If absent, twice that wheel's `mass_kg`.
    #[garde(range(min = 0.01, max = 500.0))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fork_mass_kg: Option<f32>,
    /// Its centre of mass, ahead of the front hub and above it. If absent, half the wheel's radius up the fork.
    #[garde(inner(inner(range(min = -2.0, max = 2.0))))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fork_centre_m: Option<[f32; 2]>,
    /// Its inertia about that centre: in roll, in yaw, and the product of the two. If absent, it is estimated.
    #[garde(inner(inner(range(min = -100.0, max = 100.0))))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fork_inertia_kgm2: Option<[f32; 3]>,
    /// The whole machine's product of inertia: the sum of each mass times how far ahead of the centre of mass it is, and how far above.
    #[garde(range(min = -1000.0, max = 1000.0))]
    pub product_of_inertia_kgm2: f32,
    /// The steering damper.
    #[garde(range(min = 0.0, max = 200.0))]
    pub damper_nms_per_rad: f32,
    /// The radius of each tyre's cross-section, as a share of its width. At 0 it is a knife's edge.
    #[garde(range(min = 0.0, max = 1.0))]
    pub crown_share: f32,
    /// A tyre's side force over its load, for each radian that it leans.
    #[garde(range(min = 0.0, max = 1.5))]
    pub camber_thrust_per_rad: f32,
    /// Who balances it.
    #[garde(dive)]
    pub rider: RiderSpec,
}

/// The rider, who turns the `steer` control into a lean, and reaches that by steering.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct RiderSpec {
    /// The most torque at the handlebars. At 0 they are left alone.
    #[garde(range(min = 0.0, max = 2000.0))]
    pub torque_nm: f32,
    /// The lean at full steer, given the speed and the grip.
    #[garde(range(min = 0.1, max = 1.1))]
    pub lean_rad: f32,
    /// The share of the tyres' grip that the rider leans on. Over 1, too much steer, brake or throttle is a fall.
    #[garde(range(min = 0.3, max = 3.0))]
    pub grip_share: f32,
    /// The wheelie at which the rider shuts the throttle. The brake is let off at half of it in a stoppie.
    #[garde(range(min = 0.02, max = 3.2))]
    pub wheelie_rad: f32,
    /// Below this speed the rider's feet hold it up. At 0 they never do.
    #[garde(range(min = 0.0, max = 10.0))]
    pub feet_below_mps: f32,
    /// An assist, and no physics: a torque from nowhere that holds the lean at any speed, and lifts a machine that has fallen.
    #[garde(range(min = 0.0, max = 1.0))]
    pub upright_assist: f32,
}

impl Default for MotorcycleSpec {
    fn default() -> Self {
        Self {
            rake_rad: 0.43,
            trail_m: 0.1,
            fork_mass_kg: None,
            fork_centre_m: None,
            fork_inertia_kgm2: None,
            product_of_inertia_kgm2: 0.0,
            damper_nms_per_rad: 6.0,
            crown_share: 0.5,
            camber_thrust_per_rad: 0.9,
            rider: RiderSpec::default(),
        }
    }
}

impl Default for RiderSpec {
    fn default() -> Self {
        Self {
            torque_nm: 200.0,
            lean_rad: 0.96,
            grip_share: 0.74,
            wheelie_rad: 0.2,
            feet_below_mps: 3.0,
            upright_assist: 0.0,
        }
    }
}
