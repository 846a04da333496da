//! How a stored type stands for a live one.
//!
//! Stored types are written out apart from the live structs. So a live struct can change freely, and the compiler
//! then points at the conversion, while the files stay as they are.

use serde::{Deserialize, Serialize};

use crate::math::{Lanes, Quat, Vec2, Vec3};
use crate::modes::PlayerStats;
use crate::road::Place;
use crate::vehicle::Controls;

pub(super) trait Stored<Live> {
    fn store(live: &Live) -> Self;
    fn load(self) -> Live;
}

/// Values whose own form in JSON is part of every format.
macro_rules! stored_as_they_are {
    ($($type:ty),*) => {$(
        impl Stored<$type> for $type {
            fn store(live: &Self) -> Self { *live }
            fn load(self) -> Self { self }
        }
    )*};
}

stored_as_they_are!(bool, i8, u8, u32, u64, usize, f32, f64);
stored_as_they_are!(Lanes, Vec2, Vec3, Vec3<f64>, Vec3<Lanes>, Quat, Place, Controls, PlayerStats);

impl<L, S: Stored<L>> Stored<Option<L>> for Option<S> {
    fn store(live: &Option<L>) -> Self {
        live.as_ref().map(S::store)
    }
    fn load(self) -> Option<L> {
        self.map(S::load)
    }
}

impl<L, S: Stored<L>> Stored<Vec<L>> for Vec<S> {
    fn store(live: &Vec<L>) -> Self {
        live.iter().map(S::store).collect()
    }
    fn load(self) -> Vec<L> {
        self.into_iter().map(S::load).collect()
    }
}

impl<L, S: Stored<L>, const N: usize> Stored<[L; N]> for [S; N] {
    fn store(live: &[L; N]) -> Self {
        live.each_ref().map(S::store)
    }
    fn load(self) -> [L; N] {
        self.map(S::load)
    }
}

impl<A, B, X: Stored<A>, Y: Stored<B>> Stored<(A, B)> for (X, Y) {
    fn store(live: &(A, B)) -> Self {
        (X::store(&live.0), Y::store(&live.1))
    }
    fn load(self) -> (A, B) {
        (self.0.load(), self.1.load())
    }
}

/// A long array, whose entries after the last that differs from the default are left out.
#[derive(Serialize, Deserialize)]
pub(super) struct Trimmed<T>(pub Vec<T>);

impl<T: Copy + Default + PartialEq, const N: usize> Stored<[T; N]> for Trimmed<T> {
    fn store(live: &[T; N]) -> Self {
        Self(
            live[..live.iter().rposition(|it| *it != T::default()).map_or(0, |last| last + 1)]
                .into(),
        )
    }
    fn load(self) -> [T; N] {
        std::array::from_fn(|index| self.0.get(index).copied().unwrap_or_default())
    }
}

/// For a field that is left out while it holds its default.
pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// 64 bits, as text.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Bits(#[serde(with = "crate::files::document::as_text")] pub u64);

/// Declares stored structs and enums, and their conversions. After a struct's fields, `=> { .. }` gives the live
/// fields that are not stored.
macro_rules! stored {
    () => {};
    (
        $(#[$meta:meta])* struct $name:ident for $live:path { $($(#[$field_meta:meta])* $field:ident: $type:ty),* $(,)? }
        $(=> { $($other:ident: $value:expr),* $(,)? })?;
        $($rest:tt)*
    ) => {
        $(#[$meta])*
        #[derive(serde::Serialize, serde::Deserialize)]
        pub(super) struct $name { $($(#[$field_meta])* pub $field: $type),* }

        impl Stored<$live> for $name {
            fn store(live: &$live) -> Self {
                Self { $($field: Stored::store(&live.$field)),* }
            }

            fn load(self) -> $live {
                $live { $($field: self.$field.load(),)* $($($other: $value,)*)? }
            }
        }
        stored!($($rest)*);
    };
    (
        enum $name:ident for $live:path { $($variant:ident $({ $($field:ident: $type:ty),* })?),* $(,)? };
        $($rest:tt)*
    ) => {
        #[derive(serde::Serialize, serde::Deserialize)]
        pub(super) enum $name { $($variant $({ $($field: $type),* })?),* }

        impl Stored<$live> for $name {
            fn store(live: &$live) -> Self {
                use $live as Live;
                match *live { $(Live::$variant $({ $($field),* })? => Self::$variant $({ $($field),* })?),* }
            }

            fn load(self) -> $live {
                use $live as Live;
                match self { $(Self::$variant $({ $($field),* })? => Live::$variant $({ $($field),* })?),* }
            }
        }
        stored!($($rest)*);
    };
}
pub(super) use stored;
