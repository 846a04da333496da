//! "This car, with these changes": laying one JSON document over another.
//!
//! - Objects merge field by field, and `null` removes a field.
//! - A key may be a path, such as `axles[0].wheel.radius_m`. `axles[*]` is every axle.
//! - `axles` merges axle by axle. Any other list is replaced whole.
//! - Where a car or a part belongs, a name, or an object's `base`, starts afresh from the catalogue.

use serde_json::{Map, Value};

use super::catalogue::Shelf;
use crate::car::MAX_AXLES;
use crate::error::Error;
use crate::text::excerpt;

/// No field of a car lies deeper than this.
const MAX_DEPTH: usize = 8;

pub(super) fn apply(car: &mut Value, changes: Map<String, Value>) -> Result<(), Error> {
    merge(car, Value::Object(changes), &Place::default())
}

/// Where in the car a value goes.
#[derive(Default)]
struct Place {
    path: String,
    depth: usize,
}

impl Place {
    fn step(&self, step: std::fmt::Arguments) -> Result<Self, Error> {
        let path = format!("{}{step}", self.path).trim_start_matches('.').to_owned();
        let place = Self { path, depth: self.depth + 1 };
        if place.depth > MAX_DEPTH {
            return Err(place.error("no field of a car lies this deep"));
        }
        Ok(place)
    }

    fn shelf(&self) -> Option<Shelf> {
        match self.path.as_str() {
            "" => Some(Shelf::Cars),
            path if path.ends_with("].tyre") => Some(Shelf::Tyres),
            _ => None,
        }
    }

    fn locate(&self, error: Error) -> Error {
        error.within(if self.path.is_empty() { "base".to_owned() } else { excerpt(&self.path) })
    }

    fn error(&self, message: impl Into<String>) -> Error {
        self.locate(Error::data(message))
    }
}

fn merge(target: &mut Value, change: Value, place: &Place) -> Result<(), Error> {
    match (change, place.shelf()) {
        (Value::String(name), Some(shelf)) => start_from(target, shelf, &name, place)?,
        (Value::Object(mut fields), shelf) => {
            if let Some(shelf) = shelf {
                match fields.shift_remove("base") {
                    Some(Value::String(name)) => start_from(target, shelf, &name, place)?,
                    Some(_) => return Err(place.error("base must be a name, in quotes")),
                    None => {}
                }
            }
            if !target.is_object() {
                *target = Value::Object(Map::new());
            }
            let mut fields: Vec<_> =
                fields.into_iter().filter(|(key, _)| key != "$schema").collect();
            fields.sort_by_key(|(key, _)| order(key));
            for (key, value) in fields {
                merge_at(target, &key, value, place)?;
            }
        }
        (Value::Array(axles), _) if place.path == "axles" => {
            if axles.len() > MAX_AXLES {
                return Err(place.error(format!("a car has at most {MAX_AXLES} axles")));
            }
            let mut old = target.as_array().cloned().unwrap_or_default();
            old.resize(axles.len(), Value::Null);
            for (index, (old, axle)) in old.iter_mut().zip(axles).enumerate() {
                merge(old, axle, &place.step(format_args!("[{index}]"))?)?;
            }
            *target = Value::Array(old);
        }
        (change, _) => *target = change,
    }
    Ok(())
}

/// Keys apply from the general to the particular, whatever order they were written in: a .tir
/// file, plain fields, every axle's tyres, then paths by their length.
fn order(key: &str) -> (usize, bool) {
    let steps = key.matches(['.', '[']).count();
    let rank = match key {
        "tir" | "tir_file" => 0,
        "tyres" => 2,
        _ if key.starts_with("tyres.") => 2 * steps + 5,
        _ => 2 * steps + 1,
    };
    (rank, !key.contains('*') && !key.starts_with("tyres."))
}

fn start_from(target: &mut Value, shelf: Shelf, name: &str, place: &Place) -> Result<(), Error> {
    let json = shelf.find(name).map_err(|error| place.locate(error))?;
    *target = Value::Null;
    merge(target, Value::Object(super::object(json)?), place)
}

/// Merges `change` into what `path` leads to from `target`.
fn merge_at(target: &mut Value, path: &str, change: Value, place: &Place) -> Result<(), Error> {
    if path.is_empty() {
        return merge(target, change, place);
    }
    if let Some((index, rest)) = path.strip_prefix('[').and_then(|path| path.split_once(']')) {
        let items = target.as_array_mut().ok_or_else(|| place.error("is not a list"))?;
        let range = match index.parse() {
            Ok(index) if index < items.len() => index..index + 1,
            _ if index == "*" => 0..items.len(),
            _ => {
                let (index, count) = (excerpt(index), items.len());
                return Err(place.error(format!("has {count} entries, so there is no [{index}]")));
            }
        };
        return range.into_iter().try_for_each(|index| {
            merge_at(
                &mut items[index],
                rest,
                change.clone(),
                &place.step(format_args!("[{index}]"))?,
            )
        });
    }
    let path = path.strip_prefix('.').unwrap_or(path);
    let end = path.char_indices().skip(1).find(|(_, c)| ".[".contains(*c));
    let (key, rest) = path.split_at(end.map_or(path.len(), |(end, _)| end));
    if place.depth == 0 && key == "tyres" {
        return merge_at(target, &format!("axles[*].tyre{rest}"), change, place);
    }
    // A .tir file takes the place of the coefficients that were there.
    if place.shelf() == Some(Shelf::Tyres)
        && ["tir", "tir_file"].contains(&key)
        && !change.is_null()
        && let Some(tyre) = target.as_object_mut()
    {
        tyre.retain(|key, _| {
            !["law", "grip", "coefficients", "tir", "tir_file"].contains(&key.as_str())
        });
    }
    if target.is_null() {
        *target = Value::Object(Map::new());
    }
    let fields = target.as_object_mut().ok_or_else(|| place.error("has no fields"))?;
    let field = fields.entry(key).or_insert(Value::Null);
    merge_at(field, rest, change, &place.step(format_args!(".{key}"))?)
}

/// Drops the fields that were set to `null`, so that they take their defaults. Whole numbers
/// written as `1.0`, as Godot writes them, become whole.
pub(super) fn tidy(value: &mut Value) {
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
