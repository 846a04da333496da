//! Gripline's GDExtension. The library also exports the C functions, over the same handles.

mod car_source;
mod json;
mod physics_sim;

use godot::init::{ExtensionLibrary, gdextension};

struct Gripline;

// SAFETY: the library registers classes and nothing else, and gdext checks each call to them.
#[gdextension]
unsafe impl ExtensionLibrary for Gripline {}
