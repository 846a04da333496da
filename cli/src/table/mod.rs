//! Named columns of numbers, from CSV files as spreadsheets and people save them.

mod header;
mod number;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use csv::StringRecord;

use header::Header;
use number::DecimalMark;

const MAX_BYTES: usize = 64 << 20;
const MAX_ROWS: usize = 1_000_000;

/// A column to read.
pub struct Column {
    /// In lower case.
    pub name: &'static str,
    /// The units that its heading may give in brackets, each with its size in SI.
    pub units: &'static [(&'static str, f64)],
}

/// One row's values in SI units, in the order that the columns were asked for.
pub struct Row<const N: usize> {
    pub line: usize,
    pub values: [f64; N],
}

/// Reads these columns of a file, and ignores any others.
pub fn read<const N: usize>(path: &Path, columns: &[Column; N]) -> Result<Vec<Row<N>>> {
    let text = gripline::text::read(path, MAX_BYTES)?.replace("\r\n", "\n").replace('\r', "\n");
    parse(&text, columns).with_context(|| path.display().to_string())
}

fn parse<const N: usize>(text: &str, columns: &[Column; N]) -> Result<Vec<Row<N>>> {
    let header = Header::find(text, columns)?;
    let body = || records(&text[header.start..], header.delimiter, header.line).skip(1);
    let mark = body().take(MAX_ROWS).map_while(Result::ok).find_map(|(_, record)| {
        header.places.iter().find_map(|place| DecimalMark::shown_by(record.get(place.index)?))
    });
    let mark = mark.or((header.delimiter == b',').then_some(DecimalMark::Point));

    let mut rows = Vec::new();
    for record in body() {
        let (line, record) = record?;
        ensure!(rows.len() < MAX_ROWS, "line {line}: more than the limit of {MAX_ROWS} rows");
        if record.iter().skip(header.width).any(|cell| !cell.is_empty()) {
            bail!(
                "line {line}: {} cells under {} headings; put quotes round a cell with {:?} in it",
                record.len(),
                header.width,
                char::from(header.delimiter),
            );
        }
        let mut values = [0.0; N];
        for ((value, place), column) in values.iter_mut().zip(&header.places).zip(columns) {
            let cell = record.get(place.index).unwrap_or_default();
            *value = number::parse(cell, mark, place.unit, column).with_context(|| {
                format!("line {line}, column {} ({})", place.index + 1, column.name)
            })?;
        }
        rows.push(Row { line, values });
    }
    Ok(rows)
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    builder.from_reader(text.as_bytes())
}

/// The heading and each later record that is not blank or a `#` comment, with its line.
fn records(
    text: &str,
    delimiter: u8,
    mut next_line: usize,
) -> impl Iterator<Item = Result<(usize, StringRecord)>> {
    let mut reader = reader(text, delimiter);
    let mut next = move || loop {
        let (mut record, start) = (StringRecord::new(), reader.position().byte() as usize);
        if !reader.read_record(&mut record)? {
            return Ok(None);
        }
        // The reader's own positions lie before the empty lines that it skips.
        let raw = &text[start..reader.position().byte() as usize];
        let line = next_line + raw.len() - raw.trim_start_matches('\n').len();
        next_line += raw.matches('\n').count();
        if raw.trim().contains('\n') && raw.matches('"').count() % 2 == 1 {
            bail!("line {line}: a quote is opened and not closed");
        }
        // A lone cell only: in a full row, `#` begins a spreadsheet's error or a label.
        let filled = record.iter().filter(|cell| !cell.is_empty()).count();
        let is_comment = record[0].starts_with("# ") || filled == 1 && record[0].starts_with('#');
        if start == 0 || filled > 0 && !is_comment {
            return Ok(Some((line, record)));
        }
    };
    std::iter::from_fn(move || next().transpose())
}
