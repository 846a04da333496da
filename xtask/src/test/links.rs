//! Every relative link in the manual leads to a file, and every anchor to a heading.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::godot::sources;
use crate::shell::{root, scratch};

/// As GitHub names them: lower case, with hyphens for spaces, no other punctuation, and a number on a repeat.
fn anchors(page: &str) -> BTreeSet<String> {
    let (mut anchors, mut heading) = (BTreeSet::new(), String::new());
    for event in Parser::new_ext(page, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Heading { .. }) => heading.clear(),
            Event::Text(text) | Event::Code(text) => heading += &text,
            Event::End(TagEnd::Heading(_)) => {
                let mut name = heading.to_lowercase().replace(' ', "-");
                name.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
                let (mut anchor, mut repeats) = (name.clone(), 0);
                while !anchors.insert(anchor) {
                    repeats += 1;
                    anchor = format!("{name}-{repeats}");
                }
            }
            _ => {}
        }
    }
    anchors
}

/// The targets of a page's links and images that lead nowhere.
fn broken_links(path: &Path) -> Vec<String> {
    let page = fs::read_to_string(path).unwrap();
    let links = Parser::new_ext(&page, Options::ENABLE_TABLES).filter_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => Some(dest_url),
        _ => None,
    });
    let resolves = |link: &str| {
        let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
        let target = if file.is_empty() { path.to_owned() } else { path.with_file_name(file) };
        let has_anchor = |text: String| anchors(&text).contains(anchor);
        if anchor.is_empty() {
            target.exists()
        } else {
            fs::read_to_string(target).is_ok_and(has_anchor)
        }
    };
    links.filter(|link| !link.contains(':') && !resolves(link)).map(|it| it.to_string()).collect()
}

#[test]
fn every_link_in_the_top_pages_and_the_docs_resolves() {
    let top = fs::read_dir(root()).unwrap().map(|entry| entry.unwrap().path());
    let docs = sources(&root().join("docs")).unwrap();
    let mut pages = Vec::from_iter(top.chain(docs.iter().map(|it| root().join("docs").join(it))));
    pages.retain(|path| path.extension().is_some_and(|it| it == "md"));
    assert!(["README.md", "docs/guides/c.md"].iter().all(|it| pages.contains(&root().join(it))));
    let faults = pages.iter().flat_map(|page| {
        broken_links(page).into_iter().map(move |link| format!("{}: {link}", page.display()))
    });
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "these lead nowhere:\n{}", faults.join("\n"));
}

#[test]
fn a_missing_file_image_or_heading_is_found_and_code_is_passed_over() {
    let folder = scratch("links").unwrap();
    fs::write(folder.join("b.md"), "# C#, and `a_b`\n## Same\n## Same\n```sh\n# Comment\n```\n")
        .unwrap();
    let good = "[a](b.md#c-and-a_b) [a](b.md#same-1) [a](#own) [a](https://a.b/c) `[a](code.md)`";
    let bad = "[a](c.md) ![a](a.png) [a](b.md#same-2) [a](b.md#comment) [a](#same)";
    fs::write(folder.join("a.md"), format!("# Own\n{good}\n\n| x |\n|---|\n| {bad} |\n")).unwrap();
    let broken = broken_links(&folder.join("a.md"));
    assert_eq!(broken, ["c.md", "a.png", "b.md#same-2", "b.md#comment", "#same"]);
    fs::remove_dir_all(folder).unwrap();
}
