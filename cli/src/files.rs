//! Files that are replaced whole or not at all, and never if the command has read them.

use std::collections::BTreeSet;
use std::fs;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use same_file::is_same_file;
use tempfile::NamedTempFile;

/// The files that this command has read.
fn inputs() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    static INPUTS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on, no file that the library reads can be an output. That covers those that another
/// file names, so a command reads its own through the library's `text::read` too.
pub fn protect_inputs() {
    gripline::text::ON_READ.get_or_init(|| |path| _ = inputs().insert(path.to_owned()));
}

/// Lets a command write to a file that it has read, where updating that file is its purpose.
pub fn allow_update(path: &Path) {
    inputs().remove(path);
}

/// Writes a file whole or not at all. It refuses one that the command has read.
pub fn replace_file(path: &Path, contents: impl Read) -> Result<()> {
    check_files([path])?;
    write_and_rename(&target(path), contents)
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Refuses outputs that are inputs, are named twice, or cannot be written. It changes no file.
pub fn check_files<'a>(outputs: impl IntoIterator<Item = &'a Path>) -> Result<()> {
    let mut targets = Vec::new();
    for path in outputs {
        let (target, name) = (target(path), path.display());
        ensure!(
            !is_input(path),
            "{name} is an input of this command; give the output another name"
        );
        if targets.contains(&target) {
            bail!("{name} is named for two outputs; give each its own");
        }
        rehearse(&target).with_context(|| format!("cannot write {name}"))?;
        targets.push(target);
    }
    Ok(())
}

/// By any name or link. Comparing opens both files, and opening a pipe could wait for ever.
fn is_input(path: &Path) -> bool {
    let is_same = |input: &PathBuf| input.is_file() && is_same_file(input, path).unwrap_or(false);
    path.is_file() && inputs().iter().any(is_same)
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

pub fn check_is_new(file: &Path, force: bool) -> Result<()> {
    anyhow::ensure!(
        force || !file.is_file(),
        "{} already exists; give another name, or add --force to replace it",
        file.display()
    );
    Ok(())
}
