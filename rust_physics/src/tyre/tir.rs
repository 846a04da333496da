//! The reader for .tir tyre property files.
//!
//! A file is `KEY = value` lines under `[SECTION]` headings, with `$` and `!` comments. Lines with
//! no `=` (tables, titles) and keys that the model does not use are passed over.

use std::collections::BTreeMap;

use super::coefficients::Coefficients;
use crate::error::Error;
use crate::files::text::{self, excerpt};

/// Each unit that may be named in `[UNITS]`, by its quantity, with its size in SI.
const UNITS: &[(&str, &[&str], f32)] = &[
    ("LENGTH", &["meter", "metre", "m"], 1.0),
    ("LENGTH", &["millimeter", "millimetre", "mm"], 0.001),
    ("LENGTH", &["centimeter", "centimetre", "cm"], 0.01),
    ("LENGTH", &["inch", "inche", "in"], 0.0254),
    ("LENGTH", &["foot", "feet", "ft"], 0.3048),
    ("FORCE", &["newton", "n"], 1.0),
    ("FORCE", &["kilonewton", "knewton", "kn"], 1000.0),
    ("FORCE", &["pound_force", "lbf"], 4.448_221_7),
    ("FORCE", &["kg_force", "kgf"], 9.806_65),
    ("ANGLE", &["radian", "rad"], 1.0),
    ("ANGLE", &["degree", "deg"], std::f32::consts::PI / 180.0),
    ("TIME", &["second", "sec", "s"], 1.0),
    ("TIME", &["millisecond", "ms"], 0.001),
    ("PRESSURE", &["pascal", "pa"], 1.0),
    ("PRESSURE", &["kilopascal", "kpascal", "kpa"], 1000.0),
    ("PRESSURE", &["bar"], 100_000.0),
    ("PRESSURE", &["psi"], 6_894.757),
];

/// One `KEY = value` line.
struct Entry<'a> {
    line: usize,
    in_units: bool,
    key: String,
    value: &'a str,
}

pub(crate) fn parse(text: &str) -> Result<Coefficients, Error> {
    let entries = entries(text::accept(text)?)?;
    let units = units(&entries)?;
    let mut tyre = Coefficients::default();
    for (key, value) in numbers(&entries)? {
        tyre.set(key, value * size_in_si(key, &units));
    }
    tyre.right_hand = entries
        .iter()
        .any(|entry| entry.key == "TYRESIDE" && entry.value.eq_ignore_ascii_case("right"));

    if tyre.get("PDX1") == 0.0 && tyre.get("PDY1") == 0.0 {
        return Err(Error::data("not a Magic Formula tyre file: it has neither PDX1 nor PDY1"));
    }
    for name in ["FNOMIN", "LFZO"] {
        if tyre.positive(name).is_none() {
            return Err(Error::data(format!("{name} is missing or not above 0")));
        }
    }
    Ok(tyre)
}

fn entries(text: &str) -> Result<Vec<Entry<'_>>, Error> {
    let mut in_units = false;
    let mut entries = Vec::new();
    for (line, content) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
        let content = content.split(['$', '!', '#']).next().unwrap_or_default().trim();
        if let Some(heading) = content.strip_prefix('[') {
            in_units = heading.trim_end_matches(']').trim().eq_ignore_ascii_case("units");
        } else if let Some((key, value)) = content.split_once('=') {
            let key = match key.trim().to_ascii_uppercase().as_str() {
                "IP" => "INFLPRES".to_owned(),
                "IP_NOM" => "NOMPRES".to_owned(),
                key => key.to_owned(),
            };
            let value = value.trim_matches(|c: char| c.is_whitespace() || "'\"‘’“”;".contains(c));
            if !value.is_empty() {
                entries.push(Entry { line, in_units, key, value });
            }
        } else if let Some(key) = key_without_equals(content) {
            return Err(Error::data(format!("line {line}: put = between {key} and its value")));
        }
    }
    Ok(entries)
}

/// The key of a line such as `PDX1 1.2`, which would leave the coefficient at 0 if passed over.
fn key_without_equals(content: &str) -> Option<String> {
    let (key, value) = content.split_once(|c: char| c.is_whitespace() || ":,;".contains(c))?;
    let key = key.to_ascii_uppercase();
    let value = value.trim_start_matches(|c: char| !c.is_alphanumeric());
    (Coefficients::is_known(&key) && value.starts_with(|c: char| c.is_ascii_digit())).then_some(key)
}

fn units<'a>(entries: &'a [Entry]) -> Result<BTreeMap<&'a str, f32>, Error> {
    let mut sizes = BTreeMap::new();
    for Entry { line, key, value, .. } in entries.iter().filter(|entry| entry.in_units) {
        let choices = || UNITS.iter().filter(|(quantity, ..)| quantity == key);
        let name = value.to_ascii_lowercase();
        let singular = name.strip_suffix('s').unwrap_or(&name);
        let mut matching = choices()
            .filter(|(_, names, _)| names.contains(&name.as_str()) || names.contains(&singular));
        if let Some(&(.., size)) = matching.next() {
            sizes.insert(key.as_str(), size);
        } else if choices().next().is_some() {
            let known: Vec<_> = choices().map(|(_, names, _)| names[0]).collect();
            let (value, known) = (excerpt(value), known.join(", "));
            return Err(Error::data(format!(
                "line {line}: {key} is '{value}'; use one of {known}"
            )));
        }
    }
    Ok(sizes)
}

/// The values of the keys that the model uses.
fn numbers<'a>(entries: &'a [Entry]) -> Result<Vec<(&'a str, f32)>, Error> {
    let used = || entries.iter().filter(|entry| Coefficients::is_known(&entry.key));
    // Beside decimal points, a comma could as well be a thousands separator.
    let decimal_commas = !used().any(|entry| entry.value.contains('.'));
    let mut seen = BTreeMap::new();
    for Entry { line, key, value, .. } in used() {
        // Fortran writes exponents with D, and word processors have a minus sign of their own.
        let mut plain = value.replace(['d', 'D'], "e").replace('\u{2212}', "-");
        if decimal_commas {
            plain = plain.replace(',', ".");
        }
        let Some(number) = plain.parse::<f32>().ok().filter(|number| number.is_finite()) else {
            let value = excerpt(value);
            let message =
                format!("line {line}: {key} is '{value}'; write a number such as -1.25e3");
            return Err(Error::data(message));
        };
        if let Some((earlier, other)) = seen.insert(key.as_str(), (line, number))
            && other != number
        {
            let message = format!("line {line}: {key} is {number}, but {other} on line {earlier}");
            return Err(Error::data(message + "; keep one"));
        }
    }
    Ok(seen.into_iter().map(|(key, (_, number))| (key, number)).collect())
}

/// The size of a key's unit. The formula's own coefficients have no dimension.
fn size_in_si(key: &str, units: &BTreeMap<&str, f32>) -> f32 {
    let unit = |quantity| units.get(quantity).copied().unwrap_or(1.0);
    match key {
        "UNLOADED_RADIUS" => unit("LENGTH"),
        "FNOMIN" | "FZMAX" => unit("FORCE"),
        "CAMMAX" => unit("ANGLE"),
        "LONGVL" => unit("LENGTH") / unit("TIME"),
        "INFLPRES" | "NOMPRES" | "PRESMIN" | "PRESMAX" => unit("PRESSURE"),
        "VERTICAL_DAMPING" => unit("FORCE") * unit("TIME") / unit("LENGTH"),
        _ if key.ends_with("_STIFFNESS") => unit("FORCE") / unit("LENGTH"),
        _ => 1.0,
    }
}
