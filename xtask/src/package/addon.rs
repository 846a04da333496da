//! The Godot addon, and its C# files, as zips that unpack into a project.

use std::path::Path;

use anyhow::Result;

use super::archive::{self, Entry};
use super::platform::SIMULATOR;
use super::{Build, binding, file_name, licences};
use crate::godot::{self, ADDON, XCFRAMEWORK};

pub const NAME: &str = "gripline-godot.zip";
pub const FOR_ASSET_LIBRARY: &str = "gripline-godot-asset-library.zip";
/// Godot's .NET editor will not export a project that has a C# file and no solution, so these are apart.
pub const CSHARP: &str = "gripline-godot-csharp.zip";

pub fn write(builds: &[Build], archive: &Path) -> Result<()> {
    archive::write(&entries(builds)?, archive)
}

/// Godot leaves out the top folder of what it downloads, so `addons` must lie inside one.
pub fn write_for_asset_library(builds: &[Build], archive: &Path) -> Result<()> {
    archive::write(
        &Vec::from_iter(entries(builds)?.into_iter().map(|it| it.under("gripline"))),
        archive,
    )
}

pub fn csharp() -> Result<Vec<Entry>> {
    let mut entries = binding::entries(&format!("{ADDON}/csharp/.binding/"))?;
    entries.extend(sources(true)?);
    Ok(entries)
}

fn sources(csharp: bool) -> Result<Vec<Entry>> {
    let addon = godot::demo_project().join(ADDON);
    let names =
        godot::sources(&addon)?.into_iter().filter(|it| it.starts_with("csharp/") == csharp);
    Ok(names.map(|name| Entry::file(format!("{ADDON}/{name}"), addon.join(name))).collect())
}

fn entries(builds: &[Build]) -> Result<Vec<Entry>> {
    let mut entries = licences::entries(&format!("{ADDON}/"), "gripline-godot", builds)?;
    entries.extend(sources(false)?);
    let mut slices = String::new();
    for build in builds {
        let (os, arch) = (build.platform.os, build.platform.arch);
        let mut name = format!("{ADDON}/{}", godot::library_in_addon(os, arch));
        if os == "ios" {
            let (folder, file) = (slice_folder(arch), file_name(&build.godot()));
            name += &format!("/{folder}/{file}");
            slices += &slice(arch, &file);
        }
        entries.push(Entry::file(name, build.godot()));
    }
    if !slices.is_empty() {
        entries
            .push(Entry::text(format!("{ADDON}/{XCFRAMEWORK}/Info.plist"), property_list(&slices)));
        // Godot would otherwise look through the libraries for things to import.
        entries.push(Entry::text(format!("{ADDON}/bin/ios/.gdignore"), String::new()));
    }
    Ok(entries)
}

fn slice_folder(arch: &str) -> &'static str {
    if arch == SIMULATOR { "ios-arm64-simulator" } else { "ios-arm64" }
}

fn slice(arch: &str, file: &str) -> String {
    let folder = slice_folder(arch);
    let variant = match arch {
        SIMULATOR => "\n      <key>SupportedPlatformVariant</key><string>simulator</string>",
        _ => "",
    };
    format!(
        "    <dict>
      <key>BinaryPath</key><string>{file}</string>
      <key>LibraryIdentifier</key><string>{folder}</string>
      <key>LibraryPath</key><string>{file}</string>
      <key>SupportedArchitectures</key><array><string>arm64</string></array>
      <key>SupportedPlatform</key><string>ios</string>{variant}
    </dict>
"
    )
}

fn property_list(slices: &str) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>AvailableLibraries</key>
  <array>
{slices}  </array>
  <key>CFBundlePackageType</key><string>XFWK</string>
  <key>XCFrameworkFormatVersion</key><string>1.0</string>
</dict>
</plist>
"#
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::package::platform;

    #[test]
    fn godot_finds_each_platforms_library_where_it_is_packed_and_no_csharp() {
        let path = godot::demo_project().join(ADDON).join("gripline.gdextension");
        let text = std::fs::read_to_string(path).unwrap();
        let builds = Vec::from_iter(platform::ALL.iter().map(|it| it.built_in(Path::new(""))));
        let entries = entries(&builds).unwrap();
        for platform in platform::ALL {
            let tags = match platform.os {
                "ios" => "ios".into(),
                "web" => "web.nothreads.wasm32".into(),
                os => format!("{os}.{}", platform.arch.replace("aarch64", "arm64")),
            };
            let listed = text.lines().find_map(|it| it.strip_prefix(&format!("{tags} = ")));
            let listed = format!("{ADDON}/{}", listed.expect(&tags).trim_matches('"'));
            let listed = if platform.os == "ios" { listed + "/Info.plist" } else { listed };
            assert!(entries.iter().any(|it| it.name() == listed), "{listed} is not packed");
        }
        assert!(!entries.iter().any(|it| it.name().contains(".cs")));
    }

    #[test]
    fn a_game_that_has_not_imported_the_props_compiles_none_of_the_addons_csharp() {
        let addon = godot::demo_project().join(ADDON);
        let mut scripts = godot::sources(&addon).unwrap();
        scripts.retain(|name| name.ends_with(".cs"));
        assert!(!scripts.is_empty());
        for name in scripts {
            let text = std::fs::read_to_string(addon.join(&name)).unwrap();
            assert!(text.starts_with("#if GRIPLINE\n") && text.ends_with("#endif\n"), "{name}");
        }
    }
}
