//! Gripline's C ABI. `include/gripline.h` is generated from this crate.
//!
//! The Rust API is for other bindings that are linked with it, such as the GDExtension. Through
//! [`sims`] they share one table of handles with the C functions.
#![warn(clippy::undocumented_unsafe_blocks)]

mod buffers;
pub mod catalogue;
mod exports;
mod guard;
mod handle;
pub mod sims;
mod status;
mod table;

pub use exports::library::*;
pub use exports::sim::*;
pub use guard::{guard, last_error};
pub use status::{Failure, Status};
