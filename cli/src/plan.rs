//! A car's ideal lap of a circuit.

use anyhow::Result;
use gripline::CarSpec;
use gripline::route::{Path, Performance, Road, SpeedPlan};

/// The surface that most of the road has. A plan takes one for the whole lap.
pub fn main_surface(road: &Road) -> u8 {
    let mut counts = [0_usize; 256];
    road.surfaces().for_each(|id| counts[usize::from(id)] += 1);
    (0..=u8::MAX).max_by_key(|&id| counts[usize::from(id)]).unwrap_or_default()
}

/// Measures the car, and plans its flying lap along a line.
pub fn lap(car: &CarSpec, surface: u8, line: &Path) -> Result<SpeedPlan> {
    Ok(SpeedPlan::new(line, &Performance::measure(car, surface)?))
}
