//! A .NET project that takes the NuGet package from a folder.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::{check_speed, copy_project, dotnet_run};
use crate::godot;
use crate::package::nuget;
use crate::shell::{read, root};

pub fn try_out(packages: &Path, project: &Path) -> Result<()> {
    copy_project("dotnet", project)?;
    fs::copy(root().join("ffi/csharp/Example/FlatWorld.cs"), project.join("FlatWorld.cs"))?;
    godot::copy(&packages.join(nuget::name()), &project.join("feed").join(nuget::name()))?;
    // The user's own cache may hold an older package of this version.
    let output = read(dotnet_run(project)?.env("NUGET_PACKAGES", project.join("obj/cache")))?;
    check_speed("a .NET project", &output)
}
