//! From JSON text to checked values, with errors that name the line or the field.

use garde::Validate;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::error::Error;
use crate::text::excerpt;

pub(crate) fn object(json: &str) -> Result<Map<String, Value>, Error> {
    match serde_json::from_str(json) {
        Ok(Value::Object(fields)) => Ok(fields),
        Ok(_) => Err(Error::data("expected a JSON object, in { and }")),
        Err(error) => Err(Error::data(format!("not valid JSON: {error}"))),
    }
}

/// Reads a value and checks its ranges. An error names the field and what it holds.
pub(crate) fn typed<T: DeserializeOwned + Validate<Context = ()>>(
    document: &Value,
) -> Result<T, Error> {
    let spec: T = serde_path_to_error::deserialize(document).map_err(|error| {
        let message = Error::data(in_plain_words(&error.inner().to_string()));
        match error.path().to_string().as_str() {
            "." => message,
            path => message.within(excerpt(path)),
        }
    })?;
    if let Err(report) = spec.validate()
        && let Some((path, fault)) = report.iter().next()
    {
        return Err(out_of_range(document, &path.to_string(), fault.message()));
    }
    Ok(spec)
}

/// Serde names Rust's types, which mean nothing in a file.
fn in_plain_words(message: &str) -> String {
    const MAX_CHARS: usize = 600;
    let Some((found, expected)) = message.rsplit_once(", expected ") else {
        return message.chars().take(MAX_CHARS).collect();
    };
    let expected = match expected {
        "f32" => "a number",
        "u8" | "u32" => "a whole number",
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
