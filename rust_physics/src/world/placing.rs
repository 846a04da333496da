//! Putting a vehicle down somewhere else, with ground under every wheel and nothing through its body.

use super::collider::in_world;
use super::{Bodies, Footprint, Vehicle, VehicleBody, World};
use crate::ground::{Ground, Shapes};
use crate::math::{Aabb, Basis, Bounded, Vec2, Vec3};
use crate::road::{Path, Place};
use crate::vehicle::damage::SOLID_PARTS;

/// Room that is left between a car that is put down and its neighbours.
const CLEARANCE_M: f64 = 0.2;
/// Places are tried this far apart, up to this many steps away.
const STEP_M: f64 = 0.5;
const MOST_STEPS: u32 = 14;
/// A wheel's ground may be this far above or below the plane that the car stands on.
const UNEVEN_M: f64 = 0.6;
/// The body is tested from this far above that plane, since its springs take it over anything lower.
const UNDERSIDE_M: f32 = 0.35;
/// Behind the car, to its sides, between those, and last ahead: as shares of its nose and of its left.
const WAYS: [[f64; 2]; 8] = [
    [-1.0, 0.0],
    [0.0, 1.0],
    [0.0, -1.0],
    [-1.0, 1.0],
    [-1.0, -1.0],
    [1.0, 0.0],
    [1.0, 1.0],
    [1.0, -1.0],
];

/// Where and how a vehicle is stood on its wheels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub point: Vec2,
    pub nose: Vec2,
    pub speed_mps: f32,
    /// Where ground has several layers, it goes on the first below this, or else on the highest.
    pub height_m: Option<f64>,
}

impl Placement {
    pub fn at_rest(point: Vec2, nose: Vec2) -> Self {
        Self { point, nose, speed_mps: 0.0, height_m: None }
    }

    /// At rest, facing along a road.
    pub fn on_road(road: &Path, Place { distance_m, offset_m, .. }: Place) -> Self {
        let position = road.position(distance_m, offset_m);
        Self {
            height_m: Some(position.y),
            ..Self::at_rest(Vec2::from_world(position), road.direction(distance_m))
        }
    }
}

impl VehicleBody {
    /// Puts a car that has been placed on the level down on the real ground, or where there is none, at `height_m`. Among
    /// triangles it may be moved a few metres, away from an edge or out of a wall. It says whether it found a sound footing.
    pub fn lower_onto(&mut self, ground: &Ground, height_m: Option<f64>) -> bool {
        match ground.below(self.point(), height_m) {
            _ if ground.is_level() => return true,
            Some(spot) if !ground.shapes.is_empty() && self.find_footing(ground, spot.height_m) => {
                return true;
            }
            Some(spot) => self.tilt_onto(spot.height_m, spot.normal),
            None => self.tilt_onto(height_m.unwrap_or(0.0), Vec3::UP),
        }
        ground.shapes.is_empty()
    }

    /// Over ground of this height, it is lowered onto the nearest place where it can stand. If there is none, it is left as it is.
    fn find_footing(&mut self, ground: &Ground, height_m: f64) -> bool {
        let (level, nose) = (self.rigid.clone(), self.nose());
        for step in 0..=MOST_STEPS {
            let apart_m = STEP_M * f64::from(step);
            for [ahead, aside] in WAYS.into_iter().take(if step == 0 { 1 } else { WAYS.len() }) {
                let (point, within_m) = (
                    self.point() + (nose * ahead + nose.left() * aside) * apart_m,
                    UNEVEN_M + 0.5 * apart_m,
                );
                let Some(spot) =
                    ground.within_reach(point.at_height(height_m + within_m), 2.0 * within_m)
                else {
                    continue;
                };
                self.rigid.pose.position = point.at_height(level.pose.position.y);
                self.tilt_onto(spot.height_m, spot.normal);
                if self.is_held_up(ground) && self.is_clear_of(&ground.shapes) {
                    return true;
                }
                self.rigid = level.clone();
            }
        }
        false
    }

    fn is_held_up(&self, ground: &Ground) -> bool {
        (0..self.model.wheel_count()).map(|wheel| self.model.place_of(wheel)).all(
            |(group, lane)| {
                let foot = Vec3 {
                    y: -self.model.spec.body.centre_of_mass_height_m,
                    ..self.model.wheels[group].rest.lane(lane)
                };
                let foot =
                    self.rigid.pose.position + self.rigid.pose.orientation.rotate(foot).double();
                ground.within_reach(foot + Vec3::VERTICAL * UNEVEN_M, 2.0 * UNEVEN_M).is_some()
            },
        )
    }

    fn is_clear_of(&self, shapes: &Shapes) -> bool {
        let (basis, origin, mut own) = (
            Basis::from(self.rigid.pose.orientation),
            self.rigid.pose.position,
            self.rigid.collider.bounds(),
        );
        own.low.y =
            (UNDERSIDE_M - self.model.spec.body.centre_of_mass_height_m).at_most(own.high.y);
        let mut is_clear = true;
        shapes.near(&in_world(&own, origin, &basis), |_, triangle| {
            is_clear = is_clear
                && !cuts_box(
                    triangle.corners.map(|it| basis.to_local((it.double() - origin).single())),
                    &own,
                );
        });
        is_clear
    }
}

/// Whether a triangle meets a box: it does unless they lie apart along one of thirteen axes.
pub(crate) fn cuts_box(corners: [Vec3; 3], Aabb { low, high }: &Aabb) -> bool {
    let ([a, b, c], half_m) = (corners.map(|it| it - (*low + *high) * 0.5), (*high - *low) * 0.5);
    let faces = [Vec3::new(1.0, 0.0, 0.0), Vec3::UP, Vec3::FORWARD];
    let crossings = [b - a, c - b, a - c].map(|edge| faces.map(|face| face.cross(edge)));
    let is_apart = |axis: &Vec3| {
        let (reach, [a, b, c]) =
            (axis.map(f32::abs).dot(half_m), [a, b, c].map(|it| it.dot(*axis)));
        a.at_most(b).at_most(c) > reach || a.at_least(b).at_least(c) < -reach
    };
    !faces.iter().chain(crossings.as_flattened()).chain([&(b - a).cross(c - a)]).any(is_apart)
}

impl World {
    /// Replaces a seat's vehicle, whose dents a host may still show, or adds that of the next seat.
    pub fn set_vehicle(&mut self, seat: usize, mut vehicle: Vehicle) {
        match self.vehicles.get_mut(seat) {
            Some(old) => {
                vehicle.body.damage.dents.revision = old.body.damage.dents.revision + 1;
                *old = vehicle;
            }
            None => self.vehicles.push(vehicle),
        }
        self.debris.retain(|it| it.seat != seat);
        self.debris.reserve(self.vehicles.len() * SOLID_PARTS - self.debris.len());
        self.forget_contacts(seat);
        self.forget_contacts(Bodies::FIRST_TRAILER + seat);
        if !self.links.is_empty() {
            self.unlink(|it| it.keys.map(Bodies::seat).contains(&seat));
        }
        self.fit_trailer(seat);
    }

    pub fn put_down(&mut self, seat: usize, placement: Placement) {
        let vehicle = &mut self.vehicles[seat];
        vehicle.body.place(placement.point, placement.nose, placement.speed_mps);
        vehicle.body.lower_onto(&self.ground, placement.height_m);
        (vehicle.was_moved, vehicle.needs_placing) = (true, true);
        self.forget_contacts(seat);
        if !self.links.is_empty() {
            // It leaves whatever towed it, and takes what it tows.
            self.unlink(|it| it.keys[1] == seat);
            self.fetch_towed(seat);
        }
        self.gather_footprints();
    }

    /// Whether a car could stand here without touching anything else that moves.
    pub fn has_room_for(&self, car: &Footprint) -> bool {
        self.footprints.iter().all(|other| {
            other.key == car.key || !car.can_meet(other) || car.gap_m(other) > CLEARANCE_M
        })
    }
}
