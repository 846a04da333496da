//! `race --plot`: where the cars went, who passed whom, and how fast.

use std::mem::take;

use anyhow::Result;
use gripline::contract::{pose_output, record_kind};
use gripline::math::Vec2;
use gripline::{Match, Phase, Standing};

use super::ideal::Ideal;
use super::report::{Car, Report};
use super::setup::Race;
use super::trace::speed_mps;
use crate::chart::{Chart, Map, Note, Series, Trail, Venue};
use crate::game::{PERIOD_TICKS, TRAIL_MINUTES, TRAIL_TICKS, point, standings};
use crate::output::stopwatch;
use crate::quantity::KMH_PER_MPS;

/// The order of the cars is taken at this many marks, evenly spread from the start to the finish.
const MARKS: usize = 60;
/// A speed is noted once the car is this much further round the lap.
const SPEED_STEP_M: f32 = 1.0;

pub struct Plot {
    /// By seat.
    logs: Vec<Log>,
    lap_m: f64,
    mark_m: f64,
    is_cut_short: bool,
}

#[derive(Default)]
struct Log {
    /// At the last look.
    standing: Standing,
    trail: Vec<Vec2>,
    /// Where it was taken from.
    first_rescue: Option<Vec2>,
    /// Where it was wrecked.
    wreck: Option<Vec2>,
    /// When it passed each mark before the finish, in ticks. The first is its place on the grid.
    marks: Vec<f64>,
    /// Points of `[distance_m, speed_kmh]`.
    lap: Vec<[f32; 2]>,
    best_lap: Vec<[f32; 2]>,
}

impl Plot {
    pub fn new(race: &Race) -> Self {
        let log = |standing: Standing| Log {
            standing,
            marks: vec![standing.position as f64],
            ..Log::default()
        };
        Self {
            logs: standings(&race.game).map(log).collect(),
            lap_m: race.lap_m,
            mark_m: race.length_m() / MARKS as f64,
            is_cut_short: false,
        }
    }

    pub fn watch(&mut self, game: &mut Match, ticks: u64) -> Result<()> {
        if !ticks.is_multiple_of(PERIOD_TICKS) && game.phase() != Phase::Over {
            return Ok(());
        }
        self.is_cut_short = ticks > TRAIL_TICKS;
        let poses = game.records(record_kind::POSES)?;
        let cars = self.logs.iter_mut().zip(poses.chunks(pose_output::STRIDE)).enumerate();
        for (seat, (log, pose)) in cars.filter(|(_, (log, _))| log.standing.finish_s.is_none()) {
            let now = game.standing(seat);
            if !self.is_cut_short {
                log.note_place(&now, point(pose));
            }
            log.wreck = log.wreck.or(now.wrecked_s.map(|_| point(pose)));
            log.note_marks(&now, ticks, self.mark_m);
            log.note_speed(&now, speed_mps(pose), self.lap_m);
            log.standing = now;
        }
        Ok(())
    }

    /// The whole SVG file.
    pub fn draw(&self, race: &Race, report: &Report) -> String {
        let cars =
            Vec::from_iter(report.in_order().into_iter().map(|car| (car, &self.logs[car.seat])));
        let trails =
            cars.iter().map(|(car, log)| Trail { label: label(car), points: log.trail.clone() });
        let notes = cars.iter().flat_map(|(car, log)| {
            [("first rescue", log.first_rescue), ("wrecked", log.wreck)].map(|(what, place)| {
                Some(Note { text: format!("{}: {what}", car.name), points: vec![place?] })
            })
        });
        let logs = Vec::from_iter(cars.iter().map(|(_, log)| *log));
        let mut charts = Vec::from_iter((logs.len() > 1).then(|| positions(&logs, race.laps)));
        charts.push(speeds(&logs, report.ideals.shared(), race));
        let mut trails = Vec::from_iter(trails);
        trails.extend(report.ideals.shared().map(|ideal| Trail {
            label: format!("Ideal lap, {}", stopwatch(ideal.plan.time_s)),
            points: ideal.line.points().to_vec(),
        }));
        let mut subtitle = report.subtitle();
        if self.is_cut_short {
            subtitle += &format!(" The map shows the first {TRAIL_MINUTES} minutes.");
        }
        let (venue, notes) = (
            Venue::Road {
                road: &race.road,
                sectors_m: &race.sectors_m,
                circuit: race.game.circuit(),
            },
            notes.flatten().collect(),
        );
        Map { title: report.title(), subtitle, venue, trails, notes, charts }.to_string()
    }
}

impl Log {
    fn note_place(&mut self, now: &Standing, point: Vec2) {
        if now.rescues > 0 {
            self.first_rescue = self.first_rescue.or(self.trail.last().copied());
        }
        self.trail.push(point);
    }

    fn note_marks(&mut self, now: &Standing, ticks: u64, mark_m: f64) {
        let past_m = |mark: usize| now.distance_m - mark as f64 * mark_m;
        while self.marks.len() < MARKS && past_m(self.marks.len()) >= 0.0 {
            let share = past_m(self.marks.len()) / (now.distance_m - self.standing.distance_m);
            self.marks.push(ticks as f64 - share * PERIOD_TICKS as f64);
        }
        self.marks.extend(now.finish_s.map(|time_s| time_s * f64::from(Match::TICK_HZ)));
    }

    fn note_speed(&mut self, now: &Standing, speed_mps: f32, lap_m: f64) {
        if now.laps > self.standing.laps {
            let lap = take(&mut self.lap);
            if now.best_lap_s != self.standing.best_lap_s {
                self.best_lap = lap;
            }
        }
        let along_m = (now.distance_m - f64::from(now.laps) * lap_m) as f32;
        if along_m >= self.lap.last().map_or(0.0, |last| last[0] + SPEED_STEP_M) {
            self.lap.push([along_m, speed_mps * KMH_PER_MPS]);
        }
    }
}

fn label(Car { position, name, car, driver, finish_s, wrecked_s, .. }: &Car) -> String {
    let otherwise = if wrecked_s.is_some() { "wrecked" } else { "unfinished" };
    let time = finish_s.map_or(otherwise.to_owned(), stopwatch);
    format!("{position}. {name} ({car}, {driver}) {time}")
}

/// Each car's place is its turn to pass each mark.
fn positions(logs: &[&Log], laps: u32) -> Chart {
    let point = |(mark, time): (usize, &f64)| {
        let ahead = logs.iter().filter(|other| other.marks.get(mark).is_some_and(|it| it < time));
        [laps as f32 * mark as f32 / MARKS as f32, (ahead.count() + 1) as f32]
    };
    let series = logs
        .iter()
        .map(|log| Series::unlabelled(log.marks.iter().enumerate().map(point).collect()));
    Chart::new("Positions", "Laps", "Position", series.collect())
        .with_ranking()
        .ending_at(laps.into())
}

fn speeds(logs: &[&Log], ideal: Option<&Ideal>, race: &Race) -> Chart {
    let best =
        |log: &&Log| if log.best_lap.is_empty() { log.lap.clone() } else { log.best_lap.clone() };
    let lines = logs.iter().map(best).chain(ideal.map(|it| ideal_speeds(it, race)));
    let (title, across) = ("Speed on each car's best lap", "Along the centre line, m");
    Chart::new(title, across, "Speed, km/h", lines.map(Series::unlabelled).collect())
        .with_origin()
        .ending_at(race.lap_m)
}

/// Measured along the centre line, as the cars are.
fn ideal_speeds(Ideal { line, plan }: &Ideal, race: &Race) -> Vec<[f32; 2]> {
    let (centre, mut along_m) = (race.road.centre(), 0.0);
    let points = line.points().iter().zip(&plan.speeds_mps).filter_map(|(&point, speed_mps)| {
        along_m += centre.ahead_m(along_m, centre.follow(point, along_m).distance_m);
        (0.0..=race.lap_m).contains(&along_m).then_some([along_m as f32, speed_mps * KMH_PER_MPS])
    });
    points.collect()
}
