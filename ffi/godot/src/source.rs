//! A car of either kind, as its sound and its skid marks read it, with no lock on its node.

use std::rc::Rc;

use godot::prelude::*;
use gripline::contract::FIRST_WHEEL_OUTPUT;

use crate::car::{GriplineCar3D, Runner};
use crate::seat::{GriplineSeat3D, Shown};
use crate::shared::Shared;

pub enum Source {
    Hosted(Shared<Runner>),
    Seated(Rc<Shown>),
}

impl Source {
    pub fn of(car: Gd<Node3D>) -> Option<Self> {
        match car.try_cast::<GriplineCar3D>() {
            Ok(car) => Some(Self::Hosted(car.bind().runner.clone())),
            Err(car) => {
                Some(Self::Seated(car.try_cast::<GriplineSeat3D>().ok()?.bind().shown.clone()))
            }
        }
    }

    /// Gives `read` its gauges and its wheels' records. That must run no script.
    pub fn read<T>(&self, read: impl FnOnce(&[f32], &[f32]) -> T) -> T {
        match self {
            Self::Hosted(runner) => {
                let runner = runner.borrow();
                let (gauges, wheels) =
                    runner.outputs().split_at_checked(FIRST_WHEEL_OUTPUT).unwrap_or_default();
                read(gauges, wheels)
            }
            Self::Seated(shown) => {
                let view = shown.view.borrow();
                read(view.gauges(), view.wheel_records())
            }
        }
    }

    /// A number that changes whenever its outputs move on, if they may stand still: its match's tick, or a frozen car's frame.
    pub fn tick(&self) -> Option<u32> {
        match self {
            Self::Hosted(runner) => runner.borrow().frozen_frame(),
            Self::Seated(shown) => Some(shown.view.borrow().tick().to_bits()),
        }
    }

    /// Whether it is a match's, and stands on something that moves.
    pub fn is_carried(&self) -> bool {
        matches!(self, Self::Seated(shown) if shown.values.lock().is_carried)
    }
}

/// Whether a node would be processed in this frame.
pub fn is_running(node: &Gd<Node3D>) -> bool {
    node.is_instance_valid() && node.is_inside_tree() && node.can_process()
}
