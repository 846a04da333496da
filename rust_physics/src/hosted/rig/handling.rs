//! The standard manoeuvres of a proving ground.

use std::f32::consts::TAU;

use serde::Serialize;

use super::Rig;
use super::driver::{KMH_PER_MPS, test_rig};
use super::manoeuvre::{Cue, Response, Trial};
use crate::contract::surface;
use crate::error::Error;
use crate::math::{Bounded, Lanes, STANDARD_GRAVITY_MPS2 as G};
use crate::vehicle::specs::CarSpec;

const SPEED_MPS: f32 = 80.0 / KMH_PER_MPS;
/// The road wheels' rate in the ramp, and where it ends.
const RAMP_RADPS: f32 = 0.004;
const RAMP_RAD: f32 = 0.2;
/// Gradients are taken between these, in g. A car with less grip than the last has them scaled down.
const LINEAR_G: [f32; 3] = [0.1, 0.4, 0.6];
/// A car that leans by this is on its way over.
const OVERTURNING_RAD: f32 = 0.5;
const STEP_RISE_S: f32 = 0.1;
/// FMVSS 126: the sine's frequency and the dwell, then the times after it and the shares of the peak yaw rate that may be left.
const SINE_HZ: f32 = 0.7;
const DWELL_S: f32 = 0.5;
const YAW_LIMITS: [[f32; 2]; 2] = [[1.0, 0.35], [1.75, 0.2]];

/// How a car handles, from 80 km/h. Its assists are as in a [`RoadTest`](super::RoadTest). A figure is `None` if the car cannot be made to give it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Handling {
    /// In a slow ramp of steer from 0.1 to 0.4 g, the road wheels' angle beyond the turn's own. Negative is oversteer.
    pub understeer_deg_per_g: Option<f32>,
    /// In that ramp.
    pub roll_deg_per_g: Option<f32>,
    /// Under steady braking at 0.4 of the pedal.
    pub pitch_deg_per_g: Option<f32>,
    /// In a step of steer to 0.4 g, from half of the step to 90 % of the yaw rate.
    pub yaw_response_s: Option<f32>,
    /// The sine with dwell of FMVSS 126.
    pub sine_with_dwell: SineWithDwell,
    /// The most that it turns in a full stop with its left wheels on snow, and the rim held.
    pub split_stop_deg: f32,
    /// The length of that stop.
    pub split_stop_m: f32,
    /// The most torque at the rim in half a turn of it at rest, at 90 degrees a second.
    pub parked_rim_nm: f32,
    /// The torque at the rim at 0.3 g in the ramp.
    pub cornering_rim_nm: Option<f32>,
    /// The ramp, tick by tick.
    #[serde(skip)]
    pub ramp: Vec<Response>,
    /// The step.
    #[serde(skip)]
    pub step: Vec<Response>,
    /// The stop on split grip.
    #[serde(skip)]
    pub split_stop: Vec<Response>,
}

/// The worst of a series of ever harder swerves, each way.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct SineWithDwell {
    /// Whether it stayed on its wheels, and within each limit.
    pub passed: bool,
    /// The yaw rate that is left 1 s and 1.75 s after the steering ends, over its peak. The limits are 0.35 and 0.2.
    pub yaw_left: [f32; 2],
    /// How far it has moved aside after 1.07 s, in the harder swerves. The limit is 1.83 m, or 1.52 m over 3,500 kg.
    pub aside_m: f32,
    /// The last swerve, tick by tick.
    #[serde(skip)]
    pub trace: Vec<Response>,
}

impl Handling {
    /// Measures a car on a level plane of the surface with this id.
    ///
    /// # Errors
    /// If the spec is not valid, or has no such surface.
    pub fn run(spec: &CarSpec, surface: u8) -> Result<Self, Error> {
        let rig = test_rig(spec, surface)?;
        let (cruising, wheelbase_m) =
            (Trial::new(rig.clone(), SPEED_MPS)?, rig.sim.model.wheelbase_m);
        let ramp = cruising.clone().drive(|now| {
            let steer_rad = RAMP_RADPS * now.time_s;
            let is_spinning = now.yaw_radps * now.speed_mps > 1.5 * now.left_mps2 + 1.0;
            (steer_rad < RAMP_RAD && !is_spinning && now.roll_rad < OVERTURNING_RAD)
                .then_some(Cue { steer_rad, hold_mps: SPEED_MPS, ..Cue::default() })
        })?;
        let scale = (ramp.iter().fold(0.0, |most, it| it.left_mps2.at_least(most))
            / (LINEAR_G[2] * G))
            .within(0.02, 1.0);
        let at = |g: f32| ramp.iter().find(|it| it.left_mps2 >= g * G);
        let deg_per_g = |angle_rad: &dyn Fn(&Response) -> f32| {
            let (low, high) = (at(scale * LINEAR_G[0])?, at(scale * LINEAR_G[1])?);
            (high.time_s > low.time_s).then(|| {
                ((angle_rad(high) - angle_rad(low)) * G / (high.left_mps2 - low.left_mps2))
                    .to_degrees()
            })
        };
        let step_rad = at(scale * LINEAR_G[1]).map_or(0.0, |it| it.steer_rad);
        let step = cruising.clone().drive(|now| {
            (now.time_s < 3.0).then_some(Cue {
                steer_rad: step_rad * (now.time_s / STEP_RISE_S).at_most(1.0),
                hold_mps: SPEED_MPS,
                ..Cue::default()
            })
        })?;
        let steady_radps = step[step.len() - 1].yaw_radps;
        let mut split = cruising.clone();
        split.rig.left_surface = Some(surface::SNOW as u8);
        let split_stop = split
            .drive(|now| (now.speed_mps > 0.1).then_some(Cue { brake: 1.0, ..Cue::default() }))?;
        Ok(Self {
            understeer_deg_per_g: deg_per_g(&|it| {
                it.steer_rad - wheelbase_m * it.yaw_radps / it.speed_mps.at_least(0.1)
            }),
            roll_deg_per_g: deg_per_g(&|it| it.roll_rad),
            pitch_deg_per_g: pitch_deg_per_g(cruising.clone())?,
            yaw_response_s: step
                .iter()
                .find(|it| step_rad > 0.0 && it.yaw_radps >= 0.9 * steady_radps)
                .map(|it| it.time_s - 0.5 * STEP_RISE_S),
            sine_with_dwell: SineWithDwell::run(
                &cruising,
                at(0.3 * scale).map_or(0.0, |it| it.steer_rad),
            )?,
            split_stop_deg: split_stop
                .iter()
                .fold(0.0, |most, it| it.turned_rad.abs().at_least(most))
                .to_degrees(),
            split_stop_m: split_stop[split_stop.len() - 1].moved_m[1],
            parked_rim_nm: parked_rim_nm(rig)?,
            cornering_rim_nm: at(0.3).map(|it| it.rim_nm),
            ramp,
            step,
            split_stop,
        })
    }
}

fn pitch_deg_per_g(cruising: Trial) -> Result<Option<f32>, Error> {
    let run = cruising.drive(|now| {
        (now.time_s < 2.0 && now.speed_mps > 3.0).then_some(Cue { brake: 0.4, ..Cue::default() })
    })?;
    let (first, last) = (run[0], run[run.len() - 1]);
    let slowing_g = (first.forwards_mps2 - last.forwards_mps2) / G;
    Ok((slowing_g > 0.01).then(|| ((last.pitch_rad - first.pitch_rad) / slowing_g).to_degrees()))
}

fn parked_rim_nm(rig: Rig) -> Result<f32, Error> {
    let radps = 0.25 * TAU / rig.sim.spec().steering.ratio;
    let run = Trial::new(rig, 0.0)?.drive(|now| {
        (now.time_s < 2.0).then_some(Cue { steer_rad: radps * now.time_s, ..Cue::default() })
    })?;
    Ok(run.iter().fold(0.0, |most, it| it.rim_nm.abs().at_least(most)))
}

impl SineWithDwell {
    /// `unit_rad` is the steer that gives 0.3 g. The swerves go from 1.5 to 6.5 times that, or to 270 degrees of the rim, but not past 300.
    fn run(cruising: &Trial, unit_rad: f32) -> Result<Self, Error> {
        let spec = cruising.rig.sim.spec();
        let [least_rad, most_rad] = [270.0_f32, 300.0]
            .map(|it| (it.to_radians() / spec.steering.ratio).at_most(spec.steering.lock_rad));
        let last_rad = (6.5 * unit_rad).within(least_rad, most_rad);
        // A car that needs almost no steer is not tried at hundreds of angles.
        let step_rad = (0.5 * unit_rad).at_least(last_rad / 60.0).at_least(1e-3);
        let (mut worst, mut is_upright) = (Self { aside_m: f32::MAX, ..Self::default() }, true);
        let (dwell_from_s, end_s) = (0.75 / SINE_HZ, 1.0 / SINE_HZ + DWELL_S);
        for steps in 3..=((last_rad / step_rad) as u16 + 1).max(3) {
            let size_rad = (f32::from(steps) * step_rad).at_most(last_rad);
            for side in [-1.0, 1.0] {
                let run = cruising.clone().drive(|now| {
                    let sine_s = now.time_s.at_most(end_s)
                        - (now.time_s - dwell_from_s).within(0.0, DWELL_S);
                    let steer_rad =
                        side * size_rad * Lanes::splat(TAU * SINE_HZ * sine_s).sin().lane(0);
                    (now.time_s < end_s + 2.0).then_some(Cue { steer_rad, ..Cue::default() })
                })?;
                let at = |time_s: f32| run[(time_s / cruising.rig.dt) as usize];
                let peak_radps = run
                    .iter()
                    .filter(|it| it.time_s < end_s)
                    .fold(1e-3, |most, it| (-side * it.yaw_radps).at_least(most));
                for (left, [after_s, _]) in worst.yaw_left.iter_mut().zip(YAW_LIMITS) {
                    *left = (at(end_s + after_s).yaw_radps.abs() / peak_radps).at_least(*left);
                }
                if size_rad >= (5.0 * unit_rad).at_most(last_rad) {
                    worst.aside_m = (side * at(1.07).moved_m[0]).at_most(worst.aside_m);
                }
                is_upright &= run.iter().all(|it| it.roll_rad.abs() < OVERTURNING_RAD);
                worst.trace = run;
            }
        }
        let is_stable =
            worst.yaw_left.iter().zip(YAW_LIMITS).all(|(left, [_, most])| *left <= most);
        worst.passed = is_upright
            && is_stable
            && worst.aside_m >= if spec.body.mass_kg > 3500.0 { 1.52 } else { 1.83 };
        Ok(worst)
    }
}
