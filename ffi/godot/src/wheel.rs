//! The node for a steering wheel.

use godot::classes::file_access::ModeFlags;
use godot::classes::notify::NodeNotification;
use godot::classes::{DirAccess, FileAccess};
use godot::global::Error;
use godot::prelude::*;
use gripline_abi::{Failure, Status, describe_wheel, guard, wheel_controls};
use gripline_wheel::{Calibration, Control, Reading, WheelDevice as Device};
use serde_json::json;

use crate::files::{Folder, is_file};
use crate::json::{to_dictionary, to_text};
use crate::status::{holder_methods, keep};

/// A steering wheel with force feedback, a set of pedals, or any other game controller.
///
/// `open` it. Then each physics tick, `poll` it, give the car its controls, and `send_torque`. The force
/// falls to zero when the node is paused, disabled, taken from the tree or freed, when the device is
/// unplugged, and within a quarter of a second of the last torque. It works on Linux and Windows.
#[derive(GodotClass)]
#[class(base = Node, init, tool)]
pub struct WheelDevice {
    held: Option<Device>,
    failure: Option<Failure>,
    base: Base<Node>,
}

#[godot_api]
impl INode for WheelDevice {
    fn on_notification(&mut self, what: NodeNotification) {
        use NodeNotification as N;
        if matches!(what, N::PAUSED | N::DISABLED | N::EXIT_TREE | N::APPLICATION_PAUSED) {
            self.release();
        }
    }
}

#[godot_api]
impl WheelDevice {
    /// The attached game controllers, those with force feedback first. Each has an `id`, a `name`, a
    /// `vendor`, a `product`, `force_feedback`, and a `problem`, which is `null` or says what keeps the
    /// game from it. It takes too long to call each frame.
    #[func]
    fn list_devices() -> Array<VarDictionary> {
        let devices = guard(|| Ok(gripline_wheel::list()?)).unwrap_or_default();
        devices.iter().filter_map(|it| to_dictionary(&json!(it).to_string()).ok()).collect()
    }

    /// The controls that `learn` takes, in order, each with what to ask of the player.
    #[func]
    fn get_instructions() -> VarDictionary {
        let mut all = VarDictionary::new();
        for &control in Control::ALL {
            all.set(&control.name().to_variant(), &control.instruction().to_variant());
        }
        all
    }

    /// Closes any open device, and opens the one with this id or name, or for `""` the first with force
    /// feedback. Returns the status.
    #[func]
    fn open(&mut self, device: String) -> i32 {
        // Windows gives a motor to one holder at a time.
        self.close();
        self.held = keep(&mut self.failure, || Ok(Device::open(&device)?));
        self.get_status()
    }

    /// Takes the force to zero, and closes the device.
    #[func]
    fn close(&mut self) {
        self.held = None;
    }

    /// Whether a device is open, and was still plugged in when it was last used.
    #[func]
    fn is_attached(&self) -> bool {
        self.held.as_ref().is_some_and(Device::is_attached)
    }

    /// The open device's entry in `list_devices`, with its `axis_count` and `button_count`.
    #[func]
    fn describe(&mut self) -> VarDictionary {
        self.look(|device| to_dictionary(&describe_wheel(device)))
    }

    /// Reads the device, without waiting. Returns the status, which is `NO_DEVICE` once it is unplugged.
    /// Every control is zero after a failure.
    #[func]
    fn poll(&mut self) -> i32 {
        self.act(|device| Ok(device.poll().map(drop)?))
    }

    /// From -1 (left) to 1 (right), which it reaches at the lock.
    #[func]
    fn get_steer(&self) -> f32 {
        self.reading().steer
    }

    /// From 0 to 1.
    #[func]
    fn get_throttle(&self) -> f32 {
        self.reading().throttle
    }

    /// From 0 to 1.
    #[func]
    fn get_brake(&self) -> f32 {
        self.reading().brake
    }

    /// From 0 (up) to 1 (pressed).
    #[func]
    fn get_clutch(&self) -> f32 {
        self.reading().clutch
    }

    /// From 0 to 1.
    #[func]
    fn get_handbrake(&self) -> f32 {
        self.reading().handbrake
    }

    /// 1 while shifting up is held, and -1 for down.
    #[func]
    fn get_shift(&self) -> i32 {
        self.reading().shift.into()
    }

    /// Those six, as the first slots of a car's inputs or of a seat's controls.
    #[func]
    fn get_controls(&self) -> PackedFloat32Array {
        wheel_controls(self.reading()).as_slice().into()
    }

    /// The rim's angle, even past the lock. Positive is to the right.
    #[func]
    fn get_angle_rad(&self) -> f32 {
        self.reading().angle_rad
    }

    /// Each axis, from 0 to 1, before calibration.
    #[func]
    fn get_axes(&self) -> PackedFloat32Array {
        self.held.as_ref().map(|device| device.axes().into()).unwrap_or_default()
    }

    /// Whether a button was down at the last poll, or went down since the one before. A hat is the last
    /// four: up, right, down and left.
    #[func]
    fn is_button_down(&self, button: i64) -> bool {
        let buttons = self.held.as_ref().map(Device::buttons).unwrap_or_default();
        usize::try_from(button).is_ok_and(|index| buttons.get(index) == Some(&true))
    }

    /// Sends the car's `STEERING_TORQUE_NM` as force feedback, `delta` seconds after the last. It does
    /// nothing while the node is paused. Returns the status.
    #[func]
    fn send_torque(&mut self, torque_nm: f32, delta: f32) -> i32 {
        let is_paused = self.base().is_inside_tree() && !self.base().can_process();
        self.act(|device| match is_paused {
            true => Ok(()),
            false => Ok(device.send_torque(torque_nm, delta)?),
        })
    }

    /// Takes the force to zero at once.
    #[func]
    fn release(&mut self) {
        self.held.iter_mut().for_each(Device::release);
    }

    /// Says how far the car's steering wheel turns each way: its `steering.lock_rad` times its
    /// `steering.ratio`. Steer reaches 1 there, and the soft lock begins. 0 is the rim's whole range.
    /// Returns the status.
    #[func]
    fn set_lock(&mut self, lock_rad: f32) -> i32 {
        self.act(|device| Ok(device.set_lock(lock_rad)?))
    }

    /// The share of the motor's strength in use, from -1 (left) to 1 (right).
    #[func]
    fn get_force(&self) -> f32 {
        self.held.as_ref().map_or(0.0, Device::force)
    }

    /// The share of about the last second in which the car asked for more than the motor has.
    #[func]
    fn get_clipping(&self) -> f32 {
        self.held.as_ref().map_or(0.0, Device::clipping)
    }

    /// What works each control, and how the force feels.
    #[func]
    fn get_calibration(&mut self) -> VarDictionary {
        self.look(|device| to_dictionary(&device.calibration().to_json()))
    }

    /// Replaces the calibration, from a dictionary, JSON text or the path of a file. Returns the status.
    #[func]
    fn calibrate(&mut self, calibration: Variant) -> i32 {
        self.act(|device| {
            let given = to_text(&calibration, "calibration")?;
            let mut apply = |json: &str| Ok(device.calibrate(Calibration::from_json(json)?)?);
            match is_file(&given) {
                true => Folder::default().open(&given, Calibration::MAX_BYTES, |it, _| apply(it)),
                false => apply(&given),
            }
        })
    }

    /// Writes the calibration to a file, whole or not at all. Returns the status.
    #[func]
    fn save_calibration(&mut self, path: GString) -> i32 {
        self.act(|device| replace_file(&path, &device.calibration().to_json()))
    }

    /// Changes some fields of the calibration, such as `{"gain": 0.8}`. Returns the status.
    #[func]
    fn change(&mut self, changes: Variant) -> i32 {
        self.act(|device| {
            let changed = device.calibration().changed(&to_text(&changes, "changes")?)?;
            Ok(device.calibrate(changed)?)
        })
    }

    /// Begins to learn one of the controls in `get_instructions`. Keep polling while the player works
    /// it. There is no force meanwhile. Returns the status.
    #[func]
    fn learn(&mut self, control: String) -> i32 {
        self.act(|device| Ok(device.learn(control.parse()?)?))
    }

    /// Ends the learning, and binds the control to what moved. Returns the status, which is
    /// `INVALID_INPUT` if nothing moved far enough.
    #[func]
    fn finish_learning(&mut self) -> i32 {
        self.act(|device| Ok(device.finish_learning()?))
    }

    /// Ends any learning, and changes nothing.
    #[func]
    fn cancel_learning(&mut self) {
        self.held.iter_mut().for_each(Device::cancel_learning);
    }

    fn reading(&self) -> Reading {
        self.held.as_ref().map(Device::reading).unwrap_or_default()
    }
}

holder_methods!(WheelDevice, Device);

fn replace_file(path: &GString, text: &str) -> Result<(), Failure> {
    let refusal = || Failure::new(Status::Io, format!("{path}: could not be written"));
    let draft = format!("{path}.draft");
    let mut file = FileAccess::open(&draft, ModeFlags::WRITE).ok_or_else(refusal)?;
    file.store_string(text);
    file.close();
    // A full disk shows only when the file is closed, and then only in what it holds.
    let is_whole = FileAccess::get_file_as_string(&draft) == text;
    if is_whole && DirAccess::rename_absolute(&draft, path) == Error::OK {
        return Ok(());
    }
    DirAccess::remove_absolute(&draft);
    Err(refusal())
}
