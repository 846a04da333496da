//! `track --car`: a car's ideal lap, and where it brakes.

use std::fmt;

use anyhow::{Context, Result};
use gripline::CarSpec;
use gripline::route::{BrakingPoint, Path};
use serde::Serialize;

use crate::chart::{Chart, Note, Series};
use crate::output::{one_line, stopwatch};
use crate::quantity::KMH_PER_MPS;
use crate::{lookup, plan};

#[derive(Serialize)]
pub struct Pace {
    car: String,
    surface: String,
    ideal_lap_s: f64,
    /// The least and the most.
    speed_mps: [f32; 2],
    braking_points: Vec<BrakingPoint>,
    #[serde(skip)]
    speeds_mps: Vec<f32>,
}

impl Pace {
    pub fn new(name: String, car: &CarSpec, surface: u8, line: &Path) -> Result<Self> {
        let plan = plan::lap(car, surface, line).with_context(|| name.clone())?;
        let speeds_mps = || plan.speeds_mps.iter().copied();
        Ok(Self {
            car: name,
            surface: lookup::surface_name(car, surface),
            ideal_lap_s: plan.time_s,
            speed_mps: [speeds_mps().fold(f32::MAX, f32::min), speeds_mps().fold(0.0, f32::max)],
            braking_points: plan.braking_points,
            speeds_mps: plan.speeds_mps,
        })
    }

    /// Each braking zone.
    pub fn notes(&self, line: &Path) -> impl Iterator<Item = Note> {
        self.braking_points.iter().map(|point| {
            let metres = 0..=point.length_m.round() as u32;
            let points = metres.map(|it| line.point(point.distance_m + f64::from(it), 0.0));
            Note { text: speeds([point.from_mps, point.to_mps]), points: points.collect() }
        })
    }

    pub fn chart(&self, line: &Path) -> Chart {
        let point = |(index, speed_mps): (usize, &f32)| {
            [(index as f64 * line.spacing_m()) as f32, speed_mps * KMH_PER_MPS]
        };
        let lines = vec![self.speeds_mps.iter().enumerate().map(point).collect()];
        let label =
            format!("{}. It brakes along the thick red lines.", stopwatch(self.ideal_lap_s));
        let series = vec![Series { label, lines }];
        Chart::new(&self.heading(), "Along the racing line, m", "Speed, km/h", series)
            .with_origin()
            .ending_at(line.length_m())
    }

    fn heading(&self) -> String {
        one_line(&format!("Ideal lap: {}, on {}", self.car, self.surface))
    }
}

fn speeds(pair_mps: [f32; 2]) -> String {
    let [from, to] = pair_mps.map(|it| it * KMH_PER_MPS);
    format!("{from:.0} to {to:.0} km/h")
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}", self.heading())?;
        writeln!(f, "  {:<16}{}", "Time", stopwatch(self.ideal_lap_s))?;
        writeln!(f, "  {:<16}{}", "Speed", speeds(self.speed_mps))?;
        if self.braking_points.is_empty() {
            writeln!(f, "  {:<16}never", "Brakes")?;
        }
        for (index, point) in self.braking_points.iter().enumerate() {
            let BrakingPoint { distance_m, length_m, from_mps, to_mps, .. } = *point;
            let label = if index == 0 { "Brakes" } else { "" };
            let speeds = speeds([from_mps, to_mps]);
            writeln!(f, "  {label:<16}at {distance_m:>4.0} m for {length_m:>3.0} m, {speeds}")?;
        }
        Ok(())
    }
}
