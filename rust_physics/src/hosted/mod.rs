//! A car on a rigid body that the host owns.

mod body;
mod contacts;
pub(crate) mod describe;
mod external;
mod impacts;
pub(crate) mod inputs;
mod outputs;
mod planes;
mod rig;
mod saved;
mod sim;
pub(crate) mod tick;
mod workers;

pub(crate) use body::{HostedCar, Motion};
pub use describe::{Description, Lattice, PartDescription, Records, Run, WheelDescription};
pub use rig::{FlatOut, GripDiagram, Rig, RoadTest};
pub use saved::SimCheckpoint;
pub use sim::PhysicsSim;
pub use workers::Workers;
