//! One vehicle in a world.

use serde::Serialize;

use super::{MAX_SEATS, Trailer, VehicleBody};
use crate::math::Vec2;
use crate::vehicle::Controls;

const STOPPED_MPS: f32 = 0.5;

/// Where a vehicle starts.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct GridSlot {
    pub point: Vec2,
    pub nose: Vec2,
    /// How far along the road that is, if there is one.
    pub along_m: f64,
    /// As for a [`Placement`](super::Placement).
    pub height_m: Option<f64>,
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

    #[serde(skip_serializing_if = "Option::is_none")]
    pub trailer: Option<Box<Trailer>>,
    pub start: GridSlot,
    /// What its driver did in the last tick.
    pub controls: Controls,
    pub presence: Presence,
    pub wreck: Option<Wreck>,
    /// How long until a scrape is told again.
    pub scraped_s: f32,
    /// Whether a wheel stood on another body in the last tick.
    pub is_carried: bool,
    /// About how far along a ribbon it is. It only saves time.
    #[serde(skip)]
    pub near_m: Option<f64>,
    /// Set when it is put down somewhere else, until its driver has been told.
    #[serde(skip)]
    pub was_moved: bool,
    /// The same, until a host that moves it has been told.
    #[serde(skip)]
    pub needs_placing: bool,
}

impl Vehicle {
    pub fn new(body: VehicleBody, start: GridSlot) -> Self {
        Self {
            trailer: None,
            controls: Controls::default(),
            presence: Presence::InPlay,
            wreck: body.damage.is_wrecked().then_some(Wreck { time_us: 0, by: None }),
            scraped_s: 0.0,
            is_carried: false,
            near_m: None,
            was_moved: false,
            needs_placing: true,
            body,
            start,
        }
    }

    /// The car or its trailer, by its key, with its `near_m`.
    #[inline]
    pub fn part_mut(&mut self, key: usize) -> (&mut VehicleBody, &mut Option<f64>) {
        match &mut self.trailer {
            Some(trailer) if key >= MAX_SEATS => (&mut trailer.body, &mut trailer.near_m),
            _ => (&mut self.body, &mut self.near_m),
        }
    }

    /// The car, and then its trailer.
    #[inline]
    pub fn bodies(&self) -> impl Iterator<Item = &VehicleBody> {
        std::iter::once(&self.body).chain(self.trailer.as_ref().map(|it| &it.body))
    }

    #[inline]
    pub fn bodies_mut(&mut self) -> impl Iterator<Item = &mut VehicleBody> {
        std::iter::once(&mut self.body).chain(self.trailer.as_mut().map(|it| &mut it.body))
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
        self.wreck.is_some() && self.body.rigid.velocity.length() < STOPPED_MPS
    }
}
