//! A small host of our own: a full 3D rigid body on a plane, driven through the flat arrays as any
//! engine would drive it. Road tests and the test suite run on it.

mod driver;
mod flat_out;
mod grip_diagram;
mod handling;
mod manoeuvre;
mod performance;
mod road_test;

pub use flat_out::FlatOut;
pub use grip_diagram::GripDiagram;
pub use handling::{Handling, SineWithDwell};
pub use manoeuvre::{Cue, Response};
pub use road_test::RoadTest;

use super::describe::Description;
use super::{Motion, PhysicsSim};
use crate::contract::{self, input, output, wheel_input};
use crate::error::Error;
use crate::math::{Basis, Quat, STANDARD_GRAVITY_MPS2, Vec3};
use crate::vehicle::Controls;

/// A car on a rigid body, over a plane through the origin, or over the shared ground that its car has been given.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Rig {
    /// The car. Change it with [`Rig::change`], which refits the body.
    pub sim: PhysicsSim,
    /// The length of a tick, 1/240 s at first.
    pub dt: f32,
    /// The acceleration of gravity.
    pub gravity: Vec3,
    /// The plane's unit normal. Call [`Rig::place`] after changing it.
    pub ground_normal: Vec3,
    /// The velocity of the plane's surface, along itself.
    pub ground_velocity: Vec3,
    /// The id of the plane's surface.
    pub surface: u8,
    /// Another for the left wheels.
    pub left_surface: Option<u8>,
    /// The slipstream input.
    pub slipstream: f32,
    /// The centre of mass.
    pub position: Vec3<f64>,
    /// The body's orientation.
    pub orientation: Quat,
    /// The centre of mass's velocity.
    pub velocity: Vec3,
    /// The body's angular velocity, in world axes.
    pub angular_velocity: Vec3,
    description: Description,
    inputs: Vec<f32>,
    outputs: Vec<f32>,
}

impl Rig {
    /// The car at rest on level ground, facing -Z.
    pub fn new(sim: PhysicsSim) -> Self {
        let description = sim.describe();
        Self {
            dt: 1.0 / 240.0,
            gravity: Vec3::UP * -STANDARD_GRAVITY_MPS2,
            ground_normal: Vec3::UP,
            ground_velocity: Vec3::ZERO,
            surface: 0,
            left_surface: None,
            slipstream: 0.0,
            position: Vec3::new(0.0, description.centre_of_mass_height_m.into(), 0.0),
            orientation: Quat::IDENTITY,
            velocity: Vec3::ZERO,
            angular_velocity: Vec3::ZERO,
            inputs: vec![0.0; sim.input_count()],
            outputs: vec![0.0; sim.output_count()],
            description,
            sim,
        }
    }

    /// Stands the car on the plane at the origin, turned left by `heading_rad`, and rolling.
    ///
    /// # Errors
    /// As for [`PhysicsSim::reset`].
    pub fn place(&mut self, heading_rad: f32, speed_mps: f32) -> Result<(), Error> {
        self.sim.reset(speed_mps)?;
        let normal = self.ground_normal;
        let tilt = Quat { xyz: Vec3::UP.cross(normal), w: 1.0 + normal.y }.normalised();
        self.orientation = tilt * Quat::from_axis_angle(Vec3::UP, heading_rad);
        self.position = (normal * self.description.centre_of_mass_height_m).map(f64::from);
        self.velocity = self.orientation.rotate(Vec3::FORWARD) * speed_mps + self.ground_velocity;
        self.angular_velocity = Vec3::ZERO;
        Ok(())
    }

    /// Changes the car as it drives, and gives the body its new mass and rays.
    ///
    /// # Errors
    /// As for [`PhysicsSim::change`].
    pub fn change(&mut self, changes: &str) -> Result<(), Error> {
        self.sim.change(changes)?;
        self.description = self.sim.describe();
        Ok(())
    }

    /// Casts the rays, steps the car, and moves the body by semi-implicit Euler, as game engines do.
    ///
    /// # Errors
    /// As for [`PhysicsSim::step`].
    pub fn step(&mut self, controls: &Controls) -> Result<(), Error> {
        self.write_inputs(controls);
        self.sim.step(&self.inputs, self.dt, &mut self.outputs)?;

        let vector =
            |x: usize| Vec3::new(self.outputs[x], self.outputs[x + 1], self.outputs[x + 2]);
        let (force, torque) = (vector(output::FORCE_X), vector(output::TORQUE_X));
        let basis = Basis::from(self.orientation);
        let inertia = Vec3::from(self.description.inertia_kgm2);
        let spin = basis.to_local(self.angular_velocity);
        let net_torque = basis.to_local(torque) - spin.cross(spin.scaled_by(inertia));
        let turning = basis.to_world(net_torque.scaled_by(inertia.map(|inertia| 1.0 / inertia)));

        let acceleration = force * (1.0 / self.description.mass_kg) + self.gravity;
        self.velocity = (self.velocity + acceleration * self.dt).snap();
        self.angular_velocity = (self.angular_velocity + turning * self.dt).snap();
        self.position += (self.velocity * self.dt).map(f64::from);
        self.orientation = self.orientation.turned(self.angular_velocity * self.dt);
        Ok(())
    }

    fn write_inputs(&mut self, controls: &Controls) {
        let inputs = &mut self.inputs;
        contract::write_controls(controls, inputs);
        inputs[input::SLIPSTREAM] = self.slipstream;
        let body = Motion {
            position: self.position.single(),
            orientation: self.orientation,
            velocity: self.velocity,
            spin: self.angular_velocity,
        };
        super::inputs::write_motion(&body, inputs);
        let mut put =
            |first: usize, values: &[f32]| inputs[first..][..values.len()].copy_from_slice(values);

        let normal = Basis::from(self.orientation).to_local(self.ground_normal);
        let height_m = self.position.dot(self.ground_normal.map(f64::from)) as f32;
        for (index, wheel) in self.description.wheels.iter().enumerate() {
            let distance_m = (height_m + normal.dot(wheel.ray_origin.into())) / normal.y;
            let hit = !self.sim.has_ground()
                && normal.y > 0.0
                && (0.0..=wheel.ray_length_m).contains(&distance_m);
            let slot = |slot| contract::wheel_input_index(index, slot);
            put(slot(wheel_input::DISTANCE_M), &[if hit { distance_m } else { -1.0 }]);
            put(slot(wheel_input::NORMAL_X), &self.ground_normal.to_array());
            put(slot(wheel_input::GROUND_VELOCITY_X), &self.ground_velocity.to_array());
            put(
                slot(wheel_input::SURFACE),
                &[self
                    .left_surface
                    .filter(|_| wheel.rest_position[0] < 0.0)
                    .unwrap_or(self.surface)
                    .into()],
            );
        }
    }

    /// The car's description.
    pub fn description(&self) -> &Description {
        &self.description
    }

    /// The inputs of the last step.
    pub fn inputs(&self) -> &[f32] {
        &self.inputs
    }

    /// The outputs of the last step.
    pub fn outputs(&self) -> &[f32] {
        &self.outputs
    }

    /// One [`contract::wheel_output`] slot of one wheel, from the last step.
    ///
    /// # Panics
    /// If there is no such wheel or slot.
    pub fn wheel(&self, wheel: usize, slot: usize) -> f32 {
        let records = &self.outputs[contract::FIRST_WHEEL_OUTPUT..];
        records.as_chunks::<{ contract::wheel_output::STRIDE }>().0[wheel][slot]
    }

    /// The body's velocity in its own axes.
    pub fn own_velocity(&self) -> Vec3 {
        Basis::from(self.orientation).to_local(self.velocity)
    }

    /// The body's speed along its nose.
    pub fn speed_mps(&self) -> f32 {
        -self.own_velocity().z
    }
}
