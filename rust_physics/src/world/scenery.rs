//! What a game adds to a venue: walls, props, patches of surface, and triggers.

use std::sync::{Arc, OnceLock};

use serde::Serialize;

use super::events::{Body, Events, MatchEvent};
use super::{Footprint, MAX_SEATS, Outline, Prop, Vehicle, Walls};
use crate::contract::event_kind;
use crate::error::Error;
use crate::files::document::ensure;
use crate::ground::SurfaceMap;
use crate::math::{Bounded, Vec2};

const WORDS: usize = (MAX_SEATS + Scenery::MAX_EACH) / 16;

/// A circle, or a polygon inside one.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Area {
    pub centre: Vec2,
    pub radius_m: f64,
    pub corners: Arc<[Vec2]>,
}

impl Area {
    pub fn circle(centre: Vec2, radius_m: f64) -> Self {
        Self { centre, radius_m, corners: Arc::default() }
    }

    pub fn polygon(corners: Vec<Vec2>) -> Self {
        let centre =
            corners.iter().fold(Vec2::ZERO, |sum, &it| sum + it) * (1.0 / corners.len() as f64);
        let radius_m =
            corners.iter().map(|&it| (it - centre).length()).fold(0.0, Bounded::at_least);
        Self { centre, radius_m, corners: corners.into() }
    }

    #[inline]
    fn is_near(&self, point: Vec2, reach_m: f64) -> bool {
        let (apart, reach_m) = (point - self.centre, self.radius_m + reach_m);
        apart.dot(apart) <= reach_m * reach_m
    }

    /// A point is in a polygon if a ray from it crosses an odd number of sides.
    #[inline]
    fn holds(&self, point: Vec2) -> bool {
        let crosses = |(a, b): &(&Vec2, &Vec2)| {
            (a.y > point.y) != (b.y > point.y)
                && ((**b - **a).cross(point - **a) > 0.0) == (b.y > a.y)
        };
        let sides = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        self.is_near(point, 0.0)
            && (self.corners.is_empty() || sides.filter(crosses).count() % 2 == 1)
    }

    /// Whether a move between two points outside it passes through it.
    #[inline]
    fn is_crossed(&self, from: Vec2, to: Vec2) -> bool {
        let straddles =
            |a: Vec2, b: Vec2, [c, d]: [Vec2; 2]| (b - a).cross(c - a) * (b - a).cross(d - a) < 0.0;
        let mut sides = self.corners.iter().zip(self.corners.iter().cycle().skip(1));
        self.is_near(self.centre.nearest_between(from, to), 0.0)
            && (self.corners.is_empty()
                || sides.any(|(&a, &b)| straddles(a, b, [from, to]) && straddles(from, to, [a, b])))
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Patch {
    pub id: u32,
    pub area: Area,
    pub surface: u8,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Trigger {
    pub id: u32,
    pub area: Area,
    /// A bit for each key, set while that body's middle is inside.
    #[serde(serialize_with = "crate::math::hash_slice")]
    pub inside: [u16; WORDS],
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Loose {
    pub id: u32,
    pub prop: Prop,
    /// As it was added, and at the start of the last tick.
    pub start: Footprint,
    pub before: Footprint,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Scenery {
    /// The venue's and the game's. They are built when they are next needed, so that adding many costs no more than their sum.
    #[serde(skip)]
    walls: Arc<OnceLock<Walls>>,
    #[serde(skip)]
    pub venue_walls: Arc<[Vec<Vec2>]>,
    pub own_walls: Vec<(u32, Arc<[Vec2]>)>,
    /// A prop's key is its index here, after the seats.
    pub props: Vec<Option<Loose>>,
    /// A later one lies over an earlier.
    pub patches: Vec<Patch>,
    pub triggers: Vec<Trigger>,
    pub last_id: u32,
}

impl Scenery {
    /// The most walls, props, patches or triggers that a game may add.
    pub const MAX_EACH: usize = 1024;
    /// Of one wall or area.
    pub const MAX_POINTS: usize = 10_000;

    /// With the venue's own walls.
    pub fn new(venue_walls: Vec<Vec<Vec2>>) -> Self {
        let scenery = Self { venue_walls: venue_walls.into(), ..Self::default() };
        scenery.walls();
        scenery
    }

    /// Whether loaded state is sound.
    pub fn check(&self) -> Result<(), Error> {
        let counts =
            [self.own_walls.len(), self.props.len(), self.patches.len(), self.triggers.len()];
        ensure(counts.iter().all(|&count| count <= Self::MAX_EACH), "it holds too much")?;
        let is_sound = |body: &Footprint| {
            let Outline { half_m, rounding_m, ahead_m } = body.outline;
            let is_solid = half_m.iter().all(|half_m| {
                (0.01..=100.0).contains(half_m) && (0.0..=*half_m).contains(&rounding_m)
            });
            is_solid
                && ahead_m == 0.0
                && body.material.mass_kg.at_most(body.material.inertia_kgm2) > 1e-6
                && (body.nose.length() - 1.0).abs() < 0.01
        };
        let mut props = self.props.iter().flatten();
        ensure(
            props.all(|it| is_sound(&it.prop.body) && is_sound(&it.start)),
            "a prop has an impossible size, mass or heading",
        )
    }

    /// Gives it the first free key.
    pub fn add_prop(&mut self, id: u32, mut prop: Prop) -> usize {
        let slot = self.props.iter().position(Option::is_none).unwrap_or(self.props.len());
        self.props.resize(self.props.len().max(slot + 1), None);
        prop.body.key = MAX_SEATS + slot;
        self.props[slot] = Some(Loose { id, prop, start: prop.body, before: prop.body });
        prop.body.key
    }

    /// Says that `own_walls` has changed.
    pub fn forget_walls(&mut self) {
        self.walls = Arc::default();
    }

    #[inline]
    pub fn walls(&self) -> &Walls {
        self.walls.get_or_init(|| {
            let own = self.own_walls.iter().map(|(_, line)| &**line);
            Walls::new(self.venue_walls.iter().map(Vec::as_slice).chain(own))
        })
    }

    /// The surfaces at some points that are all within `reach_m` of the first.
    #[inline]
    pub fn surfaces_at<const N: usize>(
        &self,
        map: &dyn SurfaceMap,
        points: [Vec2; N],
        reach_m: f64,
    ) -> [u8; N] {
        let mut surfaces = points.map(|point| map.surface_at(point));
        for patch in self.patches.iter().filter(|patch| patch.area.is_near(points[0], reach_m)) {
            for (surface, _) in
                surfaces.iter_mut().zip(points).filter(|(_, it)| patch.area.holds(*it))
            {
                *surface = patch.surface;
            }
        }
        surfaces
    }

    /// The surface of the last patch that holds a point.
    #[inline]
    pub fn patch_at(&self, point: Vec2) -> Option<u8> {
        self.patches.iter().rfind(|patch| patch.area.holds(point)).map(|patch| patch.surface)
    }

    pub fn body(&self, key: usize) -> Body {
        match key.checked_sub(MAX_SEATS) {
            Some(slot) => Body::Prop(self.props[slot].as_ref().map_or(0, |it| it.id)),
            None => Body::Car(key),
        }
    }

    /// A body that passes right through a trigger within the tick enters it and leaves it.
    pub fn trip_triggers(
        &mut self,
        bodies: &[Footprint],
        vehicles: &[Vehicle],
        events: &mut Events,
    ) {
        for index in 0..self.triggers.len() {
            for body in bodies {
                let from = match vehicles.get(body.key) {
                    Some(vehicle) => Vec2::from_world(vehicle.before.position),
                    None => self.props[body.key - MAX_SEATS]
                        .as_ref()
                        .map_or(body.position, |it| it.before.position),
                };
                let area = &self.triggers[index].area;
                let is_inside = area.holds(body.position);
                if !is_inside && area.is_crossed(from, body.position) {
                    self.mark(index, body, true, events);
                }
                self.mark(index, body, is_inside, events);
            }
        }
    }

    /// Makes bodies leave one trigger, or every one, before they or it are taken away.
    pub fn vacate(&mut self, trigger: Option<usize>, bodies: &[Footprint], events: &mut Events) {
        for index in trigger.map_or(0..self.triggers.len(), |index| index..index + 1) {
            bodies.iter().for_each(|body| self.mark(index, body, false, events));
        }
    }

    #[inline]
    fn mark(&mut self, index: usize, body: &Footprint, is_inside: bool, events: &mut Events) {
        let (trigger, bit) = (&mut self.triggers[index], 1 << (body.key % 16));
        if is_inside != (trigger.inside[body.key / 16] & bit != 0) {
            trigger.inside[body.key / 16] ^= bit;
            let (kind, number) =
                (if is_inside { event_kind::ENTER } else { event_kind::LEAVE }, trigger.id);
            let (point, body) = (body.position, Some(self.body(body.key)));
            events.push(MatchEvent { number, body, point, ..MatchEvent::new(kind) });
        }
    }
}
