//! The Godot tutorial, followed in a new project and played to its end.
//!
//! Its files are cut from the page here. The scripts in `tests/tutorial` build its scenes from its
//! tables, and play them.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use super::godot::{clean_log, server};
use super::pages;
use crate::godot;
use crate::package::addon;
use crate::shell::{root, run, target, tool};

const PAGE: &str = "docs/tutorials/godot.md";
const SAMPLES: &str = "examples/tutorial";
const PLAYERS: &str = "tests/tutorial";
/// Several times what a run needs. It ends one that a script's error has left waiting.
const MAX_FRAMES: &str = "40000";

pub fn godot() -> Result<()> {
    let folder = target().join("godot-tutorial");
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let (archive, project) = (folder.join("addon.zip"), folder.join("project"));
    addon::write(&[super::c::libraries()?], &archive)?;
    ZipArchive::new(File::open(archive)?)?.extract(&project)?;
    let page = pages::read(PAGE)?;
    stage(&page, &project)?;
    clean_log(&mut godot::import(&project)?)?;
    let server = server()?;
    let serve = pages::all_blocks(&page)
        .find(|it| it.language == "sh")
        .context("the page has no command")?;
    for script in ["first_run", "second_run"] {
        let log = clean_log(
            godot::command(&project)?
                .env("GRIPLINE", &server)
                // It holds `user://`, which must have no ghost yet.
                .env("XDG_DATA_HOME", folder.join("user"))
                .args(["--headless", "--fixed-fps", "60", "--quit-after", MAX_FRAMES])
                .args(["--script", &format!("res://tests/{script}.gd"), "--", serve.code.trim()]),
        )?;
        print!("{log}");
        ensure!(log.contains(" checked, 0 failed"), "{script}.gd did not finish");
    }
    Ok(())
}

/// Adds the page's files, the two sample models, and the scripts that play the reader.
fn stage(page: &str, project: &Path) -> Result<()> {
    let mut lint = tool("GDLINT", "gdlint")?;
    for block in pages::all_blocks(page).filter(|it| it.language != "sh") {
        let name = block.file.with_context(|| {
            format!("{PAGE}: end the line above this with \"as `FILE`:\"\n{}", block.code)
        })?;
        let path = project.join(name);
        fs::create_dir_all(path.parent().context("a file lies in a folder")?)?;
        fs::write(&path, block.code)?;
        if block.language == "gdscript" {
            lint.arg(path);
        }
    }
    run(lint.args([SAMPLES, PLAYERS]))?;
    for model in ["car.glb", "track.glb"] {
        godot::copy(&root().join(SAMPLES).join(model), &project.join(model))?;
    }
    for file in godot::sources(&root().join(PLAYERS))? {
        let folder = if file == "project.godot" { project.into() } else { project.join("tests") };
        godot::copy(&root().join(PLAYERS).join(&file), &folder.join(file))?;
    }
    godot::copy(&root().join(PAGE), &project.join("tests/godot.md"))
}
