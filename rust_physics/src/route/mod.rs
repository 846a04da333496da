//! Tools for paths on a map: resampling, curvature, lanes, nearest points and racing lines.

mod path;
mod spline;

pub(crate) use path::Between;
pub use path::{Path, Place};
