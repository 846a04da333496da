//! Where two runs part.

use std::fmt;

use serde::Serialize;
use serde_json::Value;

use crate::error::Error;
use crate::files::document;
use crate::files::document::to_value;
use crate::files::text::excerpt;
use crate::game::Match;

/// What a save holds that has no bearing on how a match goes.
const COSMETIC: [&str; 7] =
    ["name", "description", "revision", "is_pristine", "mapped_width_m", "is_patched", "condition"];
/// A cause is named before its effects.
const CAUSES: [&str; 3] = ["venue", "model", "controls"];

/// The first thing in which two runs differ.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Difference {
    /// The tick after which they do. It is 0 for hosted cars.
    pub tick: u64,
    /// A path into a save, such as `state.seats[0].controls.steer`, or `traced`.
    pub field: String,
    /// What each has there.
    pub values: [String; 2],
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "after tick {}, {} is {} in one and {} in the other",
            self.tick, self.field, self.values[0], self.values[1]
        )
    }
}

impl Difference {
    /// Between two matches as they stand.
    pub fn between(first: &Match, second: &Match) -> Option<Self> {
        Self::of(
            first.ticks().min(second.ticks()),
            &to_value(&first.saved()),
            &to_value(&second.saved()),
        )
    }

    /// Between two saves, of matches or of hosted cars, such as two peers made at one tick.
    ///
    /// # Errors
    /// If either is no sound save.
    pub fn between_saves(first: &str, second: &str) -> Result<Option<Self>, Error> {
        let (first, second) = (current(first)?, current(second)?);
        Ok(Self::of(first["state"]["ticks"].as_u64().unwrap_or(0), &first, &second))
    }

    /// Plays two replays side by side until they differ, or both end. They are left there.
    ///
    /// A trace holds no controls and only rounded poses, so it would part from any driven replay at once, even one of
    /// the same race. If only one plays from its trace, and they start alike, the field is therefore `traced`.
    pub fn in_replays(first: &mut Match, second: &mut Match) -> Option<Self> {
        let traced = [&first, &second].map(|it| it.traced().is_some());
        let mut difference = Self::between(first, second).or_else(|| {
            (traced[0] != traced[1]).then(|| Self {
                tick: first.ticks(),
                field: "traced".into(),
                values: traced.map(|it| it.to_string()),
            })
        });
        while difference.is_none() && first.play(1) + second.play(1) > 0 {
            if first.hash() != second.hash() {
                difference = Self::between(first, second);
            }
        }
        difference
    }

    fn of(tick: u64, first: &Value, second: &Value) -> Option<Self> {
        let mut found = Vec::new();
        walk(first, second, &mut String::new(), &mut found);
        let is_cause = |path: &str| {
            path == "state.ticks" || path.split(['.', '[']).any(|step| CAUSES.contains(&step))
        };
        let index = found.iter().position(|it| is_cause(&it.0)).unwrap_or(0);
        found.into_iter().nth(index).map(|(field, values)| Self { tick, field, values })
    }
}

fn walk(first: &Value, second: &Value, path: &mut String, found: &mut Vec<(String, [String; 2])>) {
    let length = path.len();
    match (first, second) {
        (Value::Object(a), Value::Object(b)) => {
            for key in a
                .keys()
                .chain(b.keys().filter(|key| !a.contains_key(*key)))
                .filter(|key| !COSMETIC.contains(&key.as_str()))
            {
                path.extend([if length == 0 { "" } else { "." }, key]);
                walk(&first[key], &second[key], path, found);
                path.truncate(length);
            }
        }
        (Value::Array(a), Value::Array(b)) => {
            for index in 0..a.len().max(b.len()) {
                path.push_str(&format!("[{index}]"));
                walk(&first[index], &second[index], path, found);
                path.truncate(length);
            }
        }
        (Value::Number(a), Value::Number(b))
            if a.as_f64().map(f64::to_bits) == b.as_f64().map(f64::to_bits) => {}
        _ if first == second && !first.is_number() => {}
        _ => found.push((path.clone(), [first, second].map(|it| excerpt(&it.to_string())))),
    }
}

/// A save in today's version, so that saves of different versions can be compared.
fn current(save: &str) -> Result<Value, Error> {
    let fields = document::object(save)?;
    match fields.get("format").and_then(Value::as_str) {
        Some(super::car_save::FORMAT) => {
            document::object(&super::car_save::upgrade(fields)?).map(Value::Object)
        }
        _ => Ok(to_value(&super::match_save::read(fields)?.saved())),
    }
}
