//! The code in the manual's pages, for the suites that run it.

use std::fs;

use anyhow::{Context, Result};

use crate::shell::root;

pub fn read(page: &str) -> Result<String> {
    fs::read_to_string(root().join(page)).with_context(|| page.to_owned())
}

/// A fenced block of code.
pub struct Block<'a> {
    pub language: &'a str,
    /// The file that the text before it says to save it as.
    pub file: Option<&'a str>,
    pub code: &'a str,
}

pub fn all_blocks(text: &str) -> impl Iterator<Item = Block<'_>> {
    let mut pieces = text.split("```");
    std::iter::from_fn(move || {
        let (before, (language, code)) = (pieces.next()?, pieces.next()?.split_once('\n')?);
        let named = before.trim_end().strip_suffix("`:").and_then(|it| it.rsplit_once("as `"));
        Some(Block { language, file: named.map(|it| it.1), code })
    })
}

/// The code of each block in one language.
pub fn blocks(text: &str, language: &str) -> Vec<String> {
    all_blocks(text).filter(|it| it.language == language).map(|it| it.code.to_owned()).collect()
}
