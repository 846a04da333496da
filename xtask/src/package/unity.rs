//! The Unity package, as a tarball for the Package Manager.
//!
//! Unity cannot write into such a package, and ignores whatever has no `.meta` beside it. Those of
//! `ffi/csharp/Unity` are committed, so that a GUID outlives a rename. The rest come from paths.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::archive::{self, Entry};
use super::{Build, binding, file_name, licences};
use crate::godot;
use crate::shell::root;

pub const NAME: &str = "gripline-unity.tgz";
const TOP: &str = "package/";

pub fn write(libraries: &[Build], archive: &Path) -> Result<()> {
    let mut entries = licences::entries(TOP, "gripline-c", libraries)?;
    entries.extend(sources()?);
    entries.extend(binding::entries(&format!("{TOP}Binding/"))?);
    entries.extend(libraries.iter().filter_map(plugin).flatten());
    let metas = lacking_metas(&entries).into_iter();
    entries.extend(metas.map(|(name, text)| Entry::text(name, text)));
    archive::write(&entries, archive)
}

fn folder() -> PathBuf {
    root().join("ffi/csharp/Unity")
}

fn sources() -> Result<Vec<Entry>> {
    let names = godot::sources(&folder())?.into_iter();
    Ok(names.map(|name| Entry::file(format!("{TOP}{name}"), folder().join(name))).collect())
}

/// The library and its `.meta`, if Unity runs on its platform.
fn plugin(library: &Build) -> Option<[Entry; 2]> {
    let cpu = if library.platform.arch == "aarch64" { "ARM64" } else { library.platform.arch };
    let (editor_os, player, player_cpu) = match (library.platform.os, cpu) {
        ("linux", "x86_64") => (Some("Linux"), "Standalone: Linux64", cpu),
        ("windows", _) => (Some("Windows"), "Standalone: Win64", cpu),
        ("macos", _) => (Some("OSX"), "Standalone: OSXUniversal", cpu),
        ("android", "x86_64") => (None, "Android: Android", "X86_64"),
        ("android", _) => (None, "Android: Android", cpu),
        ("ios", "ARM64") => (None, "iPhone: iOS", cpu),
        ("web", _) => (None, "WebGL: WebGL", "AnyCPU"),
        _ => return None,
    };
    // Before Unity 6 there is one kind of Windows player, in which two libraries would collide.
    let needs = if (library.platform.os, cpu) == ("windows", "ARM64") {
        "UNITY_6000_0_OR_NEWER"
    } else {
        ""
    };
    let (in_editor, editor_os) = (u8::from(editor_os.is_some()), editor_os.unwrap_or("AnyOS"));
    let (os, arch, file) =
        (library.platform.os, library.platform.arch, file_name(&library.c_plugin()));
    let name = format!("{TOP}Plugins/{os}-{arch}/{file}");
    let importer = format!(
        "\
PluginImporter:
  externalObjects: {{}}
  serializedVersion: 2
  iconMap: {{}}
  executionOrder: {{}}
  defineConstraints: [{needs}]
  isPreloaded: 0
  isOverridable: 0
  isExplicitlyReferenced: 0
  validateReferences: 1
  platformData:
  - first:
      Any:\x20
    second:
      enabled: 0
      settings: {{}}
  - first:
      Editor: Editor
    second:
      enabled: {in_editor}
      settings:
        CPU: {cpu}
        DefaultValueInitialized: true
        OS: {editor_os}
  - first:
      {player}
    second:
      enabled: 1
      settings:
        CPU: {player_cpu}
"
    );
    let meta = Entry::text(format!("{name}.meta"), meta(&name, &importer));
    Some([Entry::file(name, library.c_plugin()), meta])
}

/// The name and text of a `.meta` for each file and folder that has none.
fn lacking_metas(entries: &[Entry]) -> Vec<(String, String)> {
    let names: BTreeSet<_> = entries.iter().map(Entry::name).collect();
    let folders =
        names.iter().flat_map(|name| name.match_indices('/').map(|(end, _)| &name[..end]));
    // A name that ends with a tilde is hidden from Unity.
    let folders = folders.filter(|name| name.contains('/') && !name.ends_with('~'));
    let files = names.iter().copied().filter(|name| !name.ends_with(".meta"));
    let assets: BTreeSet<_> = folders.chain(files).collect();
    let lacking = assets.into_iter().filter(|name| !names.contains(&*format!("{name}.meta")));
    lacking
        .map(|name| {
            let importer = match name.rsplit_once('.').map(|(_, extension)| extension) {
                _ if !names.contains(name) => "folderAsset: yes\nDefaultImporter:",
                Some("cs") => "MonoImporter:\n  serializedVersion: 2",
                Some("asmdef") => "AssemblyDefinitionImporter:",
                Some("md" | "txt") => "TextScriptImporter:",
                _ => "DefaultImporter:",
            };
            (format!("{name}.meta"), meta(name, &format!("{importer}\n  externalObjects: {{}}\n")))
        })
        .collect()
}

/// The GUID is the 128-bit FNV-1a hash of the path, so it is the same in every release.
fn meta(name: &str, importer: &str) -> String {
    const BASIS: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    const PRIME: u128 = (1 << 88) + 0x13b;
    let bytes = NAME.bytes().chain(name.bytes());
    let guid = bytes.fold(BASIS, |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(PRIME));
    format!("fileFormatVersion: 2\nguid: {guid:032x}\n{importer}")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::fs::{self, File};
    use std::io::read_to_string;

    use super::*;
    use crate::package::{VERSION, platform};
    use crate::shell::scratch;

    /// The files of a package of made-up libraries, by their paths within it.
    fn packed(triples: &[&str]) -> BTreeMap<String, String> {
        let folder = scratch("unity").unwrap();
        let library = |triple: &&str| {
            let library = platform::named(triple).unwrap().built_in(&folder.join(triple));
            fs::create_dir(folder.join(triple)).unwrap();
            fs::write(library.c_plugin(), triple).unwrap();
            library
        };
        write(&Vec::from_iter(triples.iter().map(library)), &folder.join(NAME)).unwrap();
        let mut files = BTreeMap::new();
        let bytes = flate2::read::GzDecoder::new(File::open(folder.join(NAME)).unwrap());
        for entry in tar::Archive::new(bytes).entries().unwrap().map(Result::unwrap) {
            let name = entry.path().unwrap().strip_prefix(TOP).unwrap().display().to_string();
            assert!(files.insert(name, read_to_string(entry).unwrap()).is_none());
        }
        fs::remove_dir_all(folder).unwrap();
        files
    }

    #[test]
    fn everything_in_the_unity_folder_has_a_committed_meta() {
        let lacking = lacking_metas(&sources().unwrap());
        let advice: Vec<_> =
            lacking.iter().map(|(name, text)| format!("{name}:\n{text}")).collect();
        assert!(advice.is_empty(), "add these to ffi/csharp/Unity:\n{}", advice.join("\n"));
    }

    #[test]
    fn the_tarball_has_the_binding_each_plugin_and_one_guid_for_each_asset() {
        let files = packed(&[
            "x86_64-unknown-linux-gnu",
            "aarch64-unknown-linux-gnu",
            "x86_64-pc-windows-gnu",
            "aarch64-linux-android",
            "aarch64-apple-ios",
            "aarch64-apple-ios-sim",
            "wasm32-unknown-emscripten",
        ]);
        assert!(files["package.json"].contains(&format!("\"version\": \"{VERSION}\"")));
        assert!(files["Binding/Generated.meta"].contains("folderAsset: yes"));
        assert!(files["Binding/Generated/Slots.cs.meta"].contains("MonoImporter"));
        assert_eq!(files["Plugins/windows-x86_64/gripline_c.dll"], "x86_64-pc-windows-gnu");
        assert!(files["Plugins/linux-x86_64/libgripline_c.so.meta"].contains("OS: Linux"));
        let android = &files["Plugins/android-aarch64/libgripline_c.so.meta"];
        assert!(android.contains("Editor: Editor\n    second:\n      enabled: 0"));
        assert!(
            files["Plugins/ios-aarch64/libgripline_c.a.meta"]
                .contains("iPhone: iOS\n    second:\n      enabled: 1")
        );
        assert!(
            files["Plugins/web-wasm32/libgripline_c.a.meta"]
                .contains("WebGL: WebGL\n    second:\n      enabled: 1")
        );
        assert!(
            !files.keys().any(|name| name.contains("linux-aarch64") || name.contains("simulator"))
        );

        let mut guids = BTreeMap::new();
        for (name, text) in &files {
            let Some(asset) = name.strip_suffix(".meta") else {
                assert!(files.contains_key(&format!("{name}.meta")), "{name} has no .meta");
                continue;
            };
            let is_folder = files.keys().any(|other| other.starts_with(&format!("{asset}/")));
            assert!(is_folder || files.contains_key(asset), "{name} describes nothing");
            let guid = text.lines().find_map(|line| line.strip_prefix("guid: ")).unwrap();
            assert_eq!(guids.insert(guid, asset), None, "{name} has another's GUID");
        }
        for scene in ["Samples~/Drive/Yard", "Samples~/Drive/Race"] {
            let (_, script) = files[&format!("{scene}.unity")].split_once("guid: ").unwrap();
            assert_eq!(guids[&script[..32]], format!("{scene}.cs"));
        }
    }
}
