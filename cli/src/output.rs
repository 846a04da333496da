//! Where results go: standard output, and files that are replaced whole.

use std::fmt::Display;
use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, bail};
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

/// Prints a JSON file that is meant to be saved and edited.
pub fn print_file(file: &Value) -> Result<()> {
    Format::Text.print(&json_layout::readable(file))
}

/// Writes a file whole or not at all. It refuses to write over any of the command's `inputs`.
pub fn replace_file(path: &Path, contents: &str, inputs: &[&Path]) -> Result<()> {
    replace_files(&[(path, contents)], inputs)
}

/// As [`replace_file`], with every name checked before any file is written.
pub fn replace_files(outputs: &[(&Path, impl AsRef<str>)], inputs: &[&Path]) -> Result<()> {
    let mut targets = Vec::new();
    for &(path, _) in outputs {
        // A link is followed, so that it is the file behind it that is replaced.
        let target = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == target)) {
            bail!("{} is an input of this command; give the output another name", path.display());
        }
        if targets.contains(&target) {
            bail!("{} is named for two outputs; give each its own", path.display());
        }
        targets.push(target);
    }
    outputs.iter().zip(targets).try_for_each(|((path, contents), target)| {
        write_and_rename(&target, contents.as_ref())
            .with_context(|| format!("cannot write {}", path.display()))
    })
}

fn write_and_rename(path: &Path, contents: &str) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // Renaming over a device or a pipe would remove it.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, contents);
    }
    // Opened as any new file is, since a temporary file's own permissions are private.
    let create = |name: &Path| fs::File::create_new(name);
    let mut draft = tempfile::Builder::new().make_in(path.parent().unwrap_or(path), create)?;
    draft.write_all(contents.as_bytes())?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}
