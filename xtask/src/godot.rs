//! Building the extension, and opening a project that holds it.

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{build_dev, root, target, tool};

/// Where the addon lies in a project.
pub const ADDON: &str = "addons/gripline";
/// In the addon. It holds the static library of an iPhone, and that of the simulator.
pub const XCFRAMEWORK: &str = "bin/ios/libgripline_godot.xcframework";

pub fn demo_project() -> PathBuf {
    root().join("godot_demo")
}

/// Builds the extension for this machine in the dev profile, and gives the library's path.
pub fn build() -> Result<PathBuf> {
    build_dev(&["--lib"])?;
    Ok(target().join(format!("debug/{DLL_PREFIX}gripline_godot{DLL_SUFFIX}")))
}

/// Where `gripline.gdextension` looks for this machine's library, from the top of a project.
pub fn library_in_project() -> String {
    format!("{ADDON}/{}", library_in_addon(OS, ARCH))
}

pub fn library_in_addon(os: &str, arch: &str) -> String {
    let name = match os {
        "ios" => return XCFRAMEWORK.into(),
        "web" => "gripline_godot.wasm".into(),
        "windows" => "gripline_godot.dll".into(),
        // A universal export puts the libraries of both processors in one folder.
        "macos" => format!("libgripline_godot.{arch}.dylib"),
        _ => "libgripline_godot.so".into(),
    };
    format!("bin/{os}-{arch}/{name}")
}

pub fn command(project: &Path) -> Result<Command> {
    let mut godot = tool("GODOT", "godot")?;
    godot.arg("--path").arg(project);
    Ok(godot)
}

/// The command that lists a project's classes, without which its scripts do not compile.
pub fn import(project: &Path) -> Result<Command> {
    // A headless Godot that first finds an extension while it imports aborts as it exits.
    let list = project.join(".godot/extension_list.cfg");
    if !list.exists() {
        fs::create_dir_all(project.join(".godot"))?;
        fs::write(list, format!("res://{ADDON}/gripline.gdextension\n"))?;
    }
    let mut godot = command(project)?;
    godot.args(["--headless", "--import"]);
    Ok(godot)
}

/// The files under `folder`, in order, as paths from it with `/` between their parts. What Godot
/// and the build leave there is not listed.
pub fn sources(folder: &Path) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !entry.path().is_dir() {
            files.push(name);
        } else if name != ".godot" && name != "bin" {
            files.extend(sources(&entry.path())?.iter().map(|inner| format!("{name}/{inner}")));
        }
    }
    files.sort();
    Ok(files)
}

/// Replaces `to` rather than writing into it, since a running Godot may have it mapped.
pub fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.parent().context("a file lies in a folder")?)?;
    if to.exists() {
        fs::remove_file(to).with_context(|| format!("could not replace {}", to.display()))?;
    }
    fs::copy(from, to).with_context(|| format!("could not copy {}", from.display()))?;
    Ok(())
}
