//! The last commit as Rust users get it: by `cargo install --git`, as a git dependency, and as packaged crates.

use std::fs;

use anyhow::Result;

use super::package::{CRATES, check_race, check_speed, copy_project};
use crate::shell::{cargo, read, root, run, scratch, target};

pub fn test() -> Result<()> {
    let (folder, url) = (scratch("install")?, format!("file://{}", root().display()));
    let cargo = || {
        let mut cargo = cargo();
        cargo.current_dir(&folder).env("CARGO_TARGET_DIR", target().join("install"));
        cargo.env("CARGO_INCREMENTAL", "0");
        cargo
    };

    run(cargo()
        .args(["install", "--debug", "--git", &url, "gripline-cli", "--root"])
        .arg(&folder))?;
    check_race("the installed program", &folder.join("bin/gripline"), &folder)?;

    let game = folder.join("game");
    copy_project("rust", &game)?;
    let manifest = fs::read_to_string(game.join("Cargo.toml.in"))?.replace("@URL@", &url);
    fs::write(game.join("Cargo.toml"), manifest + &dev_profile()?)?;
    let output = read(cargo().current_dir(game).args([
        "run",
        "--config",
        "profile.dev.package.gripline.opt-level=0",
    ]))?;
    check_speed("a crate that depends on the core", &output)?;

    // Each is built from its own package, and then its documentation must have no warning.
    run(cargo().current_dir(root()).arg("package").args(CRATES))?;
    run(cargo()
        .current_dir(root())
        .env("RUSTDOCFLAGS", "-Dwarnings")
        .args(["doc", "--no-deps"])
        .args(CRATES))?;
    Ok(fs::remove_dir_all(folder)?)
}

/// The workspace's, with which the crate can reuse most of what the install has built.
fn dev_profile() -> Result<String> {
    let manifest = fs::read_to_string(root().join("Cargo.toml"))?;
    let tables = manifest.split("\n[").filter(|table| table.starts_with("profile.dev"));
    Ok(tables.map(|table| format!("\n[{table}")).collect())
}
