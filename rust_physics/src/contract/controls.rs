//! A driver's controls in the input array.

use super::input;
use crate::vehicle::Controls;

/// Fills the slots of `inputs` that hold the driver's controls.
///
/// # Panics
/// If `inputs` is shorter than the [`input`] record.
pub fn write_controls(controls: &Controls, inputs: &mut [f32]) {
    let down = |button: u32| f32::from(controls.buttons & button != 0);
    inputs[input::THROTTLE] = controls.throttle;
    inputs[input::BRAKE] = controls.brake;
    inputs[input::STEER] = controls.steer;
    inputs[input::HANDBRAKE] = controls.handbrake;
    inputs[input::CLUTCH] = controls.clutch;
    inputs[input::SHIFT] = down(Controls::SHIFT_UP) - down(Controls::SHIFT_DOWN);
    inputs[input::GEAR_LEVER] = controls.gear_lever.into();
    inputs[input::BOOST] = controls.boost;
}

#[inline(always)]
pub(crate) fn read_controls<const N: usize>(car: &[f32; N]) -> Controls {
    let (shift, lever) = (car[input::SHIFT], car[input::GEAR_LEVER]);
    let controls = Controls {
        throttle: car[input::THROTTLE],
        brake: car[input::BRAKE],
        steer: car[input::STEER],
        handbrake: car[input::HANDBRAKE],
        clutch: car[input::CLUTCH],
        boost: car[input::BOOST],
        gear_lever: if lever < -0.5 { -1 } else { (lever + 0.5) as i8 },
        buttons: u32::from(shift > 0.5) * Controls::SHIFT_UP
            + u32::from(shift < -0.5) * Controls::SHIFT_DOWN,
    };
    controls.quantised()
}
