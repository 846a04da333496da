//! The class that drives a `PhysicsSim`. Its doc comments are also its page in Godot's help.

use godot::prelude::*;
use gripline::Driver;
use gripline::contract::driver_output;
use gripline_abi::{Failure, sims};
use serde_json::Value;

use crate::files::Folder;
use crate::json;
use crate::physics_sim::PhysicsSim;
use crate::shared::Shared;
use crate::status::{given, invalid, keep, status_methods, within};

/// Drives a `PhysicsSim` along a path, times its laps, and asks for a rescue when it is stuck.
///
/// Call `set_up`, then `drive` before each of the car's steps. `GriplinePathDriver` does all that.
#[derive(GodotClass)]
#[class(init, base = RefCounted, tool)]
pub struct GriplineDriver {
    pub seated: Shared<Option<Seated>>,
    pub failure: Option<Failure>,
}

pub struct Seated {
    pub driver: Driver,
    /// Its car's, which lives as long as the object.
    pub handle: u64,
    _sim: Gd<PhysicsSim>,
}

#[godot_api]
impl GriplineDriver {
    /// Takes the wheel of `sim`. `setup` is a dictionary or JSON text with a `path`, `streets`, a car to
    /// `chase` or `flee`, or a `circuit`, which may be a file. It may have a `personality`, a `seed`, and anything that `tune` takes.
    /// A personality with its own assists fits them to the car. Returns the status. A bad set-up
    /// changes nothing.
    #[func]
    fn set_up(&mut self, sim: Option<Gd<PhysicsSim>>, setup: Variant) -> i32 {
        keep(&mut self.failure, || {
            let sim = given(sim, "sim")?;
            let mut fields = json::parse(&json::to_text(&setup, "the set-up")?)?;
            Folder::default().fill_circuit(fields.get_mut("circuit")).map_err(within("circuit"))?;
            let setup = Value::Object(fields).to_string();
            let driver = sim.bind().lend(|sim| Ok(Driver::new(sim, &setup)?))?;
            let handle = sim.bind().handle();
            *self.seated.borrow_mut() = Some(Seated { driver, handle, _sim: sim });
            Ok(())
        });
        self.get_status()
    }

    /// Changes `skill`, `pace`, `aim_m`, `lane_m`, `speed_limit_mps`, `chase`, `flee` or `tactic`, given as a dictionary or JSON
    /// text. `null` restores a default. Returns the status.
    #[func]
    fn tune(&mut self, settings: Variant) -> i32 {
        let settings = json::to_text(&settings, "settings");
        self.attempt(|it| Ok(it.driver.tune(&settings?)?));
        self.get_status()
    }

    /// Takes a step's inputs, which hold the body's motion, and returns them with the controls filled
    /// in. `others` holds an `OBSTACLE_INPUT_` record for each car and obstacle, and may hold this car's
    /// too. A refused call returns the inputs as they were; see `get_status`.
    #[func]
    fn drive(
        &mut self,
        mut inputs: PackedFloat32Array,
        others: PackedFloat32Array,
        dt: f32,
    ) -> PackedFloat32Array {
        self.attempt(|it| it.drive(inputs.as_mut_slice(), others.as_slice(), dt));
        inputs
    }

    /// What it is doing, as a `DRIVER_OUTPUT_` record. It is all zeros until it is set up.
    #[func]
    fn get_state(&self) -> PackedFloat32Array {
        self.seated
            .borrow()
            .as_ref()
            .map_or([0.0; driver_output::STRIDE], |it| it.driver.state())
            .into()
    }
}

status_methods!(GriplineDriver);

impl GriplineDriver {
    fn attempt(&mut self, action: impl FnOnce(&mut Seated) -> Result<(), Failure>) {
        keep(&mut self.failure, || action(Seated::of(&mut self.seated.borrow_mut())?));
    }
}

impl Seated {
    pub fn of(seat: &mut Option<Self>) -> Result<&mut Self, Failure> {
        seat.as_mut().ok_or_else(|| invalid("it has no car; call set_up first"))
    }

    pub fn drive(&mut self, inputs: &mut [f32], others: &[f32], dt: f32) -> Result<(), Failure> {
        Ok(sims::with(self.handle, |sim| self.driver.drive(sim, inputs, others, dt))??)
    }
}
