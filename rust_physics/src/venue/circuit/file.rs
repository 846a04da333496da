//! Reading a circuit from a name, JSON, GeoJSON, GPX or CSV.

use std::path::Path;

use serde_json::Value;

use super::spec::{self, CircuitSpec};
use super::{geojson, gpx, sheet};
use crate::error::Error;
use crate::files::catalogue::Shelf;
use crate::files::json::{self, MAX_BASES};
use crate::files::text;
use crate::files::text::excerpt;

impl CircuitSpec {
    /// The largest circuit file, or text, that is read.
    pub const MAX_FILE_BYTES: usize = 8 << 20;

    /// A circuit from a built-in name, or from the text of a file. It reads no file.
    ///
    /// # Errors
    /// If the name is unknown or the text is not valid. The message names the line or field.
    pub fn new(name_or_text: &str) -> Result<Self, Error> {
        Self::from_value(name_or_text.into(), None)
    }

    /// As [`CircuitSpec::new`], or from the path of a JSON, CSV, GeoJSON or GPX file. A built-in name
    /// wins over a file's.
    ///
    /// # Errors
    /// If the file cannot be read or is not valid. The message names it, and the line or field.
    pub fn load(circuit: impl AsRef<Path>) -> Result<Self, Error> {
        let (path, source) = (circuit.as_ref(), Source { folder: Some(Path::new("")), bases: 0 });
        path.to_str().map_or_else(|| source.file(path), |given| source.string(given))
    }

    /// From a string as for [`CircuitSpec::load`], or from an object. Files are looked for in
    /// `folder`. Text from a host or a network has none, and can name no file.
    pub(crate) fn from_value(given: Value, folder: Option<&Path>) -> Result<Self, Error> {
        Source { folder, bases: 0 }.value(given)
    }

    /// The circuit as a complete file of plain points.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).unwrap_or_default()
    }

    /// Checks a spec that may have been edited since it was read.
    pub(super) fn check(&self) -> Result<(), Error> {
        self.check_points()?;
        let fields = serde_json::to_value(Self {
            points: Vec::new(),
            heights_m: Vec::new(),
            banking_rad: Vec::new(),
            ..self.clone()
        });
        let fields = fields.unwrap_or_default();
        spec::check_version(&fields["version"])?;
        json::typed::<Self>(&fields).map(drop)
    }
}

#[derive(Clone, Copy)]
struct Source<'a> {
    folder: Option<&'a Path>,
    /// How many bases lead here.
    bases: usize,
}

impl Source<'_> {
    fn value(self, given: Value) -> Result<CircuitSpec, Error> {
        let mut fields = match given {
            Value::String(given) => return self.string(&given),
            Value::Object(ref fields) if fields.contains_key("type") => {
                return geojson::read(&given);
            }
            Value::Object(fields) => fields,
            _ => return Err(Error::data("give a circuit's name, its file, or an object")),
        };
        spec::check_version(fields.get("version").unwrap_or(&Value::Null))?;
        let mut whole = match fields.shift_remove("base") {
            None | Some(Value::Null) => Value::Null,
            Some(base) => serde_json::to_value(self.base(base)?).unwrap_or_default(),
        };
        // A base's heights belong to its own points.
        if let Some(base) = whole.as_object_mut().filter(|_| fields.contains_key("points")) {
            base.retain(|key, _| key != "heights_m" && key != "banking_rad");
        }
        json::overlay(&mut whole, fields.into());
        let spec: CircuitSpec = json::tidied(whole)?;
        spec.check_points()?;
        Ok(spec)
    }

    fn base(self, base: Value) -> Result<CircuitSpec, Error> {
        let spec = match self.bases {
            MAX_BASES => Err(Error::data(format!("over {MAX_BASES} deep; is one its own base?"))),
            bases => Self { bases: bases + 1, ..self }.value(base),
        };
        spec.map_err(|error| error.within("base"))
    }

    /// A built-in name, a path, or a file's text.
    fn string(self, given: &str) -> Result<CircuitSpec, Error> {
        let given = text::accept_up_to(given, CircuitSpec::MAX_FILE_BYTES)?;
        let name = given.trim();
        if name.starts_with(['{', '<']) || name.contains(['\n', '\r']) {
            return self.text(given);
        }
        match (Shelf::Circuits.find(name), self.folder.map(|folder| folder.join(name))) {
            (Ok(built_in), _) => self.text(built_in),
            (Err(_), Some(path)) if name.contains(['.', '/', '\\']) || path.is_file() => {
                self.file(&path)
            }
            (Err(_), None) if name.contains('.') => Err(Error::data(format!(
                "\"{}\" is a file, which only a file can name; give its text",
                excerpt(name)
            ))),
            (Err(unknown), _) => Err(unknown),
        }
    }

    fn file(self, path: &Path) -> Result<CircuitSpec, Error> {
        let text = text::read(path, CircuitSpec::MAX_FILE_BYTES)?;
        let mut spec = Source { folder: path.parent(), ..self }
            .text(&text)
            .map_err(|error| error.within(path.display()))?;
        if spec.name.is_empty() {
            spec.name = excerpt(&path.file_stem().unwrap_or_default().to_string_lossy());
        }
        Ok(spec)
    }

    fn text(self, text: &str) -> Result<CircuitSpec, Error> {
        if text.trim().is_empty() {
            return Err(Error::data("it is empty"));
        }
        if text.trim_start().starts_with('<') {
            return gpx::read(text);
        }
        // On any line, so that JSON under a stray comment is refused as JSON.
        match text.lines().any(|line| line.trim_start().starts_with('{')) {
            true => self.value(json::object(text)?.into()),
            false => sheet::read(text),
        }
    }
}
