//! What `gripline football` prints.

use std::cmp::Reverse;
use std::fmt;

use anyhow::Result;
use gripline::contract::{football_output, record_kind};
use gripline::{Entrant, PlayerStats};
use serde::Serialize;

use super::{Fixture, Goal, TEAMS};
use crate::game::PERSON;
use crate::output::{one_line, stopwatch, table};
use crate::quantity::KMH_PER_MPS;

const HEADINGS: [&str; 12] = [
    "Team",
    "Name",
    "Car",
    "Skill",
    "Points",
    "Goals",
    "Assists",
    "Saves",
    "Shots",
    "Demos",
    "Touches",
    "Own goals",
];

#[derive(Serialize)]
pub struct Report {
    hash: String,
    pitch: String,
    seed: String,
    duration_s: f64,
    overtime: bool,
    score: [u32; 2],
    winner: Option<usize>,
    goals: Vec<Goal>,
    /// By seat.
    cars: Vec<Car>,
    #[serde(skip)]
    subtitle: String,
}

#[derive(Serialize)]
struct Car {
    seat: usize,
    name: String,
    car: String,
    driver: String,
    skill: Option<f32>,
    #[serde(flatten)]
    stats: PlayerStats,
}

impl Report {
    pub fn new(fixture: &mut Fixture, goals: Vec<Goal>) -> Result<Self> {
        let overtime =
            fixture.game.records(record_kind::FOOTBALL)?[football_output::OVERTIME] > 0.0;
        let Fixture { game, pitch, seed, skills, changes, .. } = fixture;
        let results = game.results();
        let car = |Entrant { seat, name, car, driver, player, .. }| Car {
            skill: (driver != PERSON).then(|| skills[seat]),
            seat,
            name,
            car,
            driver,
            stats: player.unwrap_or_default(),
        };
        let (side, surface) = (results.cars.len() / 2, &pitch.surface);
        let size = format!("{:.0} by {:.0} m", pitch.length_m, pitch.width_m);
        let changes = changes.as_ref().map(|it| format!(" {it}.")).unwrap_or_default();
        Ok(Self {
            subtitle: format!("{side} a side on {surface}, {size}, seed {seed}.{changes}"),
            hash: results.hash,
            pitch: pitch.name.clone(),
            seed: seed.clone(),
            duration_s: results.time_s,
            overtime,
            score: results.score.unwrap_or_default(),
            winner: results.winner,
            goals,
            cars: results.cars.into_iter().map(car).collect(),
        })
    }

    fn tell(&self, goal: &Goal) -> String {
        let name = |seat: usize| &self.cars[seat].name;
        let who = match (goal.own_goal, goal.scorer) {
            (Some(own), Some(scorer)) => format!("{}, off {} (own goal)", name(scorer), name(own)),
            (Some(own), None) => format!("{} (own goal)", name(own)),
            (None, Some(scorer)) => name(scorer).clone(),
            (None, None) => "No one".to_owned(),
        };
        let assist = goal.assist.map(|it| format!(", assisted by {}", name(it)));
        let (team, kmh) = (TEAMS[goal.team], goal.speed_mps * KMH_PER_MPS);
        format!("{who} for {team}{}, at {kmh:.0} km/h.", assist.unwrap_or_default())
    }

    fn ending(&self) -> String {
        let Some(best) = self.winner.map(|seat| &self.cars[seat]) else {
            return "A draw.".to_owned();
        };
        let when = if self.overtime { " in overtime" } else { "" };
        format!("A win for {}{when}. Its best player is {}.", best.team(), best.name)
    }
}

impl Car {
    fn team(&self) -> &'static str {
        TEAMS[usize::from(self.stats.team)]
    }

    fn row(&self) -> Vec<String> {
        let skill = self.skill.map_or("-".to_owned(), |skill| format!("{skill:.2}"));
        let words = [self.team().to_owned(), one_line(&self.name), one_line(&self.car), skill];
        let PlayerStats {
            points,
            goals,
            assists,
            saves,
            shots,
            demolitions,
            touches,
            own_goals,
            ..
        } = self.stats;
        let counts = [points, goals, assists, saves, shots, demolitions, touches, own_goals];
        words.into_iter().chain(counts.map(|it| it.to_string())).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let title = one_line(&format!("Football: {}", self.pitch));
        writeln!(f, "{}\n{}\n", title.trim_end_matches([':', ' ']), one_line(&self.subtitle))?;
        writeln!(f, "Blue {}, orange {}\n", self.score[0], self.score[1])?;
        let goals = self.goals.iter().map(|it| (it.time_s, it.score, self.tell(it)));
        let end = (self.duration_s, self.score, self.ending());
        for (time_s, [blue, orange], line) in goals.chain([end]) {
            writeln!(f, "  {:>9}  {blue:>2}-{orange:<2}  {}", stopwatch(time_s), one_line(&line))?;
        }
        writeln!(f)?;
        let mut cars = Vec::from_iter(&self.cars);
        cars.sort_by_key(|car| (car.stats.team, Reverse(car.stats.points)));
        table(f, &HEADINGS, 0..=2, cars.iter().map(|car| car.row()))?;
        writeln!(f, "Hash: {}", self.hash)
    }
}
