//! The golden hashes on the release build, whose optimiser the other suites never meet.

use anyhow::Result;

use super::c::{GOLDEN, compile_tests};
use crate::package::platform;
use crate::shell::{cargo, program, run, target, tool};

/// It builds only the C library, which holds the whole core. The Godot extension would take minutes more.
pub fn test() -> Result<()> {
    let compiler = tool("CC", "cc")?;
    run(cargo()
        .args(["build", "--release", "--package", "gripline-c", "--target-dir"])
        .arg(target()))?;
    let library = platform::host()?.library_in(&target().join("release")).c_shared;
    run(program(compile_tests(compiler, &library, &target().join("c-release"))?).args(GOLDEN))
}
