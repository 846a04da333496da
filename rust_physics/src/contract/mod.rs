//! The flat float arrays that go in and come out of a step.

mod controls;
pub(crate) mod gauges;
mod layout;
mod records;

pub(crate) use controls::read_controls;
pub use controls::write_controls;
pub use layout::*;
pub(crate) use records::{fill, numbered, padded, put, records};
