//! From bytes and text to checked values.

pub(crate) mod catalogue;
pub(crate) mod document;
pub(crate) mod gltf;
pub(crate) mod json;
pub(crate) mod packed;
pub mod table;
pub mod text;
