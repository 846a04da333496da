//! The Unity package, unpacked beside the stand-ins for its engine.

use std::path::Path;

use anyhow::Result;

use super::{check_speed, copy_project};
use crate::godot;
use crate::package::nuget::dotnet;
use crate::package::{Build, unity};
use crate::shell::{program, read, root, run};

pub fn try_out(build: &Build, packages: &Path, project: &Path) -> Result<()> {
    copy_project("unity", project)?;
    let stand_ins = root().join("tests/engines/unity/StandIns");
    for file in godot::sources(&stand_ins)? {
        godot::copy(&stand_ins.join(&file), &project.join("StandIns").join(file))?;
    }
    godot::copy(&root().join("tests/engines/BoxWorld.cs"), &project.join("BoxWorld.cs"))?;
    run(program("tar").current_dir(project).arg("-xf").arg(packages.join(unity::NAME)))?;
    let output = read(
        dotnet()?
            .current_dir(project)
            .env("Plugins", build.platform.label())
            // Cargo's leads to the libraries in the checkout.
            .env_remove("LD_LIBRARY_PATH")
            .args(["run", "--disable-build-servers"]),
    )?;
    check_speed("the Unity package", &output)
}
