//! The class that scripts see. Its doc comments are also its page in Godot's help.

mod ground;
mod many;
mod towing;

use godot::prelude::*;
use gripline::{Part, Shelf};
use gripline_abi::{Failure, catalogue, guard, sims};

use crate::saved::GriplineCheckpoint;
use crate::status::{given, status_methods};
use crate::{files, json};

pub const FIRST_CAR: &str = "hatchback";
/// In place of a part's code.
const WHOLE_CAR: i64 = -1;

/// A car on a rigid body that you own.
///
/// Each physics tick, fill the inputs, call `step`, and apply the force and torque that come back.
/// `GriplineCar3D` does all that. A new one is the hatchback.
#[derive(GodotClass)]
#[class(base = RefCounted, tool)]
pub struct PhysicsSim {
    /// 0, which every call refuses, if the table of handles was full.
    handle: u64,
    failure: Option<Failure>,
}

#[godot_api]
impl IRefCounted for PhysicsSim {
    fn init(_base: Base<RefCounted>) -> Self {
        let made = guard(|| sims::insert(gripline::PhysicsSim::new(FIRST_CAR)?));
        Self { handle: *made.as_ref().unwrap_or(&0), failure: made.err() }
    }
}

#[godot_api]
impl PhysicsSim {
    /// Advances the car by `dt` seconds and returns its outputs. The body's contacts may follow the
    /// last wheel's inputs. A refused step changes nothing and returns zeros; see `get_status`.
    #[func]
    fn step(&mut self, inputs: PackedFloat32Array, dt: f32) -> PackedFloat32Array {
        let mut outputs = PackedFloat32Array::new();
        self.attempt(|sim| {
            outputs.resize(sim.output_count());
            Ok(sim.step(inputs.as_slice(), dt, outputs.as_mut_slice())?)
        });
        outputs
    }

    /// Becomes another car: a catalogue name, the path of a `.json` file, or JSON text. Returns
    /// the status. A bad car changes nothing.
    #[func]
    fn load_car(&mut self, car: GString) -> i32 {
        self.attempt(|sim| files::sim(&car.to_string()).map(|new| sim.replace(new)))
    }

    /// Changes parts, assists or single numbers while the car drives on, with no jolt. `changes`
    /// is a dictionary such as `{"engine": "v8", "assists.abs": 0}`, or JSON text. Read `describe`
    /// again before the next step. Returns the status. A bad change, or one to another number of
    /// axles, changes nothing.
    #[func]
    fn change_car(&mut self, changes: Variant) -> i32 {
        self.attempt(|sim| Ok(sim.change(&json::to_text(&changes, "changes")?)?))
    }

    /// Fits new tyres of the same kind, as a pit stop does. Returns the status.
    #[func]
    fn renew_tyres(&mut self) -> i32 {
        self.attempt(|sim| {
            sim.renew_tyres();
            Ok(())
        })
    }

    /// Sets how full the tank and the battery are, each from 0 to 1. Returns the status.
    #[func]
    fn refill(
        &mut self,
        #[opt(default = 1.0)] fuel: f32,
        #[opt(default = 1.0)] charge: f32,
    ) -> i32 {
        self.attempt(|sim| Ok(sim.refill(fuel, charge)?))
    }

    /// Steps it in low detail, as suits traffic and far cars, or in full. A `GriplineCar3D` sets this from its `detail_m`.
    #[func]
    fn set_low_detail(&mut self, is_low: bool) -> i32 {
        let detail = if is_low { gripline::Detail::Low } else { gripline::Detail::Full };
        self.attempt(|sim| {
            sim.set_detail(detail);
            Ok(())
        })
    }

    /// Sets what is in the tank of boost, up to 100, and gives a burst of this many seconds. Returns the status.
    #[func]
    fn set_boost(&mut self, level: f32, #[opt(default = 0.0)] burst_s: f32) -> i32 {
        self.attempt(|sim| Ok(sim.set_boost(level, burst_s)?))
    }

    /// The health of a part, which is a `GriplineSlots.PART_` code, from 1 (whole) to 0 (destroyed).
    /// It is -1 if there is no such part; see `get_error_message`.
    #[func]
    fn health(&mut self, part: i64) -> f32 {
        let mut health = -1.0;
        self.attempt(|sim| {
            health = sim.health(Part::from_code(part)?);
            Ok(())
        });
        health
    }

    /// Sets a part's health, from 0 to 1. Its dents stay, and the next step gives the events that
    /// follow. Returns the status.
    #[func]
    fn set_health(&mut self, part: i64, health: f32) -> i32 {
        self.attempt(|sim| Ok(sim.set_health(Part::from_code(part)?, health)?))
    }

    /// Makes a part as new and beats out its dents. With no part, or -1, the whole car. Returns the
    /// status.
    #[func]
    fn repair(&mut self, #[opt(default = WHOLE_CAR)] part: i64) -> i32 {
        self.attempt(|sim| {
            sim.repair((part != WHOLE_CAR).then(|| Part::from_code(part)).transpose()?);
            Ok(())
        })
    }

    /// How far each node of the `lattice` in `describe` has moved, in car axes. X runs fastest, then
    /// Y, then Z. Read it when `GriplineSlots.OUTPUT_DENT_REVISION` changes.
    #[func]
    fn dents(&self) -> PackedVector3Array {
        self.read(|sim| Ok(sim.dents().into_iter().map(Vector3::from_array).collect()))
    }

    /// The id of a surface, from its name in any letter case or from its id. It is -1 if the car
    /// knows no such surface; see `get_error_message`.
    #[func]
    fn find_surface(&mut self, surface: Variant) -> i32 {
        let mut id = -1;
        self.attempt(|sim| {
            id = surface_id(sim, &surface)?.into();
            Ok(())
        });
        id
    }

    /// Says that you have corrected the body, as netcode does, so that the change since the last
    /// step is not read as a force. Returns the status.
    #[func]
    fn resync(&mut self) -> i32 {
        self.attempt(|sim| {
            sim.resync();
            Ok(())
        })
    }

    /// Respawns the car at a speed along its nose, on new tyres, with wheel spin and gear to
    /// match. Move the body and set its velocity yourself. Returns the status.
    #[func]
    fn reset(&mut self, speed_mps: f32) -> i32 {
        self.attempt(|sim| Ok(sim.reset(speed_mps)?))
    }

    /// The body, rays, parts, dent lattice and slot names of the car. Points and sizes are `Vector3`.
    #[func]
    pub fn describe(&self) -> VarDictionary {
        self.read(|sim| {
            let description = json::to_dictionary(&sim.describe().to_json())?;
            Ok(json::with_vectors(description.to_variant()).to())
        })
    }

    /// The complete car as JSON, which `load_car` takes back.
    #[func]
    fn get_spec_json(&self) -> String {
        self.read(|sim| Ok(sim.spec().to_json()))
    }

    /// The car's whole state, in memory. Keep your body's beside it.
    #[func]
    fn checkpoint(&self) -> Option<Gd<GriplineCheckpoint>> {
        self.read(|sim| Ok(Some(GriplineCheckpoint::of_sim(sim))))
    }

    /// Goes back to a checkpoint, and to the car that it was then. Returns the status.
    #[func]
    fn restore(&mut self, checkpoint: Option<Gd<GriplineCheckpoint>>) -> i32 {
        self.attempt(|sim| given(checkpoint, "checkpoint")?.bind().sim().map(|it| sim.restore(it)))
    }

    /// The car and its whole state, as text to store or send.
    #[func]
    fn save(&self) -> String {
        self.read(|sim| Ok(sim.save()))
    }

    /// Becomes the car in a save's text. Read `describe` again. Returns the status.
    #[func]
    fn load_save(&mut self, save: String) -> i32 {
        self.attempt(|sim| Ok(sim.load_save(&save)?))
    }

    /// A hash of its whole state.
    #[func]
    fn get_hash(&self) -> String {
        self.read(|sim| Ok(sim.hash().to_string()))
    }

    /// How many inputs a step needs.
    #[func]
    fn get_input_count(&self) -> i64 {
        self.read(|sim| Ok(sim.input_count() as i64))
    }

    /// How many outputs a step gives.
    #[func]
    fn get_output_count(&self) -> i64 {
        self.read(|sim| Ok(sim.output_count() as i64))
    }

    /// This car's handle for the C functions that the extension exports. It lasts as long as this
    /// object, which frees it.
    #[func]
    fn get_handle(&self) -> i64 {
        self.handle.cast_signed()
    }

    /// Makes the car fit to be driven by keys. If it has no steering aids, and no preset of assists but `road`, it takes the
    /// steering aids of this preset. Returns the status.
    #[func]
    fn aid_steering(&mut self, preset: String) -> i32 {
        self.attempt(|sim| Ok(sim.aid_steering(&preset)?))
    }

    /// Where to start the body of a part that fell off in the last step, and how it moves, indexed by the
    /// `GriplineSlots.THROW_OUTPUT_` slots. It is empty if refused.
    #[func]
    fn throw_part(&mut self, part: i64) -> PackedFloat32Array {
        let mut record = PackedFloat32Array::new();
        self.attempt(|sim| {
            record = sim.throw_part(Part::from_code(part)?)?.into();
            Ok(())
        });
        record
    }

    /// A file's bytes as text, in any encoding that Gripline reads: UTF-8, UTF-16 with a byte
    /// order mark, or Windows-1252.
    #[func]
    fn decode_text(bytes: PackedByteArray) -> GString {
        GString::from(&gripline::text::decode(bytes.as_slice()))
    }

    /// The built-in names by kind, such as `{"cars": ["coupe"], "tyres": ["road"]}`.
    #[func]
    fn get_catalogue() -> VarDictionary {
        let mut catalogue = VarDictionary::new();
        for shelf in Shelf::ALL {
            let names: PackedStringArray = shelf.names().map(GString::from).collect();
            catalogue.set(&shelf.label().to_variant(), &names.to_variant());
        }
        catalogue
    }

    /// One kind in full, such as `engines`: the `key` that fits one to a car, and its `entries`,
    /// each with a `name`, a `description` and its `json` text. An unknown kind logs an error and
    /// gives an empty dictionary.
    #[func]
    fn get_shelf(label: GString) -> VarDictionary {
        guard(|| json::to_dictionary(&catalogue::shelf(&label.to_string())?))
            .inspect_err(|failure| godot_error!("PhysicsSim.get_shelf: {failure}"))
            .unwrap_or_default()
    }
}

status_methods!(PhysicsSim);

impl PhysicsSim {
    pub(crate) fn handle(&self) -> u64 {
        self.handle
    }

    /// How the last call that can be refused ended.
    pub(crate) fn failure(&self) -> Option<Failure> {
        self.failure.clone()
    }

    /// Lends the car to another class.
    pub(crate) fn lend<T>(
        &self,
        action: impl FnOnce(&mut gripline::PhysicsSim) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        sims::with(self.handle, action)?
    }

    /// Runs `action` on the car, and keeps how it ended.
    fn attempt(
        &mut self,
        action: impl FnOnce(&mut gripline::PhysicsSim) -> Result<(), Failure>,
    ) -> i32 {
        self.failure = guard(|| self.lend(action)).err();
        self.get_status()
    }

    /// Leaves the status alone. A car that was freed through its handle reads as empty.
    fn read<T: Default>(
        &self,
        reading: impl FnOnce(&mut gripline::PhysicsSim) -> Result<T, Failure>,
    ) -> T {
        guard(|| self.lend(reading)).unwrap_or_default()
    }
}

impl Drop for PhysicsSim {
    fn drop(&mut self) {
        // It fails only if the handle is gone already.
        let _ = guard(|| sims::remove(self.handle));
    }
}

/// From a surface's name or id.
pub fn surface_id(sim: &gripline::PhysicsSim, surface: &Variant) -> Result<u8, Failure> {
    Ok(sim.spec().surface_id(&surface_text(surface))?)
}

/// Godot writes the float 3 as "3.0", and Rust as "3".
pub fn surface_text(surface: &Variant) -> String {
    surface.try_to::<f64>().map_or_else(|_| surface.to_string(), |it| it.to_string())
}
