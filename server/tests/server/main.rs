//! The server over real sockets, on loopback.

mod boards;
mod clients;
mod config;
mod copies;
mod courses;
mod database;
#[path = "../../../tests/leaderboard/drivers.rs"]
mod drivers;
mod host;
mod relay;
mod snapshots;
mod stages;
mod tokens;
mod upgrade;
