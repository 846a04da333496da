//! The starting grid: two staggered columns behind the line. An open road has nothing there, so its grid is ahead of the line.

use super::{Place, Road};
use crate::error::Error;
use crate::math::{Bounded, Vec3};

/// Every closed road has room for this many cars of this length, with no crossing among them.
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

impl Road {
    /// The most cars that a grid holds.
    pub(crate) const MAX_SLOTS: usize = 64;

    /// Where the middle of one of `count` cars starts, with slot 0 on pole. Slots are spaced for the longest car, and leave
    /// crossings clear. Those from [`Road::grid_slots`] on may lie on others.
    pub(crate) fn grid(&self, slot: usize, count: usize, car_length_m: f64) -> Place {
        let nth = |slot: usize| {
            self.slots(car_length_m).nth(slot.min(Self::MAX_SLOTS - 1)).unwrap_or_default()
        };
        match self.centre.is_closed() {
            true => nth(slot),
            false => nth(count.saturating_sub(slot + 1)),
        }
    }

    /// How many cars of a length fit on the grid, up to [`Road::MAX_SLOTS`].
    pub(crate) fn grid_slots(&self, car_length_m: f64) -> usize {
        self.fitting(self.slots(car_length_m), car_length_m)
    }

    /// The grid may reach round a lap, or half way along an open road.
    fn grid_length_m(&self) -> f64 {
        self.centre.length_m() * if self.centre.is_closed() { 1.0 } else { 0.5 }
    }

    fn fitting(&self, slots: impl Iterator<Item = Place>, car_length_m: f64) -> usize {
        slots
            .take(Self::MAX_SLOTS)
            .take_while(|place| 0.5 * car_length_m + place.distance_m.abs() < self.grid_length_m())
            .count()
    }

    /// From the line outwards. Each car starts behind the one before. On a road too short for that, or an open one, the columns close up.
    fn slots(&self, car_length_m: f64) -> impl Iterator<Item = Place> {
        let is_short = !self.centre.is_closed()
            || self.fitting(self.rows(car_length_m, false), car_length_m) < Self::MAX_SLOTS;
        self.rows(car_length_m, is_short)
    }

    fn rows(&self, car_length_m: f64, abreast: bool) -> impl Iterator<Item = Place> {
        let (pitch_m, outwards) = (
            car_length_m.within(1.0, MAX_CAR_M) + GAP_M,
            if self.centre.is_closed() { -1.0 } else { 1.0 },
        );
        let step_m = if abreast { 0.5 * pitch_m } else { pitch_m };
        let mut out_m = 0.5 * (pitch_m + GAP_M) - step_m;
        // The last slot, which is in the other column, and the one before it.
        let mut ahead: [Option<Vec3<f64>>; 2] = [None; 2];
        (0..).map(move |slot| {
            out_m += step_m;
            loop {
                let (distance_m, half_m) = (outwards * out_m, 0.5 * pitch_m);
                let columns_m = self.columns_m(distance_m);
                let point = self.centre.position(distance_m, columns_m[slot % 2]);
                let is_beside = abreast && columns_m[0] - columns_m[1] >= ABREAST_M;
                // A bend brings the slots on its inside closer together.
                let mut others = ahead[usize::from(is_beside)..].iter().flatten();
                let is_clear = self.junction_near(distance_m, half_m).is_none()
                    && [-half_m, 0.0, half_m].iter().all(|it| self.is_standable(distance_m + it))
                    && others.all(|&it| (it - point).norm() > 0.99 * pitch_m);
                if is_clear || out_m > self.grid_length_m() {
                    ahead = [Some(point), ahead[0]];
                    return Place::new(distance_m, columns_m[slot % 2]);
                }
                out_m += STEP_M;
            }
        })
    }

    fn columns_m(&self, distance_m: f64) -> [f64; 2] {
        let [left_m, right_m] = self.section(distance_m).widths_m.map(f64::from);
        let aside_m = (0.5 * (left_m + right_m) - EDGE_M).within(0.0, COLUMN_M);
        [aside_m, -aside_m].map(|aside_m| 0.5 * (left_m - right_m) + aside_m)
    }

    /// The crossing, if any, whose other road comes within `reach_m` of a distance along the lap.
    fn junction_near(&self, distance_m: f64, reach_m: f64) -> Option<f64> {
        self.junctions
            .iter()
            .find(|it| self.centre.ahead_m(it.distance_m, distance_m).abs() < it.shared_m + reach_m)
            .map(|it| it.distance_m)
    }

    pub(crate) fn check_grid(&self) -> Result<(), Error> {
        let length_m = LEAST_SLOTS as f64 * (USUAL_CAR_M + GAP_M);
        if let Some(at_m) = self.junction_near(-0.5 * length_m, 0.5 * length_m) {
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
