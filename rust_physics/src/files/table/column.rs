//! A column, and the headings that mean it.

use csv::StringRecord;

use crate::error::Error;

/// What a pure number has for a unit.
pub(super) const NO_UNIT: &str = "-";

/// A column of numbers to read. In a heading, letter case, spaces and punctuation do not matter.
#[derive(Clone, Copy, Debug)]
pub struct Column {
    /// Its heading.
    pub name: &'static str,
    /// Other headings that mean the same.
    pub aliases: &'static [&'static str],
    /// The units that a heading may give, as in `x (ft)` or `x_ft`, each with its size in SI.
    pub units: &'static [(&'static str, f64)],
}

impl Column {
    /// The unit that a heading gives, which may be empty, if the heading is this column's.
    pub(super) fn unit_in<'a>(&self, heading: &'a str) -> Option<&'a str> {
        let is_named = |given: &str| {
            self.aliases.iter().chain([&self.name]).any(|name| letters(name).eq(letters(given)))
        };
        let trim = |unit: &'a str| unit.trim_matches([' ', '"', '\'', ')', ']']);
        let (name, unit) = heading.split_once(['(', '[']).unwrap_or((heading, ""));
        if is_named(name) {
            return Some(trim(unit));
        }
        let (name, unit) = trim(name).rsplit_once(['_', ' ', '-', '/'])?;
        (self.size_of(unit).is_some() && is_named(name)).then_some(unit)
    }

    pub(super) fn size_of(&self, unit: &str) -> Option<f64> {
        self.units.iter().find(|(known, _)| known.eq_ignore_ascii_case(unit)).map(|&(_, size)| size)
    }

    pub(super) fn is_headed(&self, heading: &str) -> bool {
        self.unit_in(heading).is_some()
    }

    pub(super) fn is_among(&self, headings: &StringRecord) -> bool {
        headings.iter().any(|heading| self.is_headed(heading))
    }

    pub(super) fn fault(&self, line: usize, index: usize, fault: &str) -> Error {
        Error::data(format!("line {line}, column {} ({}): {fault}", index + 1, self.name))
    }
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
}
