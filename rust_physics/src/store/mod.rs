//! What users keep: saves, recordings and ghosts, and their migrations.

mod bot;
mod car_save;
mod difference;
mod ghost;
mod match_save;
mod modes;
mod open;
mod recorder;
mod replay;
mod stored;
mod trace;
mod upgrade;
mod vehicle;
mod verifier;
mod version_1;
mod version_1_hash;
mod world;

pub use difference::Difference;
pub use ghost::Ghost;
pub use recorder::GhostRecorder;
pub use upgrade::upgrade;
pub use verifier::{Identity, Rejection, Verifier};
