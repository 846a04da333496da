//! Finding a table's headings, and with them its delimiter, below any title lines.

use anyhow::{Result, bail, ensure};
use csv::StringRecord;

use super::{Column, reader};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// The headings are looked for this far down the file.
const MAX_LINES: usize = 100;
const MAX_BYTES: usize = 64 << 10;

pub struct Header {
    /// The byte at which the headings start.
    pub start: usize,
    pub line: usize,
    pub delimiter: u8,
    /// How many headings there are, wanted or not.
    pub width: usize,
    /// One for each column that was asked for.
    pub places: Vec<Place>,
}

pub struct Place {
    pub index: usize,
    /// The size in SI of the unit in the heading.
    pub unit: f64,
}

impl Header {
    pub fn find(text: &str, columns: &[Column]) -> Result<Self> {
        let text = &text[..text.floor_char_boundary(MAX_BYTES)];
        let starts = std::iter::once(0).chain(text.match_indices('\n').map(|(end, _)| end + 1));
        let mut nearest = (0, Vec::from_iter(columns.iter().map(|column| column.name)));
        let wanted = nearest.1.join(", ");
        for (line, start) in (1..=MAX_LINES).zip(starts) {
            if text[start..].starts_with('\n') {
                continue;
            }
            for delimiter in DELIMITERS {
                let Some(Ok(record)) = reader(&text[start..], delimiter).records().next() else {
                    continue;
                };
                let is_missing = |name: &&str| record.iter().all(|cell| split(cell).0 != *name);
                let missing: Vec<_> = columns.iter().map(|c| c.name).filter(is_missing).collect();
                if missing.is_empty() {
                    let places = columns.iter().map(|column| place(&record, column, line));
                    let places = places.collect::<Result<_>>()?;
                    return Ok(Self { start, line, delimiter, width: record.len(), places });
                }
                if missing.len() < nearest.1.len() {
                    nearest = (line, missing);
                }
            }
        }
        match nearest {
            (0, _) => bail!("expected a CSV file headed {wanted} in its first {MAX_LINES} lines"),
            (line, missing) => {
                bail!("line {line}: no column is headed {}; give {wanted}", missing.join(" or "))
            }
        }
    }
}

/// A heading's name and unit in lower case: `# Fz [N]` is `fz` and `n`.
fn split(heading: &str) -> (String, String) {
    let (name, unit) = heading.split_once(['(', '[']).unwrap_or((heading, ""));
    let plain = |text: &str| {
        text.trim_matches(|c: char| c.is_whitespace() || "#\"')]\u{FEFF}".contains(c))
            .to_lowercase()
    };
    (plain(name), plain(unit))
}

fn place(headings: &StringRecord, column: &Column, line: usize) -> Result<Place> {
    let Column { name, units } = column;
    let found: Vec<_> =
        headings.iter().map(split).enumerate().filter(|(_, (found, _))| found == name).collect();
    ensure!(found.len() == 1, "line {line}: {} columns are headed {name}; keep one", found.len());
    let (index, (_, unit)) = &found[0];
    let size = match units.iter().find(|(known, _)| known.eq_ignore_ascii_case(unit)) {
        Some(&(_, size)) => size,
        None if unit.is_empty() => 1.0,
        None => {
            let known = units.iter().map(|&(known, _)| known).collect::<Vec<_>>().join(", ");
            bail!("line {line}, column {} ({name}): the unit must be one of {known}", index + 1);
        }
    };
    Ok(Place { index: *index, unit: size })
}
