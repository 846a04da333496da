//! Making a match from text, whichever format that is.

use std::path::Path;

use crate::error::Error;
use crate::files::document;
use crate::files::document::MAX_STORED_BYTES;
use crate::files::text;
use crate::game::Match;

impl Match {
    /// Sets a match up from JSON text. It reads no file. The text may also be a [save](Match::save), or a
    /// [recording](Match::recording) to play back.
    ///
    /// # Errors
    /// If the set-up is not valid, or is over its limit. The message names the line or field.
    pub fn new(setup: &str) -> Result<Self, Error> {
        Self::open(setup, None)
    }

    /// As [`Match::new`], where cars and the circuit may be files, which are looked for in `folder`.
    ///
    /// # Errors
    /// As for [`Match::new`], or if a file cannot be read.
    pub fn with_files(setup: &str, folder: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open(setup, Some(folder.as_ref()))
    }

    /// As [`Match::with_files`], from a file and its own folder.
    ///
    /// # Errors
    /// As for [`Match::with_files`].
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        let path = path.as_ref();
        let setup = text::read(path, MAX_STORED_BYTES)?;
        Self::with_files(&setup, text::folder_of(path))
            .map_err(|error| error.within(path.display()))
    }

    fn open(text: &str, folder: Option<&Path>) -> Result<Self, Error> {
        let fields = document::object(text)?;
        match fields.get("format").map(|format| format.as_str().unwrap_or_default()) {
            Some(super::match_save::FORMAT) => super::match_save::read(fields),
            Some(super::replay::FORMAT) => super::replay::read(fields).map(Self::playing),
            Some(other) => Err(Error::data(format!(
                "format is \"{}\"; a match is made from a set-up, a match_save or a replay",
                text::excerpt(other)
            ))),
            None => Self::from_setup(fields, folder, None),
        }
    }
}
