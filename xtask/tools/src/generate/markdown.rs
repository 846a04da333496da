//! The page that lists every slot.

use std::fmt::Write;

use anyhow::Result;
use gripline::contract::LAYOUTS;

use super::{Constant, NOTICE};

const INTRODUCTION: &str = "\
# Slots

A step takes one array of floats and fills another. Each is a run of records, and a slot's index
counts from the start of its record. Units are SI and radians. Axes are right-handed with Y up, the
car's nose along -Z and its right along +X.

A row such as `POSITION_X/Y/Z` stands for the three slots `POSITION_X`, `POSITION_Y` and `POSITION_Z`.
A slot keeps its index for good. Slots that are not listed are reserved, and read as zero.

| Language | A wheel's load is |
|---|---|
| Rust | `contract::wheel_output::LOAD_N` |
| C | `GRIPLINE_WHEEL_OUTPUT_LOAD_N` |
| C# | `Slots.WheelOutput.LoadN` |
| GDScript | `GriplineSlots.WHEEL_OUTPUT_LOAD_N` |
| `describe` | `wheel0.load_n`, for the first wheel |
";

pub fn page() -> Result<String> {
    let mut text = format!("<!-- {NOTICE} -->\n\n{INTRODUCTION}");
    table(&mut text, "Where the records lie", "", Constant::offsets())?;
    for layout in LAYOUTS {
        let about = format!("{}\n\n", layout.doc);
        table(&mut text, &format!("`{}`", layout.name), &about, Constant::of(layout))?;
    }
    Ok(text)
}

fn table(
    text: &mut String,
    title: &str,
    about: &str,
    rows: impl IntoIterator<Item = Constant>,
) -> Result<()> {
    writeln!(text, "\n## {title}\n\n{about}| Name | Number | Meaning |\n|---|--:|---|")?;
    let rows = Vec::from_iter(rows);
    // The parts of a vector differ only in their last letter, and share a row.
    let stem = |row: &Constant| row.name.trim_end_matches(['X', 'Y', 'Z', 'W']).to_owned();
    for parts in
        rows.chunk_by(|a, b| stem(a) == stem(b) && stem(a).ends_with('_') && a.doc == b.doc)
    {
        let (Constant { name, value, doc }, rest) = (&parts[0], &parts[1..]);
        let ends = rest.iter().map(|it| format!("/{}", &it.name[stem(it).len()..]));
        let last = rest.last().map(|it| format!("–{}", it.value)).unwrap_or_default();
        writeln!(text, "| `{name}{}` | {value}{last} | {doc} |", String::from_iter(ends))?;
    }
    Ok(())
}
