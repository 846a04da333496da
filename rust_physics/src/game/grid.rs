//! Where cars start, on each kind of venue.

use std::f64::consts::TAU;

use super::MAX_SEATS;
use super::game::Match;
use crate::math::{Bounded, Vec2};
use crate::venue::{ArenaSpec, KICKOFF_SPOTS};

/// On a plain, cars with no place of their own stand in rows of this many, this far apart.
const ROW: usize = 8;
const SPACING_M: f64 = 3.0;
/// In an arena, each car needs this much of the circle that their noses stand on.
const FRONTAGE_M: f64 = 3.0;

impl Match {
    /// How many cars can start.
    pub(super) fn grid_room(&self) -> usize {
        match (self.circuit(), &self.venue.arena) {
            (Some(circuit), _) => circuit.grid_slots(self.grid_m),
            (_, Some(arena)) => ((TAU * (self.ring_m(arena) - 0.5 * self.grid_m) / FRONTAGE_M)
                as usize)
                .min(MAX_SEATS),
            _ if self.venue.pitch.is_some() => 2 * KICKOFF_SPOTS,
            _ => MAX_SEATS,
        }
    }

    /// The point and direction of one of `count` slots, and how far along a circuit it is.
    pub(super) fn grid_slot(&self, index: usize, count: usize) -> (Vec2, Vec2, f64) {
        match (self.circuit(), &self.venue.arena) {
            (Some(circuit), _) => {
                let (place, centre) =
                    (circuit.grid(index, self.grid_m.at_least(2.0)), circuit.centre());
                (
                    centre.point(place.distance_m, place.offset_m),
                    centre.direction(place.distance_m),
                    place.distance_m,
                )
            }
            (_, Some(arena)) => {
                let nose = Vec2::from_heading(TAU * index as f64 / count as f64);
                (-nose * self.ring_m(arena), nose, 0.0)
            }
            _ if self.venue.pitch.is_some() => {
                let point = self
                    .pitch()
                    .map_or(Vec2::ZERO, |it| it.kickoff_spot(index / 2 % KICKOFF_SPOTS))
                    * [1.0, -1.0][index % 2];
                (point, -point.normalised(), 0.0)
            }
            _ if self.venue.keeps_cars_apart() => {
                let gate = self.venue.course.as_ref().map(|course| course.gates[0]);
                gate.map_or((Vec2::ZERO, Vec2::NORTH, 0.0), |it| {
                    (Vec2::from_world(it.position), Vec2::from_world(it.forward).normalised(), 0.0)
                })
            }
            _ => {
                let pitch_m = self.grid_m.at_least(5.0) + SPACING_M;
                (
                    Vec2::new((index % ROW) as f64, -((index / ROW) as f64)) * pitch_m,
                    Vec2::NORTH,
                    0.0,
                )
            }
        }
    }

    /// Cars start on a circle inside the wall, facing the middle.
    fn ring_m(&self, arena: &ArenaSpec) -> f64 {
        (arena.radius_m - 0.5 * self.grid_m.at_least(5.0) - SPACING_M).at_least(0.0)
    }
}
