//! From rest to top speed.

use super::Rig;
use super::driver::{KMH_PER_MPS, TIME_LIMIT_S, hold_straight, test_rig, ticks};
use crate::error::Error;
use crate::math::Bounded;
use crate::vehicle::Controls;
use crate::vehicle::specs::CarSpec;

/// Top speed is reached when this long brings less than `TOP_SPEED_GAIN_MPS`.
const TOP_SPEED_WINDOW_S: f32 = 5.0;
const TOP_SPEED_GAIN_MPS: f32 = 0.02;
const SAMPLE_S: f32 = 0.05;

/// The run that gives a [`RoadTest`](super::RoadTest) its acceleration and top speed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FlatOut {
    /// From rest at idle. `None` if the car never gets there.
    pub zero_to_100_s: Option<f32>,
    /// On the level.
    pub top_speed_kmh: f32,
    /// Points of `[time_s, speed_kmh]`, 20 a second.
    pub trace: Vec<[f32; 2]>,
}

impl FlatOut {
    /// Measures a car on a level plane of the surface with this id.
    ///
    /// # Errors
    /// If the spec is not valid, or has no such surface.
    pub fn run(spec: &CarSpec, surface: u8) -> Result<Self, Error> {
        Self::drive(test_rig(spec, surface)?)
    }

    pub(super) fn drive(mut rig: Rig) -> Result<Self, Error> {
        const TARGET_MPS: f32 = 100.0 / KMH_PER_MPS;
        let (mut zero_to_100_s, mut top_mps, mut earlier_top_mps) = (None, 0.0, 0.0);
        let mut trace = vec![[0.0; 2]];
        for tick in 1..=ticks(&rig, TIME_LIMIT_S) {
            let before_mps = rig.speed_mps();
            rig.step(&Controls {
                throttle: 1.0,
                steer: hold_straight(&rig),
                ..Controls::default()
            })?;
            let speed_mps = rig.speed_mps();
            if zero_to_100_s.is_none() && speed_mps >= TARGET_MPS {
                let late = (speed_mps - TARGET_MPS) / (speed_mps - before_mps);
                zero_to_100_s = Some((tick as f32 - late) * rig.dt);
            }
            if tick % ticks(&rig, SAMPLE_S) == 0 {
                trace.push([tick as f32 * rig.dt, speed_mps * KMH_PER_MPS]);
            }
            top_mps = speed_mps.at_least(top_mps);
            if tick % ticks(&rig, TOP_SPEED_WINDOW_S) == 0 {
                if top_mps - earlier_top_mps < TOP_SPEED_GAIN_MPS {
                    break;
                }
                earlier_top_mps = top_mps;
            }
        }
        Ok(Self { zero_to_100_s, top_speed_kmh: top_mps * KMH_PER_MPS, trace })
    }
}
