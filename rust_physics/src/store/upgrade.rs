//! Writing a stored file again in today's version of its format.

use serde_json::Value;

use super::Ghost;
use crate::error::Error;
use crate::files::document;
use crate::game::Match;

/// A save, a recording or a ghost of any version, in today's. A recording of version 1 is driven from start to end, to
/// give it a trace.
///
/// # Errors
/// If the text is none of those, or is a recording whose true trace today's physics cannot make.
pub fn upgrade(text: &str) -> Result<String, Error> {
    let fields = document::object(text)?;
    match fields.get("format").and_then(Value::as_str) {
        Some(super::match_save::FORMAT) => super::match_save::read(fields).map(|game| game.save()),
        Some(super::car_save::FORMAT) => super::car_save::upgrade(fields),
        Some(super::replay::FORMAT) => Match::playing(super::replay::read(fields)?).recording(),
        Some("ghost") => Ghost::new(text).map(|ghost| ghost.to_json()),
        _ => Err(Error::data(
            "it is no save, recording or ghost; every other kind of file is read as it is",
        )),
    }
}
