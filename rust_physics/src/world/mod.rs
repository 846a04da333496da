//! A match's physics: ground, bodies, contacts and damage. It knows no mode.

pub(crate) mod body;
mod crashes;
pub(crate) mod debris;
mod events;
pub(crate) mod flat;
mod floor;
pub(crate) mod hull;
mod placing;
pub(crate) mod pose;
pub(crate) mod prop;
mod records;
pub(crate) mod scenery;
mod slipstream;
mod spatial;
mod step;
mod vehicle;

pub(crate) use body::VehicleBody;
pub(crate) use crashes::Credit;
pub(crate) use debris::Debris;
pub(crate) use events::Events;
pub use events::{Body, MatchEvent};
pub(crate) use flat::{Contacts, Footprint, Hit, Material, Outline, Walls};
pub(crate) use hull::Hull;
pub(crate) use placing::Placement;
pub(crate) use pose::Pose;
pub(crate) use prop::Prop;
pub(crate) use records::{FAR_M, rolled_back};
pub(crate) use scenery::{Area, Loose, Patch, Scenery, Trigger};
use spatial::Nearby;
pub(crate) use step::Conditions;
pub(crate) use vehicle::{GridSlot, Presence, Vehicle, Wreck};

use crate::ground::Ground;
use crate::math::Vec2;

/// How many times a second the world steps.
pub(crate) const TICK_HZ: u32 = 120;
pub(crate) const TICK_S: f32 = 1.0 / TICK_HZ as f32;
/// Nothing moves faster than this, however it is struck.
pub(crate) const MAX_SPEED_MPS: f32 = 300.0;
/// The most vehicles. A vehicle's key is its seat, and the keys of props begin here.
pub(crate) const MAX_SEATS: usize = 64;

/// How vehicles meet each other. They always meet the venue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ContactKind {
    /// They pass through each other.
    None,
    /// As seen from above.
    Flat,
}

#[derive(Clone)]
pub(crate) struct World {
    pub ground: Ground,
    pub contact: ContactKind,
    /// By seat.
    pub vehicles: Vec<Vehicle>,
    pub scenery: Scenery,
    pub contacts: Contacts,
    /// Who has hurt whom since these were last taken.
    pub credits: Vec<Credit>,
    /// The vehicles that are in play, and then the props that are awake, as they were last gathered.
    pub footprints: Vec<Footprint>,
    nearby: Nearby,
}

impl World {
    pub fn new(ground: Ground, contact: ContactKind, scenery: Scenery) -> Self {
        Self {
            ground,
            contact,
            scenery,
            vehicles: Vec::new(),
            contacts: Contacts::default(),
            credits: Vec::with_capacity(MAX_SEATS),
            footprints: Vec::new(),
            nearby: Nearby::default(),
        }
    }

    /// Reuses the memory of a world that it replaces.
    pub fn take_workspace(&mut self, old: Self) {
        (self.nearby, self.credits) = (old.nearby, old.credits);
        self.credits.clear();
    }

    /// The footprints of the vehicles alone.
    #[inline]
    pub fn vehicle_footprints(&self) -> &[Footprint] {
        &self.footprints[..self.footprints.partition_point(|body| body.key < MAX_SEATS)]
    }

    /// What a vehicle must steer round.
    #[inline]
    pub fn obstacles(&self) -> &[Footprint] {
        if self.contact == ContactKind::None { &[] } else { &self.footprints }
    }

    /// How many vehicles are not wrecked.
    pub fn cars_running(&self) -> usize {
        self.vehicles.iter().filter(|it| it.is_running()).count()
    }

    /// The surface at a point of the map, patches included.
    pub fn surface_at(&self, point: Vec2) -> u8 {
        self.scenery.patch_at(point).unwrap_or_else(|| self.ground.surface_at(point))
    }

    /// Each part that has fallen off, with its seat and its code.
    pub fn debris(&self) -> impl Iterator<Item = (usize, usize, &Debris)> {
        self.vehicles.iter().enumerate().filter(|(_, it)| it.has_debris).flat_map(
            |(seat, vehicle)| {
                vehicle
                    .debris
                    .iter()
                    .enumerate()
                    .filter_map(move |(part, it)| Some((seat, part, it.as_ref()?)))
            },
        )
    }

    /// Puts the props back where they were added, and empties the triggers.
    pub fn restart(&mut self, events: &mut Events) {
        self.gather_footprints();
        self.scenery.vacate(None, &self.footprints, events);
        self.contacts = Contacts::default();
        for loose in self.scenery.props.iter_mut().flatten() {
            (loose.prop.body, loose.before) = (loose.start, loose.start);
        }
    }
}
