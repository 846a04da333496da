//! `cargo xtask site`: the manual as a searchable site, by mdBook.

use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::godot::{copy, sources};
use crate::shell::{root, run, target, tool};

const CONTENTS: &str = "docs/SUMMARY.md";
const SETTINGS: &str =
    "[book]\ntitle = \"Gripline\"\nlanguage = \"en\"\n\n[build]\ncreate-missing = false\n";

/// The pages are staged in the folders that they have here, with each file that they link to, so that no link need change.
pub fn build() -> Result<PathBuf> {
    let (mut mdbook, folder) = (tool("MDBOOK", "mdbook")?, target().join("site"));
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    let contents = fs::read_to_string(root().join(CONTENTS))?;
    let mut summary = contents.clone();
    for link in links(&contents) {
        let page = within(Path::new(CONTENTS), link);
        let text =
            fs::read_to_string(root().join(&page)).with_context(|| page.display().to_string())?;
        for file in links(&text).map(|it| within(&page, it)).chain([page.clone()]) {
            copy(&root().join(&file), &folder.join("src").join(&file))?;
        }
        summary = summary.replace(&format!("]({link})"), &format!("]({})", page.display()));
    }
    fs::write(folder.join("src/SUMMARY.md"), summary)?;
    fs::write(folder.join("book.toml"), SETTINGS)?;
    run(mdbook.arg("build").arg(&folder))?;
    println!("{}", folder.join("book/index.html").display());
    Ok(folder.join("book"))
}

/// Builds it, and follows each link in the built pages, whose anchors are mdBook's own.
pub fn test() -> Result<()> {
    let (book, mut faults) = (build()?, Vec::new());
    let pages = sources(&book)?.into_iter().filter(|it| it.ends_with(".html") && it != "404.html");
    for page in pages {
        let html = fs::read_to_string(book.join(&page))?;
        for link in ["<a href=\"", "<img src=\""].iter().flat_map(|start| html.split(start).skip(1))
        {
            let link = link.split('"').next().unwrap_or_default();
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = book.join(if file.is_empty() {
                page.clone().into()
            } else {
                within(Path::new(&page), file)
            });
            let has_anchor = |html: String| html.contains(&format!("id=\"{anchor}\""));
            let is_found = if anchor.is_empty() {
                target.is_file()
            } else {
                fs::read_to_string(target).is_ok_and(has_anchor)
            };
            faults.extend((!is_found && !link.contains(':')).then(|| format!("{page}: {link}")));
        }
    }
    let mut manual = sources(&root().join("docs"))?;
    manual.retain(|it| it.ends_with(".md") && it.contains('/'));
    let is_lacking = |it: &&String| !book.join("docs").join(it).with_extension("html").is_file();
    faults.extend(manual.iter().filter(is_lacking).map(|it| format!("{CONTENTS} lacks {it}")));
    ensure!(faults.is_empty(), "the site has these faults:\n{}", faults.join("\n"));
    Ok(())
}

/// The files that a page links to, without their anchors.
fn links(text: &str) -> impl Iterator<Item = &str> {
    let targets = text.split("](").skip(1).filter_map(|it| it.split([')', '#']).next());
    targets.filter(|it| !it.is_empty() && !it.contains([':', ' ']))
}

/// Where a page's link leads, from the same folder as the page is given from.
fn within(page: &Path, link: &str) -> PathBuf {
    let mut path = PathBuf::new();
    for part in page.with_file_name(link).components() {
        match part {
            Component::ParentDir => _ = path.pop(),
            part => path.push(part),
        }
    }
    path
}
