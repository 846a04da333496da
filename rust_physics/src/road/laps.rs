//! Lap and sector times, in whole microseconds.

use serde::Serialize;

/// A line that was crossed for the first time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Split {
    /// From 1.
    pub sector: usize,
    pub sector_us: u64,
    /// The lap's time, if this ended it.
    pub lap_us: Option<u64>,
    pub time_us: u64,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Laps {
    pub done: u32,
    /// How many sectors of this lap are done.
    pub sectors: usize,
    pub lap_began_us: u64,
    pub sector_began_us: u64,
    pub last_us: Option<u64>,
    pub best_us: Option<u64>,
    pub last_sector_us: Option<u64>,
}

/// How far a car went in one tick, and when that was.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stride {
    pub total_m: [f64; 2],
    pub time_us: [f64; 2],
}

impl Stride {
    /// When in the tick it reached a distance, if it has.
    #[inline]
    pub fn reached(&self, line_m: f64) -> Option<u64> {
        let ([from_m, to_m], [from_us, to_us]) = (self.total_m, self.time_us);
        (to_m >= line_m).then(|| {
            let share = if from_m < line_m { (line_m - from_m) / (to_m - from_m) } else { 0.0 };
            (from_us + share * (to_us - from_us) + 0.5) as u64
        })
    }
}

impl Laps {
    pub fn starting_at(time_us: u64) -> Self {
        Self { lap_began_us: time_us, sector_began_us: time_us, ..Self::default() }
    }

    /// Takes the next line, if the stride reached it. `sectors_m` is where each sector but the last
    /// ends. A line counts once, so backing over it and crossing again earns nothing.
    #[inline]
    pub fn cross(&mut self, stride: &Stride, lap_m: f64, sectors_m: &[f64]) -> Option<Split> {
        let within_m = sectors_m.get(self.sectors).copied();
        let time_us = stride.reached(f64::from(self.done) * lap_m + within_m.unwrap_or(lap_m))?;
        let sector_us =
            time_us.saturating_sub(std::mem::replace(&mut self.sector_began_us, time_us));
        self.last_sector_us = Some(sector_us);
        self.sectors += 1;
        let mut split = Split { sector: self.sectors, sector_us, lap_us: None, time_us };
        if within_m.is_none() {
            let lap_us = time_us.saturating_sub(std::mem::replace(&mut self.lap_began_us, time_us));
            (self.done, self.sectors) = (self.done + 1, 0);
            self.best_us = Some(self.best_us.map_or(lap_us, |best_us| best_us.min(lap_us)));
            (self.last_us, split.lap_us) = (Some(lap_us), Some(lap_us));
        }
        Some(split)
    }
}

pub(crate) fn seconds(time_us: u64) -> f64 {
    time_us as f64 / 1e6
}
