//! The flat float arrays that go in and come out of a step.

pub(crate) mod describe;
mod inputs;
mod layout;
mod outputs;
pub(crate) mod sim;
mod tick;

pub use inputs::write_controls;
pub use layout::*;
