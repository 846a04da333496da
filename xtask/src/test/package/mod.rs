//! The packages, each tried as a user would try it, in a folder outside the checkout.

mod addon;
pub mod c;
mod nuget;
mod rust;
mod unity;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread;

use anyhow::{Context, Result, ensure};

use super::c::libraries;
use crate::godot;
use crate::package::{self, Build, platform};
use crate::shell::{cargo, program, read, root, run, scratch, target, tool};

/// A folder of packages to try, in place of ones made from the other suites' builds.
const GIVEN: &str = "GRIPLINE_PACKAGES";
/// Each trial holds the throttle down for about five seconds, which takes any of its cars past this.
const LEAST_SPEED_MPS: f32 = 10.0;
/// Those that can be published.
pub const CRATES: [&str; 5] = [
    "-pgripline",
    "-pgripline-wheel",
    "-pgripline-telemetry",
    "-pgripline-server",
    "-pgripline-cli",
];

pub fn test() -> Result<()> {
    run(tool("ACTIONLINT", "actionlint")?.arg(".github/workflows/release.yml"))?;
    let folder = scratch("package")?;
    let library = platform::host()?.built_in(&target().join("release"));
    let packages = match std::env::var_os(GIVEN) {
        Some(given) => std::path::absolute(given)?,
        None => {
            package::write_all(&[libraries()?], true, &folder.join("packages"))?;
            folder.join("packages")
        }
    };
    // One trial leaves a core idle.
    let (addon, others) = thread::scope(|scope| {
        let zip = packages.join(package::addon::NAME);
        let project = folder.join("godot");
        let addon = scope.spawn(move || addon::try_out(&zip, &project));
        let others = c::try_out(&library, &packages, &folder.join("c"))
            .and(nuget::try_out(&packages, &folder.join("dotnet")))
            .and(unity::try_out(&library, &packages, &folder.join("unity")))
            .and(try_program(&library, &packages, &folder.join("cli")))
            .and(rust::try_tutorial(&folder.join("rust")))
            .and(run(cargo().args(["package", "--allow-dirty", "--no-verify"]).args(CRATES)));
        (addon.join().expect("the addon's trial does not panic"), others)
    });
    addon.and(others).with_context(|| format!("the projects are in {}", folder.display()))?;
    Ok(fs::remove_dir_all(folder)?)
}

fn try_program(build: &Build, packages: &Path, folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    run(program("tar")
        .current_dir(folder)
        .arg("-xf")
        .arg(packages.join(package::program::name(build))))?;
    check_race(
        "the program from its archive",
        &folder.join(format!("gripline-cli-{}/gripline", build.platform.label())),
        folder,
    )
}

/// With no arguments, the program races and draws the race in its folder.
pub fn check_race(trial: &str, gripline: &Path, folder: &Path) -> Result<()> {
    let race = read(program(gripline).current_dir(folder))?;
    ensure!(folder.join("gripline-race.svg").is_file(), "{trial} drew no race:\n{race}");
    println!("ok     {trial} runs a race");
    Ok(())
}

/// Copies a project from `tests/package`.
pub fn copy_project(name: &str, to: &Path) -> Result<()> {
    copy_folder(&root().join("tests/package").join(name), to)
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    godot::sources(from)?.iter().try_for_each(|file| godot::copy(&from.join(file), &to.join(file)))
}

/// Builds and runs the .NET project in a folder.
fn dotnet_run(project: &Path) -> Result<Command> {
    let mut dotnet = package::nuget::dotnet()?;
    // Cargo's leads to the libraries in the checkout.
    dotnet.env_remove("LD_LIBRARY_PATH");
    dotnet.current_dir(project).args(["run", "--disable-build-servers"]);
    Ok(dotnet)
}

/// Each trial's program prints the speed that its car has reached, as `21.5 m/s`.
pub fn check_speed(trial: &str, output: &str) -> Result<()> {
    let figure = output.rsplit_once(" m/s").and_then(|(start, _)| start.split_whitespace().last());
    let speed_mps = figure.and_then(|figure| figure.parse::<f32>().ok());
    let speed_mps = speed_mps.with_context(|| format!("{trial} gave no speed:\n{output}"))?;
    ensure!(speed_mps > LEAST_SPEED_MPS, "{trial} hardly moved its car:\n{output}");
    println!("ok     {trial} drives a car to {speed_mps} m/s");
    Ok(())
}
