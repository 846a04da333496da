//! JSON laid out for a person to edit: what fits on a line stays on one.

use serde_json::Value;

pub const WIDTH: usize = 100;
const INDENT: &str = "  ";

/// The text of a whole file.
pub fn readable(value: &Value) -> String {
    spread(value, "", 0) + "\n"
}

pub fn one_line(value: &Value) -> String {
    let items: Vec<_> = entries(value).into_iter().map(|(key, it)| key + &one_line(it)).collect();
    match value {
        Value::Array(_) => format!("[{}]", items.join(", ")),
        Value::Object(_) if !items.is_empty() => format!("{{ {} }}", items.join(", ")),
        _ => value.to_string(),
    }
}

/// `column` is where the value starts, on a line that begins with `indent`.
fn spread(value: &Value, indent: &str, column: usize) -> String {
    let (line, entries) = (one_line(value), entries(value));
    if entries.is_empty() || column + line.len() < WIDTH {
        return line;
    }
    let inner = format!("{indent}{INDENT}");
    let entry = |(key, item): &(String, &Value)| {
        format!("{inner}{key}{}", spread(item, &inner, inner.len() + key.len()))
    };
    let lines = entries.iter().map(entry).collect::<Vec<_>>().join(",\n");
    let [open, close] = if value.is_array() { ['[', ']'] } else { ['{', '}'] };
    format!("{open}\n{lines}\n{indent}{close}")
}

/// What a list or an object holds, each with the text that goes before it.
fn entries(value: &Value) -> Vec<(String, &Value)> {
    match value {
        Value::Array(items) => items.iter().map(|item| (String::new(), item)).collect(),
        Value::Object(fields) => fields
            .iter()
            .map(|(key, it)| (format!("{}: ", Value::from(key.as_str())), it))
            .collect(),
        _ => Vec::new(),
    }
}
