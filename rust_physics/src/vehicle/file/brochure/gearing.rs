//! The drag and the final drive that give a brochure's top speed.

use super::{Brochure, Shape};
use crate::error::Error;
use crate::math::{Bounded, RADPS_PER_RPM, STANDARD_GRAVITY_MPS2 as G};
use crate::tyre::TEST_SPEED_MPS;
use crate::vehicle::specs::{AeroSpec, DriveLayout, EngineSpec, GearboxSpec, TyreSpec};

/// Drag coefficients: the sleekest that is believed, a usual one, and the bluntest. A car that would
/// have to be blunter is held back by its limiter, and not by the air.
const SLEEKEST: f32 = 0.18;
const USUAL: f32 = 0.33;
const BLUNTEST: f32 = 0.6;
const BLUNTEST_SPORTING: f32 = 0.45;
/// The frontal area over width times height.
const FRONTAL_SHARE: f32 = 0.84;
/// The share of the limiter's speed at which a motor reaches top speed.
const MOTOR_TOP_REVS: f32 = 0.95;
/// A car that is held back needs at most this share of the power that it has at the limiter.
const LIMITED_POWER_SHARE: f32 = 0.85;
/// The most that the driven tyres push at top speed, over their load at rest.
const MAX_TRACTION: f32 = 0.65;
/// The least push in first gear, over the car's weight.
const MIN_STARTING_G: f32 = 0.08;
const MAX_FINAL_DRIVE: f32 = 50.0;

/// What drives the car.
pub(super) struct Drive<'a> {
    pub figures: &'a Brochure,
    pub shape: &'a Shape,
    pub engine: &'a EngineSpec,
    pub tyre: &'a TyreSpec,
    pub efficiency: f32,
}

/// The car at its top speed.
pub(super) struct TopSpeed {
    pub drag_area_m2: f32,
    /// Whether it is the limiter that holds it there.
    pub is_limited: bool,
    /// The engine's speed over the wheels'.
    ratio: f32,
}

impl Drive<'_> {
    pub fn top_speed(&self) -> Result<TopSpeed, Error> {
        let Self { figures, shape, engine, .. } = self;
        let speed_mps = self.speed_mps();
        let n_per_m2 = 0.5 * AeroSpec::default().air_density_kg_per_m3 * speed_mps * speed_mps;
        let drag_n = |coefficient| {
            coefficient * FRONTAL_SHARE * shape.size_m[0] * shape.size_m[1] * n_per_m2
        };
        let (least_n, grip_n) = (drag_n(SLEEKEST), MAX_TRACTION * self.driven_n());
        let peak_rpm = match engine.is_electric() {
            true => MOTOR_TOP_REVS * engine.limiter_rpm,
            false => engine.peak_power().1,
        };
        let (peak_w, kmh) = (self.power_w(peak_rpm), figures.top_speed_kmh);
        if least_n > grip_n {
            return Err(Error::data(format!(
                "top_speed_kmh is {kmh}, which takes more grip than the driven wheels have; \
                 drive more of them, or put more weight on them"
            )));
        }
        if self.needed_w(least_n) > peak_w {
            let needed_kw = (figures.power_kw * self.needed_w(least_n) / peak_w).ceil();
            return Err(Error::data(format!(
                "top_speed_kmh is {kmh}, which takes at least {needed_kw} kW; power_kw is {:.0}",
                figures.power_kw
            )));
        }

        // An electric car's top speed is seldom set by the air.
        let bluntest = if engine.is_electric() {
            USUAL
        } else if shape.sporting {
            BLUNTEST_SPORTING
        } else {
            BLUNTEST
        };
        let most_n = drag_n(bluntest).at_most(grip_n);
        let is_limited = self.needed_w(most_n) < peak_w;
        let (push_n, rpm) = if is_limited {
            let limited_w = LIMITED_POWER_SHARE * self.power_w(engine.limiter_rpm);
            (self.push_n(limited_w, drag_n(USUAL).at_most(grip_n)), engine.limiter_rpm)
        } else {
            (self.push_n(peak_w, most_n), peak_rpm)
        };
        let ratio =
            rpm * RADPS_PER_RPM * super::ROLLING_SHARE * shape.radius_m / self.rim_mps(push_n);
        Ok(TopSpeed { drag_area_m2: push_n / n_per_m2, is_limited, ratio })
    }

    pub fn final_drive(&self, top: &TopSpeed, gearbox: &GearboxSpec) -> Result<f32, Error> {
        let Brochure { mass_kg, power_kw, top_speed_kmh, .. } = *self.figures;
        let final_drive = top.ratio / gearbox.ratios[gearbox.ratios.len() - 1];
        if final_drive > MAX_FINAL_DRIVE {
            return Err(Error::data(format!(
                "top_speed_kmh is {top_speed_kmh}, too slow to gear so fast an engine for; \
                 choose another engine or gearbox"
            )));
        }
        let wheel_nm = self.engine.peak_torque_nm() * gearbox.ratios[0] * final_drive;
        if self.efficiency * wheel_nm < MIN_STARTING_G * mass_kg * G * self.shape.radius_m {
            return Err(Error::data(format!(
                "power_kw is {power_kw:.0}, too little to move {mass_kg:.0} kg off in the first \
                 gear of {}",
                gearbox.name
            )));
        }
        Ok(final_drive)
    }

    fn speed_mps(&self) -> f32 {
        self.figures.top_speed_kmh / 3.6
    }

    fn coefficient(&self, name: &str) -> f32 {
        self.tyre.coefficients.get(name).copied().unwrap_or(0.0)
    }

    /// The load on the driven wheels at rest.
    fn driven_n(&self) -> f32 {
        let share = match self.figures.layout {
            DriveLayout::Front => self.shape.front_share,
            DriveLayout::Rear => 1.0 - self.shape.front_share,
            DriveLayout::All => 1.0,
        };
        share * self.figures.mass_kg * G
    }

    /// At the wheels.
    fn power_w(&self, rpm: f32) -> f32 {
        self.efficiency * self.engine.steady_torque_nm(rpm) * rpm * RADPS_PER_RPM
    }

    /// The driven treads' speed. Slip grows faster than force, about as `atanh` does.
    fn rim_mps(&self, push_n: f32) -> f32 {
        let traction = push_n / self.driven_n();
        let used = traction / self.coefficient("PDX1");
        let bend = 1.0 + used * used / 3.0 + used * used * used * used / 5.0;
        self.speed_mps() * (1.0 + bend * traction / self.coefficient("PKX1"))
    }

    /// The power at the wheels that holds top speed against this drag.
    fn needed_w(&self, drag_n: f32) -> f32 {
        let pace = self.speed_mps() / TEST_SPEED_MPS;
        let rolling = self.coefficient("QSY1")
            + self.coefficient("QSY3") * pace
            + self.coefficient("QSY4") * pace * pace * pace * pace;
        (drag_n + rolling * self.figures.mass_kg * G) * self.rim_mps(drag_n)
    }

    /// The drag that this power overcomes, up to `most_n`, by bisection.
    fn push_n(&self, power_w: f32, most_n: f32) -> f32 {
        let (mut low_n, mut high_n) = (0.0, most_n);
        for _ in 0..f32::MANTISSA_DIGITS {
            let middle_n = 0.5 * (low_n + high_n);
            *(if self.needed_w(middle_n) < power_w { &mut low_n } else { &mut high_n }) = middle_n;
        }
        low_n
    }
}
