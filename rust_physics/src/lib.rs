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

pub mod math;

mod files;

mod surface;

mod tyre;

mod vehicle;

pub mod contract;

mod road;

mod venue;

mod world;

mod hosted;

mod driver;

mod game;

mod store;

pub mod net;

pub mod telemetry;

/// Tools for paths on a map: resampling, curvature, lanes, nearest points and racing lines.
pub mod route {
    pub use crate::road::*;
}

pub use driver::{Driver, PersonalitySpec};
pub use error::{Error, ErrorKind};
pub use files::catalogue::Shelf;
pub use files::document::MAX_STORED_BYTES;
#[doc(hidden)]
pub use files::{json::check_json, table, text};
pub use game::{
    Body, Checkpoint, Entrant, Match, MatchEvent, Phase, PlayerStats, Results, Standing,
};
pub use hosted::{
    Description, FlatOut, GripDiagram, Lattice, PartDescription, PhysicsSim, Records, Rig,
    RoadTest, Run, SimCheckpoint, WheelDescription, Workers,
};
pub use math::OutputHash;
pub use store::{
    Difference, Fingerprint, Ghost, GhostRecorder, Identity, Rejection, RunInputs, Verifier,
};
pub use tyre::{Tyre, TyreForces, TyrePoint};
pub use venue::{
    ArenaSpec, BlockSpec, Circuit, CircuitSpec, CourseSpec, EdgeKind, Fixture, FixtureKind,
    GateSpec, PatchSpec, PillarSpec, PitchSpec, RallySpec, Stage, StageSpec, StretchSpec, Strip,
    StripKind, ThemeSpec, TyreStackSpec,
};

pub use vehicle::Controls;
pub use vehicle::damage::Part;
pub use vehicle::file::brochure::Brochure;
pub use vehicle::specs::{self, CarSpec};
