//! How a car lies and moves on its ground, for the assists that push its body.

use crate::math::{Basis, Bounded, Lanes, Vec3};
use crate::vehicle::{Car, CarModel, Chassis, WheelGround};

/// Ground this near a hub is what the car is about to land on.
const NEAR_M: f32 = 1.0;

/// Everything is in car axes, unless it says otherwise.
pub(super) struct Situation {
    /// The car's axes in the world.
    pub basis: Basis,
    /// Over the ground, and its part along that.
    pub velocity: Vec3,
    pub travel: Vec3,
    pub speed_mps: f32,
    pub spin: Vec3,
    /// The world's up.
    pub sky: Vec3,
    /// Of the ground under the wheels, or with none the world's up.
    pub normal: Vec3,
    pub load_n: f32,
    /// The share of the wheels that carry load.
    pub down: f32,
    /// The ground's factor on grip, up to 1.
    pub grip: f32,
}

impl Situation {
    pub fn new(
        model: &CarModel,
        car: &Car,
        chassis: &Chassis,
        ground: &(impl WheelGround + ?Sized),
    ) -> Self {
        let basis = *ground.pose().1;
        let (mut normal, mut carried, mut sums) = (Vec3::ZERO, Vec3::ZERO, Lanes::ZERO);
        for (group, (model, wheels)) in model.wheels.iter().zip(car.wheels.iter()).enumerate() {
            let footing = ground.under(group, wheels.hubs(model));
            let is_near = model.present & (footing.height_m - model.radius_m).below(NEAR_M);
            let load_n = wheels.readings.load_n;
            normal += footing.normal.map(|it| is_near.keep(it).sum());
            carried += footing.velocity.map(|it| is_near.keep(it).sum());
            sums += Lanes::sums([
                load_n,
                load_n.above(0.0).keep(1.0),
                is_near.keep(1.0),
                is_near.keep(wheels.underfoot.grip[1]),
            ]);
        }
        let [load_n, down, near, grip] = sums.to_array();
        let (sky, per_near) = (basis.to_local(Vec3::UP), 1.0 / near.at_least(1.0));
        let normal = if normal.dot(normal) > 0.1 { normal.normalised() } else { sky };
        let velocity = chassis.velocity - carried * per_near;
        let travel = velocity - normal * velocity.dot(normal);
        Self {
            basis,
            velocity,
            travel,
            speed_mps: travel.length(),
            spin: chassis.spin,
            sky,
            normal,
            load_n,
            down: down / model.wheel_count() as f32,
            grip: (grip * per_near).at_most(1.0),
        }
    }

    pub fn is_grounded(&self) -> bool {
        self.down > 0.0
    }

    /// The part of a vector that lies along the ground.
    pub fn along_ground(&self, vector: Vec3) -> Vec3 {
        vector - self.normal * vector.dot(self.normal)
    }

    /// How far the nose points to the left of a direction, as seen from over the ground.
    pub fn nose_left_of_rad(&self, way: Vec3) -> f32 {
        let nose = self.along_ground(Vec3::FORWARD);
        libm::atan2f(way.cross(nose).dot(self.normal), way.dot(nose))
    }
}
