//! Gripline's GDExtension. The library also exports the C functions, over the same handles.

mod bot;
mod car;
mod controls;
mod course;
mod editor;
mod files;
mod fleet;
mod game;
mod ghost;
mod ground;
mod hosted_snapshots;
mod json;
mod lattice;
mod physics_sim;
mod pilot;
mod records;
mod rollback;
mod route;
mod saved;
mod seat;
mod senses;
mod shared;
mod skid_marks;
mod snapshots;
mod sound;
mod source;
mod status;
mod telemetry;
mod verifier;
mod wheel;

use godot::init::{ExtensionLibrary, InitStage, gdextension};

struct Gripline;

// SAFETY: the library registers classes and nothing else, and gdext checks each call to them.
// On iOS every extension is linked into one program, so the entry needs a name of its own.
#[gdextension(entry_symbol = gripline_godot_init)]
unsafe impl ExtensionLibrary for Gripline {
    fn on_stage_deinit(stage: InitStage) {
        // Godot is about to unload the code that the worker threads sleep in.
        if stage == InitStage::Scene {
            _ = gripline_abi::many::set_threads(1);
        }
    }
}
