//! Car physics for games made in other engines.
//!
//! The host owns the rigid body. Each tick it passes one flat array of floats (controls, the body's
//! motion, and the ground under each wheel) to [`PhysicsSim::step`], and applies the force and
//! torque that come back. The same inputs give the same bits on every machine.
//!
//! ```
//! use gripline::contract::output;
//! use gripline::{Controls, PhysicsSim, Rig};
//!
//! // `Rig` is a small host: a rigid body on a plane.
//! let mut rig = Rig::new(PhysicsSim::new("coupe")?);
//! for _ in 0..720 {
//!     rig.step(&Controls { throttle: 1.0, ..Controls::default() })?;
//! }
//! assert!(rig.outputs()[output::SPEED_MPS] > 10.0);
//! # Ok::<(), gripline::Error>(())
//! ```
//!
//! Items that are hidden from these pages serve our own bindings, and may change in any release. So may the
//! specs' implementations of other crates' traits, except serde's.
#![forbid(unsafe_code)]

// Each module imports only from those before it.
mod error;

#[doc(hidden)]
pub mod text;

#[doc(hidden)]
pub mod table;

mod json;

mod stored;

mod catalogue;

pub mod math;

pub mod route;

mod venue;

mod tyre;

mod car;

mod world;

pub mod contract;

mod rig;

mod driver;

mod rules;

mod replay;

pub mod net;

pub mod telemetry;

pub use car::Controls;
pub use car::damage::Part;
pub use car::file::brochure::Brochure;
pub use car::specs::{self, CarSpec};
pub use catalogue::Shelf;
pub use contract::describe::{
    Description, Lattice, PartDescription, Records, Run, WheelDescription,
};
pub use contract::saved::SimCheckpoint;
pub use contract::sim::PhysicsSim;
pub use contract::workers::Workers;
pub use driver::{Driver, PersonalitySpec};
pub use error::{Error, ErrorKind};
#[doc(hidden)]
pub use json::check_json;
pub use math::OutputHash;
pub use replay::{Difference, Ghost, GhostRecorder, Identity, Rejection, Verifier};
pub use rig::{FlatOut, GripDiagram, Rig, RoadTest};
pub use rules::{
    Body, Checkpoint, Entrant, Match, MatchEvent, Phase, PlayerStats, Results, Standing,
};
pub use stored::MAX_STORED_BYTES;
pub use tyre::{Tyre, TyreForces, TyrePoint};
pub use venue::{
    ArenaSpec, BlockSpec, Circuit, CircuitSpec, CourseSpec, EdgeKind, Fixture, FixtureKind,
    GateSpec, PatchSpec, PillarSpec, PitchSpec, RallySpec, Stage, StageSpec, StretchSpec, Strip,
    StripKind, ThemeSpec, TyreStackSpec,
};
