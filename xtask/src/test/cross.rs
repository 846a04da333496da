//! Other processors and systems. Those that can be emulated run the golden hashes, and the rest are built.

use anyhow::{Context, Result};

use super::c::{GOLDEN, compile_tests, is_release};
use crate::package::toolchain::Toolchain;
use crate::package::{Build, audit, platform};
use crate::shell::{CROSS_RUST, cross_cargo, run, target, tool};

const WASM32: &str = "wasm32-unknown-unknown";
/// With the golden runs, the C tests most likely to differ on another processor. The rest take minutes under qemu.
const ON_AARCH64: [&str; 3] = [
    "a_car_goes_back_to_a_checkpoint_or_a_save",
    "many_cars_give_the_same_bits_as_one_by_one_at_any_thread_count",
    "buffers_need_no_alignment",
];
const BOTH: [&str; 2] = ["gripline-c", "gripline-godot"];
/// For what is never run.
const UNOPTIMISED: [&str; 4] = [
    "--config",
    "profile.cross.opt-level=0",
    "--config",
    "profile.cross.package.gripline.opt-level=0",
];

/// Both libraries, built to be run: quickly, or with `GRIPLINE_RELEASE` set as players get them.
pub fn libraries(triple: &str) -> Result<Build> {
    let toolchain = Toolchain::find(platform::named(triple)?).with_context(|| triple.to_owned())?;
    let build = toolchain.build(&BOTH, if is_release() { "release" } else { "cross" }, &[])?;
    [build.c_plugin(), build.godot()]
        .iter()
        .try_for_each(|it| audit::check(build.platform.os, it))?;
    Ok(build)
}

/// On aarch64 under qemu, and on bare wasm32 under Node.
pub fn test() -> Result<()> {
    let mut compiler = tool("AARCH64_CC", "aarch64-linux-gnu-gcc")?;
    let (mut qemu, mut node) = (tool("QEMU_AARCH64", "qemu-aarch64")?, tool("NODE", "node")?);
    let folder = target().join("cross");

    println!("-- aarch64");
    compiler.arg("-static");
    let library = libraries("aarch64-unknown-linux-gnu")?.c_static();
    run(qemu.arg(compile_tests(compiler, &library, &folder)?).args(GOLDEN).args(ON_AARCH64))?;

    println!("-- wasm32");
    let mut build = cross_cargo();
    build.args([
        "build",
        "--profile",
        "cross",
        "--package",
        "gripline-c",
        "--target",
        WASM32,
        "--target-dir",
    ]);
    run(build.arg(&folder)).with_context(|| {
        format!(
            "this needs `rustup target add {WASM32}`, or {CROSS_RUST} set to a toolchain with it"
        )
    })?;
    run(node.arg("tests/c/replay.mjs").arg(folder.join(WASM32).join("cross/gripline_c.wasm")))
}

/// The systems that cannot run here. The extension has no code for any one processor, so it is built once for each system.
pub fn other_systems() -> Result<()> {
    for (triple, packages) in
        [("aarch64-apple-darwin", &BOTH[..]), ("x86_64-apple-darwin", &BOTH[..1])]
    {
        let build =
            Toolchain::find(platform::named(triple)?)?.build(packages, "cross", &UNOPTIMISED)?;
        [build.c_plugin(), build.godot()][..packages.len()]
            .iter()
            .try_for_each(|it| audit::check("macos", it))?;
        println!("ok     {} link for {triple}", packages.join(" and "));
    }
    for (triple, packages) in [
        ("aarch64-apple-ios", &BOTH[..]),
        ("aarch64-linux-android", &BOTH[..]),
        ("x86_64-linux-android", &BOTH[..1]),
        ("x86_64-pc-windows-msvc", &BOTH[..]),
    ] {
        Toolchain::without_linker(platform::named(triple)?)?.check(
            packages,
            "cross",
            &UNOPTIMISED,
        )?;
        println!("ok     {} compile for {triple}", packages.join(" and "));
    }
    Ok(())
}
