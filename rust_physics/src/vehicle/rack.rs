//! From the moments about the steering axes to the torque in the driver's hands. None of it moves the car.

use serde::Serialize;

use super::STEP_HZ;
use super::corner::Corner;
use super::steering::SteeringSpec;
use crate::math::{Bounded, Lanes, lerp, snap};

/// Power steering has its share for the road from this speed.
const ROAD_MPS: f32 = 60.0 / 3.6;
/// The share of any more torque that the driver gets past the assistance's knee.
const PAST_KNEE_SHARE: f32 = 1.0 / 3.0;
/// A parked tyre winds up by this angle before it slides round, and unwinds as it rolls this far.
const TWIST_RAD: f32 = 0.06;
const UNWINDING_M: f32 = 0.15;
/// The rim turns this far before the rack slides. Any stiffer, and a light rim would chatter at 60 Hz.
const STICKING_RAD: f32 = 0.03;
/// A steer that has not changed for this long is being held. Until then it goes at its last rate, since a host gives it only once a tick.
const HELD_S: f32 = 0.035;

#[derive(Clone, Debug)]
pub(crate) struct RackModel {
    lock_rad: f32,
    ratio: f32,
    /// The share of the torque that the driver gets, parked and on the road.
    effort: [f32; 2],
    knee_nm: f32,
    per_lag_s: f32,
    /// At the rim, for tyres whose friction is 1.
    twist_nm: f32,
    friction_nm: f32,
    damping_nms: f32,
}

impl RackModel {
    pub fn new(spec: &SteeringSpec, corners: &[Corner]) -> Self {
        // Gough's rule for one tyre is load^1.5 / (3 sqrt(pressure)).
        let twist_nm = |it: &Corner| {
            let load_n = it.resting_load_n;
            2.0 * it.steer_share.abs() * load_n * (load_n / it.mounted().cold_pa()).sqrt() / 3.0
        };
        Self {
            lock_rad: spec.lock_rad,
            ratio: spec.ratio,
            effort: [spec.parking_assist.unwrap_or(spec.power_assist), spec.power_assist]
                .map(|it| 1.0 - it),
            per_lag_s: 1.0 / spec.assist_lag_s.unwrap_or(0.0).at_least(1e-6),
            knee_nm: spec.assist_knee_nm.unwrap_or(f32::MAX),
            twist_nm: spec.tyre_twist.unwrap_or(0.0) * corners.iter().map(twist_nm).sum::<f32>()
                / spec.ratio,
            friction_nm: spec.friction_nm.unwrap_or(0.0),
            damping_nms: spec.damping_nms_per_rad.unwrap_or(0.0),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Rack {
    /// About the steering axes, in each of the last four short steps. Their mean spans 1/60 s, so a host at that rate misses nothing.
    pub moments_nm: Lanes,
    /// That mean, as power steering has followed it.
    pub followed_nm: f32,
    /// How far the tyres and the rack are wound towards sliding, from -1 to 1.
    pub twist: f32,
    pub stuck: f32,
    /// The road wheels' rate of turn, and how long ago they last turned.
    pub turning_radps: f32,
    pub still_s: f32,
}

impl Rack {
    /// `steered` is the change in the share of full lock.
    #[inline(always)]
    pub fn step(
        &mut self,
        model: &RackModel,
        steered: f32,
        moment_nm: f32,
        speed_mps: f32,
        dt: f32,
    ) {
        let ([a, b, c, _], now) = (self.moments_nm.to_array(), snap(moment_nm));
        self.moments_nm = Lanes::new(match dt * STEP_HZ {
            ..1.5 => [now, a, b, c],
            ..3.0 => [now, now, a, b],
            _ => [now; 4],
        });
        self.followed_nm = snap(lerp(
            self.followed_nm,
            0.25 * self.moments_nm.sum(),
            (dt * model.per_lag_s).at_most(1.0),
        ));
        self.still_s = (self.still_s + dt).at_most(HELD_S);
        if steered != 0.0 {
            let turned_rad = steered * model.lock_rad;
            self.twist = (self.twist + turned_rad * (1.0 / TWIST_RAD)).within(-1.0, 1.0);
            self.stuck =
                (self.stuck + turned_rad * model.ratio * (1.0 / STICKING_RAD)).within(-1.0, 1.0);
            (self.turning_radps, self.still_s) = (turned_rad / self.still_s, 0.0);
        }
        self.twist =
            snap(self.twist * (1.0 - speed_mps.abs() * dt * (1.0 / UNWINDING_M)).at_least(0.0));
    }

    /// How fast the road wheels are being turned.
    #[inline(always)]
    pub fn rate_radps(&self) -> f32 {
        if self.is_held() { 0.0 } else { self.turning_radps }
    }

    #[inline(always)]
    pub fn is_held(&self) -> bool {
        self.still_s >= HELD_S
    }

    /// Positive turns the rim to the right. `grip` is the steered tyres' friction, or 0 in the air.
    #[inline(always)]
    pub fn torque_nm(&self, model: &RackModel, speed_mps: f32, grip: f32) -> f32 {
        let rim_radps = self.rate_radps() * model.ratio;
        let effort = lerp(
            model.effort[0],
            model.effort[1],
            (speed_mps.abs() * (1.0 / ROAD_MPS)).at_most(1.0),
        );
        let tyres_nm =
            effort * (self.followed_nm / model.ratio - self.twist * model.twist_nm * grip);
        let rack_nm = effort * (self.stuck * model.friction_nm + rim_radps * model.damping_nms);
        lerp(tyres_nm.within(-model.knee_nm, model.knee_nm), tyres_nm, PAST_KNEE_SHARE)
            + (0.25 * self.moments_nm.sum() - self.followed_nm) / model.ratio
            - rack_nm
    }
}
