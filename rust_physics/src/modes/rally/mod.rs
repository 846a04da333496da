//! A run on a stage, or on any other road: its hazards, recoveries and pace notes.

mod service;
mod snowbank;

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};

use super::{Contest, GameMode, Phase, Respawn, Standing, Timing, set_for_seat};
use crate::contract::{event_kind, recovery_cause};
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Bounded, Vec2, Vec3};
use crate::road::seconds;
use crate::vehicle::damage::{Blow, Shell};
use crate::venue::{EdgeKind, RallySpec, Stage};
use crate::world::{MatchEvent, Placement, TICK_HZ, VehicleBody, World};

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
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct StageRun {
    pub recoveries: u32,
    pub next_note: usize,
    pub off_course_ticks: u32,
    pub is_in_bank: bool,
    pub is_in_ford: bool,
    /// After the stage: how long its mechanics have worked, once they have begun.
    pub serviced_s: Option<u32>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Rally {
    pub timing: Timing,
    /// By seat.
    pub runs: Vec<StageRun>,
    /// Of which this is one stage, unless it stands alone.
    #[serde(skip)]
    pub spec: Option<Arc<RallySpec>>,
    /// For each stage before this one, each seat's time.
    pub earlier_us: Vec<Vec<Option<u64>>>,
}

impl GameMode for Rally {
    fn enter(&mut self, seat: usize, world: &World, contest: &Contest) {
        self.timing.enter(seat, world, contest);
        set_for_seat(&mut self.runs, seat, StageRun::default());
    }

    fn after_step(&mut self, phase: Phase, world: &mut World, contest: &mut Contest) {
        self.timing.follow_road(phase, world, contest);
        for seat in 0..world.vehicles.len() {
            if !world.vehicles[seat].is_seated() {
                continue;
            }
            let cause = self.meet_hazards(seat, &mut world.vehicles[seat].body, contest);
            if phase == Phase::Running
                && world.vehicles[seat].is_running()
                && self.timing.runners[seat].finish_us.is_none()
            {
                cause.into_iter().for_each(|cause| self.recover(seat, cause, world, contest));
                self.call_notes(seat, &world.vehicles[seat].body, contest);
            }
        }
    }

    fn respawn(
        &mut self,
        seat: usize,
        _: Option<Placement>,
        why: Respawn,
        world: &mut World,
        contest: &mut Contest,
    ) {
        self.recover(seat, why.cause(), world, contest);
    }

    fn timing(&self) -> Option<&Timing> {
        Some(&self.timing)
    }

    fn timing_mut(&mut self) -> Option<&mut Timing> {
        Some(&mut self.timing)
    }

    fn report(&self, seat: usize, contest: &Contest, standing: &mut Standing) {
        if standing.position > 0 {
            (standing.recoveries, standing.next_note) =
                (self.runs[seat].recoveries, self.runs[seat].next_note);
            standing.total_s = self.total_us(seat, contest).map(seconds);
            standing.overall_position = self.overall_position(seat, contest);
            standing.service_left_s = self.service_left_s(seat);
        }
    }

    fn winner(&self, contest: &Contest) -> Option<usize> {
        self.timing.order.iter().copied().find(|&seat| self.overall_position(seat, contest) == 1)
    }

    fn describe(&self, description: &mut Value) {
        let Some(spec) = &self.spec else { return };
        let stages: Vec<_> = spec
            .stages
            .iter()
            .map(|it| json!({ "id": it.id, "name": it.name, "length_m": it.length_m }))
            .collect();
        description["rally"] = json!({ "name": spec.name, "service_s": spec.service_s, "stages": stages, "stage_index": self.earlier_us.len() });
    }

    fn check(&self, world: &World, contest: &Contest) -> Result<(), Error> {
        let is_sound = self.runs.len() == world.vehicles.len() && self.earlier_us.len() < 64;
        ensure(is_sound, "it does not match the seats or the stages")?;
        self.timing.check(world.vehicles.len(), contest.site.timing_lines())
    }
}

impl Rally {
    /// Gives a [`recovery_cause`] if the car must be put back.
    fn meet_hazards(
        &mut self,
        seat: usize,
        body: &mut VehicleBody,
        contest: &mut Contest,
    ) -> Option<usize> {
        let (run, progress) = (&mut self.runs[seat], &self.timing.runners[seat].progress);
        let is_off = progress.is_off_course
            || (contest.site.venue.stage().is_some() && body.point().y < -BEHIND_M);
        run.off_course_ticks = if is_off { run.off_course_ticks.saturating_add(1) } else { 0 };
        let strayed =
            (run.off_course_ticks >= OFF_COURSE_TICKS).then_some(recovery_cause::OFF_COURSE);
        let Some(stage) = contest.site.venue.stage() else { return strayed };
        let (place, point, speed_mps) =
            (progress.place, body.point(), body.rigid.velocity.length());
        let mut tell = |was: &mut bool, is: bool, kind: usize, value: f32| {
            if !std::mem::replace(was, is) && is {
                contest.events.push(MatchEvent::of_car(kind, seat, point).with(0, value));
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
            snowbank::meet(body, way, outwards, outside_m)
        });
        let into_mps = into_mps.flatten();
        tell(&mut run.is_in_bank, into_mps.is_some(), event_kind::BANK, into_mps.unwrap_or(0.0));

        let is_below = || body.rigid.pose.position.y < stage.profile(place.distance_m).0 - FALL_M;
        if edge == EdgeKind::Cliff && (outside_m > Stage::CLIFF_FOOT_M || is_below()) {
            return Some(recovery_cause::FELL);
        }
        strayed
    }

    /// Stands a car in the middle of the road, as far along as it has earned, and adds to its time.
    fn recover(&mut self, seat: usize, cause: usize, world: &mut World, contest: &mut Contest) {
        let is_timed =
            contest.phase() == Phase::Running && self.timing.runners[seat].finish_us.is_none();
        if cause == recovery_cause::FELL {
            fall(seat, &mut world.vehicles[seat].body, contest);
        }
        let point = self.timing.put_back(
            seat,
            self.timing.runners[seat].progress.total_m,
            world,
            &contest.site,
        );
        let (added_s, run) = (PENALTY_S * u32::from(is_timed), &mut self.runs[seat]);
        self.timing.runners[seat].penalty_us += u64::from(added_s) * 1_000_000;
        (run.recoveries, run.off_course_ticks) = (run.recoveries + u32::from(is_timed), 0);
        contest.events.push(
            MatchEvent::of_car(event_kind::RECOVERY, seat, point)
                .with(cause as u32, added_s as f32),
        );
    }

    fn call_notes(&mut self, seat: usize, body: &VehicleBody, contest: &mut Contest) {
        let next = &mut self.runs[seat].next_note;
        let Some(note) = contest.site.notes().get(*next) else { return };
        let ahead_m = note.start_m - self.timing.runners[seat].progress.total_m;
        if ahead_m <= (CALL_S * Vec2::from_world(body.rigid.velocity).length()).at_least(CALL_M) {
            contest.events.push(
                MatchEvent::of_car(event_kind::NOTE, seat, body.point())
                    .with(*next as u32, ahead_m as f32),
            );
            *next += 1;
        }
    }
}

fn fall(seat: usize, body: &mut VehicleBody, contest: &mut Contest) {
    let (spec, speed_mps) = (&body.model.spec, body.rigid.velocity.length());
    let (shell, energy_j) = (Shell::of(spec), 0.5 * spec.body.mass_kg * FALL_MPS[1] * FALL_MPS[1]);
    let point = shell.middle + Vec3::FORWARD * shell.half_m.z;
    body.damage.land(spec, FALL_MPS[0], contest.rules.damage);
    body.damage.strike(
        spec,
        &Blow { point, inwards: -Vec3::FORWARD, energy_j, by: None },
        contest.rules.damage,
    );
    contest
        .events
        .push(MatchEvent::of_car(event_kind::CLIFF, seat, body.point()).with(0, speed_mps));
}
