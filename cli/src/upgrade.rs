//! `gripline upgrade`: writing a stored file again in today's version of its format.

use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gripline::{MAX_STORED_BYTES, text};
use serde::Serialize;

use crate::files;
use crate::output::{Format, one_line};

#[derive(clap::Args)]
pub struct Arguments {
    /// A recording, a save or a ghost. It is left as it is
    file: PathBuf,
    /// Where to write it [default: beside it, as NAME.upgraded.json]
    #[arg(long, value_name = "OUT.json")]
    out: Option<PathBuf>,
}

#[derive(Serialize)]
struct Upgraded {
    out: String,
}

pub fn run(Arguments { file, out }: &Arguments, format: Format) -> Result<()> {
    let text = text::read(file, MAX_STORED_BYTES)?;
    let path = out.clone().unwrap_or_else(|| file.with_extension("upgraded.json"));
    ensure!(
        out.is_some() || !path.exists(),
        "{} is there already; name the output with --out",
        path.display()
    );
    files::check_files([path.as_path()])?;
    let upgraded = gripline::upgrade(&text).with_context(|| file.display().to_string())?;
    files::replace_file(&path, upgraded.as_bytes())?;
    format.print(&Upgraded { out: path.display().to_string() })
}

impl fmt::Display for Upgraded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "Wrote {}.", one_line(&self.out))
    }
}
