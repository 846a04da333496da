//! A game server for Gripline: rooms over WebSocket, and a leaderboard of verified times.
//!
//! One thread greets clients, and each room has another. None of them waits on a socket or on the
//! disk: workers verify runs and use the database. `docs/guides/server.md` has the wire protocol, which is kept from
//! release to release. Items that are hidden from these pages are not. Errors are those of `anyhow` 1.
#![forbid(unsafe_code)]

mod client;
mod config;
mod ghosts;
mod judge;
#[doc(hidden)]
pub mod limits;
mod link;
mod lobby;
mod office;
mod outbox;
#[doc(hidden)]
pub mod protocol;
mod room;
mod server;
mod session;
mod store;
mod token;
mod workers;

#[doc(hidden)]
pub use client::{Client, Heard};
pub use config::Config;
pub use server::Server;
pub use store::Store;
#[doc(hidden)]
pub use token::Player;
pub use token::Secret;
