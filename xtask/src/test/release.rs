//! The C library as players get it, whose optimiser and linker the other suites never meet.

use anyhow::Result;

use crate::package::toolchain::Toolchain;
use crate::package::{audit, golden, platform};

/// It builds only the C library, which holds the whole core. The Godot extension would take minutes more.
pub fn test() -> Result<()> {
    let build = Toolchain::find(platform::host()?)?.build(&["gripline-c"], "release", &[])?;
    audit::check(build.platform.os, &build.c_plugin())?;
    golden::check(&build.c_plugin())
}
