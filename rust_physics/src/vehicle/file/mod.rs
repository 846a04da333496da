//! Car files: JSON text to a checked [`CarSpec`].

pub mod brochure;
mod check;
mod merge;
mod schema;
mod surfaces;

use std::path::{Path, PathBuf};

use brochure::Brochure;
use serde_json::{Map, Value};

use super::corner::{MAX_PRESSURE_PA, WheelSpec};
use super::model::CarModel;
use super::spec::CarSpec;
use crate::error::Error;
use crate::files::catalogue::Shelf;
use crate::files::json::{self, MAX_BASES, object};
use crate::files::text;
use crate::math::Bounded;

/// The version of the car format that this library writes, and the newest that it reads.
const VERSION: u32 = 1;

impl CarSpec {
    /// A car from a catalogue name or from JSON text. It reads no file.
    ///
    /// # Errors
    /// If the name is unknown or the car is not valid. The message names the line or field.
    pub fn new(car: &str) -> Result<Self, Error> {
        CarModel::parse(car).map(|model| model.spec)
    }

    /// A car from a JSON file, with any .tir files and any base file that it names read in.
    ///
    /// # Errors
    /// If a file cannot be read or the car is not valid. The message names the file, and the line
    /// or field.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        load(path.as_ref(), 0)
    }

    /// This car with some fields changed, given as a JSON object such as
    /// `{"body.mass_kg": 1400, "assists": {"abs": 0}}`.
    ///
    /// # Errors
    /// If the JSON or the car that results is not valid.
    pub fn with(&self, changes: &str) -> Result<Self, Error> {
        CarModel::changed(self, changes).map(|model| model.spec)
    }

    /// The car of a file that has this one as its `base`, and these other fields. Unlike
    /// [`CarSpec::with`], a tyre's best pressure follows a new `pressure_pa`.
    ///
    /// # Errors
    /// As for [`CarSpec::with`].
    #[doc(hidden)]
    pub fn as_base_of(&self, fields: &str) -> Result<Self, Error> {
        let mut car = self.to_value();
        merge::apply(&mut car, object(text::accept(fields)?)?)?;
        CarModel::new(checked(car, None)?).map(|model| model.spec)
    }

    /// The car as a complete file, with no names of parts left in it.
    pub fn to_json(&self) -> String {
        format!("{:#}", self.to_value())
    }

    /// Letting air in or out of a tyre does not move its best pressure, which would otherwise
    /// follow `pressure_pa`.
    fn keep_best_pressures(&mut self, old: &Self) -> Result<(), Error> {
        for (index, (axle, was)) in self.axles.iter_mut().zip(&old.axles).enumerate() {
            let refilled = WheelSpec { pressure_pa: axle.wheel.pressure_pa, ..was.wheel.clone() };
            if axle.wheel != was.wheel && axle.wheel == refilled && axle.tyre == was.tyre {
                let tyre = old.fitted_tyre(index)?;
                let best_pa = was.wheel.mount(&tyre).best_pa();
                if best_pa != refilled.mount(&tyre).best_pa() {
                    axle.wheel.best_pressure_pa = Some(best_pa.at_most(MAX_PRESSURE_PA));
                }
            }
        }
        Ok(())
    }

    /// By way of text, so that 0.1 stays 0.1 and is not widened to 0.10000000149.
    fn to_value(&self) -> Value {
        crate::files::document::to_value(self)
    }
}

impl CarModel {
    pub fn parse(car: &str) -> Result<Self, Error> {
        let car = text::accept(car)?.trim_start();
        let is_name = car.chars().all(|c| c.is_alphanumeric() || " _-./\\:\r\n".contains(c));
        read(if is_name { Shelf::Cars.find(car.trim())? } else { car }, None, 0)
    }

    /// From a name, a file's object, or with a `folder` the path of a file. An object needs no version,
    /// since it lies in a document that has one.
    pub fn from_value(car: &Value, folder: Option<&Path>) -> Result<Self, Error> {
        match car {
            Value::String(name) if name.to_ascii_lowercase().ends_with(".json") => {
                Self::new(load(&beside(folder, name, "give the file's text")?, 0)?)
            }
            Value::String(car) => Self::parse(car),
            Value::Object(fields) => {
                let mut fields = fields.clone();
                fields.entry("version").or_insert(VERSION.into());
                read(&Value::Object(fields).to_string(), folder, 0)
            }
            _ => Err(Error::data("give a car's name, or an object")),
        }
    }

    /// Checks a spec that may have been edited by hand since it was read.
    pub fn from_spec(spec: &CarSpec) -> Result<Self, Error> {
        Self::new(checked(spec.to_value(), None)?)
    }

    pub fn changed(spec: &CarSpec, changes: &str) -> Result<Self, Error> {
        let mut car = spec.to_value();
        merge::apply(&mut car, object(text::accept(changes)?)?)?;
        let mut changed = checked(car, None)?;
        changed.keep_best_pressures(spec)?;
        Self::new(changed)
    }
}

fn load(path: &Path, bases: usize) -> Result<CarSpec, Error> {
    let json = text::read(path, text::MAX_FILE_BYTES)?;
    match read(&json, Some(text::folder_of(path)), bases) {
        Ok(model) => Ok(model.spec),
        Err(error) => Err(error.within(path.display())),
    }
}

/// `folder` is where other files are looked for. Text from a host or a network has none.
fn read(json: &str, folder: Option<&Path>, bases: usize) -> Result<CarModel, Error> {
    let mut document = object(json)?;
    json::require_version(&document, VERSION)?;
    if document.contains_key("base") {
        // What the base says of itself is not true of this car.
        document.entry("description").or_insert(Value::Null);
    }
    let mut car = starting_point(&mut document, folder, bases)?;
    merge::apply(&mut car, document)?;
    CarModel::new(checked(car, folder)?)
}

/// The car that a document's `brochure`, or a `base` that is a file, stands for.
fn starting_point(
    document: &mut Map<String, Value>,
    folder: Option<&Path>,
    bases: usize,
) -> Result<Value, Error> {
    let mut car = Value::Null;
    if let Some(figures) = document.shift_remove("brochure") {
        if document.contains_key("base") {
            return Err(Error::data("give a base or a brochure, not both"));
        }
        let fields = json::typed::<Brochure>(&figures).and_then(|it| it.fields());
        merge::apply(&mut car, fields.map_err(|error| error.within("brochure"))?)?;
    } else if let Some(Value::String(name)) = document.get("base")
        && name.to_ascii_lowercase().ends_with(".json")
    {
        if bases == MAX_BASES {
            return Err(Error::data(format!(
                "base: more than {MAX_BASES} files deep; is one its own base?"
            )));
        }
        let base =
            beside(folder, name, "give a built-in name").and_then(|path| load(&path, bases + 1));
        car = base.map_err(|error| error.within("base"))?.to_value();
        document.shift_remove("base");
    }
    Ok(car)
}

fn beside(folder: Option<&Path>, name: &str, advice: &str) -> Result<PathBuf, Error> {
    folder.map(|folder| folder.join(name.replace('\\', "/"))).ok_or_else(|| {
        Error::data(format!(
            "a car given as text cannot name a file; load the car from a path, or {advice}"
        ))
    })
}

/// The spec that a merged document stands for, with its .tir files read in.
pub(crate) fn checked(mut car: Value, folder: Option<&Path>) -> Result<CarSpec, Error> {
    json::tidy(&mut car);
    json::check_version(&car["version"], VERSION)?;
    if let Some(mut trailer) = car["trailer"].as_object().cloned().map(Value::Object) {
        trailer["version"] = VERSION.into();
        car["trailer"] =
            checked(trailer, folder).map_err(|error| error.within("trailer"))?.to_value();
    }
    let mut spec = check::car(&car)?;
    spec.assists.body.take_if(|it| *it == Default::default());
    for (index, axle) in spec.axles.iter_mut().enumerate() {
        if let Some(name) = axle.tyre.tir_file.take() {
            let tir = read_tir(&name, folder);
            axle.tyre.tir =
                Some(tir.map_err(|e| e.within(format_args!("axles[{index}].tyre.tir_file")))?);
        }
    }
    Ok(spec)
}

fn read_tir(name: &str, folder: Option<&Path>) -> Result<String, Error> {
    let path = beside(folder, name, "put the file's text in \"tir\"")?;
    let tir = text::read(&path, text::MAX_FILE_BYTES)?;
    crate::tyre::Tyre::from_tir(&tir).map_err(|error| error.within(path.display()))?;
    Ok(tir)
}
