//! How fast a car can go at each point of a path.

use serde::Serialize;

use super::{GripLimits, Path, Relief};
use crate::math::Bounded;

/// A run of braking that loses less speed than this is no braking point.
const LEAST_BRAKING_MPS: f32 = 1.0;
/// A hill that is too steep for the car is planned at the root of this.
const CRAWLING_M2PS2: f32 = 0.01;

/// What a car can do on one surface. [`Performance::measure`] finds it on the rig.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Performance {
    /// On the skid pad.
    pub cornering_mps2: f32,
    /// The tyres' slip angle there. A tyre that slips also drags, by its side force times that angle.
    pub slip_angle_rad: f32,
    /// Tyres give less than twice the grip for twice the load. This share of what a dip or a banked turn adds counts.
    pub load_gain: f32,
    /// In a straight stop.
    pub braking_mps2: f32,
    /// The share of its weight that downforce adds, over the square of speed.
    pub downforce_s2_per_m2: f32,
    /// The slowing from drag, over the square of speed.
    pub drag_per_m: f32,
    /// Flat out on the level.
    pub top_speed_mps: f32,
    /// Flat out, gear changes included, in each band of [`Performance::BAND_MPS`] from rest.
    pub acceleration_mps2: Vec<f32>,
}

impl Performance {
    /// The width of each band of [`Performance::acceleration_mps2`].
    pub const BAND_MPS: f32 = 2.0;

    /// What holding a bend takes from the engine. Slip rises ever faster as the tyres near their limit.
    fn scrub_mps2(&self, grip: &GripLimits, squared: f32, curvature: f32) -> f32 {
        let sideways_mps2 = grip.sideways_mps2(squared, curvature).abs();
        let used = (sideways_mps2 / (self.cornering_mps2 * grip.load(squared))).at_most(1.0);
        sideways_mps2 * self.slip_angle_rad * 0.5 * used * (1.0 + used * used)
    }

    fn grip(&self, relief: Relief) -> GripLimits {
        let Self { cornering_mps2, braking_mps2, downforce_s2_per_m2, drag_per_m, .. } = *self;
        GripLimits {
            cornering_mps2,
            braking_mps2,
            downforce_s2_per_m2,
            drag_per_m,
            relief: Relief { dip: relief.dip.at_most(self.load_gain * relief.dip), ..relief },
        }
    }
}

/// Where the brakes go on for a bend.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct BrakingPoint {
    /// Along the path.
    pub distance_m: f64,
    /// How far the car slows for.
    pub length_m: f64,
    /// The speed before.
    pub from_mps: f32,
    /// The speed after.
    pub to_mps: f32,
}

/// The fastest way along a path, for a point with a friction ellipse: a flying lap of a closed path,
/// or an open one from rest to rest. It allows for slopes, banking and dips, and stays on the ground over a crest.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SpeedPlan {
    /// The speed at each point of the path.
    pub speeds_mps: Vec<f32>,
    /// In order along the path.
    pub braking_points: Vec<BrakingPoint>,
    /// The ideal time.
    pub time_s: f64,
}

impl SpeedPlan {
    /// Plans a path for a car.
    pub fn new(path: &Path, car: &Performance) -> Self {
        let (bends, top_squared) = (path.curvatures(), car.top_speed_mps * car.top_speed_mps);
        let grips: Vec<_> =
            Relief::along(path).into_iter().map(|relief| car.grip(relief)).collect();
        let step_m = |from: usize, to: usize| {
            (path.frames()[to].position - path.frames()[from].position).norm()
        };
        let mut squared: Vec<f32> = grips
            .iter()
            .zip(bends)
            .map(|(grip, &bend)| grip.fastest_squared(bend).at_most(top_squared))
            .collect();
        let count = squared.len();
        if !path.is_closed() {
            (squared[0], squared[count - 1]) = (0.0, 0.0);
        }
        // A hill may hold the car back even at its slowest point, so a lap is gone round twice each way.
        let first = (0..count).min_by(|a, b| squared[*a].total_cmp(&squared[*b])).unwrap_or(0);
        let spans = (first..first + count - usize::from(!path.is_closed()))
            .map(|index| (index % count, (index + 1) % count));
        for (from, to) in spans.clone().chain(spans.clone()) {
            let band = (squared[from].sqrt() / Performance::BAND_MPS) as usize;
            let engine_mps2 = car.acceleration_mps2.get(band).copied().unwrap_or(0.0)
                - car.scrub_mps2(&grips[from], squared[from], bends[from]);
            let gain_mps2 = engine_mps2.at_most(grips[from].spare_mps2(squared[from], bends[from]))
                - grips[from].resisting_mps2(0.0);
            squared[to] = squared[to].at_most(
                (squared[from] + 2.0 * step_m(from, to) as f32 * gain_mps2)
                    .at_least(CRAWLING_M2PS2),
            );
        }
        for (from, to) in spans.clone().chain(spans.clone()).rev() {
            let loss_mps2 = grips[to].slowing_mps2(squared[to], bends[to]);
            squared[from] = squared[from].at_most(
                (squared[to] + 2.0 * step_m(from, to) as f32 * loss_mps2).at_least(CRAWLING_M2PS2),
            );
        }
        let speeds_mps: Vec<f32> = squared.into_iter().map(f32::sqrt).collect();
        let span_s = |(from, to): (usize, usize)| {
            2.0 * step_m(from, to) / f64::from(speeds_mps[from] + speeds_mps[to]).at_least(1e-3)
        };
        Self {
            time_s: spans.clone().map(span_s).sum(),
            braking_points: braking_points(&speeds_mps, spans, path.spacing_m()),
            speeds_mps,
        }
    }
}

fn braking_points(
    speeds_mps: &[f32],
    spans: impl Iterator<Item = (usize, usize)>,
    step_m: f64,
) -> Vec<BrakingPoint> {
    let (mut points, mut was_slowing) = (Vec::<BrakingPoint>::new(), false);
    for (from, to) in spans {
        let (from_mps, to_mps) = (speeds_mps[from], speeds_mps[to]);
        let is_slowing = to_mps < from_mps;
        match points.last_mut() {
            Some(point) if is_slowing && was_slowing => {
                (point.length_m, point.to_mps) = (point.length_m + step_m, to_mps);
            }
            _ if is_slowing => {
                let distance_m = from as f64 * step_m;
                points.push(BrakingPoint { distance_m, length_m: step_m, from_mps, to_mps });
            }
            _ => {}
        }
        was_slowing = is_slowing;
    }
    points.retain(|point| point.from_mps - point.to_mps >= LEAST_BRAKING_MPS);
    points.sort_by(|a, b| a.distance_m.total_cmp(&b.distance_m));
    points
}
