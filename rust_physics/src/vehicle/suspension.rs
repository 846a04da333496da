//! Each hub slides along the car's Y axis with its own mass, between the spring above it and the
//! tyre below.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::corner::Corners;
use crate::math::{Bounded, Lanes, Mask, OneCar, STANDARD_GRAVITY_MPS2, Width, pack};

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
    #[garde(range(min = 5.0, max = 1e7))]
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
    #[garde(range(min = 50.0, max = 1e8))]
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
    /// The roll centre, above the road at rest. A higher one takes roll off the springs, and jacks the car up in a bend. If absent, 0.
    #[garde(range(min = -0.5, max = 2.0))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub roll_centre_height_m: Option<f32>,
    /// Metres that the hub moves forwards for each metre that it rises. Negative gives a driven rear axle anti-squat. If absent, 0.
    #[garde(range(min = -1.0, max = 1.0))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hub_slope: Option<f32>,
    /// The same for the contact patch of a locked wheel. Positive is anti-dive at the front, and negative is anti-lift at the rear. If absent, `hub_slope`.
    #[garde(range(min = -1.0, max = 1.0))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub braked_patch_slope: Option<f32>,
    /// How far each wheel's bushes let it turn towards its side force. Negative at the front, or positive at the rear, adds understeer.
    #[garde(range(min = -0.05, max = 0.05))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub compliance_steer_rad_per_kn: Option<f32>,
    /// How far each wheel leans away from its side force.
    #[garde(range(min = 0.0, max = 0.05))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub compliance_camber_rad_per_kn: Option<f32>,
    /// The share by which the spring's rate grows for each metre of bump travel.
    #[garde(range(min = 0.0, max = 100.0))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spring_progression_per_m: Option<f32>,
    /// Makes the damper softer at high speed.
    #[garde(dive)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub damper_knee: Option<DamperKneeSpec>,
    /// Joins the two wheels by a beam.
    #[garde(dive)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solid_axle: Option<SolidAxleSpec>,
}

/// Where a damper's valves open.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct DamperKneeSpec {
    /// The speed of travel at which they open.
    #[garde(range(min = 0.01, max = 5.0))]
    pub speed_mps: f32,
    /// The damper's rate beyond that, as a share of its rate below.
    #[garde(range(min = 0.05, max = 3.0))]
    pub fast_share: f32,
}

impl Default for DamperKneeSpec {
    fn default() -> Self {
        Self { speed_mps: 0.3, fast_share: 0.5 }
    }
}

/// A beam keeps both wheels square to itself. Its links take the torque of driving as well as of braking.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SolidAxleSpec {
    /// The distance between the springs, as a share of the track. Closer springs resist roll less.
    #[garde(range(min = 0.2, max = 1.0))]
    pub spring_base_share: f32,
}

impl Default for SolidAxleSpec {
    fn default() -> Self {
        Self { spring_base_share: 0.75 }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct SuspensionModel<W: Width = OneCar> {
    pub mass_kg: Lanes<W>,
    pub preload_n: Lanes<W>,
    spring: Lanes<W>,
    bump_damping: Lanes<W>,
    rebound_damping: Lanes<W>,
    bump_stop_m: Lanes<W>,
    droop_stop_m: Lanes<W>,
    stop: Lanes<W>,
    anti_roll: Lanes<W>,
    tyre: Lanes<W>,
    tyre_damping: Lanes<W>,
    max_squash_m: Lanes<W>,
    curves: Option<Curves<W>>,
}

pack!(SuspensionModel {
    mass_kg,
    preload_n,
    spring,
    bump_damping,
    rebound_damping,
    bump_stop_m,
    droop_stop_m,
    stop,
    anti_roll,
    tyre,
    tyre_damping,
    max_squash_m,
    curves
});

/// What is not linear in the springs and dampers.
#[derive(Clone, Debug)]
struct Curves<W: Width = OneCar> {
    /// Half of what the spring's rate gains in a metre.
    hardening: Lanes<W>,
    knee_mps: Lanes<W>,
    fast_share: Lanes<W>,
}

pack!(Curves { hardening, knee_mps, fast_share });

impl SuspensionModel {
    pub fn new(corners: &Corners) -> Self {
        let each = |value: fn(&SuspensionSpec) -> f32| corners.each(|c| value(&c.axle.suspension));
        let mass_kg = corners.each(|c| c.axle.wheel.mass_kg);
        Self {
            mass_kg,
            preload_n: (corners.each(|c| c.resting_load_n) - mass_kg * STANDARD_GRAVITY_MPS2)
                * corners.each(|c| c.slide),
            spring: each(|s| s.spring_n_per_m),
            bump_damping: each(|s| s.bump_damping_ns_per_m),
            rebound_damping: each(|s| s.rebound_damping_ns_per_m),
            bump_stop_m: each(|s| s.bump_travel_m),
            droop_stop_m: each(|s| -s.droop_travel_m),
            stop: each(|s| s.stop_n_per_m.unwrap_or(USUAL_STOP_RATIO * s.spring_n_per_m)),
            anti_roll: each(|s| {
                let base = s.solid_axle.map_or(1.0, |it| it.spring_base_share);
                s.anti_roll_n_per_m + 0.5 * s.spring_n_per_m * (base * base - 1.0)
            }),
            curves: corners
                .any(|s| s.damper_knee.is_some() || s.spring_progression_per_m.is_some())
                .then(|| Curves {
                    hardening: each(|s| {
                        0.5 * s.spring_n_per_m * s.spring_progression_per_m.unwrap_or(0.0)
                    }),
                    knee_mps: each(|s| s.damper_knee.unwrap_or_default().speed_mps),
                    fast_share: each(|s| s.damper_knee.map_or(1.0, |it| it.fast_share)),
                }),
            tyre: corners.each(|c| c.tyre_n_per_m),
            tyre_damping: corners.each(|c| c.tyre_damping_ns_per_m),
            max_squash_m: corners.each(|c| c.axle.wheel.radius_m * MAX_SQUASH_SHARE),
        }
    }
}

impl<W: Width> SuspensionModel<W> {
    #[inline(always)]
    fn past_stops_m(&self, travel_m: Lanes<W>) -> Lanes<W> {
        travel_m - travel_m.within(self.droop_stop_m, self.bump_stop_m)
    }
}

/// What acts on four hubs from outside the suspension.
pub(crate) struct HubLoads<W: Width> {
    /// How far the tyre is squashed. Negative when it is clear of the ground.
    pub squash_m: Lanes<W>,
    /// How fast the body carries the hub towards the ground.
    pub closing_mps: Lanes<W>,
    /// The cosine between the ground's normal and the car's Y axis.
    pub alignment: Lanes<W>,
    /// Other force along the car's Y axis: from grip, and from the body's own acceleration.
    pub other_n: Lanes<W>,
    /// A factor on the dampers.
    pub damping: Lanes<W>,
    pub has_rim: Mask<W>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Suspension<W: Width = OneCar> {
    /// From the resting position. Positive is up.
    pub travel_m: Lanes<W>,
    pub speed_mps: Lanes<W>,
}

pack!(Suspension { travel_m, speed_mps });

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
}

impl<W: Width> Suspension<W> {
    /// Moves the hubs by one implicit Euler step, and returns the tyres' loads.
    #[inline(always)]
    pub fn step(
        &mut self,
        model: &SuspensionModel<W>,
        loads: &HubLoads<W>,
        dt: Lanes<W>,
    ) -> Lanes<W> {
        let Self { travel_m, speed_mps } = *self;
        let past_stops_m = model.past_stops_m(travel_m + speed_mps * dt);
        let stop = past_stops_m.abs().above(0.0).keep(model.stop);
        let (mut spring, mut valves) = (model.spring, loads.damping);
        if let Some(Curves { hardening, knee_mps, fast_share }) = model.curves {
            // Both are secants: force over travel, and force over speed.
            spring += hardening * travel_m.at_least(0.0).at_most(model.bump_stop_m);
            valves = valves
                * (fast_share + (1.0 - fast_share) * knee_mps / speed_mps.abs().at_least(knee_mps));
        }
        let spring_n = model.preload_n
            + spring * travel_m
            + stop * (past_stops_m - speed_mps * dt)
            + model.anti_roll * (travel_m - travel_m.across_axle());
        let damping = speed_mps.above(0.0).select(model.bump_damping, model.rebound_damping)
            * valves
            + stop * (STOP_DAMPING_S + dt)
            + (spring + 2.0 * model.anti_roll) * dt;

        // The hub's speed if the tyre did nothing, and what each newton of load adds to it.
        let per_mass = 1.0 / (model.mass_kg + damping * dt);
        let free_mps = (model.mass_kg * speed_mps + (loads.other_n - spring_n) * dt) * per_mass;
        let mps_per_n = per_mass * loads.alignment * dt;

        let mut tyre_damping = model.tyre_damping + model.tyre * dt;
        let mut squash_n = model.tyre * loads.squash_m.at_most(model.max_squash_m);
        if loads.has_rim.any() {
            let past_m = loads.squash_m - model.max_squash_m;
            let rim = (loads.has_rim & past_m.above(0.0)).keep(model.tyre * RIM_RATIO);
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
