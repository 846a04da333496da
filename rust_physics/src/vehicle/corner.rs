//! Axles as a car file gives them, and their wheels gathered into groups of four.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::powertrain::MotorSpec;
use super::suspension::SuspensionSpec;
use crate::math::{Lanes, Mask, lerp};
use crate::tyre::{FittedTyre, Mounted, TyreSpec};

pub(super) const MAX_PRESSURE_PA: f32 = 2e6;

/// How many wheels an axle has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum WheelLayout {
    /// One, on the centre line.
    Single,
    /// One on each side.
    #[default]
    Pair,
    /// Two on each side, which turn and rise together, and count as one wheel of twice the width.
    Twin,
}

impl WheelLayout {
    fn is_pair(&self) -> bool {
        *self == Self::Pair
    }
}

/// One wheel, or wheels side by side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct AxleSpec {
    /// How far ahead of the centre of mass. Positive makes it a front axle, negative a rear one.
    #[garde(range(min = -15.0, max = 15.0))]
    pub ahead_m: f32,
    /// One wheel, a pair, or a pair of twins.
    #[garde(skip)]
    #[serde(
        default,
        deserialize_with = "crate::files::json::word",
        skip_serializing_if = "WheelLayout::is_pair"
    )]
    #[schemars(extend("default" = "pair"))]
    pub wheels: WheelLayout,
    /// Between the two sides' centres. A single wheel has none.
    #[garde(range(min = 0.0, max = 5.0))]
    #[serde(default)]
    pub track_m: f32,
    /// The share of the steering angle that it takes. If absent, 1 for the first axle, unless that is a trailer's or is skid-steered. Otherwise 0.
    #[garde(range(min = -1.0, max = 1.0))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub steer_share: Option<f32>,
    /// Each wheel, or each of two twins.
    #[garde(dive)]
    pub wheel: WheelSpec,
    /// Each tyre: a built-in name, or its fields.
    #[garde(dive)]
    pub tyre: TyreSpec,
    /// Springs, dampers and geometry.
    #[garde(dive)]
    pub suspension: SuspensionSpec,
    /// An electric motor of its own, beside whatever the engine gives it.
    #[garde(dive)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub motor: Option<MotorSpec>,
}

/// A wheel and the size of its tyre.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct WheelSpec {
    /// The tyre's unloaded radius.
    #[garde(range(min = 0.01, max = 2.0))]
    pub radius_m: f32,
    /// The tyre's width.
    #[garde(range(min = 0.005, max = 2.0))]
    pub width_m: f32,
    /// All that rises and falls with the hub. It is part of the body's mass.
    #[garde(range(min = 0.002, max = 2000.0))]
    pub mass_kg: f32,
    /// About the axle.
    #[garde(range(min = 1e-6, max = 1000.0))]
    pub inertia_kgm2: f32,
    /// The load that this size of tyre is meant for. A tyre with its own `FNOMIN` uses that.
    #[garde(range(min = 0.5, max = 500_000.0))]
    pub rated_load_n: f32,
    /// The tyre's vertical stiffness. If absent, it comes from the .tir file, or is what squashes
    /// the tyre by 6 % of its radius at the rated load.
    #[garde(range(min = 100.0, max = 2e7))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tyre_n_per_m: Option<f32>,
    /// The tyre's pressure at 20 degrees Celsius, above the air's own. If absent, it comes from the .tir
    /// file, or is 220,000.
    #[garde(range(min = 20_000.0, max = MAX_PRESSURE_PA))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pressure_pa: Option<f32>,
    /// The pressure of best grip. If absent, it comes from the .tir file, or is 1.1 times `pressure_pa`.
    /// A tyre with its own pressure terms follows those instead.
    #[garde(range(min = 20_000.0, max = MAX_PRESSURE_PA))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_pressure_pa: Option<f32>,
    /// The pressure at which the tyre has its usual stiffness. Both its cornering and its vertical stiffness go as the square root of pressure over this. If absent, neither changes.
    #[garde(range(min = 20_000.0, max = MAX_PRESSURE_PA))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rated_pressure_pa: Option<f32>,
    /// The share of the tyre's squash at rest that comes off its rolling radius, at which torque acts too. A radial tyre's is about 0.33. If absent, 0.
    #[garde(range(min = 0.0, max = 1.0))]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rolling_squash_share: Option<f32>,
}

/// An axle, and what follows for each of its wheels from the car as a whole.
#[derive(Clone)]
pub(crate) struct Corner {
    /// See [`AxleSpec::as_stepped`].
    pub axle: AxleSpec,
    pub is_front: bool,
    /// The share of the pedal's torque that this end of the car takes.
    pub brake_bias: f32,
    /// The cosine between the hub's line of travel and the car's Y axis.
    pub slide: f32,
    pub tyre: FittedTyre,
    pub tyre_n_per_m: f32,
    pub tyre_damping_ns_per_m: f32,
    pub resting_load_n: f32,
    pub steer_share: f32,
    /// One over the number of wheels at this end of the car.
    pub share_of_end: f32,
    /// The share of the engine's torque that each wheel gets through open differentials.
    pub drive_share: f32,
}

impl WheelSpec {
    pub(super) fn mount<'a>(&self, tyre: &'a FittedTyre) -> Mounted<'a> {
        let Self { width_m, pressure_pa, best_pressure_pa, rated_pressure_pa, .. } = *self;
        Mounted { tyre, width_m, pressure_pa, best_pressure_pa, rated_pressure_pa }
    }
}

impl AxleSpec {
    /// How many wheels it has, with twins counted as one.
    pub fn wheel_count(&self) -> usize {
        if self.wheels == WheelLayout::Single { 1 } else { 2 }
    }

    /// How many tyres each of those has.
    pub(crate) fn tyres_each(&self) -> f32 {
        if self.wheels == WheelLayout::Twin { 2.0 } else { 1.0 }
    }

    /// With twins as one wheel, and a single wheel rid of what needs two.
    pub(super) fn as_stepped(&self) -> Self {
        let (mut axle, count) = (self.clone(), self.tyres_each());
        let (wheel, links) = (&mut axle.wheel, &mut axle.suspension);
        for value in [
            &mut wheel.width_m,
            &mut wheel.mass_kg,
            &mut wheel.inertia_kgm2,
            &mut wheel.rated_load_n,
        ]
        .into_iter()
        .chain(&mut wheel.tyre_n_per_m)
        {
            *value *= count;
        }
        if self.wheels == WheelLayout::Single {
            (links.anti_roll_n_per_m, links.roll_centre_height_m, links.solid_axle) =
                (0.0, None, None);
            (
                links.camber_rad,
                links.camber_gain_rad_per_m,
                links.toe_rad,
                links.toe_gain_rad_per_m,
            ) = (0.0, 0.0, 0.0, 0.0);
        }
        axle
    }
}

impl Corner {
    pub fn mounted(&self) -> Mounted<'_> {
        self.axle.wheel.mount(&self.tyre)
    }

    /// The hub's height at rest.
    pub fn loaded_radius_m(&self) -> f32 {
        self.axle.wheel.radius_m - self.resting_load_n / self.tyre_n_per_m
    }

    /// How far the wheel rolls for each radian.
    pub fn rolling_radius_m(&self) -> f32 {
        let wheel = &self.axle.wheel;
        lerp(wheel.radius_m, self.loaded_radius_m(), wheel.rolling_squash_share.unwrap_or(0.0))
    }
}

/// Up to two axles, whose wheels are the lanes of one vector. Spare lanes hold copies that never touch the ground.
pub(crate) struct Corners<'a>(pub &'a [Corner], &'a Corner);

impl<'a> Corners<'a> {
    pub fn new(axles: &'a [Corner]) -> Self {
        Self(axles, &axles[0])
    }

    /// With no wheel at all.
    pub fn spare(like: &'a Corner) -> Self {
        Self(&[], like)
    }

    /// -1 on the left and 1 on the right.
    pub const SIDE: Lanes = Lanes::new([-1.0, 1.0, -1.0, 1.0]);

    pub fn at(&self, lane: usize) -> &Corner {
        self.0.get(lane / 2).unwrap_or(self.1)
    }

    pub fn each(&self, value: impl Fn(&Corner) -> f32) -> Lanes {
        Lanes::from_fn(|lane| value(self.at(lane)))
    }

    pub fn any(&self, has: impl Fn(&SuspensionSpec) -> bool) -> bool {
        self.0.iter().any(|it| has(&it.axle.suspension))
    }

    /// The wheels that are on a solid axle.
    pub fn solid(&self) -> Mask {
        Mask::from_fn(|lane| self.at(lane).axle.suspension.solid_axle.is_some())
    }

    pub fn present(&self) -> Mask {
        Mask::from_fn(|lane| {
            self.0.get(lane / 2).is_some_and(|it| lane % 2 < it.axle.wheel_count())
        })
    }
}
