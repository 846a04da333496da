//! The Unity package, unpacked beside the stand-ins for its engine.

use std::path::Path;

use anyhow::Result;

use super::{check_speed, copy_folder, copy_project, dotnet_run};
use crate::godot;
use crate::package::{Build, unity};
use crate::shell::{program, read, root, run};

pub fn try_out(build: &Build, packages: &Path, project: &Path) -> Result<()> {
    copy_project("unity", project)?;
    copy_folder(&root().join("tests/engines/unity/StandIns"), &project.join("StandIns"))?;
    godot::copy(&root().join("tests/engines/BoxWorld.cs"), &project.join("BoxWorld.cs"))?;
    run(program("tar").current_dir(project).arg("-xf").arg(packages.join(unity::NAME)))?;
    let output = read(dotnet_run(project)?.env("Plugins", build.platform.label()))?;
    check_speed("the Unity package", &output)
}
