//! Driving with keys: each is held for the share of the time that gives the wanted control on average.

use super::controls::Controls;
use super::model::CarModel;
use super::state::Car;
use crate::math::{Bounded, snap};

/// A control that has been too low for this long, by its whole range, has earned a press.
const PATIENCE_S: f32 = 0.05;
/// Where the steering ramps, a key is pressed for where the wheel is, with this gain.
const RAMP_GAIN: f32 = 3.0;

/// What the steering, the throttle and the brake are owed.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fingers(pub [f32; 3]);

impl Fingers {
    /// Controls that are each on or off. `given` is what really drove the car for the last `dt`.
    pub fn press(
        &mut self,
        (model, car): (&CarModel, &Car),
        wanted: &Controls,
        given: &Controls,
        dt: f32,
    ) -> Controls {
        let missing = [
            wanted.steer - car.held_steer,
            wanted.throttle - given.throttle,
            wanted.brake - given.brake,
        ];
        for (owed, missing) in self.0.iter_mut().zip(missing) {
            *owed = snap((*owed + missing * dt / PATIENCE_S).within(-1.0, 1.0));
        }
        let key = |level: f32| f32::from(level > 0.5);
        let pedal = |wanted: f32, owed: f32| key(wanted + 0.5 * owed);
        let ramp_gain = if model.spec.assists.steering_ramp_s > 0.0 || model.motorcycle.is_some() {
            RAMP_GAIN
        } else {
            0.0
        };
        // In a dodge the keys give a direction.
        let steer = wanted.steer
            + if wanted.buttons & Controls::DODGE == 0 {
                self.0[0] + ramp_gain * missing[0]
            } else {
                0.0
            };
        Controls {
            throttle: pedal(wanted.throttle, self.0[1]),
            brake: pedal(wanted.brake, self.0[2]),
            steer: key(steer) - key(-steer),
            handbrake: key(wanted.handbrake),
            clutch: key(wanted.clutch),
            boost: key(wanted.boost),
            ..*wanted
        }
    }
}
