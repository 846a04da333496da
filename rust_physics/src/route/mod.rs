//! Tools for paths on a map: resampling, curvature, lanes, nearest points and racing lines.

mod band;
mod bending;
mod path;
mod racing_line;
mod spline;

pub(crate) use path::Between;
pub use path::{Path, Place};
pub use racing_line::racing_line;
