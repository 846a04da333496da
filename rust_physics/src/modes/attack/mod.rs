//! A run against the clock, along a road or through a course's gates in turn.

use serde::Serialize;

use super::{Contest, GameMode, Phase, Respawn, Runner, Standing, Timing, set_for_seat};
use crate::contract::event_kind;
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Bounded, Vec2};
use crate::road::Road;
use crate::venue::{Course, Site};
use crate::world::{ContactKind, Footprint, MatchEvent, Placement, RigidBody, World};

/// Until it passes a gate, a car is counted at least this far short of it.
const SHORT_M: f64 = 0.001;

/// One car on the course.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct CourseRun {
    pub recoveries: u32,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Attack {
    pub timing: Timing,
    /// By seat.
    pub runs: Vec<CourseRun>,
}

/// Follows a car through a tick, and gives its distance before and after. A gate counts only in its turn, and between two
/// the car may go any way.
fn pass_gates(runner: &mut Runner, course: &Course, road: &Road, body: &RigidBody) -> [f64; 2] {
    let (next, progress) = (runner.laps.sectors + 1, &mut runner.progress);
    let (before_m, from, to) = (progress.total_m, body.before.position, body.pose.position);
    progress.place = road.centre.track(to, progress.place.distance_m);
    let is_under_way = runner.finish_us.is_none() && (course.is_closed || runner.laps.done == 0);
    let Some(gate) = course.gates.get(next).filter(|_| is_under_way) else { return [before_m; 2] };
    let lap_m = f64::from(runner.laps.done) * course.length_m();
    let (last_m, gate_m) = (lap_m + course.gates[next - 1].along_m, lap_m + gate.along_m);
    if let Some(share) = gate.crossed(from, to) {
        let moved_m = (to - from).norm().at_most(0.5);
        (progress.total_m, progress.place) =
            (gate_m + (1.0 - share) * moved_m, road.centre.track(to, gate.along_m));
        return [gate_m - share * moved_m, progress.total_m];
    }
    progress.total_m = (before_m + road.centre.ahead_m(before_m, progress.place.distance_m))
        .within(last_m.at_most(before_m), gate_m - SHORT_M);
    [before_m, progress.total_m]
}

impl Attack {
    /// Stands a car at the last gate that it passed and that has ground under it, and says where that is.
    fn back_to_gate(
        &mut self,
        seat: usize,
        course: &Course,
        world: &mut World,
        site: &Site,
    ) -> Vec2 {
        let laps = self.timing.runners[seat].laps;
        let passed =
            if laps.done > 0 && !course.is_closed { course.gates.len() } else { laps.sectors + 1 };
        let gate = course
            .gates
            .iter()
            .take(passed)
            .rfind(|gate| gate.ground_m.is_some())
            .unwrap_or(&course.gates[0]);
        let total_m = gate.along_m
            + if course.is_closed { f64::from(laps.done) * course.length_m() } else { 0.0 };
        // A gate may face either way.
        let way = site.road().map_or(Vec2::ZERO, |it| it.centre.direction(gate.along_m));
        let (position, nose) =
            (Vec2::from_world(gate.position), Vec2::from_world(gate.forward).normalised());
        let car = Footprint {
            position,
            nose: if nose.dot(way) < -0.5 { -nose } else { nose },
            height_m: gate.position.y,
            ..world.vehicles[seat].body.footprint(seat)
        };
        let at_gate =
            Placement { height_m: Some(gate.position.y), ..Placement::at_rest(position, car.nose) };
        let placement = if world.contact == ContactKind::None {
            at_gate
        } else {
            site.clear_placement(car, at_gate.height_m, world)
        };
        world.put_down(seat, placement);
        let earned_m = self.timing.runners[seat].progress.total_m;
        self.timing.relocate(seat, Some(total_m), world, site);
        self.timing.runners[seat].progress.total_m = earned_m.at_most(total_m);
        placement.point
    }
}

impl GameMode for Attack {
    fn enter(&mut self, seat: usize, world: &World, contest: &Contest) {
        self.timing.enter(seat, world, contest);
        set_for_seat(&mut self.runs, seat, CourseRun::default());
    }

    fn after_step(&mut self, phase: Phase, world: &mut World, contest: &mut Contest) {
        self.timing.follow(phase, world, contest, |runner, car, body, site, events| {
            match (site.road(), site.venue.course()) {
                (Some(road), None) => runner.follow(car, road, events),
                (Some(road), Some(course)) if phase != Phase::Countdown => {
                    let total_m = pass_gates(runner, course, road, body);
                    let way = road.centre.frame(runner.progress.place.distance_m).forward;
                    runner.watch_direction(way, car, events);
                    total_m
                }
                _ => [runner.progress.total_m; 2],
            }
        });
    }

    /// The clock runs on.
    fn respawn(
        &mut self,
        seat: usize,
        _: Option<Placement>,
        why: Respawn,
        world: &mut World,
        contest: &mut Contest,
    ) {
        let runner = &self.timing.runners[seat];
        self.runs[seat].recoveries +=
            u32::from(contest.phase() == Phase::Running && runner.finish_us.is_none());
        let point = match contest.site.venue.course() {
            Some(course) => self.back_to_gate(seat, course, world, &contest.site),
            None => self.timing.put_back(seat, runner.progress.total_m, world, &contest.site),
        };
        contest.events.push(
            MatchEvent::of_car(event_kind::RECOVERY, seat, point).with(why.cause() as u32, 0.0),
        );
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
