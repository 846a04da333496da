//! Finding a table's headings, and with them its delimiter, below any title lines.

use csv::StringRecord;

use super::{Column, at, number, reader};
use crate::error::Error;

const DELIMITERS: [u8; 4] = *b",;\t|";
/// The headings are looked for this far down the file.
const MAX_LINES: usize = 100;
const MAX_BYTES: usize = 64 << 10;

pub struct Header {
    /// The byte at which the table starts.
    pub start: usize,
    pub line: usize,
    pub delimiter: u8,
    pub headings: StringRecord,
    /// Whether the table's first record is the headings, and not a row.
    pub is_written: bool,
}

pub struct HeaderPlace {
    pub index: usize,
    /// The size in SI of the unit in the heading.
    pub unit: f64,
}

impl Header {
    pub fn find(text: &str, columns: &[Column]) -> Result<Self, Error> {
        let mut nearest = (0, Vec::from_iter(columns.iter().map(|column| column.name)));
        let wanted = nearest.1.join(", ");
        for header in candidates(text) {
            let missing = columns.iter().filter(|column| !column.is_among(&header.headings));
            let missing: Vec<_> = missing.map(|column| column.name).collect();
            if missing.is_empty() {
                return Ok(header);
            }
            if missing.len() < nearest.1.len() {
                nearest = (header.line, missing);
            }
        }
        Err(match nearest {
            (0, _) => Error::data(format!(
                "expected a CSV file headed {wanted} in its first {MAX_LINES} lines"
            )),
            (line, missing) => {
                at(line, format!("no column is headed {}; give {wanted}", missing.join(" or ")))
            }
        })
    }

    /// Headings for the first row of numbers, unless it has some of its own.
    pub fn assume(text: &str, layouts: &[&[Column]]) -> Option<Self> {
        let is_row = |it: &Self| it.cells().count() > 1 && it.cells().all(number::is_number);
        let row = candidates(text).find(is_row)?;
        let width = row.cells().count();
        let mut above = candidates(text).take_while(|it| it.line < row.line);
        if above.any(|it| it.delimiter == row.delimiter && it.cells().count() == width) {
            return None;
        }
        let layout = layouts.iter().find(|layout| layout.len() == width)?;
        let headings = layout.iter().map(|column| column.name).collect();
        Some(Self { headings, is_written: false, ..row })
    }

    fn cells(&self) -> impl Iterator<Item = &str> {
        self.headings.iter().filter(|cell| !cell.is_empty())
    }

    pub fn place(&self, column: &Column) -> Result<HeaderPlace, Error> {
        let (line, name) = (self.line, column.name);
        let unit_in = |(index, heading)| Some((index, column.unit_in(heading)?));
        let found: Vec<_> = self.headings.iter().enumerate().filter_map(unit_in).collect();
        match found[..] {
            [] => Err(at(line, format!("no column is headed {name}"))),
            [(index, "")] => Ok(HeaderPlace { index, unit: 1.0 }),
            [(index, unit)] => {
                column.size_of(unit).map(|unit| HeaderPlace { index, unit }).ok_or_else(|| {
                    let known =
                        Vec::from_iter(column.units.iter().map(|&(known, _)| known)).join(", ");
                    column.fault(line, index, &format!("the unit must be one of {known}"))
                })
            }
            _ => Err(at(line, format!("{} columns are headed {name}; keep one", found.len()))),
        }
    }
}

/// Each line near the top, split at each delimiter.
fn candidates(text: &str) -> impl Iterator<Item = Header> {
    let text = &text[..text.floor_char_boundary(MAX_BYTES)];
    let starts = std::iter::once(0).chain(text.match_indices('\n').map(|(end, _)| end + 1));
    let lines = (1..=MAX_LINES).zip(starts).filter(|&(_, start)| !text[start..].starts_with('\n'));
    lines.flat_map(move |(line, start)| {
        DELIMITERS.into_iter().filter_map(move |delimiter| {
            let headings = reader(&text[start..], delimiter).records().next()?.ok()?;
            Some(Header { start, line, delimiter, headings, is_written: true })
        })
    })
}
