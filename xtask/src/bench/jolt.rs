//! Builds the fleet of Jolt's vehicles, from the source that the crate `joltc-sys` ships.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::godot::sources;
use crate::shell::{cargo, read, root, run, target, tool};

/// As Jolt's own `Distribution` build has them, for this processor.
const FLAGS: [&str; 7] =
    ["-std=c++17", "-O3", "-march=native", "-DNDEBUG", "-fno-rtti", "-fno-exceptions", "-pthread"];
const MANIFEST: &str = "[workspace]\n[package]\nname = \"jolt\"\nedition = \"2024\"\n\
                        [lib]\npath = \"none.rs\"\n[dependencies]\njoltc-sys = \"=0.3.1\"\n";

pub fn build() -> Result<PathBuf> {
    let folder = target().join("jolt");
    let (source, library) =
        (folder.join("crates/joltc-sys/JoltC/JoltPhysics"), folder.join("jolt.o"));
    let compiler = || {
        let mut compiler = tool("CXX", "c++")?;
        compiler.args(FLAGS).arg("-I").arg(&source);
        anyhow::Ok(compiler)
    };
    if !library.exists() {
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("Cargo.toml"), MANIFEST)?;
        read(cargo().current_dir(&folder).args([
            "vendor",
            "--quiet",
            "--respect-source-config",
            "crates",
        ]))?;
        // As one unit, it compiles sooner and is inlined across its files.
        let files = sources(&source.join("Jolt"))?;
        // The character is not needed, and its private names clash with the ragdoll's.
        let files =
            files.iter().filter(|it| it.ends_with(".cpp") && !it.ends_with("/Character.cpp"));
        let whole: String = files.map(|it| format!("#include <Jolt/{it}>\n")).collect();
        fs::write(folder.join("jolt.cpp"), whole)?;
        run(compiler()?.args(["-w", "-c"]).arg(folder.join("jolt.cpp")).arg("-o").arg(&library))?;
    }
    let fleet = folder.join("fleet");
    run(compiler()?
        .arg(root().join("xtask/bench/jolt/fleet.cpp"))
        .arg(library)
        .arg("-o")
        .arg(&fleet))?;
    Ok(fleet)
}
