//! The `gripline` program, in an archive for each desktop platform.

use std::path::Path;
use std::slice;

use anyhow::Result;

use super::archive::{self, Entry};
use super::{Build, file_name, licences};

pub fn name(build: &Build) -> String {
    format!("gripline-cli-{}.{}", build.platform.label(), build.platform.archive_extension())
}

pub fn write(build: &Build, program: &Path, archive: &Path) -> Result<()> {
    let top = format!("gripline-cli-{}/", build.platform.label());
    let mut entries = licences::entries(&top, "gripline-cli", slice::from_ref(build))?;
    entries.push(Entry::file(top + &file_name(program), program).executable());
    archive::write(&entries, archive)
}
