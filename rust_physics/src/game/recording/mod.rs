//! Recording a match as its start, its inputs, its commands and a trace, and playing that back.

mod log;
mod playback;
mod recorder;
mod relay;
mod trace;
mod trace_player;

use std::sync::Arc;

pub(crate) use playback::Playback;
pub(crate) use recorder::{Beginning, Recorder};
pub(crate) use trace::{Outcome, Trace, TracedTable};
pub(crate) use trace_player::TracePlayer;

use super::Match;
use crate::error::Error;
use crate::math::OutputHash;
use crate::world::TICK_HZ;

/// A recording stops after two hours.
pub(crate) const MAX_TICKS: u64 = 2 * 3600 * TICK_HZ as u64;
const CHECK_EVERY: u64 = 5 * TICK_HZ as u64;

/// A whole recording. Its ticks are counted from its start.
#[derive(Clone)]
pub(crate) struct Recording {
    /// Of the physics that made it.
    pub revision: u32,
    pub ticks: u64,
    pub start: Arc<Match>,
    /// A line for each, in order: the tick that it comes before, a space, and its JSON.
    pub commands: String,
    /// By seat, for each tick in which a person drove it.
    pub inputs: Vec<Vec<u8>>,
    /// What [`motion_hash`] gave after every five seconds.
    pub hashes: Vec<u64>,

    pub trace: Option<Trace>,
}

/// The tick and the JSON of a line of commands.
pub(crate) fn split_command(line: &str) -> Option<(u64, &str)> {
    let (tick, command) = line.split_once(' ')?;
    Some((tick.parse().ok()?, command))
}

/// Of how every body lies and moves. Unlike [`Match::hash`], it does not depend on how the state is laid out.
pub(crate) fn motion_hash(game: &Match) -> u64 {
    let mut hash = OutputHash::default();
    for body in game.world.vehicles.iter().map(|it| &it.body.rigid) {
        hash.add_words(body.pose.position.to_array().map(f64::to_bits));
        hash.add(&body.pose.orientation.to_array());
        [body.velocity, body.spin].iter().for_each(|it| hash.add(&it.to_array()));
    }
    hash.bits()
}

fn not_recording() -> Error {
    Error::data("the match is not recording; give it {\"command\": \"record\"} before it starts")
}
