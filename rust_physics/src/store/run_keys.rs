//! Keys that find, among any number of runs, the few that a new one might be a copy of.
//!
//! A key is a hash of a *shingle*: the controls at even steps through a second or more, rounded so
//! that jitter seldom changes them. A shingle starts at every tick, so a shift in time changes none.
//! A run is indexed under its smallest keys, which are a fair sample of its shingles (bottom-k
//! MinHash), and is searched for with a much larger sample. A copy shares some, and an honest run
//! next to none.
//!
//! Keys are stored, so they must not change from release to release.

use super::fingerprint::{RunInputs, Sample};
use crate::math::Random;

/// For each shape of shingle.
const INDEX_KEYS: usize = 16;
const SEARCH_KEYS: usize = 256;

struct Shingle {
    /// What each control is rounded to a multiple of.
    grid: Sample,
    samples: usize,
    stride_ticks: usize,
}

/// A fine grid tells smooth drivers apart. A coarse one bears more jitter, and needs a longer
/// shingle to be as rare.
const SHINGLES: [Shingle; 3] = [
    Shingle { grid: [250, 25, 25], samples: 12, stride_ticks: 11 },
    Shingle { grid: [1000, 125, 125], samples: 20, stride_ticks: 11 },
    Shingle { grid: [8000, 125, 125], samples: 40, stride_ticks: 9 },
];

impl RunInputs {
    /// The keys to store this run's fingerprint under: at most 48.
    pub fn index_keys(&self) -> Vec<i64> {
        self.smallest_keys(INDEX_KEYS)
    }

    /// The keys to look up, for the runs that this one might be a copy of: at most 768.
    pub fn search_keys(&self) -> Vec<i64> {
        self.smallest_keys(SEARCH_KEYS)
    }

    fn smallest_keys(&self, count: usize) -> Vec<i64> {
        let smallest = |shingle: &Shingle| {
            let mut keys = shingle.keys(&self.samples);
            keys.sort_unstable();
            keys.dedup();
            keys.into_iter().take(count)
        };
        SHINGLES.iter().flat_map(smallest).collect()
    }
}

impl Shingle {
    fn keys(&self, samples: &[Sample]) -> Vec<i64> {
        let cell = |sample: &Sample| {
            (0..3).fold(0, |cell, control| {
                let grid = self.grid[control];
                let rounded =
                    (i32::from(sample[control]) + i32::from(grid / 2)).div_euclid(grid.into());
                cell << 16 | u64::from(rounded as u16)
            })
        };
        let cells = Vec::from_iter(samples.iter().map(cell));
        let key = |window: &[u64]| {
            let taken = window.iter().step_by(self.stride_ticks);
            taken.fold(0, |key, cell| Random::new(key ^ cell).bits()) as i64
        };
        cells.windows((self.samples - 1) * self.stride_ticks + 1).map(key).collect()
    }
}
