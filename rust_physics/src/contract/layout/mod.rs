//! Every flat-array layout, each defined once. The C constants, the C# and GDScript names and the
//! docs page are generated from [`LAYOUTS`].
//!
//! A slot keeps its index for good. New ones take reserved slots, which read as zero until then.

mod car;
mod effects;
mod football;
mod game;
mod stage;

pub use car::*;
pub use effects::*;
pub use football::*;
pub use game::*;
pub use stage::*;

/// Every table.
pub const LAYOUTS: &[Layout] = &{
    const FILES: &[&[Layout]] =
        &[car::TABLES, game::TABLES, stage::TABLES, football::TABLES, effects::TABLES];
    const COUNT: usize = car::TABLES.len()
        + game::TABLES.len()
        + stage::TABLES.len()
        + football::TABLES.len()
        + effects::TABLES.len();
    let (mut all, mut file, mut filled) = ([input::LAYOUT; COUNT], 0, 0);
    while file < FILES.len() {
        all.split_at_mut(filled).1.split_at_mut(FILES[file].len()).0.copy_from_slice(FILES[file]);
        (filled, file) = (filled + FILES[file].len(), file + 1);
    }
    all
};

/// A named number: the index of a slot, or a code.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Slot {
    /// The constant's name, in upper case. `describe` gives it in lower case.
    pub name: &'static str,
    /// Its place in the record, or the code's value.
    pub index: usize,
    /// What it means.
    pub doc: &'static str,
}

/// One record's slots, or one set of codes.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Layout {
    /// The name of its Rust module, such as `wheel_output`.
    pub name: &'static str,
    /// What it is.
    pub doc: &'static str,
    /// The record's length, reserved slots included. Codes have none.
    pub stride: Option<usize>,
    /// Its slots, in order.
    pub slots: &'static [Slot],
}

macro_rules! layouts {
    ($(#[doc = $about:literal] $module:ident $([$stride:literal])? {
        $($index:literal $name:ident $doc:literal)*
    })*) => {
        $(
            #[doc = $about]
            pub mod $module {
                $(
                    /// The record's length, reserved slots included.
                    pub const STRIDE: usize = $stride;
                )?
                $(#[doc = $doc] pub const $name: usize = $index;)*
                /// This table, as data.
                pub const LAYOUT: $crate::contract::Layout = $crate::contract::Layout {
                    name: stringify!($module),
                    doc: $about.trim_ascii(),
                    stride: [$(Some($stride),)? None][0],
                    slots: &[$($crate::contract::Slot { name: stringify!($name), index: $index, doc: $doc }),*],
                };
            }
        )*
        pub(super) const TABLES: &[$crate::contract::Layout] = &[$($module::LAYOUT),*];
    };
}

use layouts;
