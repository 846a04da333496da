//! The workspace's commands: `cargo xtask COMMAND`.

mod bench;
mod demo;
mod fuzz;
mod godot;
mod package;
mod shell;
mod site;
mod test;

use anyhow::{Result, bail};

const USAGE: &str = "\
usage: cargo xtask COMMAND

  test        run the Rust tests, which need only Rust
  test --all  run every suite
  test SUITE  run some suites, such as c, csharp, cross or lint
  demo        build the Godot extension and play the demo; other arguments go to Godot
  package     write the Godot, Unity, NuGet, C and command-line packages to target/package
  libraries TARGET
              build one target's libraries, for `package --from target/libraries`
  site        build the manual as a searchable site in target/site, with mdBook
  bench       time Gripline beside its peers
  fuzz [TARGET...] [SECONDS]
              fuzz the readers and the C ABI, with cargo-fuzz
  generate    write the header, C#'s imports and the slot names; with --check, fail if they
              are out of date
  record      record the drive that every host replays, and its hash";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    match arguments.as_slice() {
        ["bench", rest @ ..] => bench::run(rest),
        ["demo", rest @ ..] => demo::run(rest),
        ["fuzz", rest @ ..] => fuzz::run(rest),
        ["generate" | "record", ..] => {
            shell::build_dev(&[])?;
            shell::run(
                shell::program(shell::target().join("debug/gripline-tools")).args(&arguments),
            )
        }
        ["libraries", triple] => package::build_libraries(triple),
        ["package", rest @ ..] => package::run(rest),
        ["site"] => site::build().map(drop),
        ["test", suites @ ..] => test::run(suites),
        _ => bail!(USAGE),
    }
}
