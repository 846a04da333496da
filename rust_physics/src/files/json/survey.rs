//! A first pass over JSON, which builds nothing.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fmt;

use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use crate::files::text::{MAX_FILE_BYTES, excerpt};

/// Each value takes about a hundred bytes once it is parsed, however short its text. An object takes
/// more, and so counts as several.
pub(crate) const MAX_VALUES: usize = 1_000_000;
const OBJECT: usize = 5;
const MAX_FIELDS: usize = 10_000;
/// The fields that hold Base64 or a whole file. Any other text is copied too freely to be long.
const BULK: [&str; 6] = ["vertices", "triangles", "triangle_surfaces", "uri", "inputs", "circuit"];
/// Of all other text and keys together.
const MAX_TEXT_BYTES: usize = 24 << 20;

/// How many values a document counts as. Here long text counts too, so that this also bounds its size.
pub(crate) fn weight(value: &Value) -> usize {
    match value {
        Value::Object(fields) => OBJECT + fields.values().map(weight).sum::<usize>(),
        Value::Array(items) => 1 + items.iter().map(weight).sum::<usize>(),
        Value::String(text) => 1 + text.len() / 64,
        _ => 1,
    }
}

/// Refuses too many values, and text that is too long. It also refuses a key that is given twice, of which a parser would keep the last.
#[derive(Clone, Copy)]
pub(super) struct Precheck<'a> {
    values: &'a Cell<usize>,
    text_bytes: &'a Cell<usize>,
    /// What to do about its refusal.
    advice: &'a Cell<&'static str>,
    /// The nearest above this value.
    key: &'a str,
}

impl Precheck<'_> {
    /// Gives an error, and advice if that is one of its own.
    pub fn run(json: &str) -> Result<(), (serde_json::Error, &'static str)> {
        let [values, text_bytes] = &[0; 2].map(Cell::new);
        let survey = Precheck { values, text_bytes, advice: &Cell::new(""), key: "" };
        let surveyed = survey.deserialize(&mut serde_json::Deserializer::from_str(json));
        surveyed.map_err(|error| (error, survey.advice.get()))
    }

    fn refuse<E: Error>(self, fault: String, advice: &'static str) -> E {
        self.advice.set(advice);
        E::custom(fault)
    }

    fn count<E: Error>(self, values: usize) -> Result<(), E> {
        self.values.set(self.values.get() + values);
        if self.values.get() > MAX_VALUES {
            let fault = format!("it passes the limit of {MAX_VALUES} values");
            return Err(self.refuse(fault, "give a large mesh as a .glb or in Base64"));
        }
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for Precheck<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.count(1)?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Precheck<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any JSON")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        self.count(OBJECT - 1)?;
        let mut keys = BTreeSet::new();
        while let Some(key) = fields.next_key::<String>()? {
            Precheck { key: "a key", ..self }.visit_str(&key)?;
            if keys.contains(&key) {
                return Err(
                    self.refuse(format!("\"{}\" is given again", excerpt(&key)), "keep one")
                );
            }
            // The parser would read this key's text as more JSON, which this pass has not seen.
            if key == "$serde_json::private::RawValue" {
                return Err(self.refuse(format!("\"{key}\" is a reserved key"), "rename it"));
            }
            if keys.len() == MAX_FIELDS {
                let fault = format!("an object passes the limit of {MAX_FIELDS} fields");
                return Err(self.refuse(fault, "leave out those that are not needed"));
            }
            fields.next_value_seed(Precheck { key: &key, ..self })?;
            keys.insert(key);
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        while items.next_element_seed(self)?.is_some() {}
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        if BULK.contains(&self.key) {
            return Ok(());
        }
        self.text_bytes.set(self.text_bytes.get() + text.len());
        if self.text_bytes.get() > MAX_TEXT_BYTES {
            let fault = format!("its keys and text pass the limit of {} MiB", MAX_TEXT_BYTES >> 20);
            return Err(self.refuse(fault, "shorten them"));
        }
        if text.len() > MAX_FILE_BYTES {
            let fault =
                format!("{} passes the limit of {} KiB", excerpt(self.key), MAX_FILE_BYTES / 1024);
            return Err(self.refuse(fault, "shorten it"));
        }
        Ok(())
    }
}
