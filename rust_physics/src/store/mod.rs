//! Ghosts, their verification, and the comparison of two runs.

mod difference;
mod ghost;
mod recorder;
mod trace;
mod verifier;

pub use difference::Difference;
pub use ghost::Ghost;
pub use recorder::GhostRecorder;
pub use verifier::{Identity, Rejection, Verifier};
