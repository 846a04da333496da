//! Where each wheel points: steering, toe and camber. And the torque that comes back to the driver.

use std::f32::consts::FRAC_PI_2;

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::corner::Corners;
use crate::math::{Bounded, Lanes, Vec3};

/// The sine of the most that a wheel can lean on its hub.
const MAX_LEAN: f32 = 0.8;

/// The steering.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SteeringSpec {
    /// The road wheels' angle at full steer, as if there were one on the centre line.
    #[garde(range(min = 0.0, max = 1.2))]
    pub lock_rad: f32,
    /// 1 turns every wheel about one centre, 0 keeps them parallel, and negative is anti-Ackermann.
    #[garde(range(min = -1.0, max = 1.0))]
    pub ackermann: f32,
    /// The steering axis's lean backwards. It centres the wheel, and adds camber with steer.
    #[garde(range(min = -0.1, max = 0.5))]
    pub caster_rad: f32,
    /// Steering-wheel angle over road-wheel angle.
    #[garde(range(min = 1.0, max = 50.0))]
    pub ratio: f32,
    /// The share of the torque that power steering takes off the driver.
    #[garde(range(min = 0.0, max = 0.99))]
    pub power_assist: f32,
}

impl Default for SteeringSpec {
    fn default() -> Self {
        Self { lock_rad: 0.6, ackermann: 0.8, caster_rad: 0.09, ratio: 15.0, power_assist: 0.6 }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Linkage {
    lock_rad: Lanes,
    /// Ackermann times the wheel's offset from the centre line, over the wheelbase.
    ackermann: Lanes,
    /// Toe and camber as a turn and a lean to the right, whichever side the wheel is on.
    toe_rad: Lanes,
    toe_gain: Lanes,
    lean_rad: Lanes,
    lean_gain: Lanes,
    caster_rad: Lanes,
    /// How far behind the steering axis the tyre touches the road.
    caster_trail_m: Lanes,
    /// Torque at the steering wheel for each newton metre about a steering axis.
    leverage: Lanes,
}

impl Linkage {
    /// `pivot_ahead_m` is where the car turns about at low speed: amid its unsteered axles.
    pub fn new(spec: &SteeringSpec, corners: &Corners, pivot_ahead_m: f32) -> Self {
        let side = Corners::SIDE;
        let share = corners.each(|c| c.steer_share);
        let steered = share.abs().above(0.0);
        let wheelbase_m = corners.each(|c| c.axle.ahead_m - pivot_ahead_m);
        let offset_m = side * corners.each(|c| 0.5 * c.axle.track_m);
        let caster_rad = steered.keep(spec.caster_rad);
        Self {
            lock_rad: share * spec.lock_rad,
            ackermann: (steered & wheelbase_m.abs().above(0.1))
                .keep(spec.ackermann * offset_m / wheelbase_m),
            toe_rad: -side * corners.each(|c| c.axle.suspension.toe_rad),
            toe_gain: -side * corners.each(|c| c.axle.suspension.toe_gain_rad_per_m),
            lean_rad: side * corners.each(|c| c.axle.suspension.camber_rad),
            lean_gain: side * corners.each(|c| c.axle.suspension.camber_gain_rad_per_m),
            caster_rad,
            caster_trail_m: corners.each(|c| c.axle.wheel.radius_m) * caster_rad.sin()
                / caster_rad.cos(),
            leverage: share * ((1.0 - spec.power_assist) / spec.ratio),
        }
    }

    /// Each wheel's axle as a unit vector to the right, in car axes.
    ///
    /// Ackermann's rule is `cot(wheel) = cot(centre) - offset / wheelbase`. Toe and camber are
    /// small, and stand for their own tangent and sine.
    #[inline(always)]
    pub fn axles(&self, steer: f32, travel_m: Lanes, bent_rad: Lanes) -> Vec3<Lanes> {
        let centre_rad = self.lock_rad * steer;
        let sin = centre_rad.sin_within_quarter_turn();
        let cos = (FRAC_PI_2 - centre_rad.abs()).sin_within_quarter_turn() - self.ackermann * sin;
        let toe_rad = self.toe_rad + bent_rad + self.toe_gain * travel_m;
        let (x, z) = (cos - toe_rad * sin, sin + toe_rad * cos);
        let lean = (self.lean_rad + self.lean_gain * travel_m + self.caster_rad * sin)
            .within(-MAX_LEAN, MAX_LEAN);
        let level = ((1.0 - lean * lean) / (x * x + z * z)).sqrt();
        Vec3::new(x * level, -lean, z * level)
    }

    /// The torque on the steering wheel, positive to the right.
    #[inline(always)]
    pub fn torque_nm(&self, left_n: Lanes, aligning_nm: Lanes) -> f32 {
        ((self.caster_trail_m * left_n - aligning_nm) * self.leverage).sum()
    }
}
