//! Fleets of vehicles that take turns to be timed.

use crate::replay::timed;
use crate::report::Series;

pub const FRAME_HZ: u32 = 60;
const WARM_UP_FRAMES: u32 = 10 * FRAME_HZ;
const ROUNDS: usize = 151;
const FRAMES_A_ROUND: u32 = 12;

pub trait Fleet {
    /// Moves every vehicle on by 1/60 s, and leaves its body and its wheels ready to draw.
    fn frame(&mut self);

    /// The speed of each vehicle that is still upright and turning.
    fn speeds_mps(&mut self) -> Vec<f32>;

    /// Microseconds for so many frames.
    fn run(&mut self, frames: u32) -> f64 {
        timed(|| (0..frames).for_each(|_| self.frame())).0
    }
}

/// Microseconds for one vehicle and one frame, round by round. A timing means nothing unless all `count` keep to `speed_mps`.
pub fn measure(fleets: &mut [&mut dyn Fleet], count: usize, speed_mps: f32) -> Vec<Series> {
    fleets.iter_mut().for_each(|it| _ = it.run(WARM_UP_FRAMES));
    let mut timings = Vec::from_iter(fleets.iter().map(|_| Series::default()));
    for _ in 0..ROUNDS {
        for (fleet, series) in fleets.iter_mut().zip(&mut timings) {
            series.push(fleet.run(FRAMES_A_ROUND) / f64::from(FRAMES_A_ROUND) / count as f64);
        }
    }
    for (index, fleet) in fleets.iter_mut().enumerate() {
        let speeds_mps = fleet.speeds_mps();
        assert!(
            speeds_mps.len() == count && speeds_mps.iter().all(|it| (it - speed_mps).abs() < 3.0),
            "fleet {index} has left its plan: {speeds_mps:?}"
        );
    }
    timings
}
