//! The C library. It is a crate of its own because Cargo does no link-time optimisation for one that Rust can also depend on.

pub use gripline_abi::*;
