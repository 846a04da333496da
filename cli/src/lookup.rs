//! Arguments that are a built-in name or a path. The name wins; `./NAME` is always a file.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use gripline::{
    ArenaSpec, CarSpec, CircuitSpec, PersonalitySpec, PitchSpec, Shelf, StageSpec, Tyre, text,
};
use serde_json::json;

use crate::output;

/// The car to use when none is named. A built-in tyre has no size, and takes this car's front one.
pub const USUAL_CAR: &str = "coupe";

/// What each shelf of venues holds, and the command that takes it.
const VENUES: [(Shelf, &str, &str); 5] = [
    (Shelf::Circuits, "a circuit", "race --track"),
    (Shelf::Arenas, "an arena", "derby --arena"),
    (Shelf::Rallies, "a rally", "rally --rally"),
    (Shelf::Courses, "a course", "attack --course"),
    (Shelf::Pitches, "a pitch", "football --pitch"),
];

pub enum Source<'a> {
    BuiltIn(&'a str),
    File(&'a Path),
}

pub fn source(shelf: Shelf, argument: &Path) -> Result<Source<'_>> {
    if let Some(name) = argument.to_str().filter(|name| shelf.find(name).is_ok()) {
        return Ok(Source::BuiltIn(name));
    }
    if let Ok(false) = argument.try_exists() {
        let is_venue = VENUES.iter().any(|it| it.0 == shelf);
        let hint = if is_venue { elsewhere(argument) } else { String::new() };
        let (argument, label, names) = (argument.display(), shelf.label(), names(shelf));
        bail!("{argument}: no such file, and not among the built-in {label}: {names}{hint}");
    }
    Ok(Source::File(argument))
}

/// A line that points to the command for a venue of another kind, if the argument names one.
fn elsewhere(argument: &Path) -> String {
    let name = argument.to_string_lossy();
    let shelved = VENUES.iter().find(|it| it.0.find(&name).is_ok()).map(|it| (it.1, it.2));
    let found = shelved.or_else(|| official_stage(argument).map(|_| ("a stage", "rally --stage")));
    let hint = |(kind, command)| format!("\n{name} is {kind}; try `gripline {command} {name}`");
    found.map(hint).unwrap_or_default()
}

fn official_stage(argument: &Path) -> Option<StageSpec> {
    let id = argument.to_str()?.trim();
    StageSpec::official().into_iter().find(|it| it.id.eq_ignore_ascii_case(id))
}

/// What is on a shelf, as a list to print.
pub fn names(shelf: Shelf) -> String {
    shelf.names().collect::<Vec<_>>().join(", ")
}

/// Says what is legal in a file, but most likely a mistake.
fn warn(path: &Path, warnings: impl IntoIterator<Item = String>) {
    for warning in warnings {
        output::print_error(format_args!("warning: {}: {warning}", path.display()));
    }
}

pub fn car(argument: &Path) -> Result<CarSpec> {
    Ok(match source(Shelf::Cars, argument)? {
        Source::BuiltIn(name) => CarSpec::new(name)?,
        Source::File(path) => {
            let car = CarSpec::load(path)?;
            warn(path, car.warnings());
            car
        }
    })
}

pub fn circuit(argument: &Path) -> Result<CircuitSpec> {
    Ok(match source(Shelf::Circuits, argument)? {
        Source::BuiltIn(name) => CircuitSpec::new(name)?,
        Source::File(path) => CircuitSpec::load(path)?,
    })
}

pub fn arena(argument: &Path) -> Result<ArenaSpec> {
    Ok(match source(Shelf::Arenas, argument)? {
        Source::BuiltIn(name) => ArenaSpec::new(name)?,
        Source::File(path) => ArenaSpec::load(path)?,
    })
}

pub fn pitch(argument: &Path) -> Result<PitchSpec> {
    Ok(match source(Shelf::Pitches, argument)? {
        Source::BuiltIn(name) => PitchSpec::new(name)?,
        Source::File(path) => PitchSpec::load(path)?,
    })
}

pub fn stage(argument: &Path) -> Result<StageSpec> {
    if let Some(stage) = official_stage(argument) {
        return Ok(stage);
    }
    ensure!(
        !matches!(argument.try_exists(), Ok(false)),
        "{}: no such file, and not among the official stages, which `gripline rally --list` gives{}",
        argument.display(),
        elsewhere(argument)
    );
    Ok(StageSpec::load(argument)?)
}

/// The text of a file that must hold an object, since any other text would be taken for a name.
pub fn object_text(path: &Path) -> Result<String> {
    let (json, place) = (text::read(path, text::MAX_FILE_BYTES)?, path.display());
    ensure!(json.trim_start().starts_with('{'), "{place}: expected a JSON object, in {{ and }}");
    Ok(json)
}

pub fn personality(argument: &Path) -> Result<PersonalitySpec> {
    let mut spec = match source(Shelf::Personalities, argument)? {
        Source::BuiltIn(name) => PersonalitySpec::new(name)?,
        Source::File(path) => {
            PersonalitySpec::new(&object_text(path)?).with_context(|| path.display().to_string())?
        }
    };
    if spec.name.is_empty() {
        spec.name = title(argument);
    }
    Ok(spec)
}

pub fn tyre(argument: &Path) -> Result<Tyre> {
    Ok(match source(Shelf::Tyres, argument)? {
        Source::BuiltIn(_) => with_tyres(&CarSpec::new(USUAL_CAR)?, argument)?.tyre(0)?,
        Source::File(path) => {
            let tyre = Tyre::load(path)?;
            warn(path, tyre.warning());
            tyre
        }
    })
}

/// The car with this tyre on every wheel.
pub fn with_tyres(car: &CarSpec, argument: &Path) -> Result<CarSpec> {
    let tyres = match source(Shelf::Tyres, argument)? {
        Source::BuiltIn(name) => json!(name),
        Source::File(path) => {
            let tir = text::read(path, text::MAX_FILE_BYTES)?;
            // Checked alone first, so that a fault in the file is not laid on one of the car's axles.
            warn(path, Tyre::from_tir(&tir).with_context(|| path.display().to_string())?.warning());
            json!({ "tir": tir })
        }
    };
    car.with(&json!({ "tyres": tyres }).to_string()).with_context(|| argument.display().to_string())
}

/// What to call an argument in a heading.
pub fn title(argument: &Path) -> String {
    argument.file_name().unwrap_or(argument.as_os_str()).to_string_lossy().into_owned()
}

/// What a car calls the surface with this id.
pub fn surface_name(car: &CarSpec, id: u8) -> String {
    let known = car.all_surfaces().into_iter().find(|(_, it)| it.id == id);
    known.map_or_else(|| id.to_string(), |(name, _)| name)
}

/// A car's own name, or its file's if it has none.
pub fn car_name(spec: &CarSpec, argument: &Path) -> String {
    if spec.name.is_empty() { title(argument) } else { spec.name.clone() }
}
