//! One stage, driven and reported.

use std::collections::BTreeMap;
use std::fmt;

use anyhow::{Context, Result};
use gripline::contract::{event_kind, recovery_cause};
use gripline::{Match, Part, Stage};
use serde::{Deserialize, Serialize};

use crate::game::crew::Crew;
use crate::game::finish;
use crate::notes::Notes;
use crate::output::{one_line, stopwatch};
use crate::quantity::KMH_PER_MPS;

#[derive(Serialize)]
pub struct Run {
    pub hash: String,
    pub stage: String,
    pub name: String,
    official: bool,
    theme: String,
    /// The road's.
    seed: String,
    pub length_m: f64,
    /// How many metres of each the road has.
    surfaces_m: BTreeMap<String, usize>,
    car: String,
    skill: f32,
    pub finish_s: Option<f64>,
    /// Why it has no `finish_s`.
    unfinished: Option<String>,
    distance_m: f64,
    splits_s: Vec<f64>,
    pub recoveries: u32,
    penalty_s: f64,
    /// By part.
    health: BTreeMap<&'static str, f32>,
    /// In a rally, how long the mechanics worked after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub service_s: Option<u32>,
    notes: Notes,
    /// Every surface's, by id.
    #[serde(skip)]
    pub names: BTreeMap<u8, String>,
    /// The stage's clock, and what happened then.
    #[serde(skip)]
    story: Vec<(f64, String)>,
    #[serde(skip)]
    entrant: String,
}

/// A part of [`Match::describe`].
#[derive(Deserialize)]
struct Description {
    surfaces: BTreeMap<String, u8>,
}

impl Run {
    /// Drives the stage that a match is at. `watch` sees every tick.
    pub fn drive(
        game: &mut Match,
        crew: &Crew,
        mut watch: impl FnMut(&Match) -> Result<()>,
    ) -> Result<Self> {
        let length_m = stage_of(game)?.length_m();
        let (mut splits_s, mut story) = (Vec::new(), Vec::new());
        finish::run(game, length_m, |game, _| {
            let standing = game.standing(0);
            for event in game.events() {
                if event.kind == event_kind::SPLIT {
                    let time_s = finish::event_time_s(&event);
                    splits_s.push(time_s);
                    story.push((time_s, format!("Split {}.", event.number)));
                } else if event.kind == event_kind::RECOVERY {
                    let (at_m, why) = (standing.distance_m, cause(event.number));
                    let line = format!("{why} at {at_m:.0} m: {} s added.", event.value);
                    story.push((standing.lap_s, line));
                }
            }
            watch(game)
        })?;

        let Description { surfaces } = serde_json::from_str(&game.describe())?;
        let names = BTreeMap::from_iter(surfaces.into_iter().map(|(name, id)| (id, name)));
        let (stage, mut results) = (stage_of(game)?, game.results());
        let (spec, own) = (stage.spec(), results.cars.remove(0));
        let mut surfaces_m = BTreeMap::new();
        for id in stage.road_surfaces().iter().take(length_m as usize) {
            *surfaces_m.entry(names.get(id).cloned().unwrap_or_default()).or_default() += 1;
        }
        let health = |&part: &Part| Some((part.name(), game.health(0, part)?));
        Ok(Self {
            hash: results.hash,
            stage: spec.id.clone(),
            name: spec.name.clone(),
            official: spec.is_official(),
            theme: spec.theme.name.clone(),
            seed: spec.seed.to_string(),
            length_m,
            surfaces_m,
            entrant: crew.entrant(&own.car),
            skill: crew.skill,
            finish_s: own.standing.finish_s,
            unfinished: finish::excuse(&own.standing),
            distance_m: own.standing.distance_m.min(length_m),
            splits_s,
            recoveries: own.standing.recoveries,
            penalty_s: own.standing.penalty_s,
            health: Part::ALL.iter().filter_map(health).collect(),
            service_s: None,
            notes: Notes(stage.notes().to_vec()),
            car: own.car,
            names,
            story,
        })
    }

    pub fn title(&self) -> String {
        one_line(&match (self.name.as_str(), self.stage.as_str()) {
            ("", "") => format!("Stage from seed {}", self.seed),
            (only, "") | ("", only) => format!("Stage: {only}"),
            (name, id) => format!("Stage: {name} ({id})"),
        })
    }

    /// The road, in a sentence.
    pub fn outline(&self) -> String {
        let mut surfaces = Vec::from_iter(&self.surfaces_m);
        surfaces.sort_by_key(|(_, metres)| std::cmp::Reverse(**metres));
        let names = Vec::from_iter(surfaces.iter().map(|(name, _)| name.replace('_', " ")));
        let (km, theme) = (self.length_m / 1000.0, &self.theme);
        let standing = if self.official { "official" } else { "not official" };
        one_line(&format!("{km:.2} km of {}; {theme} theme, {standing}.", names.join(", ")))
    }

    pub fn entrant(&self) -> String {
        self.entrant.clone()
    }

    /// How it ended, in a sentence.
    pub fn outcome(&self) -> String {
        let Some(time_s) = self.finish_s else {
            let why = self.unfinished.as_deref().unwrap_or_default();
            return format!("Stopped at {:.0} m: {why}.", self.distance_m);
        };
        finish::driven(time_s, self.mean_kmh().unwrap_or_default(), self.recoveries)
    }

    pub fn mean_kmh(&self) -> Option<f64> {
        self.finish_s.map(|time_s| self.length_m / time_s * f64::from(KMH_PER_MPS))
    }

    /// Each part that is hurt, the worst first. Health is rounded down, so that none shows as whole.
    pub fn damage(&self) -> Vec<String> {
        let mut hurt = Vec::from_iter(self.health.iter().filter(|it| *it.1 < 1.0));
        hurt.sort_by(|a, b| a.1.total_cmp(b.1));
        let words = |(part, health): (&&str, &f32)| {
            format!("{} {} %", part.replace('_', " "), (100.0 * health).floor())
        };
        hurt.into_iter().map(words).collect()
    }
}

fn stage_of(game: &Match) -> Result<&Stage> {
    game.stage().context("the match has no stage")
}

fn cause(code: u32) -> &'static str {
    match code as usize {
        recovery_cause::FELL => "Over a cliff",
        recovery_cause::OFF_COURSE => "Off the course",
        _ => "Stuck",
    }
}

impl fmt::Display for Run {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}\n{}\n\n{}", self.title(), self.outline(), self.notes)?;
        writeln!(f, "Car: {}", self.entrant())?;
        for (time_s, line) in &self.story {
            writeln!(f, "  {:>9}  {line}", stopwatch(*time_s))?;
        }
        writeln!(f, "\n{}", self.outcome())?;
        let damage = self.damage();
        let health = if damage.is_empty() { "whole".to_owned() } else { damage.join(", ") };
        writeln!(f, "Health: {health}\nHash: {}", self.hash)
    }
}
