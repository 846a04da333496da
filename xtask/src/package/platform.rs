//! The platforms that can be packed, and what their libraries are called.

use std::collections::BTreeSet;
use std::env::consts::{ARCH, OS};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

#[derive(Debug)]
pub struct Platform {
    pub triple: &'static str,
    /// `linux`, `windows`, `macos`, `android`, `ios` or `web`.
    pub os: &'static str,
    pub arch: &'static str,
}

pub const MINGW: Platform = platform("x86_64-pc-windows-gnu", "windows", "x86_64");
pub const WEB: Platform = platform("wasm32-unknown-emscripten", "web", "wasm32");
/// In place of a processor, for iOS's simulator on an ARM Mac.
pub const SIMULATOR: &str = "simulator";

pub const ALL: &[Platform] = &[
    platform("x86_64-unknown-linux-gnu", "linux", "x86_64"),
    platform("aarch64-unknown-linux-gnu", "linux", "aarch64"),
    MINGW,
    platform("x86_64-pc-windows-msvc", "windows", "x86_64"),
    platform("aarch64-pc-windows-msvc", "windows", "aarch64"),
    platform("x86_64-apple-darwin", "macos", "x86_64"),
    platform("aarch64-apple-darwin", "macos", "aarch64"),
    platform("x86_64-linux-android", "android", "x86_64"),
    platform("aarch64-linux-android", "android", "aarch64"),
    platform("aarch64-apple-ios", "ios", "aarch64"),
    platform("aarch64-apple-ios-sim", "ios", SIMULATOR),
    WEB,
];

const fn platform(triple: &'static str, os: &'static str, arch: &'static str) -> Platform {
    Platform { triple, os, arch }
}

impl Platform {
    pub fn is_msvc(&self) -> bool {
        self.triple.ends_with("-msvc")
    }

    /// Whether a game is linked with the C library there, and cannot load it.
    pub fn is_static(&self) -> bool {
        matches!(self.os, "ios" | "web")
    }

    /// As in `windows-x86_64-msvc`, for the name of an archive.
    pub fn label(&self) -> String {
        let toolchain = match self.os {
            "windows" if self.is_msvc() => "-msvc",
            "windows" => "-mingw",
            _ => "",
        };
        format!("{}-{}{toolchain}", self.os, self.arch)
    }

    pub fn archive_extension(&self) -> &'static str {
        if self.os == "windows" { "zip" } else { "tar.gz" }
    }

    pub fn built_in(&'static self, folder: &Path) -> Build {
        Build { platform: self, folder: folder.into() }
    }
}

/// What is built for one platform, under the names that Cargo gives it.
pub struct Build {
    pub platform: &'static Platform,
    pub folder: PathBuf,
}

impl Build {
    /// The C library as an engine takes it: shared, unless the platform [has none](Platform::is_static).
    pub fn c_plugin(&self) -> PathBuf {
        if self.platform.is_static() { self.c_static() } else { self.shared("gripline_c") }
    }

    pub fn c_static(&self) -> PathBuf {
        self.folder.join(if self.platform.is_msvc() { "gripline_c.lib" } else { "libgripline_c.a" })
    }

    /// What a program links with in place of the DLL.
    pub fn c_import(&self) -> Option<PathBuf> {
        let name =
            if self.platform.is_msvc() { "gripline_c.dll.lib" } else { "libgripline_c.dll.a" };
        (self.platform.os == "windows").then(|| self.folder.join(name))
    }

    pub fn godot(&self) -> PathBuf {
        self.shared("gripline_godot")
    }

    /// The `gripline` program, where there is a command line.
    pub fn program(&self) -> Option<PathBuf> {
        match self.platform.os {
            "linux" | "macos" => Some(self.folder.join("gripline")),
            "windows" => Some(self.folder.join("gripline.exe")),
            _ => None,
        }
    }

    pub fn files(&self) -> BTreeSet<PathBuf> {
        let always = [self.c_plugin(), self.c_static(), self.godot()];
        always.into_iter().chain(self.c_import()).chain(self.program()).collect()
    }

    fn shared(&self, name: &str) -> PathBuf {
        self.folder.join(match self.platform.os {
            "windows" => format!("{name}.dll"),
            "macos" => format!("lib{name}.dylib"),
            "ios" => format!("lib{name}.a"),
            "web" => format!("{name}.wasm"),
            _ => format!("lib{name}.so"),
        })
    }
}

pub fn named(triple: &str) -> Result<&'static Platform> {
    ALL.iter().find(|platform| platform.triple == triple).with_context(|| {
        let known: Vec<_> = ALL.iter().map(|platform| platform.triple).collect();
        format!("{triple} is not a target that can be packed; these are: {}", known.join(", "))
    })
}

pub fn host() -> Result<&'static Platform> {
    ALL.iter()
        .find(|it| (it.os, it.arch, it.is_msvc()) == (OS, ARCH, cfg!(target_env = "msvc")))
        .with_context(|| format!("there are no packages for {OS} on {ARCH}"))
}

/// The libraries in `folder`, which holds a folder named for each target.
pub fn gather(folder: &Path) -> Result<Vec<Build>> {
    let mut libraries: Vec<Build> = Vec::new();
    for entry in fs::read_dir(folder).with_context(|| folder.display().to_string())? {
        let path = entry?.path();
        if !path.is_dir() {
            continue;
        }
        let platform = named(&super::file_name(&path)).context(path.display().to_string())?;
        let (os, arch, library) = (platform.os, platform.arch, platform.built_in(&path));
        for file in library.files() {
            ensure!(file.is_file(), "{} is missing", file.display());
        }
        ensure!(
            !libraries.iter().any(|other| (other.platform.os, other.platform.arch) == (os, arch)),
            "{} has two builds for {os} on {arch}, and a package has room for one",
            folder.display()
        );
        libraries.push(library);
    }
    ensure!(
        !libraries.is_empty(),
        "{} has no folder named for a target, such as {}",
        folder.display(),
        ALL[0].triple
    );
    libraries.sort_by_key(|library| (library.platform.os, library.platform.arch));
    Ok(libraries)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::shell::scratch;

    fn fill(folder: &Path, triple: &str) -> Build {
        let library = named(triple).unwrap().built_in(&folder.join(triple));
        fs::create_dir(folder.join(triple)).unwrap();
        library.files().iter().for_each(|file| fs::write(file, "").unwrap());
        library
    }

    #[test]
    fn a_folder_of_builds_is_refused_if_it_is_empty_incomplete_or_ambiguous() {
        let folder = scratch("gather").unwrap();
        let refusal = || format!("{:#}", gather(&folder).err().unwrap());
        assert!(refusal().contains("has no folder named for a target"));

        let import = fill(&folder, "x86_64-pc-windows-msvc").c_import().unwrap();
        fill(&folder, "aarch64-apple-darwin");
        assert_eq!(gather(&folder).unwrap().len(), 2);

        fs::remove_file(&import).unwrap();
        assert!(refusal().ends_with("gripline_c.dll.lib is missing"));
        fs::write(import, "").unwrap();

        fill(&folder, MINGW.triple);
        assert!(refusal().contains("two builds for windows on x86_64"));
        fs::rename(folder.join(MINGW.triple), folder.join("amiga")).unwrap();
        assert!(refusal().contains("amiga is not a target"));
        fs::remove_dir_all(folder).unwrap();
    }
}
