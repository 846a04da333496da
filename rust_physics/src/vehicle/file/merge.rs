//! "This car, with these changes": laying one JSON document over another.
//!
//! - Objects merge field by field, and `null` removes a field.
//! - A key may be a path, such as `axles[0].wheel.radius_m`. `axles[*]` is every axle.
//! - `axles` merges axle by axle. Any other list is replaced whole.
//! - Where a car or a part belongs, a name, or an object's `base`, starts afresh from the catalogue.

use serde_json::{Map, Value};

use crate::error::Error;
use crate::files::catalogue::Shelf;
use crate::files::text::excerpt;
use crate::vehicle::MAX_AXLES;

/// No field of a car lies deeper than this.
const MAX_DEPTH: usize = 9;

/// Keys of a car that stand for several of its fields.
const SHORTHANDS: [(&str, &[&str]); 2] =
    [("tyres", &["axles[*].tyre"]), ("differentials", &["drivetrain.front", "drivetrain.rear"])];

pub(super) fn apply(car: &mut Value, changes: Map<String, Value>) -> Result<(), Error> {
    merge(car, Value::Object(changes), &FieldPlace::default())
}

/// Where in the car a value goes.
#[derive(Default)]
struct FieldPlace {
    path: String,
    depth: usize,
}

impl FieldPlace {
    fn step(&self, step: std::fmt::Arguments) -> Result<Self, Error> {
        let path = format!("{}{step}", self.path).trim_start_matches('.').to_owned();
        let place = Self { path, depth: self.depth + 1 };
        if place.depth > MAX_DEPTH {
            return Err(place.error("no field of a car lies this deep"));
        }
        Ok(place)
    }

    /// The path within its own vehicle, which may be a trailer.
    fn own_path(&self) -> &str {
        if self.path == "trailer" {
            ""
        } else {
            self.path.strip_prefix("trailer.").unwrap_or(&self.path)
        }
    }

    fn shelf(&self) -> Option<Shelf> {
        match self.own_path() {
            "" => Some(Shelf::Cars),
            "engine" => Some(Shelf::Engines),
            "gearbox" => Some(Shelf::Gearboxes),
            "drivetrain.front" | "drivetrain.centre" | "drivetrain.rear" => {
                Some(Shelf::Differentials)
            }
            "assists" => Some(Shelf::Assists),
            path if path.ends_with("].tyre") => Some(Shelf::Tyres),
            path if self.depth == 2 && path.starts_with("surfaces.") => Some(Shelf::Surfaces),
            _ => None,
        }
    }

    fn error(&self, message: impl Into<String>) -> Error {
        let place = if self.path.is_empty() { "base".to_owned() } else { excerpt(&self.path) };
        Error::data(message).within(place)
    }
}

fn merge(target: &mut Value, change: Value, place: &FieldPlace) -> Result<(), Error> {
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
        (Value::Array(axles), _) if place.own_path() == "axles" => {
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
/// file, plain fields, shorthands, then paths by their length.
fn order(key: &str) -> (usize, bool) {
    let steps = key.matches(['.', '[']).count();
    let (rank, is_shorthand) = match key {
        "tir" | "tir_file" => (0, false),
        "tyres" | "differentials" => (2, true),
        _ if key.starts_with("tyres.") => (2 * steps + 5, true),
        _ if key.starts_with("differentials.") => (2 * steps + 3, true),
        _ => (2 * steps + 1, false),
    };
    (rank, !key.contains('*') && !is_shorthand)
}

fn start_from(
    target: &mut Value,
    shelf: Shelf,
    name: &str,
    place: &FieldPlace,
) -> Result<(), Error> {
    let json = shelf
        .find(name)
        .map_err(|error| place.error(format!("{error}{}", file_advice(shelf, name))))?;
    // A preset of assists leaves the driver's way of shifting as it was.
    match target.as_object_mut().filter(|_| shelf == Shelf::Assists) {
        Some(assists) => assists
            .retain(|key, _| ["shifting", "auto_clutch", "auto_reverse"].contains(&key.as_str())),
        None => *target = Value::Null,
    }
    merge(target, Value::Object(crate::files::json::object(json)?), place)
}

/// For a name that is not built in, and may have been meant for a file.
fn file_advice(shelf: Shelf, name: &str) -> &'static str {
    let name = name.to_ascii_lowercase();
    match shelf {
        Shelf::Cars if name.ends_with(".json") => "; only a car file may be based on a file",
        Shelf::Cars => "; for a file, give its name with .json",
        Shelf::Tyres if name.ends_with(".tir") => {
            "; for a file, write {\"tir_file\": \"NAME.tir\"}"
        }
        _ => "",
    }
}

/// Merges `change` into what `path` leads to from `target`.
fn merge_at(
    target: &mut Value,
    path: &str,
    change: Value,
    place: &FieldPlace,
) -> Result<(), Error> {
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
    if place.own_path().is_empty()
        && let Some((_, paths)) = SHORTHANDS.iter().find(|(short, _)| *short == key)
    {
        return paths.iter().try_for_each(|path| {
            merge_at(target, &format!("{path}{rest}"), change.clone(), place)
        });
    }
    // A .tir file is another tyre, so it takes the place of the compound that was there.
    if place.shelf() == Some(Shelf::Tyres)
        && ["tir", "tir_file"].contains(&key)
        && !change.is_null()
        && let Some(tyre) = target.as_object_mut()
    {
        tyre.retain(|key, _| {
            [
                "sliding_share",
                "peak_slip_ratio",
                "peak_slip_angle_rad",
                "rolling_resistance",
                "relaxation_length_m",
            ]
            .contains(&key.as_str())
        });
    }
    if target.is_null() {
        *target = Value::Object(Map::new());
    }
    let fields = target.as_object_mut().ok_or_else(|| place.error("has no fields"))?;
    let built_in_surface = (Shelf::Surfaces.names())
        .find(|name| place.path == "surfaces" && name.eq_ignore_ascii_case(key));
    let key = built_in_surface.unwrap_or(key);
    let field = fields.entry(key).or_insert(Value::Null);
    let place = place.step(format_args!(".{key}"))?;
    if built_in_surface.is_some() {
        return change_built_in_surface(field, key, rest, change, &place);
    }
    merge_at(field, rest, change, &place)
}

/// A built-in surface starts from itself, and keeps its id whatever it is then based on.
fn change_built_in_surface(
    target: &mut Value,
    name: &str,
    path: &str,
    change: Value,
    place: &FieldPlace,
) -> Result<(), Error> {
    if target.is_null() {
        start_from(target, Shelf::Surfaces, name, place)?;
    }
    let id = target["id"].clone();
    let sets_id = path == ".id" || change.get("id").is_some();
    merge_at(target, path, change, place)?;
    if let Some(surface) = target.as_object_mut().filter(|_| !sets_id) {
        surface.insert("id".into(), id);
    }
    Ok(())
}
