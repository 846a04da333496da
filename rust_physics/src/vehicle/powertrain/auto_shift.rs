//! Automatic shifting: early with a light foot, at the best moment flat out, and down on demand.

use serde::Serialize;

use super::PowertrainModel;
use super::engine::EngineSpec;
use super::gearbox::{GearboxModel, GearboxSpec, MAX_GEARS, Travel};
use crate::math::{Bounded, RADPS_PER_RPM, STANDARD_GRAVITY_MPS2, follow, lerp};
use crate::vehicle::controls::Controls;

/// With no throttle, a gear is left once the next would turn the engine this far up its range.
const GENTLE_REVS: f32 = 0.17;
/// Flat out, a gear is left by this share of the limiter's speed.
const LATEST_SHARE: f32 = 0.975;
/// A lower gear is taken below this share of the speed at which it would be left.
const DOWNSHIFT_SHARE: f32 = 0.8;
/// Wheelspin alone earns no upshift: the car must have this share of the wheels' speed.
const ROAD_SHARE: f32 = 0.6;
/// The time in which a lifted throttle is forgotten, so that a corner does not bring an upshift.
/// It is not forgotten under braking.
const FORGET_S: f32 = 3.0;
/// Full braking asks for lower gears as this much throttle does.
const BRAKING_DEMAND: f32 = 0.6;
/// The least time since a shift or a landing, and how long the driver's own choice stands.
const DWELL_S: f32 = 0.4;
const OVERRULE_S: f32 = 4.0;
/// An upshift that would hunt is not weighed again for this long.
const PUT_OFF_S: f32 = 0.05;
/// The time over which the road's resistance is judged.
const LOAD_S: f32 = 0.5;
/// A higher gear must hold the car at this share of the speed at which the lower one is left.
const HOLDING_SHARE: f32 = 0.85;

/// It must do so on this share of the throttle that would kick down, less this much for each m/s that the shift loses.
const STEADY_SHARE: f32 = 0.75;
const CATCHING_UP_S_PER_M: f32 = 0.5;

/// The car as its driven wheels feel it.
#[derive(Clone, Debug)]
pub(super) struct RoadLoad {
    pub inertia_kgm2: f32,
    pub radius_m: f32,
    /// Drag, for each square of their spin.
    pub drag_nms2: f32,
}

/// For each gear, the wheel speeds at which it is left with no throttle and flat out.
#[derive(Clone, Debug)]
pub(super) struct ShiftPoints([[f32; 2]; MAX_GEARS]);

impl ShiftPoints {
    pub(super) fn new(spec: &GearboxSpec, engine: &EngineSpec, final_drive: f32) -> Self {
        let mut points = [[f32::MAX; 2]; MAX_GEARS];
        let gentle_rpm = lerp(engine.idle_rpm, engine.limiter_rpm, GENTLE_REVS);
        for (point, pair) in points.iter_mut().zip(spec.ratios[..spec.gears()].windows(2)) {
            let step = pair[1] / pair[0];
            let latest_rpm = LATEST_SHARE * engine.limiter_rpm;
            // The best moment is when the next gear would push harder.
            let best_rpm = (60..100)
                .map(|percent| latest_rpm * percent as f32 / 100.0)
                .find(|&rpm| engine.torque_nm(rpm * step) * step > engine.torque_nm(rpm))
                .unwrap_or(latest_rpm);
            let wheel_radps = |rpm: f32| rpm * RADPS_PER_RPM / (pair[0] * final_drive);
            *point = [(gentle_rpm / step).at_most(best_rpm), best_rpm].map(wheel_radps);
        }
        Self(points)
    }

    #[inline(always)]
    fn upshift_radps(&self, gear: i8, demand: f32) -> f32 {
        let [gentle, flat_out] = self.0[gear as usize - 1];
        lerp(gentle, flat_out, demand * demand)
    }

    /// The throttle at which an automatic would come back down to this gear, at this wheel speed. It is 1 or more if none would.
    fn kickdown(&self, gear: i8, wheel_radps: f32) -> f32 {
        let [gentle, flat_out] = self.0[gear as usize - 1];
        ((wheel_radps / DOWNSHIFT_SHARE - gentle) / (flat_out - gentle).at_least(1e-3))
            .at_least(0.0)
            .sqrt()
    }

    /// The gear to follow a forward one, for a car that is driven this hard. A lower gear is taken
    /// below the share `eagerness` of the speed at which it would be left.
    #[inline(always)]
    pub fn next_gear(&self, mut gear: i8, demand: f32, eagerness: f32, progress: &Travel) -> i8 {
        let upshift_radps = |gear| self.upshift_radps(gear, demand);
        let Travel { driven_radps, rolling_radps, .. } = *progress;
        if driven_radps > upshift_radps(gear) && rolling_radps > ROAD_SHARE * driven_radps {
            return gear + 1;
        }
        // Kickdown skips as many gears as it can.
        let speed_radps = driven_radps.at_least(rolling_radps);
        while gear > 1 && speed_radps < eagerness * upshift_radps(gear - 1) {
            gear -= 1;
        }
        gear
    }

    /// A gear that pulls well at this wheel speed.
    pub(super) fn cruising_gear(&self, wheel_radps: f32) -> i8 {
        const BRISK: f32 = 0.75;
        (1..MAX_GEARS as i8)
            .find(|&gear| wheel_radps < self.upshift_radps(gear, BRISK))
            .unwrap_or(MAX_GEARS as i8)
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct AutoShift {
    /// How hard the car is being driven, 0 to 1.
    pub demand: f32,
    pub overruled_s: f32,
    /// The torque at the wheels that would hold the car's speed.
    pub load_nm: f32,
    /// How much longer an upshift is put off.
    pub put_off_s: f32,
}

impl AutoShift {
    /// Learns the load from the torque at the wheels, and the spin that it gained them.
    #[inline(always)]
    pub(super) fn weigh(&mut self, road: &RoadLoad, drive_nm: f32, gained_radps: f32, dt: f32) {
        let most_nm = road.inertia_kgm2 * STANDARD_GRAVITY_MPS2 / road.radius_m;
        let sample_nm = drive_nm - road.inertia_kgm2 * gained_radps / dt;
        self.load_nm = follow(self.load_nm, sample_nm.within(-most_nm, most_nm), LOAD_S, dt);
    }

    /// Whether to stay in a gear that it would otherwise leave for the next.
    #[inline(always)]
    pub(super) fn puts_off(
        &mut self,
        model: &PowertrainModel,
        gear: i8,
        throttle: f32,
        power: f32,
        progress: &Travel,
    ) -> bool {
        if self.put_off_s == 0.0 && self.would_hunt(model, gear, throttle, power, progress) {
            self.put_off_s = PUT_OFF_S;
        }
        self.put_off_s > 0.0
    }

    /// Whether the next gear would slow the car until this one was taken again, or would need a throttle that kicks down.
    #[inline(never)]
    fn would_hunt(
        &self,
        model: &PowertrainModel,
        gear: i8,
        throttle: f32,
        power: f32,
        progress: &Travel,
    ) -> bool {
        let (gearbox, road, now_radps) = (&model.gearbox, &model.road, progress.rolling_radps);
        let spare_nm = |gear: i8, radps: f32, throttle: f32| {
            let ratio = gearbox.ratio(gear);
            let engine_nm = model.engine.settled_nm(ratio * radps / RADPS_PER_RPM, throttle, power);
            engine_nm * ratio * model.drivetrain.efficiency - self.load_nm
                + road.drag_nms2 * (now_radps * now_radps - radps * radps)
        };
        let low_radps = HOLDING_SHARE * gearbox.points.upshift_radps(gear, throttle);
        let lost_radps = self.load_nm.at_least(0.0) * model.undriven_s / road.inertia_kgm2;
        let slows = spare_nm(gear + 1, low_radps, throttle) < 0.0
            || progress.driven_radps - lost_radps < low_radps;
        // A driver who holds the speed presses harder in the next gear, and harder still to win back what the shift lost.
        let kickdown = gearbox.points.kickdown(gear, now_radps - lost_radps);
        let pressing = (STEADY_SHARE * kickdown - CATCHING_UP_S_PER_M * lost_radps * road.radius_m)
            .at_least(0.0);
        let kicks_down =
            kickdown < 1.0 && throttle > 0.0 && spare_nm(gear + 1, now_radps, pressing) < 0.0;
        kicks_down || (slows && spare_nm(gear, low_radps, throttle) > 0.0)
    }

    pub(super) fn overrule(&mut self) {
        self.overruled_s = OVERRULE_S;
    }

    #[inline(always)]
    pub(super) fn choose(
        &mut self,
        model: &GearboxModel,
        gear: i8,
        since_shift_s: f32,
        controls: &Controls,
        progress: &Travel,
        dt: f32,
    ) -> i8 {
        let asked = controls.throttle.at_least(BRAKING_DEMAND * controls.brake);
        let is_cruising = controls.brake == 0.0 && self.overruled_s == 0.0;
        let forgotten = if is_cruising { dt * (1.0 / FORGET_S) } else { 0.0 };
        self.demand = (self.demand - forgotten).at_least(asked);
        self.overruled_s = (self.overruled_s - dt).at_least(0.0);
        self.put_off_s = (self.put_off_s - dt).at_least(0.0);
        if !progress.grounded {
            self.overruled_s = self.overruled_s.at_least(DWELL_S);
        }
        if gear < 0 || self.overruled_s > 0.0 || since_shift_s < DWELL_S {
            return gear;
        }
        if gear == 0 {
            return if controls.throttle > 0.0 {
                model.points.cruising_gear(progress.rolling_radps)
            } else {
                0
            };
        }
        model.points.next_gear(gear, self.demand, DOWNSHIFT_SHARE, progress).min(model.top_gear)
    }
}
