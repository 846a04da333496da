//! A rapier3d world of some ground, and of car bodies that meet nothing.

use gripline::Description;
use rapier3d::prelude::*;

use crate::fleet::FRAME_HZ;
use crate::hills::{self, Hills};

pub struct Bodies {
    pub world: PhysicsWorld,
    pub handles: Vec<RigidBodyHandle>,
    pub ticks_a_frame: u32,
}

impl Bodies {
    pub fn on_hills(hills: &Hills, tick_hz: u32, car: &Description) -> Self {
        let starts = (0..hills::CARS).map(|it| Pose::from_translation(hills::start(it).into()));
        Self::new((&hills.vertices, &hills.triangles), tick_hz, car, starts)
    }

    /// Each of `starts` is the point on the ground where a car stands.
    pub fn new(
        (vertices, triangles): (&[[f32; 3]], &[[u32; 3]]),
        tick_hz: u32,
        car: &Description,
        starts: impl Iterator<Item = Pose>,
    ) -> Self {
        let mut world = PhysicsWorld::new();
        world.integration_parameters.dt = 1.0 / tick_hz as f32;
        // Its best settings. Four iterations are for bodies that touch, and nothing but rays meets the ground.
        world.integration_parameters.num_solver_iterations = 1;
        world.integration_parameters.max_ccd_substeps = 0;
        let floor = ColliderBuilder::trimesh_with_flags(
            vertices.iter().map(|&it| it.into()).collect(),
            triangles.to_vec(),
            TriMeshFlags::MERGE_DUPLICATE_VERTICES,
        );
        let floor = floor.expect("there are triangles").collision_groups(InteractionGroups::none());
        world.insert(RigidBodyBuilder::fixed(), floor);
        let [width, height, length] = car.size_m;
        let mass = MassProperties::new(Vector::ZERO, car.mass_kg, car.inertia_kgm2.into());
        let handles = starts.map(|start| {
            let raised = Pose::from_translation(Vector::Y * (car.centre_of_mass_height_m + 0.2));
            let body = RigidBodyBuilder::dynamic().pose(start * raised).can_sleep(false);
            let shell = ColliderBuilder::cuboid(width / 2.0, height / 8.0, length / 2.0)
                .collision_groups(InteractionGroups::none());
            world.insert(body, shell.mass_properties(mass)).0
        });
        let handles = handles.collect();
        world.step();
        Self { world, handles, ticks_a_frame: tick_hz / FRAME_HZ }
    }

    /// See [`Fleet::speeds_mps`](crate::fleet::Fleet::speeds_mps).
    pub fn speeds_mps(&self) -> Vec<f32> {
        let bodies = self.handles.iter().map(|&it| &self.world.bodies[it]);
        bodies
            .filter(|it| (*it.rotation() * Vector::Y).y > 0.9 && it.angvel().y.abs() > 0.1)
            .map(|it| it.linvel().length())
            .collect()
    }
}

pub fn throttle(body: &RigidBody) -> f32 {
    hills::throttle(hills::SPEED_MPS, body.linvel().length())
}
