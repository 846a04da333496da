//! Controls and records as compact bytes, for packets and recordings.

pub(crate) mod bits;
mod blend;
mod columns;
mod inputs;
pub(crate) mod tables;

pub(crate) use blend::Interpolation;
pub(crate) use columns::Base;
pub(crate) use inputs::{InputReader, InputWriter};
pub(crate) use tables::{Blend, Column, Table};

use crate::error::Error;

pub(crate) fn bad_packet(fault: impl std::fmt::Display) -> Error {
    Error::data(format!("packet: {fault}"))
}
