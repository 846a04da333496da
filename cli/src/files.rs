//! Files that are replaced whole or not at all.

use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::NamedTempFile;

/// Writes a file whole or not at all. It refuses to write over any of the command's `inputs`.
pub fn replace_file(path: &Path, contents: &str, inputs: &[&Path]) -> Result<()> {
    replace_files(&[(path, contents)], inputs)
}

/// As [`replace_file`], with every name checked before any file is written.
pub fn replace_files(outputs: &[(&Path, impl AsRef<str>)], inputs: &[&Path]) -> Result<()> {
    check_files(outputs.iter().map(|(path, _)| *path), inputs)?;
    outputs.iter().try_for_each(|(path, text)| replace_checked(path, text.as_ref().as_bytes()))
}

/// Refuses outputs that are inputs, are named twice, or cannot be written. It changes no file.
pub fn check_files<'a>(outputs: impl Iterator<Item = &'a Path>, inputs: &[&Path]) -> Result<()> {
    let mut targets = Vec::new();
    for path in outputs {
        let target = target(path);
        if inputs.iter().any(|input| input.canonicalize().is_ok_and(|input| input == target)) {
            bail!("{} is an input of this command; give the output another name", path.display());
        }
        if targets.contains(&target) {
            bail!("{} is named for two outputs; give each its own", path.display());
        }
        rehearse(&target).with_context(|| format!("cannot write {}", path.display()))?;
        targets.push(target);
    }
    Ok(())
}

/// Writes a file that [`check_files`] has passed, whole or not at all.
pub fn replace_checked(path: &Path, contents: impl Read) -> Result<()> {
    write_and_rename(&target(path), contents)
        .with_context(|| format!("cannot write {}", path.display()))
}

/// A link is followed, so that it is the file behind it that is replaced.
fn target(path: &Path) -> PathBuf {
    let in_its_folder = || {
        let whole = std::path::absolute(path).ok().filter(|_| !names_a_folder(path))?;
        Some(whole.parent()?.canonicalize().ok()?.join(whole.file_name()?))
    };
    path.canonicalize().ok().or_else(in_its_folder).unwrap_or_else(|| path.to_owned())
}

fn names_a_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

fn rehearse(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        _ if names_a_folder(path) => Err(ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => Ok(()),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => draft_beside(path).map(drop),
    }
}

fn draft_beside(path: &Path) -> io::Result<NamedTempFile> {
    // Opened as any new file is, since a temporary file's own permissions are private.
    let create = |name: &Path| fs::File::create_new(name);
    tempfile::Builder::new().make_in(path.parent().unwrap_or(path), create)
}

fn write_and_rename(path: &Path, mut contents: impl Read) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // Renaming over a device or a pipe would remove it.
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return io::copy(&mut contents, &mut fs::File::create(path)?).map(drop);
    }
    let mut draft = draft_beside(path)?;
    io::copy(&mut contents, &mut draft)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}
