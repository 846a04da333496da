//! What every host needs to make a car heard and to show its dents. None of it changes how a car drives.

mod bend;
mod clips;
mod mix;

pub use bend::{DentedLattice, MeshPlacement};
pub use clips::{CLIP_RATE_HZ, clip};
pub use mix::{Heard, VOICES, VoiceLevel, mix};
