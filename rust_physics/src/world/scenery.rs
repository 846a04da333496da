//! What stands on the ground: the venue's walls and props, and the walls, props, patches and triggers that a game adds.

use std::sync::{Arc, OnceLock};

use serde::Serialize;

use super::trigger::Visitor;
use super::{Bodies, Body, Events, MAX_SEATS, Prop, Trigger, Vehicle, Walls};
use crate::ground::{Ground, Patch, Shape, Shapes, WallLine};
use crate::math::Vec2;

#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Scenery {
    #[serde(skip)]
    venue_walls: Arc<[WallLine]>,
    own_walls: Vec<(u32, WallLine)>,
    /// All the walls as seen from above. They are built when they are next needed, so that adding many costs no more than their sum.
    #[serde(skip)]
    flat_walls: Arc<OnceLock<Walls>>,
    /// The ground's shapes, the venue's walls, and then each wall that was added.
    #[serde(skip)]
    solids: Shapes,
    /// A prop's key is its index here, after the seats.
    pub props: Vec<Option<Prop>>,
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
    pub fn new(ground: &Ground, venue_walls: Vec<WallLine>) -> Self {
        let venue_walls = Arc::<[WallLine]>::from(venue_walls);
        let scenery = Self {
            solids: ground.shapes.with([venue_walls.clone().into()]),
            venue_walls,
            ..Self::default()
        };
        if ground.is_level() {
            scenery.flat_walls();
        }
        scenery
    }

    /// Gives it the first free key.
    pub fn add_prop(&mut self, id: u32, prop: Prop) {
        let slot = self.props.iter().position(Option::is_none).unwrap_or(self.props.len());
        self.props.resize(self.props.len().max(slot + 1), None);
        self.props[slot] = Some(Prop { id, ..prop });
    }

    /// Those that the game added, each with its id.
    pub fn own_walls(&self) -> &[(u32, WallLine)] {
        &self.own_walls
    }

    pub fn add_walls(&mut self, walls: Vec<(u32, WallLine)>) {
        if !walls.is_empty() {
            self.solids =
                self.solids.with(walls.iter().map(|it| Shape::from(Arc::from([it.1.clone()]))));
            self.own_walls.extend(walls);
            self.flat_walls = Arc::default();
        }
    }

    /// By its place among those that were added.
    pub fn remove_wall(&mut self, index: usize) {
        self.own_walls.remove(index);
        (self.solids, self.flat_walls) =
            (self.solids.without(self.own_walls.len() - index), Arc::default());
    }

    /// The ground's shapes, and every wall.
    #[inline]
    pub fn solids(&self) -> &Shapes {
        &self.solids
    }

    #[inline]
    pub(super) fn flat_walls(&self) -> &Arc<OnceLock<Walls>> {
        self.flat_walls.get_or_init(|| {
            let all = self.venue_walls.iter().chain(self.own_walls.iter().map(|it| &it.1));
            Walls::new(all.map(|wall| wall.foot.iter().copied().map(Vec2::from_world).collect()))
        });
        &self.flat_walls
    }

    pub fn body(&self, key: usize) -> Body {
        match Bodies::is_vehicle(key) {
            true => Body::Car(Bodies::seat(key)),
            false => Body::Prop(self.props[key - MAX_SEATS].as_ref().map_or(0, |it| it.id)),
        }
    }

    #[inline]
    pub(super) fn trip_triggers(&mut self, vehicles: &[Vehicle], events: &mut Events) {
        for trigger in &mut self.triggers {
            visitors(vehicles, &self.props).for_each(|it| trigger.watch(it, events));
        }
    }

    /// Makes bodies leave triggers, before one or the other is taken away. It is given a trigger's id, and a body.
    pub fn vacate(
        &mut self,
        vehicles: &[Vehicle],
        leaves: impl Fn(u32, Body) -> bool,
        events: &mut Events,
    ) {
        for trigger in &mut self.triggers {
            let id = trigger.id;
            visitors(vehicles, &self.props)
                .filter(|it| leaves(id, it.body))
                .for_each(|it| trigger.mark(it, false, events));
        }
    }
}

#[inline]
fn visitors<'a>(
    vehicles: &'a [Vehicle],
    props: &'a [Option<Prop>],
) -> impl Iterator<Item = Visitor<'a>> {
    let cars = vehicles.iter().enumerate().filter(|(_, it)| it.is_in_play());
    let cars = cars.map(|(key, it)| Visitor { key, body: Body::Car(key), rigid: &it.body.rigid });
    cars.chain((MAX_SEATS..).zip(props).filter_map(|(key, it)| {
        it.as_ref().map(|it| Visitor { key, body: Body::Prop(it.id), rigid: &it.rigid })
    }))
}
