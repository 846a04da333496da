//! `derby --plot`: where the cars went, hit and died, and how their engines and scores fared.

use anyhow::Result;
use gripline::contract::{event_kind, pose_output, record_kind, strip_kind, strip_output};
use gripline::math::Vec2;
use gripline::{ArenaSpec, Match, Part, Phase};

use super::report::{Car, Report};
use crate::chart::{Arena, Chart, Hit, Map, Note, Series, Trail, Venue};
use crate::game::{PERIOD_TICKS, TRAIL_MINUTES, TRAIL_TICKS, point};
use crate::output::stopwatch;

/// A hit that takes fewer whole parts' worth than this would be too small to see.
const LEAST_DAMAGE: f32 = 0.02;

pub struct Plot {
    /// By seat.
    logs: Vec<Log>,
    hits: Vec<Hit>,
    /// The floor's, and then each patch's.
    surfaces: Vec<u8>,
    is_cut_short: bool,
}

#[derive(Clone, Default)]
struct Log {
    trail: Vec<Vec2>,
    /// Where it was wrecked.
    end: Option<Vec2>,
    /// Points of `[time_s, value]`.
    engine: Vec<[f32; 2]>,
    score: Vec<[f32; 2]>,
}

impl Plot {
    pub fn new(game: &mut Match) -> Result<Self> {
        let strips = game.records(record_kind::STRIPS)?;
        let ground = strips
            .chunks(strip_output::STRIDE)
            .filter(|it| it[strip_output::KIND] as usize == strip_kind::ROAD);
        Ok(Self {
            logs: vec![Log::default(); game.seat_count()],
            hits: Vec::new(),
            surfaces: ground.map(|it| it[strip_output::SURFACE] as u8).collect(),
            is_cut_short: false,
        })
    }

    /// It takes the events.
    pub fn watch(&mut self, game: &mut Match, ticks: u64) -> Result<()> {
        self.is_cut_short = ticks > TRAIL_TICKS;
        let impacts = game.events().filter(|it| it.kind == event_kind::IMPACT);
        let hits = impacts.map(|it| Hit { point: it.point, damage: it.damage.iter().sum() });
        self.hits.extend(hits.filter(|it| it.damage >= LEAST_DAMAGE && !self.is_cut_short));
        if !ticks.is_multiple_of(PERIOD_TICKS) && game.phase() != Phase::Over {
            return Ok(());
        }
        let (poses, time_s) =
            (game.records(record_kind::POSES)?, ticks as f32 / Match::TICK_HZ as f32);
        let cars = self.logs.iter_mut().zip(poses.chunks(pose_output::STRIDE));
        for (seat, (log, pose)) in cars.enumerate() {
            let standing = game.standing(seat);
            note(&mut log.score, [time_s, standing.score as f32]);
            if log.end.is_none() {
                let engine = game.health(seat, Part::Engine).unwrap_or_default();
                note(&mut log.engine, [time_s, 100.0 * engine]);
                log.trail.extend((!self.is_cut_short).then(|| point(pose)));
                log.end = standing.wrecked_s.map(|_| point(pose));
            }
        }
        Ok(())
    }

    /// The whole SVG file.
    pub fn draw(&self, spec: Option<&ArenaSpec>, report: &Report) -> String {
        let cars =
            Vec::from_iter(report.in_order().into_iter().map(|car| (car, &self.logs[car.seat])));
        let trails =
            cars.iter().map(|(car, log)| Trail { label: label(car), points: log.trail.clone() });
        let notes = cars.iter().filter_map(|(car, log)| {
            let text = format!("{} wrecked, {}", car.name, stopwatch(car.wrecked_s?));
            Some(Note { text, points: vec![log.end?] })
        });
        let chart = |title, unit, line: fn(&Log) -> &Vec<[f32; 2]>| {
            let series = cars.iter().map(|(_, log)| Series::unlabelled(line(log).clone()));
            Chart::new(title, "Time, s", unit, series.collect())
                .with_origin()
                .ending_at(report.duration_s)
        };
        let charts = vec![
            chart("Engines", "Health, %", |log| &log.engine),
            chart("Scores", "Points", |log| &log.score),
        ];
        let mut subtitle = report.subtitle() + " Yellow discs are hits, sized by their damage.";
        if self.is_cut_short {
            subtitle += &format!(" Trails and hits are of the first {TRAIL_MINUTES} minutes.");
        }
        let venue = Venue::Arena(Arena { spec, surfaces: &self.surfaces, hits: &self.hits });
        let (title, trails, notes) = (report.title(), trails.collect(), notes.collect());
        Map { title, subtitle, venue, trails, notes, charts }.to_string()
    }
}

/// Adds a point to a line, of which a level stretch keeps only its ends.
fn note(line: &mut Vec<[f32; 2]>, point: [f32; 2]) {
    match line.as_mut_slice() {
        [.., before, last] if before[1] == point[1] && last[1] == point[1] => *last = point,
        _ => line.push(point),
    }
}

fn label(Car { position, name, car, score, .. }: &Car) -> String {
    format!("{position}. {name} ({car}), {score} points")
}
