//! Brakes, the handbrake and rolling resistance: dry friction, which can hold a wheel still.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::corner::Corners;
use super::discs::{Discs, DiscsSpec};
use super::shaft::Shaft;
use crate::math::{Bounded, Lanes, Mask, OneCar, Width, pack};

/// ABS allows the rear wheels this share of the front's slip, which keeps the tail behind.
const REAR_SLIP_SHARE: f32 = 0.7;

/// The brakes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct BrakesSpec {
    /// All wheels together, at full pedal.
    #[garde(range(min = 0.0, max = 1e6))]
    pub torque_nm: f32,
    /// The share of that at the front.
    #[garde(range(min = 0.0, max = 1.0))]
    pub front_bias: f32,
    /// The rear wheels together, at full handbrake. ABS does not act on it.
    #[garde(range(min = 0.0, max = 1e6))]
    pub handbrake_torque_nm: f32,
    /// With these, the brakes heat and fade.
    #[garde(dive)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub discs: Option<DiscsSpec>,
}

#[derive(Clone, Debug)]
pub(crate) struct BrakeModel {
    pub pedal_nm: Lanes,
    pub handbrake_nm: Lanes,
    pub abs_slip_share: Lanes,
    pub is_front: Mask,
    pub air_c: f32,
    pub discs: Option<Discs>,
}

impl BrakeModel {
    pub fn new(spec: &BrakesSpec, corners: &Corners, air_c: f32) -> Self {
        let front = Mask::from_fn(|lane| corners.at(lane).is_front);
        let share_of_end = corners.each(|c| c.share_of_end);
        let bias = corners.each(|c| c.brake_bias);
        Self {
            pedal_nm: bias * share_of_end * spec.torque_nm,
            is_front: front,
            air_c,
            discs: spec.discs.map(|it| Discs::new(&it, (0.25 + 0.5 * bias) * share_of_end, air_c)),
            handbrake_nm: (!front).keep(share_of_end * spec.handbrake_torque_nm),
            abs_slip_share: front.select(1.0, REAR_SLIP_SHARE),
        }
    }
}

/// Four wheels, and the most friction that each can meet in this step.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Braked<W: Width = OneCar> {
    pub wheel: Shaft<Lanes<W>>,
    pub per_give: Lanes<W>,
    pub capacity_nm: Lanes<W>,
    /// The part of that which is rolling resistance.
    pub rolling_nm: Lanes<W>,
}

pack!(Braked { wheel, per_give, capacity_nm, rolling_nm });

impl<W: Width> Braked<W> {
    /// The friction that acts beside this drive torque: what would stop the wheel, up to capacity.
    #[inline(always)]
    pub fn friction_nm(&self, drive_nm: Lanes<W>) -> Lanes<W> {
        (-(self.wheel.free * self.per_give) - drive_nm).within(-self.capacity_nm, self.capacity_nm)
    }

    /// Whether this friction is enough to hold each wheel still.
    #[inline(always)]
    pub fn holds(&self, friction_nm: Lanes<W>) -> Mask<W> {
        friction_nm.abs().below(self.capacity_nm)
    }
}
