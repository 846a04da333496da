//! `cargo xtask generate` and `record`. They are apart from `xtask`, so that it need not build the core to start.

mod generate;
mod record;
#[cfg(test)]
mod released;

use std::path::Path;

use anyhow::{Result, bail};

/// The workspace's top folder.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("it lies inside the workspace")
}

fn main() -> Result<()> {
    match std::env::args().skip(1).collect::<Vec<_>>().join(" ").as_str() {
        "generate" => generate::run(),
        "generate --check" => generate::check(),
        "record" => record::run(),
        _ => bail!("usage: cargo xtask generate [--check], or cargo xtask record"),
    }
}
