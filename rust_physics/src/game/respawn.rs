//! Putting a car down somewhere else.

use super::events::MatchEvent;
use super::game::Match;
use crate::driver::clear_spot;
use crate::math::{Bounded, Vec2};
use crate::road::Progress;
use crate::world::planar::Footprint;

/// On a plain, a start that is taken is tried again this far to the right, up to this many times.
const ASIDE_M: f64 = 1.0;
const MAX_TRIES: u32 = 500;
/// In an arena the tries spiral outwards, each turned this far from the last, which spreads them evenly.
const GOLDEN_RAD: f64 = 2.4;

impl Match {
    /// Puts a car at a clear spot, no further on than it had got. `kind` is the event's.
    pub(super) fn respawn(&mut self, index: usize, kind: usize) {
        if self.venue.course.is_some() {
            return self.back_to_checkpoint(index, crate::contract::recovery_cause::ASKED);
        } else if self.stage().is_some() {
            return self.recover(index, crate::contract::recovery_cause::ASKED);
        }
        let seat = &self.seats[index];
        let (car, on_path) =
            (seat.body.footprint(index), seat.path.as_ref().zip(seat.bot.as_ref()));
        let (point, nose, total_m) = match (on_path, self.circuit()) {
            (Some((course, bot)), _) => {
                let spot =
                    clear_spot(&course.middle, bot.place.distance_m, 0.0, &car, &self.bodies);
                (
                    course.middle.point(spot.distance_m, spot.offset_m),
                    course.middle.direction(spot.distance_m),
                    None,
                )
            }
            (None, Some(circuit)) => {
                let (centre, from_m) =
                    (circuit.centre(), self.race.runners[index].progress.total_m);
                let [left_m, right_m] = circuit.widths_m()[centre.between(from_m).indices[0]];
                let aside_m = (f64::from(left_m.at_most(right_m)) - car.outline.half_m[0] - 0.5)
                    .at_least(0.0);
                let spot = clear_spot(centre, from_m, aside_m, &car, &self.bodies);
                (
                    centre.point(spot.distance_m, spot.offset_m),
                    centre.direction(spot.distance_m),
                    Some(spot.distance_m),
                )
            }
            (None, None) if self.venue.clearance_m(car.position).is_some() => {
                (self.clear_of_others(car), car.nose, None)
            }
            (None, None) => (
                self.clear_of_others(Footprint {
                    position: seat.start.0,
                    nose: seat.start.1,
                    ..car
                }),
                seat.start.1,
                None,
            ),
        };
        self.put_down(index, (point, nose, 0.0), total_m);
        self.events.push(MatchEvent::of_car(kind, index, point));
    }

    pub(super) fn clear_of_others(&self, car: Footprint) -> Vec2 {
        let is_clear = |&position: &Vec2| {
            self.bodies.iter().all(|other| {
                other.key == car.key || Footprint { position, ..car }.gap_m(other) > 0.2
            })
        };
        let mut steps = (0..MAX_TRIES).map(f64::from);
        let found = match self.venue.clearance_m(car.position) {
            Some(_) => steps
                .map(|step| {
                    car.position + Vec2::from_heading(GOLDEN_RAD * step) * (ASIDE_M * step.sqrt())
                })
                .find(|point| {
                    self.venue.clearance_m(*point) > Some(car.outline.reach_m()) && is_clear(point)
                }),
            None => steps
                .by_ref()
                .map(|step| car.position - car.nose.left() * (ASIDE_M * step))
                .find(is_clear),
        };
        found.unwrap_or(car.position)
    }

    /// Stands a car on its wheels at a point, with a nose and a speed. With no `total_m`, it is taken
    /// to have got there by the shorter way round the circuit.
    pub(super) fn put_down(
        &mut self,
        index: usize,
        (point, nose, speed_mps): (Vec2, Vec2, f32),
        total_m: Option<f64>,
    ) {
        self.put_down_from(index, (point, nose, speed_mps), total_m, None);
    }

    /// The same, on the first ground below a height.
    pub(super) fn put_down_from(
        &mut self,
        index: usize,
        (point, nose, speed_mps): (Vec2, Vec2, f32),
        total_m: Option<f64>,
        height_m: Option<f64>,
    ) {
        let seat = &mut self.seats[index];
        seat.body.place(point, nose, speed_mps);
        self.venue.lower(&mut seat.body, height_m);
        seat.before = seat.body.pose;
        self.contacts.forget(index);
        if let Some(centre) = self.venue.road().map(|road| road.centre) {
            let progress = &mut self.race.runners[index].progress;
            let found_m = || {
                progress.total_m
                    + centre.ahead_m(progress.total_m, centre.nearest(point).distance_m)
            };
            *progress = Progress::new(centre, point, total_m.unwrap_or_else(found_m));
        }
        self.orient_bot(index);
        self.gather_bodies();
    }

    /// Stands a car on its wheels where it is.
    pub(super) fn right(&mut self, index: usize) {
        let seat = &mut self.seats[index];
        let height_m = seat.body.pose.position.y;
        seat.body.place(seat.body.point(), seat.body.nose(), 0.0);
        self.venue.lower(&mut seat.body, Some(height_m));
        seat.before = seat.body.pose;
        self.events.push(MatchEvent::of_car(
            crate::contract::event_kind::RESPAWN,
            index,
            seat.body.point(),
        ));
        self.orient_bot(index);
    }
}
