//! The workspace's commands: `cargo xtask COMMAND`.

mod record;
mod shell;

use anyhow::{Result, bail};

const USAGE: &str = "\
usage: cargo xtask COMMAND

  bench       time Gripline beside its peers
  record      record the drive that every host replays, and its hash";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments.as_slice() {
        ["bench", rest @ ..] => shell::run(
            shell::cargo()
                .args(["run", "--release", "--package", "gripline-bench", "--"])
                .args(rest),
        ),
        ["record"] => record::run(),
        _ => bail!(USAGE),
    }
}
