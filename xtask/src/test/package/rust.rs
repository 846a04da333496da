//! The Rust tutorial's program, built outside the checkout against the core that the other suites use.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::shell::{program, read, run, target};
use crate::test::pages;

pub fn try_tutorial(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    fs::write(
        folder.join("main.rs"),
        pages::blocks(&pages::read("docs/tutorials/rust.md")?, "rust").concat(),
    )?;
    let built = target().join("debug");
    run(program(std::env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()))
        .args(["--edition", "2024", "--deny", "warnings", "--extern"])
        .arg(format!("gripline={}", built.join("libgripline.rlib").display()))
        .arg(format!("-Ldependency={}", built.join("deps").display()))
        .arg("--out-dir")
        .args([folder, &folder.join("main.rs")]))?;
    let output = read(program(folder.join("main")).current_dir(folder))?;
    ensure!(
        output.matches("A sector in").count() == 3 && output.contains("is verified"),
        "the tutorial gave:\n{output}"
    );
    println!("ok     the Rust tutorial drives a lap and verifies it");
    Ok(())
}
