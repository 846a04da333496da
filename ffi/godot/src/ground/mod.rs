//! The colliders that are near any car of one physics space, as ground that those cars share.
//!
//! Godot tells nobody when a body comes, goes or changes. So each car searches round itself for bodies that are not yet
//! known, and the known ones are asked: in every tick if they can move or a wheel is on them, 20 times a second if they are
//! within a car's reach, and otherwise twice a second.

mod body;
mod class;
mod exceptions;
mod geometry;
mod holder;
mod label;
mod materials;
mod motion;
mod names;
mod part;
mod queries;
mod shapes;
mod visitors;

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

use godot::classes::{PhysicsDirectSpaceState3D, PhysicsServer3D};
use godot::prelude::*;
use gripline::SharedGround;

pub use self::body::Body;
pub use self::class::GriplineGround;
pub use self::exceptions::Exceptions;

pub use self::label::{Label, META};
pub use self::materials::Drawn;
use self::names::Names;
pub use self::part::State;
use self::queries::Queries;
pub use self::queries::Ray;
use self::shapes::Shapes;
use self::visitors::{Visitor, Visitors};

/// The world is looked over in the first tick that is this long after the last look.
pub const FRESH_S: f64 = 0.045;
/// What is out of reach is looked over once in this many looks.
const TURNS: usize = 10;
/// A body that is this far out of every car's reach is forgotten.
const KEPT_M: f32 = 10.0;

/// The low bits of a body's RID tell it from every other that exists, and fit in a float. It is never 0.
pub fn number_of(body: Rid) -> u32 {
    (body.to_u64() & 0xFF_FFFF) as u32 + 1
}

#[derive(Clone, Copy, Default)]
pub struct Clock {
    pub now_s: f64,
    dt: f32,
    looks: usize,
    /// Work is done at once, however long it takes.
    is_urgent: bool,
}

/// What the bodies are shared with.
pub struct Store {
    pub ground: SharedGround,
    pub names: Names,
    pub queries: Queries,
    pub clock: Clock,
    shapes: Shapes,
}

pub struct World {
    pub store: Store,
    /// By number.
    pub bodies: BTreeMap<u32, Body>,
    /// The numbers of those that are painted.
    pub painted: Vec<u32>,
    visitors: Visitors,
    soft_bodies: Vec<Rid>,
    /// Whether the search passes over just the known bodies.
    is_search_current: bool,
    rays_until_s: f64,
    frame: u64,
    looked_s: f64,
}

thread_local! {
    static WORLDS: RefCell<Vec<(Rid, Weak<RefCell<World>>)>> = const { RefCell::new(Vec::new()) };
}

impl World {
    /// It lasts for as long as a car holds it.
    pub fn of(space: Gd<PhysicsDirectSpaceState3D>, rid: Rid) -> Rc<RefCell<Self>> {
        WORLDS.with_borrow_mut(|worlds| {
            worlds.retain(|it| it.1.strong_count() > 0);
            worlds.iter().find(|it| it.0 == rid).and_then(|it| it.1.upgrade()).unwrap_or_else(
                || {
                    let world = Rc::new(RefCell::new(Self::new(Queries::new(space, rid))));
                    worlds.push((rid, Rc::downgrade(&world)));
                    world
                },
            )
        })
    }

    fn new(queries: Queries) -> Self {
        Self {
            store: Store {
                ground: SharedGround::new(),
                names: Names::default(),
                queries,
                clock: Clock::default(),
                shapes: Shapes::default(),
            },
            bodies: BTreeMap::new(),
            painted: Vec::new(),
            visitors: Visitors::default(),
            soft_bodies: Vec::new(),
            is_search_current: false,
            rays_until_s: 0.0,
            frame: u64::MAX,
            looked_s: 0.0,
        }
    }

    /// The first car to step in a physics frame brings the ground up to date for all.
    pub fn begin_tick(&mut self, frame: u64, dt: f32) {
        let last = std::mem::replace(&mut self.frame, frame);
        if frame == last {
            return;
        }
        let Self { store, bodies, visitors, .. } = self;
        // Anything may have changed while no car stepped.
        let gap_s = if frame == last.wrapping_add(1) { 0.0 } else { FRESH_S };
        (store.clock.now_s, store.clock.dt) = (store.clock.now_s + f64::from(dt) + gap_s, dt);
        store.shapes.begin_tick();
        let looks = store.clock.now_s - self.looked_s >= FRESH_S;
        if looks {
            (self.looked_s, store.clock.looks) = (store.clock.now_s, store.clock.looks + 1);
            // A car that has stopped stepping is found as any other body is.
            self.is_search_current &=
                visitors.retain(|it| store.clock.looks.saturating_sub(it.look) <= 2);
        }
        let (sweeps, count) = (looks && store.clock.looks.is_multiple_of(TURNS), bodies.len());
        bodies.retain(|_, body| {
            let own = body.rid;
            let is_near = |bounds: Aabb| {
                visitors.near(bounds).any(|it| it.rid != own && it.reach.intersects(bounds))
            };
            let stays = (!sweeps || is_near(body.bounds.grow(KEPT_M)))
                && body.follow(store, looks.then_some(&is_near));
            if !stays {
                body.withdraw(&store.ground);
            }
            stays
        });
        self.is_search_current &= bodies.len() == count;
        if sweeps {
            store.shapes.sweep(store.clock);
            self.is_search_current &= std::mem::take(&mut self.soft_bodies).is_empty();
        }
        self.take_stock();
    }

    fn take_stock(&mut self) {
        self.painted.clear();
        self.painted.extend(self.bodies.iter().filter(|it| it.1.is_painted).map(|it| *it.0));
        // A body whose size is not known may be forgotten, and then takes a look to find again.
        if !self.soft_bodies.is_empty() || self.bodies.values().any(|it| it.needs_rays) {
            self.rays_until_s = self.store.clock.now_s + 2.0 * FRESH_S;
        }
    }

    /// Has the next tick look the world over.
    pub fn hurry(&mut self) {
        self.looked_s = f64::MIN;
    }

    /// Whether some of the ground is not shared, or not yet.
    pub fn needs_rays(&self) -> bool {
        self.store.clock.now_s < self.rays_until_s
    }

    /// Tells of a car, which lies within `own`, and gives the cube that holds all within `reach_m` of it. If it has
    /// `layers`, every body on those in the cube becomes known.
    pub fn visit(&mut self, rid: Rid, own: Aabb, reach_m: f32, layers: Option<u32>) -> Aabb {
        let reach = self.store.queries.aim(own.center(), reach_m, layers.unwrap_or_default());
        let look = self.store.clock.looks;
        self.is_search_current &= !self.visitors.put(Visitor { rid, own, reach, look });
        let is_stranger = |it: &&Visitor| {
            it.rid != rid
                && it.own.intersects(reach)
                && !self.bodies.contains_key(&number_of(it.rid))
        };
        // One may have been disabled since its last search.
        let is_met = |&it: &Rid| {
            let server = PhysicsServer3D::singleton();
            server.body_get_collision_layer(it) & layers.unwrap_or_default() != 0
                && server.clone().body_get_direct_state(it).is_some()
        };
        let neighbours = self.visitors.near(reach).filter(is_stranger).map(|it| it.rid);
        let mut found = Vec::from_iter(neighbours.filter(is_met));
        while layers.is_some() {
            found.iter().for_each(|&it| _ = self.meet(it, reach));
            if !std::mem::replace(&mut self.is_search_current, true) {
                let known =
                    self.bodies.values().map(|it| it.rid).chain(self.soft_bodies.iter().copied());
                self.store.queries.pass_over(known.chain(self.visitors.all().map(|it| it.rid)));
            }
            found = self.store.queries.search();
            if found.is_empty() {
                break;
            }
        }
        reach
    }

    /// Counts a car as there until it next visits or leaves.
    pub fn keep(&mut self, rid: Rid) {
        self.visitors.get_mut(rid).into_iter().for_each(|it| it.look = usize::MAX);
    }

    pub fn leave(&mut self, rid: Rid) {
        self.visitors.remove(rid);
        self.is_search_current = false;
    }

    /// A body that a query has just found. A soft one is none.
    pub fn meet(&mut self, rid: Rid, found_in: Aabb) -> Option<(&mut Body, &mut Store)> {
        let number = number_of(rid);
        if self.bodies.get(&number).is_none_or(|it| it.rid != rid)
            && !self.soft_bodies.contains(&rid)
        {
            match Body::new(rid, found_in, &mut self.store) {
                Some(body) => {
                    // A body that was freed has left its number to this one.
                    self.bodies
                        .insert(number, body)
                        .into_iter()
                        .for_each(|mut it| it.withdraw(&self.store.ground));
                }
                None => self.soft_bodies.push(rid),
            }
            self.is_search_current = false;
            self.take_stock();
        }
        Some((self.bodies.get_mut(&number).filter(|it| it.rid == rid)?, &mut self.store))
    }
}
