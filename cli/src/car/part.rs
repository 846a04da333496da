//! A built-in part or surface: its fields, each with the schema's words for it.

use std::fmt::Write;

use anyhow::{Context, Result, bail};
use gripline::{CarSpec, Shelf};
use serde_json::{Map, Value, json};

use super::{list, peak_power, peak_torque};
use crate::json_layout::{self, WIDTH};
use crate::lookup::USUAL_CAR;

pub struct Part {
    shelf: Shelf,
    name: &'static str,
    /// The usual car, with the part on it.
    car: CarSpec,
    /// The name of its type in the schema.
    definition: &'static str,
    /// With every default filled in.
    fields: Map<String, Value>,
}

impl Part {
    pub fn new(shelf: Shelf, name: &'static str) -> Result<Self> {
        let surface = format!("/surfaces/{name}");
        let (definition, pointer) = match shelf {
            Shelf::Engines => ("EngineSpec", "/engine"),
            Shelf::Gearboxes => ("GearboxSpec", "/gearbox"),
            Shelf::Differentials => ("DifferentialSpec", "/drivetrain/rear"),
            Shelf::Tyres => ("TyreSpec", "/axles/0/tyre"),
            Shelf::Assists => ("AssistsSpec", "/assists"),
            Shelf::Surfaces => ("SurfaceSpec", surface.as_str()),
            _ => bail!("{} are not parts", shelf.label()),
        };
        let car = CarSpec::new(&fitted(shelf, name, name.into()).to_string())?;
        let whole: Value = serde_json::from_str(&car.to_json())?;
        let fields = whole.pointer(pointer).and_then(Value::as_object);
        let fields = fields.with_context(|| format!("the car has no {pointer}"))?.clone();
        Ok(Self { shelf, name, car, definition, fields })
    }

    /// A car file with the part written out. Its `base` keeps the car's own part from showing through.
    pub fn car_file(&self) -> Value {
        let base = ("base".to_owned(), self.name.into());
        fitted(self.shelf, self.name, [base].into_iter().chain(self.fields.clone()).collect())
    }

    pub fn explained(&self) -> Result<String> {
        let Self { shelf, name, car, definition, fields } = self;
        let mut text = format!("{}/{name}\n{}\n", shelf.label(), shelf.description(name)?);
        if *shelf == Shelf::Engines {
            writeln!(text, "{}; {}.", peak_power(&car.engine), peak_torque(&car.engine))?;
        }
        writeln!(text)?;
        let schema: Value = serde_json::from_str(&CarSpec::schema())?;
        let known = &schema["definitions"][definition]["anyOf"][1]["properties"];
        for (key, value) in fields.iter().filter(|(key, _)| *key != "name" && *key != "description")
        {
            text += &wrapped(&format!("{key}: {}", json_layout::one_line(value)), "  ");
            text += &wrapped(known[key]["description"].as_str().unwrap_or_default(), "      ");
        }
        writeln!(text, "\nTry it: gripline car test {USUAL_CAR} {}", list::option(*shelf, name))?;
        Ok(text)
    }
}

/// The file of the usual car with this in the part's place.
fn fitted(shelf: Shelf, name: &str, part: Value) -> Value {
    let (key, value) = match shelf.key() {
        Some(key) => (key, part),
        None => ("surfaces", json!({ name: part })),
    };
    json!({ "version": 1, "base": USUAL_CAR, key: value })
}

/// Indented lines, broken between words.
fn wrapped(text: &str, indent: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut().filter(|line| line.len() + word.len() < WIDTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(format!("{indent}{word}")),
        }
    }
    lines.into_iter().map(|line| line + "\n").collect()
}
