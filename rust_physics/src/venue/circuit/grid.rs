//! The starting grid: two staggered columns behind the line.

use super::Circuit;
use crate::error::Error;
use crate::math::{Bounded, Vec2};
use crate::road::Place;

/// Every circuit has room for this many cars of this length, with no crossing among them.
const LEAST_SLOTS: usize = 8;
const USUAL_CAR_M: f64 = 5.0;
const MAX_CAR_M: f64 = 50.0;
/// From each car's tail to the nose of the next, and from the line to the first nose.
const GAP_M: f64 = 2.0;
/// The columns stand this far from the middle of the road, if that leaves `EDGE_M` to its edge.
const COLUMN_M: f64 = 2.5;
const EDGE_M: f64 = 2.0;
/// Cars may stand side by side if the columns are this far apart.
const ABREAST_M: f64 = 3.5;
/// A slot that is not clear moves back in steps of this.
const STEP_M: f64 = 0.5;

impl Circuit {
    /// The most cars that a grid holds.
    pub const MAX_SLOTS: usize = 64;

    /// Where the middle of a car starts, with slot 0 on pole. The distance is negative. Slots are
    /// spaced for the longest car, and leave crossings clear. Those from [`Circuit::grid_slots`] on
    /// reach round the lap, and may lie on others.
    pub fn grid(&self, slot: usize, car_length_m: f64) -> Place {
        self.slots(car_length_m).nth(slot.min(Self::MAX_SLOTS - 1)).unwrap_or_default()
    }

    /// How many cars of a length fit on the grid, up to [`Circuit::MAX_SLOTS`].
    pub fn grid_slots(&self, car_length_m: f64) -> usize {
        self.fitting(self.slots(car_length_m), car_length_m)
    }

    fn fitting(&self, slots: impl Iterator<Item = Place>, car_length_m: f64) -> usize {
        let fits = |place: &Place| 0.5 * car_length_m - place.distance_m < self.centre.length_m();
        slots.take(Self::MAX_SLOTS).take_while(fits).count()
    }

    /// Each car starts behind the one before. On a lap too short for that, the columns close up.
    fn slots(&self, car_length_m: f64) -> impl Iterator<Item = Place> {
        let is_short = self.fitting(self.rows(car_length_m, false), car_length_m) < Self::MAX_SLOTS;
        self.rows(car_length_m, is_short)
    }

    fn rows(&self, car_length_m: f64, abreast: bool) -> impl Iterator<Item = Place> {
        let pitch_m = car_length_m.within(1.0, MAX_CAR_M) + GAP_M;
        let step_m = if abreast { 0.5 * pitch_m } else { pitch_m };
        let mut distance_m = step_m - 0.5 * (pitch_m + GAP_M);
        // The last slot, which is in the other column, and the one before it.
        let mut ahead: [Option<Vec2>; 2] = [None; 2];
        (0..).map(move |slot| {
            distance_m -= step_m;
            loop {
                let columns_m = self.columns_m(distance_m);
                let place = Place { distance_m, offset_m: columns_m[slot % 2] };
                let point = self.centre.point(distance_m, place.offset_m);
                let is_beside = abreast && columns_m[0] - columns_m[1] >= ABREAST_M;
                // A bend brings the slots on its inside closer together.
                let mut others = ahead[usize::from(is_beside)..].iter().flatten();
                let is_clear = !self.is_shared(distance_m, 0.5 * pitch_m)
                    && others.all(|&it| (it - point).length() > 0.99 * pitch_m);
                if is_clear || -distance_m > self.centre.length_m() {
                    ahead = [Some(point), ahead[0]];
                    return place;
                }
                distance_m -= STEP_M;
            }
        })
    }

    fn columns_m(&self, distance_m: f64) -> [f64; 2] {
        let [left_m, right_m] =
            self.widths_m[self.centre.between(distance_m).indices[0]].map(f64::from);
        let aside_m = (0.5 * (left_m + right_m) - EDGE_M).within(0.0, COLUMN_M);
        [aside_m, -aside_m].map(|aside_m| 0.5 * (left_m - right_m) + aside_m)
    }

    /// The crossing, if any, whose other road comes within `reach_m` of a distance along the lap.
    fn crossing_near(&self, distance_m: f64, reach_m: f64) -> Option<f64> {
        self.junctions.iter().find_map(|crossing| {
            let is_near = |at_m: &f64| {
                self.centre.ahead_m(*at_m, distance_m).abs() < crossing.shared_m + reach_m
            };
            crossing.distances_m.into_iter().find(is_near)
        })
    }

    fn is_shared(&self, distance_m: f64, reach_m: f64) -> bool {
        self.crossing_near(distance_m, reach_m).is_some()
    }

    pub(super) fn check_grid(&self) -> Result<(), Error> {
        let length_m = LEAST_SLOTS as f64 * (USUAL_CAR_M + GAP_M);
        if let Some(at_m) = self.crossing_near(-0.5 * length_m, 0.5 * length_m) {
            return Err(Error::data(format!(
                "the crossing {}, is on the grid, which takes the {length_m} m before the start \
                 line; start the lap at another point",
                self.centre.locate(at_m)
            )));
        }
        match self.grid_slots(USUAL_CAR_M) {
            LEAST_SLOTS.. => Ok(()),
            slots => Err(Error::data(format!(
                "the lap has room for a grid of {slots} cars; make it long enough for {LEAST_SLOTS}"
            ))),
        }
    }
}
