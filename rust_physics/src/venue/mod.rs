//! What cars drive on.

mod arena;
mod bumps;
mod cells;
mod circuit;
mod conditions;
mod course;
mod pitch;
mod stage;
mod strip;
mod surface;

pub use arena::{ArenaSpec, PatchSpec, PillarSpec, TyreStackSpec};
pub(crate) use bumps::Bumps;
pub use circuit::{Circuit, CircuitSpec, StretchSpec};
pub use conditions::ConditionsSpec;
pub use course::{BlockSpec, CourseSpec, GateSpec};
pub(crate) use course::{Course, Gate, Mark, Mesh};
pub use pitch::PitchSpec;
pub(crate) use pitch::{KICKOFF_SPOTS, PADS};
pub(crate) use stage::Spot;
pub use stage::{EdgeKind, Fixture, FixtureKind, RallySpec, Stage, StageSpec, ThemeSpec};
pub use strip::{Strip, StripKind};
pub(crate) use surface::FIRST_USER_SURFACE;
pub use surface::{SurfaceFamily, SurfaceSpec};
