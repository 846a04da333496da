//! Roads as paths: their shape, racing lines, speed plans, pace notes, and progress along them.

mod band;
mod bending;
mod following;
mod frame;
mod grid;
mod grip;
pub(crate) mod laps;
mod layout;
mod notes;
mod path;
pub(crate) mod progress;
mod racing_line;
mod sampling;
mod speed_plan;
mod spline;

pub(crate) use frame::Frame;
pub(crate) use grip::{GripLimits, Relief};
pub(crate) use laps::{Laps, Stride, seconds};
pub use layout::Road;
pub(crate) use layout::{Junction, Section};
pub use notes::{Direction, NoteKind, PaceNote, pace_notes};
pub(crate) use notes::{Surroundings, spans};
pub(crate) use path::Between;
pub use path::{Path, Place};
pub(crate) use progress::Progress;
pub(crate) use racing_line::least_bending;
pub use racing_line::racing_line;
pub(crate) use sampling::{averaged, smoothed};
pub use speed_plan::{BrakingPoint, Performance, SpeedPlan};
