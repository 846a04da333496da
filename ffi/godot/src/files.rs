//! Cars, circuits, arenas and set-ups that are, or name, files.
//!
//! Godot opens each file, since only it knows where `res://` and `user://` lead, and an exported
//! game's are in a pack. What a file holds then takes the place of its name in the JSON.

use std::path::{Path, PathBuf};

use godot::classes::FileAccess;
use godot::classes::file_access::ModeFlags;
use godot::prelude::*;
use gripline::text::{MAX_FILE_BYTES, decode};
use gripline::{
    ArenaSpec, CarSpec, CircuitSpec, CourseSpec, PhysicsSim, PitchSpec, RallySpec, StageSpec,
};
use gripline_abi::{Failure, Status};
use serde_json::Value;

use crate::json::{self, Fields};
use crate::status::within;

/// A file may be based on a file, and that on another, this many times.
const MAX_BASES: usize = 8;
const CSV_ADVICE: &str = "; to export a .csv, set Import As to Keep File in the Import dock";

/// Finds any fault in a file's text, while its name is still known.
type Check = fn(&str) -> Result<(), gripline::Error>;

/// Where the names of files are looked up.
#[derive(Clone, Default)]
pub struct Folder {
    /// Empty for the top of the project.
    path: GString,
    /// How many files lead here.
    depth: usize,
}

/// `car` is a catalogue name, JSON text, or a path that ends in `.json`.
pub fn sim(car: &str) -> Result<PhysicsSim, Failure> {
    Ok(match is_json_file(car) {
        true => PhysicsSim::from_spec(&Folder::default().car_file(car)?)?,
        false => PhysicsSim::new(car)?,
    })
}

/// Whether a string is a path, and not a built-in name or the text of a file.
pub fn is_file(given: &str) -> bool {
    is_lone_line(given) && given.contains(['.', '/'])
}

/// Whether it is one line at most, and neither JSON nor GPX.
fn is_lone_line(text: &str) -> bool {
    let text = text.trim_start_matches('\u{FEFF}').trim();
    !text.starts_with(['{', '<']) && !text.contains(['\n', '\r'])
}

fn is_json_file(given: &str) -> bool {
    given.trim().to_ascii_lowercase().ends_with(".json")
}

fn stem(path: &str) -> String {
    Path::new(path).file_stem().unwrap_or_default().display().to_string()
}

impl Folder {
    /// Gives `read` a file's text and its folder. A failure names the file.
    pub fn open<T>(
        &self,
        name: &str,
        max_bytes: usize,
        read: impl FnOnce(&str, &Self) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let path = self.find(name);
        let folder = Self { path: path.get_base_dir(), depth: self.depth + 1 };
        self.text(&path, max_bytes).and_then(|text| read(&text, &folder)).map_err(within(path))
    }

    fn find(&self, name: &str) -> GString {
        let name = GString::from(name.trim());
        if name.is_absolute_path() { name } else { self.path.path_join(&name) }.simplify_path()
    }

    fn text(&self, path: &GString, max_bytes: usize) -> Result<String, Failure> {
        self.bytes(path, max_bytes).map(|bytes| decode(bytes.as_slice()))
    }

    fn bytes(&self, path: &GString, max_bytes: usize) -> Result<PackedByteArray, Failure> {
        let invalid = |reason| Err(Failure::new(Status::InvalidData, reason));
        if self.depth > MAX_BASES {
            return invalid(format!("over {MAX_BASES} files deep; is one its own base?"));
        }
        let mut file = FileAccess::open(path, ModeFlags::READ).ok_or_else(|| {
            let reason = FileAccess::get_open_error();
            let is_imported = path.begins_with("res://") && path.to_lower().ends_with(".csv");
            let advice = if is_imported { CSV_ADVICE } else { "" };
            Failure::new(Status::Io, format!("could not be opened ({reason:?}){advice}"))
        })?;
        match file.get_length() {
            length if length > max_bytes as u64 => {
                invalid(format!("larger than the limit of {} KiB", max_bytes / 1024))
            }
            length => Ok(file.get_buffer(length as i64)),
        }
    }

    /// Reads in the files of a match's set-up.
    pub fn fill_setup(&self, setup: &mut Fields) -> Result<(), Failure> {
        if let Some(venue) = setup.get_mut("venue") {
            if venue.as_str().is_some_and(is_file) {
                let name = venue.as_str().unwrap_or_default().trim().to_ascii_lowercase();
                let kind = if name.ends_with(".glb") || name.ends_with(".gltf") {
                    "course"
                } else {
                    "circuit"
                };
                *venue = serde_json::json!({ kind: venue.take() });
            }
            self.fill_circuit(venue.get_mut("circuit")).map_err(within("venue.circuit"))?;
            self.fill_arena(venue.get_mut("arena")).map_err(within("venue.arena"))?;
            self.fill_course(venue.get_mut("course")).map_err(within("venue.course"))?;
            let checks: [(_, Check); 3] = [
                ("stage", |text| StageSpec::new(text).map(drop)),
                ("rally", |text| RallySpec::new(text).map(drop)),
                ("pitch", |text| PitchSpec::new(text).map(drop)),
            ];
            for (kind, check) in checks {
                self.fill_json(venue.get_mut(kind), check)
                    .map_err(within(format!("venue.{kind}")))?;
            }
        }
        let seats = setup.get_mut("seats").and_then(Value::as_array_mut).into_iter().flatten();
        // The core refuses any more.
        seats.take(gripline::Match::MAX_SEATS).enumerate().try_for_each(|(index, seat)| {
            self.fill_car(seat.get_mut("car")).map_err(within(format!("seats[{index}]: car")))
        })
    }

    /// Reads in a circuit that is a file, or is based on one.
    pub fn fill_circuit(&self, circuit: Option<&mut Value>) -> Result<(), Failure> {
        match circuit {
            Some(Value::Object(fields)) => {
                self.fill_circuit(fields.get_mut("base")).map_err(within("base"))
            }
            Some(circuit) if circuit.as_str().is_some_and(is_file) => {
                let spec = self.circuit(circuit.as_str().unwrap_or_default())?;
                json::parse(&spec.to_json()).map(|fields| *circuit = fields.into())
            }
            _ => Ok(()),
        }
    }

    /// From a built-in name, a path, or a file's text.
    pub fn circuit(&self, given: &str) -> Result<CircuitSpec, Failure> {
        if !is_file(given) {
            return self.circuit_text(given);
        }
        let mut spec = self.open(given, CircuitSpec::MAX_FILE_BYTES, |text, here| {
            // The core would take a lone line for a circuit's name.
            match is_lone_line(text) {
                true => Err(Failure::new(Status::InvalidData, "there is no table of points in it")),
                false => here.circuit_text(text),
            }
        })?;
        if spec.name.is_empty() {
            spec.name = stem(given);
        }
        Ok(spec)
    }

    fn circuit_text(&self, text: &str) -> Result<CircuitSpec, Failure> {
        if !text.trim_start().starts_with('{') {
            return Ok(CircuitSpec::new(text)?);
        }
        let mut circuit = json::parse(text)?.into();
        self.fill_circuit(Some(&mut circuit))?;
        Ok(CircuitSpec::new(&circuit.to_string())?)
    }

    /// Reads in a course that is a file of ours, or glTF, or is based on one.
    fn fill_course(&self, course: Option<&mut Value>) -> Result<(), Failure> {
        if let Some(Value::Object(fields)) = course {
            return self.fill_course(fields.get_mut("base")).map_err(within("base"));
        }
        let Some(course) = course.filter(|it| it.as_str().is_some_and(is_file)) else {
            return Ok(());
        };
        let path = self.find(course.as_str().unwrap_or_default());
        let beside = |name: &str| {
            let path = path.get_base_dir().path_join(name);
            let bytes = self.bytes(&path, CourseSpec::MAX_FILE_BYTES).map_err(within(&path));
            bytes
                .map(|it| it.to_vec())
                .map_err(|failure| std::io::Error::other(failure.to_string()))
        };
        let bytes = self.bytes(&path, CourseSpec::MAX_FILE_BYTES).map_err(within(&path))?;
        let spec = CourseSpec::from_bytes(bytes.as_slice(), beside).map_err(Failure::from);
        *course = serde_json::json!(spec.map_err(within(&path))?);
        Ok(())
    }

    /// Reads in a file that names no other.
    fn fill_json(&self, given: Option<&mut Value>, check: Check) -> Result<(), Failure> {
        if let Some(given) = given.filter(|it| it.as_str().is_some_and(is_file)) {
            *given = self
                .open(given.as_str().unwrap_or_default(), MAX_FILE_BYTES, |text, _| {
                    json::parse(text).and_then(|fields| Ok(check(text).map(|()| fields)?))
                })?
                .into();
        }
        Ok(())
    }

    /// Reads in an arena that is a file, or is based on one.
    fn fill_arena(&self, arena: Option<&mut Value>) -> Result<(), Failure> {
        match arena {
            Some(Value::Object(fields)) => {
                self.fill_arena(fields.get_mut("base")).map_err(within("base"))
            }
            Some(arena) if arena.as_str().is_some_and(is_file) => {
                let spec = self.arena_file(arena.as_str().unwrap_or_default())?;
                *arena = serde_json::json!(spec);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn arena_file(&self, name: &str) -> Result<ArenaSpec, Failure> {
        let mut spec = self.open(name, MAX_FILE_BYTES, |text, here| {
            let mut arena = json::parse(text)?.into();
            here.fill_arena(Some(&mut arena))?;
            Ok(ArenaSpec::new(&arena.to_string())?)
        })?;
        if spec.name.is_empty() {
            spec.name = stem(name);
        }
        Ok(spec)
    }

    /// Reads in a car that is a file, or is based on one.
    pub fn fill_car(&self, car: Option<&mut Value>) -> Result<(), Failure> {
        let Some(car) = car else { return Ok(()) };
        let spec = match &*car {
            Value::String(name) if is_json_file(name) => Some(self.car_file(name)?),
            Value::Object(fields) => self.on_base_file(fields.clone())?,
            _ => None,
        };
        spec.map_or(Ok(()), |it| json::parse(&it.to_json()).map(|fields| *car = fields.into()))
    }

    /// A file in a pack has no folder on disk, so it can name no .tir file.
    fn car_file(&self, name: &str) -> Result<CarSpec, Failure> {
        let on_disk = FileAccess::open(&self.find(name), ModeFlags::READ)
            .map(|file| PathBuf::from(file.get_path_absolute().to_string()))
            .filter(|path| path.is_file());
        if let Some(path) = on_disk {
            return Ok(CarSpec::load(path)?);
        }
        self.open(name, MAX_FILE_BYTES, |text, here| {
            here.on_base_file(json::parse(text)?)?.map_or_else(|| Ok(CarSpec::new(text)?), Ok)
        })
    }

    /// The car that these fields make, if their `base` is a file.
    fn on_base_file(&self, mut fields: Fields) -> Result<Option<CarSpec>, Failure> {
        match fields.shift_remove("base") {
            Some(Value::String(name)) if is_json_file(&name) => {
                let base = self.car_file(&name).map_err(within("base"))?;
                Ok(Some(base.as_base_of(&Value::Object(fields).to_string())?))
            }
            _ => Ok(None),
        }
    }
}
