//! Where cars start, on each kind of venue.

use std::f64::consts::TAU;

use super::{ArenaSpec, Course, KICKOFF_SPOTS, Site, Venue};
use crate::math::{Bounded, Vec2};
use crate::road::Place;
use crate::road::Road;
use crate::world::Placement;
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

/// How cars line up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Formation {
    /// As the venue has them, clear of each other.
    Apart,
    /// All on one spot, where they pass through each other and each is timed alone.
    Together,
}

impl Site {
    /// How many cars of this length can start.
    pub fn grid_room(&self, formation: Formation, length_m: f64) -> usize {
        match (&self.venue, self.road()) {
            (Venue::Arena(arena), _) => ((TAU * (ring_m(arena, length_m) - 0.5 * length_m)
                / FRONTAGE_M) as usize)
                .min(MAX_SEATS),
            (Venue::Pitch(_), _) => 2 * KICKOFF_SPOTS,
            (_, Some(road)) if formation == Formation::Apart => road.grid_slots(length_m).max(1),
            _ => MAX_SEATS,
        }
    }

    /// One of `count` slots, for cars of this length.
    pub fn grid_slot(
        &self,
        formation: Formation,
        index: usize,
        count: usize,
        length_m: f64,
        world: &World,
    ) -> GridSlot {
        let on_road = |road: &Road, place: Place| {
            let Placement { point, nose, height_m, .. } = Placement::on_road(&road.centre, place);
            GridSlot {
                point,
                nose,
                along_m: place.distance_m,
                height_m: height_m.filter(|_| !self.ground.is_level()),
            }
        };
        let inwards = Vec2::from_heading(TAU * index as f64 / count as f64);
        let (point, nose) = match (&self.venue, self.road(), formation) {
            (_, Some(road), Formation::Apart) if road.centre.is_closed() || count > 1 => {
                return on_road(road, road.grid(index, count, length_m.at_least(2.0)));
            }
            (Venue::Course(Course { gates, .. }), ..) => {
                let (point, height_m) =
                    (Vec2::from_world(gates[0].position), Some(gates[0].position.y));
                if count == 1 || formation == Formation::Together {
                    return GridSlot {
                        point,
                        nose: Vec2::from_world(gates[0].forward).normalised(),
                        along_m: 0.0,
                        height_m,
                    };
                }
                // With no road, they stand round the start and face it, as far out as there is room.
                let wanted_m = (2.0 * FRONTAGE_M * count as f64 / TAU).at_least(3.0 * length_m);
                let out_m = (world.room_m(point, height_m, -inwards, wanted_m + length_m).0
                    - length_m)
                    .at_least(0.0);
                return GridSlot {
                    point: point - inwards * out_m,
                    nose: inwards,
                    along_m: 0.0,
                    height_m: Some(world.room_m(point, height_m, -inwards, out_m).1),
                };
            }
            (_, Some(road), _) if road.centre.is_closed() => {
                return on_road(road, road.grid(0, count, length_m.at_least(2.0)));
            }
            (Venue::Stage(_), ..) => (Vec2::ZERO, Vec2::NORTH),
            (Venue::Arena(arena), ..) => (-inwards * ring_m(arena, length_m), inwards),
            (Venue::Pitch(pitch), ..) => {
                let point = pitch.kickoff_spot(index / 2 % KICKOFF_SPOTS) * [1.0, -1.0][index % 2];
                (point, -point.normalised())
            }
            _ => {
                let pitch_m = length_m.at_least(5.0) + SPACING_M;
                (Vec2::new((index % ROW) as f64, -((index / ROW) as f64)) * pitch_m, Vec2::NORTH)
            }
        };
        GridSlot { point, nose, along_m: 0.0, height_m: None }
    }

    /// The nearest place to a car's own at which it is clear of the walls and of everything else. It is given the height of its ground.
    pub fn clear_placement(
        &self,
        car: Footprint,
        height_m: Option<f64>,
        world: &World,
    ) -> Placement {
        let (venue, reach_m) = (&self.venue, car.outline.reach_m());
        let is_enclosed = venue.clearance_m(car.position).is_some();
        let try_at = |step: f64| {
            let (way, apart_m) = match is_enclosed || !self.ground.is_level() {
                true => (Vec2::from_heading(GOLDEN_RAD * step), ASIDE_M * step.sqrt()),
                false => (-car.nose.left(), ASIDE_M * step),
            };
            let point = car.position + way * apart_m;
            let can_get_there = || {
                self.ground.is_level()
                    || step == 0.0
                    || world.room_m(car.position, height_m, way, apart_m + reach_m).0
                        >= apart_m + reach_m
            };
            let is_inside = !is_enclosed || venue.clearance_m(point) > Some(reach_m);
            let is_clear = is_inside
                && world.has_room_for(&Footprint { position: point, ..car })
                && (is_enclosed || can_get_there());
            is_clear.then(|| Placement {
                height_m: height_m.map(|_| world.room_m(car.position, height_m, way, apart_m).1),
                ..Placement::at_rest(point, car.nose)
            })
        };
        (0..MAX_TRIES)
            .map(f64::from)
            .find_map(try_at)
            .unwrap_or(Placement { height_m, ..Placement::at_rest(car.position, car.nose) })
    }
}

/// Cars start on a circle inside the wall, facing the middle.
fn ring_m(arena: &ArenaSpec, length_m: f64) -> f64 {
    (arena.radius_m - 0.5 * length_m.at_least(5.0) - SPACING_M).at_least(0.0)
}
