//! Each hub slides along the car's Y axis with its own mass, between the spring above it and the
//! tyre below.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::corner::Corners;
use crate::math::{Bounded, Lanes, STANDARD_GRAVITY_MPS2};

/// A stop's damping over its stiffness.
const STOP_DAMPING_S: f32 = 0.01;
/// A stop that is not given a stiffness has this many times the spring's.
const USUAL_STOP_RATIO: f32 = 12.0;
/// A tyre pushes no harder once squashed by this share of its radius. That bounds the kick from a
/// step in the ground; the host's own collider takes anything worse.
const MAX_SQUASH_SHARE: f32 = 0.35;
/// Where there is no such collider the rim then meets the ground, this many times as stiff as the tyre, and damped.
const RIM_RATIO: f32 = 20.0;
const RIM_DAMPING_S: f32 = 0.002;

/// One axle's suspension. Rates are for one wheel, measured at the wheel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SuspensionSpec {
    /// The spring. Its preload is set so that the car rests at zero travel.
    #[garde(range(min = 100.0, max = 1e7))]
    pub spring_n_per_m: f32,
    /// The damper, as the wheel rises.
    #[garde(range(min = 0.0, max = 1e6))]
    pub bump_damping_ns_per_m: f32,
    /// The damper, as the wheel falls.
    #[garde(range(min = 0.0, max = 1e6))]
    pub rebound_damping_ns_per_m: f32,
    /// From rest up to the bump stop.
    #[garde(range(min = 0.0, max = 1.0))]
    pub bump_travel_m: f32,
    /// From rest down to the droop stop.
    #[garde(range(min = 0.0, max = 1.0))]
    pub droop_travel_m: f32,
    /// Both stops. If absent, 12 times the spring.
    #[garde(range(min = 1000.0, max = 1e8))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stop_n_per_m: Option<f32>,
    /// The anti-roll bar: force on each wheel for each metre of difference in their travel.
    #[garde(range(min = 0.0, max = 1e7))]
    #[serde(default)]
    pub anti_roll_n_per_m: f32,
    /// Camber at rest. Negative leans the top inwards.
    #[garde(range(min = -0.3, max = 0.3))]
    #[serde(default)]
    pub camber_rad: f32,
    /// Change of camber as the wheel rises. Wishbones usually make it negative.
    #[garde(range(min = -3.0, max = 3.0))]
    #[serde(default)]
    pub camber_gain_rad_per_m: f32,
    /// Each wheel's toe at rest. Positive is toe-in.
    #[garde(range(min = -0.1, max = 0.1))]
    #[serde(default)]
    pub toe_rad: f32,
    /// Change of toe as the wheel rises (bump steer).
    #[garde(range(min = -1.0, max = 1.0))]
    #[serde(default)]
    pub toe_gain_rad_per_m: f32,
}

#[derive(Clone, Debug)]
pub(crate) struct SuspensionModel {
    pub mass_kg: Lanes,
    pub preload_n: Lanes,
    spring: Lanes,
    bump_damping: Lanes,
    rebound_damping: Lanes,
    bump_stop_m: Lanes,
    droop_stop_m: Lanes,
    stop: Lanes,
    anti_roll: Lanes,
    tyre: Lanes,
    tyre_damping: Lanes,
    max_squash_m: Lanes,
}

impl SuspensionModel {
    pub fn new(corners: &Corners) -> Self {
        let each = |value: fn(&SuspensionSpec) -> f32| corners.each(|c| value(&c.axle.suspension));
        let mass_kg = corners.each(|c| c.axle.wheel.mass_kg);
        Self {
            mass_kg,
            preload_n: corners.each(|c| c.resting_load_n) - mass_kg * STANDARD_GRAVITY_MPS2,
            spring: each(|s| s.spring_n_per_m),
            bump_damping: each(|s| s.bump_damping_ns_per_m),
            rebound_damping: each(|s| s.rebound_damping_ns_per_m),
            bump_stop_m: each(|s| s.bump_travel_m),
            droop_stop_m: each(|s| -s.droop_travel_m),
            stop: each(|s| s.stop_n_per_m.unwrap_or(USUAL_STOP_RATIO * s.spring_n_per_m)),
            anti_roll: each(|s| s.anti_roll_n_per_m),
            tyre: corners.each(|c| c.tyre_n_per_m),
            tyre_damping: corners.each(|c| c.tyre_damping_ns_per_m),
            max_squash_m: corners.each(|c| c.axle.wheel.radius_m * MAX_SQUASH_SHARE),
        }
    }

    #[inline(always)]
    fn past_stops_m(&self, travel_m: Lanes) -> Lanes {
        travel_m - travel_m.within(self.droop_stop_m, self.bump_stop_m)
    }
}

/// What acts on four hubs from outside the suspension.
pub(crate) struct HubLoads {
    /// How far the tyre is squashed. Negative when it is clear of the ground.
    pub squash_m: Lanes,
    /// How fast the body carries the hub towards the ground.
    pub closing_mps: Lanes,
    /// The cosine between the ground's normal and the car's Y axis.
    pub alignment: Lanes,
    /// Other force along the car's Y axis: from grip, and from the body's own acceleration.
    pub other_n: Lanes,
    /// A factor on the dampers.
    pub damping: Lanes,
    pub has_rim: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Suspension {
    /// From the resting position. Positive is up.
    pub travel_m: Lanes,
    pub speed_mps: Lanes,
}

impl Suspension {
    /// Hubs in balance between spring and tyre, given the tyres' squash at zero travel.
    pub fn seated(model: &SuspensionModel, squash_m: Lanes, alignment: Lanes, g: f32) -> Self {
        let balance = |tyre_force_n: Lanes, tyre_rate: Lanes| {
            let rate = model.spring + tyre_rate;
            let unstopped_m = (tyre_force_n - model.preload_n - model.mass_kg * g) / rate;
            unstopped_m - model.past_stops_m(unstopped_m) * model.stop / (rate + model.stop)
        };
        let rate = model.tyre * alignment;
        let hanging_m = balance(Lanes::ZERO, Lanes::ZERO);
        let crushed_m = balance(rate * model.max_squash_m, Lanes::ZERO);
        let travel_m = balance(rate * squash_m, rate * alignment).within(hanging_m, crushed_m);
        Self { travel_m, speed_mps: Lanes::ZERO }
    }

    /// Moves the hubs by one implicit Euler step, and returns the tyres' loads.
    #[inline(always)]
    pub fn step(&mut self, model: &SuspensionModel, loads: &HubLoads, dt: f32) -> Lanes {
        let Self { travel_m, speed_mps } = *self;
        let past_stops_m = model.past_stops_m(travel_m + speed_mps * dt);
        let stop = past_stops_m.abs().above(0.0).keep(model.stop);
        let spring_n = model.preload_n
            + model.spring * travel_m
            + stop * (past_stops_m - speed_mps * dt)
            + model.anti_roll * (travel_m - travel_m.across_axle());
        let damping = speed_mps.above(0.0).select(model.bump_damping, model.rebound_damping)
            * loads.damping
            + stop * (STOP_DAMPING_S + dt)
            + (model.spring + 2.0 * model.anti_roll) * dt;

        // The hub's speed if the tyre did nothing, and what each newton of load adds to it.
        let per_mass = 1.0 / (model.mass_kg + damping * dt);
        let free_mps = (model.mass_kg * speed_mps + (loads.other_n - spring_n) * dt) * per_mass;
        let mps_per_n = per_mass * loads.alignment * dt;

        let mut tyre_damping = model.tyre_damping + model.tyre * dt;
        let mut squash_n = model.tyre * loads.squash_m.at_most(model.max_squash_m);
        if loads.has_rim {
            let past_m = loads.squash_m - model.max_squash_m;
            let rim = past_m.above(0.0).keep(model.tyre * RIM_RATIO);
            (tyre_damping, squash_n) =
                (tyre_damping + rim * (RIM_DAMPING_S + dt), squash_n + rim * past_m);
        }
        let free_load_n =
            squash_n + tyre_damping * (loads.closing_mps - free_mps * loads.alignment);
        let load_n = free_load_n.at_least(0.0) / (1.0 + tyre_damping * mps_per_n * loads.alignment);

        self.speed_mps = (free_mps + mps_per_n * load_n).snap();
        self.travel_m = (travel_m + self.speed_mps * dt).snap();
        load_n
    }
}
