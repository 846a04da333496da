//! Named columns of numbers, from CSV files as spreadsheets and people save them.

mod column;
mod header;
mod number;

pub use column::Column;
use column::NO_UNIT;
use csv::StringRecord;
use header::{Header, HeaderPlace};
use number::DecimalMark;

use crate::error::Error;

const MAX_LINE_BYTES: usize = 64 << 10;

/// The text of a CSV file, with its headings found.
pub struct Table {
    text: String,
    header: Header,
}

/// One row of a [`Table`].
pub struct Row<const N: usize> {
    /// Its line in the file, from 1.
    pub line: usize,
    /// Its values in SI units, in the order that the columns were asked for.
    pub values: [f64; N],
}

impl Table {
    /// The most rows that are read.
    pub const MAX_ROWS: usize = 1_000_000;

    /// The table whose headings include these columns, below any title lines.
    ///
    /// # Errors
    /// If no line near the top has them all. The message says which are missing.
    pub fn new(text: &str, columns: &[Column]) -> Result<Self, Error> {
        let text = with_plain_line_ends(text);
        Ok(Self { header: Header::find(&text, columns)?, text })
    }

    /// The table in a file with no headings, whose rows are as long as one of these layouts.
    pub(crate) fn without_headings(text: &str, layouts: &[&[Column]]) -> Option<Self> {
        let text = with_plain_line_ends(text);
        Some(Self { header: Header::assume(&text, layouts)?, text })
    }

    /// Whether it has this column.
    pub(crate) fn has(&self, column: &Column) -> bool {
        column.is_among(&self.header.headings)
    }

    /// Whether the file says what unit this column is in.
    pub(crate) fn gives_unit(&self, column: &Column) -> bool {
        let is_in_heading = self
            .header
            .headings
            .iter()
            .any(|it| column.unit_in(it).is_some_and(|unit| !unit.is_empty()));
        is_in_heading
            || self
                .header
                .place(column)
                .is_ok_and(|place| self.take_units(&mut [place], &[*column]))
    }

    /// The headings of any columns but these.
    pub(crate) fn others(&self, columns: &[Column]) -> Vec<&str> {
        let is_other = |it: &&str| !it.is_empty() && !columns.iter().any(|c| c.is_headed(it));
        self.header.headings.iter().filter(is_other).collect()
    }

    /// Reads these columns, and ignores any others.
    ///
    /// # Errors
    /// If a column is missing or doubled, a cell is not a number, or there are too many rows. The
    /// message names the line and the column.
    pub fn rows<const N: usize>(&self, columns: &[Column; N]) -> Result<Vec<Row<N>>, Error> {
        self.rows_up_to(columns, Self::MAX_ROWS)
    }

    /// As [`Table::rows`], with another limit.
    pub(crate) fn rows_up_to<const N: usize>(
        &self,
        columns: &[Column; N],
        most: usize,
    ) -> Result<Vec<Row<N>>, Error> {
        self.read(columns, most, None)
    }

    /// As [`Table::rows_up_to`]. An empty cell reads as `blank`, if there is one.
    pub(crate) fn read<const N: usize>(
        &self,
        columns: &[Column; N],
        most: usize,
        blank: Option<f64>,
    ) -> Result<Vec<Row<N>>, Error> {
        self.check_size(most)?;
        let Header { delimiter, ref headings, .. } = self.header;
        let places = columns.iter().map(|column| self.header.place(column));
        let mut places = places.collect::<Result<Vec<_>, _>>()?;
        let has_units = self.take_units(&mut places, columns);
        let mark = self.body().take(most).map_while(Result::ok).find_map(|(_, cells)| {
            places.iter().find_map(|place| DecimalMark::shown_by(cells.get(place.index)?))
        });
        let mark = mark.or((delimiter == b',').then_some(DecimalMark::Point));

        let mut rows = Vec::new();
        for record in self.body().skip(has_units.into()) {
            let (line, record) = record?;
            if rows.len() == most {
                return Err(at(line, format!("more than the limit of {most} rows")));
            }
            if record.iter().skip(headings.len()).any(|cell| !cell.is_empty()) {
                let (cells, width, delimiter) = (record.len(), headings.len(), delimiter as char);
                return Err(Error::data(format!(
                    "line {line}: {cells} cells under {width} headings; put quotes round a cell \
                     with {delimiter:?} in it"
                )));
            }
            let mut values = [0.0; N];
            for ((value, place), column) in values.iter_mut().zip(&places).zip(columns) {
                let cell = record.get(place.index).unwrap_or_default();
                *value = blank
                    .filter(|_| cell.is_empty())
                    .map_or_else(|| number::parse(cell, mark, place.unit, column), Ok)
                    .map_err(|fault| column.fault(line, place.index, &fault))?;
            }
            rows.push(Row { line, values });
        }
        Ok(rows)
    }

    /// A quick look, before any cell is read. A line with a digit in it is a row, unless it is a comment.
    fn check_size(&self, most: usize) -> Result<(), Error> {
        let lines = (self.header.line..).zip(self.text[self.header.start..].lines());
        let mut rows = 0;
        for (line, text) in lines {
            let is_headings = line == self.header.line && self.header.is_written;
            rows += usize::from(
                !is_headings
                    && !text.starts_with('#')
                    && text.bytes().any(|it| it.is_ascii_digit()),
            );
            if text.len() > MAX_LINE_BYTES {
                return Err(at(
                    line,
                    format!("longer than the limit of {} KiB", MAX_LINE_BYTES >> 10),
                ));
            } else if rows > most {
                return Err(at(line, format!("more than the limit of {most} rows")));
            }
        }
        Ok(())
    }

    /// Takes the units from the first row, if that is what it holds.
    fn take_units(&self, places: &mut [HeaderPlace], columns: &[Column]) -> bool {
        let Some(Ok((_, cells))) = self.body().next() else { return false };
        let size = |(place, column): (&HeaderPlace, &Column)| match cells
            .get(place.index)?
            .trim_matches(['(', ')', '[', ']'])
        {
            NO_UNIT => Some(place.unit),
            unit => column.size_of(unit),
        };
        let sizes: Option<Vec<f64>> = places.iter().zip(columns).map(size).collect();
        places.iter_mut().zip(sizes.iter().flatten()).for_each(|(place, &size)| place.unit = size);
        sizes.is_some()
    }

    /// Each record under the headings that is not blank or a `#` comment, with its line.
    fn body(&self) -> impl Iterator<Item = Result<(usize, StringRecord), Error>> {
        let (text, mut next_line) = (&self.text[self.header.start..], self.header.line);
        let mut reader = reader(text, self.header.delimiter);
        let mut next = move || loop {
            let (mut record, start) = (StringRecord::new(), reader.position().byte() as usize);
            if !reader.read_record(&mut record).map_err(|error| at(next_line, error))? {
                return Ok(None);
            }
            // The reader's own positions lie before the empty lines that it skips.
            let raw = &text[start..reader.position().byte() as usize];
            let line = next_line + raw.len() - raw.trim_start_matches('\n').len();
            next_line += raw.matches('\n').count();
            if raw.trim().contains('\n') && raw.matches('"').count() % 2 == 1 {
                return Err(at(line, "a quote is opened and not closed"));
            }
            // A lone cell only: in a full row, `#` begins a spreadsheet's error or a label.
            let filled = record.iter().filter(|cell| !cell.is_empty()).count();
            let is_comment =
                record[0].starts_with("# ") || filled == 1 && record[0].starts_with('#');
            let is_headings = start == 0 && self.header.is_written;
            if filled > 0 && !is_comment && !is_headings {
                return Ok(Some((line, record)));
            }
        };
        std::iter::from_fn(move || next().transpose())
    }
}

fn at(line: usize, fault: impl std::fmt::Display) -> Error {
    Error::data(format!("line {line}: {fault}"))
}

fn with_plain_line_ends(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for (index, piece) in text.split('\r').enumerate() {
        plain.extend([if index == 0 || piece.starts_with('\n') { "" } else { "\n" }, piece]);
    }
    plain
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    builder.from_reader(text.as_bytes())
}
