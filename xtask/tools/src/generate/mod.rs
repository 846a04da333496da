//! The files that are written from the Rust source: the C header, C#'s imports, each language's names for the
//! slots, the car file's schema, and the pages that list slots, fields and built-in things.

mod c;
mod car_fields;
mod catalogue;
mod csharp;
mod csharp_imports;
mod gdscript;
mod inspector;
mod markdown;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use gripline::CarSpec;
use gripline::contract::{self, Layout};
use gripline_abi::Status;

use crate::root;

const NOTICE: &str = "Written by `cargo xtask generate`. Do not edit.";

/// A named number, before it takes on any language's spelling.
pub struct Constant {
    /// In upper case, with underscores.
    pub name: String,
    pub value: usize,
    doc: &'static str,
}

impl Constant {
    fn new(name: &str, value: usize, doc: &'static str) -> Self {
        Self { name: name.to_owned(), value, doc }
    }

    /// A layout's slots, and its stride if it has one.
    fn of(layout: &Layout) -> impl Iterator<Item = Self> {
        let doc = "The record's length, reserved slots included.";
        let slots = layout.slots.iter().map(|slot| Self::new(slot.name, slot.index, slot.doc));
        slots.chain(layout.stride.map(|stride| Self::new("STRIDE", stride, doc)))
    }

    /// As [`Constant::of`], for a language in which they all share one namespace.
    pub fn qualified(layout: &Layout) -> impl Iterator<Item = Self> {
        let prefix = layout.name.to_uppercase();
        Self::of(layout).map(move |slot| Self { name: format!("{prefix}_{}", slot.name), ..slot })
    }

    pub fn statuses() -> impl Iterator<Item = Self> {
        Status::ALL.iter().map(|it| Self::new(it.name(), it.code() as usize, it.meaning()))
    }

    /// Where the records lie in the arrays.
    pub fn offsets() -> [Self; 7] {
        [
            Self::new(
                "FIRST_WHEEL_INPUT",
                contract::wheel_input_index(0, 0),
                "The index of the first wheel record in the inputs.",
            ),
            Self::new(
                "FIRST_EVENT_OUTPUT",
                contract::FIRST_EVENT_OUTPUT,
                "The index of the first event record in the outputs.",
            ),
            Self::new(
                "FIRST_WHEEL_OUTPUT",
                contract::FIRST_WHEEL_OUTPUT,
                "The index of the first wheel record in the outputs.",
            ),
            Self::new(
                "EVENT_CAPACITY",
                contract::EVENT_CAPACITY,
                "How many event records the outputs hold.",
            ),
            Self::new(
                "CONTACT_CAPACITY",
                contract::CONTACT_CAPACITY,
                "How many contact records the inputs may hold.",
            ),
            Self::new(
                "TOUCH_CAPACITY",
                contract::TOUCH_CAPACITY,
                "How many touch records can be merged at once.",
            ),
            Self::new(
                "DENT_NODES",
                contract::DENT_NODES,
                "How many nodes a car's dent lattice has.",
            ),
        ]
    }
}

/// Each file's path in the workspace, and its text.
type Files = Vec<(&'static str, String)>;

fn files() -> Result<Files> {
    Ok(vec![
        ("include/gripline.h", c::header()?),
        ("ffi/csharp/Gripline/Generated/Native.cs", csharp_imports::native()?),
        ("ffi/csharp/Gripline/Generated/Slots.cs", csharp::slots()?),
        ("ffi/csharp/Gripline/Generated/Readings.cs", csharp::readings()?),
        ("ffi/csharp/Gripline/Generated/Status.cs", csharp::status()?),
        ("godot_demo/addons/gripline/slots.gd", gdscript::slots()?),
        ("godot_demo/addons/gripline/spec/fields.gd", inspector::fields()?),
        ("docs/reference/slots.md", markdown::page()?),
        ("docs/car.schema.json", CarSpec::schema() + "\n"),
        ("docs/reference/car-fields.md", car_fields::page()?),
        ("docs/reference/catalogue.md", catalogue::page()?),
    ])
}

/// Writes the files that are out of date.
pub fn run() -> Result<()> {
    for (name, text) in stale(root(), files()?) {
        let path = root().join(name);
        fs::create_dir_all(path.parent().unwrap_or(root()))?;
        fs::write(&path, text).with_context(|| format!("could not write {name}"))?;
        println!("wrote {name}");
    }
    Ok(())
}

/// Fails if any file is out of date.
pub fn check() -> Result<()> {
    let names: Vec<_> = stale(root(), files()?).into_iter().map(|(name, _)| name).collect();
    ensure!(names.is_empty(), "run `cargo xtask generate`; out of date: {}", names.join(", "));
    Ok(())
}

fn stale(folder: &Path, mut files: Files) -> Files {
    files.retain(|(name, text)| fs::read_to_string(folder.join(name)).ok().as_ref() != Some(text));
    files
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generated_files_are_up_to_date() {
        check().unwrap();
    }

    #[test]
    fn a_changed_or_missing_file_counts_as_drift() {
        let licence = fs::read_to_string(root().join("LICENSE-MIT")).unwrap();
        let drifted = vec![("LICENSE-MIT", format!("{licence} ")), ("absent", String::new())];
        assert_eq!(stale(root(), drifted.clone()), drifted);
        assert_eq!(stale(root(), vec![("LICENSE-MIT", licence)]), []);
    }
}
