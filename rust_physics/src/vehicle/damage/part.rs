//! The parts that can be damaged.

use std::str::FromStr;

use crate::error::{Error, ErrorKind};
use crate::files::text::excerpt;

/// Something on a car that has a health of its own. The first eleven take the energy of hits, and the
/// last three suffer along with them. Its number is its [`part`](crate::contract::part) code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Part {
    FrontLeft,
    FrontRight,
    RearLeft,
    RearRight,
    LeftSide,
    RightSide,
    Engine,
    FrontLeftTyre,
    FrontRightTyre,
    RearLeftTyre,
    RearRightTyre,
    Brakes,
    Steering,
    Suspension,
}

/// How many there are, and how many of them take hits.
pub(crate) const PARTS: usize = 14;
pub(crate) const SOLID_PARTS: usize = 11;

const NAMES: [&str; PARTS] = [
    "front_left",
    "front_right",
    "rear_left",
    "rear_right",
    "left_side",
    "right_side",
    "engine",
    "front_left_tyre",
    "front_right_tyre",
    "rear_left_tyre",
    "rear_right_tyre",
    "brakes",
    "steering",
    "suspension",
];

impl Part {
    /// Every one, in order of code.
    pub const ALL: &[Self] = &[
        Self::FrontLeft,
        Self::FrontRight,
        Self::RearLeft,
        Self::RearRight,
        Self::LeftSide,
        Self::RightSide,
        Self::Engine,
        Self::FrontLeftTyre,
        Self::FrontRightTyre,
        Self::RearLeftTyre,
        Self::RearRightTyre,
        Self::Brakes,
        Self::Steering,
        Self::Suspension,
    ];
    /// In the order of the wheels.
    pub(crate) const TYRES: [Self; 4] =
        [Self::FrontLeftTyre, Self::FrontRightTyre, Self::RearLeftTyre, Self::RearRightTyre];

    /// In lower case, as in `front_left_tyre`.
    pub fn name(self) -> &'static str {
        NAMES[self as usize]
    }

    /// The part with a [`part`](crate::contract::part) code.
    ///
    /// # Errors
    /// If there is none.
    pub fn from_code(code: i64) -> Result<Self, Error> {
        usize::try_from(code).ok().and_then(|code| Self::ALL.get(code).copied()).ok_or_else(|| {
            let message = format!("the part is {code}; it must be a part code, 0 to {}", PARTS - 1);
            Error::new(ErrorKind::InvalidInput, message)
        })
    }

    /// Whether it falls off once it is destroyed.
    pub fn detaches(self) -> bool {
        (self as usize) < SOLID_PARTS && self != Self::Engine
    }

    pub(crate) fn is_tyre(self) -> bool {
        Self::TYRES.contains(&self)
    }

    /// What its whole worth of damage takes from the brakes, the steering and the suspension.
    pub(crate) fn strains(self) -> [f32; 3] {
        match self {
            Self::FrontLeft | Self::FrontRight => [0.0, 0.2, 0.0],
            Self::RearLeft | Self::RearRight => [0.2, 0.0, 0.15],
            Self::LeftSide | Self::RightSide => [0.0, 0.1, 0.2],
            Self::FrontLeftTyre | Self::FrontRightTyre => [0.1, 0.25, 0.2],
            Self::RearLeftTyre | Self::RearRightTyre => [0.2, 0.0, 0.2],
            _ => [0.0; 3],
        }
    }

    /// The energy that destroys it, with an armour of 1.
    pub(crate) fn strength_j(self) -> f32 {
        match self {
            Self::Engine => 120_000.0,
            Self::LeftSide | Self::RightSide => 90_000.0,
            _ if self.is_tyre() => 50_000.0,
            _ => 100_000.0,
        }
    }
}

/// By name, in any letter case, with `-` or a space for `_`, and `tire` for `tyre`.
impl FromStr for Part {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let plain =
            name.trim().to_ascii_lowercase().replace(['-', ' '], "_").replace("tire", "tyre");
        Self::ALL.iter().copied().find(|part| part.name() == plain).ok_or_else(|| {
            Error::data(format!(
                "\"{}\" is not a part; give one of {}",
                excerpt(name),
                NAMES.join(", ")
            ))
        })
    }
}
