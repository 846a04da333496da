//! One build of the C# binding, the engines' packages and their tests, run on .NET and on Mono.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use super::c::libraries;
use super::{engines, mock_wheel};
use crate::shell::{run, target, tool};

pub fn test() -> Result<()> {
    let (mut dotnet, mut mono) = (tool("DOTNET", "dotnet")?, tool("MONO", "mono")?);
    let library = libraries()?.c_plugin();
    let server = super::godot::server()?;
    let folder = target().join("csharp");
    // MSBuild looks for no source under its own output.
    let staged = target().join("csharp-staged");
    engines::stage(&staged, &library)?;
    let projects = build_tests(&folder, &staged)?;
    let built = projects.join("Gripline.Tests/release");
    let tests = built.join("Gripline.Tests.dll");

    // Each way of finding the library gets a run: by a path under another name, and by the usual name.
    let renamed = folder.join("renamed").with_extension(std::env::consts::DLL_EXTENSION);
    let beside = built.join(library.file_name().context("the library has a name")?);
    if beside.exists() {
        fs::remove_file(&beside)?;
    }
    fs::copy(&library, &renamed)?;
    println!("-- .NET, with Library.UseFile");
    run(dotnet.env("GRIPLINE", &server).arg(&tests).arg(renamed))?;

    fs::copy(&library, &beside)?;
    println!("-- .NET");
    let mut dotnet = tool("DOTNET", "dotnet")?;
    run(mock_wheel::plugged_into(&mut dotnet)?.env("GRIPLINE", &server).arg(&tests))?;
    println!("-- Mono");
    run(mock_wheel::plugged_into(&mut mono)?.env("GRIPLINE", &server).arg("--debug").arg(&tests))?;
    engines::test(&projects, &staged, &library, &server)
}

/// Gives the folder that holds a folder of assemblies for each project.
fn build_tests(folder: &Path, staged: &Path) -> Result<PathBuf> {
    run(build("tests/engines/All.proj", folder)?.env("Staged", staged))?;
    Ok(folder.join("bin"))
}

pub fn build(project: &str, folder: &Path) -> Result<Command> {
    let mut dotnet = tool("DOTNET", "dotnet")?;
    dotnet
        .env("DOTNET_CLI_TELEMETRY_OPTOUT", "1")
        .env("DOTNET_GENERATE_ASPNET_CERTIFICATE", "false")
        .args(["build", project, "--configuration", "Release", "--verbosity", "quiet"])
        .args(["--nologo", "--disable-build-servers", "--artifacts-path"])
        .arg(folder);
    Ok(dotnet)
}
