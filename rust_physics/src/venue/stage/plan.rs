//! A stage seen from above: straights and arcs, as a curvature for each metre.
//!
//! The road never turns as far as a right angle from north, so it cannot cross itself, and two legs that run
//! side by side are at least a hairpin's width apart. Smoothing averages the heading, so it keeps that bound.

use std::ops::Range;

use crate::math::{Bounded, Random, Vec2, Vec3, lerp};
use crate::road::Path;

const MOST_HEADING_RAD: f64 = 1.53;
/// A hairpin, then grades 1 to 6: the radius, the angle, and how common each is on open and on twisty roads.
const BENDS: [([f64; 2], [f64; 2], [f32; 2]); 7] = [
    ([12.5, 14.5], [2.5, 3.0], [0.3, 2.0]),
    ([18.0, 23.0], [1.3, 2.0], [0.5, 2.0]),
    ([28.0, 37.0], [0.9, 1.8], [1.0, 3.0]),
    ([44.0, 56.0], [0.7, 1.7], [2.0, 3.0]),
    ([66.0, 84.0], [0.5, 1.4], [3.0, 2.0]),
    ([98.0, 130.0], [0.35, 1.1], [3.0, 1.0]),
    ([155.0, 220.0], [0.25, 0.7], [3.0, 0.5]),
];
/// The chance that a bend goes on at another radius.
const TWO_PART: f32 = 0.25;
/// A link, a short straight and a long one: the length, and how common each is.
const STRAIGHTS: [([f64; 2], [f32; 2]); 3] =
    [([4.0, 20.0], [2.0, 4.0]), ([35.0, 100.0], [3.0, 4.0]), ([190.0, 270.0], [3.0, 1.2])];
/// Bends that turn the same way are at least this far apart.
const SAME_WAY_M: f64 = 35.0;
const FIRST_STRAIGHT_M: usize = 70;
/// Curvature is averaged this far to each side, twice.
const EASING_M: usize = 4;

#[derive(Clone, Debug)]
pub(super) struct Bend {
    pub span: Range<usize>,
    /// 1 to the left.
    pub turn: f64,
    /// Of its tightest part. A hairpin is 0.
    pub grade: usize,
}

#[derive(Debug, Default)]
pub(super) struct StageLayout {
    curvatures: Vec<f64>,
    heading_rad: f64,
    pub bends: Vec<Bend>,
    pub long_straights: Vec<Range<usize>>,
}

impl StageLayout {
    /// Bends end before `length_m`, and the road runs straight on from there to `whole_m`.
    pub fn new(twist: f32, [length_m, whole_m]: [usize; 2], random: &mut Random) -> Self {
        let weight = |[open, tight]: [f32; 2]| lerp(open, tight, twist);
        let mut plan = Self { curvatures: vec![0.0; FIRST_STRAIGHT_M], ..Self::default() };
        while plan.curvatures.len() < length_m {
            let grade = random.pick(&BENDS.map(|it| weight(it.2)));
            let angle_rad = random.within(BENDS[grade].1);
            let mut turn = random.sign();
            if plan.room_rad(turn) < angle_rad {
                turn = if plan.heading_rad > 0.0 { -1.0 } else { 1.0 };
            }
            // It swings the other way first, to make room.
            if plan.room_rad(turn) < angle_rad {
                let swing_rad = (angle_rad - plan.room_rad(turn)).at_least(0.6);
                plan.bend(-turn, random.pick(&[0.0, 0.0, 1.0, 1.0]), swing_rad, false, random);
                plan.straight(random.within([25.0, 90.0]));
            }
            plan.bend(turn, grade, angle_rad, grade > 0 && random.chance(TWO_PART), random);

            let (kind, from) =
                (random.pick(&STRAIGHTS.map(|it| weight(it.1))), plan.curvatures.len());
            plan.straight(random.within(STRAIGHTS[kind].0));
            plan.long_straights.extend((kind == 2).then_some(from..plan.curvatures.len()));
        }
        plan.bends.retain(|bend| bend.span.end + 4 * EASING_M < length_m);
        plan.long_straights.retain(|span| span.end < length_m);
        plan.curvatures.truncate(plan.bends.last().map_or(0, |bend| bend.span.end));
        plan.curvatures.resize(whole_m, 0.0);
        plan
    }

    fn room_rad(&self, turn: f64) -> f64 {
        MOST_HEADING_RAD - turn * self.heading_rad
    }

    fn straight(&mut self, length_m: f64) {
        self.curvatures.resize(self.curvatures.len() + length_m as usize, 0.0);
    }

    fn bend(
        &mut self,
        turn: f64,
        grade: usize,
        angle_rad: f64,
        has_two_parts: bool,
        random: &mut Random,
    ) {
        if let Some(last) = self.bends.last().filter(|last| last.turn == turn) {
            self.straight(SAME_WAY_M - (self.curvatures.len() - last.span.end) as f64);
        }
        let (from, angle_rad) = (self.curvatures.len(), angle_rad.at_most(self.room_rad(turn)));
        let radius_m = random.within(BENDS[grade].0);
        let mut parts = vec![(radius_m, angle_rad)];
        if has_two_parts && grade < 5 {
            parts = vec![(2.2 * radius_m, 0.4 * angle_rad), (radius_m, 0.6 * angle_rad)];
            parts.rotate_left(usize::from(random.chance(0.4)));
        }
        for (radius_m, angle_rad) in parts {
            let metres = (radius_m * angle_rad) as usize;
            self.curvatures.extend(std::iter::repeat_n(turn / radius_m, metres));
            self.heading_rad += turn * metres as f64 / radius_m;
        }
        self.bends.push(Bend { span: from..self.curvatures.len(), turn, grade });
    }

    /// From the origin, northwards.
    pub fn path(&self) -> Path {
        let (mut point, mut heading_rad) = (Vec2::ZERO, 0.0);
        let step = |curvature: f64| {
            heading_rad += curvature;
            let next = point + Vec2::from_heading(heading_rad);
            std::mem::replace(&mut point, next)
        };
        let points =
            eased(&eased(&self.curvatures)).into_iter().map(step).map(|it| it.at_height(0.0));
        Path::of(points.collect(), |_| Vec3::VERTICAL, false, 1.0)
    }
}

fn eased(values: &[f64]) -> Vec<f64> {
    let mean = |index: usize| {
        let near = &values[index.saturating_sub(EASING_M)..values.len().min(index + EASING_M + 1)];
        near.iter().sum::<f64>() / (2 * EASING_M + 1) as f64
    };
    (0..values.len()).map(mean).collect()
}
