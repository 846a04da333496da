//! What cars drive on.

mod arena;
mod cells;
mod circuit;
mod course;
mod pitch;
mod stage;
mod strip;

pub use arena::{ArenaSpec, PatchSpec, PillarSpec, TyreStackSpec};
pub use circuit::{Circuit, CircuitSpec, StretchSpec};
pub use course::{BlockSpec, CourseSpec, GateSpec};
pub(crate) use course::{Course, Gate, Mark, Mesh};
pub use pitch::PitchSpec;
pub(crate) use pitch::{KICKOFF_SPOTS, PADS};
pub(crate) use stage::Spot;
pub use stage::{EdgeKind, Fixture, FixtureKind, RallySpec, Stage, StageSpec, ThemeSpec};
pub use strip::{Strip, StripKind};
