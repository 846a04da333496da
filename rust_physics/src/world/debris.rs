//! A part that has fallen off a car. It flies, bounces off the ground and off walls, slides, and is kicked
//! about by cars. It is kept out of the solver, where it would be a wedge that no car could drive over.

use serde::Serialize;

use super::pose::Pose;
use super::{Footprint, TICK_S, VehicleBody, Walls};
use crate::math::{Bounded, STANDARD_GRAVITY_MPS2, Vec2, Vec3};
use crate::vehicle::damage::Piece;

const BOUNCE: f32 = 0.35;
const FRICTION: f32 = 0.6;
/// It leaves its car this fast, outwards and upwards.
const THROWN_MPS: f32 = 2.5;
/// A car drives over it if they meet more slowly than this, or if it was kicked within this time.
const LEAST_KICK_MPS: f32 = 2.0;
const KICK_EVERY_S: f32 = 0.7;
/// A kick sends it this much of its speed sideways and upwards, and turns it this fast for each m/s.
const SCATTER: f32 = 0.2;
const TUMBLE_PER_M: f32 = 1.5;
/// It passes a car whose centre of mass is further above or below it than this.
const CLEAR_M: f64 = 0.7;
/// On the ground, it falls flat at this rate.
const TOPPLING_PER_S: f32 = 12.0;

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Debris {
    pub pose: Pose,
    /// At the start of the last tick.
    pub before: Pose,
    pub size_m: Vec3,
    pub mass_kg: f32,
    pub velocity: Vec3,
    pub spin: Vec3,
    /// How much longer it ignores cars.
    pub loose_s: f32,
    pub is_asleep: bool,
}

impl Debris {
    pub fn new(car: &VehicleBody, piece: &Piece, walls: &Walls) -> Self {
        let arm = car.pose.orientation.rotate(piece.position);
        let outwards = Vec2::from_world(arm).normalised().to_world(1.0) * THROWN_MPS;
        let mut position = car.pose.position + arm.map(f64::from);
        if walls.crossed(car.point(), Vec2::from_world(position)).is_some() {
            position = car.pose.position;
        }
        let pose = Pose { position, ..car.pose };
        Self {
            pose,
            before: pose,
            size_m: piece.size_m,
            mass_kg: piece.mass_kg,
            velocity: car.velocity + car.spin.cross(arm) + outwards,
            spin: car.spin + Vec3::UP.cross(outwards) * TUMBLE_PER_M,
            loose_s: KICK_EVERY_S,
            is_asleep: false,
        }
    }

    /// Moves it through one tick.
    #[inline]
    pub fn fly(&mut self, walls: &Walls, ground_m: impl Fn(Vec3<f64>) -> f64) {
        (self.before, self.loose_s) = (self.pose, (self.loose_s - TICK_S).at_least(0.0));
        if self.is_asleep {
            return;
        }
        self.velocity.y -= STANDARD_GRAVITY_MPS2 * TICK_S;
        let (from, step) =
            (Vec2::from_world(self.pose.position), Vec2::from_world(self.velocity * TICK_S));
        let reach = step.normalised() * f64::from(0.25 * self.size_m.length());
        if let Some(normal) = walls.crossed(from, from + step + reach).map(|it| it.to_world(0.0)) {
            self.velocity = self.velocity - normal * ((1.0 + BOUNCE) * self.velocity.dot(normal));
            // It waits a tick, in case its new way leads into another wall.
            self.pose.position.y += f64::from(self.velocity.y * TICK_S);
        } else {
            self.pose.position += (self.velocity * TICK_S).map(f64::from);
        }
        self.pose.orientation = self.pose.orientation.turned(self.spin * TICK_S);

        let up = self.pose.orientation.inverse().rotate(Vec3::UP);
        let ground_m = ground_m(self.before.position);
        let rest_m = ground_m + f64::from(0.5 * up.map(f32::abs).dot(self.size_m));
        if self.pose.position.y <= rest_m {
            self.pose.position.y = rest_m;
            self.meet_ground();
        }
    }

    fn meet_ground(&mut self) {
        let falling_mps = (-self.velocity.y).at_least(0.0);
        let rebound_mps = if falling_mps > 1.0 { BOUNCE * falling_mps } else { 0.0 };
        let sliding = Vec3 { y: 0.0, ..self.velocity };
        let kept = (1.0 - FRICTION * (falling_mps + rebound_mps) / sliding.length().at_least(1e-6))
            .at_least(0.0);
        self.velocity = (sliding * kept + Vec3::UP * rebound_mps.at_least(self.velocity.y)).snap();

        let Vec3 { x, y, z } = self.size_m;
        let thinnest = match (x <= y && x <= z, y <= z) {
            (true, _) => Vec3::new(1.0, 0.0, 0.0),
            (_, true) => Vec3::UP,
            _ => Vec3::FORWARD,
        };
        let face = self.pose.orientation.rotate(thinnest);
        let tilt = face.cross(Vec3::UP) * if face.y < 0.0 { -1.0 } else { 1.0 };
        self.spin = (tilt * TOPPLING_PER_S + Vec3::UP * (self.spin.y * kept)).snap();
        self.is_asleep = self.velocity == Vec3::ZERO && tilt.length() < 0.01;
    }

    /// If this car runs into it, gives the impulse on the car.
    #[inline]
    pub fn meet(&mut self, car: &Footprint, height_m: f64) -> Option<Vec3> {
        let point = Vec2::from_world(self.pose.position);
        let (apart, [half_width_m, half_length_m]) = (point - car.middle(), car.outline.half_m);
        let is_inside =
            apart.dot(car.nose).abs() < half_length_m && apart.cross(car.nose).abs() < half_width_m;
        if !is_inside || self.loose_s > 0.0 || (self.pose.position.y - height_m).abs() > CLEAR_M {
            return None;
        }
        let meeting = car.velocity_at(point).to_world(self.velocity.y) - self.velocity;
        let speed_mps = Some(meeting.length()).filter(|&it| it > LEAST_KICK_MPS)?;
        let change = meeting + apart.normalised().to_world(0.0) * (SCATTER * speed_mps);
        self.velocity += change + Vec3::UP * (SCATTER * speed_mps);
        self.spin += (Vec3::UP.cross(change)
            + Vec3::UP * apart.normalised().to_world(0.0).cross(meeting).y)
            * (0.5 * TUMBLE_PER_M);
        (self.loose_s, self.is_asleep) = (KICK_EVERY_S, false);
        Some(change * -self.mass_kg)
    }
}
