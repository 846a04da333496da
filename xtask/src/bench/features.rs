//! The same calls through Rust, C, C# and GDScript, side by side.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::shell::{program, read, run, target, tool};

/// What each language took, by the title of the work.
#[derive(Default)]
pub struct Table {
    languages: Vec<&'static str>,
    rows: Vec<(String, Vec<Option<f64>>)>,
}

impl Table {
    /// The program prints a title, a tab and microseconds on each line.
    pub fn take(&mut self, language: &'static str, command: &mut Command) -> Result<()> {
        for (title, micros) in read(command)?.lines().filter_map(|it| it.split_once('\t')) {
            if self.rows.iter().all(|it| it.0 != title) {
                self.rows.push((title.to_owned(), Vec::new()));
            }
            let row = self.rows.iter_mut().find(|it| it.0 == title).context("it was just added")?;
            row.1.resize(self.languages.len(), None);
            row.1.push(Some(micros.parse()?));
        }
        self.languages.push(language);
        Ok(())
    }

    /// Each is left out if its compiler is missing.
    pub fn take_c_and_csharp(&mut self, library: &Path) -> Result<()> {
        if let Ok(compiler) = tool("CC", "cc") {
            self.take("C", &mut program(build_c(compiler, library)?))?;
        }
        if let Ok(mut dotnet) = tool("DOTNET", "dotnet") {
            self.take("C#", dotnet.arg(build_csharp()?).arg(library))?;
        }
        Ok(())
    }

    pub fn print(&self) {
        println!("\n| Microseconds | {} |", self.languages.join(" | "));
        println!("|---|{}", "--:|".repeat(self.languages.len()));
        for (title, row) in &self.rows {
            let cell = |language: usize| match row.get(language).copied().flatten() {
                Some(it) => format!("{it:.*}", if it < 1.0 { 2 } else { usize::from(it < 100.0) }),
                None => String::new(),
            };
            println!(
                "| {title} | {} |",
                Vec::from_iter((0..self.languages.len()).map(cell)).join(" | ")
            );
        }
    }
}

fn build_c(compiler: Command, library: &Path) -> Result<PathBuf> {
    let source = ["xtask/bench/c/features.c".into()];
    crate::test::c::compile(compiler, "c99", &source, library, &target().join("bench-c/features"))
}

fn build_csharp() -> Result<PathBuf> {
    let folder = target().join("csharp");
    run(&mut crate::test::csharp::build("xtask/bench/csharp/Features.csproj", &folder)?)?;
    Ok(folder.join("bin/Features/release/Features.dll"))
}
