//! Putting a vehicle down somewhere else.

use super::{Footprint, Vehicle, VehicleBody, World};
use crate::ground::Ground;
use crate::math::{Vec2, Vec3};

/// Room that is left between a car that is put down and its neighbours.
const CLEARANCE_M: f64 = 0.2;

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
}

impl VehicleBody {
    /// Puts a car that has been placed on the level down on the real ground, or where there is none, at `height_m`.
    /// On a mesh it may be moved a few metres, away from an edge or out of a wall.
    pub fn lower_onto(&mut self, ground: &Ground, height_m: Option<f64>) {
        match (ground, ground.below(self.point(), height_m)) {
            (Ground::Plane(_), _) => {}
            (Ground::Mesh(mesh), Some((ground_m, _))) if self.find_footing(mesh, ground_m) => {}
            (_, Some((ground_m, normal))) => self.tilt_onto(ground_m, normal),
            (_, None) => self.tilt_onto(height_m.unwrap_or(0.0), Vec3::UP),
        }
    }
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
        self.contacts.forget(seat);
    }

    pub fn put_down(&mut self, seat: usize, placement: Placement) {
        let vehicle = &mut self.vehicles[seat];
        vehicle.body.place(placement.point, placement.nose, placement.speed_mps);
        vehicle.body.lower_onto(&self.ground, placement.height_m);
        (vehicle.before, vehicle.was_moved) = (vehicle.body.pose, true);
        self.contacts.forget(seat);
        self.gather_footprints();
    }

    /// Whether a car could stand here without touching anything else that moves.
    pub fn has_room_for(&self, car: &Footprint) -> bool {
        self.footprints.iter().all(|other| other.key == car.key || car.gap_m(other) > CLEARANCE_M)
    }
}
