//! What a command prints. Nothing that a terminal would act on gets through.

use std::fmt::{self, Display};
use std::io::{self, ErrorKind, Write};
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
    /// Prints a command's result.
    pub fn print(self, report: &(impl Display + Serialize)) -> Result<()> {
        to_stdout(&match self {
            Self::Text => plain(&report.to_string()),
            Self::Json => escaped(&(serde_json::to_string(report)? + "\n")),
        })
    }
}

/// Prints a JSON file that is meant to be saved and edited.
pub fn print_file(file: &Value) -> Result<()> {
    to_stdout(&escaped(&json_layout::readable(file)))
}

/// Prints a message on standard error.
pub fn print_error(message: impl Display) {
    // If standard error is closed too, the status is all that is left to say it with.
    let _ = writeln!(io::stderr(), "{}", plain(message.to_string().trim_end()));
}

/// A reader that stops early, as `head` does, is not an error.
fn to_stdout(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

/// The control characters, Unicode's line and paragraph separators, and its `Bidi_Control` characters.
fn is_terminal_control(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{61C}' | '\u{200E}' | '\u{200F}')
        || matches!(letter, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// A user's text, fit for one line of a terminal.
pub fn one_line(text: &str) -> String {
    text.replace(is_terminal_control, " ")
}

/// As [`one_line`], for text of several lines.
fn plain(text: &str) -> String {
    text.replace(|letter| letter != '\n' && is_terminal_control(letter), " ")
}

/// The same JSON value, fit for a terminal. Such characters can stand only inside its strings.
fn escaped(json: &str) -> String {
    let mut text = String::with_capacity(json.len());
    for letter in json.chars() {
        match letter != '\n' && is_terminal_control(letter) {
            true => text += &format!("\\u{:04x}", u32::from(letter)),
            false => text.push(letter),
        }
    }
    text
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_stopwatch_carries_its_rounding_into_the_minutes() {
        let shown = [9.25, 59.9996, 3725.5].map(super::stopwatch);
        assert_eq!(shown, ["9.250", "1:00.000", "62:05.500"]);
    }
}
