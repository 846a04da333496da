//! A body that is near a car.

use godot::classes::PhysicsServer3D;
use godot::classes::physics_server_3d::BodyMode;
use godot::prelude::*;
use gripline::{PieceKind, SharedGround};

use super::exceptions::Exceptions;
use super::holder::Holder;
use super::label::Label;
use super::materials::Drawn;
use super::motion::Motion;
use super::part::{Part, State, Traits, Whole};
use super::{Store, TURNS, number_of};

/// The materials of a body that draws more than this many are read only once.
const MOST_WATCHED: usize = 16;

pub struct Body {
    pub rid: Rid,
    pub motion: Motion,
    pub parts: Vec<Part>,
    pub exceptions: Exceptions,
    /// In the world. It holds the place where it was found, for as long as its own size is not known.
    pub bounds: Aabb,
    /// Whether a wheel stood on it in the last tick.
    pub is_trodden: bool,
    /// Whether any of its parts is waiting, is not shared, or is painted.
    pub is_waiting: bool,
    pub needs_rays: bool,
    pub is_painted: bool,
    /// Whether every part is shared.
    pub is_whole: bool,
    /// It goes up whenever any of its parts is made again.
    pub labels: u32,
    is_new: bool,
    object: Option<InstanceId>,
    mode: BodyMode,
    traits: Traits,
    revision: usize,
    own_bounds: Option<Aabb>,
}

impl Body {
    /// A soft body is none.
    pub fn new(rid: Rid, found_in: Aabb, store: &mut Store) -> Option<Self> {
        let server = PhysicsServer3D::singleton();
        let motion = Motion::read(rid, || server.body_get_mode(rid))?;
        let mut body = Self {
            rid,
            motion,
            parts: Vec::new(),
            exceptions: Exceptions::default(),
            bounds: found_in,
            is_trodden: false,
            is_waiting: false,
            needs_rays: false,
            is_painted: false,
            is_whole: false,
            labels: 0,
            is_new: true,
            object: InstanceId::try_from_i64(server.body_get_object_instance_id(rid).cast_signed()),
            mode: server.body_get_mode(rid),
            traits: Traits::default(),
            revision: 0,
            own_bounds: None,
        };
        body.review(store, true, |_, _| true);
        Some(body)
    }

    pub fn is_static(&self) -> bool {
        self.mode == BodyMode::STATIC
    }

    pub fn object(&self) -> Option<Gd<Object>> {
        Gd::try_from_instance_id(self.object?).ok()
    }

    /// Keeps up with it for a tick, and says whether it is still in the world. `is_near` is given in a tick in which
    /// the world is looked over, and says whether a car can reach some bounds before the next.
    pub fn follow(&mut self, store: &mut Store, is_near: Option<&dyn Fn(Aabb) -> bool>) -> bool {
        let is_trodden = std::mem::take(&mut self.is_trodden);
        if !(is_trodden || self.is_waiting || is_near.is_some() || self.mode != BodyMode::STATIC) {
            return true;
        }
        let (server, rid) = (PhysicsServer3D::singleton(), self.rid);
        let mode = || {
            is_near.inspect(|_| self.mode = server.body_get_mode(rid));
            self.mode
        };
        let Some(mut motion) = Motion::read(rid, mode) else { return false };
        if self.mode == BodyMode::KINEMATIC {
            motion.refine_spin(&self.motion, store.clock.dt);
        }
        if std::mem::replace(&mut self.motion, motion) != motion {
            self.parts.iter().for_each(|it| it.place(&motion, &store.ground));
            self.bounds = self.own_bounds.map_or(self.bounds, |it| motion.place * it);
        }
        let Some(is_near) = is_near else {
            if self.is_waiting {
                self.review_parts(store, |_, _| false);
            }
            return true;
        };
        // What is out of reach takes its turn.
        let turn = store.clock.looks + number_of(rid) as usize;
        let is_due = |index: usize| (turn + index).is_multiple_of(TURNS);
        if server.body_get_space(rid) != store.queries.space_rid {
            return false;
        } else if is_due(0) || is_near(self.bounds) {
            let is_ground = self.traits.kind != PieceKind::Vehicle;
            let has_turn =
                |index, bounds| is_due(index) || (is_ground && is_near(motion.place * bounds));
            self.review(store, is_due(0), has_turn);
        }
        true
    }

    fn review(
        &mut self,
        store: &mut Store,
        is_thorough: bool,
        has_turn: impl Fn(usize, Aabb) -> bool,
    ) {
        let (object, is_new) = (self.object(), std::mem::take(&mut self.is_new));
        let node = object.clone().and_then(|it| it.try_cast::<Node3D>().ok());
        let is_vehicle = match is_thorough {
            true => node.as_ref().is_some_and(|it| {
                it.is_in_group(crate::car::GROUP) || it.is_class("VehicleBody3D")
            }),
            false => self.traits.kind == PieceKind::Vehicle,
        };
        let kind = match self.motion.mass_kg > 0.0 {
            _ if is_vehicle => PieceKind::Vehicle,
            true => PieceKind::Loose,
            false => PieceKind::Fixed,
        };
        let layers = PhysicsServer3D::singleton().body_get_collision_layer(self.rid);
        let label = match is_vehicle {
            true => object
                .as_ref()
                .filter(|_| is_thorough)
                .map_or_else(|| self.traits.label.clone(), Label::own),
            false => object.as_ref().and_then(Label::above),
        };
        let reads_meshes =
            !is_vehicle && is_thorough && (is_new || self.traits.drawn.len() <= MOST_WATCHED);
        let drawn = node
            .filter(|_| reads_meshes)
            .map(|it| Drawn::of_body(&it, self.mode == BodyMode::STATIC));
        let Traits { layers: was_layers, kind: was_kind, label: was_label, drawn: was_drawn } =
            &mut self.traits;
        let has_changed = (*was_layers, *was_kind, &*was_label) != (layers, kind, &label)
            || drawn.as_ref().is_some_and(|it| it != was_drawn);
        (*was_layers, *was_kind, *was_label) = (layers, kind, label);
        drawn.into_iter().for_each(|it| *was_drawn = it);
        self.revision += usize::from(has_changed);

        self.exceptions.review(self.rid, object);
        self.review_parts(store, |index, bounds| has_changed || has_turn(index, bounds));
    }

    /// Those that are waiting always have their turn.
    pub fn review_parts(&mut self, store: &mut Store, has_turn: impl Fn(usize, Aabb) -> bool) {
        let count = PhysicsServer3D::singleton().body_get_shape_count(self.rid).max(0) as usize;
        // The later shapes have other indices now.
        let has_shifted = count != self.parts.len();
        self.parts.iter_mut().skip(count).for_each(|it| it.withdraw(&store.ground));
        self.parts.resize_with(count, Part::default);
        let mut holder = None;
        for index in 0..count {
            let part = &self.parts[index];
            if has_shifted || part.state == State::Waiting || has_turn(index, part.bounds) {
                let holder = holder.get_or_insert_with(|| Holder::of(self.object().as_ref()));
                self.review_part(index, holder, store);
            }
        }
        self.sum_up();
    }

    fn review_part(&mut self, index: usize, holder: &Holder, store: &mut Store) {
        let Self { rid, motion, traits, revision, .. } = self;
        let whole = Whole { rid: *rid, holder, motion, traits, revision: *revision };
        self.labels += u32::from(self.parts[index].review(index as i32, &whole, store));
    }

    /// Has one part's surfaces known at once, however long that takes.
    pub fn hasten(&mut self, index: usize, store: &mut Store) {
        let is_unsure =
            |it: &Part| it.state == State::Waiting && (it.surfaces.len() != 1 || it.is_painted());
        let count = PhysicsServer3D::singleton().body_get_shape_count(self.rid).max(0) as usize;
        if index < count && self.parts.get(index).is_some_and(is_unsure) {
            store.clock.is_urgent = true;
            self.review_part(index, &Holder::of(self.object().as_ref()), store);
            store.clock.is_urgent = false;
            self.sum_up();
        }
    }

    fn sum_up(&mut self) {
        let has = |state| self.parts.iter().any(|it| it.state == state);
        self.is_waiting = has(State::Waiting);
        self.needs_rays = self.is_waiting || has(State::Refused) || has(State::Hidden);
        self.is_whole = self.parts.iter().all(|it| matches!(it.state, State::Shared(_)));
        self.is_painted = self.parts.iter().any(Part::is_painted);
        self.own_bounds =
            self.parts.iter().map(|it| it.bounds).reduce(Aabb::merge).filter(|_| !self.needs_rays);
        self.bounds = self.own_bounds.map_or(self.bounds, |it| self.motion.place * it);
    }

    pub fn withdraw(&mut self, ground: &SharedGround) {
        self.parts.iter_mut().for_each(|it| it.withdraw(ground));
    }
}
