//! The Unity package and the addon's C#, on stand-ins for their engines.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::godot;
use crate::package::addon;
use crate::shell::{root, run, tool};

const UNITY_PAGES: [&str; 3] =
    ["docs/tutorials/unity.md", "docs/guides/unity.md", "docs/guides/unity-matches.md"];
/// Of this page's code, the rest is quoted from the binding's own tests.
const GODOT_PAGE: &str = "docs/guides/csharp.md";
pub const GODOT_SCRIPT: &str = "using Godot;";

/// Lays out the manual's scripts, and a Godot project that has unpacked the addon's C#.
pub fn stage(folder: &Path, library: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    let project = folder.join("godot");
    addon::csharp()?.iter().try_for_each(|entry| entry.write_under(&project))?;
    let list = format!("{}/gripline.gdextension", godot::ADDON);
    godot::copy(&godot::demo_project().join(&list), &project.join(list))?;
    // The extension exports the same C interface, and takes minutes longer to build.
    godot::copy(library, &project.join(godot::library_in_project()))?;
    cut_scripts(GODOT_PAGE, GODOT_SCRIPT, &project)?;
    UNITY_PAGES.iter().try_for_each(|page| cut_scripts(page, "", &folder.join("unity")))
}

/// `built` has a folder for each project. `server` is the program whose rooms the tests join.
pub fn test(built: &Path, staged: &Path, library: &Path, server: &Path) -> Result<()> {
    let name = library.file_name().context("the library has a name")?;
    for project in ["Unity.Tests", "Unity.PlayerTests"] {
        let folder = built.join(project).join("release");
        let tests = folder.join(format!("{project}.dll"));
        godot::copy(library, &folder.join(name))?;
        println!("-- {project}, on Mono");
        run(tool("MONO", "mono")?.env("GRIPLINE", server).arg("--debug").arg(&tests))?;
        println!("-- {project}, on .NET");
        run(tool("DOTNET", "dotnet")?.env("GRIPLINE", server).arg(&tests))?;
    }
    println!("-- Unity's WebGL socket, on Node");
    run(tool("NODE", "node")?.arg("tests/engines/unity/socket.test.mjs"))?;
    println!("-- Godot's stand-ins, on .NET");
    run(tool("DOTNET", "dotnet")?
        .env("GRIPLINE_PROJECT", staged.join("godot"))
        .arg(built.join("Godot.Tests/release/Godot.Tests.dll")))
}

/// Writes each block of C# that begins with `start` as a file, whose errors name the page's lines.
fn cut_scripts(page: &str, start: &str, folder: &Path) -> Result<()> {
    const FENCE: &str = "```csharp\n";
    let path = root().join(page);
    let text = fs::read_to_string(&path)?;
    let opening = format!("{FENCE}{start}");
    ensure!(text.contains(&opening), "{page} has no script");
    fs::create_dir_all(folder)?;
    for (at, _) in text.match_indices(&opening) {
        let (before, rest) = text.split_at(at + FENCE.len());
        let line = before.lines().count() + 1;
        let (code, _) =
            rest.split_once("\n```").with_context(|| format!("{page}:{line} is open"))?;
        let name = format!("{}-{line}.cs", page.replace('/', "-"));
        fs::write(folder.join(name), format!("#line {line} \"{}\"\n{code}\n", path.display()))?;
    }
    Ok(())
}
