//! A run against the clock, through a course's gates in turn.

use serde::Serialize;

use super::{Contest, GameMode, Phase, Rules, Runner, Standing, Timing, set_for_seat};
use crate::contract::{event_kind, recovery_cause};
use crate::driver::{Aloft, Bot, Senses};
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Bounded, Vec2};
use crate::venue::{Course, Venue};
use crate::world::{MatchEvent, Placement, Vehicle, World};

/// A car this far below the lowest of the mesh has fallen off.
const FALLEN_M: f64 = 10.0;
/// Until it passes a gate, a car is counted at least this far short of it.
const SHORT_M: f64 = 0.001;

/// One car on the course.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct CourseRun {
    /// The last of the course's marks that it has passed.
    pub mark: usize,
    pub recoveries: u32,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Attack {
    pub timing: Timing,
    /// By seat.
    pub runs: Vec<CourseRun>,
}

/// Whether a car still has a gate ahead of it.
fn is_under_way(runner: &Runner, course: &Course) -> bool {
    runner.finish_us.is_none() && (course.is_closed || runner.laps.done == 0)
}

impl CourseRun {
    /// Follows a car through a tick, and gives its distance before and after. A gate counts only in its turn.
    fn pass_gates(&mut self, runner: &mut Runner, course: &Course, vehicle: &Vehicle) -> [f64; 2] {
        let (next, before_m) = (runner.laps.sectors + 1, runner.progress.total_m);
        let Some(gate) = course.gates.get(next).filter(|_| is_under_way(runner, course)) else {
            return [before_m; 2];
        };
        let (from, to) = (vehicle.before.position, vehicle.body.pose.position);
        let lap_m = f64::from(runner.laps.done) * course.length_m();
        let gate_m = lap_m + course.marks[gate.mark].along_m;
        if let Some(share) = gate.crossed(from, to) {
            let moved_m = (to - from).dot(to - from).sqrt().at_most(0.5);
            self.mark =
                if next + 1 == course.gates.len() && course.is_closed { 0 } else { gate.mark };
            runner.progress.total_m = gate_m + (1.0 - share) * moved_m;
            return [gate_m - share * moved_m, runner.progress.total_m];
        }
        let point = to.map(|it| it as f32);
        self.mark = course.follow(point, self.mark, [course.gates[next - 1].mark, gate.mark]);
        let passed = &course.marks[self.mark];
        let along_m =
            passed.along_m + f64::from((point - passed.position).dot(passed.forward)).at_least(0.0);
        runner.progress.total_m = (lap_m + along_m).at_most(gate_m - SHORT_M);
        [before_m, runner.progress.total_m]
    }
}

impl Attack {
    pub fn new(venue: &Venue, rules: &Rules) -> Result<Self, Error> {
        if let (Some(course), Some(laps)) = (venue.course(), rules.laps) {
            ensure(
                course.has_finish,
                "venue.course: finish is missing; add that marker, or for laps make the course closed, which in glTF is a start named start_finish",
            )?;
            ensure(
                course.is_closed || laps == 1,
                "rules: this course has a finish of its own, and no laps",
            )?;
        }
        Ok(Self::default())
    }

    /// Stands a car at the last gate that it passed and that has ground under it. The clock runs on.
    fn back_to_checkpoint(
        &mut self,
        seat: usize,
        cause: usize,
        world: &mut World,
        contest: &mut Contest,
    ) {
        let Some(course) = contest.site.venue.course() else { return };
        let (runner, run) = (&self.timing.runners[seat], &mut self.runs[seat]);
        let passed = if runner.laps.done > 0 && !course.is_closed {
            course.gates.len()
        } else {
            runner.laps.sectors + 1
        };
        let gate = course
            .gates
            .iter()
            .take(passed)
            .rfind(|gate| gate.ground.is_some())
            .unwrap_or(&course.gates[0]);
        run.mark = gate.mark;
        run.recoveries +=
            u32::from(contest.phase() == Phase::Running && runner.finish_us.is_none());
        let (point, nose) =
            (Vec2::from_world(gate.position), Vec2::from_world(gate.forward).normalised());
        world.put_down(
            seat,
            Placement { height_m: Some(gate.position.y), ..Placement::at_rest(point, nose) },
        );
        contest
            .events
            .push(MatchEvent::of_car(event_kind::RECOVERY, seat, point).with(cause as u32, 0.0));
    }
}

impl GameMode for Attack {
    fn enter(&mut self, seat: usize, world: &World, contest: &Contest) {
        self.timing.enter(seat, world, contest);
        set_for_seat(&mut self.runs, seat, CourseRun::default());
    }

    fn direct(&self, bot: &mut Bot, senses: Senses, world: &World, venue: &Venue) {
        let seat = senses.body.key;
        match venue.course().filter(|course| is_under_way(&self.timing.runners[seat], course)) {
            Some(course) => bot.fly(
                senses,
                Aloft { course, car: &world.vehicles[seat].body, mark: self.runs[seat].mark },
            ),
            None => bot.wait(senses),
        }
    }

    fn after_step(&mut self, phase: Phase, world: &mut World, contest: &mut Contest) {
        self.timing.follow(phase, world, contest, |runner, car, site, _| {
            match site.venue.course() {
                Some(course) if phase == Phase::Running => {
                    self.runs[car.key].pass_gates(runner, course, &world.vehicles[car.key])
                }
                _ => [runner.progress.total_m; 2],
            }
        });
        let floor_m =
            contest.site.venue.course().map_or(f64::MIN, |course| course.mesh.lowest_m - FALLEN_M);
        for seat in 0..world.vehicles.len() {
            if world.vehicles[seat].is_seated()
                && world.vehicles[seat].body.pose.position.y < floor_m
            {
                self.back_to_checkpoint(seat, recovery_cause::FELL, world, contest);
            }
        }
    }

    fn respawn(
        &mut self,
        seat: usize,
        _: Option<Placement>,
        _: usize,
        world: &mut World,
        contest: &mut Contest,
    ) {
        self.back_to_checkpoint(seat, recovery_cause::ASKED, world, contest);
    }

    fn timing(&self) -> Option<&Timing> {
        Some(&self.timing)
    }

    fn timing_mut(&mut self) -> Option<&mut Timing> {
        Some(&mut self.timing)
    }

    fn report(&self, seat: usize, _: &Contest, standing: &mut Standing) {
        if standing.position > 0 {
            standing.recoveries = self.runs[seat].recoveries;
        }
    }

    fn check(&self, world: &World, contest: &Contest) -> Result<(), Error> {
        ensure(self.runs.len() == world.vehicles.len(), "runs does not match the seats")?;
        self.timing.check(world.vehicles.len(), contest.site.timing_lines())
    }
}
