//! Contact as seen from above, between bodies' footprints.

mod contacts;
mod hits;
mod narrow;
mod solver;
mod walls;

pub(crate) use contacts::FlatSolver;
pub(crate) use hits::HitTracker;
pub(crate) use walls::Walls;
