//! Gripline's C ABI. `include/gripline.h` is generated from this crate.
//!
//! The Rust API is for other bindings that are linked with it, such as the GDExtension. Through
//! [`sims`] and [`matches`](mod@matches) they share handles with the C functions. It may change in any release.
#![warn(clippy::undocumented_unsafe_blocks)]

mod buffers;
pub mod catalogue;
mod exports;
mod guard;
mod handle;
pub mod many;
mod online;
mod status;
mod table;
mod tables;
mod transfer;

pub use exports::client::*;
pub use exports::damage::*;
pub use exports::driver::*;
pub use exports::effects::*;
pub use exports::fit::*;
pub use exports::game::*;
pub use exports::ghost::*;
pub use exports::ground::*;
pub use exports::hosting::*;
pub use exports::library::*;
pub use exports::many::*;
pub use exports::ray::*;
pub use exports::relay::*;
pub use exports::remote::*;
pub use exports::rollback::*;
pub use exports::route::*;
pub use exports::saved::*;
pub use exports::server::*;
pub use exports::sim::*;
pub use exports::telemetry::*;
pub use exports::towing::*;
pub use exports::verifier::*;
pub use exports::wheel::*;
pub use guard::{guard, last_error};
pub use status::{Failure, Status};
pub use tables::{grounds, matches, sims, with_two_sims};
