//! Cars made from the same data share one copy of their constants, which then stays in the cache.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::model::CarModel;

/// The most kinds of car that are remembered. The oldest gives way.
const MAX_KINDS: usize = 64;

/// By the spec as text, which unlike `==` tells 0 from -0, so that sharing changes no bit.
static KINDS: Mutex<Vec<(String, Weak<CarModel>)>> = Mutex::new(Vec::new());

impl CarModel {
    pub fn shared(self) -> Arc<Self> {
        let Ok(text) = serde_json::to_string(&self.spec) else { return Arc::new(self) };
        let mut kinds = KINDS.lock().unwrap_or_else(PoisonError::into_inner);
        kinds.retain(|(_, model)| model.strong_count() > 0);
        let known =
            kinds.iter().filter(|(known, _)| *known == text).find_map(|(_, it)| it.upgrade());
        known.unwrap_or_else(|| {
            let model = Arc::new(self);
            if kinds.len() == MAX_KINDS {
                kinds.remove(0);
            }
            kinds.push((text, Arc::downgrade(&model)));
            model
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_kind_is_shared_however_many_others_there_are() {
        let make = |name: usize| {
            let text = format!(r#"{{"version": 1, "base": "kart", "name": "{name}"}}"#);
            CarModel::parse(&text).unwrap().shared()
        };
        let all = Vec::from_iter((0..=MAX_KINDS).map(make));
        assert!(Arc::ptr_eq(&all[MAX_KINDS], &make(MAX_KINDS)) && !Arc::ptr_eq(&all[0], &all[1]));
    }
}
