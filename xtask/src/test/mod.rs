//! The test suites. One whose tools are missing fails; none is skipped.

pub mod c;
mod cross;
pub mod csharp;
mod engines;
mod godot;
mod install;
#[cfg(test)]
mod links;
#[cfg(test)]
mod manuals;
mod mock_wheel;
mod package;
mod pages;
mod release;
mod rust;
mod targets;
mod tutorial;
mod web;

use std::fs::{self, File};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::shell::{program, target};

type Suite = (&'static str, fn() -> Result<()>);

const SUITES: &[Suite] = &[
    ("rust", rust::test),
    ("c", c::test),
    ("csharp", csharp::test),
    ("cross", cross::test),
    ("web", web::test),
    ("windows", targets::windows),
    ("systems", cross::other_systems),
    ("release", release::test),
    ("godot", godot::test),
    ("tutorial", tutorial::godot),
    ("package", package::test),
    ("site", crate::site::test),
    ("lint", rust::lint),
];

const BESIDE: [&str; 7] = ["c", "godot", "tutorial", "csharp", "release", "site", "lint"];
/// It packs what the others have built.
const LAST: &str = "package";

/// Each takes many minutes, so these run only when they are named.
const ON_REQUEST: &[Suite] =
    &[("install", install::test), ("native", targets::native), ("valgrind", c::under_valgrind)];

/// Runs each suite even if an earlier one failed, so that one run shows every fault.
pub fn run(arguments: &[&str]) -> Result<()> {
    match arguments {
        ["--all"] => run_all(),
        [] => run_in_turn(&["rust"]),
        names => run_in_turn(names),
    }
}

/// Most of the suites in `BESIDE` keep only one processor busy, so a second process runs them beside the rest. What it prints comes afterwards.
fn run_all() -> Result<()> {
    let path = target().join("suites.log");
    fs::create_dir_all(target())?;
    let log = File::create(&path)?;
    let mut beside = program(std::env::current_exe()?);
    let mut beside =
        beside.arg("test").args(BESIDE).stdout(log.try_clone()?).stderr(log).spawn()?;
    let names = SUITES.iter().map(|suite| suite.0).filter(|it| !BESIDE.contains(it) && *it != LAST);
    let first = run_in_turn(&names.collect::<Vec<_>>());
    let status = beside.wait()?;
    print!("{}", String::from_utf8_lossy(&fs::read(path)?));
    let last = run_in_turn(&[LAST]);
    first.and(last)?;
    ensure!(status.success(), "one of these suites failed: {}", BESIDE.join(", "));
    Ok(())
}

fn run_in_turn(names: &[&str]) -> Result<()> {
    let (mut failures, mut summary) = (Vec::new(), String::new());
    for (name, suite) in names.iter().map(|name| find(name)).collect::<Result<Vec<_>>>()? {
        println!("\n== {name}");
        let start = Instant::now();
        let outcome = suite();
        let verdict = if outcome.is_ok() { "passed" } else { "FAILED" };
        let line = format!("{name:8} {verdict} in {:4.0} s\n", start.elapsed().as_secs_f32());
        print!("== {line}");
        summary += &line;
        if let Err(error) = outcome {
            failures.push(format!("  {name}: {error:#}"));
            eprintln!("{name} failed: {error:#}");
        }
    }
    if summary.lines().count() > 1 {
        print!("\n{summary}");
    }
    ensure!(failures.is_empty(), "these suites failed:\n{}", failures.join("\n"));
    Ok(())
}

fn find(name: &str) -> Result<Suite> {
    SUITES.iter().chain(ON_REQUEST).copied().find(|&(known, _)| known == name).with_context(|| {
        let known: Vec<_> = SUITES.iter().chain(ON_REQUEST).map(|&(known, _)| known).collect();
        format!("there is no suite named {name}; give --all, or some of: {}", known.join(", "))
    })
}
