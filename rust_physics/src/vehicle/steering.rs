//! Where each wheel points: steering, toe and camber. And the moment about its steering axis.

use std::f32::consts::FRAC_PI_2;

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::contact::Contact;
use super::corner::Corners;
use super::suspension::SuspensionSpec;
use crate::math::{Bounded, Lanes, OneCar, Operand, Vec3, Width, pack};
use crate::tyre::slip::Grip;

/// The sine of the most that a wheel can lean on its hub.
const MAX_LEAN: f32 = 0.8;
/// Bushes let a wheel turn this far at most.
const MAX_COMPLIANCE_RAD: f32 = 0.05;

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
    /// That share when parked. It changes to `power_assist` by 60 km/h. If absent, the same.
    #[garde(range(min = 0.0, max = 0.99))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parking_assist: Option<f32>,
    /// The time constant with which power steering follows the tyres. What is quicker, such as a kerb, reaches the rim whole. If absent, 0.
    #[garde(range(min = 0.0, max = 0.2))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assist_lag_s: Option<f32>,
    /// Beyond this torque at the rim, power steering takes two thirds of any more.
    #[garde(range(min = 0.1, max = 100.0))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assist_knee_nm: Option<f32>,
    /// The steering axis's lean inwards. It centres the wheel by the car's weight, and lets kerbs and drive torque reach the rim.
    #[garde(range(min = -0.1, max = 0.5))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub kingpin_rad: Option<f32>,
    /// How far outside the steering axis the tyre touches the road. Uneven braking pulls the rim by it.
    #[garde(range(min = -0.2, max = 0.3))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scrub_radius_m: Option<f32>,
    /// A factor on the tyres' resistance to being twisted at a standstill. 1 is a real tyre's. If absent, 0.
    #[garde(range(min = 0.0, max = 3.0))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tyre_twist: Option<f32>,
    /// Dry friction in the rack, as felt at the rim with no assistance.
    #[garde(range(min = 0.0, max = 20.0))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub friction_nm: Option<f32>,
    /// Damping in the rack, as felt at the rim with no assistance.
    #[garde(range(min = 0.0, max = 20.0))]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub damping_nms_per_rad: Option<f32>,
}

impl Default for SteeringSpec {
    fn default() -> Self {
        Self {
            lock_rad: 0.6,
            ackermann: 0.8,
            caster_rad: 0.09,
            ratio: 15.0,
            power_assist: 0.6,
            parking_assist: None,
            assist_lag_s: None,
            assist_knee_nm: None,
            kingpin_rad: None,
            scrub_radius_m: None,
            tyre_twist: None,
            friction_nm: None,
            damping_nms_per_rad: None,
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Linkage<W: Width = OneCar> {
    lock_rad: Lanes<W>,
    /// Ackermann times the wheel's offset from the centre line, over the wheelbase.
    ackermann: Lanes<W>,
    /// Toe and camber as a turn and a lean to the right, whichever side the wheel is on.
    toe_rad: Lanes<W>,
    toe_gain: Lanes<W>,
    lean_rad: Lanes<W>,
    lean_gain: Lanes<W>,
    caster_rad: Lanes<W>,
    /// How far behind the steering axis the tyre touches the road.
    caster_trail_m: Lanes<W>,
    /// The steering axis's lean towards the left of the car.
    kingpin_rad: Lanes<W>,
    /// How far to the right of the steering axis the hub is.
    hub_offset_m: Lanes<W>,
    steer_share: Lanes<W>,
    /// The turn and the lean to the right for each newton to the left.
    toe_per_n: Lanes<W>,
    lean_per_n: Lanes<W>,
    /// A solid axle's lean to the right for each metre that the other wheel is higher.
    beam_per_m: Lanes<W>,
}

pack!(Linkage {
    lock_rad,
    ackermann,
    toe_rad,
    toe_gain,
    lean_rad,
    lean_gain,
    caster_rad,
    caster_trail_m,
    kingpin_rad,
    hub_offset_m,
    steer_share,
    toe_per_n,
    lean_per_n,
    beam_per_m
});

impl Linkage {
    /// `pivot_ahead_m` is where the car turns about at low speed: amid its unsteered axles.
    pub fn new(spec: &SteeringSpec, corners: &Corners, pivot_ahead_m: f32) -> Self {
        let side = Corners::SIDE * corners.each(|c| (c.axle.wheel_count() - 1) as f32);
        let share = corners.each(|c| c.steer_share);
        let steered = share.abs().above(0.0);
        let wheelbase_m = corners.each(|c| c.axle.ahead_m - pivot_ahead_m);
        let offset_m = side * corners.each(|c| 0.5 * c.axle.track_m);
        let caster_rad = steered.keep(spec.caster_rad);
        let kingpin_rad = steered.keep(side * spec.kingpin_rad.unwrap_or(0.0));
        let per_n = |per_kn: fn(&SuspensionSpec) -> Option<f32>| {
            corners.each(|c| 0.001 * per_kn(&c.axle.suspension).unwrap_or(0.0))
        };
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
            kingpin_rad,
            hub_offset_m: side * spec.scrub_radius_m.unwrap_or(0.0)
                + kingpin_rad * corners.each(|c| c.rolling_radius_m()),
            steer_share: corners.present().keep(share),
            toe_per_n: -per_n(|it| it.compliance_steer_rad_per_kn),
            lean_per_n: per_n(|it| it.compliance_camber_rad_per_kn),
            beam_per_m: corners.solid().keep(side / corners.each(|c| c.axle.track_m)),
        }
    }
}

impl<W: Width> Linkage<W> {
    /// Each wheel's axle as a unit vector to the right, in car axes.
    ///
    /// Ackermann's rule is `cot(wheel) = cot(centre) - offset / wheelbase`. Toe and camber are
    /// small, and stand for their own tangent and sine.
    #[inline(always)]
    pub fn axles(
        &self,
        steer: impl Operand<W>,
        travel_m: Lanes<W>,
        bent_rad: Lanes<W>,
        left_n: Lanes<W>,
    ) -> Vec3<Lanes<W>> {
        let centre_rad = self.lock_rad * steer;
        let sin = centre_rad.sin_within_quarter_turn();
        let centre_cos = (FRAC_PI_2 - centre_rad.abs()).sin_within_quarter_turn();
        let cos = centre_cos - self.ackermann * sin;
        let yielded_rad = (self.toe_per_n * left_n).within(-MAX_COMPLIANCE_RAD, MAX_COMPLIANCE_RAD);
        let toe_rad = self.toe_rad + bent_rad + yielded_rad + self.toe_gain * travel_m;
        let (x, z) = (cos - toe_rad * sin, sin + toe_rad * cos);
        let carried_rad =
            self.lean_gain * travel_m + self.beam_per_m * (travel_m.across_axle() - travel_m);
        let steered_rad = self.caster_rad * sin + self.kingpin_rad * (1.0 - centre_cos);
        let lean = (self.lean_rad + self.lean_per_n * left_n + carried_rad + steered_rad)
            .within(-MAX_LEAN, MAX_LEAN);
        let level = ((1.0 - lean * lean) / (x * x + z * z)).sqrt();
        Vec3::new(x * level, -lean, z * level)
    }

    /// The moment that turns each wheel to the right, times its share of the steering.
    ///
    /// The ground's push acts through the hub, but for side force, which trails, and the brake, which holds the upright.
    /// `brake_nm` is positive forwards.
    #[inline(always)]
    pub fn moment_nm(
        &self,
        axle: Vec3<Lanes<W>>,
        contact: &Contact<W>,
        grip: &Grip<W>,
        brake_nm: Lanes<W>,
        gyroscopic_nm: Lanes<W>,
    ) -> Lanes<W> {
        let load_n = contact.patch.load_n;
        let forwards_n =
            grip.fx_n + load_n * (contact.normal.x * axle.z - contact.normal.z * axle.x);
        let weight_n = load_n * (self.caster_rad * axle.x + self.kingpin_rad * axle.z);
        let trailing_nm = self.caster_trail_m * grip.fy_n - grip.mz_nm - gyroscopic_nm;
        (trailing_nm - self.hub_offset_m * (forwards_n + weight_n) + self.kingpin_rad * brake_nm)
            * self.steer_share
    }
}
