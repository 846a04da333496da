//! Gripline's GDExtension.
