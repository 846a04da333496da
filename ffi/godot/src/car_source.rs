//! A car from whatever a script names it by.

use std::path::PathBuf;

use godot::classes::FileAccess;
use godot::classes::file_access::ModeFlags;
use gripline::text::{MAX_FILE_BYTES, decode};
use gripline::{CarSpec, PhysicsSim};
use gripline_c::{Failure, Status};

/// `car` is a catalogue name, JSON text, or a path that ends in `.json`.
pub fn load(car: &str) -> Result<PhysicsSim, Failure> {
    if car.trim().to_ascii_lowercase().ends_with(".json") {
        load_file(car.trim())
    } else {
        Ok(PhysicsSim::new(car)?)
    }
}

/// Godot opens the file, since only it knows where `res://` and `user://` lead. A file in an
/// exported game's pack has no folder on disk, so it is read as text and can name no .tir file.
fn load_file(path: &str) -> Result<PhysicsSim, Failure> {
    let mut file = FileAccess::open(path, ModeFlags::READ).ok_or_else(|| {
        let reason = FileAccess::get_open_error();
        Failure::new(Status::Io, format!("{path}: could not be opened ({reason:?})"))
    })?;
    let on_disk = PathBuf::from(file.get_path_absolute().to_string());
    if on_disk.is_file() {
        return Ok(PhysicsSim::from_spec(&CarSpec::load(on_disk)?)?);
    }
    // One byte past the limit is enough for the core to refuse it.
    let length = file.get_length().min(MAX_FILE_BYTES as u64 + 1);
    let bytes = file.get_buffer(length as i64);
    Ok(PhysicsSim::new(&decode(bytes.as_slice())).map_err(|error| error.within(path))?)
}
