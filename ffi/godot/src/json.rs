//! Between Godot's values and JSON.
//!
//! Godot's own JSON class would not do: it writes NaN as `null`, which in a change means "back to
//! the default", writes a `Vector3` as a string, and reads every number as a float.

use godot::prelude::*;
use gripline_c::{Failure, Status};
use serde_json::{Map, Number, Value};

/// Deeper than any field of a car. It also ends the walk of a dictionary that holds itself.
const MAX_DEPTH: usize = 16;

pub fn to_dictionary(json: &str) -> Result<VarDictionary, Failure> {
    let fields = serde_json::from_str(json)
        .map_err(|error| Failure::new(Status::Internal, error.to_string()))?;
    Ok(from_fields(&fields))
}

fn from_fields(fields: &Map<String, Value>) -> VarDictionary {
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

/// Turns each list of three numbers in `dictionary`, at any depth, into a `Vector3`.
pub fn make_vectors(dictionary: &mut VarDictionary) {
    for key in dictionary.keys_array().iter_shared() {
        let Ok(items) = dictionary.get_or_nil(&key).try_to::<VarArray>() else { continue };
        let numbers: Vec<real> = items.iter_shared().flat_map(|item| item.try_to()).collect();
        if let ([x, y, z], 3) = (numbers.as_slice(), items.len()) {
            dictionary.set(&key, &Vector3::new(*x, *y, *z).to_variant());
        }
        for mut inner in items.iter_shared().flat_map(|item| item.try_to()) {
            make_vectors(&mut inner);
        }
    }
}

/// The JSON text of `value`. A string is taken to be that already.
pub fn to_text(value: &Variant) -> Result<String, Failure> {
    match value.get_type() {
        VariantType::STRING => Ok(value.to_string()),
        _ => Ok(to_value(value, "changes", 0)?.to_string()),
    }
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
        VariantType::VECTOR3 => {
            value.to::<Vector3>().to_array().iter().map(ToGodot::to_variant).map(inner).collect()
        }
        VariantType::ARRAY
        | VariantType::PACKED_FLOAT32_ARRAY
        | VariantType::PACKED_FLOAT64_ARRAY => {
            let count = value.call("size", &[]).to::<i64>();
            (0..count).map(|index| inner(value.call("get", &[index.to_variant()]))).collect()
        }
        VariantType::DICTIONARY => (value.to::<AnyDictionary>().iter_shared())
            .map(|(key, item)| {
                let key = key.to_string();
                to_value(&item, &key, depth + 1).map(|item| (key, item))
            })
            .collect(),
        kind => Err(refuse(format!("is of type {kind:?}, which a car cannot hold"))),
    }
}
