//! `cargo xtask package`: the Godot addon as a zip that unpacks into a project.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::{Context, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::godot::{self, ADDON, Profile};
use crate::shell::{root, target};

const LICENCES: [&str; 2] = ["LICENSE-MIT", "LICENSE-APACHE"];

pub fn run() -> Result<()> {
    let archive = target().join("package/gripline-godot.zip");
    write_addon(&godot::build(Profile::Release)?, &archive)?;
    println!("{}", archive.display());
    Ok(())
}

pub fn write_addon(library: &Path, archive: &Path) -> Result<()> {
    let addon = godot::demo_project().join(ADDON);
    let entry = |folder: &Path, name: &str| (format!("{ADDON}/{name}"), folder.join(name));
    let mut entries: Vec<_> =
        godot::sources(&addon)?.iter().map(|name| entry(&addon, name)).collect();
    entries.extend(LICENCES.map(|name| entry(root(), name)));
    entries.push((godot::library_in_project(), library.to_owned()));

    fs::create_dir_all(archive.parent().context("an archive lies in a folder")?)?;
    let mut zip = ZipWriter::new(File::create(archive)?);
    for (name, path) in entries {
        zip.start_file(name, SimpleFileOptions::default())?;
        io::copy(&mut File::open(&path).with_context(|| path.display().to_string())?, &mut zip)?;
    }
    zip.finish()?;
    Ok(())
}
