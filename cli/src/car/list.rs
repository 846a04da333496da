//! `gripline car list`.

use std::fmt;

use anyhow::Result;
use gripline::{CarSpec, Shelf};
use serde::{Serialize, Serializer};

use crate::lookup;
use crate::output::Format;

pub fn run(format: Format) -> Result<()> {
    let car = CarSpec::new(lookup::USUAL_CAR)?;
    let shelves = Shelf::ALL.iter().filter(|shelf| shelf.is_for_cars()).map(|&shelf| {
        let entries = shelf.names().map(|name| {
            let id = (shelf == Shelf::Surfaces).then(|| car.surface_id(name)).transpose()?;
            Ok(Entry { name, id, description: shelf.description(name)? })
        });
        Ok((shelf, entries.collect::<Result<_>>()?))
    });
    format.print(&Catalogue(shelves.collect::<Result<_>>()?))
}

/// The option of `car test` that puts an entry of a shelf to use.
pub fn option(shelf: Shelf, name: &str) -> String {
    match (shelf, shelf.key()) {
        (Shelf::Tyres, _) => format!("--tyres {name}"),
        (_, Some(key)) => format!("--set {key}={name}"),
        (_, None) => format!("--surface {name}"),
    }
}

struct Catalogue(Vec<(Shelf, Vec<Entry>)>);

#[derive(Serialize)]
struct Entry {
    name: &'static str,
    /// Only surfaces have one.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<u8>,
    description: String,
}

impl Serialize for Catalogue {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(shelf, entries)| (shelf.label(), entries)))
    }
}

impl fmt::Display for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (shelf, entries) in &self.0 {
            match shelf {
                Shelf::Cars => writeln!(f, "cars (gripline car test NAME)")?,
                _ => writeln!(f, "{} ({})", shelf.label(), option(*shelf, "NAME"))?,
            }
            for Entry { name, id, description } in entries {
                let id = id.map(|id| format!("{id:>2}  ")).unwrap_or_default();
                writeln!(f, "  {name:<14}{id}{description}")?;
            }
            writeln!(f)?;
        }
        writeln!(f, "`gripline car show NAME` says more about any of them.")
    }
}
