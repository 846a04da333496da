//! One car's ids for the surfaces that colliders name.

use std::collections::BTreeMap;

use godot::prelude::*;
use gripline::PhysicsSim;
use gripline_abi::{guard, sims};

use crate::ground::META;

#[derive(Default)]
pub struct Surfaces {
    /// A message for each name that the car does not know, once.
    pub unknown: Vec<String>,
    of_car: BTreeMap<String, u8>,
    /// By what a collider says. The model's own search is too slow for every wheel.
    ids: BTreeMap<String, u8>,
}

impl Surfaces {
    pub fn fit(&mut self, of_car: &BTreeMap<String, u8>) {
        if self.of_car != *of_car {
            self.of_car.clone_from(of_car);
            self.ids.clear();
        }
    }

    /// Tarmac, unless the car `sim` knows the name that `collider` gave.
    pub fn id_named(
        &mut self,
        name: Option<&str>,
        collider: impl Fn() -> Option<Gd<Object>>,
        sim: u64,
    ) -> u8 {
        let Some(name) = name else { return 0 };
        let known = self.ids.get(name).copied();
        let ask = || guard(|| sims::with(sim, |sim| self.id_for(name, collider, sim))).unwrap_or(0);
        known.unwrap_or_else(ask)
    }

    pub fn id_for(
        &mut self,
        name: &str,
        collider: impl Fn() -> Option<Gd<Object>>,
        sim: &PhysicsSim,
    ) -> u8 {
        if let Some(&id) = self.ids.get(name) {
            return id;
        }
        let id = sim.spec().surface_id(name).unwrap_or_else(|failure| {
            let node = collider()
                .and_then(|it| it.try_cast::<Node>().ok())
                .filter(|it| it.is_inside_tree());
            let place = node.map_or_else(|| "a collider".into(), |it| it.get_path().to_string());
            self.unknown.push(format!("{META} of {place} counts as tarmac: {failure}"));
            0
        });
        self.ids.insert(name.into(), id);
        id
    }
}
