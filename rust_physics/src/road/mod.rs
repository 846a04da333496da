//! Roads as paths: their shape, racing lines, speed plans, pace notes, and progress along them.

mod band;
mod bending;
pub(crate) mod laps;
mod notes;
mod path;
pub(crate) mod progress;
mod racing_line;
mod speed_plan;
mod spline;

pub(crate) use laps::{Laps, Stride, seconds};
pub use notes::{Direction, NoteKind, PaceNote, pace_notes};
pub(crate) use notes::{Surroundings, spans};
pub(crate) use path::Between;
pub use path::{Path, Place};
pub(crate) use progress::Progress;
pub use racing_line::racing_line;
pub(crate) use speed_plan::GripLimits;
pub use speed_plan::{BrakingPoint, Performance, SpeedPlan};
