//! The `GriplineSlots` class.

use std::fmt::Write;

use anyhow::Result;
use gripline::Match;
use gripline::contract::LAYOUTS;

use super::{Constant, NOTICE};

/// gdlint allows 100 columns.
const COMMENT_COLUMNS: usize = 96;

pub fn slots() -> Result<String> {
    let mut text = format!(
        "# {NOTICE}\n# gdlint: disable=max-file-lines\nclass_name GriplineSlots\nextends RefCounted\n"
    );
    text += "## The names of the slots and codes in the records of a car, a match and a bot.\n";
    declare(&mut text, "Where the records lie.", Constant::offsets())?;
    let statuses =
        Constant::statuses().map(|it| Constant { name: format!("STATUS_{}", it.name), ..it });
    declare(&mut text, "How a call ended.", statuses)?;
    let (rate, seats) = (Match::TICK_HZ as usize, Match::MAX_SEATS);
    let of_match = [
        Constant::new("TICK_HZ", rate, "How many times a second a match steps."),
        Constant::new("MAX_SEATS", seats, "The most seats that a match has."),
    ];
    declare(&mut text, "A match.", of_match)?;
    for layout in LAYOUTS {
        declare(&mut text, layout.doc, Constant::qualified(layout))?;
    }
    Ok(text)
}

fn declare(text: &mut String, about: &str, all: impl IntoIterator<Item = Constant>) -> Result<()> {
    writeln!(text, "\n{}", comment("#", about))?;
    for Constant { name, value, doc } in all {
        writeln!(text, "{}const {name}: int = {value}", comment("##", doc))?;
    }
    Ok(())
}

fn comment(marker: &str, words: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in words.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < COMMENT_COLUMNS => *line += &format!(" {word}"),
            _ => lines.push(format!("{marker} {word}")),
        }
    }
    lines.join("\n") + "\n"
}
