//! How one car stands, in exact numbers.

use serde::{Deserialize, Serialize};

use crate::contract::standing_output;

/// One car's place in a race or a derby. What its mode does not count is nought.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Standing {
    /// From 1. It is 0 for an empty seat.
    pub position: usize,
    /// How many it has completed.
    pub laps: u32,
    /// The one that it is in, from 1.
    pub sector: usize,
    /// Along the centre line, over all its laps. Negative on the grid.
    pub distance_m: f64,
    /// The lap so far.
    pub lap_s: f64,
    /// Its last whole lap. The first is timed from the start.
    pub last_lap_s: Option<f64>,
    /// Its best.
    pub best_lap_s: Option<f64>,
    /// Its last whole sector.
    pub last_sector_s: Option<f64>,
    /// Its time for the race.
    pub finish_s: Option<f64>,
    /// How long ago the leader was where it is. `None` if over four laps.
    pub gap_s: Option<f64>,
    /// The same, behind the car one place ahead.
    pub interval_s: Option<f64>,
    /// Whole laps behind the leader.
    pub laps_behind: u32,
    /// Whether it faces and goes the wrong way.
    pub wrong_way: bool,
    /// Whether it is beyond the run-off, or has not made up for a shortcut.
    pub off_course: bool,
    /// How often its bot has been put back on the road.
    pub rescues: u32,
    /// Its points in a derby or in football.
    pub score: u32,
    /// In a derby, how many whole parts' worth it has taken from others.
    pub damage_dealt: f32,
    /// In a derby, how many cars it has wrecked.
    pub wrecks: u32,
    /// When it was wrecked.
    pub wrecked_s: Option<f64>,
    /// The seat that is credited with that.
    pub wrecked_by: Option<usize>,
    /// On a stage or a course, how often it has been put back, for any reason.
    pub recoveries: u32,
    /// What that has added to its times.
    pub penalty_s: f64,
    /// On a stage, how many pace notes it has been called.
    pub next_note: usize,
    /// In a rally, the sum of its finished stages. `None` once it has missed one.
    pub total_s: Option<f64>,
    /// In a rally, how long its mechanics still have before the next stage.
    pub service_left_s: u32,
    /// In a rally, its place by `total_s` once it has finished this stage. Otherwise 0.
    pub overall_position: usize,
}

impl Standing {
    /// As a `standing_output`.
    pub(crate) fn record(&self) -> [f32; standing_output::STRIDE] {
        let mut out = [0.0; standing_output::STRIDE];
        let time = |time_s: Option<f64>| time_s.unwrap_or(-1.0) as f32;
        out[standing_output::POSITION] = self.position as f32;
        out[standing_output::LAPS] = self.laps as f32;
        out[standing_output::SECTOR] = self.sector as f32;
        out[standing_output::DISTANCE_M] = self.distance_m as f32;
        out[standing_output::LAP_S] = self.lap_s as f32;
        out[standing_output::LAST_LAP_S] = time(self.last_lap_s);
        out[standing_output::BEST_LAP_S] = time(self.best_lap_s);
        out[standing_output::LAST_SECTOR_S] = time(self.last_sector_s);
        out[standing_output::FINISH_S] = time(self.finish_s);
        out[standing_output::GAP_S] = time(self.gap_s);
        out[standing_output::INTERVAL_S] = time(self.interval_s);
        out[standing_output::LAPS_BEHIND] = self.laps_behind as f32;
        out[standing_output::WRONG_WAY] = self.wrong_way.into();
        out[standing_output::OFF_COURSE] = self.off_course.into();
        out[standing_output::RESCUES] = self.rescues as f32;
        out[standing_output::FINISHED] = self.finish_s.is_some().into();
        out[standing_output::SCORE] = self.score as f32;
        out[standing_output::DAMAGE_DEALT] = self.damage_dealt;
        out[standing_output::WRECKS] = self.wrecks as f32;
        out[standing_output::WRECKED_S] = time(self.wrecked_s);
        out[standing_output::WRECKED_BY] = self.wrecked_by.map_or(-1.0, |seat| seat as f32);
        out[standing_output::RECOVERIES] = self.recoveries as f32;
        out[standing_output::PENALTY_S] = self.penalty_s as f32;
        out[standing_output::NEXT_NOTE] = self.next_note as f32;
        out[standing_output::TOTAL_S] = time(self.total_s);
        out[standing_output::SERVICE_LEFT_S] = self.service_left_s as f32;
        out[standing_output::OVERALL_POSITION] = self.overall_position as f32;
        out
    }

    /// From such a record, as exactly as floats hold it.
    pub(crate) fn from_record(record: &[f32; standing_output::STRIDE]) -> Self {
        use standing_output::*;
        let given = |slot: usize| Some(f64::from(record[slot])).filter(|it| *it >= 0.0);
        Self {
            position: record[POSITION] as usize,
            laps: record[LAPS] as u32,
            sector: record[SECTOR] as usize,
            distance_m: record[DISTANCE_M].into(),
            lap_s: record[LAP_S].into(),
            last_lap_s: given(LAST_LAP_S),
            best_lap_s: given(BEST_LAP_S),
            last_sector_s: given(LAST_SECTOR_S),
            finish_s: given(FINISH_S),
            gap_s: given(GAP_S),
            interval_s: given(INTERVAL_S),
            laps_behind: record[LAPS_BEHIND] as u32,
            wrong_way: record[WRONG_WAY] != 0.0,
            off_course: record[OFF_COURSE] != 0.0,
            rescues: record[RESCUES] as u32,
            score: record[SCORE] as u32,
            damage_dealt: record[DAMAGE_DEALT],
            wrecks: record[WRECKS] as u32,
            wrecked_s: given(WRECKED_S),
            wrecked_by: given(WRECKED_BY).map(|it| it as usize),
            recoveries: record[RECOVERIES] as u32,
            penalty_s: record[PENALTY_S].into(),
            next_note: record[NEXT_NOTE] as usize,
            total_s: given(TOTAL_S),
            service_left_s: record[SERVICE_LEFT_S] as u32,
            overall_position: record[OVERALL_POSITION] as usize,
        }
    }
}
