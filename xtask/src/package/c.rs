//! The C archive of one platform: an install prefix that works wherever it is unpacked.

use std::fs;
use std::path::Path;
use std::slice;

use anyhow::{Context, Result};

use super::archive::{self, Entry};
use super::{Build, VERSION, file_name, licences};
use crate::godot::sources;
use crate::shell::root;

/// Each file of `ffi/c/install`, without its `.in`, after the folder that it goes in.
const TEMPLATES: [(&str, &str); 5] = [
    ("", "README.md"),
    ("lib/cmake/gripline/", "gripline-config.cmake"),
    ("lib/cmake/gripline/", "gripline-config-version.cmake"),
    ("lib/pkgconfig/", "gripline.pc"),
    ("lib/pkgconfig/", "gripline-static.pc"),
];

/// Emscripten's own stack of 64 KB is too small, and its memory does not grow.
pub const WEB_FLAGS: [&str; 2] = ["-sSTACK_SIZE=512KB", "-sALLOW_MEMORY_GROWTH"];

/// The one folder at the archive's top.
pub fn folder_name(library: &Build) -> String {
    format!("gripline-c-{}", library.platform.label())
}

pub fn name(library: &Build) -> String {
    format!("{}.{}", folder_name(library), library.platform.archive_extension())
}

pub fn write(library: &Build, archive: &Path) -> Result<()> {
    let top = folder_name(library) + "/";
    let in_lib = |path: &Path| Entry::file(format!("{top}lib/{}", file_name(path)), path);
    let mut entries = licences::entries(&top, "gripline-c", slice::from_ref(library))?;
    let is_static = library.platform.is_static();
    if !is_static {
        entries.push(Entry::file(format!("{top}{}", shared_path(library)), library.c_plugin()));
    }
    entries.push(in_lib(&library.c_static()));
    entries.extend(library.c_import().as_deref().map(in_lib));
    for (from, to) in [("include", "include"), ("ffi/c/examples", "examples")] {
        let from = root().join(from);
        let entry = |name| Entry::file(format!("{top}{to}/{name}"), from.join(name));
        entries.extend(sources(&from)?.iter().map(entry));
    }
    for (folder, name) in TEMPLATES {
        let template = if is_static && name == "gripline.pc" { "gripline-static.pc" } else { name };
        entries.push(Entry::text(format!("{top}{folder}{name}"), fill(template, library)?));
    }
    archive::write(&entries, archive)
}

fn shared_path(library: &Build) -> String {
    let folder = if library.platform.os == "windows" { "bin" } else { "lib" };
    format!("{folder}/{}", file_name(&library.c_plugin()))
}

/// CMake's name for the system, and what the static library needs of it.
/// `rustc --print native-static-libs` lists those.
fn system(library: &Build) -> (&'static str, &'static [&'static str]) {
    match library.platform.os {
        "windows" => ("Windows", &["kernel32", "ntdll", "userenv", "ws2_32", "dbghelp"]),
        "macos" => ("Darwin", &["iconv", "m"]),
        "ios" => ("iOS", &["iconv", "m"]),
        "web" => ("Emscripten", &WEB_FLAGS),
        "android" => ("Android", &["dl", "log", "unwind", "m"]),
        _ => ("Linux", &["util", "rt", "pthread", "m", "dl"]),
    }
}

fn fill(template: &str, library: &Build) -> Result<String> {
    let (system, needs) = system(library);
    let flag =
        |name: &&str| if name.starts_with('-') { name.to_string() } else { format!("-l{name}") };
    let flags: Vec<_> = needs.iter().map(flag).collect();
    let shared = file_name(&library.c_plugin());
    let linked_as = match library.c_import() {
        Some(import) => {
            format!("IMPORTED_IMPLIB \"${{_gripline_top}}/lib/{}\"", file_name(&import))
        }
        None if library.platform.os == "macos" => format!("IMPORTED_SONAME \"@rpath/{shared}\""),
        None => format!("IMPORTED_SONAME \"{shared}\""),
    };
    let values = [
        ("@VERSION@", VERSION),
        ("@SYSTEM@", system),
        ("@HAS_SHARED@", if library.platform.is_static() { "FALSE" } else { "TRUE" }),
        ("@SHARED@", &shared_path(library)),
        ("@STATIC@", &file_name(&library.c_static())),
        ("@LINKED_AS@", &linked_as),
        ("@SYSTEM_LIBRARIES@", &needs.join(";")),
        ("@SYSTEM_FLAGS@", &flags.join(" ")),
    ];
    let path = root().join(format!("ffi/c/install/{template}.in"));
    let text = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    Ok(values.iter().fold(text, |text, (key, value)| text.replace(key, value)))
}
