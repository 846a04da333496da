//! What contacts carry from one tick to the next, as it is stored.

use serde::{Deserialize, Serialize};

use super::stored::{Stored, stored};
use super::world::Material;
use crate::error::Error;
use crate::files::document::ensure;
use crate::math::{Vec2, Vec3};
use crate::world::{self, Bodies, MAX_SEATS, World};

stored! {
    struct Impulse for world::CachedImpulse { key: usize, other: Option<usize>, point: Vec3, normal: Vec3, impulse_ns: Vec3 };
    struct Outline for world::Outline { half_m: [f64; 2], rounding_m: f64, ahead_m: f64 };
    struct Footprint for world::Footprint {
        key: usize, outline: Outline, mass_kg: f64, inertia_kgm2: f64, material: Material,
        position: Vec2, nose: Vec2, velocity: Vec2, spin_radps: f64, height_m: f64, climb_mps: f32,
        rise: f32,
    } => { train: None };
    struct Pressure for world::flat::hits::Pressure {
        first: Footprint, second: Option<Footprint>, bounce: f64, ends: [Vec2; 2],
        hardest: (Vec2, f64), normals: Vec2,
    };
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Contacts {
    impulses: Vec<Impulse>,
    /// The rest are of flat contact.
    begun: Vec<Pressure>,
    touching: Vec<(usize, Option<usize>)>,
    unspent_j: f64,
}

impl Contacts {
    pub fn store(World { impulses, flat_hits, .. }: &World) -> Self {
        Self {
            impulses: Stored::store(impulses),
            begun: Stored::store(&flat_hits.begun),
            touching: flat_hits.touching.clone(),
            unspent_j: flat_hits.unspent_j,
        }
    }

    /// Into a world that has its bodies.
    pub fn load(self, world: &mut World) -> Result<(), Error> {
        let is_there = |key: usize| {
            Bodies::vehicle(&world.vehicles, key).is_some()
                || world.scenery.props.get(key.wrapping_sub(MAX_SEATS)).is_some_and(Option::is_some)
        };
        let is_sound =
            |it: &Footprint| is_there(it.key) && it.mass_kg > 0.0 && it.inertia_kgm2 > 0.0;
        ensure(
            self.begun
                .iter()
                .all(|it| is_sound(&it.first) && it.second.as_ref().is_none_or(is_sound)),
            "a hit is of a body that is not there",
        )?;
        world.impulses.extend(self.impulses.load());
        (world.flat_hits.begun, world.flat_hits.touching, world.flat_hits.unspent_j) =
            (self.begun.load(), self.touching, self.unspent_j);
        Ok(())
    }
}
