//! What `gripline race` prints.

use std::fmt;

use gripline::Entrant;
use serde::Serialize;

use super::ideal::Ideals;
use super::setup::Race;
use crate::game::PERSON;
use crate::game::finish::STALLED;
use crate::output::{one_line, stopwatch, table};
use crate::{lookup, plan};

const HEADINGS: [&str; 12] = [
    "Pos",
    "Name",
    "Car",
    "Driver",
    "Skill",
    "Grid",
    "Laps",
    "Time",
    "Gap",
    "Best lap",
    "Ideal lap",
    "Rescues",
];
/// The columns of words, which are flush left.
const WORDS: std::ops::RangeInclusive<usize> = 1..=3;

#[derive(Serialize)]
pub struct Report {
    hash: String,
    track: String,
    length_m: f64,
    surface: String,
    laps: u32,
    seed: String,
    duration_s: f64,
    winner: Option<usize>,
    /// By seat.
    cars: Vec<Car>,
    #[serde(skip_serializing_if = "Option::is_none")]
    course: Option<crate::course::Course>,
    #[serde(skip)]
    changes: Option<String>,
    #[serde(skip)]
    pub ideals: Ideals,
}

#[derive(Serialize)]
pub struct Car {
    pub seat: usize,
    pub name: String,
    pub car: String,
    pub driver: String,
    skill: Option<f32>,
    pub position: usize,
    laps: u32,
    distance_m: f64,
    best_lap_s: Option<f64>,
    ideal_lap_s: Option<f64>,
    pub finish_s: Option<f64>,
    rescues: u32,
    pub wrecked_s: Option<f64>,
    wrecked_by: Option<usize>,
    /// Why it has no `finish_s`.
    unfinished: Option<String>,
}

impl Report {
    pub fn new(race: &Race, is_out_of_time: bool, ideals: Ideals) -> Self {
        let (results, surface) = (race.game.results(), plan::main_surface(&race.road));
        let names = Vec::from_iter(results.cars.iter().map(|car| one_line(&car.name)));
        let car = |Entrant { seat, name, car, driver, standing, .. }| Car {
            unfinished: standing.finish_s.is_none().then(|| match standing.wrecked_s {
                Some(time_s) => wreck(time_s, standing.wrecked_by.map(|by| &*names[by])),
                None => excuse(&driver, !is_out_of_time),
            }),
            ideal_lap_s: race.game.car(seat).and_then(|it| ideals.of(it)).map(|it| it.plan.time_s),
            skill: (driver != PERSON).then(|| race.skills[seat]),
            seat,
            name,
            car,
            driver,
            position: standing.position,
            laps: standing.laps,
            distance_m: standing.distance_m,
            best_lap_s: standing.best_lap_s,
            finish_s: standing.finish_s,
            rescues: standing.rescues,
            wrecked_s: standing.wrecked_s,
            wrecked_by: standing.wrecked_by,
        };
        Self {
            hash: results.hash,
            track: race.title.clone(),
            length_m: race.lap_m,
            surface: race
                .game
                .car(0)
                .map(|it| lookup::surface_name(it, surface))
                .unwrap_or_default(),
            laps: race.laps,
            seed: race.seed.clone(),
            duration_s: results.time_s,
            winner: results.winner,
            cars: results.cars.into_iter().map(car).collect(),
            course: race.course.clone(),
            changes: race.changes.clone(),
            ideals,
        }
    }

    pub fn title(&self) -> String {
        format!("Race: {}", self.track).trim_end_matches([':', ' ']).to_owned()
    }

    pub fn subtitle(&self) -> String {
        let Self { laps, length_m, surface, seed, .. } = self;
        let word = if *laps == 1 { "lap" } else { "laps" };
        let changes = self.changes.as_ref().map(|it| format!(" {it}.")).unwrap_or_default();
        one_line(&format!("{laps} {word} of {length_m:.0} m on {surface}, seed {seed}.{changes}"))
    }

    /// The winner first.
    pub fn in_order(&self) -> Vec<&Car> {
        let mut cars = Vec::from_iter(&self.cars);
        cars.sort_by_key(|car| car.position);
        cars
    }

    fn row(&self, car: &Car) -> [String; HEADINGS.len()] {
        let time = |time_s: Option<f64>| time_s.map_or("-".to_owned(), stopwatch);
        let winner_s =
            self.winner.filter(|&it| it != car.seat).and_then(|it| self.cars[it].finish_s);
        let gap = car
            .finish_s
            .zip(winner_s)
            .map(|(own_s, best_s)| format!("+{}", stopwatch(own_s - best_s)));
        [
            car.position.to_string(),
            one_line(&car.name),
            one_line(&car.car),
            one_line(&car.driver),
            car.skill.map(|skill| format!("{skill:.2}")).unwrap_or_default(),
            (car.seat + 1).to_string(),
            car.laps.to_string(),
            match (car.finish_s, car.wrecked_s) {
                (None, Some(_)) => "wrecked".to_owned(),
                (finish_s, _) => time(finish_s),
            },
            gap.unwrap_or_default(),
            time(car.best_lap_s),
            time(car.ideal_lap_s),
            car.rescues.to_string(),
        ]
    }
}

fn wreck(time_s: f64, by: Option<&str>) -> String {
    let by = by.map(|name| format!(" by {name}")).unwrap_or_default();
    format!("it was wrecked{by} at {}", stopwatch(time_s))
}

fn excuse(driver: &str, is_going_nowhere: bool) -> String {
    match (driver, is_going_nowhere) {
        (PERSON, _) => "its seat is a person's, and nobody drives it here".to_owned(),
        (_, true) => STALLED.to_owned(),
        (_, false) => "rules.finish_within_s ran out after the winner was home".to_owned(),
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}\n{}", self.title(), self.subtitle())?;
        self.course.iter().try_for_each(|course| write!(f, "{course}"))?;
        writeln!(f)?;
        let cars = self.in_order();
        table(f, &HEADINGS, WORDS, cars.iter().map(|car| self.row(car).into()))?;
        for Car { name, unfinished, distance_m, .. } in cars {
            if let Some(why) = unfinished {
                let (name, distance_m) = (one_line(name), distance_m.max(0.0));
                writeln!(f, "{name} did not finish, after {distance_m:.0} m: {why}.")?;
            }
        }
        writeln!(f, "Hash: {}", self.hash)
    }
}
