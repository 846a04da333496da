//! The car in a hosted race, and in a save: both of which put its body somewhere.

use godot::prelude::*;
use gripline::contract::input;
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
        self.runner.borrow_mut().last_refusal.clear();
        let Some((has_body, other_car)) = self.accept(loaded) else { return false };
        if let Some(car) = other_car {
            self.car = car.as_str().into();
            self.swap_spec(None);
        }
        self.runner.borrow_mut().has_stepped = false;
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
        if self.run(|it| it.show_frame(gauges.as_slice(), wheels.as_slice())) {
            self.signals().looks_changed().emit();
        }
    }
}

impl GriplineCar3D {
    fn motion_record(&mut self, dt: f32) -> [f32; input::STRIDE] {
        self.flush_transform();
        self.runner.borrow_mut().motion_record(dt)
    }

    /// Gives the physics server any move that a script has made.
    pub(super) fn flush_transform(&mut self) {
        if self.base().is_inside_tree() {
            self.base_mut().force_update_transform();
        }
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
        let own = car.knobs.lock().controls();
        let is_driven = own[..input::SLIPSTREAM] != record[..input::SLIPSTREAM];
        car.runner.borrow_mut().directed = std::array::from_fn(|slot| {
            let is_taken =
                if slot == input::SLIPSTREAM { own[slot] != record[slot] } else { is_driven };
            is_taken.then_some(record[slot])
        });
        if placed >> seat & 1 == 1 {
            car.take_motion(record);
        }
    }
}
