//! A car on a rigid body that the host owns.

pub(crate) mod body;
mod checkpoint;
mod contacts;
pub(crate) mod describe;
pub(crate) mod external;
pub(crate) mod impacts;
pub(crate) mod inputs;
mod outputs;
mod planes;
mod rig;
mod sim;
pub(crate) mod tick;
mod workers;

pub(crate) use body::{HostedCar, Motion};
pub use checkpoint::SimCheckpoint;
pub use describe::{Description, Lattice, PartDescription, Records, Run, WheelDescription};
pub use rig::{FlatOut, GripDiagram, Rig, RoadTest};
pub use sim::PhysicsSim;
pub use workers::Workers;
