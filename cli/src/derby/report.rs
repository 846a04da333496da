//! What `gripline derby` prints.

use std::fmt;

use gripline::{Entrant, Part};
use serde::{Serialize, Serializer};

use super::Derby;
use crate::game::PERSON;
use crate::output::{one_line, stopwatch, table};

const HEADINGS: [&str; 8] = ["Pos", "Name", "Car", "Skill", "Score", "Dealt", "Wrecks", "Wrecked"];
/// The columns of the table of health, after the name. Several parts in one are in this order.
const PARTS: [(&str, &[Part]); 7] = [
    ("Engine", &[Part::Engine]),
    ("Corners", &[Part::FrontLeft, Part::FrontRight, Part::RearLeft, Part::RearRight]),
    ("Sides", &[Part::LeftSide, Part::RightSide]),
    (
        "Tyres",
        &[Part::FrontLeftTyre, Part::FrontRightTyre, Part::RearLeftTyre, Part::RearRightTyre],
    ),
    ("Brakes", &[Part::Brakes]),
    ("Steering", &[Part::Steering]),
    ("Suspension", &[Part::Suspension]),
];

const STALLED: &str = "the running cars lost under 0.1 of a part between them in 300 s; give it more damage, or a time limit";

#[derive(Serialize)]
pub struct Report {
    hash: String,
    arena: String,
    /// A course has neither.
    radius_m: Option<f64>,
    surface: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    course: Option<crate::course::Course>,
    seed: String,
    pub duration_s: f64,
    winner: Option<usize>,
    /// Why it has no `winner`.
    called_off: Option<String>,
    /// By seat.
    cars: Vec<Car>,
    #[serde(skip)]
    changes: Option<String>,
}

#[derive(Serialize)]
pub struct Car {
    pub seat: usize,
    pub name: String,
    pub car: String,
    driver: String,
    skill: Option<f32>,
    pub position: usize,
    pub score: u32,
    damage_dealt: f32,
    wrecks: u32,
    pub wrecked_s: Option<f64>,
    wrecked_by: Option<usize>,
    /// By part.
    #[serde(serialize_with = "by_name")]
    health: Vec<f32>,
}

fn by_name<S: Serializer>(health: &[f32], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(Part::ALL.iter().map(|part| part.name()).zip(health))
}

impl Report {
    pub fn new(derby: &Derby) -> Self {
        let results = derby.game.results();
        let car = |Entrant { seat, name, car, driver, standing, .. }| Car {
            skill: (driver != PERSON).then(|| derby.skills[seat]),
            seat,
            name,
            car,
            driver,
            position: standing.position,
            score: standing.score,
            damage_dealt: standing.damage_dealt,
            wrecks: standing.wrecks,
            wrecked_s: standing.wrecked_s,
            wrecked_by: standing.wrecked_by,
            health: Part::ALL.iter().filter_map(|&part| derby.game.health(seat, part)).collect(),
        };
        Self {
            hash: results.hash,
            arena: derby
                .arena
                .as_ref()
                .map(|it| &it.name)
                .or(derby.course.as_ref().map(|it| &it.name))
                .cloned()
                .or(derby.game.circuit().map(|it| it.name().to_owned()))
                .unwrap_or_default(),
            radius_m: derby.arena.as_ref().map(|it| it.radius_m),
            surface: derby.arena.as_ref().map(|it| it.surface.clone()),
            course: derby.course.clone(),
            seed: derby.seed.clone(),
            duration_s: results.time_s,
            winner: results.winner,
            called_off: results.winner.is_none().then(|| STALLED.to_owned()),
            cars: results.cars.into_iter().map(car).collect(),
            changes: derby.changes.clone(),
        }
    }

    pub fn title(&self) -> String {
        one_line(&format!("Derby: {}", self.arena)).trim_end_matches([':', ' ']).to_owned()
    }

    pub fn subtitle(&self) -> String {
        let Self { radius_m, surface, seed, .. } = self;
        let floor = |(surface, radius_m): (&String, f64)| {
            format!("{surface}, {:.0} m across", 2.0 * radius_m)
        };
        let (count, floor) =
            (self.cars.len(), surface.as_ref().zip(*radius_m).map_or("a track".to_owned(), floor));
        let changes = self.changes.as_ref().map(|it| format!(" {it}.")).unwrap_or_default();
        one_line(&format!("{count} cars on {floor}, seed {seed}.{changes}"))
    }

    /// The winner first.
    pub fn in_order(&self) -> Vec<&Car> {
        let mut cars = Vec::from_iter(&self.cars);
        cars.sort_by_key(|car| car.position);
        cars
    }

    /// When each car was wrecked and by whom, and how it all ended.
    fn story(&self) -> Vec<(f64, String)> {
        let who = |seat: usize| format!("{} ({})", self.cars[seat].name, self.cars[seat].car);
        let wreck = |car: &Car| match car.wrecked_by {
            Some(by) => format!("{} wrecks {}.", who(by), who(car.seat)),
            None => format!("{} is wrecked, by no one.", who(car.seat)),
        };
        let wrecks = self.in_order().into_iter().rev();
        let mut lines = Vec::from_iter(wrecks.filter_map(|it| Some((it.wrecked_s?, wreck(it)))));
        let end = match (self.winner, self.cars.len() - lines.len()) {
            (Some(seat), 0) => {
                format!("{} wins, with the best score of the last to go.", who(seat))
            }
            (Some(seat), 1) => format!("{} wins, as the last car running.", who(seat)),
            (Some(seat), _) => format!("{} wins on score, at the time limit.", who(seat)),
            (None, _) => format!("Called off: {}.", self.called_off.as_deref().unwrap_or_default()),
        };
        lines.push((self.duration_s, end));
        lines
    }
}

impl Car {
    fn row(&self) -> Vec<String> {
        vec![
            self.position.to_string(),
            one_line(&self.name),
            one_line(&self.car),
            self.skill.map_or("-".to_owned(), |skill| format!("{skill:.2}")),
            self.score.to_string(),
            format!("{:.2}", self.damage_dealt),
            self.wrecks.to_string(),
            self.wrecked_s.map_or("-".to_owned(), stopwatch),
        ]
    }

    /// Rounded up, so that only what is destroyed shows as 0.
    fn health_row(&self) -> Vec<String> {
        let percent = |&part: &Part| format!("{:>3}", (100.0 * self.health[part as usize]).ceil());
        let cells = PARTS.map(|(_, parts)| Vec::from_iter(parts.iter().map(percent)).join(" "));
        [one_line(&self.name)].into_iter().chain(cells).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "{}\n{}", self.title(), self.subtitle())?;
        self.course.iter().try_for_each(|course| write!(f, "{course}"))?;
        writeln!(f)?;
        let cars = self.in_order();
        table(f, &HEADINGS, 1..=2, cars.iter().map(|car| car.row()))?;
        for (time_s, line) in self.story() {
            writeln!(f, "  {:>9}  {}", stopwatch(time_s), one_line(&line))?;
        }
        writeln!(f, "\nHealth in %, left before right and front before rear:\n")?;
        let headings = Vec::from_iter(["Name"].into_iter().chain(PARTS.map(|(name, _)| name)));
        table(f, &headings, 0..=0, cars.iter().map(|car| car.health_row()))?;
        writeln!(f, "Hash: {}", self.hash)
    }
}
