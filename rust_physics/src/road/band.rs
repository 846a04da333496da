//! A symmetric system in which each unknown is tied to the two before and the two after it, round
//! a ring. Taking the unknowns from both ends in turn makes it a plain band, solved in linear time.

use crate::math::Bounded;

/// How far from the diagonal the folded band reaches.
const REACH: usize = 4;
/// The ties between the two halves of the ring fade away, and must not become denormals.
const NEGLIGIBLE: f64 = 1e-100;
/// Rounding may not take a pivot below this share of its diagonal entry.
const LEAST_PIVOT_SHARE: f64 = 1e-14;

pub(super) struct Band {
    /// Entry `k` of a row is `k` columns to the left of the diagonal.
    rows: Vec<[f64; REACH + 1]>,
    values: Vec<f64>,
}

impl Band {
    pub fn new(size: usize) -> Self {
        Self { rows: vec![[0.0; REACH + 1]; size], values: vec![0.0; size] }
    }

    #[inline]
    fn row(&self, unknown: usize) -> usize {
        (2 * unknown).min(2 * (self.rows.len() - 1 - unknown) + 1)
    }

    /// Adds to the entry that ties two unknowns, and so to its mirror image.
    #[inline]
    pub fn add(&mut self, a: usize, b: usize, value: f64) {
        let (a, b) = (self.row(a), self.row(b));
        self.rows[a.max(b)][a.abs_diff(b)] += value;
    }

    /// Replaces the right-hand side with the solution, by L D Lᵀ, and empties the matrix.
    pub fn solve(&mut self, side: &mut [f64]) {
        let flush = |value: f64| if value.abs() < NEGLIGIBLE { 0.0 } else { value };
        for (unknown, &value) in side.iter().enumerate() {
            let row = self.row(unknown);
            self.values[row] = value;
        }
        for index in 0..side.len() {
            let (mut row, reach) = (self.rows[index], REACH.min(index));
            let mut scaled = row;
            let least = row[0] * LEAST_PIVOT_SHARE;
            for back in (1..=reach).rev() {
                let above = &self.rows[index - back];
                for further in back + 1..=reach {
                    scaled[back] -= scaled[further] * above[further - back];
                }
                row[back] = flush(scaled[back] / above[0]);
                row[0] -= row[back] * scaled[back];
                self.values[index] -= row[back] * self.values[index - back];
            }
            row[0] = row[0].at_least(least);
            self.rows[index] = row;
            self.values[index] = flush(self.values[index]);
        }
        for index in (0..side.len()).rev() {
            let mut value = self.values[index] / self.rows[index][0];
            for on in 1..=REACH.min(side.len() - 1 - index) {
                value -= self.rows[index + on][on] * self.values[index + on];
            }
            self.values[index] = flush(value);
        }
        for (unknown, value) in side.iter_mut().enumerate() {
            *value = self.values[self.row(unknown)];
        }
        self.rows.fill([0.0; REACH + 1]);
    }
}
