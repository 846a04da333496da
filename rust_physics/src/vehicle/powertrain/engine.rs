//! The engine: torque curve, friction, idle governor, limiter and starter.

use garde::Validate;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::supercharger::SuperchargerSpec;
use super::turbo::TurboSpec;
use crate::math::{Bounded, RADPS_PER_RPM, lerp, snap};
use crate::vehicle::events::{CarEvents, Event};
use crate::vehicle::shaft::Shaft;

/// Friction at a standstill, over friction at the limiter.
const STANDING_FRICTION: f32 = 0.25;
/// The governor closes a gap to idle speed in about this time, with at most this share of the
/// engine's torque.
const GOVERNOR_S: f32 = 0.1;
const GOVERNOR_AUTHORITY: f32 = 0.5;
/// A throttle plate fills a slow engine sooner than a fast one. This is how much, at a standstill.
const THROTTLE_PROGRESSION: f32 = 2.0;
/// The engine stalls below the first share of idle speed, and fires above the second.
const STALL_SHARE: f32 = 0.45;
const FIRE_SHARE: f32 = 0.6;
/// The time that the starter would take to reach idle speed.
const CRANKING_S: f32 = 0.8;

/// The engine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema, Validate)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct EngineSpec {
    /// A short name.
    #[garde(length(chars, max = 200))]
    #[serde(default)]
    pub name: String,
    /// A line about it.
    #[garde(length(chars, max = 2000))]
    #[serde(default)]
    pub description: String,

    /// Points of `[rpm, torque_nm]` at full throttle, with all of a turbo's boost but no supercharger, joined by straight lines.
    #[garde(length(min = 1, max = 256), inner(inner(range(min = 0.0, max = 100_000.0))))]
    pub torque_curve: Vec<[f32; 2]>,
    /// The speed that the governor holds. 0 makes it an electric motor, which pulls from rest and cannot stall.
    #[garde(range(min = 0.0, max = 10_000.0))]
    pub idle_rpm: f32,
    /// The speed at which the limiter cuts.
    #[garde(range(min = 500.0, max = 30_000.0))]
    pub limiter_rpm: f32,
    /// How long each cut lasts.
    #[garde(range(min = 0.0, max = 1.0))]
    #[serde(default = "usual_cut_s")]
    pub limiter_cut_s: f32,
    /// Crank and flywheel.
    #[garde(range(min = 1e-7, max = 50.0))]
    pub inertia_kgm2: f32,
    /// Engine braking at the limiter's speed. It falls to a quarter of this at a standstill.
    #[garde(range(min = 0.0, max = 10_000.0))]
    pub braking_nm: f32,
    /// The turbocharger, if there is one.
    #[garde(dive)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turbo: Option<TurboSpec>,
    /// The supercharger, if there is one.
    #[garde(dive)]
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub supercharger: Option<SuperchargerSpec>,
}

fn usual_cut_s() -> f32 {
    0.06
}

impl EngineSpec {
    /// What stands for no engine: a motor that gives nothing.
    pub(crate) fn none() -> Self {
        Self {
            name: String::new(),
            description: String::new(),
            torque_curve: vec![[0.0; 2]],
            idle_rpm: 0.0,
            limiter_rpm: 1000.0,
            limiter_cut_s: 0.0,
            inertia_kgm2: 1.0,
            braking_nm: 0.0,
            turbo: None,
            supercharger: None,
        }
    }

    pub(crate) fn is_none(&self) -> bool {
        *self == Self::none()
    }
    /// The torque at full throttle and full boost. It is level beyond the curve's ends.
    #[inline]
    pub fn torque_nm(&self, rpm: f32) -> f32 {
        let curve = self.torque_curve.as_slice();
        let passed = curve.iter().take_while(|point| point[0] <= rpm).count();
        let torque_nm = match (curve[..passed].last(), curve.get(passed)) {
            (Some(from), Some(to)) => lerp(from[1], to[1], (rpm - from[0]) / (to[0] - from[0])),
            (Some(end), None) | (None, Some(end)) => end[1],
            (None, None) => 0.0,
        };
        self.supercharger.map_or(torque_nm, |it| torque_nm * it.torque_gain(rpm))
    }

    /// The torque at full throttle, with the boost that a turbo settles at.
    pub fn steady_torque_nm(&self, rpm: f32) -> f32 {
        let share =
            self.turbo.as_ref().map_or(1.0, |turbo| turbo.torque_share(turbo.steady_boost(rpm)));
        self.torque_nm(rpm) * share
    }

    /// The greatest power up to the limiter, and the rpm that it is made at.
    pub fn peak_power(&self) -> (f32, f32) {
        const STEPS: u32 = 1000;
        let at = |step| {
            let rpm = self.limiter_rpm * step as f32 / STEPS as f32;
            (self.steady_torque_nm(rpm) * rpm * RADPS_PER_RPM, rpm)
        };
        (1..=STEPS).map(at).fold((0.0, 0.0), |best, it| if it.0 > best.0 { it } else { best })
    }

    /// Whether it is an electric motor.
    #[inline(always)]
    pub fn is_electric(&self) -> bool {
        self.idle_rpm == 0.0
    }

    /// The greatest torque on the curve.
    pub fn peak_torque_nm(&self) -> f32 {
        self.torque_curve.iter().fold(0.0, |peak, point| self.torque_nm(point[0]).at_least(peak))
    }

    /// `revs` is the share of the limiter's speed.
    #[inline(always)]
    fn friction_nm(&self, revs: f32) -> f32 {
        self.braking_nm * lerp(STANDING_FRICTION, 1.0, revs)
    }

    /// The torque at the flywheel that this throttle settles at, as a share `power` of the engine is left.
    pub(super) fn settled_nm(&self, rpm: f32, throttle: f32, power: f32) -> f32 {
        let revs = (rpm / self.limiter_rpm).within(0.0, 2.0);
        let (friction_nm, load) = (self.friction_nm(revs), opening(self, throttle, revs));
        let boosted =
            self.turbo.as_ref().map_or(1.0, |it| it.torque_share(load * it.steady_boost(rpm)));
        (self.torque_nm(rpm) * boosted * power + friction_nm) * load - friction_nm
    }
}

/// What the rest of the powertrain asks of the engine in one step.
pub(super) struct Demand {
    pub throttle: f32,
    /// A factor on its torque. At 0 it is dead.
    pub power: f32,
    /// Traction control's limit on the torque at the flywheel.
    pub ceiling_nm: f32,
    /// What the clutch took in the last step.
    pub load_nm: f32,
    /// Whether the starter may turn a stalled engine.
    pub may_crank: bool,
    /// Whether the gearbox has cut the ignition. The throttle stays open, and a turbo keeps spinning.
    pub cut: bool,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Engine {
    pub speed_radps: f32,
    pub running: bool,
    /// How much longer the limiter's cut lasts.
    pub cut_s: f32,
    /// The share of full boost pressure.
    pub boost: f32,
    /// At the flywheel, after friction.
    pub torque_nm: f32,
    /// The share of the torque available that is being made.
    pub load: f32,
    /// The share of the driver's demand that traction control took away.
    pub held_back: f32,
    /// The work done at the flywheel in this tick.
    pub work_j: f32,
}

impl Engine {
    pub fn new(spec: &EngineSpec, speed_radps: f32) -> Self {
        Self {
            speed_radps: speed_radps
                .within(spec.idle_rpm * RADPS_PER_RPM, spec.limiter_rpm * RADPS_PER_RPM),
            running: true,
            cut_s: 0.0,
            boost: 0.0,
            torque_nm: 0.0,
            load: 0.0,
            held_back: 0.0,
            work_j: 0.0,
        }
    }

    /// Goes on as another engine, at a speed that it can run at.
    pub(super) fn refit(&mut self, spec: &EngineSpec, speed_radps: f32) {
        let boost = if spec.turbo.is_some() { self.boost } else { 0.0 };
        *self = Self { boost, ..Self::new(spec, speed_radps) };
    }

    /// Whether it idles, with any turbo run down as far as it will.
    pub fn is_idling(&self, spec: &EngineSpec) -> bool {
        let steady = spec.turbo.as_ref().map_or(0.0, |it| self.load * it.steady_boost(self.rpm()));
        self.rpm() <= 1.1 * spec.idle_rpm + 1.0 && self.boost < steady + 0.01
    }

    #[inline(always)]
    pub fn rpm(&self) -> f32 {
        self.speed_radps * (1.0 / RADPS_PER_RPM)
    }

    /// Burns for one step, and returns the crank as the clutch sees it.
    #[inline(always)]
    pub(super) fn burn(
        &mut self,
        spec: &EngineSpec,
        demand: &Demand,
        events: &mut CarEvents,
        dt: f32,
    ) -> Shaft {
        let rpm = self.rpm();
        let revs = (rpm.abs() / spec.limiter_rpm).at_most(2.0);
        let friction_nm = spec.friction_nm(revs);
        let nm_per_rpm = spec.inertia_kgm2 * RADPS_PER_RPM / dt;
        match demand.power > 0.0 {
            true => self.stall_or_fire(spec, rpm, events),
            false => self.running = false,
        }

        let mut gross_nm = 0.0;
        (self.load, self.held_back) = (0.0, 0.0);
        if self.running && !demand.cut {
            let boosted = spec.turbo.as_ref().map_or(1.0, |turbo| turbo.torque_share(self.boost));
            let most_nm =
                spec.torque_nm(rpm) * (boosted * demand.power) + friction_nm + f32::EPSILON;
            let governor_nm =
                governor_nm(spec, rpm, friction_nm).at_most(GOVERNOR_AUTHORITY * most_nm);
            let wanted_nm = lerp(governor_nm, most_nm, opening(spec, demand.throttle, revs));
            gross_nm = wanted_nm.at_most((demand.ceiling_nm + friction_nm).at_least(governor_nm));
            if gross_nm < wanted_nm {
                self.held_back = 1.0 - gross_nm / wanted_nm;
            }
            let headroom_nm = (spec.limiter_rpm - rpm) * nm_per_rpm + demand.load_nm + friction_nm;
            gross_nm = self.limit(spec, gross_nm, headroom_nm, events, dt);
            self.load = gross_nm / most_nm;
        } else if !self.running && demand.may_crank {
            gross_nm = friction_nm + spec.inertia_kgm2 * spec.idle_rpm * RADPS_PER_RPM / CRANKING_S;
        }
        if let Some(turbo) = spec.turbo.as_ref().filter(|_| !demand.cut) {
            self.boost = turbo.spool(self.boost, self.load, rpm, dt);
        }

        // Friction can stop the crank, but never turn it back.
        let stopping_nm = rpm * nm_per_rpm + gross_nm - demand.load_nm;
        self.torque_nm = snap(gross_nm - stopping_nm.within(-friction_nm, friction_nm));
        let give = dt / spec.inertia_kgm2;
        Shaft { free: self.speed_radps + give * self.torque_nm, give }
    }

    /// The power that the fuel gave in the last step, some of which went to friction.
    pub fn gross_w(&self, spec: &EngineSpec) -> f32 {
        let friction_nm = spec.friction_nm((self.rpm().abs() / spec.limiter_rpm).at_most(2.0));
        if self.load > 0.0 {
            ((self.torque_nm + friction_nm) * self.speed_radps).at_least(0.0)
        } else {
            0.0
        }
    }

    /// Ends the step at this speed.
    #[inline(always)]
    pub(super) fn turn(&mut self, speed_radps: f32, dt: f32) {
        self.work_j += self.torque_nm * 0.5 * (self.speed_radps + speed_radps) * dt;
        self.speed_radps = snap(speed_radps);
    }

    #[inline(always)]
    fn stall_or_fire(&mut self, spec: &EngineSpec, rpm: f32, events: &mut CarEvents) {
        if rpm > FIRE_SHARE * spec.idle_rpm || spec.is_electric() {
            self.running = true;
        } else if self.running && rpm < STALL_SHARE * spec.idle_rpm {
            self.running = false;
            events.push(Event::Stall);
        }
    }

    /// The limiter lets the engine just reach its speed, and then cuts it for a moment.
    #[inline(always)]
    fn limit(
        &mut self,
        spec: &EngineSpec,
        gross_nm: f32,
        headroom_nm: f32,
        events: &mut CarEvents,
        dt: f32,
    ) -> f32 {
        if self.cut_s > 0.0 {
            // A cut that ends within the step leaves the rest of the step to burn in.
            let burning = (1.0 - self.cut_s / dt).at_least(0.0);
            self.cut_s = (self.cut_s - dt).at_least(0.0);
            return (gross_nm * burning).at_most(headroom_nm.at_least(0.0));
        }
        if gross_nm > headroom_nm.at_least(0.0) && spec.limiter_cut_s > 0.0 {
            self.cut_s = spec.limiter_cut_s;
            events.push(Event::Limiter { rpm: spec.limiter_rpm });
        }
        gross_nm.at_most(headroom_nm.at_least(0.0))
    }
}

/// Enough to overcome friction at idle speed, and more below it.
#[inline(always)]
fn governor_nm(spec: &EngineSpec, rpm: f32, friction_nm: f32) -> f32 {
    if spec.is_electric() {
        return 0.0;
    }
    let gain = spec.inertia_kgm2 * (RADPS_PER_RPM / GOVERNOR_S) + friction_nm / spec.idle_rpm;
    (friction_nm + gain * (spec.idle_rpm - rpm)).at_least(0.0)
}

/// The share of its torque that the engine makes at this pedal position.
#[inline(always)]
fn opening(spec: &EngineSpec, throttle: f32, revs: f32) -> f32 {
    if spec.is_electric() {
        return throttle;
    }
    let bend = THROTTLE_PROGRESSION * (1.0 - revs).at_least(0.0);
    throttle * (1.0 + bend) / (1.0 + bend * throttle)
}
