//! What users keep: saves, recordings and ghosts, and their migrations.

mod bot;
mod car_save;
mod chain;
mod contacts;
mod difference;
mod fields;
mod fingerprint;
mod flat_scenery;
mod ghost;
mod ghost_v1;
mod identity;
mod match_save;
mod modes;
mod open;
mod parts;
mod recorder;
mod replay;
mod run_keys;
mod scenery;
mod stored;
mod trace;
mod upgrade;
mod vehicle;
mod venues;
mod verifier;
mod version_1;

mod world;

pub use difference::Difference;
pub use fingerprint::{Fingerprint, RunInputs};
pub use ghost::Ghost;
pub use identity::Identity;
pub use recorder::GhostRecorder;
pub(crate) use scenery::{read_additions, write_additions};
pub use upgrade::upgrade;
pub use verifier::{Rejection, Verifier};
