//! From a host's frames, of any length, to whole ticks.

use super::Match;
use crate::contract::{control_input, read_controls, records};
use crate::error::{Error, ErrorKind};
use crate::files::document::ensure;
use crate::vehicle::Controls;
use crate::world::{MAX_SEATS, TICK_HZ};

const MAX_FRAME_S: f64 = 60.0;
/// A frame that ends this near the end of a tick holds that tick, so that 1/60 as an f32 is always two.
const SLACK_TICKS: f64 = 1e-4;

/// How a host's time is being turned into ticks.
#[derive(Clone, Copy, Debug)]
pub(crate) struct FrameClock {
    pub is_paused: bool,
    /// Of the host's time, what no tick has used yet.
    spare_ticks: f64,
    /// How far through the last tick poses are drawn.
    pub blend: f32,
}

impl Default for FrameClock {
    fn default() -> Self {
        Self { is_paused: false, spare_ticks: 0.0, blend: 1.0 }
    }
}

impl FrameClock {
    /// Draws the end of the last tick.
    pub fn catch_up(&mut self) {
        (self.spare_ticks, self.blend) = (0.0, 1.0);
    }

    /// How long ago the last tick ended.
    pub fn spare_s(&self) -> f32 {
        (self.spare_ticks / f64::from(TICK_HZ)) as f32
    }

    /// How many whole ticks a frame holds.
    fn advance(&mut self, dt_s: f64) -> u32 {
        self.spare_ticks += dt_s * f64::from(TICK_HZ);
        let ticks = (self.spare_ticks + SLACK_TICKS) as u32;
        self.spare_ticks -= f64::from(ticks);
        self.blend = if self.spare_ticks > 0.0 { self.spare_ticks as f32 } else { 0.0 };
        ticks
    }
}

/// Counts presses as frames bring them, and deals them out to ticks, each with its release.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Presses {
    held: u32,
    dealt: u32,
    owed: [u8; 8],
}

impl Presses {
    pub fn see(&mut self, buttons: u32) {
        let pressed = buttons & !std::mem::replace(&mut self.held, buttons);
        for (bit, owed) in self.owed.iter_mut().enumerate() {
            *owed = owed.saturating_add((pressed >> bit & 1) as u8);
        }
    }

    pub fn deal(&mut self) -> u32 {
        let mut buttons = self.dealt & self.held;
        for (bit, owed) in self.owed.iter_mut().enumerate().filter(|(_, owed)| **owed > 0) {
            let is_up = self.dealt >> bit & 1 == 0;
            buttons = buttons & !(1 << bit) | u32::from(is_up) << bit;
            *owed -= u8::from(is_up);
        }
        self.dealt = buttons;
        buttons
    }
}

impl Match {
    /// Steps by 1/120 s, unless paused. `controls` is by seat. Those of bots are ignored, and a seat
    /// with none has its pedals up.
    ///
    /// # Errors
    /// If a control is not finite. Nothing has then changed.
    pub fn tick(&mut self, controls: &[Controls]) -> Result<(), Error> {
        check(controls).and(self.check_own_cars())?;
        if !self.session.frames.is_paused {
            match self.session.playback {
                Some(_) => _ = self.play(1),
                None => self.step(controls),
            }
            self.session.frames.catch_up();
        }
        Ok(())
    }

    /// Lets a frame's time pass, and says how many ticks that held. Poses are then blended between the
    /// last two ticks. A button pressed in a frame that holds no tick acts in the next one.
    ///
    /// # Errors
    /// If a control is not finite, or `dt_s` is not from 0 to 60. Nothing has then changed.
    pub fn advance(&mut self, controls: &[Controls], dt_s: f64) -> Result<u32, Error> {
        check_frame(controls, dt_s).and(self.check_own_cars())?;
        Ok(self.pass(controls, dt_s))
    }

    fn check_own_cars(&self) -> Result<(), Error> {
        ensure(
            !self.is_hosted(),
            "rules.contact is hosted, so the match is stepped by giving it your cars, with host",
        )
    }

    /// As [`Match::advance`], with arguments that have been checked.
    pub(super) fn pass(&mut self, controls: &[Controls], dt_s: f64) -> u32 {
        if self.session.frames.is_paused {
            return 0;
        }
        let ticks = self.session.frames.advance(dt_s);
        if self.session.playback.is_some() {
            let played = self.play(ticks.into()) as u32;
            if played < ticks
                || (played == 0 && self.session.playback.as_ref().is_some_and(|it| it.is_at_end()))
            {
                self.session.frames.blend = 1.0;
            }
            return played;
        }
        let mut latched = [Controls::default(); MAX_SEATS];
        latched[..controls.len()].copy_from_slice(controls);
        self.session
            .seating
            .seats
            .iter_mut()
            .zip(&latched)
            .for_each(|(seat, given)| seat.presses.see(given.buttons));
        for _ in 0..ticks {
            self.session
                .seating
                .seats
                .iter_mut()
                .zip(&mut latched)
                .for_each(|(seat, it)| it.buttons = seat.presses.deal());
            self.step(&latched);
        }
        ticks
    }

    /// Draws poses this share of the way through the last tick, unless it is paused.
    pub(crate) fn blend_to(&mut self, blend: f32) {
        self.session.frames.blend = if self.session.frames.is_paused { 1.0 } else { blend };
    }

    /// Reads a [`control_input`] record for each seat, for [`Match::tick`] or [`Match::advance`].
    ///
    /// # Errors
    /// If the floats are not whole records, at most 64, or one is not finite.
    #[doc(hidden)]
    pub fn controls(values: &[f32]) -> Result<[Controls; MAX_SEATS], Error> {
        let records =
            records::<{ control_input::STRIDE }>(values, &control_input::LAYOUT, "controls")?;
        check_count(records.len())?;
        let mut all = [Controls::default(); MAX_SEATS];
        for (controls, record) in all.iter_mut().zip(records) {
            *controls = read_controls(record);
            controls.buttons |= u32::from(record[control_input::RECOVER] > 0.5) * Controls::RECOVER;
            controls.buttons |= u32::from(record[control_input::DODGE] > 0.5) * Controls::DODGE;
        }
        Ok(all)
    }
}

fn check_count(count: usize) -> Result<(), Error> {
    if count > MAX_SEATS {
        let message =
            format!("there are controls for {count} seats; a match has at most {MAX_SEATS}");
        return Err(Error::new(ErrorKind::InvalidInput, message));
    }
    Ok(())
}

fn check(controls: &[Controls]) -> Result<(), Error> {
    check_count(controls.len())?;
    let is_finite = |it: &Controls| {
        [it.throttle, it.brake, it.steer, it.handbrake, it.clutch, it.boost]
            .iter()
            .all(|it| it.is_finite())
    };
    controls.iter().position(|it| !is_finite(it)).map_or(Ok(()), |seat| {
        let message = format!("controls[{seat}] is {:?}; each must be finite", controls[seat]);
        Err(Error::new(ErrorKind::InvalidInput, message))
    })
}

pub(crate) fn check_frame(controls: &[Controls], dt_s: f64) -> Result<(), Error> {
    if !(0.0..=MAX_FRAME_S).contains(&dt_s) {
        let message = format!("dt is {dt_s} s; it must be from 0 to {MAX_FRAME_S}");
        return Err(Error::new(ErrorKind::InvalidTimeStep, message));
    }
    check(controls)
}
