//! C#'s P/Invoke declarations of the C functions, by csbindgen.

use std::fs;

use anyhow::{Result, anyhow};

use super::NOTICE;
use crate::root;

pub fn native() -> Result<String> {
    let exports = fs::read_dir(root().join("ffi/c/src/exports"))?.map(|entry| Ok(entry?.path()));
    let mut sources = exports.collect::<Result<Vec<_>>>()?;
    sources.retain(|file| file.extension().is_some_and(|it| it == "rs"));
    sources.sort();
    let file = tempfile::NamedTempFile::new()?.into_temp_path();
    (sources.iter().fold(csbindgen::Builder::new(), csbindgen::Builder::input_extern_file))
        .csharp_file_header(format!("// {NOTICE}"))
        .csharp_namespace("Gripline")
        .csharp_class_name("Native")
        .csharp_dll_name("gripline_c")
        // Players for iOS and the web link their plugins statically.
        .csharp_dll_name_if("(UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR", "__Internal")
        .generate_csharp_file(&file)
        .map_err(|error| anyhow!("csbindgen: {error}"))?;
    // The header documents the functions. Each that returns an int returns a status.
    let text = fs::read_to_string(&file)?.replace("static extern int ", "static extern Status ");
    // csbindgen leaves the prefix on a raw identifier, as in `r#match`.
    let text = text.replace(" r#", " ");
    let is_code = |line: &&str| !line.is_empty() && !line.trim_start().starts_with("///");
    Ok(text.lines().map(str::trim_end).filter(is_code).flat_map(|line| [line, "\n"]).collect())
}
