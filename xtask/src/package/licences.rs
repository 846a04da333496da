//! The licence files that go in a package.

use std::collections::BTreeSet;

use anyhow::Result;

use super::Build;
use super::archive::Entry;
use crate::shell::{cargo, read, root};

const OURS: [&str; 2] = ["LICENSE-MIT", "LICENSE-APACHE"];
const HEADING: &str = "\
Gripline's native libraries hold Rust's standard library (MIT OR Apache-2.0) and these crates, unchanged.
The source and the licence text of each are at https://crates.io/crates/NAME/VERSION.
";

/// Ours, and a list of the crates that are linked into `package`. Each name starts with `prefix`.
pub fn entries(prefix: &str, package: &str, libraries: &[Build]) -> Result<Vec<Entry>> {
    let mut tree = cargo();
    tree.args(["tree", "--package", package, "--edges", "normal,no-proc-macro"]);
    tree.args(["--prefix", "none", "--format", "{p}: {l}", "--color", "never"]);
    for library in libraries {
        tree.args(["--target", library.platform.triple]);
    }
    let tree = read(&mut tree)?;
    let crates: BTreeSet<_> = tree
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with("gripline"))
        .map(|line| line.trim_end_matches(" (*)"))
        .collect();
    let list = format!("{HEADING}\n{}\n", Vec::from_iter(crates).join("\n"));

    let ours = OURS.map(|name| Entry::file(format!("{prefix}{name}"), root().join(name)));
    Ok(ours.into_iter().chain([Entry::text(format!("{prefix}THIRD-PARTY.txt"), list)]).collect())
}
