//! Between Godot's values and JSON.
//!
//! Godot's own JSON class would not do: it writes NaN as `null`, which in a change means "back to
//! the default", writes a `Vector3` as a string, and reads every number as a float.

use godot::prelude::*;
use gripline_abi::{Failure, Status};
use serde_json::{Map, Number, Value};

/// Deeper than any field of a match. It also ends the walk of a dictionary that holds itself.
const MAX_DEPTH: usize = 16;

pub type Fields = Map<String, Value>;

pub fn to_dictionary(json: &str) -> Result<VarDictionary, Failure> {
    Ok(from_fields(&parse(json)?))
}

fn from_fields(fields: &Fields) -> VarDictionary {
    let mut dictionary = VarDictionary::new();
    for (key, value) in fields {
        dictionary.set(&key.to_variant(), &to_variant(value));
    }
    dictionary
}

fn to_variant(value: &Value) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(flag) => flag.to_variant(),
        Value::Number(number) => match number.as_i64() {
            Some(whole) => whole.to_variant(),
            None => number.as_f64().unwrap_or_default().to_variant(),
        },
        Value::String(text) => text.to_variant(),
        Value::Array(items) => items.iter().map(to_variant).collect::<VarArray>().to_variant(),
        Value::Object(fields) => from_fields(fields).to_variant(),
    }
}

/// Turns each list of three numbers in `value`, at any depth, into a `Vector3`, or a `Vector3i` if they
/// are counts.
pub fn with_vectors(value: Variant) -> Variant {
    with_lists_as(value, &|items| {
        let counts = numbers(items).map(|it| Vector3i::from_array(it).to_variant());
        counts.or_else(|| numbers(items).map(|it| Vector3::from_array(it).to_variant()))
    })
}

/// The same for each list of two, which becomes a `Vector2`.
pub fn with_map_points(value: Variant) -> Variant {
    with_lists_as(value, &|items| numbers(items).map(|it| Vector2::from_array(it).to_variant()))
}

fn with_lists_as(value: Variant, convert: &impl Fn(&VarArray) -> Option<Variant>) -> Variant {
    if let Ok(mut fields) = value.try_to::<VarDictionary>() {
        for key in fields.keys_array().iter_shared() {
            fields.set(&key, &with_lists_as(fields.get_or_nil(&key), convert));
        }
    } else if let Ok(items) = value.try_to::<VarArray>() {
        return convert(&items).unwrap_or_else(|| {
            let items = items.iter_shared().map(|item| with_lists_as(item, convert));
            items.collect::<VarArray>().to_variant()
        });
    }
    value
}

fn numbers<T: FromGodot, const N: usize>(items: &VarArray) -> Option<[T; N]> {
    let all: Option<Vec<T>> = items.iter_shared().map(|item| item.try_to().ok()).collect();
    all?.try_into().ok()
}

/// The JSON text of `value`. A string is taken to be that already.
pub fn to_text(value: &Variant, field: &str) -> Result<String, Failure> {
    match value.get_type() {
        VariantType::STRING | VariantType::STRING_NAME => Ok(value.to_string()),
        _ => Ok(to_value(value, field, 0)?.to_string()),
    }
}

/// The fields of a JSON object.
pub fn parse(text: &str) -> Result<Fields, Failure> {
    let text = text.trim_start_matches('\u{FEFF}');
    gripline::check_json(text)?;
    serde_json::from_str(text).map_err(|error| Failure::new(Status::Internal, error.to_string()))
}

fn to_value(value: &Variant, field: &str, depth: usize) -> Result<Value, Failure> {
    let refuse = |reason: String| Failure::new(Status::InvalidData, format!("{field} {reason}"));
    if depth > MAX_DEPTH {
        return Err(refuse(format!("is nested more than {MAX_DEPTH} deep")));
    }
    let inner = |item: Variant| to_value(&item, field, depth + 1);
    match value.get_type() {
        VariantType::NIL => Ok(Value::Null),
        VariantType::BOOL => Ok(value.booleanize().into()),
        VariantType::INT => Ok(value.to::<i64>().into()),
        VariantType::FLOAT => Number::from_f64(value.to())
            .map(Value::Number)
            .ok_or_else(|| refuse(format!("is {value}; it must be finite"))),
        VariantType::STRING | VariantType::STRING_NAME => Ok(value.to_string().into()),
        VariantType::VECTOR2 => {
            value.to::<Vector2>().to_array().iter().map(ToGodot::to_variant).map(inner).collect()
        }
        VariantType::VECTOR3 => {
            value.to::<Vector3>().to_array().iter().map(ToGodot::to_variant).map(inner).collect()
        }
        VariantType::ARRAY
        | VariantType::PACKED_BYTE_ARRAY
        | VariantType::PACKED_INT32_ARRAY
        | VariantType::PACKED_INT64_ARRAY
        | VariantType::PACKED_FLOAT32_ARRAY
        | VariantType::PACKED_FLOAT64_ARRAY
        | VariantType::PACKED_VECTOR2_ARRAY
        | VariantType::PACKED_VECTOR3_ARRAY => {
            let count = value.call("size", &[]).to::<i64>();
            (0..count).map(|index| inner(value.call("get", &[index.to_variant()]))).collect()
        }
        VariantType::DICTIONARY => (value.to::<AnyDictionary>().iter_shared())
            .map(|(key, item)| {
                let key = key.to_string();
                to_value(&item, &key, depth + 1).map(|item| (key, item))
            })
            .collect(),
        kind => Err(refuse(format!("is of type {kind:?}, which JSON cannot hold"))),
    }
}
