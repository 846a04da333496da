//! What crests, dips, gaps and loops allow and demand.

use super::RoadMap;
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2 as GRAVITY_MPS2};

/// Over a crest it may fly this high, for as long as the racing line stays this near to straight.
const HOP_M: f32 = 0.9;
const STRAYING_M: f32 = 0.4;
/// A car bounces for about a second as it lands, so the line must stay straight for this much further.
const SETTLING_M: f32 = 35.0;
/// A flight is followed this far, from any crest that would throw a car off at under this speed.
const FLIGHT_M: f32 = 70.0;
const FASTEST_MPS: f32 = 100.0;
/// Springs keep the wheels down until the body is this far above its path.
const DROOP_M: f32 = 0.05;
/// Tyres give less than twice the grip for twice the load, so only this share of a dip counts.
const DIP_SHARE: f32 = 0.8;
/// The most that a dip may add to the car's weight, in g.
const MOST_G: f32 = 3.5;
/// In a loop or on a wall, it keeps this share of its weight on its wheels.
const LEAST_G: f32 = 0.6;
/// It aims to land this far past a gap, and goes at most this many times as fast as that takes.
const PAST_GAP_M: f64 = 5.0;
const GAP_SPARE: f32 = 1.12;
/// That speed is held from this far before a gap, where its ramp is measured too.
const RUN_UP_M: f64 = 16.0;
const RAMP_M: f64 = 4.0;

impl RoadMap {
    /// Once each station has its relief.
    pub(super) fn limit_flight(&mut self) {
        for (index, station) in self.stations.iter_mut().enumerate() {
            let (dip, upright) = (station.relief.dip, station.relief.upright);
            let is_stunt = self.road.needs_speed(index) && dip > 1e-3;
            station.least_m2ps2 =
                if is_stunt { GRAVITY_MPS2 * (LEAST_G - upright.at_most(0.0)) / dip } else { 0.0 };
            station.most_m2ps2 =
                (GRAVITY_MPS2 * MOST_G / dip.at_least(1e-6)).at_least(station.least_m2ps2);
            station.airborne_m2ps2 = f32::MAX;
        }
        (0..self.stations.len()).for_each(|index| self.fly_from(index));
        (1..self.stations.len())
            .filter(|&it| self.road.sections[it].is_gap && !self.road.sections[it - 1].is_gap)
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|lip| self.clear_gap(lip));
        for (station, section) in self.stations.iter_mut().zip(&self.road.sections) {
            station.relief.dip = station.relief.dip.at_most(DIP_SHARE * station.relief.dip);
            if let Some(speed_mps) = section.speed_mps {
                station.most_m2ps2 = speed_mps * speed_mps;
                station.least_m2ps2 =
                    if station.least_m2ps2 > 0.0 { station.most_m2ps2 } else { 0.0 };
            }
        }
    }

    /// A car that leaves along the tangent falls `g d^2 / 2 v^2` in a distance `d`, and is in the air while the road falls further.
    fn fly_from(&mut self, from: usize) {
        let (relief, count, step_m) =
            (self.stations[from].relief, self.stations.len(), self.middle.spacing_m() as f32);
        if -relief.dip * FASTEST_MPS * FASTEST_MPS < GRAVITY_MPS2 || self.road.needs_speed(from) {
            return;
        }
        let landing_m = self.straight_m(from) - SETTLING_M;
        // How fast the road is falling from the tangent, and how far it has.
        let (mut sinking, mut drop_m) = (0.0_f32, 0.0_f32);
        for step in 1..=(FLIGHT_M / step_m) as usize {
            let Some(index) = Some(from + step)
                .filter(|&it| it < count || self.middle.is_closed())
                .map(|it| it % count)
            else {
                break;
            };
            let station = &mut self.stations[index];
            sinking -= station.relief.dip * step_m;
            drop_m += sinking * step_m;
            if drop_m < 0.0 {
                break;
            }
            let fall_m3ps2 = 0.5
                * GRAVITY_MPS2
                * relief.upright
                * (step as f32 * step_m)
                * (step as f32 * step_m);
            let squared = |height_m: f32| fall_m3ps2 / (drop_m - height_m).at_least(1e-6);
            station.airborne_m2ps2 = station.airborne_m2ps2.at_most(squared(DROOP_M));
            let most_m2ps2 = &mut self.stations[from].most_m2ps2;
            let height_m = if step as f32 * step_m < landing_m { HOP_M } else { DROOP_M };
            *most_m2ps2 = most_m2ps2.at_most(squared(height_m));
        }
    }

    /// How far the racing line keeps near to its tangent at a station, if that is within a flight and its landing.
    fn straight_m(&self, from: usize) -> f32 {
        let (count, step_m) = (self.stations.len(), self.middle.spacing_m() as f32);
        let (mut veering, mut aside_m) = (0.0_f32, 0.0_f32);
        let steps = (1..=((FLIGHT_M + SETTLING_M) / step_m) as usize)
            .take_while(|step| from + step < count || self.middle.is_closed());
        for step in steps {
            veering += self.stations[(from + step) % count].line_curvature * step_m;
            aside_m += veering * step_m;
            if aside_m.abs() >= STRAYING_M {
                return step as f32 * step_m;
            }
        }
        f32::MAX
    }

    /// Sets the speed whose arc, from a ramp, comes down just past the gap that follows it.
    fn clear_gap(&mut self, lip: usize) {
        let (centre, spacing_m) = (&self.road.centre, self.middle.spacing_m());
        let end = (lip..self.stations.len())
            .find(|&it| !self.road.sections[it].is_gap)
            .unwrap_or(self.stations.len() - 1);
        let [foot, top, landing] = [
            lip as f64 * spacing_m - 2.0 * RAMP_M,
            lip as f64 * spacing_m - RAMP_M,
            end as f64 * spacing_m + PAST_GAP_M,
        ]
        .map(|it| centre.position(it, 0.0));
        let (way, flight) = ((top - foot).unit(), landing - top);
        let level_m = (flight.x * flight.x + flight.z * flight.z).sqrt();
        let run = (1.0 - way.y * way.y).at_least(0.01).sqrt();
        let drop_m = (level_m * way.y / run - flight.y).at_least(0.05);
        let squared = GRAVITY_MPS2 * (0.5 * level_m * level_m / (run * run * drop_m)) as f32;
        let after = (end + (RUN_UP_M / spacing_m) as usize).min(self.stations.len() - 1);
        for (index, station) in self
            .stations
            .iter_mut()
            .enumerate()
            .take(after + 1)
            .skip(lip.saturating_sub((RUN_UP_M / spacing_m) as usize))
        {
            station.most_m2ps2 = squared * GAP_SPARE * GAP_SPARE;
            station.least_m2ps2 = if index <= end { station.most_m2ps2 } else { 0.0 };
            station.airborne_m2ps2 = if index >= lip { 0.0 } else { f32::MAX };
        }
    }
}
