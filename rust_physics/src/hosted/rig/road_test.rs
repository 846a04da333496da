//! The figures that a magazine would measure.

use serde::Serialize;

use super::Rig;
use super::driver::{KMH_PER_MPS, TIME_LIMIT_S, hold_straight, is_sliding, test_rig, ticks};
use super::flat_out::FlatOut;
use crate::contract::{FIRST_WHEEL_OUTPUT, output, wheel_output};
use crate::error::Error;
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2};
use crate::vehicle::Controls;
use crate::vehicle::specs::CarSpec;

pub(super) const BRAKING_FROM_MPS: f32 = 60.0 / KMH_PER_MPS;
const SKIDPAD_RADIUS_M: f32 = 40.0;
/// The skid-pad driver asks for this much more lateral acceleration each second.
const SKIDPAD_RAMP_MPS3: f32 = 0.1;
/// The run ends once the car is this far off the circle's curvature, or slides.
const SKIDPAD_WIDE_SHARE: f32 = 0.9;

/// A car's measured performance. The car shifts and works its clutch itself, and has no steering ramp
/// or speed-sensitive lock. Its other assists are as its spec has them.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct RoadTest {
    /// From rest at idle, flat out. `None` if the car never gets there.
    pub zero_to_100_s: Option<f32>,
    /// From 60 km/h at full pedal. `None` if the car does not stop.
    pub brake_60_to_0_m: Option<f32>,
    /// Flat out on the level.
    pub top_speed_kmh: f32,
    /// The most lateral acceleration held for a second on a circle of 40 m radius.
    pub skidpad_g: f32,
}

impl RoadTest {
    /// Measures a car on a level plane of the surface with this id.
    ///
    /// # Errors
    /// If the spec is not valid, or has no such surface.
    pub fn run(spec: &CarSpec, surface: u8) -> Result<Self, Error> {
        let rig = test_rig(spec, surface)?;
        let FlatOut { zero_to_100_s, top_speed_kmh, .. } = FlatOut::drive(rig.clone())?;
        Ok(Self {
            zero_to_100_s,
            brake_60_to_0_m: brake(rig.clone())?,
            top_speed_kmh,
            skidpad_g: skidpad(rig)?.lateral_mps2 / STANDARD_GRAVITY_MPS2,
        })
    }

    /// Measures only [`RoadTest::brake_60_to_0_m`].
    ///
    /// # Errors
    /// As for [`RoadTest::run`].
    #[doc(hidden)]
    pub fn stop_m(spec: &CarSpec, surface: u8) -> Result<Option<f32>, Error> {
        brake(test_rig(spec, surface)?)
    }
}

pub(super) fn brake(mut rig: Rig) -> Result<Option<f32>, Error> {
    rig.place(0.0, BRAKING_FROM_MPS)?;
    let mut distance_m = 0.0;
    for _ in 0..ticks(&rig, TIME_LIMIT_S) {
        rig.step(&Controls { brake: 1.0, steer: hold_straight(&rig), ..Controls::default() })?;
        if rig.velocity.z > -0.01 {
            return Ok(Some(distance_m));
        }
        distance_m -= rig.velocity.z * rig.dt;
    }
    Ok(None)
}

/// The best second on the skid pad.
#[derive(Default)]
pub(super) struct Skidpad {
    pub lateral_mps2: f32,
    /// The mean of the tyres' slip angles.
    pub slip_angle_rad: f32,
}

/// Drives a left-hand circle ever faster.
pub(super) fn skidpad(mut rig: Rig) -> Result<Skidpad, Error> {
    const START_MPS2: f32 = 0.4;
    const SETTLING_S: f32 = 6.0;
    /// Steer for each second of a 100 % error in curvature, and at once.
    const STEER_GAINS: [f32; 2] = [0.8, 0.3];
    /// Throttle for each second of a 1 m/s error in speed, and at once.
    const THROTTLE_GAINS: [f32; 2] = [0.3, 0.5];

    rig.place(0.0, (START_MPS2 * SKIDPAD_RADIUS_M).sqrt())?;
    let (mut steer, mut throttle, mut best, mut sum_mps2) =
        (0.0_f32, 0.0_f32, Skidpad::default(), 0.0);
    let window = ticks(&rig, 1.0);
    let mut sum_curvature = 0.0;
    for tick in 1..=ticks(&rig, TIME_LIMIT_S) {
        let time_s = tick as f32 * rig.dt;
        let speed_mps = rig.velocity.length().at_least(0.1);
        let too_slow_mps =
            ((START_MPS2 + SKIDPAD_RAMP_MPS3 * time_s) * SKIDPAD_RADIUS_M).sqrt() - speed_mps;
        let too_wide = 1.0 - rig.angular_velocity.y * SKIDPAD_RADIUS_M / speed_mps;
        // A motorcycle's steer is a lean, so it goes with the acceleration, and bends its path far more at a walk.
        let wanted_g = speed_mps * speed_mps / (SKIDPAD_RADIUS_M * STANDARD_GRAVITY_MPS2);
        let (lean, error) = match rig.sim.spec().motorcycle {
            Some(_) => (wanted_g, too_wide * wanted_g),
            None => (0.0, too_wide),
        };
        steer = (steer - STEER_GAINS[0] * error * rig.dt).within(-1.0, 1.0);
        throttle = (throttle + THROTTLE_GAINS[0] * too_slow_mps * rig.dt).within(0.0, 1.0);
        rig.step(&Controls {
            steer: steer - lean - STEER_GAINS[1] * error,
            throttle: throttle + THROTTLE_GAINS[1] * too_slow_mps,
            ..Controls::default()
        })?;

        let (outputs, velocity) = (rig.outputs(), rig.velocity);
        let across_n = (velocity.z * outputs[output::FORCE_X]
            - velocity.x * outputs[output::FORCE_Z])
            / speed_mps;
        sum_mps2 += across_n / rig.description().mass_kg;
        sum_curvature += 1.0 - too_wide;
        if time_s > SETTLING_S && is_sliding(&rig, speed_mps) {
            break;
        }
        if tick % window == 0 {
            if time_s > SETTLING_S && sum_curvature < SKIDPAD_WIDE_SHARE * window as f32 {
                break;
            }
            if sum_mps2 / window as f32 > best.lateral_mps2 {
                let slips = outputs[FIRST_WHEEL_OUTPUT..]
                    .chunks_exact(wheel_output::STRIDE)
                    .map(|it| it[wheel_output::SLIP_ANGLE_RAD].abs());
                best = Skidpad {
                    lateral_mps2: sum_mps2 / window as f32,
                    slip_angle_rad: slips.clone().sum::<f32>() / slips.len() as f32,
                };
            }
            (sum_mps2, sum_curvature) = (0.0, 0.0);
        }
    }
    Ok(best)
}
