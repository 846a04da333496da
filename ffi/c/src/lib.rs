//! Gripline's C ABI.
