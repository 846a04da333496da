//! The car node's properties that are read in every tick.

use godot::prelude::*;
use gripline::contract::input;

use crate::senses::Manner;

/// How a wheel finds the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, GodotConvert, Var, Export)]
#[godot(via = i64)]
pub enum WheelShape {
    Ray,
    #[default]
    Round,
}

#[derive(Clone, Copy)]
pub struct Knobs {
    pub throttle: f64,
    pub brake: f64,
    pub steer: f64,
    pub handbrake: f64,
    pub clutch: f64,
    pub shift: i64,
    pub gear_lever: i64,
    pub boost: f64,
    pub slipstream: f64,
    pub hazard: bool,
    pub ground_mask: u32,
    pub wheel_shape: WheelShape,
    pub detail_m: f64,
    pub sleeps_when_parked: bool,
}

impl Default for Knobs {
    fn default() -> Self {
        Self {
            throttle: 0.0,
            brake: 0.0,
            steer: 0.0,
            handbrake: 0.0,
            clutch: 0.0,
            shift: 0,
            gear_lever: 0,
            boost: 0.0,
            slipstream: 0.0,
            hazard: false,
            ground_mask: 1,
            wheel_shape: WheelShape::default(),
            detail_m: -1.0,
            sleeps_when_parked: true,
        }
    }
}

impl Knobs {
    /// In the order of their slots.
    pub fn controls(&self) -> [f32; input::SLIPSTREAM + 1] {
        let Self { throttle, brake, steer, handbrake, clutch, boost, slipstream, .. } = *self;
        let (shift, gear_lever) = (self.shift as f64, self.gear_lever as f64);
        [throttle, brake, steer, handbrake, clutch, shift, gear_lever, boost, slipstream]
            .map(|it| it as f32)
    }

    pub fn manner(&self) -> Manner {
        Manner { layers: self.ground_mask, is_round: self.wheel_shape == WheelShape::Round }
    }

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
}
