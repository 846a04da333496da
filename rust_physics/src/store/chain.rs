//! Where a ghost's chain of hashes starts. Stored ghosts depend on every byte that goes into it.

use serde_json::{Map, Value, json};

use super::fields;
use crate::error::Error;
use crate::files::document::content_hash;
use crate::game::Match;
use crate::math::OutputHash;

/// A chain that has taken in a run's set-up, so that no change to that goes unseen.
///
/// `game` was made from `setup`, and `venue_hash` is as the ghost gives it. The rule of boost is
/// left out: wherever it makes a difference, the car's state shows that.
pub(super) fn seed(
    game: &Match,
    setup: &Map<String, Value>,
    venue_hash: &str,
) -> Result<OutputHash, Error> {
    let (rules, seat) = game.solo_parts()?;
    let mut parts = json!({ "rules": rules, "seats": [seat] });
    fields::remove_added_defaults(&mut parts);
    fields::remove(&mut parts, "rules.boost");
    let (mut rules, mut seat) = (parts["rules"].take(), parts["seats"][0].take());
    let mut car = seat["car"].take();
    let assists = car["assists"].take();
    (rules["finish_within_s"], rules["slipstream"]) = Default::default();
    (car["description"], seat["name"]) = Default::default();
    restore_surface_descriptions(&mut car, setup);

    let mut chain = OutputHash::default();
    for part in [json!([venue_hash, rules, seat]), car, assists] {
        chain.add_bytes(content_hash(&part).bytes());
    }
    Ok(chain)
}

/// A car takes its surfaces from the venue. One that was found by its hash may describe them in
/// other words than the one that the ghost was driven on.
fn restore_surface_descriptions(car: &mut Value, setup: &Map<String, Value>) {
    let written = setup.get("seats").map_or(&Value::Null, |seats| &seats[0]["car"]["surfaces"]);
    for (name, surface) in
        car.get_mut("surfaces").and_then(Value::as_object_mut).into_iter().flatten()
    {
        if let Some(description) = written[name].get("description") {
            surface["description"] = description.clone();
        }
    }
}
