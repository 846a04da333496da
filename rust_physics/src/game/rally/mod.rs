//! A run on a stage: its hazards, recoveries and pace notes.

mod service;

use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::events::MatchEvent;
use super::game::{Match, Phase};
use crate::contract::{event_kind, recovery_cause};
use crate::error::Error;
use crate::files::document::{ensure, unhashed};
use crate::math::{Bounded, Vec2, Vec3};
use crate::vehicle::damage::{Blow, Shell};
use crate::venue::{EdgeKind, RallySpec, Stage};
use crate::world::planar::TICK_HZ;

const OFF_COURSE_TICKS: u32 = 3 * TICK_HZ;
const PENALTY_S: u32 = 5;
/// A note falls due this long before the car reaches it, and no nearer than this.
const CALL_S: f64 = 3.0;
const CALL_M: f64 = 30.0;
const BANK_WIDTH_M: f64 = 5.0;
/// A car this far below the road, or flying out past the cliff's foot, has gone over. It is hurt as by a landing, and by a hit on the nose, at these speeds.
const FALL_M: f64 = 2.0;
const FALL_MPS: [f32; 2] = [12.5, 11.0];
/// A car this far behind the start is off course.
const BEHIND_M: f64 = 20.0;

/// One car on this stage.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Run {
    pub recoveries: u32,
    pub next_note: usize,
    off_course_ticks: u32,
    is_in_bank: bool,
    is_in_ford: bool,
    /// After the stage: how long its mechanics have worked, once they have begun.
    serviced_s: Option<u32>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Rally {
    /// By seat.
    pub runs: Vec<Run>,
    /// Of which this is one stage, unless it stands alone.
    #[serde(serialize_with = "unhashed")]
    pub spec: Option<Arc<RallySpec>>,
    /// For each stage before this one, each seat's time.
    pub earlier_us: Vec<Vec<Option<u64>>>,
}

impl Rally {
    pub fn new(rally: Option<Value>, folder: Option<&Path>) -> Result<Self, Error> {
        let spec = rally.map(|rally| RallySpec::from_value(rally, folder)).transpose();
        Ok(Self {
            spec: spec.map_err(|error| error.within("venue.rally"))?.map(Arc::new),
            ..Self::default()
        })
    }

    pub fn enter(&mut self, seat: usize) {
        self.runs.resize(self.runs.len().max(seat + 1), Run::default());
        self.runs[seat] = Run::default();
    }

    /// Whether loaded state suits this many seats.
    pub fn check(&self, seats: usize) -> Result<(), Error> {
        ensure(
            self.runs.len() == seats && self.earlier_us.len() < 64,
            "it does not match the seats or the stages",
        )
    }
}

impl Match {
    /// After each tick.
    pub(super) fn marshal_stage(&mut self, phase: Phase) {
        for index in 0..self.seats.len() {
            if !self.seats[index].is_present {
                continue;
            }
            let cause = self.meet_hazards(index);
            if phase == Phase::Running
                && self.seats[index].is_running()
                && self.race.runners[index].finish_us.is_none()
            {
                cause.into_iter().for_each(|cause| self.recover(index, cause));
                self.call_notes(index);
            }
        }
    }

    /// Gives a [`recovery_cause`] if the car must be put back.
    fn meet_hazards(&mut self, index: usize) -> Option<usize> {
        let (stage, run) = (self.venue.stage.as_ref()?, &mut self.rally.as_mut()?.runs[index]);
        let (body, progress) = (&mut self.seats[index].body, &self.race.runners[index].progress);
        let (place, point, speed_mps) = (progress.place, body.point(), body.velocity.length());
        let mut tell = |was: &mut bool, is: bool, kind: usize, value: f32| {
            if !std::mem::replace(was, is) && is {
                self.events.push(MatchEvent::of_car(kind, index, point).with(0, value));
            }
        };
        let (edge, outside_m) = (stage.edge_at(place), place.offset_m.abs() - stage.half_width_m());

        tell(
            &mut run.is_in_ford,
            outside_m < 0.0 && stage.is_ford(place.distance_m),
            event_kind::SPLASH,
            speed_mps,
        );

        let into_mps = (edge == EdgeKind::Snowbank && outside_m < BANK_WIDTH_M).then(|| {
            let way = stage.centre().direction(place.distance_m);
            let outwards = way.left() * place.offset_m.signum();
            body.meet_snowbank([way, outwards], outside_m)
        });
        let into_mps = into_mps.flatten();
        tell(&mut run.is_in_bank, into_mps.is_some(), event_kind::BANK, into_mps.unwrap_or(0.0));

        let is_off = progress.is_off_course || point.y < -BEHIND_M;
        run.off_course_ticks = if is_off { run.off_course_ticks.saturating_add(1) } else { 0 };
        let is_below = || body.pose.position.y < stage.profile(place.distance_m).0 - FALL_M;
        if edge == EdgeKind::Cliff && (outside_m > Stage::CLIFF_FOOT_M || is_below()) {
            return Some(recovery_cause::FELL);
        }
        (run.off_course_ticks >= OFF_COURSE_TICKS).then_some(recovery_cause::OFF_COURSE)
    }

    /// Stands a car in the middle of the road, as far along as it has earned, and adds to its time.
    pub(super) fn recover(&mut self, index: usize, cause: usize) {
        let Some(centre) = self.stage().map(Stage::centre) else { return };
        let total_m = self.race.runners[index].progress.total_m;
        let (point, nose) = (centre.point(total_m, 0.0), centre.direction(total_m));
        let is_timed =
            self.phase() == Phase::Running && self.race.runners[index].finish_us.is_none();
        if cause == recovery_cause::FELL {
            self.fall(index);
        }
        self.put_down(index, (point, nose, 0.0), Some(total_m));
        let added_s = PENALTY_S * u32::from(is_timed);
        self.race.runners[index].penalty_us += u64::from(added_s) * 1_000_000;
        if let Some(run) = self.rally.as_mut().map(|rally| &mut rally.runs[index]) {
            (run.recoveries, run.off_course_ticks) = (run.recoveries + u32::from(is_timed), 0);
        }
        self.events.push(
            MatchEvent::of_car(event_kind::RECOVERY, index, point)
                .with(cause as u32, added_s as f32),
        );
    }

    fn fall(&mut self, index: usize) {
        let body = &mut self.seats[index].body;
        let (spec, speed_mps) = (&body.model.spec, body.velocity.length());
        let (shell, energy_j) =
            (Shell::of(spec), 0.5 * spec.body.mass_kg * FALL_MPS[1] * FALL_MPS[1]);
        let point = shell.middle + Vec3::FORWARD * shell.half_m.z;
        body.damage.land(spec, FALL_MPS[0], self.rules.damage);
        body.damage.strike(
            spec,
            &Blow { point, inwards: -Vec3::FORWARD, energy_j, by: None },
            self.rules.damage,
        );
        self.events
            .push(MatchEvent::of_car(event_kind::CLIFF, index, body.point()).with(0, speed_mps));
    }

    fn call_notes(&mut self, index: usize) {
        let (Some(stage), Some(rally)) = (&self.venue.stage, &mut self.rally) else { return };
        let (body, next) = (&self.seats[index].body, &mut rally.runs[index].next_note);
        let Some(note) = stage.notes().get(*next) else { return };
        let ahead_m = note.start_m - self.race.runners[index].progress.total_m;
        if ahead_m <= (CALL_S * Vec2::from_world(body.velocity).length()).at_least(CALL_M) {
            self.events.push(
                MatchEvent::of_car(event_kind::NOTE, index, body.point())
                    .with(*next as u32, ahead_m as f32),
            );
            *next += 1;
        }
    }
}
