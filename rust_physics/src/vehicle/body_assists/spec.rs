//! The assists that push the body, as a car file gives them.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Assists that push the body itself, as no real car can. Each is off at 0. Times are ranked together only if these are equal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct BodyAssistsSpec {
    /// The held drift, which the handbrake and the steering start together. It is the share of the car's path that the assist decides; the tyres decide the rest.
    #[garde(range(min = 0.0, max = 1.0))]
    pub drift: f32,
    /// The slip angle of a drift with the steering centred. Steering in adds a quarter, and steering out takes a quarter away.
    #[garde(range(min = 0.1, max = 0.9))]
    pub drift_angle_rad: f32,
    /// How hard a drift corners on tarmac, steering fully in. Steering fully out gives a twentieth of that.
    #[garde(range(min = 0.2, max = 6.0))]
    pub drift_cornering_g: f32,
    /// Whether a drift outlasts the handbrake, for as long as the throttle is down and the steering is turned in.
    pub drift_on_throttle: bool,
    /// How long a drift takes to charge each of three stages. Steering in charges faster. 0 is off.
    #[garde(range(min = 0.0, max = 30.0))]
    pub drift_stage_s: f32,
    /// The burst of boost that each stage gives when the drift is let go.
    #[garde(range(min = 0.0, max = 10.0))]
    pub drift_burst_s: f32,
    /// How high the car hops as the handbrake goes down, at over 5 m/s.
    #[garde(range(min = 0.0, max = 3.0))]
    pub hop_m: f32,
    /// What boost adds along the nose, from the tank or in a burst.
    #[garde(range(min = 0.0, max = 50.0))]
    pub boost_mps2: f32,
    /// How long a full tank of 100 lasts. The boost control then burns the tank, and gives no other thrust. 0 is no tank.
    #[garde(range(min = 0.0, max = 600.0))]
    pub boost_tank_s: f32,
    /// What the tank gains each second by itself.
    #[garde(range(min = 0.0, max = 1000.0))]
    pub boost_refill_per_s: f32,
    /// What it gains in each second of a drift or a jump.
    #[garde(range(min = 0.0, max = 1000.0))]
    pub boost_reward_per_s: f32,
    /// Turns the car as fast as the steering asks and the grip allows, and stops its tail from stepping out.
    #[garde(range(min = 0.0, max = 1.0))]
    pub yaw_help: f32,
    /// Turns gravity towards a road that is steeper than 25 degrees, for loops and walls. It lets go below 6 m/s.
    #[garde(range(min = 0.0, max = 1.0))]
    pub road_hold: f32,
    /// Cancels the part of the tyres' forces that would tip the car. At 1 it holds at any grip.
    #[garde(range(min = 0.0, max = 1.0))]
    pub tip_guard: f32,
    /// In the air, the throttle and the brake pitch the car, and the steering yaws it, or with the handbrake rolls it. 1 turns it at 5 rad/s.
    #[garde(range(min = 0.0, max = 1.0))]
    pub air_control: f32,
    /// In the air, turns the car to land on its wheels, facing the way that it flies.
    #[garde(range(min = 0.0, max = 1.0))]
    pub levelling: f32,
    /// Rolls a car that lies on its side or its roof back on to its wheels. It waits half a second at 1, and 3 s when nearly off.
    #[garde(range(min = 0.0, max = 1.0))]
    pub righting: f32,
    /// A hit on a wall at under 40 degrees turns the car along it, keeps its speed, and does this share less damage.
    #[garde(range(min = 0.0, max = 1.0))]
    pub forgiving_walls: f32,
}

impl Default for BodyAssistsSpec {
    fn default() -> Self {
        Self {
            drift: 0.0,
            drift_angle_rad: 0.52,
            drift_cornering_g: 1.5,
            drift_on_throttle: false,
            drift_stage_s: 0.0,
            drift_burst_s: 0.5,
            hop_m: 0.0,
            boost_mps2: 8.0,
            boost_tank_s: 0.0,
            boost_refill_per_s: 0.0,
            boost_reward_per_s: 0.0,
            yaw_help: 0.0,
            road_hold: 0.0,
            tip_guard: 0.0,
            air_control: 0.0,
            levelling: 0.0,
            righting: 0.0,
            forgiving_walls: 0.0,
        }
    }
}
