//! The height of the ground: hills, the road's own profile, and the verge and cliffs that join the two.

use std::f64::consts::TAU;
use std::ops::Range;

use super::{EdgeKind, Stage};
use crate::ground::{Ribbon, Spot};
use crate::math::{Bounded, Random, Vec2, Vec3, eased};
use crate::road::Place;

const HILL_LENGTHS_M: [f64; 3] = [1100.0, 560.0, 300.0];
const HILL_SHARES: [f64; 3] = [0.5, 0.35, 0.15];
/// The road stands this far above the land, which the verge comes down to over this width. That
/// ends within the tightest bend's radius, where a point still has only one place on the road.
const CROWN_M: f64 = 0.15;
pub(super) const VERGE_M: f64 = 7.0;
/// Out from the road's edge: a cliff's top and foot, and the start and end of the far side.
pub(super) const CLIFF_M: [f64; 4] = [1.5, 7.0, 12.0, 30.0];
const CLIFF_DEPTH_M: f64 = 9.0;
/// A cliff deepens over this length at each end.
pub(super) const CLIFF_END_M: usize = 12;
const JUMP_RAMP_M: f64 = 20.0;
const JUMP_DOWN_M: f64 = 34.0;
const FORD_M: f64 = 44.0;
const FORD_DEPTH_M: f64 = 0.3;
const WATER_M: usize = 14;

/// The land away from the road: three waves.
#[derive(Clone, Debug)]
pub(super) struct Hills([(Vec2, f64, f64); 3]);

impl Hills {
    pub fn new(slope: f32, random: &mut Random) -> Self {
        Self([0, 1, 2].map(|wave| {
            let per_m = TAU / (HILL_LENGTHS_M[wave] * random.within([0.8, 1.2]));
            let way = Vec2::from_heading(random.within([0.0, TAU]));
            (way * per_m, random.within([0.0, TAU]), f64::from(slope) * HILL_SHARES[wave] / per_m)
        }))
    }

    pub fn height_m(&self, point: Vec2) -> f64 {
        let wave = |&(per_m, phase, height_m): &(Vec2, f64, f64)| {
            height_m * libm::sin(per_m.dot(point) + phase)
        };
        self.0.iter().map(wave).sum()
    }

    pub fn profile(&self, points: &[Vec2]) -> Vec<f64> {
        points.iter().map(|&point| self.height_m(point) + CROWN_M).collect()
    }
}

/// Raises a smooth hump, or with a negative height digs a dip.
pub(super) fn hump(heights_m: &mut [f64], length_m: f64, height_m: f64) {
    for (along_m, here_m) in (0..length_m as u32).zip(heights_m) {
        *here_m += 0.5 * height_m * (1.0 - libm::cos(TAU * f64::from(along_m) / length_m));
    }
}

/// A ramp that steepens up to a lip, and a long slope down from it.
pub(super) fn jump(heights_m: &mut [f64], height_m: f64) {
    for (along_m, here_m) in (0..(JUMP_RAMP_M + JUMP_DOWN_M) as u32).map(f64::from).zip(heights_m) {
        let up = along_m / JUMP_RAMP_M;
        *here_m += height_m
            * if up < 1.0 { up * up } else { 1.0 - eased((along_m - JUMP_RAMP_M) / JUMP_DOWN_M) };
    }
}

/// Digs a ford at `from`, and says where its water lies.
pub(super) fn ford(heights_m: &mut [f64], from: usize) -> Range<usize> {
    hump(&mut heights_m[from..], FORD_M, -FORD_DEPTH_M);
    let first = from + (FORD_M as usize - WATER_M) / 2;
    first..first + WATER_M
}

impl Stage {
    /// A cliff's face ends this far out from the road's edge.
    pub(crate) const CLIFF_FOOT_M: f64 = CLIFF_M[1];

    /// The road's height and slope, on a cubic through its points.
    #[inline]
    pub(crate) fn profile(&self, distance_m: f64) -> (f64, f64) {
        let (between, last) = (self.centre.between(distance_m), self.heights_m.len() - 1);
        let ([from, to], t) = (between.indices, between.share);
        let [a, b, c, d] =
            [from.saturating_sub(1), from, to, last.min(to + 1)].map(|it| self.heights_m[it]);
        let (slope, bend, twist) =
            (0.5 * (c - a), a - 2.5 * b + 2.0 * c - 0.5 * d, 1.5 * (b - c) + 0.5 * (d - a));
        (b + t * (slope + t * (bend + t * twist)), slope + t * (2.0 * bend + 3.0 * t * twist))
    }

    /// The height of the ground anywhere on the map.
    pub fn height_at(&self, point: Vec2) -> f64 {
        match self.place_of(point) {
            Some(place) => self.height_beside(place, point),
            None => self.hills.height_m(point),
        }
    }

    pub(super) fn height_beside(&self, place: Place, point: Vec2) -> f64 {
        let (road_m, outside_m) = (self.profile(place.distance_m).0, self.outside_m(place, point));
        if outside_m <= 0.0 {
            return road_m;
        }
        let (between, side) =
            (self.centre.between(place.distance_m), usize::from(place.offset_m < 0.0));
        let [from, to] = between.indices.map(|index| f64::from(self.sides[index][side].drop));
        let [top_m, foot_m, floor_m, rim_m] = CLIFF_M;
        let drop = (from + (to - from) * between.share)
            * (eased((outside_m - top_m) / (foot_m - top_m))
                - eased((outside_m - floor_m) / (rim_m - floor_m)));
        road_m + (self.hills.height_m(point) - road_m) * eased(outside_m / VERGE_M)
            - CLIFF_DEPTH_M * drop
    }

    /// How far a point is beyond the road's edge, or beyond one of its ends.
    #[inline]
    pub(super) fn outside_m(&self, place: Place, point: Vec2) -> f64 {
        let aside_m = place.offset_m.abs() - self.half_width_m();
        if place.distance_m > 0.0 && place.distance_m < self.centre.length_m() {
            return aside_m;
        }
        let beyond_m = (point - self.centre.point(place.distance_m, place.offset_m)).length();
        aside_m.at_least(beyond_m - super::APRON_M)
    }

    /// The ground at a point that is on the road.
    #[inline]
    fn spot_on_road(&self, place: Place) -> Spot {
        let (index, (height_m, slope)) =
            (self.centre.between(place.distance_m).indices[0], self.profile(place.distance_m));
        let stretch = 1.0 - f64::from(self.centre.curvatures()[index]) * place.offset_m;
        let gradient = self.centre.directions()[index] * (slope / stretch);
        Spot {
            height_m,
            normal: (-gradient).to_world(1.0).normalised(),
            surface: self.surfaces[index],
        }
    }

    #[cold]
    fn spot_anywhere(&self, point: Vec2, near_m: &mut Option<f64>) -> Spot {
        const STEP_M: f64 = 0.05;
        let place = self.place_of(point);
        *near_m = place.map(|it| it.distance_m);
        if let Some(place) = place.filter(|&it| self.outside_m(it, point) <= 0.0) {
            return self.spot_on_road(place);
        }
        let height = |point| match place {
            Some(place) => self.height_beside(self.centre.follow(point, place.distance_m), point),
            None => self.hills.height_m(point),
        };
        let height_m = height(point);
        let [east, north] = [Vec2::new(STEP_M, 0.0), Vec2::new(0.0, STEP_M)]
            .map(|step| (height_m - height(point + step)) / STEP_M);
        Spot {
            height_m,
            normal: Vec2::new(east, north).to_world(1.0).normalised(),
            surface: self.verge,
        }
    }

    /// What lies beside the road, on the side that a place is on.
    #[inline]
    pub(crate) fn edge_at(&self, place: Place) -> EdgeKind {
        self.edges(place.distance_m)[usize::from(place.offset_m < 0.0)]
    }
}

impl Ribbon for Stage {
    #[inline]
    fn spot(&self, point: Vec3<f64>, near_m: &mut Option<f64>) -> Option<Spot> {
        let point = Vec2::from_world(point);
        let place = near_m
            .map(|it| self.centre.follow(point, it))
            .filter(|&it| self.outside_m(it, point) <= 0.0);
        *near_m = place.map(|it| it.distance_m);
        Some(place.map_or_else(|| self.spot_anywhere(point, near_m), |it| self.spot_on_road(it)))
    }

    fn is_endless(&self) -> bool {
        true
    }
}
