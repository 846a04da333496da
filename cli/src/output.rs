//! Results on standard output.

use std::fmt::{self, Display};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use serde::Serialize;
use serde_json::Value;

use crate::json_layout;

/// Whom standard output is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
}

impl Format {
    /// Prints a command's result. A reader that stops early, as `head` does, is not an error.
    pub fn print(self, report: &(impl Display + Serialize)) -> Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        let written = match self {
            Self::Text => write!(out, "{report}"),
            Self::Json => serde_json::to_writer(&mut out, report)
                .map_err(io::Error::from)
                .and_then(|()| writeln!(out)),
        };
        match written.and_then(|()| out.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            result => result.context("cannot write to standard output"),
        }
    }
}

/// A user's text, fit for one line of a terminal.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// A time as a stopwatch shows it: `59.250` or `1:02.500`.
pub fn stopwatch(time_s: f64) -> String {
    let ms = (time_s * 1000.0).round() as u64;
    match (ms / 60_000, ms / 1000 % 60, ms % 1000) {
        (0, seconds, ms) => format!("{seconds}.{ms:03}"),
        (minutes, seconds, ms) => format!("{minutes}:{seconds:02}.{ms:03}"),
    }
}

/// Writes a table and an empty line. The columns of `words` are flush left, and the rest flush right.
pub fn table(
    f: &mut fmt::Formatter,
    headings: &[&str],
    words: RangeInclusive<usize>,
    rows: impl Iterator<Item = Vec<String>>,
) -> fmt::Result {
    let headings = Vec::from_iter(headings.iter().map(|&it| it.to_owned()));
    let rows = Vec::from_iter([headings].into_iter().chain(rows));
    for row in &rows {
        for (column, cell) in row.iter().enumerate() {
            let width = rows.iter().map(|it| it[column].chars().count()).max().unwrap_or(0);
            match words.contains(&column) {
                true => write!(f, "  {cell:<width$}")?,
                false => write!(f, "  {cell:>width$}")?,
            }
        }
        writeln!(f)?;
    }
    writeln!(f)
}

/// Prints a JSON file that is meant to be saved and edited.
pub fn print_file(file: &Value) -> Result<()> {
    Format::Text.print(&json_layout::readable(file))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_stopwatch_carries_its_rounding_into_the_minutes() {
        let shown = [9.25, 59.9996, 3725.5].map(super::stopwatch);
        assert_eq!(shown, ["9.250", "1:00.000", "62:05.500"]);
    }
}
