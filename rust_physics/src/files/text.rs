//! Reading text files in the encodings that editors and spreadsheets save them in.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::OnceLock;

use encoding_rs::WINDOWS_1252;

use crate::error::{Error, ErrorKind};

/// The largest car or tyre file, or text, that is read.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// If a program sets it, it is given the path of every file that the library opens.
pub static ON_READ: OnceLock<fn(&Path)> = OnceLock::new();

/// Reads a file and [`decode`]s it. It may be at most `max_bytes`, both as it is and as UTF-8.
///
/// # Errors
/// If the file cannot be read or is larger. The message names the file.
pub fn read(path: &Path, max_bytes: usize) -> Result<String, Error> {
    let text = decode_up_to(&read_bytes(path, max_bytes)?, max_bytes);
    check_size(text.len(), max_bytes).map_err(|error| error.within(path.display()))?;
    Ok(text)
}

pub(crate) fn read_bytes(path: &Path, max_bytes: usize) -> Result<Vec<u8>, Error> {
    let unreadable = |error: io::Error| Error::new(ErrorKind::Io, error.to_string());
    let read = || {
        let file = File::open(path).map_err(unreadable)?;
        ON_READ.get().into_iter().for_each(|note| note(path));
        let size = usize::try_from(file.metadata().map_err(unreadable)?.len());
        let size = size.unwrap_or(usize::MAX);
        check_size(size, max_bytes)?;
        // A pipe has no size, and a file may grow.
        let mut bytes = Vec::with_capacity(size);
        file.take(max_bytes as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        check_size(bytes.len(), max_bytes).map(|()| bytes)
    };
    read().map_err(|error| error.within(path.display()))
}

/// The folder in which a file's own files are looked for.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

/// Decodes UTF-8, UTF-16 with a byte order mark, or Windows-1252, which covers Latin-1.
pub fn decode(bytes: &[u8]) -> String {
    decode_up_to(bytes, usize::MAX)
}

/// It stops once the text is longer than `max_bytes`, since UTF-8 can be three times the size.
pub(crate) fn decode_up_to(bytes: &[u8], max_bytes: usize) -> String {
    let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    // The rule is fixed, because a statistical guess takes a column of `45.6°` for Shift JIS.
    if let Ok(text) = str::from_utf8(bytes) {
        return text.to_owned();
    }
    // It follows a byte order mark, if there is one.
    let mut decoder = WINDOWS_1252.new_decoder();
    let room = decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(usize::MAX);
    // The decoder stops up to four bytes before the end of its room.
    let mut text = String::with_capacity(room.min(max_bytes.saturating_add(8)));
    // As more bytes might follow, half a character at the end is left out.
    _ = decoder.decode_to_string(bytes, &mut text, false);
    text
}

/// Checks the size of text that a host passed in, and drops its byte order mark.
pub(crate) fn accept(text: &str) -> Result<&str, Error> {
    accept_up_to(text, MAX_FILE_BYTES)
}

/// As [`accept`], with another limit.
pub(crate) fn accept_up_to(text: &str, max_bytes: usize) -> Result<&str, Error> {
    check_size(text.len(), max_bytes)?;
    Ok(text.trim_start_matches('\u{FEFF}'))
}

fn check_size(size: usize, max_bytes: usize) -> Result<(), Error> {
    if size > max_bytes {
        return Err(Error::data(format!("larger than the limit of {} KiB", max_bytes / 1024)));
    }
    Ok(())
}

/// The start of a user's text, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 60;
    match text.char_indices().nth(MAX_CHARS) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Reads a file of at most 1 MiB, and names it in any error that `parse` gives.
pub(crate) fn read_as<T>(
    path: &Path,
    parse: impl FnOnce(&str) -> Result<T, Error>,
) -> Result<T, Error> {
    parse(&read(path, MAX_FILE_BYTES)?).map_err(|error| error.within(path.display()))
}
