//! The wake behind a moving car.

use super::{Footprint, World};
use crate::math::Bounded;

/// A wake fades out over the distance that its car goes in this time.
const WAKE_S: f64 = 1.0;
/// Slower than this, a car leaves none that matters.
const LEAST_MPS: f64 = 10.0;

/// Each car's slipstream is looked at once in this many ticks.
const EVERY_TICKS: u64 = 8;

impl World {
    /// For the vehicle at this place among the footprints.
    #[inline]
    pub fn update_slipstream(&mut self, place: usize, tick: u64) {
        let own = &self.footprints[place];
        if (tick + own.key as u64).is_multiple_of(EVERY_TICKS) {
            self.vehicles[own.key].body.car.slipstream = shelter(own, self.vehicle_footprints());
        }
    }
}

/// How far a car is in the strongest wake among `cars`, from 0 to 1.
fn shelter(me: &Footprint, cars: &[Footprint]) -> f32 {
    let mut most = 0.0;
    for other in cars {
        let apart = other.position - me.position;
        let (ahead_m, aside_m) = (apart.dot(me.nose), apart.cross(me.nose).abs());
        let width_m = me.outline.half_m[0] + other.outline.half_m[0];
        if aside_m < width_m && ahead_m > 0.0 && me.can_meet(other) {
            let (speed_mps, gap_m) = (
                other.velocity.dot(me.nose),
                ahead_m - me.outline.half_m[1] - other.outline.half_m[1],
            );
            if speed_mps > LEAST_MPS {
                let nearness = (1.0 - gap_m / (WAKE_S * speed_mps)).within(0.0, 1.0);
                most =
                    (nearness * (1.0 - (aside_m / width_m) * (aside_m / width_m))).at_least(most);
            }
        }
    }
    most as f32
}
