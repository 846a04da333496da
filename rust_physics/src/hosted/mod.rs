//! A car on a rigid body that the host owns.

pub(crate) mod before;
mod body;
pub(crate) mod carrier;
mod checkpoint;
mod contacts;
mod debris;
pub(crate) mod describe;
pub(crate) mod external;
mod ground;
pub(crate) mod impacts;
pub(crate) mod inputs;
mod outputs;
mod planes;
mod prediction;
mod pushes;
mod rig;
mod sim;
pub(crate) mod tick;
mod touches;
mod towing;
mod workers;

pub(crate) use before::{Before, Motion, Tick};
pub(crate) use body::HostedCar;
pub use checkpoint::SimCheckpoint;
pub use describe::{Description, Lattice, PartDescription, Records, Run, WheelDescription};
pub use ground::{
    Faces, GroundFilter, GroundShape, PieceKind, PiecePlacement, PieceSpec, SharedGround,
};
pub use pushes::GroundPush;
pub use rig::{Cue, FlatOut, GripDiagram, Handling, Response, Rig, RoadTest, SineWithDwell};
pub use sim::{Design, PhysicsSim};
pub use tick::{Job, step_batch};
pub use workers::{Share, Workers};

pub use crate::world::lockstep::BATCH;
