//! A match's records for one drawn frame. Each kind is read when it is first asked for.

use std::cell::OnceCell;

use godot::prelude::*;
use gripline::contract::{
    driver_output, output, player_output, record_kind, standing_output, state_output, wheel_output,
};

#[derive(Clone, Copy)]
pub enum Kind {
    Gauges,
    Standings,
    Drivers,
    Players,
    Wheels,
    State,
}

impl Kind {
    fn code_and_stride(self) -> (usize, usize) {
        match self {
            Self::Gauges => (record_kind::GAUGES, output::STRIDE),
            Self::Standings => (record_kind::STANDINGS, standing_output::STRIDE),
            Self::Drivers => (record_kind::DRIVERS, driver_output::STRIDE),
            Self::Players => (record_kind::PLAYERS, player_output::STRIDE),
            Self::Wheels => (record_kind::WHEELS, wheel_output::STRIDE),
            Self::State => (record_kind::STATE, state_output::STRIDE),
        }
    }
}

pub struct Frame {
    /// A match, a snapshot client or a rollback session.
    source: Gd<RefCounted>,
    records: [OnceCell<PackedFloat32Array>; 6],
}

impl Frame {
    pub fn new(source: Gd<RefCounted>) -> Self {
        Self { source, records: Default::default() }
    }

    /// It is empty if there are not so many.
    pub fn records(&self, kind: Kind, first: usize, count: usize) -> &[f32] {
        let (code, stride) = kind.code_and_stride();
        let all = self.records[kind as usize].get_or_init(|| {
            let read = self.source.clone().try_call("read", &[(code as i64).to_variant()]);
            read.ok().and_then(|it| it.try_to().ok()).unwrap_or_default()
        });
        all.as_slice().get(first * stride..(first + count) * stride).unwrap_or_default()
    }
}
