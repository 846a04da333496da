//! The built-in cars and parts. Each is a JSON file in `data/`, embedded.

use crate::error::Error;
use crate::text::excerpt;

/// A kind of built-in thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shelf {
    /// Whole cars.
    Cars,
    /// Sets of tyres.
    Tyres,
}

macro_rules! files {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../../data/", $folder, "/", $name, ".json")))),*]
    };
}

impl Shelf {
    /// Every shelf.
    pub const ALL: &[Self] = &[Self::Cars, Self::Tyres];

    /// What the shelf holds, as a plural in lower case.
    pub fn label(self) -> &'static str {
        match self {
            Self::Cars => "cars",
            Self::Tyres => "tyres",
        }
    }

    const fn files(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Cars => files!("cars": "hatchback" "coupe" "rally"),
            Self::Tyres => files!("tyres": "road" "sport"),
        }
    }

    /// The names on this shelf.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.files().iter().map(|&(name, _)| name)
    }

    /// The JSON text of one entry. Letter case does not matter.
    ///
    /// # Errors
    /// If there is no such entry. The message lists those that there are.
    pub fn find(self, name: &str) -> Result<&'static str, Error> {
        let entry = self.files().iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        entry.map(|&(_, json)| json).ok_or_else(|| {
            let known = self.names().collect::<Vec<_>>().join(", ");
            let (name, label) = (excerpt(name), self.label());
            Error::data(format!("\"{name}\" is not among the built-in {label}: {known}"))
        })
    }
}
