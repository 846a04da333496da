//! Parts of the map, and the patches of surface that cover them.

use std::sync::Arc;

use serde::Serialize;

use crate::math::{Bounded, Vec2, Vec3};

/// A circle, or a polygon inside one.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Area {
    pub centre: Vec2,
    pub radius_m: f64,
    pub corners: Arc<[Vec2]>,
    /// Its floor and its ceiling. With none, it is as seen from above.
    pub heights_m: Option<[f64; 2]>,
}

impl Area {
    pub fn circle(centre: Vec2, radius_m: f64) -> Self {
        Self { centre, radius_m, corners: Arc::default(), heights_m: None }
    }

    pub fn polygon(corners: Vec<Vec2>) -> Self {
        let centre =
            corners.iter().fold(Vec2::ZERO, |sum, &it| sum + it) * (1.0 / corners.len() as f64);
        let radius_m =
            corners.iter().map(|&it| (it - centre).length()).fold(0.0, Bounded::at_least);
        Self { centre, radius_m, corners: corners.into(), heights_m: None }
    }

    #[inline]
    fn is_near(&self, point: Vec2) -> bool {
        (point - self.centre).dot(point - self.centre) <= self.radius_m * self.radius_m
    }

    fn sides(&self) -> impl Iterator<Item = (Vec2, Vec2)> {
        self.corners.iter().copied().zip(self.corners.iter().copied().cycle().skip(1))
    }

    /// A point is in a polygon if a ray from it crosses an odd number of sides.
    #[inline]
    fn covers(&self, point: Vec2) -> bool {
        let crosses = |&(a, b): &(Vec2, Vec2)| {
            (a.y > point.y) != (b.y > point.y) && ((b - a).cross(point - a) > 0.0) == (b.y > a.y)
        };
        self.is_near(point)
            && (self.corners.is_empty() || self.sides().filter(crosses).count() % 2 == 1)
    }

    #[inline]
    pub fn holds(&self, point: Vec3<f64>) -> bool {
        self.covers(Vec2::from_world(point))
            && self.heights_m.is_none_or(|[low, high]| (low..=high).contains(&point.y))
    }

    /// Whether a move between two points outside it passes through it.
    #[inline]
    pub fn is_crossed(&self, mut from: Vec3<f64>, mut to: Vec3<f64>) -> bool {
        if let Some([low, high]) = self.heights_m {
            if from.y.at_least(to.y) < low || from.y.at_most(to.y) > high {
                return false;
            } else if from.y != to.y {
                [from, to] = [from.y, to.y]
                    .map(|y| from.lerp(to, (y.within(low, high) - from.y) / (to.y - from.y)));
            }
        }
        let [from, to] = [from, to].map(Vec2::from_world);
        let straddles =
            |a: Vec2, b: Vec2, [c, d]: [Vec2; 2]| (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0;
        self.is_near(self.centre.nearest_between(from, to))
            && (self.corners.is_empty()
                || self.covers(from)
                || self
                    .sides()
                    .any(|(a, b)| straddles(a, b, [from, to]) && straddles(from, to, [a, b])))
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Patch {
    pub id: u32,
    pub area: Area,
    pub surface: u8,
}

/// The surface of the last patch that holds a point.
#[inline]
pub(crate) fn patch_at(patches: &[Patch], point: Vec3<f64>) -> Option<u8> {
    patches.iter().rfind(|patch| patch.area.holds(point)).map(|patch| patch.surface)
}
