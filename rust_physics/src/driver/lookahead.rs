//! The speed that the road ahead allows: a speed plan, made afresh as far as the car could need to brake.

use super::course::Lane;
use super::view::View;
use crate::math::Bounded;
use crate::route::Grip;

/// Every this many stations one is looked at, and no more than `MAX_LOOKS` in all.
const STRIDE: usize = 3;
const MAX_LOOKS: usize = 300;
/// It looks this much further than a straight stop would take.
const FORESIGHT: f32 = 1.3;
/// Off the road, it expects the ground that it is on for this long.
const OFF_ROAD_S: f32 = 1.0;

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

/// `grip_on` gives the grip to plan on, for a surface's factors along and across.
pub(super) fn pace(view: &View, lane: &Lane, grip_on: impl Fn([f32; 2]) -> Grip) -> Pace {
    let (path, stations) = (&view.course.middle, &view.course.stations);
    let (spacing_m, count) = (path.spacing_m() as f32, stations.len());
    let here = path.between(view.distance_m);
    let (first, mut surface) = (here.indices[0], view.station.surface);
    let mut grip = grip_on(view.senses.model.grip_on(surface));
    let off_road = view.is_off_road().then(|| grip_on([view.feel.ground; 2]));

    // Forwards, until even the slippery parts have given room to stop.
    let mut squared = FORESIGHT * view.speed_mps * view.speed_mps + 100.0;
    let mut regrip = |grip: &mut Grip, id: u8| {
        if std::mem::replace(&mut surface, id) != id {
            *grip = grip_on(view.senses.model.grip_on(id));
        }
    };
    let mut last = (first / STRIDE + 1) * STRIDE;
    for _ in 0..MAX_LOOKS {
        if squared < 0.0 || (!path.is_closed() && last + 1 >= count) {
            break;
        }
        regrip(&mut grip, stations[last % count].surface);
        squared -= 2.0 * grip.braking_mps2 * STRIDE as f32 * spacing_m;
        last += STRIDE;
    }

    let ends = !path.is_closed() && last + 1 >= count;
    let (mut index, mut squared) = if ends { (count - 1, 0.0) } else { (last, 1e6) };
    let mut change_mps2 = 0.0;
    while index > first {
        let before = ((index - 1) / STRIDE * STRIDE).max(first);
        let passed = if before == first { here.share as f32 } else { 0.0 };
        let station = &stations[before % count];
        regrip(&mut grip, station.surface);
        let is_near = (before - first) as f32 * spacing_m < OFF_ROAD_S * view.speed_mps;
        let grip =
            off_road.filter(|it| is_near && it.braking_mps2 < grip.braking_mps2).unwrap_or(grip);

        let (curvature, stretch) = lane.bend_at(station);
        let step_m = ((index - before) as f32 - passed) * spacing_m * stretch;
        let fastest = grip.fastest_squared(curvature);
        let braked = squared + 2.0 * step_m * grip.slowing_mps2(squared, curvature);
        let next = std::mem::replace(&mut squared, braked.at_most(fastest));
        change_mps2 = (0.5 * (next - squared) / step_m.at_least(0.01))
            .within(-grip.slowing_mps2(0.0, 0.0), 0.0);
        index = before;
    }
    Pace { speed_mps: squared.sqrt(), change_mps2 }
}
