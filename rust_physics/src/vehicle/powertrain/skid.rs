//! Skid steering: the wheels of each side turn as one, and a steering drive holds the two sides' speeds apart.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::math::{Bounded, snap};
use crate::vehicle::shaft::Shaft;

/// Steering by the speed of each side, as on a tank or a loader. Every wheel is driven, and none turns unless it has a `steer_share`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SkidSteeringSpec {
    /// How much faster the outer side goes than the inner, at full steer.
    #[garde(range(min = 0.05, max = 50.0))]
    pub turn_mps: f32,
    /// The most torque that steering adds to one side, and takes from the other.
    #[garde(range(min = 0.001, max = 1e6))]
    pub torque_nm: f32,
    /// The most power that it does so with. It has none once the engine is dead.
    #[garde(range(min = 0.1, max = 5e6))]
    pub power_w: f32,
    /// Whether a track runs round each side's wheels, for whoever draws it.
    #[garde(skip)]
    #[serde(default)]
    pub tracks: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Skid {
    pub spec: SkidSteeringSpec,
    pub per_radius: f32,
    pub axles: usize,
}

impl Skid {
    /// The left wheels as one shaft, and the right.
    fn sides(&self, wheels: &[[Shaft; 2]]) -> [Shaft; 2] {
        [0, 1].map(|side| {
            let each = wheels[..self.axles].iter().map(|it| it[side]);
            let (per_give, momentum) = each
                .fold((0.0, 0.0), |sums, it| (sums.0 + 1.0 / it.give, sums.1 + it.free / it.give));
            Shaft { free: momentum / per_give, give: 1.0 / per_give }
        })
    }

    /// The gearbox turns the mean of the sides, which are steered as in the last step.
    #[inline(never)]
    pub fn join(&self, wheels: &[[Shaft; 2]], last_nm: &[[f32; 2]]) -> Shaft {
        let [left, right] = self.sides(wheels);
        let steering_nm: f32 = last_nm[..self.axles].iter().map(|it| 0.5 * (it[0] - it[1])).sum();
        Shaft {
            free: 0.5 * (left.speed_radps(steering_nm) + right.speed_radps(-steering_nm)),
            give: 0.25 * (left.give + right.give),
        }
    }

    /// `turn` is the steer and the share of its strength that the steering drive has.
    #[inline(never)]
    pub fn split(
        &self,
        wheels: &[[Shaft; 2]],
        torque_nm: f32,
        [steer, strength]: [f32; 2],
        drive_nm: &mut [[f32; 2]],
    ) {
        let ([left, right], half_nm) = (self.sides(wheels), 0.5 * torque_nm);
        let wanted_radps = steer * self.spec.turn_mps * self.per_radius;
        let apart_radps = left.speed_radps(half_nm) - right.speed_radps(half_nm);
        let most_nm = strength
            * self.spec.torque_nm.at_most(self.spec.power_w / wanted_radps.abs().at_least(1e-3));
        let steering_nm =
            ((wanted_radps - apart_radps) / (left.give + right.give)).within(-most_nm, most_nm);
        let speeds_radps =
            [left.speed_radps(half_nm + steering_nm), right.speed_radps(half_nm - steering_nm)];
        for (drive_nm, wheels) in drive_nm.iter_mut().zip(&wheels[..self.axles]) {
            *drive_nm = [0, 1]
                .map(|side| snap((speeds_radps[side] - wheels[side].free) / wheels[side].give));
        }
    }
}
