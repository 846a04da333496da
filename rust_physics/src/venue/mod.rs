//! What cars drive on.

mod bumps;
mod circuit;
mod conditions;
mod surface;

pub(crate) use bumps::Bumps;
pub use circuit::{Circuit, CircuitSpec, StretchSpec, Strip, StripKind};
pub use conditions::ConditionsSpec;
pub(crate) use surface::FIRST_USER_SURFACE;
pub use surface::{SurfaceFamily, SurfaceSpec};
