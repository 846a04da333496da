//! The NuGet package: the C# binding, and the C library of each platform.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use super::archive::Entry;
use super::{Build, VERSION, file_name, licences};
use crate::shell::{root, run, target, tool};

pub fn name() -> String {
    format!("Gripline.{VERSION}.nupkg")
}

pub fn dotnet() -> Result<Command> {
    let mut dotnet = tool("DOTNET", "dotnet")?;
    dotnet.env("DOTNET_CLI_TELEMETRY_OPTOUT", "1").env("DOTNET_NOLOGO", "1");
    dotnet.env("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false");
    Ok(dotnet)
}

pub fn write(libraries: &[Build], folder: &Path) -> Result<()> {
    let (work, here) = (target().join("nuget"), root().join("xtask/src/package"));
    let mut entries = licences::entries("", "gripline-c", libraries)?;
    entries.push(Entry::file("README.md", here.join("nuget.md")));
    for library in libraries.iter().filter(|it| !it.platform.is_static()) {
        let name =
            format!("runtimes/{}/native/{}", runtime(library), file_name(&library.c_plugin()));
        entries.push(Entry::file(name, library.c_plugin()));
    }
    let content = work.join("content");
    if content.exists() {
        fs::remove_dir_all(&content)?;
    }
    entries.iter().try_for_each(|entry| entry.write_under(&content))?;

    // MSBuild reads the environment as properties. On its command line, a comma would end a path.
    run(dotnet()?
        .env("GriplineContent", content)
        .env("CustomBeforeMicrosoftCommonTargets", here.join("nuget.targets"))
        .args(["pack", "ffi/csharp/Gripline", "--configuration", "Release", "--verbosity", "quiet"])
        .args(["--disable-build-servers", &format!("-p:Version={VERSION}"), "--artifacts-path"])
        .arg(work)
        .arg("--output")
        .arg(folder))
}

/// .NET's name for a platform.
fn runtime(library: &Build) -> String {
    let os = match library.platform.os {
        "windows" => "win",
        "macos" => "osx",
        same => same,
    };
    format!("{os}-{}", if library.platform.arch == "x86_64" { "x64" } else { "arm64" })
}
