//! Running other programs.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The workspace's top folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies inside the workspace")
}

/// Where everything that is built goes.
pub fn target() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or_else(|| "target".into()))
}

/// A new folder outside the checkout. A test removes it once it has passed.
pub fn scratch(name: &str) -> Result<PathBuf> {
    let now_ms = std::time::UNIX_EPOCH.elapsed()?.as_millis();
    let folder = std::env::temp_dir().join(format!("gripline-{name}-{now_ms}"));
    std::fs::create_dir(&folder).with_context(|| format!("could not make {}", folder.display()))?;
    Ok(folder)
}

/// A program that will run in the workspace's top folder.
pub fn program(name: impl AsRef<OsStr>) -> Command {
    let mut command = Command::new(name);
    command.current_dir(root());
    command
}

pub fn cargo() -> Command {
    program(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()))
}

/// The folder of a Rust toolchain that has other targets, if the usual one does not.
pub const CROSS_RUST: &str = "GRIPLINE_CROSS_RUST";

pub fn cross_cargo() -> Command {
    cross_tool("cargo").unwrap_or_else(cargo)
}

pub fn cross_rustc() -> Command {
    cross_tool("rustc")
        .unwrap_or_else(|| program(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into())))
}

fn cross_tool(name: &str) -> Option<Command> {
    let tools = PathBuf::from(std::env::var_os(CROSS_RUST)?).join("bin");
    let mut command = program(tools.join(name));
    // The outer cargo's library path would lead this compiler to the other one's libraries.
    command.env("RUSTC", tools.join("rustc")).env_remove("LD_LIBRARY_PATH");
    // For `-Zbuild-std`. It is always set, since each change in it would have the build scripts run again.
    command.env("RUSTC_BOOTSTRAP", "1");
    Some(command)
}

/// Every dev build selects these, so that all ask the same features of each dependency and share one build of it.
pub const PACKAGES: [&str; 3] = ["--workspace", "--exclude", "gripline-bench"];

/// Builds some targets, such as `--lib`, with the features that the tests have.
pub fn build_dev(targets: &[&str]) -> Result<()> {
    // The examples bring in the features of dev-dependencies. The tools use some crates that macros use too, which
    // changes how those are built.
    run(cargo()
        .arg("build")
        .args(PACKAGES)
        .args(targets)
        .args(["--examples", "--bin", "gripline-tools", "--target-dir"])
        .arg(target()))
}

/// The program that an environment variable names, or else `name` on the PATH. Fails with advice
/// if it cannot be started.
pub fn tool(variable: &str, name: &str) -> Result<Command> {
    let path = std::env::var_os(variable).unwrap_or_else(|| name.into());
    program(&path).arg("--version").output().with_context(|| {
        format!("could not start {}; install {name}, or set {variable} to its path", path.display())
    })?;
    Ok(program(path))
}

/// Runs a command with our own output, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().to_string_lossy().into_owned();
    let status = command.status().with_context(|| format!("could not start {program}"))?;
    ensure!(status.success(), "{program} failed: {status}");
    Ok(())
}

/// As [`run`], but gives what the command printed.
pub fn read(command: &mut Command) -> Result<String> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.with_context(|| format!("could not start {program}"))?;
    let text = String::from_utf8(output.stdout)?;
    ensure!(output.status.success(), "{program} failed: {}\n{text}", output.status);
    Ok(text)
}
