//! Contact as seen from above. Only bodies that may touch something within the tick are handed to
//! rapier2d, as their footprints, to be pushed apart.

mod contacts;
pub(crate) mod footprint;
mod hits;
mod solver;
mod walls;

pub(crate) use contacts::Contacts;
pub(crate) use footprint::{Footprint, Material, Outline};
pub(crate) use hits::Hit;
pub(crate) use walls::Walls;
