//! The class of one peer's rollback session.

use godot::prelude::*;
use gripline::net::Rollback;
use gripline_abi::Failure;

use crate::game::Match;
use crate::records;
use crate::status::{holder_methods, keep, whole};

/// One peer's match, which guesses the others' controls and goes back when it guessed wrong.
///
/// Each frame, `receive` what has come, `advance`, and send `take_packet` to every other peer. It is
/// read as a `Match` is, and `GriplineMatch3D.draw` takes one.
#[derive(GodotClass)]
#[class(base = RefCounted, init, tool)]
pub struct GriplineRollback {
    held: Option<Rollback>,
    seat: Option<i64>,
    failure: Option<Failure>,
}

#[godot_api]
impl GriplineRollback {
    /// Begins from a copy of `game`, in which every seat with a person is a peer. This one drives
    /// `seat`. Its controls act `delay` ticks late, and it waits once it has guessed `window` ticks.
    /// Returns the status.
    #[func]
    fn set_up(&mut self, game: Option<Gd<Match>>, seat: i64, delay: i64, window: i64) -> i32 {
        let session = keep(&mut self.failure, || {
            let (delay, window) = (whole(delay, "delay")?, whole(window, "window")?);
            Match::lend(game, |game| {
                Ok(Rollback::new(game.clone(), whole(seat, "seat")?, delay, window)?)
            })
        });
        if session.is_some() {
            (self.held, self.seat) = (session, Some(seat));
        }
        self.get_status()
    }

    /// Puts right what was guessed wrong, and lets a frame pass with this peer's one `CONTROL_INPUT_`
    /// record. Returns the status.
    #[func]
    fn advance(&mut self, controls: PackedFloat32Array, dt: f64) -> i32 {
        self.act(|session| Ok(session.advance(&records::own_controls(&controls)?, dt).map(drop)?))
    }

    /// What to send to every other peer after each frame. Any may be lost, repeated or late.
    #[func]
    fn take_packet(&mut self) -> PackedByteArray {
        self.look(|session| Ok(session.packet().into()))
    }

    /// Takes another peer's packet. Returns the status. A bad one changes nothing.
    #[func]
    fn receive(&mut self, packet: PackedByteArray) -> i32 {
        self.act(|session| Ok(session.receive(packet.as_slice())?))
    }

    /// As `Match.read`.
    #[func]
    fn read(&mut self, kind: i64) -> PackedFloat32Array {
        self.attempt(|session| records::read(kind, |kind, out| session.read(kind, out)))
            .unwrap_or_default()
    }

    /// As `Match.cast_ray`.
    #[func]
    fn cast_ray(
        &mut self,
        from: Vector3,
        to: Vector3,
        #[opt(default = true)] meets_bodies: bool,
    ) -> PackedFloat32Array {
        let (from, to) = (from.to_array(), to.to_array());
        records::ray(self.attempt(|it| Ok(it.game().cast_ray(from, to, |_| meets_bodies)?)))
    }

    /// As `Match.take_events`. A `cancelled` event takes back the one whose `sequence` is its `number`.
    #[func]
    fn take_events(&mut self) -> Array<VarDictionary> {
        self.look(|session| Ok(session.events().map(records::event).collect()))
    }

    /// As `Match.describe`.
    #[func]
    fn describe(&mut self) -> VarDictionary {
        self.look(|session| records::description(&session.game().describe()))
    }

    /// The seat that it drives, or -1 until it is set up.
    #[func]
    fn get_seat(&self) -> i64 {
        self.seat.unwrap_or(-1)
    }

    /// The match's ticks up to here are certain.
    #[func]
    fn get_confirmed_ticks(&mut self) -> i64 {
        self.look(|session| Ok(session.confirmed_ticks().cast_signed()))
    }

    /// Whether the match has ended for certain, so that every peer has the same results.
    #[func]
    fn is_over(&self) -> bool {
        self.held.as_ref().is_some_and(Rollback::is_over)
    }

    /// The first tick at which a peer's hash was found to differ, or -1.
    #[func]
    fn get_desync_tick(&mut self) -> i64 {
        self.look(|session| Ok(session.desync_tick())).map_or(-1, u64::cast_signed)
    }

    /// Makes `game` a copy of the match as it is guessed to be, for its results or its save. Returns
    /// the status.
    #[func]
    fn copy_to(&mut self, game: Option<Gd<Match>>) -> i32 {
        self.act(|session| {
            Match::lend(game, |game| {
                game.clone_from(session.game());
                Ok(())
            })
        })
    }
}

holder_methods!(GriplineRollback, Rollback);
