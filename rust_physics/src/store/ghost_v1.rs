//! From a version 1 ghost to version 2.
//!
//! A version 1 set-up has no rule of boost, and its car always had the thrust. The rule is given
//! only to a run that needs it, so that every other run keeps the identity of a match with none.

use serde_json::{Value, json};

use super::ghost::{File, HOSTED};
use crate::vehicle::CarModel;

pub(super) fn migrate(file: &mut File) {
    if file.mode == HOSTED {
        return;
    }
    let is_boosted = file.driven_controls().any(|it| it.boost > 0.0) && has_thrust(file);
    let rules = file.setup.entry("rules").or_insert(Value::Null);
    if rules.is_string() {
        *rules = json!({ "mode": rules.take() });
    }
    // Rules of any other shape are refused when the ghost is driven.
    if rules.is_object() || rules.is_null() {
        rules["boost"] = is_boosted.into();
    }
}

/// A seat that names no car has its venue's usual one, and each of those has thrust.
fn has_thrust(file: &File) -> bool {
    let car = CarModel::from_value(&file.seat()["car"], None).ok();
    car.is_none_or(|car| car.spec.aero.boost_thrust_n > 0.0)
}
