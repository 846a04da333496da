//! rapier3d's own ray-cast vehicle, with the same mass, size and springs.

use gripline::{CarSpec, Description, Error, PhysicsSim};
use rapier3d::control::{DynamicRayCastVehicleController, WheelTuning};
use rapier3d::prelude::*;

use crate::bodies::{Bodies, throttle};
use crate::fleet::Fleet;

/// Each wheel's drive force at full throttle, for each kilogram of car.
const DRIVE_MPS2: f32 = 1.0;

pub struct Peer {
    bodies: Bodies,
    vehicles: Vec<DynamicRayCastVehicleController>,
}

impl Peer {
    pub fn new(
        spec: &CarSpec,
        steer_rad: f32,
        bodies: impl FnOnce(&Description) -> Bodies,
    ) -> Result<Self, Error> {
        let car = PhysicsSim::from_spec(spec)?.describe();
        let bodies = bodies(&car);
        let vehicle = |&body| {
            let mut vehicle = DynamicRayCastVehicleController::new(body);
            vehicle.index_forward_axis = 2;
            for (index, wheel) in car.wheels.iter().enumerate() {
                let suspension = &spec.axles[index / 2].suspension;
                // rapier's rates are for each kilogram of car.
                let tuning = WheelTuning {
                    suspension_stiffness: suspension.spring_n_per_m / car.mass_kg,
                    suspension_compression: suspension.bump_damping_ns_per_m / car.mass_kg,
                    suspension_damping: suspension.rebound_damping_ns_per_m / car.mass_kg,
                    max_suspension_force: f32::MAX,
                    ..WheelTuning::default()
                };
                let length_m =
                    wheel.ray_origin[1] - wheel.rest_position[1] + suspension.droop_travel_m;
                let origin = wheel.ray_origin.into();
                let added = vehicle.add_wheel(
                    origin,
                    Vector::NEG_Y,
                    Vector::X,
                    length_m,
                    wheel.radius_m,
                    &tuning,
                );
                added.steering = if index < 2 { steer_rad } else { 0.0 };
            }
            vehicle
        };
        Ok(Self { vehicles: bodies.handles.iter().map(vehicle).collect(), bodies })
    }

    /// `angle_rad` gives each car's, from its number and its body.
    pub fn steer(&mut self, mut angle_rad: impl FnMut(usize, &RigidBody) -> f32) {
        for (index, vehicle) in self.vehicles.iter_mut().enumerate() {
            let angle_rad = angle_rad(index, &self.bodies.world.bodies[vehicle.chassis]);
            vehicle.wheels_mut()[..2].iter_mut().for_each(|wheel| wheel.steering = angle_rad);
        }
    }

    fn tick(&mut self) {
        let world = &mut self.bodies.world;
        for vehicle in &mut self.vehicles {
            let body = &world.bodies[vehicle.chassis];
            let force_n = throttle(body) * DRIVE_MPS2 * body.mass();
            vehicle.wheels_mut().iter_mut().for_each(|wheel| wheel.engine_force = force_n);
            let queries = world.broad_phase.as_query_pipeline_mut(
                world.narrow_phase.query_dispatcher(),
                &mut world.bodies,
                &mut world.colliders,
                // Rays look only for the ground, which is the cheapest filter that rapier has.
                QueryFilter::exclude_dynamic(),
            );
            vehicle.update_vehicle(world.integration_parameters.dt, queries);
        }
        world.step();
    }
}

impl Fleet for Peer {
    fn frame(&mut self) {
        (0..self.bodies.ticks_a_frame).for_each(|_| self.tick());
    }

    fn speeds_mps(&mut self) -> Vec<f32> {
        self.bodies.speeds_mps()
    }
}
