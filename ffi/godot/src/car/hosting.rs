//! The car in a hosted race, and in a save: both of which put its body somewhere.

use godot::prelude::*;
use gripline::contract::{FIRST_WHEEL_OUTPUT, input};
use gripline_abi::{Failure, sims};

use super::GriplineCar3D;
use crate::senses::read_vector;
use crate::status::invalid;

#[godot_api(secondary)]
impl GriplineCar3D {
    /// The car, its whole state and its body's motion, as text to store or send. It is empty if refused.
    #[func]
    fn save(&mut self) -> String {
        let motion = self.motion_record(1.0);
        let saved = self.with_sim(|sim| Ok(sim.save_with_body(&motion)?));
        self.accept(saved).unwrap_or_default()
    }

    /// Becomes the car in a save, and gives the body that one's mass, place and speed. A `PhysicsSim`'s save leaves the
    /// body where it is. Returns false, and changes nothing, if the text is no sound save.
    #[func]
    fn load_save(&mut self, save: String) -> bool {
        let mut motion = [0.0; input::STRIDE];
        let loaded = self.with_sim(|sim| {
            let before = sim.spec().clone();
            let has_body = sim.load_save_with_body(&save, &mut motion)?;
            Ok((has_body, (*sim.spec() != before).then(|| sim.spec().to_json())))
        });
        self.last_refusal.clear();
        let Some((has_body, other_car)) = self.accept(loaded) else { return false };
        if let Some(car) = other_car {
            self.car = car.as_str().into();
            self.swap_spec(None);
        }
        self.has_stepped = false;
        self.fit_body();
        if has_body {
            self.take_motion(&motion);
        }
        true
    }

    /// Shows a frozen car as one in a replay: its `outputs` and its wheels. `gauges` and `wheels` are one seat's share of
    /// those records of a `Match`.
    #[func]
    fn show_frame(&mut self, gauges: PackedFloat32Array, wheels: PackedFloat32Array) {
        let Some((own, own_wheels)) =
            self.outputs.as_mut_slice().split_at_mut_checked(FIRST_WHEEL_OUTPUT)
        else {
            return;
        };
        own.iter_mut()
            .zip(gauges.as_slice())
            .chain(own_wheels.iter_mut().zip(wheels.as_slice()))
            .for_each(|(own, given)| *own = *given);
        let (node, centre_of_mass) = (self.to_gd().upcast(), self.base().get_center_of_mass());
        self.posed.pose(
            &node,
            (&self.wheel_nodes, &self.rests),
            &self.outputs.as_slice()[FIRST_WHEEL_OUTPUT..],
            centre_of_mass,
        );
        self.review_looks(centre_of_mass);
    }
}

impl GriplineCar3D {
    /// As a script would set them.
    pub fn work_controls(&mut self, inputs: &[f32; input::STRIDE], hazard: bool) {
        [self.throttle, self.brake, self.steer, self.handbrake, self.clutch, self.boost] = [
            input::THROTTLE,
            input::BRAKE,
            input::STEER,
            input::HANDBRAKE,
            input::CLUTCH,
            input::BOOST,
        ]
        .map(|it| inputs[it].into());
        [self.shift, self.gear_lever] =
            [input::SHIFT, input::GEAR_LEVER].map(|it| inputs[it] as i64);
        self.hazard = hazard;
    }

    /// The first record of the next step's inputs. Out of the world, it is from the node's own properties.
    pub fn motion_record(&mut self, dt: f32) -> [f32; input::STRIDE] {
        let mut record = [0.0; input::STRIDE];
        let chassis = self.read_motion(dt).unwrap_or_else(|| {
            let body = self.base();
            let place = if body.is_inside_tree() {
                body.get_global_transform()
            } else {
                body.get_transform()
            };
            let (centre_of_mass, velocity, spin) = (
                body.get_center_of_mass(),
                body.get_linear_velocity(),
                body.get_angular_velocity(),
            );
            crate::senses::Chassis {
                pose: place.translated_local(centre_of_mass),
                velocity,
                spin,
                centre_of_mass,
            }
        });
        chassis.write(&mut record);
        record[..=input::SLIPSTREAM].copy_from_slice(&self.controls());
        record
    }

    fn take_motion(&mut self, record: &[f32]) {
        let [x, y, z, w] = std::array::from_fn(|it| record[input::ORIENTATION_X + it]);
        let pose = Transform3D::new(
            Basis::from_quaternion(Quaternion::new(x, y, z, w).normalized()),
            read_vector(record, input::POSITION_X),
        );
        self.put(
            pose,
            read_vector(record, input::VELOCITY_X),
            read_vector(record, input::ANGULAR_VELOCITY_X),
        );
        self.signals().respawned().emit();
    }
}

/// Runs a hosted match's rules for one tick, and says how the cars are to be directed. See `Match.host_cars`.
pub fn host(
    game: &mut gripline::Match,
    cars: &mut [Option<Gd<GriplineCar3D>>],
    dt: f64,
) -> Result<(Vec<f32>, u64), Failure> {
    let (mut inputs, mut handles) = (vec![0.0; cars.len() * input::STRIDE], Vec::new());
    for (car, record) in cars.iter_mut().zip(inputs.chunks_mut(input::STRIDE)) {
        match car {
            Some(car) => {
                let mut car = car.bind_mut();
                record.copy_from_slice(&car.motion_record(dt as f32));
                handles.push(car.handle);
            }
            None => handles.push(0),
        }
    }
    let placed =
        game.host_with(cars.len(), &mut inputs, dt, |seat, action| match handles[seat] {
            0 => Err(invalid(format!(
                "cars[{seat}] is no GriplineCar3D; if it has gone, remove its seat"
            ))),
            handle => sims::with(handle, action),
        })?;
    Ok((inputs, placed))
}

/// The cars' signals may use the match, so this comes once that is free.
pub fn direct(cars: &mut [Option<Gd<GriplineCar3D>>], (inputs, placed): (Vec<f32>, u64)) {
    for (seat, (car, record)) in cars.iter_mut().zip(inputs.chunks(input::STRIDE)).enumerate() {
        let Some(mut car) = car.as_mut().filter(|it| it.is_instance_valid()).map(Gd::bind_mut)
        else {
            continue;
        };
        // Controls that the race has left alone may yet be changed before the step.
        let own = car.controls();
        let is_driven = own[..input::SLIPSTREAM] != record[..input::SLIPSTREAM];
        car.directed = std::array::from_fn(|slot| {
            let is_taken =
                if slot == input::SLIPSTREAM { own[slot] != record[slot] } else { is_driven };
            is_taken.then_some(record[slot])
        });
        if placed >> seat & 1 == 1 {
            car.take_motion(record);
        }
    }
}
