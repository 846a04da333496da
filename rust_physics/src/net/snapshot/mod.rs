//! One end steps, and the others draw what it sends.
//!
//! A `Sender` and a `Receiver` carry any tables of records, with events and a scene. A match's server
//! and client, and a hosted car's two ends, are thin layers on those.

mod client;
mod controls;
mod debug;
mod frame;
mod hosted;
mod packet;
mod prediction;
mod receiver;
mod scene;
mod schema;
mod sender;
mod server;
mod timeline;
mod venue;

pub use client::SnapshotClient;
pub use debug::packet_json;
pub use hosted::{CarReceiver, CarSender};
pub use server::SnapshotServer;

use crate::error::{Error, ErrorKind};

/// The version of the snapshot protocol. Each end refuses the packets of another.
pub const SNAPSHOT_PROTOCOL: u8 = 4;
/// No snapshot packet is longer, either way, so each fits one UDP datagram.
pub const MAX_SNAPSHOT_PACKET_BYTES: usize = 1200;

const SNAPSHOT_HZ: u32 = 30;
/// How many snapshots each end keeps, to code others against.
const HISTORY: usize = 64;
const MAX_FRAME_S: f64 = 60.0;
/// Times this close count as the same, so that 1/60 as an f32 is always two ticks.
const SLACK_S: f64 = 1e-6;

fn check_dt(dt_s: f64) -> Result<(), Error> {
    if (0.0..=MAX_FRAME_S).contains(&dt_s) {
        return Ok(());
    }
    let message = format!("dt is {dt_s} s; it must be from 0 to {MAX_FRAME_S}");
    Err(Error::new(ErrorKind::InvalidTimeStep, message))
}
