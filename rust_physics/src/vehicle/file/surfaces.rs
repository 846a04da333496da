//! The surfaces that a car knows: the built-in ones, and its file's own.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::error::Error;
use crate::files::catalogue::Shelf;
use crate::files::text::excerpt;
use crate::surface::{FIRST_USER_SURFACE, Meaning, SurfaceFamily, SurfaceSpec, meaning};
use crate::vehicle::spec::CarSpec;

type Surfaces = BTreeMap<String, SurfaceSpec>;

const AFFINITY_RANGE: std::ops::RangeInclusive<f32> = 0.05..=20.0;

static BUILT_IN: LazyLock<Surfaces> = LazyLock::new(|| {
    let read = |name: &str| {
        crate::files::json::shaped(&serde_json::from_str(Shelf::Surfaces.find(name).ok()?).ok()?)
            .ok()
    };
    Shelf::Surfaces.names().filter_map(|name| Some((name.to_owned(), read(name)?))).collect()
});

impl CarSpec {
    /// The built-in surfaces and this car's own, by name.
    pub fn all_surfaces(&self) -> BTreeMap<String, SurfaceSpec> {
        BUILT_IN.clone().into_iter().chain(self.surfaces.clone()).collect()
    }

    /// The id of each surface that the car knows, by name.
    pub fn surface_ids(&self) -> BTreeMap<String, u8> {
        self.all_surfaces().into_iter().map(|(name, it)| (name, it.id)).collect()
    }

    /// The id of the surface that an artist's name for a material suggests, as `M_Gravel` does, if it suggests any.
    pub fn surface_of_material(&self, material: &str) -> Option<u8> {
        match meaning(material, &self.surface_ids()) {
            Meaning::Surface(id) => Some(id),
            Meaning::Decor | Meaning::Unknown => None,
        }
    }

    /// The id of a surface, from its name in any letter case, or from the id written out.
    ///
    /// # Errors
    /// If the car knows no such surface. The message lists those that it does.
    pub fn surface_id(&self, name: &str) -> Result<u8, Error> {
        let (all, name) = (self.all_surfaces(), name.trim());
        let found = all.get_key_value(name).or_else(|| {
            all.iter()
                .find(|(known, it)| known.eq_ignore_ascii_case(name) || name.parse() == Ok(it.id))
        });
        found.map(|(_, surface)| surface.id).ok_or_else(|| {
            let known = all.keys().map(|name| excerpt(name)).collect::<Vec<_>>().join(", ");
            Error::data(format!("\"{}\" is not a surface; there are {known}", excerpt(name)))
        })
    }
}

/// Each id names one surface, and each affinity is for something that exists.
pub(super) fn check(spec: &CarSpec) -> Result<(), String> {
    let mut names = BTreeMap::new();
    for (name, surface) in &spec.surfaces {
        let (id, place) = (surface.id, format!("surfaces.{}.id", excerpt(name)));
        match BUILT_IN.get(name) {
            Some(own) if own.id != id => {
                return Err(format!(
                    "{place} is {id}; a built-in surface keeps its id, {}",
                    own.id
                ));
            }
            None if id < FIRST_USER_SURFACE => {
                return Err(format!(
                    "{place} is {id}; give a new surface an id from {FIRST_USER_SURFACE} to 255"
                ));
            }
            _ => {}
        }
        if let Some(other) = names.insert(id, name) {
            return Err(format!(
                "{place} is {id}, and so is {}'s; give each its own",
                excerpt(other)
            ));
        }
    }
    let families = SurfaceFamily::ALL.map(SurfaceFamily::name);
    for (index, axle) in spec.axles.iter().enumerate() {
        for (key, factor) in &axle.tyre.affinity {
            let place = format!("axles[{index}].tyre.affinity.{}", excerpt(key));
            if !(families.contains(&key.as_str())
                || BUILT_IN.contains_key(key)
                || spec.surfaces.contains_key(key))
            {
                return Err(format!(
                    "{place} names no surface, and none of {}",
                    families.join(", ")
                ));
            }
            if !AFFINITY_RANGE.contains(factor) {
                let (low, high) = AFFINITY_RANGE.into_inner();
                return Err(format!("{place} is {factor}; it must be from {low} to {high}"));
            }
        }
    }
    Ok(())
}
