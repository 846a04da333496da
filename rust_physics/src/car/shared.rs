//! Cars made from the same data share one copy of their constants, which then stays in the cache.

use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::model::CarModel;

/// The most kinds of car that are remembered.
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
            if kinds.len() < MAX_KINDS {
                kinds.push((text, Arc::downgrade(&model)));
            }
            model
        })
    }
}
