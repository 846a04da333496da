//! Whether a library or a program asks for anything that a player's machine may lack.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use object::read::elf::ElfFile64;
use object::{Endianness, File, Object, ObjectSegment};

use super::toolchain::GLIBC;

/// The DLLs of the Visual C++ redistributable and of MinGW.
const NOT_IN_WINDOWS: [&str; 5] = ["vcruntime", "msvcp", "libgcc", "libstdc++", "libwinpthread"];
const ANDROID_PAGE_BYTES: u64 = 16 << 10;

/// An archive or a web module has nothing to look at, and passes.
pub fn check(os: &str, path: &Path) -> Result<()> {
    if path.extension().is_some_and(|it| it == "a" || it == "lib" || it == "wasm") {
        return Ok(());
    }
    let inspect = || {
        let bytes = std::fs::read(path)?;
        let file = File::parse(&*bytes)?;
        for import in file.imports()? {
            let library = String::from_utf8_lossy(import.library()).to_lowercase();
            let is_missing = match os {
                "windows" => NOT_IN_WINDOWS.iter().any(|it| library.starts_with(it)),
                "macos" => {
                    library.starts_with('/')
                        && !["/usr/lib/", "/system/"].iter().any(|it| library.starts_with(it))
                }
                _ => false,
            };
            ensure!(!is_missing, "it needs {library}, which is no part of the system");
        }
        if os == "linux" {
            let (major, minor) = newest_glibc(&bytes)?;
            ensure!((major, minor) <= GLIBC, "it needs glibc {major}.{minor}");
        }
        let is_aligned = file.segments().all(|it| it.align() >= ANDROID_PAGE_BYTES);
        ensure!(os != "android" || is_aligned, "it cannot be loaded into pages of 16 KB");
        Ok(())
    };
    inspect().with_context(|| path.display().to_string())
}

fn newest_glibc(bytes: &[u8]) -> Result<(u32, u32)> {
    let file = ElfFile64::<Endianness>::parse(bytes)?;
    let (endian, sections, mut newest) = (file.endian(), file.elf_section_table(), (0, 0));
    let (libraries, names) = sections.gnu_verneed(endian, bytes)?.context("it names no glibc")?;
    let names = sections.strings(endian, bytes, names)?;
    for library in libraries {
        for version in library?.1 {
            let name = String::from_utf8_lossy(version?.name(endian, names)?);
            let mut numbers = name
                .strip_prefix("GLIBC_")
                .into_iter()
                .flat_map(|it| it.split('.'))
                .flat_map(str::parse);
            newest = newest.max((numbers.next().unwrap_or(0), numbers.next().unwrap_or(0)));
        }
    }
    Ok(newest)
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use crate::shell::{program, read};

    #[test]
    fn this_program_needs_a_glibc_from_rusts_oldest_to_this_machines() {
        let own = std::env::current_exe().unwrap();
        let needed = newest_glibc(&std::fs::read(&own).unwrap()).unwrap();
        let here = read(program("getconf").arg("GNU_LIBC_VERSION")).unwrap();
        let minor: u32 = here.trim().split('.').nth(1).unwrap().parse().unwrap();
        assert!(((2, 17)..=(2, minor)).contains(&needed), "{needed:?}");
        // From 2.34 on, every program starts through a function of that version.
        assert_eq!(check("linux", &own).is_err(), minor >= 34 || needed > GLIBC);
    }
}
