//! `cargo xtask bench`: one table, from the Rust sections, which are a crate of their own, and from Godot.

mod chart;
mod features;
mod jolt;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::godot::{self, ADDON};
use crate::package::toolchain::Toolchain;
use crate::shell::{cargo, program, read, root, run as run_command, target};

/// These run unless some are named, and so does `godot` if there is a Godot.
const USUAL: [&str; 16] = [
    "hosted", "vehicles", "race", "mesh", "crashes", "spikes", "replay", "rally", "attack", "many",
    "memory", "limits", "stages", "football", "derby", FEATURES,
];
/// It has a table of its own.
const FEATURES: &str = "features";
const ON_REQUEST: [&str; 2] = ["soak", "godot"];
/// Adds rows to `hosted` and `vehicles`. It compiles Jolt, which takes minutes.
const JOLT: &str = "jolt";
const ENGINES: [(&str, &str); 2] = [("Jolt Physics", "Jolt"), ("GodotPhysics3D", "Godot Physics")];
const RATES_HZ: [&str; 2] = ["240", "60"];

/// Rows are printed as they come, and any other line after the table.
#[derive(Default)]
struct Report {
    rows: Vec<String>,
    notes: String,
}

impl Report {
    fn take(&mut self, command: &mut Command) -> Result<()> {
        let output = command.output()?;
        let log = String::from_utf8_lossy(&output.stderr);
        let text = String::from_utf8_lossy(&output.stdout);
        ensure!(
            output.status.success() && !log.contains("ERROR"),
            "the bench failed:\n{text}{log}"
        );
        for line in text.lines() {
            if !line.starts_with('|') {
                self.notes += &format!("{line}\n");
                continue;
            } else if self.rows.is_empty() {
                println!("\nOn {}\n", processor());
                println!(
                    "| {:<46} |      µs | {:<30} |      µs | Ratio | Quartiles    |",
                    "Work", "Beside"
                );
                println!("|---|--:|---|--:|--:|---|");
            }
            println!("{line}");
            self.rows.push(line.to_owned());
        }
        Ok(())
    }
}

/// Each argument is a section, `jolt`, or else the car.
pub fn run(arguments: &[&str]) -> Result<()> {
    let is_section = |name: &&str| USUAL.contains(name) || ON_REQUEST.contains(name);
    let (named, cars): (Vec<&str>, Vec<&str>) =
        arguments.iter().copied().filter(|it| *it != JOLT).partition(is_section);
    let (is_all, has_godot) = (named.is_empty(), godot::command(root()).is_ok());
    let has_fleets = named.contains(&"godot") || (is_all && has_godot);
    let mut sections = if is_all { USUAL.to_vec() } else { named };
    let has_features = sections.contains(&FEATURES);
    sections.retain(|it| *it != "godot");

    let jolt = arguments.contains(&JOLT).then(jolt::build).transpose()?;
    let needs_godot = has_fleets || (has_features && has_godot);
    if needs_godot {
        godot::command(root())?;
    }
    let packages = [has_features.then_some("gripline-c"), needs_godot.then_some("gripline-godot")];
    let libraries = Toolchain::plain()?.build(
        &Vec::from_iter(packages.into_iter().flatten()),
        "release",
        &[],
    )?;
    if !sections.is_empty() {
        run_command(
            cargo()
                .args(["build", "--release", "--package", "gripline-bench", "--target-dir"])
                .arg(target()),
        )?;
    }
    let mut report = Report::default();
    let bench = || program(target().join("release/gripline-bench"));
    for section in sections.into_iter().filter(|it| *it != FEATURES) {
        report.take(
            bench().envs(jolt.iter().map(|it| ("GRIPLINE_JOLT", it))).arg(section).args(&cars),
        )?;
    }
    if has_fleets {
        in_godot(&libraries.godot(), &mut report)?;
    }
    if has_features {
        let mut table = features::Table::default();
        table.take("Rust", bench().arg(FEATURES))?;
        table.take_c_and_csharp(&libraries.c_plugin())?;
        if has_godot {
            let mut command = in_project(&libraries.godot(), ENGINES[0].0)?;
            table.take("GDScript", command.args(["--script", "res://features.gd"]))?;
        }
        table.print();
    }
    print!("\n{}", report.notes);
    if let Some(svg) = chart::beside_peers(&report.rows) {
        let path = target().join("performance.svg");
        fs::write(&path, svg)?;
        println!("\nThe chart is {}", path.display());
    }
    Ok(())
}

/// A headless Godot, in a project that has the addon, the scripts and this physics engine.
fn in_project(library: &Path, engine: &str) -> Result<Command> {
    let project = target().join("bench-godot");
    let addon = godot::demo_project().join(ADDON);
    // The addon's scripts are timed too.
    for file in &godot::sources(&addon)? {
        godot::copy(&addon.join(file), &project.join(ADDON).join(file))?;
    }
    godot::copy(library, &project.join(godot::library_in_project()))?;
    for script in ["fleets.gd", "features.gd"] {
        godot::copy(&root().join("xtask/bench/godot").join(script), &project.join(script))?;
    }
    fs::write(
        project.join("project.godot"),
        format!("[physics]\n3d/physics_engine=\"{engine}\"\n"),
    )?;
    read(&mut godot::import(&project)?)?;
    let mut command = godot::command(&project)?;
    command.args(["--headless", "--no-header", "--fixed-fps", "60"]);
    Ok(command)
}

fn in_godot(library: &Path, report: &mut Report) -> Result<()> {
    for (engine, title) in ENGINES {
        for rate in RATES_HZ {
            report.take(in_project(library, engine)?.args([
                "--script",
                "res://fleets.gd",
                "--",
                rate,
                title,
            ]))?;
        }
    }
    Ok(())
}

fn processor() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let name = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    name.map_or(std::env::consts::ARCH, |(_, name)| name.trim()).to_owned()
}
