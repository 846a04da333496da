//! How far a car has really got along a road.

use serde::Serialize;

use super::{Path, Place};
use crate::math::{Bounded, Vec2};

/// A car that leaves the course may come back this much further on than it drove.
const SLACK_M: f64 = 10.0;

/// Counts on past the end of a closed road, and back when the car goes back.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Progress {
    pub place: Place,
    /// What it has earned, from the start line of the first lap.
    pub total_m: f64,
    pub is_off_course: bool,
    pub point: Vec2,
    /// Since it left the course: how far its place has moved, and how far it has driven.
    pub claimed_m: f64,
    pub driven_m: f64,
}

impl Progress {
    /// For a car that has been put down at `point`, about `total_m` along.
    pub fn new(road: &Path, point: Vec2, total_m: f64) -> Self {
        let place = road.follow(point, total_m);
        let total_m = total_m + road.ahead_m(total_m, place.distance_m);
        Self { place, total_m, is_off_course: false, point, claimed_m: 0.0, driven_m: 0.0 }
    }

    /// For an owner that keeps `total_m` and the place's distance itself.
    pub fn at(total_m: f64) -> Self {
        Self {
            place: Place::default(),
            total_m,
            is_off_course: false,
            point: Vec2::ZERO,
            claimed_m: 0.0,
            driven_m: 0.0,
        }
    }

    /// `limits_m` is how far the course reaches to the left and right of each point of the road. A
    /// shortcut earns nothing until the car has driven as far as it would have on the road.
    #[inline]
    pub fn update(&mut self, road: &Path, limits_m: &[[f32; 2]], point: Vec2) {
        let place = road.follow(point, self.place.distance_m);
        let [left_m, right_m] = limits_m[road.between(place.distance_m).indices[0]].map(f64::from);
        self.claimed_m += road.ahead_m(self.place.distance_m, place.distance_m);
        if self.is_off_course {
            self.driven_m += (point - self.point).length();
        }
        self.is_off_course = place.offset_m != place.offset_m.within(-right_m, left_m)
            || (self.is_off_course && self.claimed_m > self.driven_m + SLACK_M);
        if !self.is_off_course {
            self.total_m += self.claimed_m;
            (self.claimed_m, self.driven_m) = (0.0, 0.0);
        }
        (self.place, self.point) = (place, point);
    }
}
