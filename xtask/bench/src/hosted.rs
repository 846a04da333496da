//! Gripline's cars, with rapier3d as their host.

use std::time::Instant;

use gripline::contract::{input, output, wheel_input, wheel_input_index};
use gripline::{CarSpec, Description, Error, PhysicsSim};
use rapier3d::prelude::*;

use crate::Phases;
use crate::fleet::{CARS, DT, Fleet, Ground, Plan, STEER_RAD, ray_filter, throttle};

struct Car {
    sim: PhysicsSim,
    inputs: Vec<f32>,
    outputs: Vec<f32>,
}

pub struct Hosted {
    ground: Ground,
    description: Description,
    cars: Vec<Car>,
}

impl Hosted {
    /// Cars of one kind share their constants. With as many `kinds` as cars, none does.
    pub fn new(spec: &CarSpec, surface: usize, kinds: usize) -> Result<Self, Error> {
        let car = |index: usize| {
            let sim =
                PhysicsSim::from_spec(&spec.with(&format!(r#"{{"name": "{}"}}"#, index % kinds))?)?;
            let mut inputs = vec![0.0; sim.input_count()];
            inputs[input::STEER] = -STEER_RAD / spec.steering.lock_rad;
            for wheel in 0..2 * spec.axles.len() {
                inputs[wheel_input_index(wheel, wheel_input::SURFACE)] = surface as f32;
            }
            Ok(Car { inputs, outputs: vec![0.0; sim.output_count()], sim })
        };
        let cars: Vec<Car> = (0..CARS).map(car).collect::<Result<_, _>>()?;
        let description = cars[0].sim.describe();
        Ok(Self { ground: Ground::new(&description, Plan::CIRCLING), description, cars })
    }

    fn fill_inputs(&mut self) {
        let queries = self.ground.world.query_pipeline_with_filter(ray_filter());
        for (Car { inputs, .. }, &handle) in self.cars.iter_mut().zip(&self.ground.bodies) {
            let body = &self.ground.world.bodies[handle];
            let mut put = |first: usize, values: &[f32]| {
                inputs[first..][..values.len()].copy_from_slice(values)
            };
            put(input::THROTTLE, &[throttle(body)]);
            put(input::POSITION_X, &body.translation().to_array());
            put(input::ORIENTATION_X, &body.rotation().to_array());
            put(input::VELOCITY_X, &body.linvel().to_array());
            put(input::ANGULAR_VELOCITY_X, &body.angvel().to_array());
            let down = *body.rotation() * Vector::NEG_Y;
            for (index, wheel) in self.description.wheels.iter().enumerate() {
                let ray = Ray::new(body.position() * Vector::from(wheel.ray_origin), down);
                let first = wheel_input_index(index, wheel_input::DISTANCE_M);
                match queries.cast_ray_and_get_normal(&ray, wheel.ray_length_m, true) {
                    Some((_, hit)) => {
                        put(first, &[hit.time_of_impact, hit.normal.x, hit.normal.y, hit.normal.z])
                    }
                    None => put(first, &[-1.0]),
                }
            }
        }
    }

    fn move_bodies(&mut self) {
        for (Car { outputs, .. }, &handle) in self.cars.iter().zip(&self.ground.bodies) {
            let body = &mut self.ground.world.bodies[handle];
            body.apply_impulse(Vector::from_slice(&outputs[output::FORCE_X..]) * DT, false);
            body.apply_torque_impulse(Vector::from_slice(&outputs[output::TORQUE_X..]) * DT, false);
        }
        self.ground.world.step();
    }
}

impl Fleet for Hosted {
    fn tick(&mut self) -> Phases {
        let start = Instant::now();
        self.fill_inputs();
        let filled = Instant::now();
        for Car { sim, inputs, outputs } in &mut self.cars {
            sim.step(inputs, DT, outputs).expect("rapier's state is a valid input");
        }
        let stepped = Instant::now();
        self.move_bodies();
        Phases { rays: filled - start, model: stepped - filled, body: stepped.elapsed() }
    }

    fn ground(&self) -> &Ground {
        &self.ground
    }
}
