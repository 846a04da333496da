//! What saves, replays and ghosts have in common, and how state's odder fields are written in them.

use serde::de::{DeserializeOwned, Error as _};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::json;
use super::json::Limits;
use super::text::excerpt;
use crate::error::Error;
use crate::files::text;

/// The largest save or recording that is read. None that is written is larger.
pub const MAX_STORED_BYTES: usize = 2047 << 20;

/// A save or a recording of a match is held to limits that any match fits, and anything else to the usual ones.
pub(crate) fn object(text: &str) -> Result<Map<String, Value>, Error> {
    #[derive(Deserialize)]
    struct Head<'a> {
        format: &'a str,
    }
    let text = text::accept_up_to(text, MAX_STORED_BYTES)?;
    match serde_json::from_str(text) {
        Ok(Head { format: "match_save" | "replay" }) => json::object_within(text, Limits::MATCH),
        Ok(Head { format: "ghost" }) => {
            json::object_within(text::accept_up_to(text, json::MAX_BYTES)?, Limits::GHOST)
        }
        _ => json::object(text::accept_up_to(text, json::MAX_BYTES)?),
    }
}

/// Which version of this format a document says that it is, from 1 to `latest`.
pub(crate) fn version(
    fields: &Map<String, Value>,
    format: &str,
    latest: u32,
) -> Result<u32, Error> {
    match fields.get("format") {
        Some(given) if given == format => {}
        Some(given) => {
            return Err(Error::data(format!(
                "format is {}; this is no {format}",
                excerpt(&given.to_string())
            )));
        }
        None => return Err(Error::data(format!("format is missing; this is no {format}"))),
    }
    // Only the file's writer knows which version it is, so no error suggests one.
    let given = fields.get("version").ok_or_else(|| Error::data("version is missing"))?;
    json::version_among(given, 1..=latest)
}

/// Reads a value that may have passed through a host that writes every number as a float. An error names the field.
pub(crate) fn parse<T: DeserializeOwned>(mut document: Value) -> Result<T, Error> {
    json::make_whole(&mut document);
    json::shaped(&document)
}

/// By way of text, so that 0.1 stays 0.1.
pub(crate) fn to_value(value: &impl Serialize) -> Value {
    serde_json::to_string(value).and_then(|text| serde_json::from_str(&text)).unwrap_or_default()
}

/// The first 128 bits of a SHA-256 of what a document says, whatever the order of its keys or the way that its
/// numbers are written.
pub(crate) fn content_hash(document: &Value) -> String {
    fn add(hash: &mut Sha256, value: &Value) {
        let head = |hash: &mut Sha256, tag: u8, word: u64| {
            hash.update([tag]);
            hash.update(word.to_le_bytes());
        };
        match value {
            Value::Null => head(hash, 0, 0),
            Value::Bool(flag) => head(hash, 1, u64::from(*flag)),
            Value::Number(number) => {
                head(hash, 2, (number.as_f64().unwrap_or(0.0) + 0.0).to_bits())
            }
            Value::String(text) => {
                head(hash, 3, text.len() as u64);
                hash.update(text);
            }
            Value::Array(items) => {
                head(hash, 4, items.len() as u64);
                items.iter().for_each(|item| add(hash, item));
            }
            Value::Object(fields) => {
                head(hash, 5, fields.len() as u64);
                for (key, field) in fields.iter().collect::<std::collections::BTreeMap<_, _>>() {
                    add(hash, &key.as_str().into());
                    add(hash, field);
                }
            }
        }
    }
    let mut hash = Sha256::new();
    add(&mut hash, document);
    hash.finalize()[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// 64 bits as text, since many readers of JSON keep only 53.
pub(crate) mod as_text {
    use super::*;

    pub fn serialize<S: Serializer>(bits: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(bits)
        } else {
            serializer.serialize_u64(*bits)
        }
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        json::Seed::deserialize(deserializer).map(|seed| seed.0)
    }
}

/// Bytes, as Base64.
pub(crate) mod base64_bytes {
    use base64::prelude::*;

    use super::*;

    pub fn serialize<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(bytes))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<u8>, D::Error> {
        BASE64_STANDARD
            .decode(String::deserialize(deserializer)?)
            .map_err(|error| D::Error::custom(format!("not Base64: {error}")))
    }
}

/// Refuses a number that no state could hold, before it can overflow a sum or stall a loop.
pub(crate) fn check_sizes(value: &Value, name: &str) -> Result<(), Error> {
    const MAX_COUNT: f64 = 1e9;
    const MAX_TIME_US: f64 = 1e15;
    match value {
        Value::Object(fields) => fields.iter().try_for_each(|(key, field)| match key.as_str() {
            // Specs have checks of their own, and a manoeuvre may have no end.
            "model" | "driver" | "left_m" | "best_m" => Ok(()),
            _ => check_sizes(field, key),
        }),
        Value::Array(items) => items.iter().try_for_each(|item| check_sizes(item, name)),
        Value::Number(number) => {
            let most = if ["_us", "_j", "_kgm2"].iter().any(|unit| name.ends_with(unit)) {
                MAX_TIME_US
            } else {
                MAX_COUNT
            };
            match number.as_f64().is_some_and(|it| it.abs() <= most) {
                true => Ok(()),
                false => Err(Error::data(format!(
                    "{} is {number}; its size must be at most {most:e}",
                    excerpt(name)
                ))),
            }
        }
        _ => Ok(()),
    }
}

/// For a check of loaded state: `what` says what would be wrong.
pub(crate) fn ensure(is_sound: bool, what: &str) -> Result<(), Error> {
    if is_sound { Ok(()) } else { Err(Error::data(what)) }
}

/// Checks text as every reader here does, for a host that edits a file's JSON before it passes it on.
///
/// # Errors
/// If it is not one JSON object, gives a key twice, or passes a limit on size. The message names the line.
pub fn check_json(json: &str) -> Result<(), Error> {
    object(json).map(drop)
}
