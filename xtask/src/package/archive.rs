//! Writing zips and tarballs.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::GzEncoder;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// A file in an archive.
pub struct Entry {
    name: String,
    content: Content,
    is_executable: bool,
}

enum Content {
    File(PathBuf),
    Text(String),
}

impl Entry {
    pub fn file(name: impl Into<String>, path: impl Into<PathBuf>) -> Self {
        Self { name: name.into(), content: Content::File(path.into()), is_executable: false }
    }

    pub fn text(name: impl Into<String>, text: String) -> Self {
        Self { name: name.into(), content: Content::Text(text), is_executable: false }
    }

    pub fn executable(self) -> Self {
        Self { is_executable: true, ..self }
    }

    pub fn under(self, folder: &str) -> Self {
        Self { name: format!("{folder}/{}", self.name), ..self }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn write_under(&self, folder: &Path) -> Result<()> {
        Ok(create(&folder.join(&self.name))?.write_all(&self.bytes()?)?)
    }

    fn bytes(&self) -> Result<Vec<u8>> {
        match &self.content {
            Content::File(path) => {
                fs::read(path).with_context(|| format!("could not read {}", path.display()))
            }
            Content::Text(text) => Ok(text.clone().into_bytes()),
        }
    }
}

/// A zip if its name ends so, and otherwise a gzipped tar. A failure leaves no half-written one.
pub fn write(entries: &[Entry], archive: &Path) -> Result<()> {
    let unfinished = archive.with_added_extension("part");
    let file = BufWriter::new(create(&unfinished)?);
    let is_zip = archive.extension().is_some_and(|extension| extension == "zip");
    let written = if is_zip { write_zip(entries, file) } else { write_tar(entries, file) };
    if written.is_err() {
        fs::remove_file(&unfinished)?;
    }
    written.with_context(|| format!("could not write {}", archive.display()))?;
    Ok(fs::rename(unfinished, archive)?)
}

fn create(path: &Path) -> Result<File> {
    fs::create_dir_all(path.parent().context("a file lies in a folder")?)?;
    File::create(path).with_context(|| format!("could not write {}", path.display()))
}

fn write_zip(entries: &[Entry], file: BufWriter<File>) -> Result<()> {
    let mut zip = ZipWriter::new(file);
    for entry in entries {
        zip.start_file(&entry.name, SimpleFileOptions::default())?;
        zip.write_all(&entry.bytes()?)?;
    }
    Ok(zip.finish()?.flush()?)
}

fn write_tar(entries: &[Entry], file: BufWriter<File>) -> Result<()> {
    let mut tar = tar::Builder::new(GzEncoder::new(file, Compression::default()));
    let now_s = UNIX_EPOCH.elapsed()?.as_secs();
    for entry in entries {
        let (bytes, mut header) = (entry.bytes()?, tar::Header::new_gnu());
        header.set_size(bytes.len() as u64);
        header.set_mode(if entry.is_executable { 0o755 } else { 0o644 });
        header.set_uid(0);
        header.set_gid(0);
        header.set_mtime(now_s);
        tar.append_data(&mut header, &entry.name, bytes.as_slice())?;
    }
    Ok(tar.into_inner()?.finish()?.flush()?)
}
