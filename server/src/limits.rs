//! What a client and a configuration are held to. `docs/guides/server.md` states each.

use std::time::Duration;

/// Open at once. More are closed as they arrive.
pub const CONNECTIONS: usize = 512;
/// In a configuration.
pub const ROOMS: usize = 64;
/// In a configuration.
pub const BOARDS: usize = 1024;
/// In one room.
pub const SPECTATORS: usize = 64;
/// In a player's id or name, and in the name of a room or a board.
pub const NAME_CHARS: usize = 64;

/// In a message before `welcome`.
pub const HELLO_BYTES: usize = 8 << 10;
/// In a later message.
pub const MESSAGE_BYTES: usize = 2 << 20;
/// In a message to a client, which may be a ghost and its quoting.
pub const REPLY_BYTES: usize = 2 * MESSAGE_BYTES;
/// Waiting to go to one client, not counting its largest message. Beyond this it is dropped.
pub const BACKLOG_BYTES: usize = 128 << 10;
/// Asked of the system for each socket, in each direction. Linux takes twice this.
pub const SOCKET_BUFFER_BYTES: usize = 64 << 10;
/// In the ghosts that wait to go to all clients together. Beyond this, large ones are refused.
pub const OUTGOING_GHOST_BYTES: usize = 32 << 20;
/// Read from one client in a second. The rest wait in its socket.
pub const BYTES_PER_S: f64 = 512.0 * 1024.0;
/// Read from one client in a second. The rest wait in its socket.
pub const MESSAGES_PER_S: f64 = 300.0;

/// In a relayed run's set-up.
pub const SETUP_BYTES: usize = 1 << 20;
/// In a relayed run.
pub const INPUT_BYTES: usize = 1 << 20;
/// In a ranked run: 15 minutes, which at 9 bytes a tick is within [`INPUT_BYTES`].
pub const RUN_TICKS: u64 = 15 * 60 * 120;
/// Runs that wait for a worker, and likewise reads of the database.
pub const QUEUED_JOBS: usize = 64;
/// Failed runs that are kept. The oldest go first.
pub const ARCHIVED_RUNS: u32 = 1000;
/// In all the failed runs that are kept.
pub const ARCHIVED_BYTES: u32 = 64 << 20;
/// In one page of a board.
pub const PAGE_ENTRIES: u32 = 100;

/// From connecting to `hello`.
pub const HELLO_WITHIN: Duration = Duration::from_secs(10);
/// A client that sends nothing for this long, or takes nothing, is dropped.
pub const SILENCE: Duration = Duration::from_secs(20);
/// A bot drives a car whose person has sent no packet for this long.
pub const BOT_AFTER: Duration = Duration::from_secs(2);
