//! The rows that Godot's inspector shows for a car, from its schema.

use std::fmt::Write;

use anyhow::{Context, Result, bail};
use gripline::CarSpec;
use serde_json::{Map, Value, json};

use super::NOTICE;

/// The endings of fields' names. The first that fits is the unit.
const UNITS: [(&str, &str); 23] = [
    ("_nms_per_rad", "N·m·s/rad"),
    ("_rad_per_kn", "rad/kN"),
    ("_ns_per_m", "N·s/m"),
    ("_n_per_m", "N/m"),
    ("_rad_per_m", "rad/m"),
    ("_s_per_m", "s/m"),
    ("_kg_per_m3", "kg/m³"),
    ("_j_per_m2", "J/m²"),
    ("_per_m", "1/m"),
    ("_mps", "m/s"),
    ("_kwh", "kWh"),
    ("_w", "W"),
    ("_kgm2", "kg·m²"),
    ("_kg", "kg"),
    ("_m2", "m²"),
    ("_m", "m"),
    ("_nm", "N·m"),
    ("_n", "N"),
    ("_pa", "Pa"),
    ("_rad", "rad"),
    ("_rpm", "rpm"),
    ("_s", "s"),
    ("_c", "°C"),
];
/// The resource has its own version and base, and holds a .tir file's text and not its name. A trailer comes with the base. The
/// rest are other ways to write the same fields.
const LEFT_OUT: [&str; 8] =
    ["trailer", "version", "base", "$schema", "brochure", "tyres", "differentials", "tir_file"];

pub fn fields() -> Result<String> {
    let schema: Value = serde_json::from_str(&CarSpec::schema())?;
    let mut rows = Rows { schema: &schema, all: Map::new() };
    rows.object(&schema, "", None)?;
    let mut text = format!(
        "# {NOTICE}\n# gdlint: disable=max-line-length\nextends Object\n\
         ## Each field of a car, by its path. A * stands for an axle's index or a surface's name.\n\n\
         const ALL: Dictionary[String, Dictionary] = {{\n"
    );
    for (path, row) in rows.all {
        writeln!(text, "\t\"{path}\": {row},")?;
    }
    Ok(text + "}\n")
}

struct Rows<'a> {
    schema: &'a Value,
    all: Map<String, Value>,
}

impl<'a> Rows<'a> {
    /// `switch` is the row that says whether the car has this object at all.
    fn object(&mut self, definition: &'a Value, at: &str, switch: Option<&str>) -> Result<()> {
        let object = definition["anyOf"].get(1).unwrap_or(definition);
        if object != definition {
            self.all.insert(format!("{at}base"), part(definition));
        }
        for (key, field) in object["properties"].as_object().context("an object has fields")? {
            let mut needed = object["x-needed"].as_array().into_iter().flatten();
            let is_optional = field.get("default").is_none() && !needed.any(|name| name == key);
            match key.as_str() {
                key if LEFT_OUT.contains(&key) => {}
                "axles" => self.axles(field)?,
                "surfaces" => self.surfaces(field)?,
                // Only a trailer lacks these, and that comes from its base.
                "engine" | "gearbox" => self.field(field, key, None)?,
                "tir" => self.add(&format!("{at}tir"), tir()),
                _ if is_optional => self.optional(field, at, key)?,
                _ => self.field(field, &format!("{at}{key}"), switch)?,
            }
        }
        Ok(())
    }

    fn axles(&mut self, field: &'a Value) -> Result<()> {
        self.add("tyres/base", part(self.follow(&self.schema["properties"]["tyres"])));
        self.add("tyres/tir", tir());
        let count = json!({
            "kind": "count",
            "label": "count",
            "least": field["minItems"],
            "most": field["maxItems"],
            "about": "How many axles. They are added and taken away just behind the first.",
        });
        self.add("axles/count", count);
        self.object(self.follow(&field["items"]), "axles/*/", None)
    }

    fn surfaces(&mut self, field: &'a Value) -> Result<()> {
        let surface = self.follow(&field["additionalProperties"]);
        let choices = &surface["anyOf"][0]["enum"];
        self.add(
            "surfaces/names",
            json!({"kind": "names", "label": "names", "choices": choices, "about": about(field)}),
        );
        self.object(surface, "surfaces/*/", None)
    }

    fn optional(&mut self, field: &'a Value, at: &str, key: &str) -> Result<()> {
        let is_object = self.follow(field)["properties"].is_object();
        let label = format!("{}_{}", if is_object { "has" } else { "custom" }, split_unit(key).0);
        let (switch, path) = (format!("{at}{label}"), format!("{at}{key}"));
        self.add(
            &switch,
            json!({"kind": "switch", "label": label, "of": path, "about": about(field)}),
        );
        self.field(field, &path, Some(&switch))
    }

    fn field(&mut self, field: &'a Value, path: &str, switch: Option<&str>) -> Result<()> {
        let definition = self.follow(field);
        if definition["properties"].is_object() || definition["anyOf"].is_array() {
            return self.object(definition, &format!("{path}/"), switch);
        }
        let (label, unit) = split_unit(path.rsplit('/').next().unwrap_or(path));
        let kind = kind(definition).with_context(|| path.to_owned())?;
        let number = [&field["items"]["items"], &field["items"], &field["additionalProperties"]]
            .into_iter()
            .find(|it| it.is_object())
            .unwrap_or(field);
        let mut meaning = about(field);
        let mut choices = Vec::new();
        for choice in definition["oneOf"].as_array().into_iter().flatten() {
            let word = choice["const"].as_str().context("a choice is a word")?;
            write!(meaning, "\n{word}: {}", about(choice))?;
            choices.push(word);
        }
        let row = json!({
            "kind": kind,
            "label": label,
            "unit": unit,
            "least": number["minimum"],
            "most": number["maximum"],
            "choices": (!choices.is_empty()).then_some(choices),
            "switch": switch,
            "usual": field.get("default").filter(|_| switch.is_some()),
            "about": meaning,
        });
        self.add(path, row);
        Ok(())
    }

    fn add(&mut self, path: &str, mut row: Value) {
        if let Some(row) = row.as_object_mut() {
            row.retain(|_, value| !value.is_null());
        }
        self.all.insert(path.to_owned(), row);
    }

    /// The definition that a field refers to, or else the field.
    fn follow(&self, field: &'a Value) -> &'a Value {
        let holder = field["anyOf"].get(0).or(field["allOf"].get(0)).unwrap_or(field);
        let name = holder["$ref"].as_str().and_then(|it| it.strip_prefix("#/definitions/"));
        name.map_or(field, |name| &self.schema["definitions"][name])
    }
}

fn kind(field: &Value) -> Result<&'static str> {
    let length = field["maxItems"].as_u64().filter(|_| field["minItems"] == field["maxItems"]);
    Ok(match (field["type"].get(0).unwrap_or(&field["type"]).as_str(), length) {
        (None, _) if field["oneOf"].is_array() => "word",
        (Some("number"), _) => "number",
        (Some("integer"), _) => "whole",
        (Some("boolean"), _) => "flag",
        (Some("string"), _) => "text",
        (Some("object"), _) => "table",
        (Some("array"), Some(2)) => "pair",
        (Some("array"), Some(3)) => "triple",
        (Some("array"), None) if field["items"]["maxItems"] == 2 => "curve",
        (Some("array"), None) => "list",
        _ => bail!("the inspector has no editor for {field}"),
    })
}

fn part(definition: &Value) -> Value {
    json!({
        "kind": "part",
        "label": "part",
        "choices": definition["anyOf"][0]["enum"],
        "about": "A built-in one, in place of the base car's.",
    })
}

fn tir() -> Value {
    json!({"kind": "tir", "label": "tir_file", "about": "A .tir file, in place of the compound."})
}

fn split_unit(key: &str) -> (&str, Option<&'static str>) {
    let split = |&(ending, unit)| Some((key.strip_suffix::<&str>(ending)?, Some(unit)));
    UNITS.iter().find_map(split).unwrap_or((key, None))
}

fn about(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().replace('\n', " ").replace('`', "")
}
