//! What a driver does.

use serde::{Deserialize, Serialize};

use crate::math::{Bounded, Lanes};

/// Pedals move in 250 steps and steering in 32,000 each way, so each fits a byte or two, and
/// round figures such as 0.1 and 0.5 stay exact.
pub(crate) const PEDAL_STEPS: f32 = 250.0;
pub(crate) const STEER_STEPS: f32 = 32_000.0;
/// More than any gearbox has.
const MAX_LEVER: i8 = 30;
/// Recordings and packets have room for eight buttons.
const KEPT_BUTTONS: u32 = 0xFF;

/// The driver's controls. People, bots and replays all drive through these. It will gain buttons, but no fields.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    /// 0 to 1.
    pub throttle: f32,
    /// 0 to 1.
    pub brake: f32,
    /// -1 (left) to 1 (right).
    pub steer: f32,
    /// 0 to 1.
    pub handbrake: f32,
    /// The clutch pedal, 0 (up) to 1 (pressed).
    pub clutch: f32,
    /// Thrust along the nose, 0 to 1.
    pub boost: f32,
    /// The H-pattern lever: -1 reverse, 0 neutral, 1 and up.
    pub gear_lever: i8,
    /// The buttons that are down, such as [`Controls::SHIFT_UP`], as bits.
    pub buttons: u32,
}

impl Controls {
    /// Shifts up as it goes down.
    pub const SHIFT_UP: u32 = 1;
    /// Shifts down as it goes down.
    pub const SHIFT_DOWN: u32 = 2;
    /// In a match, puts the car back on the road as it goes down.
    pub const RECOVER: u32 = 4;
    /// In football, dodges the way that the steering and the pedals point as it goes down.
    pub const DODGE: u32 = 8;

    /// Held to their ranges and rounded to their steps, as they are before every step.
    #[must_use]
    #[inline]
    pub fn quantised(self) -> Self {
        let round =
            |sizes, steps: Lanes| (Lanes::new(sizes).within(0.0, 1.0) * steps + 0.5).floor();
        let pedals = [self.throttle, self.brake, self.handbrake, self.clutch];
        let [throttle, brake, handbrake, clutch] =
            (round(pedals, PEDAL_STEPS.into()) / PEDAL_STEPS).to_array();
        let steps = Lanes::new([PEDAL_STEPS, STEER_STEPS, STEER_STEPS, 0.0]);
        let [boost, right, left, _] =
            round([self.boost, self.steer, -self.steer, 0.0], steps).to_array();
        Self {
            throttle,
            brake,
            steer: (right - left) / STEER_STEPS,
            handbrake,
            clutch,
            boost: boost / PEDAL_STEPS,
            gear_lever: self.gear_lever.clamp(-1, MAX_LEVER),
            buttons: self.buttons & KEPT_BUTTONS,
        }
    }

    /// Quantised controls with nothing lost: the lever in five bits, the buttons, the steer, and the five pedals.
    pub(crate) fn to_bytes(self) -> [u8; 9] {
        let pedal = |value: f32| (value * PEDAL_STEPS + 0.5) as u8;
        let [low, high] =
            ((self.steer * STEER_STEPS + 0.5_f32.copysign(self.steer)) as i16).to_le_bytes();
        let [throttle, brake, handbrake, clutch, boost] =
            [self.throttle, self.brake, self.handbrake, self.clutch, self.boost].map(pedal);
        [
            self.gear_lever as u8 & 31,
            self.buttons as u8,
            low,
            high,
            throttle,
            brake,
            handbrake,
            clutch,
            boost,
        ]
    }

    /// Any bytes give controls that are in range.
    pub(crate) fn from_bytes([lever, buttons, low, high, pedals @ ..]: [u8; 9]) -> Self {
        let [throttle, brake, handbrake, clutch, boost] =
            pedals.map(|byte| f32::from(byte) / PEDAL_STEPS);
        let steer = f32::from(i16::from_le_bytes([low, high])) / STEER_STEPS;
        let gear_lever = if lever & 31 == 31 { -1 } else { (lever & 31) as i8 };
        let buttons = buttons.into();
        Self { throttle, brake, steer, handbrake, clutch, boost, gear_lever, buttons }.quantised()
    }
}

/// Throttle and brake as the car takes them. They trade places when the brake selected reverse.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Pedals {
    pub throttle: f32,
    pub brake: f32,
}
