//! Published files, found through `GRIPLINE_TEST_DATA`.

use std::io::{Write, stderr};
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Every such file. With no data there are none, and it says so where the harness cannot hide it.
#[expect(clippy::explicit_write, reason = "the harness captures eprintln")]
pub fn files(folder: &str, extension: &str, check: &str) -> Vec<PathBuf> {
    let Some(data) = env::var_os("GRIPLINE_TEST_DATA") else {
        writeln!(stderr(), "GRIPLINE_TEST_DATA is not set: {check} NOT CHECKED").unwrap();
        return Vec::new();
    };
    let folder = Path::new(&data).join(folder);
    let entries = fs::read_dir(&folder).unwrap_or_else(|e| panic!("{}: {e}", folder.display()));
    let mut files: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    files.retain(|path| path.extension().is_some_and(|found| found == extension));
    files.sort();
    assert!(!files.is_empty(), "{} has no .{extension} files", folder.display());
    files
}
