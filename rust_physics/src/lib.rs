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

mod ground;

mod world;

mod venue;

mod hosted;

pub mod effects;

mod driver;

mod modes;

mod codec;

mod game;

mod store;

pub mod net;

pub mod telemetry;

/// Tools for paths on a map: resampling, curvature, lanes, nearest points and racing lines.
pub mod route {
    pub use crate::road::*;
}

pub use driver::Driver;
pub use driver::PersonalitySpec;
pub use error::Error;
pub use error::ErrorKind;
pub use files::catalogue::Shelf;
pub use files::document::MAX_STORED_BYTES;
#[doc(hidden)]
pub use files::document::check_json;
#[doc(hidden)]
pub use files::table;
#[doc(hidden)]
pub use files::text;
pub use game::Checkpoint;
pub use game::Entrant;
pub use game::Match;
pub use game::Results;
pub use hosted::Description;
#[doc(hidden)]
pub use hosted::Design;
pub use hosted::Faces;
pub use hosted::FlatOut;
pub use hosted::GroundFilter;
pub use hosted::GroundPush;
pub use hosted::GroundShape;
pub use hosted::PieceKind;
pub use hosted::PiecePlacement;
pub use hosted::PieceSpec;
pub use hosted::SharedGround;

pub use hosted::GripDiagram;
pub use hosted::Lattice;
pub use hosted::PartDescription;
pub use hosted::PhysicsSim;
pub use hosted::Records;
pub use hosted::Rig;
pub use hosted::RoadTest;
pub use hosted::Run;
pub use hosted::SimCheckpoint;
pub use hosted::WheelDescription;
pub use hosted::Workers;
#[doc(hidden)]
pub use hosted::{BATCH, Job, Share, step_batch};
pub use hosted::{Cue, Handling, Response, SineWithDwell};
pub use math::OutputHash;
pub use modes::Phase;
pub use modes::PlayerStats;
pub use modes::Standing;
pub use store::Difference;
pub use store::Fingerprint;
pub use store::Ghost;
pub use store::GhostRecorder;
pub use store::Identity;
pub use store::Rejection;
pub use store::RunInputs;
pub use store::Verifier;
pub use store::upgrade;
pub use tyre::Tyre;
pub use tyre::TyreForces;
pub use tyre::TyrePoint;
pub use vehicle::Controls;
pub use vehicle::Detail;
pub use vehicle::WheelOrder;
pub use vehicle::damage::Part;
pub use vehicle::file::brochure::Brochure;
pub use vehicle::fit::Fit;
pub use vehicle::fit::FittedWheel;
pub use vehicle::fit::ModelPart;
pub use vehicle::specs::CarSpec;
pub use vehicle::specs::{self};
pub use venue::ArenaSpec;
pub use venue::BlockSpec;
pub use venue::Circuit;
pub use venue::CircuitSpec;
pub use venue::CourseBuilder;
pub use venue::CourseSpec;
pub use venue::EdgeKind;
pub use venue::Fixture;
pub use venue::FixtureKind;
pub use venue::GateSpec;
pub use venue::HeightFieldSpec;
pub use venue::PatchSpec;
pub use venue::PillarSpec;
pub use venue::PitchSpec;
pub use venue::RallySpec;
pub use venue::RampSpec;
pub use venue::Stage;
pub use venue::StageSpec;
pub use venue::StretchSpec;
pub use venue::Strip;
pub use venue::StripKind;
pub use venue::ThemeSpec;
pub use venue::TyreStackSpec;
pub use world::Body;
pub use world::MatchEvent;
pub use world::RayHit;
