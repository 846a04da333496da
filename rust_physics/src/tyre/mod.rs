//! Tyres: the force laws, the .tir reader, the carcass that makes slip build over a distance, and
//! heat, pressure and wear.

pub(crate) mod carcass;
mod coefficients;
mod fitted;
mod friction_circle;
pub(crate) mod heat;
pub(crate) mod life;
mod magic_formula;
mod model;
mod rolling_fit;
pub(crate) mod slip;
mod spec;
mod steady;
mod tir;
mod wet;

pub(crate) use carcass::{Carcass, ContactPatch, Pull};
pub(crate) use fitted::FittedTyre;
pub(crate) use life::{Exposure, Life, LifeModel, Mounted};
pub(crate) use model::TyreModel;
pub(crate) use slip::{PEAK_NORMALISED_SLIP, Purchase, TEST_SPEED_MPS};
pub use spec::{TyreLaw, TyreSpec};
pub use steady::{Tyre, TyreForces, TyrePoint};
pub(crate) use tir::parse as parse_tir;
pub(crate) use wet::Water;
