//! What is kept about one player's device, and how it turns axes into controls.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::control::{Binding, Control, Reading};
use crate::error::{Error, in_range};
use crate::system::Sample;

const VERSION: u32 = 1;
/// 900 degrees, which most wheels turn as they are sold.
const USUAL_RANGE_RAD: f32 = 5.0 * std::f32::consts::PI;

/// Which axis or button works each control, and how the force feels. It is stored as JSON.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Calibration {
    version: u32,
    /// How far the rim turns from fully left to fully right.
    pub range_rad: f32,
    steering: Option<Binding>,
    throttle: Option<Binding>,
    brake: Option<Binding>,
    clutch: Option<Binding>,
    handbrake: Option<Binding>,
    shift_up: Option<Binding>,
    shift_down: Option<Binding>,
    /// The share of a pedal's travel, at each end, that does nothing.
    pub dead_zone: f32,
    /// Multiplies the car's torque. At 0 the motor is still.
    pub gain: f32,
    /// The car's torque that takes the motor's whole strength, at a gain of 1.
    pub full_torque_nm: f32,
    /// The time in which the force covers 63 % of a step. 0 is off.
    pub smoothing_s: f32,
    /// The torque against the rim's own motion, for each radian a second, as if the car made it. 0 is off.
    #[serde(default, skip_serializing_if = "is_off")]
    pub damper_nms_per_rad: f32,
    /// The share of the motor's strength that stops the rim at the car's lock. 0 is off.
    pub soft_lock: f32,
    /// For a driver whose motor pushes the wrong way.
    pub invert_force: bool,
}

fn is_off(value: &f32) -> bool {
    *value == 0.0
}

impl Default for Calibration {
    /// Steering is the first axis. No pedal is guessed at: a wrong guess is a throttle held open.
    fn default() -> Self {
        Self {
            version: VERSION,
            range_rad: USUAL_RANGE_RAD,
            steering: Some(Binding::Axis { index: 0, from: 0.0, to: 1.0 }),
            throttle: None,
            brake: None,
            clutch: None,
            handbrake: None,
            shift_up: None,
            shift_down: None,
            dead_zone: 0.02,
            gain: 1.0,
            full_torque_nm: 12.0,
            smoothing_s: 0.015,
            damper_nms_per_rad: 0.0,
            soft_lock: 0.6,
            invert_force: false,
        }
    }
}

impl Calibration {
    /// The longest text that is read.
    pub const MAX_BYTES: usize = 64 * 1024;

    /// Reads a stored calibration. It needs `version`, and any other field left out has its default.
    ///
    /// # Errors
    /// If it is malformed, out of range, or of another version.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        let fields = object(json)?;
        match fields.get("version") {
            Some(version) if *version == VERSION => Self::default().with(fields),
            Some(other) => Err(Error::data(format!("version is {other}; only {VERSION} is known"))),
            None => Err(Error::data(format!("version is missing; add \"version\": {VERSION}"))),
        }
    }

    /// The text to store.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default() + "\n"
    }

    /// A copy with the fields of a JSON object replaced, such as `{"gain": 0.5, "clutch": null}`.
    ///
    /// # Errors
    /// If a field is unknown, malformed or out of range.
    pub fn changed(&self, changes: &str) -> Result<Self, Error> {
        self.clone().with(object(changes)?)
    }

    /// What works a control, if anything does.
    pub fn binding(&self, control: Control) -> Option<Binding> {
        let Self { steering, throttle, brake, clutch, handbrake, shift_up, shift_down, .. } = *self;
        [steering, throttle, brake, clutch, handbrake, shift_up, shift_down][control as usize]
    }

    /// Says what works a control.
    pub fn bind(&mut self, control: Control, binding: Option<Binding>) {
        let Self { steering, throttle, brake, clutch, handbrake, shift_up, shift_down, .. } = self;
        *[steering, throttle, brake, clutch, handbrake, shift_up, shift_down][control as usize] =
            binding;
    }

    /// One field at a time, so that a fault has a name.
    fn with(mut self, fields: Map<String, Value>) -> Result<Self, Error> {
        for (name, value) in fields {
            let mut all = serde_json::json!(self);
            all[&name] = value;
            self = Self::deserialize(all).map_err(|it| Error::data(format!("{name}: {it}")))?;
            self.check().map_err(Error::data)?;
        }
        Ok(self)
    }

    fn check(&self) -> Result<(), String> {
        if self.version != VERSION {
            return Err(format!("version is {}; only {VERSION} is known", self.version));
        }
        in_range("range_rad", self.range_rad, 0.5..=60.0)?;
        in_range("dead_zone", self.dead_zone, 0.0..=0.4)?;
        in_range("gain", self.gain, 0.0..=4.0)?;
        in_range("full_torque_nm", self.full_torque_nm, 0.5..=1000.0)?;
        in_range("smoothing_s", self.smoothing_s, 0.0..=1.0)?;
        in_range("damper_nms_per_rad", self.damper_nms_per_rad, 0.0..=2.0)?;
        in_range("soft_lock", self.soft_lock, 0.0..=1.0)?;
        if let Some(Binding::Button(_)) = self.steering {
            return Err("steering: it must be an axis".into());
        }
        self.check_each(Binding::check)
    }

    pub(crate) fn check_fit(&self, sample: &Sample) -> Result<(), Error> {
        let fits = |()| self.check_each(|binding| binding.check_fit(sample));
        self.check().and_then(fits).map_err(Error::data)
    }

    fn check_each(&self, check: impl Fn(Binding) -> Result<(), String>) -> Result<(), String> {
        Control::ALL.iter().copied().try_for_each(|control| {
            let checked = self.binding(control).map_or(Ok(()), &check);
            checked.map_err(|fault| format!("{}: {fault}", control.name()))
        })
    }

    /// Where steer reaches 1. A rim that turns less than the car's is geared up to fit.
    pub(crate) fn reach_rad(&self, lock_rad: Option<f32>) -> f32 {
        lock_rad.unwrap_or(f32::INFINITY).min(0.5 * self.range_rad)
    }

    /// Turns a force to the right into one along the device's axis. Both systems give a force's
    /// direction in terms of the axis, so a mirrored axis needs a mirrored force.
    pub(crate) fn force_sign(&self) -> f32 {
        let is_mirrored =
            matches!(self.steering, Some(Binding::Axis { from, to, .. }) if to < from);
        if is_mirrored == self.invert_force { 1.0 } else { -1.0 }
    }

    pub(crate) fn read(&self, sample: &Sample, lock_rad: Option<f32>) -> Reading {
        let share = |binding: Option<Binding>| binding?.share(sample);
        let live = |share: f32| (share - self.dead_zone) / (1.0 - 2.0 * self.dead_zone);
        let pedal = |binding| share(binding).map_or(0.0, |it| live(it).clamp(0.0, 1.0));
        let held = |binding| i8::from(pedal(binding) > 0.5);
        let angle_rad = share(self.steering).map_or(0.0, |it| (it - 0.5) * self.range_rad);
        Reading {
            steer: (angle_rad / self.reach_rad(lock_rad)).clamp(-1.0, 1.0),
            throttle: pedal(self.throttle),
            brake: pedal(self.brake),
            clutch: pedal(self.clutch),
            handbrake: pedal(self.handbrake),
            shift: held(self.shift_up) - held(self.shift_down),
            angle_rad,
        }
    }
}

fn object(json: &str) -> Result<Map<String, Value>, Error> {
    if json.len() > Calibration::MAX_BYTES {
        let limit_kib = Calibration::MAX_BYTES / 1024;
        return Err(Error::data(format!("a calibration is at most {limit_kib} KiB")));
    }
    let mut fields: Map<_, _> = serde_json::from_str(json.trim_start_matches('\u{FEFF}'))
        .map_err(|error| Error::data(format!("a calibration is a JSON object: {error}")))?;
    fields.values_mut().for_each(make_whole);
    Ok(fields)
}

/// Godot's JSON has only floats, so an index that has been through it is written `2.0`.
fn make_whole(value: &mut Value) {
    if let Some(fields) = value.as_object_mut() {
        fields.values_mut().for_each(make_whole);
    } else if let Some(number) = value.as_f64().filter(|&it| it == f64::from(it as u32)) {
        *value = (number as u32).into();
    }
}
