//! Reading text files in the encodings that editors and spreadsheets save them in.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::{Error, ErrorKind};

/// The largest car or tyre file, or text, that is read.
pub const MAX_FILE_BYTES: usize = 1 << 20;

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
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| {
            let most = max_bytes as u64 + 1;
            bytes.reserve(file.metadata()?.len().min(most) as usize);
            file.take(most).read_to_end(&mut bytes)
        })
        .map_err(|error| Error::new(ErrorKind::Io, error.to_string()))
        .and_then(|size| check_size(size, max_bytes))
        .map_err(|error| error.within(path.display()))?;
    Ok(bytes)
}

/// The folder in which a file's own files are looked for.
pub(crate) fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

/// Decodes UTF-8, or UTF-16 with a byte order mark. Anything else is taken as Latin-1.
pub fn decode(bytes: &[u8]) -> String {
    decode_up_to(bytes, usize::MAX)
}

/// It stops once the text is longer than `max_bytes`, since UTF-8 can be twice the size.
pub(crate) fn decode_up_to(bytes: &[u8], max_bytes: usize) -> String {
    let gather = |letters: &mut dyn Iterator<Item = char>| {
        let mut text = String::with_capacity((2 * bytes.len()).min(max_bytes.saturating_add(4)));
        while let Some(letter) = letters.next().filter(|_| text.len() <= max_bytes) {
            text.push(letter);
        }
        text
    };
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let letters = char::decode_utf16(bytes.as_chunks().0.iter().copied().map(unit));
        gather(&mut letters.map(|it| it.unwrap_or(char::REPLACEMENT_CHARACTER)))
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => match str::from_utf8(rest) {
            Ok(text) => text.to_owned(),
            Err(_) => gather(&mut rest.iter().copied().map(char::from)),
        },
    }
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
