//! Ghosts, their verification, and the comparison of two runs.

mod chain;
mod difference;
mod fields;
mod fingerprint;
mod ghost;
mod ghost_v1;
mod identity;
mod recorder;
mod run_keys;
mod trace;
mod venues;
mod verifier;

pub use difference::Difference;
pub use fingerprint::{Fingerprint, RunInputs};
pub use ghost::Ghost;
pub use identity::Identity;
pub use recorder::GhostRecorder;
pub use verifier::{Rejection, Verifier};
