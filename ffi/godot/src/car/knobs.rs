//! The car node's properties that are read in every tick.

use godot::prelude::*;
use gripline::contract::input;

use crate::controls::Controls;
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
    pub controls: Controls,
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
            controls: Controls::default(),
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
        let mut record = self.controls.record();
        record[input::SLIPSTREAM] = self.slipstream as f32;
        record
    }

    pub fn manner(&self) -> Manner {
        Manner { layers: self.ground_mask, is_round: self.wheel_shape == WheelShape::Round }
    }

    /// As a script would set them.
    pub fn work_controls(&mut self, inputs: &[f32; input::STRIDE], hazard: bool) {
        self.controls = Controls::read(inputs);
        self.hazard = hazard;
    }
}
