//! The world that every contender drives in: some ground, and cars that do not meet.

use gripline::Description;
use rapier3d::prelude::*;

use crate::Phases;

pub const CARS: usize = 100;
pub const TICK_HZ: u32 = 240;
pub const DT: f32 = 1.0 / TICK_HZ as f32;
/// Each car holds this speed and steering angle, so its tyres drive and corner at once.
pub const SPEED_MPS: f32 = 14.0;
pub const STEER_RAD: f32 = 0.07;
const SPACING_M: f32 = 200.0;

/// How many cars there are, and how they steer.
#[derive(Clone, Copy)]
pub struct Plan {
    pub cars: usize,
    pub steer_rad: f32,
}

impl Plan {
    pub const CIRCLING: Self = Self { cars: CARS, steer_rad: STEER_RAD };
}

/// Cars of one kind.
pub trait Fleet {
    fn tick(&mut self) -> Phases;
    fn ground(&self) -> &Ground;
}

pub struct Ground {
    pub world: PhysicsWorld,
    pub bodies: Vec<RigidBodyHandle>,
    plan: Plan,
}

impl Ground {
    pub fn new(car: &Description, plan: Plan) -> Self {
        let floor = ColliderBuilder::cuboid(4000.0, 1.0, 4000.0).translation(Vector::NEG_Y);
        let place = |index: usize| {
            let [x, z] = [index % 10, index / 10].map(|place| (place as f32 - 4.5) * SPACING_M);
            Pose::from_translation(Vector::new(x, 0.0, z))
        };
        Self::on(floor, DT, car, plan, place)
    }

    /// `place` gives the point on the ground where each car stands.
    pub fn on(
        floor: ColliderBuilder,
        dt: f32,
        car: &Description,
        plan: Plan,
        place: impl Fn(usize) -> Pose,
    ) -> Self {
        let mut world = PhysicsWorld::new();
        world.integration_parameters.dt = dt;
        // Its default of four is for bodies that touch, and these do not.
        world.integration_parameters.num_solver_iterations = 1;
        world.integration_parameters.max_ccd_substeps = 0;
        world.insert(RigidBodyBuilder::fixed(), floor);
        let [width, height, length] = car.size_m;
        let mass = MassProperties::new(Vector::ZERO, car.mass_kg, car.inertia_kgm2.into());
        let bodies = (0..plan.cars).map(|index| {
            let raised = Pose::from_translation(Vector::Y * car.centre_of_mass_height_m);
            let body = RigidBodyBuilder::dynamic().pose(place(index) * raised).can_sleep(false);
            let shell = ColliderBuilder::cuboid(width / 2.0, height / 8.0, length / 2.0);
            world.insert(body, shell.mass_properties(mass)).0
        });
        let bodies = bodies.collect();
        world.step();
        Self { world, bodies, plan }
    }

    /// A timing means nothing if the cars fell through the floor or stood still.
    pub fn assert_all_driving(&self) {
        for &handle in &self.bodies {
            let body = &self.world.bodies[handle];
            let (speed_mps, upright) = (body.linvel().length(), (*body.rotation() * Vector::Y).y);
            assert!((speed_mps - SPEED_MPS).abs() < 3.0, "a car ended at {speed_mps} m/s");
            let is_circling = body.angvel().y.abs() > 0.1;
            assert!(
                upright > 0.95 && is_circling == (self.plan.steer_rad > 0.0),
                "a car has left its plan"
            );
        }
    }
}

pub fn throttle(body: &RigidBody) -> f32 {
    (0.3 * (SPEED_MPS + 0.5 - body.linvel().length())).clamp(0.0, 1.0)
}

/// Rays look only for the ground, which is the cheapest filter that rapier has.
pub fn ray_filter() -> QueryFilter<'static> {
    QueryFilter::exclude_dynamic()
}
