//! From the gearbox to the wheels: a differential on each driven axle, and one between each driven
//! axle and those behind it.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::differential::{Differential, DifferentialKind, DifferentialSpec};
use super::skid::{Skid, SkidSteeringSpec};
use crate::math::{Bounded, snap};
use crate::vehicle::MAX_AXLES;
use crate::vehicle::corner::AxleSpec;
use crate::vehicle::shaft::Shaft;

/// Which wheels the engine turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum DriveLayout {
    /// The axles ahead of the centre of mass.
    Front,
    /// The axles behind it.
    Rear,
    /// Every axle.
    #[serde(alias = "four_wheel")]
    All,
}

/// Which way the crankshaft lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum EngineMounting {
    /// Along the car. Revving it rolls the body to the right, and driving a solid axle lifts that axle's right wheel.
    Longitudinal,
    /// Across the car. Revving it lifts the nose.
    Transverse,
}

/// What lies between the gearbox and the wheels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[non_exhaustive]
pub struct DrivetrainSpec {
    /// Which wheels are driven.
    #[serde(deserialize_with = "crate::files::json::word")]
    pub layout: DriveLayout,
    /// The ratio that multiplies every gear.
    #[garde(range(min = 0.1, max = 50.0))]
    pub final_drive: f32,
    /// With all wheels driven, the share of torque that the centre sends forwards.
    #[garde(range(min = 0.05, max = 0.95))]
    pub front_share: f32,
    /// The share of the engine's torque that reaches the wheels.
    #[garde(range(min = 0.5, max = 1.0))]
    pub efficiency: f32,
    /// On each driven front axle.
    #[garde(dive)]
    pub front: DifferentialSpec,
    /// Between driven axles. The handbrake opens it.
    #[garde(dive)]
    pub centre: DifferentialSpec,
    /// On each driven rear axle.
    #[garde(dive)]
    pub rear: DifferentialSpec,
    /// Which way the engine lies. If absent, its torque has no reaction on the body.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mounting: Option<EngineMounting>,
    /// A speed governor. It closes the throttle over the last 0.5 m/s before this speed.
    #[garde(range(min = 1.0, max = 300.0))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub governor_mps: Option<f32>,
    /// Tracks, or wheels that steer as tracks do. The layout and the differentials then count for nothing.
    #[garde(dive)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skid_steering: Option<SkidSteeringSpec>,
}

impl Default for DrivetrainSpec {
    fn default() -> Self {
        Self {
            layout: DriveLayout::Rear,
            final_drive: 3.9,
            front_share: 0.5,
            efficiency: 0.9,
            front: DifferentialSpec::default(),
            centre: DifferentialSpec::default(),
            rear: DifferentialSpec::default(),
            mounting: None,
            governor_mps: None,
            skid_steering: None,
        }
    }
}

impl DrivetrainSpec {
    /// The torque in a propeller shaft, over that at its axle's wheels.
    pub(crate) fn shaft_share(&self) -> f32 {
        if self.mounting == Some(EngineMounting::Longitudinal) {
            1.0 / self.final_drive.at_least(1.0)
        } else {
            0.0
        }
    }

    fn across(&self, axle: &AxleSpec) -> &DifferentialSpec {
        if axle.ahead_m > 0.0 { &self.front } else { &self.rear }
    }

    pub(crate) fn locks(&self, axle: &AxleSpec) -> bool {
        self.across(axle).kind == DifferentialKind::Locked
            && axle.wheel_count() == 2
            && self.skid_steering.is_none()
    }
    /// The share of the torque that goes to the front or the rear.
    pub(crate) fn share_of_end(&self, front: bool) -> f32 {
        let front_share = match self.layout {
            DriveLayout::Front => 1.0,
            DriveLayout::Rear => 0.0,
            DriveLayout::All => self.front_share,
        };
        if front { front_share } else { 1.0 - front_share }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct DrivenAxle {
    index: usize,
    across: Differential,
    /// Between this axle and the driven ones behind it.
    onwards: Differential,
}

#[derive(Clone, Debug)]
pub(super) struct Drivetrain {
    axles: [DrivenAxle; MAX_AXLES],
    count: usize,
    skid: Option<Skid>,
    pub efficiency: f32,
    pub drives_rear: bool,
}

/// The shafts on either side of each differential between axles, kept from `join` for `split`.
pub(super) struct Joined<const GROUPS: usize> {
    pub input: Shaft,
    sides: [[[Shaft; 2]; 2]; GROUPS],
    centre_open: bool,
}

impl Drivetrain {
    /// `shares` is each axle's share of the torque.
    pub fn new(spec: &DrivetrainSpec, axles: &[AxleSpec], shares: &[f32], radius_m: f32) -> Self {
        let mut drivetrain = Self {
            axles: Default::default(),
            count: 0,
            skid: spec.skid_steering.map(|spec| Skid {
                spec,
                per_radius: 1.0 / radius_m,
                axles: axles.len(),
            }),
            efficiency: spec.efficiency,
            drives_rear: spec.layout != DriveLayout::Front,
        };
        for (index, axle) in axles.iter().enumerate().filter(|&(index, _)| shares[index] > 0.0) {
            let share = shares[index] / shares[index..].iter().sum::<f32>();
            drivetrain.axles[drivetrain.count] = DrivenAxle {
                index,
                across: match axle.wheel_count() {
                    1 => Differential::new(&DifferentialSpec::default(), 1.0),
                    _ => Differential::new(spec.across(axle), 0.5),
                },
                onwards: Differential::new(&spec.centre, share),
            };
            drivetrain.count += 1;
        }
        drivetrain
    }

    /// Reduces the driven wheels to the one shaft that the gearbox turns.
    #[inline(always)]
    pub fn join<const GROUPS: usize>(
        &self,
        wheels: &[[Shaft; 2]],
        last_nm: &[[f32; 2]],
        centre_open: bool,
    ) -> Joined<GROUPS> {
        let mut joined =
            Joined { input: Shaft::default(), sides: [Default::default(); GROUPS], centre_open };
        if let Some(skid) = &self.skid {
            return Joined { input: skid.join(wheels, last_nm), ..joined };
        }
        let mut onwards_nm = 0.0;
        for (place, axle) in self.axles[..self.count.min(2 * GROUPS)].iter().enumerate().rev() {
            let axle_nm = last_nm[axle.index][0] + last_nm[axle.index][1];
            let shaft = axle.across.join(wheels[axle.index], axle_nm);
            onwards_nm += axle_nm;
            let sides = [shaft, joined.input];
            joined.sides.as_flattened_mut()[place] = sides;
            joined.input = match self.centre(place, centre_open) {
                Some(centre) => centre.join(sides, onwards_nm),
                None => shaft,
            };
        }
        joined
    }

    /// Shares the gearbox's torque out among the wheels. See [`Skid::split`] for `turn`.
    #[inline(always)]
    pub fn split<const GROUPS: usize>(
        &self,
        joined: &Joined<GROUPS>,
        wheels: &[[Shaft; 2]],
        torque_nm: f32,
        turn: [f32; 2],
        drive_nm: &mut [[f32; 2]],
    ) {
        if let Some(skid) = &self.skid {
            return skid.split(wheels, torque_nm, turn, drive_nm);
        }
        let mut onwards_nm = torque_nm;
        for (place, axle) in self.axles[..self.count.min(2 * GROUPS)].iter().enumerate() {
            let mut axle_nm = onwards_nm;
            if let Some(centre) = self.centre(place, joined.centre_open) {
                [axle_nm, onwards_nm] =
                    centre.split(joined.sides.as_flattened()[place], onwards_nm);
            }
            drive_nm[axle.index] = axle.across.split(wheels[axle.index], axle_nm).map(snap);
        }
    }

    #[inline(always)]
    fn centre(&self, place: usize, open: bool) -> Option<Differential> {
        let centre = self.axles[place].onwards;
        (place + 1 < self.count).then_some(if open { centre.opened() } else { centre })
    }
}
