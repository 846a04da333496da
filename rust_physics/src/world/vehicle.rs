//! One vehicle in a world.

use serde::Serialize;

use super::{Debris, Pose, VehicleBody};
use crate::math::Vec2;
use crate::vehicle::Controls;
use crate::vehicle::damage::SOLID_PARTS;

const STOPPED_MPS: f32 = 0.5;

/// Where a vehicle starts.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct GridSlot {
    pub point: Vec2,
    pub nose: Vec2,
    /// How far along the road that is, if there is one.
    pub along_m: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Presence {
    InPlay,
    /// It cannot be seen or hit for now, but keeps its seat.
    Away,
    /// Its seat is empty.
    Removed,
}

/// When a vehicle was wrecked, and the seat to thank.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Wreck {
    pub time_us: u64,
    pub by: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Vehicle {
    pub body: VehicleBody,
    /// Where it was at the start of the last tick.
    pub before: Pose,
    pub start: GridSlot,
    /// What its driver did in the last tick.
    pub controls: Controls,
    pub presence: Presence,
    pub wreck: Option<Wreck>,
    /// How long until a scrape is told again.
    pub scraped_s: f32,
    pub has_debris: bool,
    /// By part.
    pub debris: [Option<Debris>; SOLID_PARTS],
    /// About how far along a ribbon it is. Whoever follows it along the road says so before each step.
    #[serde(skip)]
    pub along_m: f64,
    /// Set when it is put down somewhere else, until its driver has been told.
    #[serde(skip)]
    pub was_moved: bool,
}

impl Vehicle {
    pub fn new(body: VehicleBody, start: GridSlot) -> Self {
        Self {
            before: body.pose,
            controls: Controls::default(),
            presence: Presence::InPlay,
            wreck: body.damage.is_wrecked().then_some(Wreck { time_us: 0, by: None }),
            scraped_s: 0.0,
            has_debris: false,
            debris: [None; SOLID_PARTS],
            along_m: start.along_m,
            was_moved: false,
            body,
            start,
        }
    }

    pub fn is_seated(&self) -> bool {
        self.presence != Presence::Removed
    }

    /// Whether there is a car to see and to hit.
    pub fn is_in_play(&self) -> bool {
        self.presence == Presence::InPlay
    }

    pub fn is_running(&self) -> bool {
        self.is_seated() && self.wreck.is_none()
    }

    /// A wreck that still rolls may yet cross a line.
    pub fn is_stopped_wreck(&self) -> bool {
        self.wreck.is_some() && self.body.velocity.length() < STOPPED_MPS
    }

    /// A share of the way through the last tick.
    pub fn drawn_pose(&self, blend: f32) -> Pose {
        if blend == 1.0 { self.body.pose } else { self.before.towards(&self.body.pose, blend) }
    }
}
