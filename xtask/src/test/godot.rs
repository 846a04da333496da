//! The packaged addon and the demo inside a headless Godot, under each of its physics engines.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use super::mock_wheel;
use crate::godot::{self, ADDON};
use crate::package::addon;
use crate::shell::{root, run, target, tool};

pub const ENGINES: [&str; 2] = ["Jolt Physics", "GodotPhysics3D"];
/// Several times what the tests need. It ends a run that would otherwise wait for ever.
const MAX_FRAMES: &str = "200000";
/// The same for the editor, which runs in real time.
const EDITOR_FRAMES: &str = "20000";
/// The pages whose GDScript the tests run.
const GUIDES: [&str; 7] = [
    "godot",
    "godot-car",
    "godot-editor",
    "godot-matches",
    "from-vehiclebody3d",
    "models",
    "hosted-races",
];
const RELEASED: &str = "tests/released/godot.txt";
/// Faster than real time on a busy machine, Jolt outruns its worker threads and waits for them.
const JOLT_WAITS: &str = "WARNING: Jolt Physics job system exceeded the maximum number of jobs";
/// The editor says this if it is looking for changed files again at the moment that it quits.
const QUIT_IN_A_SCAN: &str = "WARNING: Scan thread aborted";

pub fn test() -> Result<()> {
    run(tool("GDLINT", "gdlint")?.args([
        "godot_demo",
        "tests/godot",
        "tests/godot_editor",
        "tests/package",
        "xtask/bench/godot",
    ]))?;
    let project = target().join("godot");
    stage(&project)?;
    let server = server()?;
    let releasing = std::env::var_os("GRIPLINE_RELEASING").map(|_| root().join(RELEASED));
    clean_log(&mut godot::import(&project)?)?;
    for engine in ENGINES {
        println!("-- {engine}");
        let settings = format!("[physics]\n3d/physics_engine=\"{engine}\"\n");
        fs::write(project.join("override.cfg"), settings)?;
        let log = clean_log(
            mock_wheel::plugged_into(&mut godot::command(&project)?)?
                .env("GRIPLINE", &server)
                .envs(releasing.iter().map(|list| ("GRIPLINE_RELEASING", list)))
                .args(["--headless", "--fixed-fps", "60", "--quit-after", MAX_FRAMES])
                .args(["--script", "res://tests/run.gd", "--", engine]),
        )?;
        print!("{log}");
        ensure!(log.contains(" passed, 0 failed"), "the tests did not finish under {engine}");
    }
    in_the_editor(&project.join("addon.zip"))
}

/// Opens a project for the first time, with the editor's default settings, as a new user does.
fn in_the_editor(archive: &Path) -> Result<()> {
    println!("-- The editor");
    let folder = target().join("godot-editor");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let (from, project) = (root().join("tests/godot_editor"), folder.join("project"));
    ZipArchive::new(File::open(archive)?)?.extract(&project)?;
    for file in godot::sources(&from)? {
        godot::copy(&from.join(&file), &project.join(&file))?;
    }
    for file in ["made_up.tir", "van.gltf"] {
        godot::copy(&root().join("tests/fixtures").join(file), &project.join(file))?;
    }
    let log = clean_log(
        godot::command(&project)?
            .env("XDG_CONFIG_HOME", folder.join("settings"))
            .args(["--headless", "--editor", "--quit-after", EDITOR_FRAMES])
            .arg("res://yard.tscn"),
    )?;
    ensure!(log.contains(" checked, 0 failed"), "the editor's checks failed:\n{log}");
    Ok(())
}

/// The program whose rooms the tests join: the one that `GRIPLINE` names, or else one built here.
pub fn server() -> Result<PathBuf> {
    if let Some(given) = std::env::var_os("GRIPLINE") {
        return Ok(std::path::absolute(given)?);
    }
    super::c::libraries()?.program().context("this system has no command line")
}

/// Makes a project of the demo and the tests, with the addon unpacked from its zip as a user would
/// have it.
fn stage(project: &Path) -> Result<()> {
    if project.exists() {
        fs::remove_dir_all(project)?;
    }
    let archive = project.join("addon.zip");
    addon::write(&[super::c::libraries()?], &archive)?;
    ZipArchive::new(File::open(archive)?)?.extract(project)?;
    for (from, to) in
        [("godot_demo", ""), ("tests/godot", "tests"), ("tests/fixtures", "tests/fixtures")]
    {
        let (from, to) = (root().join(from), project.join(to));
        for file in godot::sources(&from)?.iter().filter(|file| !file.starts_with(ADDON)) {
            godot::copy(&from.join(file), &to.join(file))?;
        }
    }
    godot::copy(&root().join(RELEASED), &project.join(RELEASED))?;
    for page in GUIDES.map(|name| format!("{name}.md")) {
        let staged = project.join("tests/fixtures/pages").join(&page);
        godot::copy(&root().join("docs/guides").join(page), &staged)?;
    }
    // It links only if the extension exports the C functions.
    run(tool("CC", "cc")?
        .args(["-std=c99", "-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", "-Iinclude"])
        .args(["-Wl,--no-undefined", "tests/godot/probe/free_handle.c"])
        .arg(project.join(godot::library_in_project()))
        .arg("-o")
        .arg(project.join("tests/probe/free_handle.so")))
}

/// Gives what Godot printed. It carries on after a script's error and exits with 0, so any error
/// or warning in its log is a failure too.
pub fn clean_log(godot: &mut Command) -> Result<String> {
    let output = godot.output().context("could not start Godot")?;
    let log = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    ensure!(output.status.success(), "Godot failed: {}\n{log}", output.status);
    let is_fault = |line: &str| {
        line.contains("ERROR")
            || (line.contains("WARNING")
                && !line.contains(JOLT_WAITS)
                && !line.contains(QUIT_IN_A_SCAN))
    };
    ensure!(!log.lines().any(is_fault), "Godot's log has errors:\n{log}");
    Ok(log)
}
