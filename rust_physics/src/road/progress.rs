//! How far a car has really got along a road.

use serde::Serialize;

use super::{Place, Road};
use crate::math::{Bounded, Vec2, Vec3};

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
    /// For a car that has been put down at `position`, about `total_m` along.
    pub fn new(road: &Road, position: Vec3<f64>, total_m: f64) -> Self {
        let place = road.centre.track(position, total_m);
        Self {
            place,
            point: Vec2::from_world(position),
            ..Self::at(total_m + road.centre.ahead_m(total_m, place.distance_m))
        }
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

    /// A shortcut earns nothing until the car has driven as far as it would have on the road. Driving beneath the road
    /// does not count towards that. It gives the road's direction there.
    #[inline(always)]
    pub fn update(&mut self, road: &Road, position: Vec3<f64>) -> Vec3<f64> {
        let (place, between, frame) = road.centre.track_framed(position, self.place.distance_m);
        let (section, point) = (&road.sections[between.indices[0]], Vec2::from_world(position));
        let ([left_m, right_m], is_beneath) = (
            section.limits_m.map(|it| f64::from(it + road.tolerance_m)),
            place.is_beneath(section.widths_m),
        );
        self.claimed_m += road.centre.ahead_m(self.place.distance_m, place.distance_m);
        if self.is_off_course && !is_beneath {
            self.driven_m += (point - self.point).length();
        }
        // One that has come round again to where it left the course carries on from there, and has lost that lap.
        if road.centre.is_closed()
            && self.claimed_m >= road.centre.length_m().at_least(self.driven_m + SLACK_M)
        {
            (self.claimed_m, self.driven_m) = (self.claimed_m % road.centre.length_m(), 0.0);
        }
        self.is_off_course = is_beneath
            || !(-right_m..=left_m).contains(&place.offset_m)
            || (self.is_off_course && self.claimed_m > self.driven_m + SLACK_M);
        if !self.is_off_course {
            self.total_m += self.claimed_m;
            (self.claimed_m, self.driven_m) = (0.0, 0.0);
        }
        (self.place, self.point) = (place, point);
        frame.forward
    }
}
