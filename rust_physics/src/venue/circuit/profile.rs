//! Something that was measured round a lap, such as its height, and taking the noise out of it.

use crate::math::{Bounded, Vec2};
use crate::road::smoothed;

/// A GPS drifts, so its noise is measured between points that are at least this far apart.
const DRIFT_M: f64 = 20.0;
/// Points in metres that lie further apart than this were placed by hand, and have no noise.
const PLACED_M: f64 = 15.0;
/// It smooths until noise bends the road up and down by this, as one over the radius, but over no more than this distance.
const RIPPLE_PER_M: f64 = 2e-4;
const MOST_SPREAD_M: f64 = 120.0;
/// From a GPS's last point back to its first, the road is believed to bend up or down by no more than this.
const CLOSING_PER_M: f64 = 1e-3;

/// Straight lines from each value to the next, and from the last back to the first.
pub(super) struct Profile {
    /// Of each value, and then of the whole lap.
    distances_m: Vec<f64>,
    values: Vec<f64>,
}

impl Profile {
    pub fn distances_m(line: &[Vec2]) -> Vec<f64> {
        let steps_m =
            line.iter().zip(line.iter().cycle().skip(1)).map(|(&from, &to)| (to - from).length());
        let sums_m = steps_m.scan(0.0, |sum_m, step_m| {
            *sum_m += step_m;
            Some(*sum_m)
        });
        std::iter::once(0.0).chain(sums_m).collect()
    }

    pub fn new(distances_m: Vec<f64>, values: Vec<f64>) -> Self {
        Self { distances_m, values }
    }

    fn lap_m(&self) -> f64 {
        self.distances_m[self.values.len()]
    }

    pub fn at(&self, distance_m: f64) -> f64 {
        let to =
            self.distances_m.partition_point(|&it| it <= distance_m).clamp(1, self.values.len());
        let share = (distance_m - self.distances_m[to - 1])
            / (self.distances_m[to] - self.distances_m[to - 1]).at_least(1e-9);
        self.values[to - 1]
            + (self.values[to % self.values.len()] - self.values[to - 1]) * share.at_most(1.0)
    }

    /// At equal distances of about `step_m`.
    fn evenly(&self, step_m: f64) -> Self {
        let count = ((self.lap_m() / step_m + 0.5) as usize).max(5);
        let distances_m: Vec<_> =
            (0..=count).map(|index| self.lap_m() * index as f64 / count as f64).collect();
        Self { values: distances_m[..count].iter().map(|&it| self.at(it)).collect(), distances_m }
    }

    /// Heights, smoothed as much as their own noise calls for. A good survey is left nearly as it is.
    pub fn denoised(mut self, is_gps: bool) -> Self {
        let (count, lap_m) = (self.values.len(), self.lap_m());
        let step_m = (lap_m / count as f64).at_least(if is_gps { DRIFT_M } else { 1.0 });
        if !is_gps && step_m > PLACED_M {
            return self;
        }
        // A fourth difference takes out what is smooth, and has 70 times the variance of what is not.
        let coarse = self.evenly(step_m).values;
        let squares = coarse
            .windows(5)
            .map(|it| it[0] - 4.0 * it[1] + 6.0 * it[2] - 4.0 * it[3] + it[4])
            .map(|it| it * it);
        let noise_m = (squares.sum::<f64>() / (70 * (coarse.len() - 4)) as f64).sqrt();
        if is_gps {
            let (end_m, [first_m, last_m]) =
                (self.distances_m[count - 1], [self.values[0], self.values[count - 1]]);
            let (gap_m, run_m) = (lap_m - end_m, (2.0 * step_m).at_most(0.5 * end_m));
            let slope =
                (self.at(run_m) - first_m + last_m - self.at(end_m - run_m)) / (2.0 * run_m);
            let allowed_m = 0.5 * CLOSING_PER_M * gap_m * gap_m + 2.0 * noise_m;
            let missed_m = last_m + slope * gap_m - first_m;
            let drift_m = missed_m - missed_m.within(-allowed_m, allowed_m);
            self.values
                .iter_mut()
                .zip(&self.distances_m)
                .for_each(|(it, at_m)| *it -= drift_m * at_m / lap_m);
        }
        // Smoothing with a spread `s` leaves white noise a curvature of about `noise sqrt(step) / s^2.5`.
        let spread_m =
            libm::pow(noise_m * step_m.sqrt() / RIPPLE_PER_M, 0.4).at_most(MOST_SPREAD_M);
        if spread_m < 0.5 * step_m {
            return self;
        }
        let fine = self.evenly((spread_m / 16.0).at_least(1.0));
        let steps = spread_m / fine.distances_m[1];
        Self { values: smoothed(&fine.values, true, (2.0 * steps * steps) as usize), ..fine }
    }
}
