//! The surfaces that the cars of one world know, and the core's answers about names, which are slow to ask for.

use std::collections::BTreeMap;

use gripline::CarSpec;

#[derive(Default)]
pub struct Names {
    /// One car for each table of surfaces.
    cars: Vec<(BTreeMap<String, u8>, CarSpec)>,
    /// By the text, and whether it is a material's name.
    answers: BTreeMap<(String, bool), Option<String>>,
}

impl Names {
    pub fn learn(&mut self, car: &CarSpec) {
        let ids = car.surface_ids();
        if self.cars.iter().all(|it| it.0 != ids) {
            self.cars.push((ids, car.clone()));
            self.answers.clear();
        }
    }

    /// It goes up whenever an answer may have changed.
    pub fn revision(&self) -> usize {
        self.cars.len()
    }

    /// The name of the surface that has this name or id. It is empty for tarmac, and for one that no car knows.
    pub fn of_surface(&mut self, text: &str) -> String {
        self.answer(text, false).unwrap_or_default()
    }

    /// The name of the surface that a material's name suggests, if any. It is empty for tarmac.
    pub fn of_material(&mut self, material: &str) -> Option<String> {
        self.answer(material, true)
    }

    fn answer(&mut self, text: &str, is_material: bool) -> Option<String> {
        let of_car = |(ids, car): &(BTreeMap<String, u8>, CarSpec)| {
            let id = if is_material {
                car.surface_of_material(text)
            } else {
                car.surface_id(text).ok()
            }?;
            ids.iter().find(|it| *it.1 == id).map(|(name, _)| (id, name.clone()))
        };
        // A game's own surfaces have the highest ids, and say more than a built-in one.
        let find = || {
            let (id, name) = self.cars.iter().filter_map(of_car).max()?;
            Some(if id == 0 { String::new() } else { name })
        };
        self.answers.entry((text.into(), is_material)).or_insert_with(find).clone()
    }
}
