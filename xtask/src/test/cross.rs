//! The recorded drive and matches on other processors: on aarch64 under qemu, and on wasm32 under Node.

use anyhow::{Context, Result};

use super::c::{GOLDEN, compile_tests};
use crate::shell::{CROSS_RUST, cross_cargo, run, target, tool};

const AARCH64: &str = "aarch64-unknown-linux-gnu";
const WASM32: &str = "wasm32-unknown-unknown";
/// With the golden runs, the C tests most likely to differ on another processor. The rest take minutes under qemu.
const ON_AARCH64: [&str; 3] = [
    "a_car_goes_back_to_a_checkpoint_or_a_save",
    "many_cars_give_the_same_bits_as_one_by_one_at_any_thread_count",
    "buffers_need_no_alignment",
];

pub fn test() -> Result<()> {
    let mut compiler = tool("AARCH64_CC", "aarch64-linux-gnu-gcc")?;
    let (mut qemu, mut node) = (tool("QEMU_AARCH64", "qemu-aarch64")?, tool("NODE", "node")?);
    let folder = target().join("cross");

    let mut build = cross_cargo();
    build.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", compiler.get_program());
    build.args(["build", "--profile", "cross", "--package", "gripline-c"]);
    build.args(["--target", AARCH64, "--target", WASM32, "--target-dir"]).arg(&folder);
    run(&mut build).with_context(|| {
        format!("this needs `rustup target add {AARCH64} {WASM32}`, or {CROSS_RUST} set to a toolchain with both")
    })?;

    println!("-- aarch64");
    compiler.arg("-static");
    let library = folder.join(AARCH64).join("cross/libgripline_c.a");
    run(qemu.arg(compile_tests(compiler, &library, &folder)?).args(GOLDEN).args(ON_AARCH64))?;

    println!("-- wasm32");
    run(node.arg("tests/c/replay.mjs").arg(folder.join(WASM32).join("cross/gripline_c.wasm")))
}
