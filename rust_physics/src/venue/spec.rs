//! A venue as a set-up gives it.

use serde::Deserialize;
use serde_json::Value;

use crate::files::catalogue::Shelf;

/// One kind of venue, or with none an endless plain.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct VenueSpec {
    pub circuit: Option<Value>,
    pub arena: Option<Value>,
    pub stage: Option<Value>,
    pub rally: Option<Value>,
    pub pitch: Option<Value>,
    pub course: Option<Value>,
    /// The plain's, the circuit's road's or the arena's floor's.
    pub surface: Option<String>,
    pub pads: Vec<Value>,
    /// Paths for bots that have none of their own.
    pub streets: Option<Value>,
}

impl VenueSpec {
    /// The field that a built-in venue's name belongs in. Anything else is taken for a circuit.
    pub fn kind_named(name: &str) -> &'static str {
        let is_on = |shelf: Shelf, name: &str| shelf.find(name).is_ok();
        match name.rsplit_once('-') {
            Some((rally, _)) if is_on(Shelf::Rallies, rally) && !name.contains('.') => "stage",
            _ if is_on(Shelf::Rallies, name) => "rally",
            _ if is_on(Shelf::Arenas, name) => "arena",
            _ if is_on(Shelf::Pitches, name) => "pitch",
            _ if is_on(Shelf::Courses, name)
                || [".glb", ".gltf"].iter().any(|it| name.to_ascii_lowercase().ends_with(it)) =>
            {
                "course"
            }
            _ => "circuit",
        }
    }

    /// The name of each kind that is given.
    pub fn kinds(&self) -> impl Iterator<Item = &'static str> {
        let all = [
            (&self.circuit, "circuit"),
            (&self.arena, "arena"),
            (&self.stage, "stage"),
            (&self.rally, "rally"),
            (&self.pitch, "pitch"),
            (&self.course, "course"),
        ];
        all.into_iter().filter_map(|(given, kind)| given.is_some().then_some(kind))
    }
}
