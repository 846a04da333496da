//! A player's controls on their way to the server.

use crate::codec::bad_packet;
use crate::codec::bits::{Reader, Writer, fold, unfold};
use crate::error::Error;
use crate::vehicle::{Controls, PEDAL_STEPS, STEER_STEPS};

/// The controls, with a count of presses in place of each button.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Command {
    /// The client's own tick when it sent them.
    pub tick: u32,
    /// Quantised, with no buttons.
    pub controls: Controls,
    /// By bit. They wrap.
    pub presses: [u8; 8],
}

impl Command {
    pub fn write(&self, out: &mut Writer) {
        let Controls { throttle, brake, handbrake, clutch, boost, steer, gear_lever, .. } =
            self.controls;
        out.number(self.tick, 15);
        for pedal in [throttle, brake, handbrake, clutch, boost] {
            out.bits((pedal * PEDAL_STEPS + 0.5) as u64, 8);
        }
        out.bits(fold((steer * STEER_STEPS + 0.5_f32.copysign(steer)) as i32).into(), 16);
        out.bits((gear_lever as u8).into(), 8);
        self.presses.iter().for_each(|&count| out.number(count.into(), 0));
    }

    pub fn read(from: &mut Reader) -> Result<Self, Error> {
        let tick = from.number(15)?;
        let mut pedal = || from.bits(8).map(|it| it as f32 / PEDAL_STEPS);
        let controls = Controls {
            throttle: pedal()?,
            brake: pedal()?,
            handbrake: pedal()?,
            clutch: pedal()?,
            boost: pedal()?,
            steer: unfold(from.bits(16)? as u32) as f32 / STEER_STEPS,
            gear_lever: from.bits(8)? as i8,
            buttons: 0,
        };
        if controls != controls.quantised() {
            return Err(bad_packet("a control is out of its range"));
        }
        let mut presses = [0; 8];
        for count in &mut presses {
            *count = from.count(0, u8::MAX.into(), "a count of presses")? as u8;
        }
        Ok(Self { tick, controls, presses })
    }
}

/// Turns commands back into controls for each tick, with each press followed by its release.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hands {
    pub command: Command,
    dealt: [u8; 8],
    down: u32,
}

impl Hands {
    /// The controls as they were last dealt, with the pedals as they are now.
    pub fn held(&self) -> Controls {
        Controls { buttons: self.down, ..self.command.controls }
    }

    pub fn deal(&mut self) -> Controls {
        let was_down = std::mem::take(&mut self.down);
        for (bit, (dealt, pressed)) in self.dealt.iter_mut().zip(self.command.presses).enumerate() {
            if *dealt != pressed && was_down >> bit & 1 == 0 {
                (*dealt, self.down) = (dealt.wrapping_add(1), self.down | 1 << bit);
            }
        }
        self.held()
    }

    /// Drops the presses that are owed.
    pub fn forget(&mut self) {
        (self.dealt, self.down) = (self.command.presses, 0);
    }
}
