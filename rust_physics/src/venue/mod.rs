//! Where a match is played. A venue gives ground, and perhaps a road, gates, a grid or goals.

mod arena;
mod building;
mod cells;
mod circuit;
mod course;
mod grid;
mod intersections;
mod pads;
mod pitch;
mod point;
mod records;
mod site;
mod spec;
mod stage;
mod strip;

use std::sync::Arc;

pub use arena::{ArenaSpec, PatchSpec, PillarSpec, RampSpec, TyreStackSpec};
pub use circuit::{Circuit, CircuitSpec, StretchSpec};
pub use course::{BlockSpec, CourseBuilder, CourseSpec, GateSpec, HeightFieldSpec};
pub(crate) use course::{Course, Gate};
pub(crate) use grid::Formation;
pub use pitch::PitchSpec;
pub(crate) use pitch::{KICKOFF_SPOTS, PADS};
pub(crate) use point::Point;
use serde_json::{Value, json};
pub(crate) use site::{MAX_COORDINATE_M, Site, TimingLines};
pub(crate) use spec::VenueSpec;
pub use stage::{EdgeKind, Fixture, FixtureKind, RallySpec, Stage, StageSpec, ThemeSpec};
pub use strip::{Strip, StripKind};

use crate::error::Error;
use crate::math::Vec2;

#[derive(Debug)]
pub(crate) enum Venue {
    /// Endless, and of one surface.
    Plain,
    Circuit(Arc<Circuit>),
    Arena(ArenaSpec),
    Stage(Arc<Stage>),
    Pitch(PitchSpec),
    Course(Course),
}

impl Venue {
    pub fn circuit(&self) -> Option<&Circuit> {
        if let Self::Circuit(circuit) = self { Some(circuit) } else { None }
    }

    pub fn arena(&self) -> Option<&ArenaSpec> {
        if let Self::Arena(arena) = self { Some(arena) } else { None }
    }

    pub fn stage(&self) -> Option<&Stage> {
        if let Self::Stage(stage) = self { Some(stage) } else { None }
    }

    pub fn pitch(&self) -> Option<&PitchSpec> {
        if let Self::Pitch(pitch) = self { Some(pitch) } else { None }
    }

    pub fn course(&self) -> Option<&Course> {
        if let Self::Course(course) = self { Some(course) } else { None }
    }

    /// The distance from a point to the nearest wall, if the venue is enclosed.
    pub fn clearance_m(&self, point: Vec2) -> Option<f64> {
        match self {
            Self::Arena(arena) => Some(arena.clearance_m(point)),
            Self::Pitch(pitch) => Some(pitch.clearance_m(point)),
            _ => None,
        }
    }

    /// Whether a car may be put here.
    pub fn check_inside(&self, point: Vec2) -> Result<(), Error> {
        match self.clearance_m(point).is_some_and(|clear_m| clear_m <= 0.0) {
            true => Err(Error::data(format!(
                "position is [{}, {}] on the map, which is outside the wall or in a pillar",
                point.x, point.y
            ))),
            false => Ok(()),
        }
    }

    /// For a seat that names none.
    pub fn usual_car(&self) -> Value {
        match self {
            Self::Stage(stage) => {
                json!({ "base": "rally", "tyres": stage.spec().theme.tyres, "assists": "sport" })
            }
            Self::Course(_) => json!({ "base": "rally", "assists": "sport" }),
            Self::Pitch(_) => "striker".into(),
            Self::Plain | Self::Circuit(_) | Self::Arena(_) => "coupe".into(),
        }
    }
}
