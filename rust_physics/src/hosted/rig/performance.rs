//! A road test, in the form that a speed plan takes.

use super::Rig;
use super::driver::{KMH_PER_MPS, test_rig};
use super::flat_out::FlatOut;
use super::road_test::{BRAKING_FROM_MPS, Skidpad, brake, skidpad};
use crate::error::Error;
use crate::math::{Bounded, lerp};
use crate::road::Performance;
use crate::vehicle::specs::CarSpec;

/// Stands in for a car that cannot turn or stop, so that its plan is slow and not infinite.
const LEAST_MPS2: f32 = 0.01;

/// The skid pad is driven again under this gravity, which is about what a banked turn gives.
const PRESSED_G: f32 = 1.4;

impl Performance {
    /// Measures a car on a level plane of the surface with this id, as
    /// [`RoadTest`](crate::RoadTest) does.
    ///
    /// # Errors
    /// If the spec is not valid, or has no such surface.
    pub fn measure(spec: &CarSpec, surface: u8) -> Result<Self, Error> {
        let rig = test_rig(spec, surface)?;
        let FlatOut { trace, top_speed_kmh, .. } = FlatOut::drive(rig.clone())?;
        let stop_m = brake(rig.clone())?.unwrap_or(f32::MAX);
        let [drag_per_m, downforce_s2_per_m2] = spec.aero.effects(spec.body.mass_kg);
        let pressed_mps2 =
            skidpad(Rig { gravity: rig.gravity * PRESSED_G, ..rig.clone() })?.lateral_mps2;
        let Skidpad { lateral_mps2, slip_angle_rad } = skidpad(rig)?;
        let cornering_mps2 = lateral_mps2.at_least(LEAST_MPS2);
        Ok(Self {
            cornering_mps2,
            slip_angle_rad,
            load_gain: ((pressed_mps2 / cornering_mps2 - 1.0) / (PRESSED_G - 1.0)).within(0.0, 1.0),
            braking_mps2: (0.5 * BRAKING_FROM_MPS * BRAKING_FROM_MPS / stop_m).at_least(LEAST_MPS2),
            downforce_s2_per_m2,
            drag_per_m,
            top_speed_mps: top_speed_kmh / KMH_PER_MPS,
            acceleration_mps2: accelerations(&trace),
        })
    }
}

fn accelerations(trace: &[[f32; 2]]) -> Vec<f32> {
    let mut reached_s = vec![0.0];
    for pair in trace.windows(2) {
        let [[before_s, before_kmh], [time_s, speed_kmh]] = [pair[0], pair[1]];
        loop {
            let next_kmh = reached_s.len() as f32 * Performance::BAND_MPS * KMH_PER_MPS;
            if speed_kmh < next_kmh {
                break;
            }
            reached_s.push(lerp(
                before_s,
                time_s,
                (next_kmh - before_kmh) / (speed_kmh - before_kmh),
            ));
        }
    }
    reached_s.windows(2).map(|pair| Performance::BAND_MPS / (pair[1] - pair[0])).collect()
}
