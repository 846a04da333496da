//! Where cars start, on each kind of venue.

use std::f64::consts::TAU;

use super::{ArenaSpec, KICKOFF_SPOTS, Venue};
use crate::math::{Bounded, Vec2};
use crate::road::Place;
use crate::world::{Footprint, GridSlot, MAX_SEATS, World};

/// On a plain, cars with no place of their own stand in rows of this many, this far apart.
const ROW: usize = 8;
const SPACING_M: f64 = 3.0;
/// In an arena, each car needs this much of the circle that their noses stand on.
const FRONTAGE_M: f64 = 3.0;

/// A place that is taken is tried again this far away, up to this many times.
const ASIDE_M: f64 = 1.0;
const MAX_TRIES: u32 = 500;
/// In an arena the tries spiral outwards, each turned this far from the last, which spreads them evenly.
const GOLDEN_RAD: f64 = 2.4;

impl Venue {
    /// How many cars of this length can start.
    pub fn grid_room(&self, length_m: f64) -> usize {
        match self {
            Self::Circuit(circuit) => circuit.grid_slots(length_m),
            Self::Arena(arena) => ((TAU * (ring_m(arena, length_m) - 0.5 * length_m) / FRONTAGE_M)
                as usize)
                .min(MAX_SEATS),
            Self::Pitch(_) => 2 * KICKOFF_SPOTS,
            _ => MAX_SEATS,
        }
    }

    /// One of `count` slots, for cars of this length.
    pub fn grid_slot(&self, index: usize, count: usize, length_m: f64) -> GridSlot {
        let (point, nose) = match self {
            Self::Circuit(circuit) => {
                let (Place { distance_m, offset_m }, centre) =
                    (circuit.grid(index, length_m.at_least(2.0)), circuit.centre());
                return GridSlot {
                    point: centre.point(distance_m, offset_m),
                    nose: centre.direction(distance_m),
                    along_m: distance_m,
                };
            }
            Self::Arena(arena) => {
                let nose = Vec2::from_heading(TAU * index as f64 / count as f64);
                (-nose * ring_m(arena, length_m), nose)
            }
            Self::Pitch(pitch) => {
                let point = pitch.kickoff_spot(index / 2 % KICKOFF_SPOTS) * [1.0, -1.0][index % 2];
                (point, -point.normalised())
            }
            Self::Stage(_) => (Vec2::ZERO, Vec2::NORTH),
            Self::Course(course) => (
                Vec2::from_world(course.gates[0].position),
                Vec2::from_world(course.gates[0].forward).normalised(),
            ),
            Self::Plain => {
                let pitch_m = length_m.at_least(5.0) + SPACING_M;
                (Vec2::new((index % ROW) as f64, -((index / ROW) as f64)) * pitch_m, Vec2::NORTH)
            }
        };
        GridSlot { point, nose, along_m: 0.0 }
    }

    /// The nearest point to a car's own at which it is clear of the walls and of everything else.
    pub fn clear_point(&self, car: Footprint, world: &World) -> Vec2 {
        let is_clear = |&position: &Vec2| world.has_room_for(&Footprint { position, ..car });
        let steps = (0..MAX_TRIES).map(f64::from);
        let found = match self.clearance_m(car.position) {
            Some(_) => steps
                .map(|step| {
                    car.position + Vec2::from_heading(GOLDEN_RAD * step) * (ASIDE_M * step.sqrt())
                })
                .find(|point| {
                    self.clearance_m(*point) > Some(car.outline.reach_m()) && is_clear(point)
                }),
            None => {
                steps.map(|step| car.position - car.nose.left() * (ASIDE_M * step)).find(is_clear)
            }
        };
        found.unwrap_or(car.position)
    }
}

/// Cars start on a circle inside the wall, facing the middle.
fn ring_m(arena: &ArenaSpec, length_m: f64) -> f64 {
    (arena.radius_m - 0.5 * length_m.at_least(5.0) - SPACING_M).at_least(0.0)
}
