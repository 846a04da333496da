//! Keeps docs/internals/architecture.md true.

use std::fs;
use std::path::{Path, PathBuf};

/// Each module may import only from those before it.
const ORDER: &[&str] = &[
    "error",
    "math",
    "files",
    "surface",
    "tyre",
    "vehicle",
    "contract",
    "road",
    "ground",
    "world",
    "venue",
    "hosted",
    "effects",
    "driver",
    "modes",
    "codec",
    "game",
    "store",
    "net",
    "telemetry",
];
const MAX_LINES: usize = 400;

fn sources(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| sources(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn imports_go_one_way_and_files_stay_short() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in sources(&root).into_iter().filter(|file| !file.ends_with("lib.rs")) {
        let text = fs::read_to_string(&file).unwrap();
        assert!(text.lines().count() <= MAX_LINES, "split {}", file.display());

        let relative = file.strip_prefix(&root).unwrap().with_extension("");
        let module = relative.iter().next().unwrap();
        let rank = ORDER.iter().position(|name| module == *name).expect("a module in ORDER");
        let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        for path in code.flat_map(|line| line.split("crate::").skip(1)) {
            let imported =
                path.trim_start_matches('{').split(|c: char| !c.is_alphanumeric()).next().unwrap();
            assert!(ORDER[..=rank].contains(&imported), "{} imports {path}", file.display());
        }
    }
}
