//! A rally of several stages with their services, and the championship of all the rallies.

use std::fmt;

use anyhow::Result;
use gripline::Match;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::run::Run;
use crate::game::crew::Crew;
use crate::output::{one_line, stopwatch, table};

const HEADINGS: [&str; 8] =
    ["Stage", "Name", "km", "Time", "km/h", "Recoveries", "Worst part", "Service"];

#[derive(Serialize)]
pub struct Rally {
    hash: String,
    rally: String,
    /// `None` if a stage was not finished.
    finish_s: Option<f64>,
    recoveries: u32,
    stages: Vec<Run>,
}

/// A part of [`Match::describe`].
#[derive(Deserialize)]
struct Description {
    rally: Itinerary,
}

#[derive(Deserialize)]
struct Itinerary {
    name: String,
    service_s: u32,
    stages: Vec<IgnoredAny>,
}

impl Rally {
    /// A wreck is mended and goes on. A stage that is called off ends the rally. `keep` sees each stage as it
    /// ends, with its number.
    pub fn drive(
        game: &mut Match,
        crew: &Crew,
        mut keep: impl FnMut(&Match, usize) -> Result<()>,
    ) -> Result<Self> {
        let Description { rally } = serde_json::from_str(&game.describe())?;
        let mut stages = Vec::new();
        loop {
            let mut run = Run::drive(game, crew, |_| Ok(()))?;
            keep(game, stages.len() + 1)?;
            let standing = game.standing(0);
            let has_stalled = standing.finish_s.is_none() && standing.wrecked_s.is_none();
            if stages.len() + 1 == rally.stages.len() || has_stalled {
                stages.push(run);
                break;
            }
            let left_s = game.command(r#"{"command": "service", "seat": 0}"#)?;
            run.service_s = left_s.map(|left_s| rally.service_s - left_s);
            stages.push(run);
            game.command(r#"{"command": "next_stage"}"#)?;
        }
        Ok(Self {
            hash: game.hash().to_string(),
            rally: rally.name,
            finish_s: total_s(stages.iter().map(|it| it.finish_s)),
            recoveries: stages.iter().map(|it| it.recoveries).sum(),
            stages,
        })
    }

    fn write_stages(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "{}",
            one_line(&format!("Rally: {}", self.rally)).trim_end_matches([':', ' '])
        )?;
        self.stages.iter().take(1).try_for_each(|it| writeln!(f, "Car: {}\n", it.entrant()))?;
        table(f, &HEADINGS, 0..=1, self.stages.iter().map(row))?;
        for (index, run) in self.stages.iter().enumerate().filter(|it| it.1.finish_s.is_none()) {
            writeln!(f, "Stage {}: {}", index + 1, run.outcome())?;
        }
        writeln!(f, "Total: {}", total(self.finish_s))
    }
}

/// Added up in whole microseconds, as a match does it.
fn total_s(times_s: impl Iterator<Item = Option<f64>>) -> Option<f64> {
    let total_us: Option<f64> = times_s.map(|it| it.map(|time_s| (time_s * 1e6).round())).sum();
    total_us.map(|it| it / 1e6)
}

fn total(time_s: Option<f64>) -> String {
    time_s.map_or("none, since a stage was not finished".to_owned(), stopwatch)
}

fn row(run: &Run) -> Vec<String> {
    let cells = [
        Some(one_line(&run.stage)),
        Some(one_line(&run.name)),
        Some(format!("{:.2}", run.length_m / 1000.0)),
        run.finish_s.map(stopwatch),
        run.mean_kmh().map(|kmh| format!("{kmh:.0}")),
        Some(run.recoveries.to_string()),
        run.damage().into_iter().next(),
        run.service_s.map(|service_s| format!("{service_s} s")),
    ];
    cells.into_iter().map(|cell| cell.unwrap_or("-".to_owned())).collect()
}

impl fmt::Display for Rally {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write_stages(f)?;
        writeln!(f, "Hash: {}", self.hash)
    }
}

#[derive(Serialize)]
pub struct Championship {
    finish_s: Option<f64>,
    recoveries: u32,
    rallies: Vec<Rally>,
}

impl Championship {
    pub fn new(rallies: Vec<Rally>) -> Self {
        Self {
            finish_s: total_s(rallies.iter().map(|it| it.finish_s)),
            recoveries: rallies.iter().map(|it| it.recoveries).sum(),
            rallies,
        }
    }
}

impl fmt::Display for Championship {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.rallies
            .iter()
            .try_for_each(|rally| rally.write_stages(f).and_then(|()| writeln!(f)))?;
        writeln!(f, "Championship: {}", total(self.finish_s))
    }
}
