//! The suites that need only Rust.

use anyhow::Result;

use crate::shell::{cargo, run};

/// The default members' tests, and this crate's, which check the generated files for drift.
pub fn test() -> Result<()> {
    let slow_to_build = ["--exclude", "gripline-godot", "--exclude", "gripline-bench"];
    run(cargo().args(["test", "--no-fail-fast", "--workspace"]).args(slow_to_build))
}

pub fn lint() -> Result<()> {
    run(cargo().args(["fmt", "--all", "--check"]))?;
    run(cargo().args(["clippy", "--workspace", "--all-targets", "--", "--deny", "warnings"]))
}
