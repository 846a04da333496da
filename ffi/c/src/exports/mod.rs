//! The exported functions. Their comments become the header's.

pub mod library;
pub mod sim;
