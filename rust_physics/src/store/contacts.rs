//! What contacts carry from one tick to the next, as it is stored.

use serde::{Deserialize, Serialize};

use super::stored::{Stored, stored};
use crate::math::Vec3;
use crate::world::{self, World};

stored! {
    struct Impulse for world::CachedImpulse { key: usize, other: Option<usize>, point: Vec3, normal: Vec3, impulse_ns: Vec3 };
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Contacts {
    impulses: Vec<Impulse>,
    /// The pairs that flat contact found pressing.
    touching: Vec<(usize, Option<usize>)>,
}

impl Contacts {
    pub fn store(World { impulses, flat_hits, .. }: &World) -> Self {
        Self { impulses: Stored::store(impulses), touching: flat_hits.touching.clone() }
    }

    pub fn load(self, world: &mut World) {
        world.impulses.extend(self.impulses.load());
        world.flat_hits.touching = self.touching;
    }
}
