//! The controls that a hosted car's node and a match's both have as properties.

use gripline::contract::input;

#[derive(Clone, Copy, Default)]
pub struct Controls {
    pub throttle: f64,
    pub brake: f64,
    pub steer: f64,
    pub handbrake: f64,
    pub clutch: f64,
    pub shift: i64,
    pub gear_lever: i64,
    pub boost: f64,
}

impl Controls {
    pub fn read(inputs: &[f32; input::STRIDE]) -> Self {
        Self {
            throttle: inputs[input::THROTTLE].into(),
            brake: inputs[input::BRAKE].into(),
            steer: inputs[input::STEER].into(),
            handbrake: inputs[input::HANDBRAKE].into(),
            clutch: inputs[input::CLUTCH].into(),
            shift: inputs[input::SHIFT] as i64,
            gear_lever: inputs[input::GEAR_LEVER] as i64,
            boost: inputs[input::BOOST].into(),
        }
    }

    /// An `input` and a `control_input` both start with these slots. The rest are zero.
    pub fn record<const SLOTS: usize>(self) -> [f32; SLOTS] {
        let Self { throttle, brake, steer, handbrake, clutch, shift, gear_lever, boost } = self;
        let own =
            [throttle, brake, steer, handbrake, clutch, shift as f64, gear_lever as f64, boost];
        std::array::from_fn(|slot| own.get(slot).map_or(0.0, |&it| it as f32))
    }
}
