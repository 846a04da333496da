//! The speed that the road ahead allows: a speed plan, made as far as the car could need to brake.

use multiversion::multiversion;
use serde::Serialize;

use super::road_map::{Lane, RoadKind, Station};
use super::view::View;
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, lerp};
use crate::road::GripLimits;

/// Every this many stations one is looked at, and no more than `MAX_LOOKS` in all.
const STRIDE: usize = 3;
const MAX_LOOKS: usize = 300;
/// The far part of a plan is kept for this long.
const KEPT_S: f32 = 0.22;
/// It looks this much further than a straight stop would take.
const FORESIGHT: f32 = 1.3;
/// Braking into a bend unloads the tail, so it plans on less of that than the ellipse allows.
const TRAIL_CAUTION: f32 = 0.6;
/// Off the road, it expects the ground that it is on for this long.
const OFF_ROAD_S: f32 = 1.0;
/// It may leave the ground where the bend takes no more than this share of its grip.
const FLYING_SHARE: f32 = 0.25;

/// A speed to be at now, and how that is changing.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    pub speed_mps: f32,
    pub change_mps2: f32,
}

impl Pace {
    pub const STOP: Self = Self::steady(0.0);
    pub const FREE: Self = Self::steady(f32::MAX);

    pub const fn steady(speed_mps: f32) -> Self {
        Self { speed_mps, change_mps2: 0.0 }
    }

    #[must_use]
    pub fn at_most(self, other: Self) -> Self {
        if other.speed_mps < self.speed_mps { other } else { self }
    }
}

/// One point of the last whole plan. What lies beyond it changes slowly, so for a moment only the way to it is planned again.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Waypoint {
    pub station: usize,
    pub speed_m2ps2: f32,
    pub age_s: f32,
}

/// The pace for `ahead_m` further on. `waypoint` is from the last call for the same lane, if there was one.
/// `grip_on` gives the grip to plan on, for a surface's factors along and across, and a curvature.
#[multiversion(targets("x86_64+avx2"))]
pub(super) fn pace(
    view: &View,
    lane: &Lane,
    ahead_m: f32,
    waypoint: &mut Option<Waypoint>,
    grip_on: impl Fn([f32; 2], f32) -> GripLimits,
) -> Pace {
    let (path, stations) = (&view.course.middle, &view.course.stations);
    let (spacing_m, count) = (path.spacing_m() as f32, stations.len());
    let here = path.between(view.distance_m + f64::from(ahead_m));
    let (first, mut known) = (here.indices[0], (0, view.senses.model.grip_on(0)));
    let station_at = |index: usize| &stations[if index < count { index } else { index % count }];
    let mut ground_at = |index: usize| {
        let surface = station_at(index).surface;
        if surface != known.0 {
            known = (surface, view.senses.model.grip_on(surface));
        }
        known.1
    };

    let due =
        (first / STRIDE + 2 + (KEPT_S * view.speed_mps / (STRIDE as f32 * spacing_m)) as usize)
            * STRIDE;
    let is_kept = |it: &Waypoint| it.age_s < KEPT_S && (first + 1..=due).contains(&it.station);
    *waypoint = waypoint.map(|it| Waypoint { age_s: it.age_s + view.dt, ..it }).filter(is_kept);
    let (kept, is_street) = (*waypoint, matches!(view.course.kind, RoadKind::Street { .. }));

    // Forwards, until even the slippery parts have given room to stop.
    let mut squared = FORESIGHT * view.speed_mps * view.speed_mps + 100.0;
    let (mut last, end) =
        ((first / STRIDE + 1) * STRIDE, if path.is_closed() { usize::MAX } else { count - 1 });
    let (mut surface, mut braking_mps2) = (None, 0.0);
    while kept.is_none() && squared > 0.0 && last < end.min(first + MAX_LOOKS * STRIDE) {
        let station = station_at(last);
        if surface.replace(station.surface) != surface {
            braking_mps2 = grip_on(ground_at(last), 0.0).braking_mps2;
        }
        let load = if station.airborne_m2ps2 < view.speed_mps * view.speed_mps { 0.0 } else { 1.0 };
        squared -= 2.0
            * (load * braking_mps2 + STANDARD_GRAVITY_MPS2 * station.relief.slope.at_most(0.0))
            * STRIDE as f32
            * spacing_m;
        last += STRIDE;
    }

    let off_road_m = if view.is_off_road() { OFF_ROAD_S * view.speed_mps } else { 0.0 };
    let (mut index, mut squared) = match kept {
        Some(it) => (it.station.min(end), it.speed_m2ps2),
        None if last >= end => (end, if view.course.has_end() { 0.0 } else { 1e6 }),
        None => (last, 1e6),
    };
    let mut change_mps2 = 0.0;
    while index > first {
        let before = ((index - 1) / STRIDE * STRIDE).max(first);
        let station = station_at(before);
        let (curvature, stretch) = lane.bend_at(station);
        // Ground counts from a little before it begins.
        let (mut ground, soon) = (ground_at(before), ground_at((before + 2 * STRIDE).min(end)));
        ground = [0, 1].map(|axis| ground[axis].at_most(soon[axis]));
        if ((before - first) as f32) * spacing_m < off_road_m {
            ground = ground.map(|factor| factor.at_most(view.feel.ground));
        }
        let grip = GripLimits { relief: station.relief, ..grip_on(ground, curvature) };
        let passed = if before == first { here.share as f32 } else { 0.0 };
        let step_m = (((index - before) as f32 - passed) * spacing_m * stretch).at_least(0.01);

        let is_flying =
            squared.at_most(view.speed_mps * view.speed_mps + 100.0) > station.airborne_m2ps2;
        let spare = if is_flying { 0.0 } else { grip.spare_share(squared, curvature) };
        let spare_mps2 = (grip.braking_mps2 * spare) * lerp(1.0, spare.at_most(1.0), TRAIL_CAUTION);
        let braked =
            squared + 2.0 * step_m * (spare_mps2 + grip.resisting_mps2(squared)).at_least(0.0);
        let most_m2ps2 =
            (before..index).map(|it| station_at(it).most_m2ps2).fold(f32::MAX, Bounded::at_most);
        let next = std::mem::replace(
            &mut squared,
            braked
                .at_most(fastest_squared(station, &grip, curvature))
                .at_most(most_m2ps2)
                .at_least(station.least_m2ps2),
        );
        if before == first {
            change_mps2 = (0.5 * (next - squared) / step_m)
                .within(-grip.slowing_mps2(next, 0.0).at_least(0.0), 0.0);
        }
        index = before;
        // A street's stations are numbered afresh at each turn.
        if index == due && kept.is_none() && !is_street {
            *waypoint = Some(Waypoint { station: index, speed_m2ps2: squared, age_s: 0.0 });
        }
    }
    Pace { speed_mps: squared.sqrt(), change_mps2 }
}

/// A bend must be taken on the ground, but a crest on a straight need not be.
#[inline]
pub(super) fn fastest_squared(station: &Station, grip: &GripLimits, curvature: f32) -> f32 {
    let grounded = grip.fastest_squared(curvature).at_most(station.airborne_m2ps2);
    match grip.relief.dip < 0.0 || grounded == station.airborne_m2ps2 {
        true => grounded.at_least(
            (FLYING_SHARE * grip.cornering_mps2 / curvature.abs().at_least(1e-5)).at_most(1e6),
        ),
        false => grounded,
    }
}
