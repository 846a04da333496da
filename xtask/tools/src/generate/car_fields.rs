//! The page that lists every field of a car file, from its schema.

use std::fmt::Write;

use anyhow::{Context, Result};
use gripline::CarSpec;
use serde_json::Value;

use super::NOTICE;

const INTRODUCTION: &str = "\
# Car fields

Every field of [a car file](../guides/cars.md). A field's name ends with its unit. A field marked *needed*
must come from the file or from its `base`.
";

pub fn page() -> Result<String> {
    let schema: Value = serde_json::from_str(&CarSpec::schema())?;
    let mut page = Page {
        text: format!("<!-- {NOTICE} -->\n\n{INTRODUCTION}"),
        schema: &schema,
        sections: vec![(None, String::new())],
    };
    let mut next = 0;
    while let Some((name, path)) = page.sections.get(next).cloned() {
        page.section(name, &path)?;
        next += 1;
    }
    Ok(page.text)
}

struct Page<'a> {
    text: String,
    schema: &'a Value,
    /// Each kind of object, and the first path that it was met at.
    sections: Vec<(Option<&'a str>, String)>,
}

impl<'a> Page<'a> {
    fn section(&mut self, name: Option<&str>, path: &str) -> Result<()> {
        let object = name.map_or(self.schema, |name| self.object(name));
        let title = if path.is_empty() { "The car".to_owned() } else { format!("`{path}`") };
        writeln!(self.text, "\n## {title}\n\n{}\n", about(object))?;
        writeln!(self.text, "| Field | Values | Default | Meaning |\n|---|---|---|---|")?;
        let needed = [&object["x-needed"], &object["required"]];
        for (key, field) in object["properties"].as_object().context("an object has fields")? {
            let values = self.values(field, format!("{path}.{key}").trim_start_matches('.'));
            let default = match &field["default"] {
                _ if needed
                    .iter()
                    .filter_map(|it| it.as_array())
                    .any(|it| it.iter().any(|name| name == key)) =>
                {
                    "*needed*".to_owned()
                }
                Value::Null | Value::Object(_) => String::new(),
                value if value == "" => String::new(),
                value => format!("`{value}`"),
            };
            let mut meaning = about(field);
            for choice in self.choices(field) {
                write!(
                    meaning,
                    "<br>`{}`: {}",
                    choice["const"].as_str().unwrap_or_default(),
                    about(choice)
                )?;
            }
            writeln!(self.text, "| `{key}` | {values} | {default} | {meaning} |")?;
        }
        Ok(())
    }

    /// The definition's object, which for a part is the choice that is not a name.
    fn object(&self, name: &str) -> &'a Value {
        let definition = &self.schema["definitions"][name];
        definition["anyOf"].get(1).unwrap_or(definition)
    }

    fn choices(&self, field: &'a Value) -> &'a [Value] {
        reference(field)
            .and_then(|name| self.object(name)["oneOf"].as_array())
            .map_or(&[], Vec::as_slice)
    }

    fn values(&mut self, field: &'a Value, path: &str) -> String {
        if let Some(name) = reference(field) {
            if !self.choices(field).is_empty() {
                return "a word".to_owned();
            }
            if !self.sections.iter().any(|(known, _)| *known == Some(name)) {
                self.sections.push((Some(name), path.to_owned()));
            }
            let (_, path) =
                self.sections.iter().find(|(known, _)| *known == Some(name)).expect("just added");
            let anchor: String =
                path.to_lowercase().chars().filter(|c| c.is_alphanumeric() || *c == '_').collect();
            let named = self.schema["definitions"][name]["anyOf"].is_array();
            return format!(
                "{}[an object](#{anchor})",
                if named { "[a name](catalogue.md) or " } else { "" }
            );
        }
        if path == "trailer" {
            return "[a name](catalogue.md#cars), or a car".to_owned();
        }
        match field["type"].get(0).unwrap_or(&field["type"]).as_str() {
            Some("array") => {
                let count = match (&field["minItems"], &field["maxItems"]) {
                    (least, most) if least == most => least.to_string(),
                    (least, most) => format!("{least} to {most}"),
                };
                format!(
                    "a list of {count}, each {}",
                    self.values(&field["items"], &format!("{path}[]"))
                )
            }
            Some("object") => format!(
                "by name, {}",
                self.values(&field["additionalProperties"], &format!("{path}.NAME"))
            ),
            Some("boolean") => "`true`, `false`".to_owned(),
            Some("string") => "text".to_owned(),
            Some(_) if field["minimum"].is_number() => {
                format!("{} to {}", field["minimum"], field["maximum"])
            }
            Some(_) => "a number".to_owned(),
            None if field["const"].is_number() => field["const"].to_string(),
            None => "[a name](catalogue.md)".to_owned(),
        }
    }
}

fn reference(field: &Value) -> Option<&str> {
    let holder = field["anyOf"].get(0).or(field["allOf"].get(0)).unwrap_or(field);
    holder["$ref"].as_str()?.strip_prefix("#/definitions/")
}

fn about(schema: &Value) -> String {
    schema["description"].as_str().unwrap_or_default().replace('\n', " ")
}
