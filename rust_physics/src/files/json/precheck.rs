//! A first pass over JSON, which builds nothing.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fmt;

use serde::Deserializer;
use serde::de::{DeserializeSeed, Error, MapAccess, SeqAccess, Visitor};

use crate::files::text::{MAX_FILE_BYTES, excerpt};

/// How much one document may hold.
#[derive(Clone, Copy)]
pub(crate) struct Limits {
    /// Each takes about a hundred bytes once it is parsed, however short its text.
    values: usize,
    /// Of all text and keys together, and of any one, but for those that are in `BULK`.
    all_text_bytes: usize,
    text_bytes: usize,
}

impl Limits {
    pub const USUAL: Self =
        Self { values: 1_000_000, all_text_bytes: 24 << 20, text_bytes: MAX_FILE_BYTES };
    /// Two hours of trace, beside the largest venue that is carried.
    pub const GHOST: Self = Self { values: 1_500_000, ..Self::USUAL };
    /// Every seat with the largest car, on the largest venue, with all that a game may add.
    pub const MATCH: Self =
        Self { values: 10_000_000, all_text_bytes: usize::MAX, text_bytes: usize::MAX };
}

/// An object takes more memory than other values, and so counts as several.
const OBJECT: usize = 5;
const MAX_FIELDS: usize = 10_000;
/// The fields that hold Base64 or a whole file. Any other text is copied too freely to be long.
const BULK: [&str; 8] = [
    "vertices",
    "triangles",
    "triangle_surfaces",
    "heights_m",
    "cell_surfaces",
    "uri",
    "inputs",
    "circuit",
];

/// Refuses too many values, and text that is too long. It also refuses a key that is given twice, of which a parser would keep the last.
#[derive(Clone, Copy)]
pub(super) struct Precheck<'a> {
    limits: Limits,
    values: &'a Cell<usize>,
    text_bytes: &'a Cell<usize>,
    /// What to do about its refusal.
    advice: &'a Cell<&'static str>,
    /// The nearest above this value.
    key: &'a str,
}

impl Precheck<'_> {
    /// Gives an error, and advice if that is one of its own.
    pub fn run(json: &str, limits: Limits) -> Result<(), (serde_json::Error, &'static str)> {
        let [values, text_bytes] = &[0; 2].map(Cell::new);
        let survey = Precheck { limits, values, text_bytes, advice: &Cell::new(""), key: "" };
        let surveyed = survey.deserialize(&mut serde_json::Deserializer::from_str(json));
        surveyed.map_err(|error| (error, survey.advice.get()))
    }

    fn refuse<E: Error>(self, fault: String, advice: &'static str) -> E {
        self.advice.set(advice);
        E::custom(fault)
    }

    fn count<E: Error>(self, values: usize) -> Result<(), E> {
        self.values.set(self.values.get() + values);
        if self.values.get() > self.limits.values {
            let fault = format!("it passes the limit of {} values", self.limits.values);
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
        if self.text_bytes.get() > self.limits.all_text_bytes {
            let fault = format!(
                "its keys and text pass the limit of {} MiB",
                self.limits.all_text_bytes >> 20
            );
            return Err(self.refuse(fault, "shorten them"));
        }
        if text.len() > self.limits.text_bytes {
            let fault = format!(
                "{} passes the limit of {} KiB",
                excerpt(self.key),
                self.limits.text_bytes / 1024
            );
            return Err(self.refuse(fault, "shorten it"));
        }
        Ok(())
    }
}
