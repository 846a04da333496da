//! A run on a course: moving among its triangles, its gates, and going back to the last.

use super::events::MatchEvent;
use super::game::{Match, Phase};
use super::race::Runner;
use super::seat::Seat;
use crate::contract::{event_kind, recovery_cause};
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Bounded, Vec2};
use crate::venue::Course;
use crate::world::planar::Terrain;

/// A car this far below the lowest of the mesh has fallen off.
const FALLEN_M: f64 = 10.0;
/// Until it passes a gate, a car is counted at least this far short of it.
const SHORT_M: f64 = 0.001;

impl Runner {
    /// Follows a car through a tick, and gives its distance before and after. A gate counts only in its turn.
    pub(super) fn pass_gates(&mut self, course: &Course, seat: &Seat, is_timed: bool) -> [f64; 2] {
        let (next, before_m) = (self.laps.sectors + 1, self.progress.total_m);
        let is_open =
            is_timed && self.finish_us.is_none() && (course.is_closed || self.laps.done == 0);
        let (Some((mark, _)), Some(gate), true) =
            (&mut self.on_course, course.gates.get(next), is_open)
        else {
            return [before_m; 2];
        };
        let (from, to) = (seat.before.position, seat.body.pose.position);
        let lap_m = f64::from(self.laps.done) * course.length_m();
        let gate_m = lap_m + course.marks[gate.mark].along_m;
        if let Some(share) = gate.crossed(from, to) {
            let moved_m = (to - from).dot(to - from).sqrt().at_most(0.5);
            (*mark, self.progress.total_m) = (
                if next + 1 == course.gates.len() && course.is_closed { 0 } else { gate.mark },
                gate_m + (1.0 - share) * moved_m,
            );
            return [gate_m - share * moved_m, self.progress.total_m];
        }
        let point = to.map(|it| it as f32);
        *mark = course.follow(point, *mark, [course.gates[next - 1].mark, gate.mark]);
        let passed = &course.marks[*mark];
        let along_m =
            passed.along_m + f64::from((point - passed.position).dot(passed.forward)).at_least(0.0);
        self.progress.total_m = (lap_m + along_m).at_most(gate_m - SHORT_M);
        [before_m, self.progress.total_m]
    }
}

impl Match {
    /// Whether the rules suit the course, if there is one.
    pub(super) fn check_course(&self) -> Result<(), Error> {
        let (Some(course), Some(laps)) = (&self.venue.course, self.rules.laps) else {
            return Ok(());
        };
        ensure(
            course.has_finish,
            "venue.course: finish is missing; add that marker, or for laps make the course closed, which in glTF is a start named start_finish",
        )?;
        ensure(
            course.is_closed || laps == 1,
            "rules: this course has a finish of its own, and no laps",
        )
    }

    pub(super) fn move_on_course(&mut self, phase: Phase) {
        for place in 0..self.bodies.len() {
            let (body, Some(course)) = (&mut self.bodies[place], &self.venue.course) else {
                return;
            };
            let (index, Some(seat)) = (body.key, self.seats.get_mut(body.key)) else { continue };
            self.nearby.gather(&course.mesh, &seat.body);
            if let Some(knock) = seat.drive(
                (phase, !self.rules.boost),
                Terrain::Mesh(&self.nearby),
                body,
                &mut self.events,
            ) {
                self.take_knock(index, &knock, phase);
            }
        }
        self.gather_bodies();
    }

    pub(super) fn catch_fallers(&mut self) {
        let floor_m =
            self.venue.course.as_ref().map_or(f64::MIN, |course| course.mesh.lowest_m - FALLEN_M);
        for index in 0..self.seats.len() {
            if self.seats[index].is_present && self.seats[index].body.pose.position.y < floor_m {
                self.back_to_checkpoint(index, recovery_cause::FELL);
            }
        }
    }

    /// Stands a car at the last gate that it passed and that has ground under it. The clock runs on.
    pub(super) fn back_to_checkpoint(&mut self, index: usize, cause: usize) {
        let Some(course) = &self.venue.course else { return };
        let (is_running, runner) = (self.phase() == Phase::Running, &mut self.race.runners[index]);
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
            .copied()
            .unwrap_or(course.gates[0]);
        let count = runner.on_course.map_or(0, |it| it.1)
            + u32::from(is_running && runner.finish_us.is_none());
        runner.on_course = Some((gate.mark, count));
        let (point, nose) =
            (Vec2::from_world(gate.position), Vec2::from_world(gate.forward).normalised());
        self.put_down_from(index, (point, nose, 0.0), None, Some(gate.position.y));
        self.events
            .push(MatchEvent::of_car(event_kind::RECOVERY, index, point).with(cause as u32, 0.0));
    }
}
