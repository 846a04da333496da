//! Gripline's cars on shared ground, with rapier3d as their host.

use gripline::contract::{input, output, wheel_input, wheel_input_index};
use gripline::{
    CarSpec, Error, GroundFilter, GroundShape, PhysicsSim, PieceSpec, SharedGround, Workers,
};
use rapier3d::prelude::*;

use crate::bodies::{Bodies, throttle};
use crate::fleet::Fleet;
use crate::hills::{CARS, Hills, STEER_RAD};

pub struct Hosted {
    bodies: Bodies,
    sims: Vec<PhysicsSim>,
    inputs: Vec<f32>,
    outputs: Vec<f32>,
    workers: Workers,
}

impl Hosted {
    pub fn new(hills: &Hills, spec: &CarSpec, tick_hz: u32) -> Result<Self, Error> {
        let (ground, mut sim) = (SharedGround::new(), PhysicsSim::from_spec(spec)?);
        let shape =
            GroundShape::mesh(hills.vertices.as_flattened(), hills.triangles.as_flattened(), &[])?;
        ground.add(&shape, &PieceSpec::default())?;
        sim.set_ground(Some(&ground), &GroundFilter::default());
        let (car, mut inputs) = (sim.describe(), vec![0.0; sim.input_count()]);
        inputs[input::STEER] = -STEER_RAD / spec.steering.lock_rad;
        for wheel in 0..car.wheels.len() {
            inputs[wheel_input_index(wheel, wheel_input::DISTANCE_M)] = -1.0;
        }
        Ok(Self {
            bodies: Bodies::on_hills(hills, tick_hz, &car),
            inputs: inputs.repeat(CARS),
            outputs: vec![0.0; CARS * sim.output_count()],
            sims: vec![sim; CARS],
            workers: Workers::new(1),
        })
    }

    fn tick(&mut self) {
        let Self { bodies: Bodies { world, handles, .. }, sims, inputs, outputs, workers } = self;
        let (dt, strides) =
            (world.integration_parameters.dt, [inputs.len(), outputs.len()].map(|it| it / CARS));
        for (inputs, &handle) in inputs.chunks_mut(strides[0]).zip(&*handles) {
            let body = &world.bodies[handle];
            let mut put = |first: usize, values: &[f32]| {
                inputs[first..][..values.len()].copy_from_slice(values)
            };
            put(input::THROTTLE, &[throttle(body)]);
            put(input::POSITION_X, &body.translation().to_array());
            put(input::ORIENTATION_X, &body.rotation().to_array());
            put(input::VELOCITY_X, &body.linvel().to_array());
            put(input::ANGULAR_VELOCITY_X, &body.angvel().to_array());
        }
        let refused = workers.step(sims, inputs, dt, outputs);
        assert!(refused.is_ok_and(|it| it.is_empty()), "rapier's state is a valid input");
        for (outputs, &handle) in outputs.chunks(strides[1]).zip(&*handles) {
            let body = &mut world.bodies[handle];
            body.apply_impulse(Vector::from_slice(&outputs[output::FORCE_X..]) * dt, false);
            body.apply_torque_impulse(Vector::from_slice(&outputs[output::TORQUE_X..]) * dt, false);
        }
        world.step();
    }
}

impl Fleet for Hosted {
    fn frame(&mut self) {
        (0..self.bodies.ticks_a_frame).for_each(|_| self.tick());
    }

    fn speeds_mps(&mut self) -> Vec<f32> {
        self.bodies.speeds_mps()
    }
}
