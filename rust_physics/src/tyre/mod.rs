//! Tyres: the force laws, the .tir reader, and the carcass that makes slip build over a distance.

mod carcass;
mod coefficients;
mod fitted;
mod friction_circle;
mod magic_formula;
mod model;
mod slip;
mod spec;
mod steady;
mod tir;

pub(crate) use carcass::{Carcass, Patch, Pull};
pub(crate) use fitted::FittedTyre;
pub(crate) use model::TyreModel;
pub(crate) use slip::PEAK_NORMALISED_SLIP;
pub use spec::{TyreLaw, TyreSpec};
pub use steady::{Tyre, TyreForces, TyrePoint};
