//! `cargo xtask bench`: one table, from the Rust sections, which are a crate of their own, and from Godot.

mod chart;
mod jolt;

use std::fs;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::godot::{self, ADDON};
use crate::package::toolchain::Toolchain;
use crate::shell::{cargo, program, read, root, run as run_command, target};

/// These run unless some are named, and so does `godot` if there is a Godot.
const USUAL: [&str; 15] = [
    "hosted", "vehicles", "race", "mesh", "crashes", "spikes", "replay", "rally", "attack", "many",
    "memory", "limits", "stages", "football", "derby",
];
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
    let has_godot =
        named.contains(&"godot") || (named.is_empty() && godot::command(root()).is_ok());
    let mut sections = if named.is_empty() { USUAL.to_vec() } else { named };
    sections.retain(|it| *it != "godot");

    let jolt = arguments.contains(&JOLT).then(jolt::build).transpose()?;
    let extension = has_godot
        .then(|| {
            godot::command(root())
                .and_then(|_| Toolchain::plain()?.build(&["gripline-godot"], "release", &[]))
        })
        .transpose()?;
    if !sections.is_empty() {
        run_command(
            cargo()
                .args(["build", "--release", "--package", "gripline-bench", "--target-dir"])
                .arg(target()),
        )?;
    }
    let mut report = Report::default();
    for section in sections {
        let mut bench = program(target().join("release/gripline-bench"));
        report.take(
            bench.envs(jolt.iter().map(|it| ("GRIPLINE_JOLT", it))).arg(section).args(&cars),
        )?;
    }
    if let Some(extension) = extension {
        in_godot(&extension.godot(), &mut report)?;
    }
    print!("\n{}", report.notes);
    if let Some(svg) = chart::beside_peers(&report.rows) {
        let path = target().join("performance.svg");
        fs::write(&path, svg)?;
        println!("\nThe chart is {}", path.display());
    }
    Ok(())
}

fn in_godot(library: &std::path::Path, report: &mut Report) -> Result<()> {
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
    for (engine, title) in ENGINES {
        fs::write(
            project.join("project.godot"),
            format!("[physics]\n3d/physics_engine=\"{engine}\"\n"),
        )?;
        read(&mut godot::import(&project)?)?;
        for rate in RATES_HZ {
            let mut command = godot::command(&project)?;
            command.args(["--headless", "--no-header", "--fixed-fps", "60"]);
            report.take(command.args(["--script", "res://fleets.gd", "--", rate, title]))?;
        }
    }
    let mut command = godot::command(&project)?;
    report.take(command.args(["--headless", "--no-header", "--script", "res://features.gd"]))
}

fn processor() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let name = info.lines().find_map(|line| line.strip_prefix("model name")?.split_once(':'));
    name.map_or(std::env::consts::ARCH, |(_, name)| name.trim()).to_owned()
}
