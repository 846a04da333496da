//! A match's physics.

pub(crate) mod planar;
pub(crate) mod spatial;
