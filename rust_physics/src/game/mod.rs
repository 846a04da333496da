//! A whole world: a venue, cars with people or bots in them, and rules.

mod advice;
mod attack;
mod checkpoint;
mod commands;
mod crashes;
mod derby;
mod describe;
mod drivers;
mod events;
mod football;
pub(crate) mod frames;
mod game;
mod grid;
mod ground;
mod mode;
mod observe;
mod race;
mod rally;
mod records;
mod remote;
mod report;
mod respawn;
pub(crate) mod revision;
mod save;
mod scenery;
mod seat;
mod seating;
mod setup;
mod slipstream;
mod start;
mod step;
pub(crate) mod tape;
mod venue;
mod venue_records;

pub use checkpoint::Checkpoint;
pub use events::{Body, MatchEvent};
pub use football::PlayerStats;
pub(crate) use game::Grounds;
pub use game::{Match, Phase};
pub(crate) use remote::SceneMark;
pub use report::{Entrant, Results, Standing};

/// The most cars in a match. The keys of props' bodies begin here.
const MAX_SEATS: usize = 64;
