//! What the ground is made of, and the weather over it.

mod bumps;
mod conditions;
mod names;
mod spec;

pub(crate) use bumps::Bumps;
pub use conditions::ConditionsSpec;
pub(crate) use spec::FIRST_USER_SURFACE;
pub use spec::{SurfaceFamily, SurfaceSpec};

pub(crate) use names::{Meaning, is_decor, meaning, plain_name, words};
