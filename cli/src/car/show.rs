//! `gripline car show`: which car, part or surface an argument means.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use gripline::Shelf;

use super::changes::Changes;
use super::part::Part;
use super::sheet;
use crate::lookup;
use crate::output::{self, Format};

#[derive(clap::Args)]
pub struct Arguments {
    /// A name from `car list`, or a car's JSON file. Where names clash, write tyres/sport
    #[arg(value_name = "NAME_OR_FILE")]
    what: PathBuf,
    #[command(flatten)]
    changes: Changes,
}

pub fn run(Arguments { what, changes }: &Arguments, format: Format) -> Result<()> {
    let found = built_in(what);
    let full_names = |found: &[(Shelf, &str)]| {
        Vec::from_iter(found.iter().map(|(shelf, name)| format!("{}/{name}", shelf.label())))
    };
    match found[..] {
        [] => {
            if let Ok(false) = what.try_exists() {
                bail!("{}: no such file, and no name that `gripline car list` has", what.display());
            }
            show_car(what, changes, &[], format)
        }
        [(Shelf::Cars, name), ..] => {
            show_car(Path::new(name), changes, &full_names(&found[1..]), format)
        }
        [(shelf, name)] => {
            ensure!(changes.is_empty(), "--set and --tyres change a car, and {name} is not one");
            let part = Part::new(shelf, name)?;
            match format {
                Format::Text => format.print(&part.explained()?),
                Format::Json => output::print_file(&part.car_file()),
            }
        }
        _ => bail!("{} could be {}; write one", what.display(), full_names(&found).join(" or ")),
    }
}

/// Every entry that `NAME` or `SHELF/NAME` stands for, cars first.
fn built_in(argument: &Path) -> Vec<(Shelf, &'static str)> {
    let argument = argument.to_str().unwrap_or_default().to_ascii_lowercase();
    let shelves = Shelf::ALL.iter().filter(|shelf| shelf.is_for_cars());
    let entries = shelves.flat_map(|&shelf| shelf.names().map(move |name| (shelf, name)));
    entries
        .filter(|(shelf, name)| {
            argument == *name || argument == format!("{}/{name}", shelf.label())
        })
        .collect()
}

fn show_car(car: &Path, changes: &Changes, namesakes: &[String], format: Format) -> Result<()> {
    let mut spec = changes.apply(car)?;
    if format == Format::Json {
        return output::print_file(&serde_json::from_str(&spec.to_json())?);
    }
    if !changes.is_empty() {
        // It tells of the car as it was.
        spec.description.clear();
    }
    let mut text = sheet::explain(&spec, &changes.title(&lookup::car_name(&spec, car)))?;
    if !namesakes.is_empty() {
        text += &format!("\nAlso of this name: {}\n", namesakes.join(", "));
    }
    format.print(&text)
}
