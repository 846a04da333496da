//! Driving about, with nothing timed or scored.

use serde::Serialize;

use super::GameMode;

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Free;

impl GameMode for Free {}
