//! A world of our own, seen from above.
//!
//! Each body moves itself, and a car does so in all three dimensions. Only those that may touch
//! something within the tick are handed to rapier2d, as their footprints, to be pushed apart.

mod car;
mod contacts;
mod debris;
mod floor;
mod footprint;
mod hits;
mod hull;
mod pose;
mod prop;
mod snowbank;
mod solver;
mod walls;

pub(crate) use car::VehicleBody;
pub(crate) use contacts::Contacts;
pub(crate) use debris::Debris;
pub(crate) use floor::Terrain;
pub(crate) use footprint::{Footprint, Outline};
pub(crate) use hits::Hit;
pub(super) use hull::corners as hull_corners;
pub(crate) use pose::Pose;
pub(crate) use prop::Prop;
pub(crate) use walls::Walls;

/// How many times a second the world steps.
pub(crate) const TICK_HZ: u32 = 120;
pub(crate) const TICK_S: f32 = 1.0 / TICK_HZ as f32;
/// Nothing moves faster than this, however it is struck.
pub(crate) const MAX_SPEED_MPS: f32 = 300.0;
