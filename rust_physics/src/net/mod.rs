//! Playing online: bytes in and bytes out, over a transport of the host's.

mod rollback;
mod snapshot;

pub use rollback::Rollback;
pub use snapshot::{
    CarReceiver, CarSender, MAX_SNAPSHOT_PACKET_BYTES, SNAPSHOT_PROTOCOL, SnapshotClient,
    SnapshotServer, packet_json,
};

/// A buffer of this many bytes holds any packet, of any kind.
pub const PACKET_CAPACITY: usize = 2048;
