//! One run on a course, driven and reported.

use std::fmt;
use std::path::Path;

use anyhow::Result;
use gripline::contract::{event_kind, recovery_cause};
use gripline::{Match, MatchEvent};
use serde::{Deserialize, Serialize};

use crate::course::Course;
use crate::game::crew::Crew;
use crate::game::finish;
use crate::lookup;
use crate::output::{one_line, stopwatch};
use crate::quantity::KMH_PER_MPS;

/// The report leaves out what happened after this many lines. Its JSON has every time.
const MAX_STORY_LINES: usize = 60;

#[derive(Serialize)]
pub struct Run {
    hash: String,
    course: Course,
    laps: u32,
    car: String,
    skill: f32,
    finish_s: Option<f64>,
    /// Why it has no `finish_s`.
    unfinished: Option<String>,
    distance_m: f64,
    #[serde(flatten)]
    log: Log,
    recoveries: u32,
    #[serde(skip)]
    entrant: String,
}

/// A part of [`Match::describe`].
#[derive(Deserialize)]
struct Description {
    course: Course,
    laps: u32,
}

#[derive(Default, Serialize)]
struct Log {
    /// From the start, at each checkpoint of each lap.
    splits_s: Vec<f64>,
    laps_s: Vec<f64>,
    /// The clock, and what happened then.
    #[serde(skip)]
    story: Vec<(f64, String)>,
}

impl Log {
    fn note(&mut self, event: &MatchEvent, clock_s: f64, distance_m: f64) {
        let (number, value_s) = (event.number, finish::event_time_s(event));
        let line = match event.kind {
            event_kind::SPLIT => {
                self.splits_s.push(value_s);
                (value_s, format!("Checkpoint {number}."))
            }
            event_kind::LAP => {
                self.laps_s.push(value_s);
                (self.laps_s.iter().sum(), format!("Lap {number} in {}.", stopwatch(value_s)))
            }
            event_kind::RECOVERY => {
                let has_fallen = number as usize == recovery_cause::FELL;
                let why = if has_fallen { "Fell off" } else { "Stuck" };
                (clock_s, format!("{why} at {distance_m:.0} m: back to the last gate."))
            }
            _ => return,
        };
        self.story.push(line);
    }
}

impl Run {
    /// `argument` names a course that has no name. `watch` sees every tick from the start.
    pub fn drive(
        game: &mut Match,
        crew: &Crew,
        argument: &Path,
        mut watch: impl FnMut(&mut Match, u64) -> Result<()>,
    ) -> Result<Self> {
        let Description { mut course, laps } = serde_json::from_str(&game.describe())?;
        if course.name.is_empty() {
            course.name = lookup::title(argument);
        }
        let (mut log, mut reached_m) = (Log::default(), 0.0);
        let length_m = course.length_m * f64::from(laps);
        finish::run(game, length_m, |game, ticks| {
            let clock_s = ticks as f64 / f64::from(Match::TICK_HZ);
            game.events().for_each(|event| log.note(&event, clock_s, reached_m));
            reached_m = game.standing(0).distance_m;
            watch(game, ticks)
        })?;

        let mut results = game.results();
        let own = results.cars.remove(0);
        Ok(Self {
            hash: results.hash,
            course,
            laps,
            entrant: crew.entrant(&own.car),
            skill: crew.skill,
            finish_s: own.standing.finish_s,
            unfinished: finish::excuse(&own.standing),
            distance_m: own.standing.distance_m.min(length_m),
            log,
            recoveries: own.standing.recoveries,
            car: own.car,
        })
    }

    pub fn title(&self) -> String {
        one_line(&format!("Course: {}", self.course.name))
    }

    /// The course, in a sentence.
    pub fn outline(&self) -> String {
        let Course { closed, length_m, checkpoints_m, triangles, .. } = &self.course;
        let laps =
            if *closed { counted(self.laps as usize, "lap") + " of " } else { String::new() };
        let gates = counted(checkpoints_m.len(), "checkpoint");
        format!("{laps}{length_m:.0} m, with {gates} and {}.", counted(*triangles, "triangle"))
    }

    /// How it ended, in a sentence.
    pub fn outcome(&self) -> String {
        let Some(time_s) = self.finish_s else {
            let why = self.unfinished.as_deref().unwrap_or_default();
            return format!("Stopped at {:.0} m: {why}.", self.distance_m);
        };
        let kmh = self.distance_m / time_s * f64::from(KMH_PER_MPS);
        finish::driven(time_s, kmh, self.recoveries)
    }
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(
            f,
            "{}\n{}\n{}\nCar: {}",
            self.title(),
            self.outline(),
            self.course,
            self.entrant
        )?;
        for (time_s, line) in self.log.story.iter().take(MAX_STORY_LINES) {
            writeln!(f, "  {:>9}  {line}", stopwatch(*time_s))?;
        }
        if self.log.story.len() > MAX_STORY_LINES {
            writeln!(f, "  And {} more.", self.log.story.len() - MAX_STORY_LINES)?;
        }
        writeln!(f, "\n{}\nHash: {}", self.outcome(), self.hash)
    }
}
