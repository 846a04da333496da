//! From JSON text to checked values, with errors that name the line or the field.

mod precheck;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use garde::Validate;
pub(crate) use precheck::Limits;
use precheck::Precheck;
use serde::de::{DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::text::excerpt;
use crate::error::Error;

/// The largest set-up or course. It holds the largest mesh in Base64.
pub(crate) const MAX_BYTES: usize = 256 << 20;

/// A file may be based on a file, and that on another, this many times.
pub(crate) const MAX_BASES: usize = 8;

pub(crate) fn object(json: &str) -> Result<Map<String, Value>, Error> {
    object_within(json, Limits::USUAL)
}

pub(crate) fn object_within(json: &str, limits: Limits) -> Result<Map<String, Value>, Error> {
    let parse = |()| serde_json::from_str(json).map_err(|error| (error, ""));
    match Precheck::run(json, limits).and_then(parse) {
        Ok(Value::Object(fields)) => Ok(fields),
        Err((error, advice)) if error.is_data() => Err(Error::data(format!("{error}; {advice}"))),
        Err((error, _)) if !json.trim().is_empty() => {
            Err(Error::data(format!("not valid JSON: {error}{}", likely_cause(json, &error))))
        }
        _ => Err(Error::data("expected a JSON object, in { and }")),
    }
}

/// Checks that a document says which version of its format it is, and that it is this one.
pub(crate) fn require_version(document: &Map<String, Value>, known: u32) -> Result<(), Error> {
    match document.get("version") {
        Some(version) => check_version(version, known),
        None => Err(Error::data(format!("version is missing; add \"version\": {known}"))),
    }
}

pub(crate) fn check_version(version: &Value, known: u32) -> Result<(), Error> {
    version_among(version, known..=known).map(drop)
}

pub(crate) fn version_among(version: &Value, known: RangeInclusive<u32>) -> Result<u32, Error> {
    if let Some(found) = known.clone().find(|&it| version.as_f64() == Some(it.into())) {
        return Ok(found);
    }
    let known = match known.into_inner() {
        (first, last) if first == last => format!("version {last}"),
        (first, last) => format!("versions {first} to {last}"),
    };
    let version = excerpt(&version.to_string());
    let advice = if version.starts_with('"') { ", written without quotes" } else { "" };
    Err(Error::data(format!("version is {version}; this Gripline reads {known}{advice}")))
}

/// The habits of other formats, and of word processors, that the parser does not name.
fn likely_cause(json: &str, error: &serde_json::Error) -> &'static str {
    let line = json.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
    match line.get(error.column().saturating_sub(1)..).and_then(|rest| rest.chars().next()) {
        Some('/' | '#') => "; JSON has no comments",
        Some('\'' | '“' | '”' | '„' | '‘') => "; use straight double quotes",
        _ => "",
    }
}

/// For `deserialize_with`: an enum's word in any letter case, with `-` or a space for `_`.
pub(crate) fn word<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    let word = String::deserialize(deserializer)?;
    T::deserialize(word.trim().to_ascii_lowercase().replace(['-', ' '], "_").into_deserializer())
}

/// Reads a value and checks its ranges. An error names the field and what it holds.
pub(crate) fn typed<T: DeserializeOwned + Validate<Context = ()>>(
    document: &Value,
) -> Result<T, Error> {
    let spec: T = shaped(document)?;
    if let Err(report) = spec.validate()
        && let Some((path, fault)) = report.iter().next()
    {
        return Err(out_of_range(document, &path.to_string(), fault.message()));
    }
    Ok(spec)
}

/// As [`typed`], with no check of ranges. Each other way to deserialise a type would add a copy of its reader to the library.
pub(crate) fn shaped<T: DeserializeOwned>(document: &Value) -> Result<T, Error> {
    serde_path_to_error::deserialize(document).map_err(|error| {
        let message = Error::data(in_plain_words(&error.inner().to_string()));
        match error.path().to_string().as_str() {
            "." => message,
            path => message.within(excerpt(path)),
        }
    })
}

/// Whole numbers written as `1.0`, as Godot writes them, become whole. Unlike [`tidy`], it keeps every bit.
pub(crate) fn make_whole(value: &mut Value) {
    match value {
        Value::Object(fields) => fields.values_mut().for_each(make_whole),
        Value::Array(items) => items.iter_mut().for_each(make_whole),
        Value::Number(number) if number.is_f64() => {
            if let Some(whole) =
                number.as_f64().filter(|&n| n.to_bits() == (n as i64 as f64).to_bits())
            {
                *number = (whole as i64).into();
            }
        }
        _ => {}
    }
}

/// Serde names Rust's types, which mean nothing in a file.
fn in_plain_words(message: &str) -> String {
    const MAX_CHARS: usize = 600;
    let Some((found, expected)) = message.rsplit_once(", expected ") else {
        return message.chars().take(MAX_CHARS).collect();
    };
    let expected = match expected {
        "f32" | "f64" => "a number",
        "u8" => "a whole number from 0 to 255",
        "u32" | "u64" | "i64" | "usize" => "a whole number",
        "a boolean" => "true or false",
        "a string" => "text in quotes",
        "a sequence" => "a list, in [ and ]",
        "a map" => "an object, in { and }",
        _ if expected.starts_with("struct ") => "an object, in { and }",
        _ => expected,
    };
    format!("{}, expected {}", excerpt(found), expected.chars().take(MAX_CHARS).collect::<String>())
}

fn out_of_range(document: &Value, path: &str, fault: &str) -> Error {
    let pointer = format!("/{path}").replace(['.', '['], "/").replace(']', "");
    let value = document.pointer(&pointer).map(Value::to_string).unwrap_or_default();
    let rule = fault
        .replace("length is", "its length must be")
        .replace("lower than", "at least")
        .replace("greater than", "at most");
    let subject = if rule.starts_with("at ") { "it must be " } else { "" };
    Error::data(format!("{path} is {}; {subject}{rule}", excerpt(&value)))
}

/// Drops the fields that were set to `null`, so that they take their defaults. Whole numbers
/// written as `1.0`, as Godot writes them, become whole.
pub(crate) fn tidy(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| !field.is_null());
            fields.values_mut().for_each(tidy);
        }
        Value::Array(items) => items.iter_mut().for_each(tidy),
        Value::Number(number) => {
            if let Some(whole) = number.as_f64().filter(|&n| n == f64::from(n as u32)) {
                *number = (whole as u32).into();
            }
        }
        _ => {}
    }
}

/// Lays `changes` over `target`: objects merge field by field, and anything else is replaced.
pub(crate) fn overlay(target: &mut Value, changes: Value) {
    match (target, changes) {
        (Value::Object(fields), Value::Object(changes)) => {
            for (key, change) in changes {
                overlay(fields.entry(key).or_insert(Value::Null), change);
            }
        }
        (target, changes) => *target = changes,
    }
}

/// As [`typed`], after [`tidy`].
pub(crate) fn tidied<T: DeserializeOwned + Validate<Context = ()>>(
    mut document: Value,
) -> Result<T, Error> {
    tidy(&mut document);
    typed(&document)
}

/// A whole number of 64 bits. It may be written as text, since many hosts' numbers hold only 53.
#[derive(Clone, Copy, Debug, Default, serde::Deserialize)]
#[serde(try_from = "Value")]
pub(crate) struct Seed(pub u64);

impl TryFrom<Value> for Seed {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let whole = |number: f64| (number == number as u64 as f64).then_some(number as u64);
        let written = || value.as_str()?.trim().parse().ok();
        (value.as_u64().or_else(|| whole(value.as_f64()?)).or_else(written).map(Self)).ok_or_else(
            || {
                format!(
                    "{} is not a whole number from 0 to {}",
                    excerpt(&value.to_string()),
                    u64::MAX
                )
            },
        )
    }
}

/// The ways in which a set-up gives a venue.
pub(crate) enum Named {
    BuiltIn(String),
    File(PathBuf),
    /// From an object, or from a file's text.
    Fields(Map<String, Value>),
}

impl Named {
    /// Files are looked for in `folder`. `what` is as in "a stage".
    pub fn of(given: Value, folder: Option<&Path>, what: &str) -> Result<Self, Error> {
        let mut fields = match given {
            Value::Object(fields) => fields,
            Value::String(given) => match (crate::files::text::accept(&given)?.trim(), folder) {
                (json, _) if json.starts_with('{') => object(json)?,
                (name, Some(folder)) if name.contains(['.', '/', '\\']) => {
                    return Ok(Self::File(folder.join(name)));
                }
                (name, None) if name.contains('.') => {
                    let name = excerpt(name);
                    return Err(Error::data(format!(
                        "\"{name}\" is a file, which only a file can name; give its text"
                    )));
                }
                (name, _) => return Ok(Self::BuiltIn(name.into())),
            },
            _ => return Err(Error::data(format!("give {what}'s name, its file, or an object"))),
        };
        fields.shift_remove("$schema");
        Ok(Self::Fields(fields))
    }
}
