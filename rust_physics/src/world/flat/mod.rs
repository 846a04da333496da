//! Contact as seen from above. Only bodies that may touch something within the tick are handed to
//! rapier2d, as their footprints, to be pushed apart.

mod contacts;
pub(crate) mod hits;
mod solver;
mod walls;

pub(crate) use contacts::FlatSolver;
pub(crate) use hits::HitTracker;
pub(crate) use walls::Walls;
