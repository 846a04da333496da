//! A match's physics: ground, bodies, contacts and damage. It knows no mode.

mod bodies;
mod body;
mod collider;
mod convex;
mod crashes;
mod debris;
mod drive;
mod driving;
mod events;
pub(crate) mod flat;
mod footprint;
mod form;
mod hit;
mod hull;
mod impulses;
mod joint;
pub(crate) mod lockstep;
mod pads;
mod placing;
mod pose;
mod prop;
mod ray;
mod records;
mod rigid;
mod scenery;
mod sleep;
mod slipstream;
mod solid;
mod step;
mod supports;
mod surveyed;
mod towing;
mod trigger;
mod vehicle;

pub(crate) use bodies::Bodies;
pub(crate) use body::VehicleBody;
pub(crate) use collider::Collider;
use convex::Convex;
pub(crate) use crashes::Credit;
pub(crate) use debris::Debris;
pub(crate) use events::Events;
pub use events::{Body, MatchEvent};
use flat::{FlatSolver, HitTracker, Walls};
pub(crate) use footprint::{Footprint, Outline};
pub(crate) use form::Form;
pub(crate) use hit::Hit;
pub(crate) use hull::Hull;
pub(crate) use impulses::CachedImpulse;
pub(crate) use pads::{Pad, wait_s};
pub(crate) use placing::{Placement, cuts_box};
pub(crate) use pose::Pose;
pub(crate) use prop::{Prop, PropStart, Shuttle};
pub use ray::RayHit;
pub(crate) use records::{FAR_M, roll_back};
pub(crate) use rigid::{Inertia, Material, RigidBody};
pub(crate) use scenery::Scenery;
use serde::{Deserialize, Serialize};
use solid::SolidSolver;
pub(crate) use step::{BoostRule, Conditions};
use supports::Supports;
pub(crate) use surveyed::Surveyed;
pub(crate) use towing::{Link, Trailer};
pub(crate) use trigger::Trigger;
pub(crate) use vehicle::{GridSlot, Presence, Vehicle, Wreck};

use std::sync::Arc;

use crate::ground::Ground;

/// How many times a second the world steps.
pub(crate) const TICK_HZ: u32 = 120;
pub(crate) const TICK_S: f32 = 1.0 / TICK_HZ as f32;
/// Nothing moves faster than this, however it is struck.
pub(crate) const MAX_SPEED_MPS: f32 = 300.0;
/// The most vehicles. A vehicle's key is its seat, and the keys of props begin here.
pub(crate) const MAX_SEATS: usize = 64;

/// How vehicles meet each other, props and walls. Their hulls always meet the ground as solids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ContactKind {
    /// As `Solid`, but vehicles pass through each other.
    None,
    /// As seen from above.
    Flat,
    Solid,
    /// A host moves the vehicles. Between its ticks they coast, and meet nothing.
    Hosted,
}

/// Memory and caches, which change no result. A copy of a world starts with none.
#[derive(Default)]
struct Workspace {
    solid: SolidSolver,
    flat: FlatSolver,
    supports: Supports,
    scratch: drive::Scratch,
}

/// It is made when it is first needed.
#[derive(Default)]
struct LazyWorkspace(Option<Box<Workspace>>);

impl Clone for LazyWorkspace {
    fn clone(&self) -> Self {
        Self(None)
    }
}

impl LazyWorkspace {
    #[inline]
    fn get(&mut self) -> &mut Workspace {
        self.0.get_or_insert_default()
    }
}

#[derive(Clone, Serialize)]
pub(crate) struct World {
    #[serde(skip)]
    pub ground: Ground,
    /// See [`Ground::fallen_m`].
    #[serde(skip)]
    pub fallen_m: f64,
    pub contact: ContactKind,
    /// By seat.
    pub vehicles: Vec<Vehicle>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<Link>,
    pub scenery: Scenery,
    /// In order of key.
    pub debris: Vec<Debris>,
    /// What solid contacts carried in the last tick, in order of pair.
    pub impulses: Vec<CachedImpulse>,
    pub flat_hits: HitTracker,
    /// The venue's, and how long until each returns.
    #[serde(skip)]
    pub pads: Arc<[Pad]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pad_ticks: Vec<u32>,
    /// Those of the last tick.
    #[serde(skip)]
    pub hits: Vec<Hit>,
    /// Who has hurt whom since these were last taken.
    #[serde(skip)]
    pub credits: Vec<Credit>,
    /// The vehicles that are in play, and then the props and trailers that may be in their way, as they were last gathered.
    #[serde(skip)]
    pub footprints: Vec<Footprint>,
    #[serde(skip)]
    workspace: LazyWorkspace,
}

impl World {
    pub fn new(ground: Ground, contact: ContactKind, scenery: Scenery) -> Self {
        Self {
            fallen_m: ground.fallen_m(),
            ground,
            contact,
            scenery,
            vehicles: Vec::new(),
            links: Vec::new(),
            debris: Vec::new(),
            impulses: Vec::with_capacity(16 * MAX_SEATS),
            flat_hits: HitTracker::default(),
            pads: Arc::default(),
            pad_ticks: Vec::new(),
            hits: Vec::with_capacity(4 * MAX_SEATS),
            credits: Vec::with_capacity(4 * MAX_SEATS),
            footprints: Vec::new(),
            workspace: LazyWorkspace::default(),
        }
    }

    /// Reuses the memory and the caches of a world that it replaces.
    pub fn take_workspace(&mut self, mut old: Self) {
        fn refill<T>(list: &mut Vec<T>, mut roomy: Vec<T>) {
            roomy.clear();
            roomy.append(list);
            *list = roomy;
        }
        self.workspace = std::mem::take(&mut old.workspace);
        refill(&mut self.impulses, old.impulses);
        refill(&mut self.debris, old.debris);
        refill(&mut self.hits, old.hits);
        refill(&mut self.credits, old.credits);
    }

    /// The footprints of the vehicles alone.
    #[inline]
    pub fn vehicle_footprints(&self) -> &[Footprint] {
        &self.footprints[..self.footprints.partition_point(|body| body.key < MAX_SEATS)]
    }

    /// What a vehicle must steer round.
    #[inline]
    pub fn obstacles(&self) -> &[Footprint] {
        &self.footprints
            [if self.contact == ContactKind::None { self.vehicle_footprints().len() } else { 0 }..]
    }

    /// How many vehicles are not wrecked.
    pub fn cars_running(&self) -> usize {
        self.vehicles.iter().filter(|it| it.is_running()).count()
    }

    /// Says that a body has jumped or gone.
    pub fn forget_contacts(&mut self, key: usize) {
        self.impulses.retain(|it| it.key != key && it.other != Some(key));
    }

    /// After something that they may have rested on has gone.
    pub fn wake_all(&mut self) {
        let props = self.scenery.props.iter_mut().flatten().map(|it| &mut it.rigid);
        props.chain(self.debris.iter_mut().map(|it| &mut it.rigid)).for_each(RigidBody::wake);
    }

    /// After something that they cannot feel in their sleep has changed.
    pub fn wake_vehicles(&mut self) {
        self.vehicles.iter_mut().flat_map(Vehicle::bodies_mut).for_each(|it| it.rigid.wake());
    }

    /// Puts the props back where they were added, and empties the triggers.
    pub fn restart(&mut self, events: &mut Events) {
        self.scenery.vacate(&self.vehicles, |_, _| true, events);
        self.scenery.props.iter_mut().flatten().for_each(Prop::restart);
        self.impulses.clear();
        self.pad_ticks.fill(0);
        self.flat_hits = HitTracker::default();
    }
}
